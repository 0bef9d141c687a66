// The words that load after the first screen, with whichever page or dialog needs them first.

import { LATER_MESSAGES } from "../../generated/later";
import { SERVER_MESSAGES } from "../../generated/server";
import { competitions } from "./competitions";
import { ending, games, language, settings, setup, thisGame } from "./games";
import { learn, rules } from "./learn";
import { lessons } from "./lessons";
import { online } from "./online";
import { organiser, printing, roster } from "./organiser";
import { backup, progress, puzzles } from "./progress";
import { proving, solved, train } from "./solution";
import { analysis, editor, importing, link, review, studies, value } from "./study";

export const laterMessages = { ...LATER_MESSAGES, ...SERVER_MESSAGES };

export const later = {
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
