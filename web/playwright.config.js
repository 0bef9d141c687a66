import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  // The files named *.test.js are the unit tests, which Vitest runs.
  testMatch: "*.spec.js",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "dot",
  use: {
    actionTimeout: 20_000,
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // A name that is not loopback, for a page on plain HTTP.
      args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"],
    },
  },
  projects: [
    { name: "phone", use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true } },
    { name: "desktop", use: { viewport: { width: 1280, height: 720 } }, grep: /@both/ },
  ],
});
