// French grammar, which the entries share, and the glossary that they keep to.
//
// seed: graine          hole: trou            store: grenier           row: rangée
// board: plateau        side: camp            South, North: Sud, Nord (with no article)
// move: coup            lap: semis            right round the board: le tour du plateau
// sowing: semailles     relay: relais         lift: ramasser           skip a hole: sauter
// capture: capturer     take: prendre         give away: céder         run: série
// feed: nourrir         starve: affamer       facing: d’en face        house rule: règle maison
// game: partie          match: match          draw: nulle              win by 6: gagner de 6
// clock: pendule        takeback: reprise     undo: annuler            seat: place
// puzzle: problème      review: bilan         trainer: entraîneur      hint: indice
// slip: imprécision     mistake: erreur       blunder: gaffe           tag: balise
// round: ronde          pairing: appariement  standings: classement    place: rang
// bye: exempt           withdrawal: retrait   a numbered board: table  seeding: ordre
// Swiss: système suisse; round robin: toutes rondes; knockout: élimination directe
//
// The reader is "vous". No adjective or participle agrees with a player, whose gender is unknown.
// A no-break space is written as an escape, so that it can be seen.

import type { Side } from "../../core/wire";
import type { Outlook, Player } from "../player";

const SIDE_NAMES = { south: "Sud", north: "Nord" };
/** Each is singular, since a level is the subject of sentences. */
const LEVEL_NAMES = ["Premier pas", "Débutant", "Apprenti", "Amateur", "Rusé", "Expert", "Maître", "Ọ̀ta"];

const listFormat = new Intl.ListFormat("fr");
const pluralRules = new Intl.PluralRules("fr");
const wholeFormat = new Intl.NumberFormat("fr");
const tenthsFormat = new Intl.NumberFormat("fr", { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** The font lacks the narrow no-break space that Intl writes. */
const widened = (text: string): string => text.replaceAll("\u202f", "\u00a0");

export const figure = (value: number): string => widened(wholeFormat.format(value));
export const tenths = (value: number): string => widened(tenthsFormat.format(value)).replace("-", "−");
export const list = (items: string[]): string => listFormat.format(items);
export const isSingular = (count: number): boolean => pluralRules.select(count) === "one";

/** The form of a word that agrees with a count. */
export function agreeing(count: number, singular: string, plural = `${singular}s`): string {
  return isSingular(count) ? singular : plural;
}

export function counted(count: number, singular: string, plural?: string): string {
  return `${figure(count)}\u00a0${agreeing(count, singular, plural)}`;
}

export const seeds = (count: number): string => counted(count, "graine");
export const megabytes = (count: number): string => `${figure(count)}\u00a0Mo`;
export const about = (isExact: boolean): string => (isExact ? "" : "environ ");
export const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** With a full stop, unless it already ends as a sentence does. */
export const closed = (text: string): string => (/[.?]$/.test(text) ? text : `${text}.`);
/** A hole's letter in a sentence. A bare "a" would be read as the verb. */
export const letter = (hole: string): string => (hole === "a" ? quoted(hole) : hole);
/** Where a move ends: a hole, or null for the store. */
export const landing = (hole: string | null): string => (hole ? `en ${letter(hole)}` : "dans le grenier");

/** "De" before a name. H and Y are left out, since they are mostly sounded: de Hassan, de Yémi. */
export function de(noun: string): string {
  const startsWithVowel = /^[aeiouæœɛɔ]/i.test(noun.normalize("NFD"));
  return startsWithVowel ? `d’${noun}` : `de ${noun}`;
}

const TIME_UNITS = { jour: 86_400, heure: 3600, minute: 60, seconde: 1 };

/** Such as "1 minute et 40 secondes". */
export function duration(totalSeconds: number): string {
  const parts: string[] = [];
  let rest = totalSeconds;
  for (const [unit, seconds] of Object.entries(TIME_UNITS)) {
    if (rest >= seconds) parts.push(counted(Math.floor(rest / seconds), unit));
    rest %= seconds;
  }
  return parts.length > 0 ? list(parts) : counted(0, "seconde");
}

export function levelName(level: number): string {
  return LEVEL_NAMES[level - 1] ?? "";
}

export function sideName(side: Side): string {
  return SIDE_NAMES[side];
}

/** The first of a month is an ordinal, which Intl does not write. */
export function shortDate(date: Date): string {
  return widened(date.toLocaleDateString("fr", { dateStyle: "medium" })).replace(/^1(?=\s)/, "1er");
}

export function shortTime(date: Date): string {
  return widened(date.toLocaleTimeString("fr", { timeStyle: "short" }));
}

/** As a label. */
export function name(player: Player): string {
  switch (player.kind) {
    case "you":
      return "Vous";
    case "person":
      return player.name;
    case "side":
      return SIDE_NAMES[player.side];
    case "numbered":
      return `Joueur\u00a0${player.number}`;
    case "computer":
      return levelName(player.level);
  }
}

export function midSentence(player: Player): string {
  if (player.kind === "you") return "vous";
  return player.kind === "numbered" ? `le joueur\u00a0${player.number}` : name(player);
}

/** At the start of a sentence. A person's name keeps its own capitals. */
function subject(player: Player): string {
  return player.kind === "person" ? player.name : capitalised(midSentence(player));
}

/** Such as "à vous", "à Sud" or "au joueur 1". */
export function toPlayer(player: Player): string {
  return player.kind === "numbered" ? `au joueur\u00a0${player.number}` : `à ${midSentence(player)}`;
}

/** Such as "votre rangée", "rangée d’Adé" or "rangée du joueur 1". */
export function owned(noun: string, owner: Player): string {
  if (owner.kind === "you") return `votre ${noun}`;
  return owner.kind === "numbered" ? `${noun} du joueur\u00a0${owner.number}` : `${noun} ${de(name(owner))}`;
}

export function versus(south: Player, north: Player): string {
  return `${name(south)} contre ${north.kind === "you" ? "vous" : name(north)}`;
}

/** The form of a verb that agrees with the player. */
export function verb(player: Player, secondPerson: string, thirdPerson: string): string {
  return player.kind === "you" ? secondPerson : thirdPerson;
}

/** The start of a sentence, such as "Vous gagnez" or "Sud gagne". */
export function does(player: Player, secondPerson: string, thirdPerson: string): string {
  return `${subject(player)} ${verb(player, secondPerson, thirdPerson)}`;
}

/** The start of a sentence in the passé composé: "Vous avez" or "Sud a". */
export const has = (player: Player): string => does(player, "avez", "a");

export function outlookClause({ leader, margin, isExact }: Outlook): string {
  if (!leader) return isExact ? "la partie est nulle" : "le jeu est à peu près égal";
  const wins = isExact
    ? `${verb(leader, "gagnez", "gagne")} de`
    : `${verb(leader, "devriez", "devrait")} gagner d’environ`;
  return `${midSentence(leader)} ${wins}\u00a0${figure(margin)}`;
}

/** It stands alone, beside a move or in a table. */
export function outlookLabel(outlook: Outlook): string {
  const { leader, margin, isExact } = outlook;
  if (!leader) return isExact ? "partie nulle" : "à peu près égal";
  return isExact ? outlookClause(outlook) : `environ +${figure(margin)} pour ${midSentence(leader)}`;
}
