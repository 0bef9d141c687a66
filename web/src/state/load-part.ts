// Loads a part of the app that the first screen does without, such as a dialog.

import { t } from "../text";
import { notify } from "./notices.svelte";

/** If it cannot be loaded, this says so and gives null. */
export async function loadPart<Part>(loading: Promise<Part>): Promise<Part | null> {
  try {
    return await loading;
  } catch {
    // A browser remembers a failed import until the page is loaded again.
    notify(t.app.cannotLoad, { label: t.app.reload, run: () => location.reload() });
    return null;
  }
}
