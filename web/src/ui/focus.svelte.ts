// The keyboard's focus: whether a person is moving it, and where it goes when its element is removed.

let isTabbing = $state(false);

/** Whether the person's last way round the page was the Tab key, and not a finger or a mouse. */
export function usesKeyboard(): boolean {
  return isTabbing;
}

export function watchFocus(): void {
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Tab") isTabbing = true;
  });
  addEventListener("pointerdown", () => {
    isTabbing = false;
  });
  catchDroppedFocus();
}

/** A browser drops the focus to the top of the page. This moves it to the nearest `data-takes-focus`. */
function catchDroppedFocus(): void {
  /** The focused element, and then its ancestors. */
  let path: Element[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });

  function refocus(): void {
    const wasRemoved = path[0]?.isConnected === false;
    if (!wasRemoved || document.activeElement !== document.body) return;
    for (const ancestor of path.filter((element) => element.isConnected)) {
      const nearest = ancestor.querySelector<HTMLElement>("[data-takes-focus]");
      if (!nearest) continue;
      nearest.focus({ preventScroll: true });
      return;
    }
  }

  new MutationObserver(refocus).observe(document.body, { childList: true, subtree: true });
}
