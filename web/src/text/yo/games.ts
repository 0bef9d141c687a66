// The words for setting up a game, for its ending, and for the list of games.

import type { Translation } from "../translation";
import {
  closed,
  emphatic,
  levelName,
  midSubject,
  name,
  ordinal,
  pronoun,
  shortDate,
  sideName,
  subject,
} from "./grammar";

export const setup: Translation["setup"] = {
  title: "Eré tuntun",
  opponent: "Alátakò",
  computer: "Kọ̀ǹpútà",
  sameDevice: "Ọ̀rẹ́ níbí",
  byLink: "Tàbí fi líǹkì bá ọ̀rẹ́ ta",
  level: (level) => `Agbára: ${levelName(level)}`,
  side: "Ìgbà tí o máa ta",
  sides: { south: "Àkọ́kọ́", north: "Èkejì", random: "Èyíkéyìí" },
  names: { south: "Ta ló máa kọ́kọ́ ta?", north: "Ta ló máa ta ṣìkejì?" },
  match: (games) => (games === 1 ? "Ìfigagbága: eré kan" : `Ìfigagbága: ẹni tó borí jù nínú eré ${games}`),
  more: "Àwọn ayò mìíràn",
  optionsOf: (title) => `Bí ìdílé rẹ ṣe ń ta ${title}`,
  options: {
    seeds: { question: "Iye ọmọ ayò ní ihò kọ̀ọ̀kan ní ìbẹ̀rẹ̀", answers: {} },
    skip: {
      question: "Tí ọmọ ayò rẹ bá lọ yíká ọpọ́n",
      answers: {
        lap: "Fo ihò tí o ṣẹ̀ṣẹ̀ kó",
        move: "Fo ihò tí o ti bẹ̀rẹ̀ nìkan",
        none: "Pín sí gbogbo ihò",
      },
    },
    "take-last-seed": {
      question: "Nígbà tí o bá jẹ",
      answers: { no: "Fi ọmọ ayò rẹ tó kẹ́yìn sílẹ̀", yes: "Jẹ ọmọ ayò rẹ tó kẹ́yìn pẹ̀lú" },
    },
    "grand-slam": {
      question: "Ṣé o lè fi alátakò rẹ sílẹ̀ láìní ọmọ ayò kankan?",
      answers: { allowed: "Bẹ́ẹ̀ ni", barred: "Rárá, àfi tí gbogbo ìgbésẹ̀ bá máa ṣe bẹ́ẹ̀" },
    },
    "empty-capture": {
      question: "Tí ọmọ ayò rẹ tó kẹ́yìn bá kọjú sí ihò òfo",
      answers: { no: "Fi í sílẹ̀", yes: "Jẹ ẹ́ síbẹ̀síbẹ̀" },
    },
  },
  start: "Bẹ̀rẹ̀",
  fromHere: "Ta láti ibí",
  youPlay: (side) => `Ìwọ ni ${sideName(side)}, ìwọ ló sì kàn.`,
};

export const thisGame: Translation["thisGame"] = {
  title: "Eré yìí",
  moves: "Àwọn ìgbésẹ̀",
  noMoves: "Kò tíì sí ìgbésẹ̀ kankan.",
  redo: "Tún ta àwọn ìgbésẹ̀ tí o dá padà",
  earlierVersion: "Ẹ̀dà eré yìí ti tẹ́lẹ̀ wà lábẹ́ “Àwọn tí o ṣẹ̀ṣẹ̀ pa rẹ́”",
  resign: "Juwọ́ sílẹ̀",
  reallyResign: "Ṣé o fẹ́ juwọ́ sílẹ̀ nínú eré yìí?",
  whoResigns: "Ta ló fẹ́ juwọ́ sílẹ̀?",
  resigns: (player) => `${subject(player)} juwọ́ sílẹ̀`,
  flip: "Yí ọpọ́n",
  analyse: "Ìtúpalẹ̀",
  review: "Àtúnyẹ̀wò",
  export: "Gbé OGN jáde",
  cannotExport: (why) => `A kò lè gbé e jáde: ${closed(why)}`,
  rematch: "Eré mìíràn",
};

