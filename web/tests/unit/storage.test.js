import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { hashOf } from "../../src/platform/hash";
import { Persistence, textOf } from "../../src/state/storage";
import { FakeBackend } from "./support/environment";

function setUp() {
  const backend = new FakeBackend();
  const persistence = new Persistence(backend);
  return {
    backend,
    persistence,
    count: persistence.value("count", v.number()),
    counts: persistence.collection("count", v.number()),
  };
}

function failWith(name) {
  throw new DOMException("", name);
}

test("a value is stored with its version, and can be removed", () => {
  const { backend, count } = setUp();
  count.write(7);
  expect({ ...backend.storage }).toEqual({ "ayoayo.count": '{"version":1,"data":7}' });
  expect(count.read()).toBe(7);
  count.remove();
  expect(count.read()).toBeNull();
  expect(backend.problems).toEqual([]);
});

test.each(['{"version":1,"da', '{"version":1,"data":"seven"}', '{"data":7}', "null", ""])(
  "the damaged text %j is reported and set aside",
  (text) => {
    const { backend, count } = setUp();
    backend.storage.setItem("ayoayo.count", text);
    expect(count.read()).toBeNull();
    expect(backend.problems).toEqual(["damaged"]);
    expect({ ...backend.storage }).toEqual({ [`ayoayo.damaged.${hashOf(text)}.count`]: text });
  },
);

test("a damaged value is not overwritten until there is room to set it aside", () => {
  const { backend, count, counts } = setUp();
  const damaged = '{"version":1,"data":"a long and careful comment"}';
  backend.storage.setItem("ayoayo.count", damaged);
  backend.leaveRoom(0);
  count.update(() => 7);
  expect(count.read()).toBe(7);
  expect(backend.snapshot()).toEqual({ "ayoayo.count": damaged });

  backend.leaveRoom(1000);
  counts.item("other").write(1);
  expect(backend.get("count")).toBe(7);
  expect(backend.storage.getItem(`ayoayo.damaged.${hashOf(damaged)}.count`)).toBe(damaged);
});

test("reading a damaged value again is no change, so a page that follows changes settles", () => {
  const { backend, persistence, count } = setUp();
  backend.set("count", "damaged");
  backend.leaveRoom(0);
  count.read();
  const onChange = vi.fn();
  persistence.texts.watch(onChange);
  expect(count.read()).toBeNull();
  expect(onChange).not.toHaveBeenCalled();
});

test("a newer version's value is never overwritten or removed, and play goes on in memory", () => {
  const { backend, count } = setUp();
  const newer = '{"version":2,"data":7}';
  backend.storage.setItem("ayoayo.count", newer);
  expect(count.read()).toBeNull();
  count.write(8);
  expect(count.read()).toBe(8);
  count.remove();
  expect({ ...backend.storage }).toEqual({ "ayoayo.count": newer });
  expect(backend.problems).toEqual(["newer"]);
});

test("while storage is full a value lives in memory, and it is stored again once there is room", () => {
  const { backend, count } = setUp();
  const full = vi.spyOn(backend.storage, "setItem").mockImplementation(() => failWith("QuotaExceededError"));
  count.write(7);
  expect(count.read()).toBe(7);
  expect(backend.problems).toEqual(["full"]);

  full.mockRestore();
  count.write(8);
  backend.set("count", 9);
  expect(count.read()).toBe(9);
});

test("what did not fit is stored as soon as something else makes room", () => {
  const { backend, count, counts } = setUp();
  counts.item("old").write(123_456);
  backend.leaveRoom(0);
  count.write(7);
  expect(backend.get("count")).toBeUndefined();
  counts.item("old").remove();
  expect(backend.get("count")).toBe(7);
});

test("what did not fit gives way to another tab's value, and becomes a conflict copy", () => {
  const { backend, count, counts } = setUp();
  backend.leaveRoom(0);
  count.write(7);
  backend.leaveRoom(1000);
  backend.set("count", 9);
  counts.item("other").write(1);
  expect([count.read(), backend.get("count")]).toEqual([9, 9]);
  expect(backend.get(`conflict.${hashOf(textOf(7))}.count`)).toBe(7);
  expect(backend.conflicts).toBe(1);
});

test("what did not fit is no conflict if another tab stores just the same", () => {
  const { backend, count } = setUp();
  backend.leaveRoom(0);
  count.write(7);
  backend.leaveRoom(1000);
  backend.set("count", 7);
  expect([count.read(), backend.conflicts]).toEqual([7, 0]);
});

test("a value that cannot be renamed, or even put back, stays in memory", () => {
  const { backend, persistence, count } = setUp();
  count.write(7);
  // As when the browser has lowered its quota.
  backend.leaveRoom(-10);
  expect(persistence.texts.replace("count", "renamed", textOf(7))).toBe(false);
  expect(Object.values(persistence.texts.readAll())).toEqual([textOf(7)]);
});

test("an item that is stored under another's id is damaged", () => {
  const backend = new FakeBackend();
  backend.set("thing.a", { id: "a" });
  backend.set("thing.b", { id: "a" });
  const things = new Persistence(backend).collection("thing", v.object({ id: v.string() }));
  expect([things.readAll(), backend.problems]).toEqual([[{ id: "a" }], ["damaged"]]);
});

test("with storage blocked, a collection is still listed", () => {
  const { backend, counts } = setUp();
  backend.open = () => failWith("SecurityError");
  counts.item("a").write(1);
  expect(counts.readAll()).toEqual([1]);
  expect(new Set(backend.problems)).toEqual(new Set(["blocked"]));
});

test("a collection has only its own keys, and damage to one spares the rest", () => {
  const { backend, counts } = setUp();
  backend.set("count.a", 0);
  backend.set("count.b", "damaged");
  backend.set("count.c", 3);
  backend.set("counter", 4);
  expect(counts.readAll()).toEqual([0, 3]);
});
