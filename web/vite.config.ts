// Builds the app into the server's crate, which embeds it.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin, transformWithOxc } from "vite";
import { CSS_TARGETS, SCRIPT_TARGETS } from "./floor/browsers.ts";
import { faultsOfApp } from "./floor/check.ts";

const APP = "../crates/ayoayo-server/app";

// The server sends the same policy as a header.
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

/** On a poor connection each request is slow, so what several later pages share is one file. */
const CHUNKS = [
  { name: "first", tags: ["$initial" as const], priority: 1 },
  { name: "shared", minShareCount: 2 },
];

/** The packages whose code or fonts are in the built app. */
const CREDITED = ["svelte", "valibot", "uqr", "papaparse", "@fontsource/nunito", "@fontsource/alegreya"];

/** Adds what only the built app has: its security policy, its service worker and its licences, and checks it. */
function finish(): Plugin {
  return {
    name: "finish",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace(
        "<title>",
        `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`,
      ),
    async closeBundle() {
      const licences = [...CREDITED.map(licenceOf), readFileSync("wasm/licences.txt", "utf8")];
      writeFileSync(join(APP, "licences.txt"), licences.join("\n\n"));
      await writeServiceWorker();
      const faults = await faultsOfApp(APP, "src");
      if (faults.length > 0) throw new Error(`The oldest browsers lack some of this:\n${faults.join("\n")}`);
    },
  };
}

/** It lists every file with a hash of them all, so it must be written last. */
async function writeServiceWorker(): Promise<void> {
  // A server answers for server.json itself, so no copy of that is kept.
  const files = readdirSync(APP, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== "server.json")
    .map((entry) => relative(APP, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
    .sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(readFileSync(join(APP, file)));
  const build = JSON.stringify({ version: hash.digest("hex").slice(0, 12), files });

  const source = "src/service-worker.ts";
  const { code } = await transformWithOxc(readFileSync(source, "utf8"), source, { target: SCRIPT_TARGETS });
  // It runs as a classic script, which cannot have an export.
  writeFileSync(join(APP, "sw.js"), `const BUILD = ${build};\n${code.replace("export {};", "")}`);
}

function licenceOf(dependency: string): string {
  const folder = join("node_modules", dependency);
  const file = readdirSync(folder).find((name) => name.startsWith("LICENSE")) ?? "LICENSE";
  return `== ${dependency} ==\n\n${readFileSync(join(folder, file), "utf8")}`;
}

export default defineConfig({
  base: "./",
  plugins: [svelte(), finish()],
  build: {
    target: SCRIPT_TARGETS,
    cssTarget: CSS_TARGETS,
    outDir: APP,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  server: { proxy: { "^/(api|tables|server.json)": { target: "http://127.0.0.1:4848", ws: true } } },
});
