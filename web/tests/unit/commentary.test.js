import { expect, test } from "vitest";
import { briefStory } from "../../src/game/brief-commentary";
import {
  caption,
  endingStory,
  moveStory,
  outlookOf,
  resultText,
  statusText,
} from "../../src/game/commentary";
import { previewMarks } from "../../src/game/move-marks";
import { t } from "../../src/text/later";
import { SIDE_PLAYERS, YOU } from "../../src/text/player";
import { DECIDING_MOVE, game, LAST_MOVE, toyRules } from "./support/rules";

const PLAYERS = { south: YOU, north: { kind: "computer", level: 2 } };
const four = (hole, by) => ({ kind: "capture", hole, seeds: 4, by, reason: "four" });
const RELAY = [
  { kind: "lift", hole: 0, seeds: 2 },
  four(1, "south"),
  { kind: "lift", hole: 2, seeds: 9 },
  four(6, "north"),
  four(3, "south"),
  four(1, "south"),
  { kind: "dropInStore", side: "south" },
  { kind: "moveAgain" },
];

test("grammar follows the kind of player, and not their name", () => {
  const start = toyRules.view(game(""));
  const end = toyRules.view(game("C", { start: LAST_MOVE }));
  const namedYou = { ...PLAYERS, south: { kind: "person", name: "You" } };
  expect([statusText(start, PLAYERS), statusText(end, PLAYERS)]).toEqual(["Your move.", "You win 26–22."]);
  expect([statusText(start, namedYou), statusText(end, namedYou)]).toEqual([
    "You to move.",
    "You wins 26–22.",
  ]);
});

test("a move's story has one sentence for each player's captures", () => {
  expect(moveStory(game("A"), RELAY, PLAYERS)).toBe(
    "You played A, 2 laps, ending in the store. You took 12 from B and D, on reaching four. " +
      "Beginner took 4 from a, on reaching four. That earns another move.",
  );
});

test("a caption names the lap that is being sown", () => {
  const frame = { step: { kind: "drop", hole: 3 }, lap: 2 };
  expect(caption(frame, RELAY, PLAYERS)).toBe("Lap 2: sowing 9 seeds from C");
});

test("an ending on the board accounts for the leftovers", () => {
  const view = toyRules.view(game("C", { start: LAST_MOVE }));
  expect(endingStory(view, PLAYERS)).toBe("Beginner had no move. Of the seeds left over, 3 went to you.");
});

test("an early ending has no score and no leftovers", () => {
  const view = toyRules.view(game("A", { end: { reason: "resignation", winner: "north" } }));
  expect([resultText(view, PLAYERS), endingStory(view, PLAYERS)]).toEqual([
    "Beginner wins.",
    "You resigned.",
  ]);
});

test.each([
  [6, true, "South wins by 6"],
  [-2.6, false, "North by about 3"],
  [0, true, "a draw"],
  [0.4, false, "about level"],
])("the outlook for a value of %d", (value, exact, words) => {
  expect(t.value.outlook(outlookOf({ value, exact }, "south", SIDE_PLAYERS))).toBe(words);
});

test("a preview marks the move, its end and all that it takes from each hole", () => {
  expect(previewMarks(0, RELAY)).toMatchObject({
    0: { kind: "pointer", description: "ends in the store, with 16 seeds taken" },
    1: { kind: "emptied", text: "−8" },
    12: { kind: "end", text: "+12" },
    13: { kind: "taken", text: "+4" },
  });
});

test("a game that was stopped with its winner ahead has its score", () => {
  const end = { reason: "agreement", winner: "south" };
  expect(resultText(toyRules.view(game("B", { start: DECIDING_MOVE, end })), PLAYERS)).toBe("You win 25–16.");
});

test("the brief story says what a move took and gave, and names no hole", () => {
  expect(briefStory(game("A"), RELAY.slice(0, -2), PLAYERS)).toBe("You take 12 and give 4.");
  expect(briefStory(game("Aa"), [], PLAYERS)).toBe("Beginner takes nothing.");
  expect(briefStory(game("A"), RELAY, PLAYERS)).toBe("You move again.");
});
