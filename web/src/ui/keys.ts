/** Whether a key is free to be a shortcut: it has no modifier, and nobody is typing or in a dialog. */
export function isPlainKey(event: KeyboardEvent): boolean {
  const isTaken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
  return !(isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
}
