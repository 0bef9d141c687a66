// The days on which this device was played on, and the daily puzzles that were done on each.

import * as v from "valibot";
import type { Persistence, StoredValue } from "./storage";

/** By day, the games whose daily puzzle was done. */
const Days = v.record(v.string(), v.array(v.string()));

export type Days = v.InferOutput<typeof Days>;

export function storedDays(persistence: Persistence): StoredValue<Days> {
  return persistence.value("days", Days);
}

/** `2026-03-09`, in local time. */
export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function daysAfter(date: Date, days: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days);
}

export function notePlayToday(persistence: Persistence): void {
  const today = dayOf(new Date());
  storedDays(persistence).update((days) => (days?.[today] ? days : { ...days, [today]: [] }));
}
