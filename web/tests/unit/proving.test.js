import { afterEach, describe, expect, test, vi } from "vitest";
import { MessageError } from "../../src/core/errors";
import { systemTimer } from "../../src/platform/timer";
import { DeviceTables } from "../../src/proving/device-tables.svelte";
import { ServerProofs } from "../../src/proving/server-proofs";
import { wait } from "./support/environment";
import { game } from "./support/rules";

const SOUND = new Uint8Array([1]);
const DAMAGED = new Uint8Array([0]);

/** A visit, with an engine of its own, on a device that keeps `kept`. */
function visit(kept = new Map()) {
  const engine = {
    seeds: 0,
    tableStatus: async (rules) => (rules === "jerin" ? null : { folder: "ayoayo", seeds: engine.seeds }),
    async setTables(_rules, files) {
      if (files.includes(DAMAGED)) throw new MessageError({ id: "page.damaged_table", arguments: {} });
      engine.seeds = files.length;
    },
  };
  const files = {
    download: vi.fn(async () => SOUND),
    isKept: async (address) => kept.has(address),
    read: async (address) => kept.get(address) ?? null,
    keep: async (address, file) => void kept.set(address, file),
    remove: async (address) => void kept.delete(address),
  };
  return { engine, files, kept, tables: new DeviceTables(engine, files) };
}

describe("tables on the device", () => {
  test("the small ones are downloaded once, and serve the next visit", async () => {
    const first = visit();
    await first.tables.loadKept("ayoayo");
    await first.tables.prepare("jerin");
    expect(first.files.download).not.toHaveBeenCalled();
    await Promise.all([first.tables.prepare("ayoayo"), first.tables.prepare("ayoayo")]);
    expect(first.files.download).toHaveBeenCalledTimes(12);

    const second = visit(first.kept);
    await second.tables.prepare("ayoayo");
    expect(second.engine.seeds).toBe(12);
    expect(second.files.download).not.toHaveBeenCalled();
  });

  test("a file that arrives damaged is asked for again, and is never kept", async () => {
    const once = visit();
    once.files.download.mockImplementation(async (_address, { isRetry }) => (isRetry ? SOUND : DAMAGED));
    await once.tables.prepare("ayoayo");
    expect(once.engine.seeds).toBe(12);
    expect(once.tables.lacksSmall("ayoayo")).toBe(false);

    const always = visit();
    always.files.download.mockResolvedValue(DAMAGED);
    await always.tables.prepare("ayoayo");
    expect(always.tables.lacksSmall("ayoayo")).toBe(true);
    expect(always.tables.lacksSmall("jerin")).toBe(false);
    expect(always.kept.size).toBe(0);
  });

  test("a damaged large download spares the small tables", async () => {
    const { tables, files, kept } = visit();
    await tables.prepare("ayoayo");
    files.download.mockResolvedValue(DAMAGED);
    await tables.downloadLarge();
    expect([tables.large, kept.size]).toEqual(["failed", 12]);
  });

  test("a kept file that has been damaged is replaced", async () => {
    const first = visit();
    await first.tables.downloadLarge();
    first.kept.set("tables/ayoayo/07.ayot", DAMAGED);

    const { tables, engine, kept } = visit(first.kept);
    await tables.lookForLarge();
    await tables.prepare("ayoayo");
    expect([engine.seeds, kept.size, tables.large]).toEqual([12, 12, "absent"]);
    expect([...kept.values()]).not.toContain(DAMAGED);
  });

  test("the large ones add to the small, and can be removed alone", async () => {
    const { tables, engine, files, kept } = visit();
    await tables.prepare("ayoayo");
    expect(await tables.downloadLarge()).toBe(true);
    expect(files.download).toHaveBeenCalledTimes(16);
    expect([engine.seeds, tables.large]).toEqual([16, "kept"]);
    await tables.removeLarge();
    expect([kept.size, tables.large]).toEqual([12, "absent"]);
  });

  test("a large download can fail, be cancelled, or find no room", async () => {
    const { tables, files, kept } = visit();
    files.download.mockRejectedValueOnce(new Error("offline"));
    expect(await tables.downloadLarge()).toBe(false);
    expect(tables.large).toBe("failed");

    const cancelled = tables.downloadLarge();
    await tables.removeLarge();
    expect([await cancelled, tables.large]).toEqual([false, "absent"]);
    expect(kept.has("tables/ayoayo/13.ayot")).toBe(false);

    files.keep = async () => {};
    expect([await tables.downloadLarge(), tables.large]).toEqual([true, "unkept"]);
  });
});

describe("proofs from the server", () => {
  const PROVED = Response.json({ moves: { A: 2, B: null }, lines: { A: "Ab" } });
  const refusal = (status, id) =>
    Response.json({ error: id, message: { id: `server.${id}`, arguments: {} } }, { status });

  /** The server gives these answers in turn. */
  function setUp(...answers) {
    const asked = [];
    vi.stubGlobal("navigator", { onLine: true });
    vi.stubGlobal("fetch", async (path) => {
      if (path === "server.json") return Response.json({ online: true, solves: true });
      asked.push(path);
      return answers.shift().clone();
    });
    const onRefusal = vi.fn();
    const proofs = new ServerProofs(systemTimer, onRefusal);
    const prove = (moves, signal = new AbortController().signal) => proofs.prove(game(moves), signal);
    return { asked, onRefusal, prove };
  }

  afterEach(() => vi.unstubAllGlobals());

  test("only what was proved is given, and a position that was left is not asked for", async () => {
    const { asked, prove } = setUp(PROVED);
    expect(await prove("C", AbortSignal.abort())).toBeNull();
    expect(await prove("Cf")).toEqual([{ hole: 0, value: 2, exact: true, line: "Ab" }]);
    expect(asked).toEqual(["api/solve?rules=ayoayo&moves=Cf"]);
  });

  test("a busy server is asked again, and one with no tables is not", async () => {
    const { asked, onRefusal, prove } = setUp(
      refusal(503, "solver_busy"),
      PROVED,
      refusal(404, "no_tables_for"),
    );
    const proved = prove("");
    // One timer is the first request's time limit, and the other the pause before the second.
    await vi.waitFor(() => expect(vi.getTimerCount()).toBe(2));
    await wait(1500);
    expect(await proved).toHaveLength(1);
    expect([await prove("A"), await prove("B")]).toEqual([null, null]);
    expect(asked).toHaveLength(3);
    expect(onRefusal).not.toHaveBeenCalled();
  });

  test("a limit is reported", async () => {
    const { onRefusal, prove } = setUp(refusal(429, "too_much_solving"));
    expect(await prove("")).toBeNull();
    expect(onRefusal).toHaveBeenCalledOnce();
  });
});
