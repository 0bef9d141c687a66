// The player's preferences, kept in step with other tabs. Those not chosen follow the device's.

import { MediaQuery } from "svelte/reactivity";
import * as v from "valibot";
import { SPEEDS, type Speed } from "../board/pacing";
import { browserPersistence } from "./browser-persistence";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;

const Settings = v.object({
  theme: v.picklist(THEMES),
  /** Null until it is chosen. */
  speed: v.nullable(v.picklist(SPEEDS)),
  sound: v.boolean(),
  preview: v.boolean(),
  /** For online games. */
  name: v.string(),
});

type Settings = v.InferOutput<typeof Settings>;

const DEFAULTS: Settings = { theme: "auto", speed: null, sound: true, preview: false, name: "" };

const prefersDark = new MediaQuery("prefers-color-scheme: dark");
const prefersContrast = new MediaQuery("prefers-contrast: more");
export const prefersReducedMotion = new MediaQuery("prefers-reduced-motion: reduce");

const stored = browserPersistence.value("settings", Settings);
export const settings: Readonly<Settings> = $state(stored.read() ?? DEFAULTS);
stored.watch(() => Object.assign(settings, stored.read()));

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  stored.write(settings);
}

export function currentSpeed(): Speed {
  return settings.speed ?? (prefersReducedMotion.current ? "instant" : "normal");
}

export function currentTheme(): Exclude<Settings["theme"], "auto"> {
  if (settings.theme !== "auto") return settings.theme;
  if (prefersContrast.current) return "contrast";
  return prefersDark.current ? "dark" : "light";
}
