import { afterEach, describe, expect, test } from "vitest";
import { notices, notifyOnce, textOf, withdraw } from "../../src/state/notices.svelte";
import { showTranslation } from "../../src/text/catalogue.svelte";
import { first } from "../../src/text/en/first";
import { later, laterMessages } from "../../src/text/en/later";
import { LANGUAGES, languageFor, loadTranslation } from "../../src/text/languages";
import { messageText, t } from "../../src/text/later";

const english = { ...first, ...later, messages: { ...first.messages, ...laterMessages } };

/** Every sentence and function in a catalogue, by its path. */
function entriesOf(part, path = []) {
  if (typeof part !== "object") return new Map([[path.join(" "), part]]);
  return new Map(Object.entries(part).flatMap(([name, inner]) => [...entriesOf(inner, [...path, name])]));
}

const argumentsOf = (template) => new Set([...template.matchAll(/\{(\w+)/g)].map(([, name]) => name));
/** The words of a text that are not its arguments. */
const wordsOf = (text) => text.replace(/\{.*?\}/g, "").match(/[\p{L}\p{M}]+/gu) ?? [];

/** An entry's runs of three words or more. A function's are those between its quotes and its values. */
function sentencesIn(entry) {
  const quoted = typeof entry === "function" ? String(entry).match(/"[^"\n]*"|`[^`]*`/g) : [entry ?? ""];
  const runs = (quoted ?? []).flatMap((text) => text.split(/\$\{.*?\}/));
  return runs.filter((text) => !/[?:] ["`]|__vi/.test(text) && wordsOf(text).length > 2);
}

afterEach(() => showTranslation("en", {}));

describe.each(LANGUAGES.filter((language) => language !== "en"))(
  "the translation into %s",
  async (language) => {
    const translated = entriesOf(await loadTranslation(language));
    const originals = entriesOf(english);

    test("has every entry of the English, and no other", () => {
      expect([...originals.keys()].filter((path) => !translated.has(path))).toEqual([]);
      expect([...translated.keys()].filter((path) => !originals.has(path))).toEqual([]);
    });

    test("leaves no sentence in English", () => {
      const copied = [...translated].filter(([path, entry]) => {
        const isAlreadyYoruba = /^learn words \d+ word$/.test(path);
        const ownSentences = sentencesIn(entry);
        return (
          !isAlreadyYoruba && sentencesIn(originals.get(path)).some((text) => ownSentences.includes(text))
        );
      });
      expect(copied).toEqual([]);
    });

    test("gives each message the arguments that Rust sends", () => {
      for (const [id, template] of Object.entries(english.messages)) {
        expect(argumentsOf(translated.get(`messages ${id}`) ?? template), id).toEqual(argumentsOf(template));
      }
    });

    test("spells each marked letter in one way, which is Unicode's composed form", () => {
      const texts = [...translated.values()].map(String);
      expect(texts.filter((text) => text !== text.normalize("NFC"))).toEqual([]);
    });
  },
);

test("what a translation lacks is shown in English", () => {
  showTranslation("fr", { app: { close: "Fermer" }, messages: { "common.south": "Sud" } });
  expect([t.app.close, t.app.menu, t.learn.next]).toEqual(["Fermer", "Menu", "Next"]);
  const side = { id: "common.south", arguments: {} };
  expect(messageText({ id: "game.resigned", arguments: { side } })).toBe("Sud resigned");
});

test("a notice follows the language, and can be taken down in the new one", async () => {
  notifyOnce(() => t.storage.full);
  await Promise.resolve();
  showTranslation("fr", { storage: { full: "Plein" } });
  notifyOnce(() => t.storage.full);
  await Promise.resolve();
  const isShowing = ({ words }) => textOf(words) === "Plein";
  expect(notices.filter(isShowing)).toHaveLength(1);
  withdraw(t.storage.full);
  await Promise.resolve();
  expect(notices.filter(isShowing)).toEqual([]);
});

test.each([
  [null, ["fr-BJ", "en"], "fr"],
  [null, ["en-NG", "fr"], "en"],
  [null, ["ee-TG", "FR"], "fr"],
  [null, ["yo-NG"], "en"],
  [null, ["fry"], "en"],
  [null, [], "en"],
  ["yo", ["fr"], "yo"],
  ["en", ["fr"], "en"],
  ["from a later version", ["fr"], "fr"],
])("a choice of %s, in a browser that asks for %j, gives %s", (chosen, tags, language) => {
  expect(languageFor(chosen, tags)).toBe(language);
});
