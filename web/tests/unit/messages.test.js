import { expect, test } from "vitest";
import { MessageError } from "../../src/core/errors";
import { errorText, messageText, t } from "../../src/text";
import { word } from "../../src/text/messages";

const message = (id, values = {}) => ({ id, arguments: values });

const BAD_VALUE = message("rules.bad_value", {
  option: "skip",
  allowed: message("common.either", { others: ["lap", "move"], last: "none" }),
  value: "'{option} $&'",
});

test("a message reads as it does in Rust, and a player's text stays text", () => {
  expect(messageText(BAD_VALUE)).toBe("the option skip takes lap, move or none, not '{option} $&'");
});

test("other templates reword a message and all that is inside it", () => {
  const templates = { "rules.bad_value": "{allowed} <- {option}", "common.either": "{last} | {others}" };
  expect(word(BAD_VALUE, templates, t.numbers)).toBe("none | lap, move <- skip");
});

test("a template's numbers and plurals follow its language", () => {
  const templates = { wait: "{minutes} {minutes|minute|minutes}" };
  const numbers = { format: (value) => `<${value}>`, isSingular: (count) => count < 2 };
  const worded = [0, 1, 2].map((minutes) => word(message("wait", { minutes }), templates, numbers));
  expect(worded).toEqual(["<0> minute", "<1> minute", "<2> minutes"]);
});

test("an error is worded from its id, unless some part of it is unknown", () => {
  const refused = (reason) =>
    new MessageError(message("server.illegal_move", { hole: "B", reason }), "English");
  expect(errorText(refused(message("game.empty_hole")))).toBe("B cannot be played: that hole is empty");
  expect(errorText(refused(message("game.from_a_newer_server")))).toBe("English");
});
