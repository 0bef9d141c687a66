// Which lessons this device has finished.

import * as v from "valibot";
import type { Persistence, StoredValue } from "../state/storage";

export function storedLessons(persistence: Persistence): StoredValue<string[]> {
  return persistence.value("lessons", v.array(v.string()));
}

export function finishedLessons(persistence: Persistence): string[] {
  return storedLessons(persistence).read() ?? [];
}

export function finishLesson(persistence: Persistence, name: string): void {
  storedLessons(persistence).update((finished) => [...new Set(finished).add(name)]);
}
