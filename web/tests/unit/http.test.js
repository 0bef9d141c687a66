import { afterEach, expect, test, vi } from "vitest";
import { Refused } from "../../src/core/server";
import { httpServer } from "../../src/online/http";
import { errorText, t } from "../../src/text";
import { remoteGame } from "./support/server";

afterEach(() => vi.unstubAllGlobals());

function answerWith(status, json) {
  vi.stubGlobal("fetch", async () => Response.json(json, { status }));
}

async function expectUnheard(request) {
  const error = await request.catch((thrown) => thrown);
  expect(error).not.toBeInstanceOf(Refused);
  expect(errorText(error)).toBe(t.app.unreachable);
}

test("the server's answer is given whole, and its refusal is worded", async () => {
  answerWith(200, remoteGame("A"));
  expect(await httpServer.fetchGame("first")).toEqual(remoteGame("A"));

  answerWith(409, { error: "English", message: { id: "server.seats_taken", arguments: {} } });
  const error = await httpServer.join("first", {}).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Refused);
  expect(errorText(error)).toBe("both seats are taken");
});

test.each([["text"], [null], [{ id: "gateway" }], [{ id: "gateway", arguments: { cause: null } }]])(
  "a gateway's error with the message %j is no refusal",
  async (message) => {
    answerWith(502, { error: "Bad Gateway", message });
    await expectUnheard(httpServer.fetchGame("first"));
  },
);

test.each([[{ captive: true }], [null]])("a captive portal's %j is no answer", async (json) => {
  answerWith(200, json);
  await expectUnheard(httpServer.createGame({}));
  await expectUnheard(httpServer.fetchGame("first"));
  await expectUnheard(httpServer.join("first", {}));
  await expectUnheard(httpServer.findSeat("first", "secret"));
  await expectUnheard(httpServer.move("first", "secret", { ply: 0, move: "A" }));
  await expectUnheard(httpServer.act("first", "secret", { action: "draw" }));
});
