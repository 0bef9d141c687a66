// What a page or a record holds, apart from its wording and layout.

/** Enough to tell a page from the one that an unknown address falls back on. */
export async function pageOutline(page, hash) {
  // A fresh load, so that nothing of the page before is still showing.
  await page.goto("licences.txt");
  await page.goto(`./${hash}`);
  await page.locator("main h1").waitFor({ state: "attached" });
  const current = page.locator("a[aria-current=page]");
  return {
    currentLinks: await current.evaluateAll((links) => links.map((link) => link.hash)),
    hasBoard: (await page.locator(".board").count()) > 0,
  };
}

/** The tags of an OGN text, and its other words without the move numbers. */
export function recordContents(text) {
  const lines = text.split("\n");
  const moveText = lines.filter((line) => !line.startsWith("[")).join(" ");
  return {
    tags: lines.filter((line) => line.startsWith("[")),
    words: moveText.split(/\s+/).filter((word) => word && !/^\d+\.+$/.test(word)),
  };
}

/** A release's page may have had a word joiner in a name. It cannot be seen, and is no part of the promise. */
export function visibleText(text) {
  return text.replaceAll("\u2060", "");
}
