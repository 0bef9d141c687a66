// Yoruba grammar, which the entries of the catalogue share, and the glossary that they all keep to.
//
// This folder is model-translated. No native speaker has checked it.
//
// Sourced words:
//   the game  ayò, ayò ọlọ́pọ́n     board     ọpọ́n        seed    ọmọ ayò     hole   ihò
//   capture   jẹ                  opponent  alátakò     winner  ọ̀ta         loser  òpè
// Ọ̀ta must never be spelled ọ̀tá, which is an enemy.
//
// The rest are ordinary words, plain descriptions or loans, chosen by the model. None is known to be a
// term that players use.
//   to play      ta                   to sow       pín               to lift    kó
//   a move       ìgbésẹ̀               a lap        ọwọ́ (a handful)   a relay    pínpín léraléra
//   a game       eré                  a match      ìfigagbága        a round    ìpele
//   competition  ìdíje                a draw       ọ̀mì               result     èsì
//   to win       borí                 a win        ìṣẹ́gun            to lose    pàdánù
//   row          ìlà                  store        ibi ìkójọ         facing     òdìkejì, kọjú sí
//   to feed      fún … ní ọmọ ayò     position     ipò               variation  ẹ̀ka ìgbésẹ̀
//   to resign    juwọ́ sílẹ̀            undo         dá a padà         take back  gbà padà
//   proved       dájú                 estimate     ìfojúbù           value      àbájáde
//   a proof      ojútùú               margin       ìyàtọ̀             to stop    fòpin sí
//   about        nǹkan bí             it seems     ó jọ pé           best play  láìsí àṣìṣe
//   better       sàn jù               best         dára jù lọ        level      agbára
//   puzzle       àdììtú               analysis     ìtúpalẹ̀           review     àtúnyẹ̀wò
//   study        ìwádìí               comment      àkíyèsí           trainer    ìdánrawò
//   player       ẹni tó ń ta          entrant      olùdíje           organiser  olùṣètò
//   pairings     àtẹ alátakò          standings    àtẹ ipò           points     máàkì
//   knockout     kòmẹsẹ̀-ó-yọ          round robin  líìgì             a bye      ìsinmi
//   to withdraw  yọ kúrò nínú ìdíje   seat         ìjókòó            list       àtòjọ
//   server       sáfà                 link         líǹkì             browser    aṣàwákiri
//   device       ẹ̀rọ                  to save      fi pamọ́           to delete  pa rẹ́
//   invitation   ìkésíni              notification ìfitónilétí       More       Ìyókù
//
// A second model, translating back blind, misread these, so they are avoided: òṣèré (an actor) for a player,
// iye (a count) for a value, ìpè (a phone call) for an invitation, ìyọkúrò (subtraction) for a knockout,
// dandan (compulsory) for certain, and dúró (to wait) for where a move ends, which is parí sí.
//
// The reader is addressed in the singular: o, ìwọ, ọ, rẹ. Only tone tells "o" (you) from "ó" (he, she,
// it), and "rẹ" (your) from "rẹ̀" (his, her, its). A hole's letter follows "ihò", since "a" and "e" alone
// would be read as pronouns.
//
// Nothing here uses Intl, since many phones have no Yoruba data for it.

import type { Side } from "../../core/wire";
import type { Outlook, Player } from "../player";

const SIDE_NAMES = { south: "Gúúsù", north: "Àríwá" };
const LEVEL_NAMES = ["Àkọ́bẹ̀rẹ̀", "Olùbẹ̀rẹ̀", "Akẹ́kọ̀ọ́", "Onírìírí", "Ọlọ́gbọ́n", "Ọ̀jáfáfá", "Ọ̀gá", "Ọ̀ta"];
const ORDINALS = ["kìíní", "kejì", "kẹta", "kẹrin", "karùn-ún", "kẹfà", "keje", "kẹjọ", "kẹsàn-án", "kẹwàá"];

// The months and weekdays are CLDR 48's, as Node's Intl gives them for "yo".
const MONTHS = [
  "Oṣù Ṣẹ́rẹ́",
  "Oṣù Èrèlè",
  "Oṣù Ẹrẹ̀nà",
  "Oṣù Ìgbé",
  "Oṣù Ẹ̀bibi",
  "Oṣù Òkúdu",
  "Oṣù Agẹmọ",
  "Oṣù Ògún",
  "Oṣù Owewe",
  "Oṣù Ọ̀wàrà",
  "Oṣù Bélú",
  "Oṣù Ọ̀pẹ̀",
];
/** Àìkú, Ajé, Ìsẹ́gun, Ọjọ́rú, Ọjọ́bọ, Ẹtì and Àbámẹ́ta, cut to two letters, since their initials repeat. */
const WEEKDAYS = ["Àì", "Aj", "Ìs", "Ọr", "Ọb", "Ẹt", "Àb"];

