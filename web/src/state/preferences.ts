// The player's preferences, as they are stored.

import * as v from "valibot";
import { SPEEDS } from "../board/pacing";
import type { Persistence, StoredValue } from "./storage";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;
export const ALERTS = ["off", "sound", "notification"] as const;

// The optional fields are those that the first release did not store.
const Settings = v.object({
  theme: v.picklist(THEMES),
  /** Null until it is chosen. */
  speed: v.nullable(v.picklist(SPEEDS)),
  sound: v.boolean(),
  preview: v.boolean(),
  /** For online games. */
  name: v.string(),
  /** How the player is told that an online game waits for their move. */
  alerts: v.optional(v.picklist(ALERTS), "off"),
  mutesGreetings: v.optional(v.boolean(), false),
  /** Null until it is chosen. It is any text, since a later version may have more languages. */
  language: v.optional(v.nullable(v.string()), null),
  /** The player's own rule set. Null until it is chosen. */
  rules: v.optional(v.nullable(v.string()), null),
  /** By variant, the rule set that was last chosen for it. */
  options: v.optional(v.record(v.string(), v.string()), {}),
  /** Of the two people who last shared the device. */
  names: v.optional(v.object({ south: v.string(), north: v.string() }), { south: "", north: "" }),
});

export type Settings = v.InferOutput<typeof Settings>;

export const DEFAULT_SETTINGS: Settings = v.parse(Settings, {
  theme: "auto",
  speed: null,
  sound: true,
  preview: false,
  name: "",
});

export function storedSettings(persistence: Persistence): StoredValue<Settings> {
  return persistence.value("settings", Settings);
}
