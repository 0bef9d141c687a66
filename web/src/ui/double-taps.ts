// Keeps the second tap of a double tap from landing on something else.
//
// The first tap may close a dialog, delete a row or end an animation, and leave another control under the
// finger. So a quick second tap in the same place counts only if it finds the same control, unchanged.
// A control that would act on something else the second time is marked `data-single-tap`.

/** In milliseconds. */
const LONGEST_GAP = 400;
/** In pixels. */
const FURTHEST_APART = 24;

const CONTROLS = "button, a, label, summary, select, textarea, dialog";

interface Tap {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  /** What the control said, and whether it could be used. */
  meaning: string;
}

export function guardAgainstDoubleTaps(): void {
  let first: Tap | null = null;

  function onClick(event: MouseEvent): void {
    // A click that a key or a script made has no count.
    if (event.detail === 0) return;
    const tap = tapOf(event);
    if (!first || !isSecondTap(first, tap) || hasSameTarget(first, tap)) {
      first = tap;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("click", onClick, { capture: true });
}

function tapOf({ target, clientX, clientY, timeStamp }: MouseEvent): Tap {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  const meaning = `${control?.textContent} ${control?.getAttribute("aria-disabled")}`;
  return { x: clientX, y: clientY, time: timeStamp, control, meaning };
}

function isSecondTap(first: Tap, tap: Tap): boolean {
  const distance = Math.hypot(tap.x - first.x, tap.y - first.y);
  return tap.time - first.time < LONGEST_GAP && distance < FURTHEST_APART;
}

function hasSameTarget(first: Tap, tap: Tap): boolean {
  if (tap.control?.hasAttribute("data-single-tap")) return false;
  return tap.control === first.control && tap.meaning === first.meaning;
}
