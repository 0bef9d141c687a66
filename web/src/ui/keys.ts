// Keyboard shortcuts.

/** Whether a key is free to be a shortcut: it has no modifier, and nobody is typing or in a dialog. */
export function isPlainKey(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return false;
  const { target } = event;
  return !(target instanceof Element && target.closest("input, textarea, select, dialog"));
}
