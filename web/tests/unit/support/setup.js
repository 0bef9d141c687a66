// Every test has a clock of its own, which moves only when the test moves it.

import { afterEach, beforeEach, vi } from "vitest";
import "../../../src/text/later";

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 0, 1) });
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
