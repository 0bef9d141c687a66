import { expect, test } from "vitest";
import { isLoopback, shareableBase } from "../../src/online/address";

const LAN = "http://classroom.test:4848/";

test.each([
  ["http://localhost:4848/", true],
  ["http://127.0.0.1/", true],
  ["http://[::1]:4848/", true],
  ["http://localhost.example/", false],
])("%s is for this computer alone: %s", (url, expected) => {
  expect(isLoopback(url)).toBe(expected);
});

test("a link has the public address, or else the page's own if others can open that", () => {
  const local = "http://localhost:4848/#/friend";
  expect(shareableBase({ public_url: "https://ayo.example/", lan_url: LAN }, local)).toBe(
    "https://ayo.example/",
  );
  expect(shareableBase({ lan_url: LAN }, local)).toBe(LAN);
  expect(shareableBase({ lan_url: LAN }, "https://club.example/ayo/#/friend")).toBe(
    "https://club.example/ayo/",
  );
});
