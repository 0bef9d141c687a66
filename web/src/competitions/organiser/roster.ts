// Reads a list of players as a spreadsheet, a document or a chat gives it.
//
// What a column holds, and whether a line is a title, can only be guessed. So the organiser is shown the
// guesses, and can change them before anyone is added.

import Papa from "papaparse";
import type { RosterEntry } from "../../generated/server";
import { folded } from "../view";

/** The `name` columns together make one name. Each `player` column has a whole name of its own. */
export type ColumnRole = "name" | "player" | "team" | "unused";

export interface RosterRow {
  cells: string[];
  /** False for what looks like a title, a heading or a total. */
  isPlayer: boolean;
}

export interface RosterLine {
  entry: RosterEntry;
  isPlayer: boolean;
}

export interface Roster {
  /** Empty where there is none. */
  headings: string[];
  roles: ColumnRole[];
  rows: RosterRow[];
}

/** These are matched against a heading's words, with nothing but letters left. */
const TEAM_HEADING =
  /^(name of )?(the )?(school|team|club|house|ecole|equipe|etablissement|ile iwe|ile eko|egbe)s?( (or )?(school|team|club|name))*$/;
const NAME_WORDS =
  /^(((sur|fore|first|last|full|other)?names?|full|first|last|middle|other|family|given|of|s|(player|pupil|student|participant|competitor|candidate)s?|oruko|et|(nom|prenom|eleve|joueur)s?)( |$))+$/;
/** "Other" or "Given" alone may be a school or a person, so a row of headings needs one of these. */
const NAME_NOUN =
  /\b((sur|fore|first|last|full)?name|player|pupil|student|participant|competitor|candidate|oruko|nom|prenom|eleve|joueur)s?\b/;
const PERSON_HEADING = /^(player|pupil|student|participant|competitor|candidate|eleve|joueur)s?$/;
const NUMBERED_PLAYER = /^(player|pupil|student|name) ?\d+$/;
/** It stands in for a team only where there is no better column. */
const CLASS_HEADING = /^(class|form|classe|kilaasi)$/;
const TOTAL = /^(grand )?total\b/i;
const LIST_MARKER = /^(\d+\s*[.)]\s*|\d+\s*[-–:]?\s+|[-–*•]\s+)(?=\p{L})/u;
/** Unseen characters that come along when text is copied. The server refuses them in a name. */
const INVISIBLE = /[\u00AD\u061C\u200B\u200E\u200F\u202A-\u202E\u2060-\u206F\uFEFF]/g;

export function readRoster(text: string): Roster {
  const table = cellsOf(text);
  const filled = table.filter((cells) => cells.some(Boolean));
  const width = Math.max(0, ...filled.map((cells) => cells.length));
  const headingRow = findHeadingRow(filled);
  const headings = Array.from({ length: width }, (_, column) => headingRow?.[column] ?? "");
  const title = headingRow ? filled.slice(0, filled.indexOf(headingRow)) : titleOf(table);

  const isHeading = (cells: string[]): boolean => cells.join() === headingRow?.join();
  const rows = filled.map((cells) => ({
    cells,
    isPlayer: !title.includes(cells) && !isHeading(cells) && !TOTAL.test(cells.find(Boolean) ?? ""),
  }));
  const roles = headingRow ? rolesByHeading(headings) : rolesByContents(rows, width);
  if (!headingRow && isSurnameFirst(text, rows)) return { headings, roles: ["name", "name"], rows };
  return { headings, roles, rows };
}

/** With `fillsTeams`, a row with no team has that of the row above, as merged cells show it. */
export function linesOf(rows: RosterRow[], roles: ColumnRole[], fillsTeams = false): RosterLine[] {
  const lines: RosterLine[] = [];
  let teamAbove: string | null = null;
  for (const { cells, isPlayer } of rows) {
    const cellsWith = (role: ColumnRole): string[] =>
      cells.filter((cell, column) => cell && roles[column] === role);
    const team: string | null = cellsWith("team").join(" ") || (fillsTeams ? teamAbove : null);
    if (isPlayer) teamAbove = team;
    for (const listed of [cellsWith("name").join(" "), ...cellsWith("player")].filter(Boolean)) {
      const name = listed.replace(LIST_MARKER, "");
      lines.push({ entry: { name, team }, isPlayer: isPlayer && /\p{L}/u.test(name) });
    }
  }
  return lines;
}

/** For each entry, whether it is on the roster already. Two namesakes need two there. */
export function whichAreEntered(entries: RosterEntry[], roster: RosterEntry[]): boolean[] {
  const keyOf = ({ name, team }: RosterEntry): string => `${folded(name)}\n${folded(team ?? "")}`;
  const unmatched = roster.map(keyOf);
  return entries.map((entry) => {
    const index = unmatched.indexOf(keyOf(entry));
    if (index >= 0) unmatched.splice(index, 1);
    return index >= 0;
  });
}

