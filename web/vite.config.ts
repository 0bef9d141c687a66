import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig, type Plugin, transformWithOxc } from "vite";

const APP = "../crates/ayoayo-server/app";

// The server sends the same policy as a header.
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
  "font-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " +
  "base-uri 'none'; form-action 'none'";

const CREDITED = ["svelte", "valibot", "uqr", "@fontsource/nunito", "@fontsource/alegreya"];

/** Adds what only the built app has: its security policy, its service worker and its licences. */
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
      writeFileSync(join(APP, "licences.txt"), CREDITED.map(licence).join("\n\n"));
      const files = readdirSync(APP, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== "server.json")
        .map((entry) => relative(APP, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(APP, file)));
      const build = JSON.stringify({ version: hash.digest("hex").slice(0, 12), files });
      const source = "src/service-worker.ts";
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
      writeFileSync(join(APP, "sw.js"), `const BUILD = ${build};\n${code.replace("export {};", "")}`);
    },
  };
}

function licence(name: string): string {
  const folder = join("node_modules", name);
  const file = readdirSync(folder).find((it) => it.startsWith("LICENSE")) ?? "LICENSE";
  return `== ${name} ==\n\n${readFileSync(join(folder, file), "utf8")}`;
}

export default defineConfig({
  base: "./",
  plugins: [svelte(), finish()],
  build: { outDir: APP, emptyOutDir: true, assetsInlineLimit: 0, cssCodeSplit: false },
  server: { proxy: { "^/(api|server.json)": { target: "http://127.0.0.1:4848", ws: true } } },
});