/** For nouns only, since "àti" cannot join clauses. */
export function list(items: string[]): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} àti ${items.at(-1)}`;
}

export const seeds = (count: number): string => `ọmọ ayò ${count}`;
export const about = (isExact: boolean): string => (isExact ? "" : "nǹkan bí ");
/** Without "ìyàtọ̀" (difference), the margin would be read as the winner's score. */
export const winBy = (margin: number, isExact = true): string => `fi ìyàtọ̀ ${about(isExact)}${margin} borí`;
/** Where a bare figure could be taken for a label: "ipò 3" is both three positions and third place. */
export const counted = (noun: string, count: number): string =>
  count === 1 ? `${noun} kan` : `àwọn ${noun} ${count}`;
/** It goes before a whole clause. */
export const seems = (isExact: boolean): string => (isExact ? "" : "ó jọ pé ");
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** With a full stop, unless it already ends as a sentence does. */
export const closed = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);
/** Where a move ends: a hole, or null for the store. */
export const landing = (hole: string | null): string => (hole ? `ihò ${hole}` : "ibi ìkójọ");
/** A bare figure after a noun can read as a count: "eré 2" may be two games, but "eré kejì" is the second. */
export const ordinal = (number: number): string => ORDINALS[number - 1] ?? `nọ́ńbà ${number}`;

const TIME_UNITS = { ọjọ́: 86_400, wákàtí: 3600, ìṣẹ́jú: 60, "ìṣẹ́jú-àáyá": 1 };

/** Such as "ìṣẹ́jú 1 àti ìṣẹ́jú-àáyá 40". */
export function duration(totalSeconds: number): string {
  const parts: string[] = [];
  let rest = totalSeconds;
  for (const [unit, seconds] of Object.entries(TIME_UNITS)) {
    if (rest >= seconds) parts.push(`${unit} ${Math.floor(rest / seconds)}`);
    rest %= seconds;
  }
  return parts.length > 0 ? list(parts) : "ìṣẹ́jú-àáyá 0";
}

export function levelName(level: number): string {
  return LEVEL_NAMES[level - 1] ?? "";
}

export function sideName(side: Side): string {
  return SIDE_NAMES[side];
}

export function shortDate(date: Date): string {
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

export function timeOfDay(date: Date): string {
  return [date.getHours(), date.getMinutes()].map((part) => String(part).padStart(2, "0")).join(":");
}

export function shortWeekday(date: Date): string {
  return WEEKDAYS[date.getDay()] ?? "";
}

/** As a label, or before "ni" or "ló" at the start of a sentence. A person's name keeps its own capitals. */
export function name(player: Player): string {
  switch (player.kind) {
    case "you":
      return "Ìwọ";
    case "person":
      return player.name;
    case "side":
      return SIDE_NAMES[player.side];
    case "numbered":
      return `Ẹnì ${ordinal(player.number)}`;
    case "computer":
      return levelName(player.level);
  }
}

function nameOr(you: string, player: Player): string {
  return player.kind === "you" ? you : name(player);
}

/** Before a verb, at the start of a sentence. */
export const subject = (player: Player): string => nameOr("O", player);
export const midSubject = (player: Player): string => nameOr("o", player);
/** In mid-sentence, before "ni" or "ló", or beside "àti". */
export const emphatic = (player: Player): string => nameOr("ìwọ", player);
/** After a verb with a high tone, such as "fún". */
export const object = (player: Player): string => nameOr("ọ", player);
/** After the thing that is owned. */
export const possessive = (player: Player): string => nameOr("rẹ", player);
/** The subject of a second clause about the same player. */
export const pronoun = (player: Player): string => (player.kind === "you" ? "o" : "ó");

export function outlookClause({ leader, margin, isExact }: Outlook): string {
  if (!leader) return isExact ? "ọ̀mì ni" : "ó jọ pé eré dọ́gba";
  return `${seems(isExact)}${midSubject(leader)} máa ${winBy(margin, isExact)}`;
}
