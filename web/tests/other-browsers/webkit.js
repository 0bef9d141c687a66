// Starts WebKitGTK's own browser through its WebDriver. It needs a display, such as xvfb-run gives.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

export async function startWebKit(driverProgram) {
  const port = await freePort();
  const driver = spawn(driverProgram, [`--port=${port}`], { stdio: "ignore" });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "status")).toPass();
  const session = `session/${(await send("POST", "session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => send("POST", `${session}/url`, { url }),
    run: (script, args) => send("POST", `${session}/execute/sync`, { script, args }),
    click: (element) => send("POST", `${session}/element/${Object.values(element)[0]}/click`, {}),
    screenshot: () => send("GET", `${session}/screenshot`),
    async quit() {
      await send("DELETE", session);
      driver.kill();
    },
  };
}

async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}
