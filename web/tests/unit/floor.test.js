import { readFileSync } from "node:fs";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { entryAt, FLOOR } from "../../floor/browsers";
import { faultsOf, faultsOfApp } from "../../floor/check";
import { usesOfStyles } from "../../floor/css";
import { usesOfScripts } from "../../floor/javascript";
import { usesOfComponent } from "../../floor/markup";
import { faultOfModule } from "../../floor/webassembly";

const APP = "../crates/ayoayo-server/app";
const namesOfFaults = (uses) => faultsOf(uses).map((fault) => fault.split(": not in")[0]);

test("the committed app needs nothing that the oldest browsers lack", async () => {
  expect(await faultsOfApp(APP, "src")).toEqual([]);
}, 60_000);

test.each([
  ["e.toSorted()", [".toSorted"]],
  ["e.with(0,1).findLast(t)", [".findLast", ".with"]],
  ["AbortSignal.timeout(5)", ["AbortSignal.timeout"]],
  ["const{toSorted:t}=e", [".toSorted"]],
  ["/(?<!a)b/.test(e)", ["lookbehind"]],
  ["structuredClone(e)", ["structuredClone"]],
  ["window.navigator?.userActivation", [".userActivation"]],
  ["e.at(-1),Object.hasOwn(e,t),({findLast(){}}).findLast()", []],
])("in the script %s, the floor lacks %j", (script, expected) => {
  expect(namesOfFaults(usesOfScripts([script]))).toEqual(expected);
});

test.each([
  ["a:has(b){color:red}", [":has"]],
  ["@media (width>=9px){a{height:5dvh}}", ["the unit dvh", "@media ranges"]],
  ["a{color:color-mix(in srgb,red,blue);align-content:safe center}", ["color-mix()", "align-content: safe"]],
  ["@layer a{a{translate:1px}}", ["translate", "@layer"]],
  ["@media (min-width:9px){a:focus-visible{inset:0;width:min(1px,2vw)}}", []],
])("in the styles %s, the floor lacks %j", (css, expected) => {
  expect(namesOfFaults(usesOfStyles(css))).toEqual(expected);
});

test("markup is checked inside blocks too", () => {
  const component = "{#if true}<dialog open><search><p inert></p></search></dialog>{/if}";
  expect(namesOfFaults(usesOfComponent(component))).toEqual(["<search>", "<p inert>"]);
});

test("SIMD is beyond the floor, since Safari 16 lacks it", async () => {
  const module = Buffer.from("AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=", "base64");
  expect(await faultOfModule(module, true)).toBeNull();
  expect(await faultOfModule(module, false)).toMatch(/error/i);
});

test("what check-browser.js tests for came to each browser exactly at the floor", () => {
  const probes = [
    entryAt("api", "TransformStream"),
    entryAt("http", "headers", "Content-Security-Policy", "script-src", "wasm-unsafe-eval"),
  ];
  const added = (entry, browser) => Number.parseFloat(entry.__compat.support[browser].version_added);
  for (const [browser, version] of Object.entries(FLOOR)) {
    // An older Firefox runs WebAssembly whatever the policy says, so there the first must do alone.
    const telling = browser.startsWith("firefox") ? probes[0] : probes[1];
    expect(added(telling, browser), browser).toBe(version);
    expect(added(probes[0], browser), browser).toBeLessThanOrEqual(version);
  }
});

test("check-browser.js is in the JavaScript of 2009", () => {
  expect(() => parse(readFileSync(`${APP}/check-browser.js`, "utf8"), { ecmaVersion: 5 })).not.toThrow();
});
