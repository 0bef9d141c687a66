// The unit tests run in Node, with no browser, server or WebAssembly.

import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [svelte()],
  test: {
    include: ["tests/unit/**/*.test.js"],
    setupFiles: "tests/unit/support/setup.js",
    // No test leaves state behind, and loading the modules once is several times quicker.
    isolate: false,
    maxWorkers: 1,
  },
});
