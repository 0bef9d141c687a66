// Starts an ordinary Firefox, and gives it WebDriver's commands by Marionette, its own protocol.
//
// Playwright needs a Firefox of its own making, and Debian has no geckodriver. This works back to Firefox 102.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";

const PREFERENCES = {
  // Any free port, which it then writes to a file.
  "marionette.port": 0,
  "ui.prefersReducedMotion": 1,
  "browser.shell.checkDefaultBrowser": false,
  // Nothing is to leave this machine. Loopback never goes through a proxy, and nothing listens at this one.
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": 1,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": 1,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
};

export async function startFirefox(program, profile) {
  mkdirSync(profile);
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(program, flags, { stdio: "ignore" });
  await once(firefox, "spawn");
  const exited = once(firefox, "exit");

  const readPort = () => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"));
  await expect(() => expect(readPort()).toBeGreaterThan(0)).toPass({ timeout: 60_000 });
  const socket = connect(readPort(), "127.0.0.1");
  const packets = packetsFrom(socket);
  // The first is a greeting.
  await packets.next();

  async function send(command, parameters = {}) {
    const packet = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    const [, , error, result] = (await packets.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }

  await send("NewSession");
  return {
    open: (url) => send("Navigate", { url }),
    run: (script, args) => send("ExecuteScript", { script, args }),
    click: (element) => send("ElementClick", { id: Object.values(element)[0] }),
    screenshot: () => send("TakeScreenshot", { full: false }),
    async quit() {
      socket.destroy();
      firefox.kill();
      await exited;
    },
  };
}

/** A packet is its length in bytes, a colon, and JSON. */
async function* packetsFrom(socket) {
  let received = Buffer.alloc(0);
  for await (const chunk of socket) {
    received = Buffer.concat([received, chunk]);
    const start = received.indexOf(":") + 1;
    const length = Number(received.subarray(0, start - 1).toString());
    // Each command is answered before the next is sent, so two packets never arrive together.
    if (start === 0 || received.length < start + length) continue;
    yield JSON.parse(received.subarray(start).toString());
    received = Buffer.alloc(0);
  }
}
