// Holds the built app, with the libraries in it, to the oldest browsers that it promises to work in.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { browsersWithout, type Uses } from "./browsers.ts";
import { usesOfStyles } from "./css.ts";
import { usesOfScripts } from "./javascript.ts";
import { usesOfComponent } from "./markup.ts";
import { faultOfModule } from "./webassembly.ts";

const NOTIFICATIONS = "it is tested for, and the menu says if it is missing";

/** What the app uses though the floor lacks it, and why that does no harm. */
const HARMLESS: Record<string, string> = {
  ".detached": "wasm-bindgen tests for it",
  ".dispose": "wasm-bindgen tests for it",
  "Symbol.dispose": "wasm-bindgen tests for it",
  ".memory": "it is an export of our own modules",
  ".requestFullscreen": "the button shows only where it works",
  ".fullscreenEnabled": "it is that test",
  "document.fullscreenEnabled": "it is that test",
  ".setAppBadge": "it is tested for, and the tab's title says the same",
  "navigator.setAppBadge": "it is tested for, and the tab's title says the same",
  "navigator.share": "the button shows only where it works",
  Notification: NOTIFICATIONS,
  "Notification.permission": NOTIFICATIONS,
  "Notification.requestPermission": NOTIFICATIONS,
  ".showNotification": NOTIFICATIONS,
  print: "Firefox on Android prints from its own menu, and organisers print from a laptop",
  "@page": "the browser's own margins are used",
  "break-after: avoid": "a printed heading may end its page",
  "cursor: default": "a phone has no cursor",
  "cursor: pointer": "a phone has no cursor",
  "forced-color-adjust": "a choice still shows by its border",
  "forced-color-adjust: none": "a choice still shows by its border",
  "user-select": "the build adds the prefixed form",
  "-webkit-tap-highlight-color": "the others draw no highlight",
  "<input autocapitalize>": "it only tunes a keyboard",
  "<textarea autocapitalize>": "it only tunes a keyboard",
};

/** A line for each thing that some browser at the floor lacks. */
export function faultsOf(uses: Uses): string[] {
  const faults: string[] = [];
  for (const [name, entry] of uses) {
    const lacking = browsersWithout(entry);
    if (lacking.length > 0 && !Object.hasOwn(HARMLESS, name))
      faults.push(`${name}: not in ${lacking.join(", ")}`);
  }
  return faults;
}

/** Markup is read from the sources, since in the built app it is only strings. */
export async function faultsOfApp(builtFolder: string, sourceFolder: string): Promise<string[]> {
  const read = (file: string): string => readFileSync(file, "utf8");
  const faults = [
    ...faultsOf(usesOfScripts(filesIn(builtFolder, ".js").map(read))),
    ...faultsOf(usesOfStyles(filesIn(builtFolder, ".css").map(read).join("\n"))),
    ...filesIn(sourceFolder, ".svelte").flatMap((file) => faultsOf(usesOfComponent(read(file)))),
  ];
  for (const file of filesIn(builtFolder, ".wasm")) {
    // That build is loaded only by a browser that has SIMD.
    const fault = await faultOfModule(readFileSync(file), file.includes("engine-simd"));
    if (fault) faults.push(`${file}: ${fault}`);
  }
  return faults;
}

function filesIn(folder: string, extension: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(extension)).map((name) => join(folder, name));
}
