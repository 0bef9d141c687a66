// The address by which another device can reach this copy of the app.

import type { Server } from "../core/server";

const LOOPBACK_HOST = /^(localhost|.+\.localhost|127\..+|0\.0\.0\.0|\[::1?\])$/;

/** Whether only this computer can open it. */
export function isLoopback(url: string): boolean {
  return LOOPBACK_HOST.test(new URL(url).hostname);
}

/** `pageUrl` is the address that this page was opened by. */
export function shareableBase({ public_url, lan_url }: Server, pageUrl: string): string {
  if (public_url) return public_url;
  if (lan_url && isLoopback(pageUrl)) return lan_url;
  return new URL("./", pageUrl).href;
}
