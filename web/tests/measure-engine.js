// Times the two builds of the engine in Chromium: `npm run bench:engine [-- CHECKOUT]`. Given another
// checkout, it times that one's search too. It asserts nothing, since its figures depend on the machine.

import { chromium } from "@playwright/test";
import { loadEngines, searchWith } from "./engines.js";

const ROUNDS = 21;
const PERFT_DEPTHS = { ayoayo: 9, endodoi: 10, oware: 10, kalah: 10 };
const SEARCHED_GAMES = ["ayoayo", "endodoi", "oware", "kalah", "jerin"];
const SEARCHED_PLIES = 12;

const [otherCheckout] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await loadEngines(page);
if (otherCheckout) await loadEngines(page, otherCheckout, "other ");

const median = (values) => values.sort((first, second) => first - second)[values.length >> 1];

/** The builds take turns, so that a change in the machine's speed falls on both. */
async function compare(title, slower, time) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await time(slower), await time("simd")]);
  const [before, after] = [0, 1].map((build) => median(rounds.map((times) => times[build])).toFixed(0));
  const ratio = median(rounds.map(([slow, fast]) => slow / fast)).toFixed(2);
  console.log(`${title}: ${slower} ${before} ms, simd ${after} ms, ${ratio} times as fast`);
}

function timePerft({ build, rules, depth }) {
  const started = performance.now();
  window[build].perft(rules, depth);
  return performance.now() - started;
}

for (const [rules, depth] of Object.entries(PERFT_DEPTHS)) {
  await compare(`Perft ${depth} of ${rules}`, "plain", (build) =>
    page.evaluate(timePerft, { build, rules, depth }),
  );
}
for (const rules of SEARCHED_GAMES) {
  const time = async (build) => (await searchWith(page, build, rules, SEARCHED_PLIES)).milliseconds;
  await compare(`Search of ${rules}`, otherCheckout ? "other simd" : "plain", time);
}
await browser.close();
