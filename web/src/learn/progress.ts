import * as v from "valibot";
import { Shelf } from "../state/storage";

const shelf = new Shelf("lessons", v.array(v.string()));

export const finishedLessons = (): string[] => shelf.read() ?? [];

export function finishLesson(name: string): void {
  shelf.write([...new Set([...finishedLessons(), name])]);
}