function cellsOf(pasted: string): string[][] {
  const whole = pasted.replace(INVISIBLE, "").replace(/\r\n?/g, "\n");
  // Excel may name its delimiter on a first line of its own.
  const [declaration = "", declared] = /^sep=(.)\n/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const delimiter = declared ?? likeliestDelimiter(text);

  let parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // Cells that are copied are not quoted, so a nickname's quotation marks are part of it.
  if (parsed.errors.length > 0)
    parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: true });
  return parsed.data.map((cells) => cells.map(tidied));
}

/** A comma may be part of a name, so a delimiter must be on at least half of the lines. */
function likeliestDelimiter(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const isOnMostLines = (delimiter: string): boolean =>
    2 * lines.filter((line) => line.includes(delimiter)).length >= lines.length;
  return ["\t", ";", "|", ","].find(isOnMostLines) ?? "\t";
}

/** An apostrophe may have marked a cell as text, as in this app's own export. */
function tidied(cell: string): string {
  const spaced = cell.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return spaced.replace(/^'(?=[=+\-@\d])/, "").replace(/^"([^"]*)"$/, "$1");
}

function wordsOf(heading: string): string {
  const withoutMarks = heading.normalize("NFD").replace(/\p{M}|\(.*\)/gu, "");
  return withoutMarks
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** A title may look like a heading, as "Players" does, so of several near the top the fullest is taken. */
function findHeadingRow(rows: string[][]): string[] | undefined {
  const MOST_TITLE_ROWS = 10;
  const candidates = rows
    .slice(0, MOST_TITLE_ROWS + 1)
    .filter((cells) => cells.map(wordsOf).some(isHeadingOfNames));
  return candidates.sort((first, second) => countFilled(second) - countFilled(first))[0];
}

function isHeadingOfNames(words: string): boolean {
  return NUMBERED_PLAYER.test(words) || (NAME_WORDS.test(words) && NAME_NOUN.test(words));
}

function countFilled(cells: string[]): number {
  return cells.filter(Boolean).length;
}

/** With no headings, a title is the lone cells at the top that an empty line sets apart from a longer list. */
function titleOf(table: string[][]): string[][] {
  const MOST_LINES = 2;
  const start = table.findIndex((cells) => countFilled(cells) > 0);
  const gap = table.findIndex((cells, index) => index > start && countFilled(cells) === 0);
  if (gap < 0) return [];
  const above = table.slice(start, gap);
  if (above.length > MOST_LINES || above.some((cells) => countFilled(cells) > 1)) return [];
  const below = table.slice(gap + 1, gap + 2 + above.length);
  const isLongerBelow = below.filter((cells) => countFilled(cells) > 0).length > above.length;
  return isLongerBelow ? above : [];
}

function rolesByHeading(headings: string[]): ColumnRole[] {
  const words = headings.map(wordsOf);
  let teamColumn = words.findIndex((heading) => TEAM_HEADING.test(heading));
  if (teamColumn < 0) teamColumn = words.findIndex((heading) => CLASS_HEADING.test(heading));
  const roles = words.map((heading, column): ColumnRole => {
    if (column === teamColumn) return "team";
    if (NUMBERED_PLAYER.test(heading)) return "player";
    return NAME_WORDS.test(heading) ? "name" : "unused";
  });
  // Beside another column of names, one that is headed "Player" holds their numbers.
  const hasSeveralNames = roles.filter((role) => role === "name").length > 1;
  return roles.map((role, column) =>
    hasSeveralNames && PERSON_HEADING.test(words[column] ?? "") ? "unused" : role,
  );
}

/** As in "Bello, Adé". Schools would repeat, and first names hardly do. */
function isSurnameFirst(text: string, rows: RosterRow[]): boolean {
  const FEWEST_ROWS = 3;
  const players = rows.filter(({ isPlayer }) => isPlayer).map(({ cells }) => cells);
  const hasOneWordFirst = players.every((cells) => cells.length === 2 && /^\p{L}\S*$/u.test(cells[0] ?? ""));
  const afterCommas = new Set(players.map((cells) => cells[1]));
  const isVaried = afterCommas.size >= FEWEST_ROWS && 2 * afterCommas.size > players.length;
  return text.includes(", ") && hasOneWordFirst && isVaried;
}

/** The first column of words is taken for the names, and the next for the teams. */
function rolesByContents(rows: RosterRow[], width: number): ColumnRole[] {
  const columns = Array.from({ length: width }, (_, column) => column);
  const [nameColumn, teamColumn] = columns.filter((column) => {
    const cells = rows
      .filter(({ isPlayer }) => isPlayer)
      .map(({ cells }) => cells[column] ?? "")
      .filter(Boolean);
    return 2 * cells.filter((cell) => /\p{L}.*\p{L}/u.test(cell)).length > cells.length;
  });
  return columns.map((column) => {
    if (column === nameColumn) return "name";
    return column === teamColumn ? "team" : "unused";
  });
}
