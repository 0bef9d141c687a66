// Runs the built app's engine modules in a bare page, with no worker, for tests and benchmarks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const BUILDS = { plain: /^engine-(?!simd).*wasm$/, simd: /^engine-simd.*wasm$/ };

/** Sets `window.plain` and `window.simd` to the bindings of each. `root` is a checkout's top folder. */
export async function loadEngines(page, root = "..", prefix = "") {
  const assets = join(root, "crates/ayoayo-server/app/assets");
  const bindings = readFileSync(join(root, "web/src/generated/bindings/engine.js"), "utf8");
  for (const [build, pattern] of Object.entries(BUILDS)) {
    const file = readdirSync(assets).find((name) => pattern.test(name));
    const load = async ({ name, source, module }) => {
      // Each import has a name of its own in it, so that the builds share no state.
      window[name] = await import(`data:text/javascript,${encodeURIComponent(`// ${name}\n${source}`)}`);
      await window[name].default({
        module_or_path: Uint8Array.from(atob(module), (byte) => byte.charCodeAt(0)),
      });
    };
    const module = readFileSync(join(assets, file), "base64");
    await page.evaluate(load, { name: prefix + build, source: bindings, module });
  }
}

/** Has level 7, which searches a fixed number of nodes, play itself from the start. */
export function searchWith(page, build, rules, plies) {
  const network = readFileSync(`../crates/ayoayo-engine/networks/${rules}.ayon`, "base64");
  const playItself = (job) => {
    const engine = new window[job.build].Engine();
    engine.setNetwork(Uint8Array.from(atob(job.network), (byte) => byte.charCodeAt(0)));
    const game = { rules: job.rules, start: null, moves: "", end: null };
    const choices = [];
    const started = performance.now();
    while (choices.length < job.plies) {
      const choice = engine.choose({ game, level: 7, seed: 1, milliseconds: 1000 });
      choices.push(choice);
      game.moves += "ABCDEFabcdef"[choice.hole];
    }
    const milliseconds = performance.now() - started;
    engine.free();
    return { choices, milliseconds };
  };
  return page.evaluate(playItself, { build, rules, plies, network });
}
