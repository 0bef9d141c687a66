// The addresses that phones in the hall are given.

import { serverInfo } from "../core/server";
import { shareableBase } from "../online/address";

export async function appAddress(): Promise<string> {
  return shareableBase(await serverInfo(), location.href);
}

/** As short as can be typed. A browser supplies the `http://`. */
export function joinAddress(base: string): string {
  return `${base.replace(/^http:\/\//, "")}#/join`;
}
