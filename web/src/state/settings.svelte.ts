import { MediaQuery } from "svelte/reactivity";
import * as v from "valibot";
import { Shelf } from "./storage";

export const THEMES = ["auto", "light", "dark", "contrast"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;

const Settings = v.object({
  theme: v.picklist(THEMES),
  /** Until it is chosen, it follows the device's wish for less motion. */
  speed: v.nullable(v.picklist(SPEEDS)),
  sound: v.boolean(),
  preview: v.boolean(),
  name: v.string(),
});

type Settings = v.InferOutput<typeof Settings>;
export type Speed = (typeof SPEEDS)[number];

const shelf = new Shelf("settings", Settings);
const wantsDark = new MediaQuery("prefers-color-scheme: dark");
const wantsContrast = new MediaQuery("prefers-contrast: more");
export const wantsStillness = new MediaQuery("prefers-reduced-motion: reduce");

export const settings: Settings = $state(
  shelf.read() ?? { theme: "auto", speed: null, sound: true, preview: false, name: "" },
);

shelf.watch(() => Object.assign(settings, shelf.read()));

export function change(changes: Partial<Settings>): void {
  shelf.write(Object.assign(settings, changes));
}

export function speed(): Speed {
  return settings.speed ?? (wantsStillness.current ? "instant" : "normal");
}

export function theme(): string {
  if (settings.theme !== "auto") return settings.theme;
  if (wantsContrast.current) return "contrast";
  return wantsDark.current ? "dark" : "light";
}