export const ending: Translation["ending"] = {
  champion: (player, wins) => `Ìṣẹ́gun ${wins} tẹ̀léra: ${emphatic(player)} ni ọ̀ta!`,
  tookLead: (player, move, count) =>
    `${subject(player)} jẹ ${count} ní ìgbésẹ̀ ${ordinal(move)}, ${pronoun(player)} sì ń ṣáájú ní iye ọmọ ayò látìgbà náà.`,
  ledThroughout: (player) => `${name(player)} ló ṣáájú láti ìbẹ̀rẹ̀ dé òpin.`,
  wonByLeftovers: (player) => `Ọmọ ayò tó kù ló jẹ́ kí ${midSubject(player)} borí.`,
  matchLead: (player, wins, against) => `${name(player)} ló ń ṣáájú nínú ìfigagbága, ${wins}–${against}.`,
  matchLevel: (wins) => `Ìfigagbága dọ́gba ní ${wins}–${wins}.`,
  matchWon: (player, wins, against) => `${name(player)} ló borí ìfigagbága, ${wins}–${against}!`,
  matchWonOnSeeds: (player, count, against) =>
    `${name(player)} ló fi iye ọmọ ayò borí ìfigagbága, ${count}–${against}!`,
  matchDrawn: "Ọ̀mì ni ìfigagbága yìí, ní iye eré àti ní iye ọmọ ayò.",
  nextGame: "Eré tó kàn",
  again: "Tún ta",
  tryLevel: (level) => `Bá ${levelName(level)} ta`,
  share: "Fi ránṣẹ́",
  shareLabel: "Líǹkì sí eré yìí",
  shareText: (rules, result) => `${rules}: ${result}`,
};

export const games: Translation["games"] = {
  online: "Pẹ̀lú àwọn ọ̀rẹ́",
  withMovesWaiting: (count) => `Àwọn eré mi: ìgbésẹ̀ ${count} ń dúró`,
  onDevice: "Lórí ẹ̀rọ yìí",
  none: "Ibí ni a ó fi àwọn eré rẹ pamọ́ sí.",
  versus: (south, north) => `${name(south)} àti ${emphatic(north)}.`,
  about: (rules, moves, started) => `${rules}, ìgbésẹ̀ ${moves} · ${shortDate(started)}.`,
  inMatch: (number, length) => `Eré ${ordinal(number)} nínú ${length}.`,
  inCompetition: (round) => `Ìpele ${ordinal(round)} nínú ìdíje kan.`,
  secondTry: "Ìgbìyànjú kejì.",
  open: "Ṣí i",
  delete: "Pa á rẹ́",
  more: "Fi púpọ̀ sí i hàn",
  exportAll: "Gbé gbogbo wọn jáde sí fáìlì OGN",
};

export const settings: Translation["settings"] = {
  sound: "Ìró",
  preview: "Wo ìgbésẹ̀ kí o tó ta",
  aboutPreview: "Tọ́ka sí ihò kan, tàbí tẹ̀ ẹ́ lẹ́ẹ̀kan, láti rí ibi tí ìgbésẹ̀ máa parí sí àti ohun tó máa jẹ.",
  on: "Tàn",
  off: "Pa",
  theme: "Ìrísí",
  themes: { auto: "Bíi ti ẹ̀rọ", light: "Funfun", dark: "Dúdú", contrast: "Àwọ̀ kedere" },
  keys: "Lórí kíbọ́ọ̀dù, tẹ 1 sí 6 tàbí lẹ́tà ihò láti ta á. Àwọn bọ́tìnì ọfà ń gbé ọ láti ihò kan sí òmíràn.",
  isOffline: "Áàpù yìí ti wà lórí ẹ̀rọ yìí, ó sì ń ṣiṣẹ́ láìsí íńtánẹ́ẹ̀tì.",
  notOffline:
    "A kò tíì fi áàpù yìí pamọ́ fún lílò láìsí íńtánẹ́ẹ̀tì. Ìyẹn nílò HTTPS, àti àkókò díẹ̀ láti gbà á sórí ẹ̀rọ.",
};

export const language: Translation["language"] = {
  unchecked:
    "Ẹ̀rọ (AI) ló túmọ̀ áàpù yìí sí Français àti Yorùbá. Kò tíì sí ọmọ ìbílẹ̀ tó ń sọ èdè wọ̀nyí tó yẹ ìtumọ̀ náà wò.",
  notLoaded: (name) => `Èdè ${name} kò tíì dé orí ẹ̀rọ. Ó nílò nẹ́tíwọ̀ọ̀kì ní ìgbà àkọ́kọ́.`,
  correct: "Ṣàtúnṣe àṣìṣe",
  howToCorrect: (folder) =>
    `Sọ ohun tí áàpù yìí kọ, àti ohun tó yẹ kó kọ, fún ẹni tó fún ọ ní áàpù náà. Àwọn ọ̀rọ̀ náà wà nínú fódà ${folder} nínú kóòdù orísun rẹ̀, ojú-ìwé docs/languages.md níbẹ̀ sì ṣàlàyé bí a ṣe ń yí wọn padà.`,
};
