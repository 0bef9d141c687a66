// The whole catalogue in Yoruba. It is model-translated, and its glossary is in `grammar.ts`.

import type { Translation } from "../translation";
import { competitions } from "./competitions";
import { first } from "./first";
import { ending, games, language, settings, setup, thisGame } from "./games";
import { learn, rules } from "./learn";
import { lessons } from "./lessons";
import { messages } from "./messages";
import { online } from "./online";
import { organiser, printing, roster } from "./organiser";
import { backup, progress, puzzles } from "./progress";
import { proving, solved, train } from "./solution";
import { analysis, editor, importing, link, review, studies, value } from "./study";

export const yoruba: Translation = {
  ...first,
  analysis,
  backup,
  competitions,
  editor,
  ending,
  games,
  importing,
  language,
  learn,
  lessons,
  link,
  messages,
  online,
  organiser,
  printing,
  progress,
  proving,
  puzzles,
  review,
  roster,
  rules,
  settings,
  setup,
  solved,
  studies,
  thisGame,
  train,
  value,
};
