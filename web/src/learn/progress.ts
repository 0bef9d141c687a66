// Which lessons this device has finished.

import * as v from "valibot";
import type { Store } from "../state/storage";

const KEY = "lessons";
const LessonNames = v.array(v.string());

export function finishedLessons(store: Store): string[] {
  return store.value(KEY, LessonNames).read() ?? [];
}

export function finishLesson(store: Store, name: string): void {
  const finished = new Set(finishedLessons(store)).add(name);
  store.value(KEY, LessonNames).write([...finished]);
}
