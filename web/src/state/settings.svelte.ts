// The player's preferences, kept in step with storage. Those not chosen follow the device's.

import { MediaQuery } from "svelte/reactivity";
import type { Speed } from "../board/pacing";
import { browserPersistence } from "./browser-persistence";
import { DEFAULT_SETTINGS, type Settings, storedSettings } from "./preferences";

const prefersDark = new MediaQuery("prefers-color-scheme: dark");
const prefersContrast = new MediaQuery("prefers-contrast: more");
export const prefersReducedMotion = new MediaQuery("prefers-reduced-motion: reduce");

const stored = storedSettings(browserPersistence);
export const settings: Readonly<Settings> = $state({ ...(stored.read() ?? DEFAULT_SETTINGS) });
browserPersistence.watchOtherTabs(reloadSettings);

export function reloadSettings(): void {
  Object.assign(settings, stored.read());
}

export function changeSettings(changes: Partial<Settings>): void {
  stored.update((current) => ({ ...DEFAULT_SETTINGS, ...current, ...changes }));
  reloadSettings();
}

/** `usual` is for a player who has chosen none. */
export function currentSpeed(usual: Speed = "brisk"): Speed {
  return settings.speed ?? (prefersReducedMotion.current ? "instant" : usual);
}

export function currentTheme(): Exclude<Settings["theme"], "auto"> {
  if (settings.theme !== "auto") return settings.theme;
  if (prefersContrast.current) return "contrast";
  return prefersDark.current ? "dark" : "light";
}
