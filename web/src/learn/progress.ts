// Which lessons this device has finished.

import * as v from "valibot";
import type { Persistence } from "../state/storage";

const KEY = "lessons";
const LessonNames = v.array(v.string());

export function finishedLessons(persistence: Persistence): string[] {
  return persistence.value(KEY, LessonNames).read() ?? [];
}

export function finishLesson(persistence: Persistence, name: string): void {
  const finished = new Set(finishedLessons(persistence)).add(name);
  persistence.value(KEY, LessonNames).write([...finished]);
}
