// The words for puzzles, for the Progress page and for backups.

import type { Translation } from "../translation";
import {
  capitalised,
  emphatic,
  levelName,
  list,
  outlookClause,
  seeds,
  shortDate,
  shortWeekday,
  timeOfDay,
} from "./grammar";

/** Each is for a difficulty under its bound. */
const GRADES = [
  { under: 25, word: "Ó rọrùn" },
  { under: 50, word: "Ó le díẹ̀" },
  { under: 75, word: "Ó le" },
  { under: Number.POSITIVE_INFINITY, word: "Ó le gan-an" },
];

const grade = (difficulty: number): string => GRADES.find(({ under }) => difficulty < under)?.word ?? "";
const winIn = (moves: number): string =>
  moves === 1 ? "fi ìgbésẹ̀ yìí borí" : `borí láàárín ìgbésẹ̀ ${moves}`;

export const puzzles: Translation["puzzles"] = {
  goals: {
    win: "Ìwọ ló kàn. Ìgbésẹ̀ kan ṣoṣo ló lè borí.",
    draw: "Ìwọ ló kàn. Ìgbésẹ̀ kan ṣoṣo ló lè mú ọ̀mì wá.",
  },
  winWithin: (moves) => `Ìwọ ló kàn. ${capitalised(winIn(moves))}.`,
  whatWins: "Ẹni tó bá jẹ ju ìdajì ọmọ ayò lọ ló borí.",
  improve: (hole) => `O ta ihò ${hole} níbí. Wá ìgbésẹ̀ tó sàn jù.`,
  fromGame: (opponent, started) => `Láti inú eré rẹ pẹ̀lú ${emphatic(opponent)}, ${shortDate(started)}.`,
  about: (difficulty, solved) => `${grade(difficulty)}.${solved > 0 ? ` O ti yanjú ${solved}.` : ""}`,
  hinted: "Gbìyànjú ihò tí a sàmì sí. Nítorí ìmọ̀ràn yìí, a kò ní ka àdììtú yìí sí èrè tàbí àdánù fún ọ.",
  today: "Ti òní",
  daily: "Àdììtú òní",
  dailyDone: "Àdììtú òní: o ti ṣe é",
  isDone: "O ti ṣe àdììtú òní.",
  themes: "Àkòrí",
  choose: "Yan àdììtú",
  anyTheme: "Àkòrí èyíkéyìí",
  themeNames: {
    "long-relay": "pínpín léraléra tó gùn",
    feeding: "fífúnni ní ọmọ ayò",
    starving: "àìfún alátakò ní ọmọ ayò",
    "declining-a-capture": "kíkọ̀ láti jẹ",
    "win-in-one": "fífi ìgbésẹ̀ kan borí",
    "quiet-move": "ìgbésẹ̀ tí kò jẹ nǹkan kan",
    sacrifice: "mímọ̀ọ́mọ̀ pàdánù ọmọ ayò",
    "capture-chain": "jíjẹ ní ìgbésẹ̀ tó tẹ̀léra",
    "round-the-board": "lílọ yíká ọpọ́n",
    "long-run": "jíjẹ ọ̀pọ̀ ihò tó tẹ̀léra",
    "several-fours": "jíjẹ mẹ́rin ní ibi púpọ̀",
    "last-seeds": "àwọn ọmọ ayò tó kù kẹ́yìn",
    zugzwang: "mímú kí gbogbo ìgbésẹ̀ alátakò pa á lára",
  },
  theme: (themeName) => capitalised(themeName),
  mistakes: "Àwọn àṣìṣe tìrẹ",
  solvedOf: (solved, count) => `O ti yanjú ${solved} nínú ${count}`,
  waiting: (count) => `ó ku ${count}`,
  noMistakes:
    "Ó tán ná. Àwọn ìgbésẹ̀ tó fa àdánù jù nínú eré rẹ pẹ̀lú kọ̀ǹpútà máa ń padà wá síbí, títí tí o fi máa yanjú ọ̀kọ̀ọ̀kan ní ìgbìyànjú àkọ́kọ́.",
  unknown: "Àdììtú yẹn kò sí nínú ẹ̀yà áàpù yìí.",
  thisPuzzle: "Àdììtú yìí",
  noSpoilers: "“Ìtúpalẹ̀” àti “Ta láti ibí” máa tú àṣírí ìdáhùn, nítorí náà wọ́n ń dúró de ìgbìyànjú rẹ àkọ́kọ́.",
  shareLabel: "Líǹkì sí àdììtú yìí",
  shareText: (rules, isSolved) =>
    isSolved ? `Mo yanjú àdììtú ${rules} yìí. Ṣé ìwọ náà lè yanjú rẹ̀?` : `Ṣé o lè yanjú àdììtú ${rules} yìí?`,
  right: "O gbà á!",
  goOn: "O gbà á! Wá ìgbésẹ̀ tó kàn báyìí.",
  goOnWithin: (moves) => `O gbà á! Báyìí, ${winIn(moves)}.`,
  solved: "O ti yanjú rẹ̀!",
  solvedWithHint: "O ti yanjú rẹ̀, pẹ̀lú ìmọ̀ràn.",
  outcome: (outlook) => `Láìsí àṣìṣe, ${outlookClause(outlook)}.`,
  cannotBeCaught: "Eré ti di tìrẹ.",
  themed: (themeNames) => (themeNames.length > 0 ? `Àkòrí: ${list(themeNames)}.` : ""),
  wrong: "Ìyẹn kọ́. Tún gbìyànjú.",
  refuted: (line, outlook) =>
    `Ohun tí o ta já sí ìgbésẹ̀ ${line.join(" ")}. Lẹ́yìn náà, ${outlookClause(outlook)}.`,
  stopped: (reply) => `Tí alátakò bá fi ihò ${reply} dáhùn, o kò lè borí lásìkò.`,
  doesNotWin: "Ìyẹn kò borí.",
};

export const progress: Translation["progress"] = {
  whichGame: "Irú ayò",
  ladder: "Àkàbà agbára",
  record(won, drawn, lost) {
    if (won + drawn + lost === 0) return "O kò tíì ta";
    return `O borí ${won}${drawn > 0 ? `, o ta ọ̀mì ${drawn}` : ""}, o pàdánù ${lost}`;
  },
  play: (level) => `Bá ${levelName(level)} ta`,
  suggestions: {
    begin: (level) => `Láti bẹ̀rẹ̀, bá ${levelName(level)} ta eré kan parí.`,
    stay: (level) => `Ṣì máa bá ${levelName(level)} ta ná.`,
    up: (level) => `O borí eré mẹ́ta tẹ̀léra. Gòkè lọ bá ${levelName(level)}.`,
    down: (level) => `O pàdánù eré mẹ́ta tẹ̀léra. O lè gbádùn eré pẹ̀lú ${levelName(level)} jù.`,
  },
  givenAway: "Ọmọ ayò tí o pàdánù",
  aboutGivenAway:
    "Àròpọ̀ ohun tí ìgbésẹ̀ rẹ kọ̀ọ̀kan pàdánù, tí a bá fi wé èyí tó dára jù lọ. Ìfojúbù ni, ó sì lè ju 48 lọ, nítorí alátakò rẹ náà ń pàdánù ọmọ ayò fún ọ. Bó ṣe kéré tó ló ṣe dára tó. Tẹ òpó kan nínú àwòrán láti ṣe àtúnyẹ̀wò eré yẹn.",
  noneAppraised: "Ibí yìí máa kún bí o ṣe ń parí eré pẹ̀lú kọ̀ǹpútà.",
  average: (count, games) =>
    games === 1
      ? `Nǹkan bí ${seeds(count)}, nínú eré tí o ta kẹ́yìn.`
      : `Nǹkan bí ${seeds(count)} ní eré kọ̀ọ̀kan, nínú eré ${games} tí o ta kẹ́yìn.`,
  before: (count) => `Ṣáájú ìyẹn, nǹkan bí ${count}.`,
  bar: (started, count) => `${shortDate(started)}: nǹkan bí ${seeds(count)}`,
  appraise: (games) => `Ṣírò eré ${games} sí i`,
  appraising: "A ń ṣírò…",
  days: "Àwọn ọjọ́ tí o ta",
  daysPlayed: (count) => `Ọjọ́ ${count} lápapọ̀.`,
  playedOn: (date) => `O ta ní ${shortDate(date)}`,
  weekday: shortWeekday,
  puzzles: (rules, solved, strength) =>
    `O ti yanjú ${solved} nínú ${rules}. Agbára rẹ nínú àdììtú jẹ́ ${strength} nínú 100.`,
};

export const backup: Translation["backup"] = {
  link: "Ẹ̀dà ìpamọ́, àti ohun tí o pa rẹ́",
  about:
    "Inú aṣàwákiri yìí nìkan ni àwọn eré, ìwádìí, ìlọsíwájú àti ètò rẹ wà. Fi wọ́n pamọ́ sínú fáìlì kan, kí wọ́n má bàa sọnù, tàbí láti gbé wọn lọ sí ẹ̀rọ mìíràn.",
  mayBeCleared:
    "Aṣàwákiri yìí kò ṣèlérí pé òun máa tọ́jú wọn. Bí àpẹẹrẹ, nínú Safari, ohun tí ìkànnì kan tọ́jú máa ń parẹ́ tí o kò bá ṣí ìkànnì náà fún ọ̀sẹ̀ kan, àfi tó bá wà lójú ìbẹ̀rẹ̀ fóònù.",
  save: "Fi gbogbo rẹ̀ pamọ́ sínú fáìlì",
  private: "Àwọn ìjókòó rẹ nínú eré orí ayélujára wà nínú fáìlì náà pẹ̀lú, nítorí náà má fi í fún ẹnikẹ́ni.",
  restore: "Mú wọn padà láti inú fáìlì",
  aboutRestore:
    "Ó ń fi kún ohun tó wà níbí ni. Kò ní fi nǹkan mìíràn rọ́pò eré tàbí ìwádìí kankan lórí ẹ̀rọ yìí.",
  restored: (games, studies) => `A ti mú wọn padà. Fáìlì náà ní eré ${games} àti ìwádìí ${studies}.`,
  nothingNew: "Gbogbo ohun tó wà nínú fáìlì náà ti wà lórí ẹ̀rọ yìí.",
  unsaved:
    "A kò fi díẹ̀ nínú iṣẹ́ rẹ pamọ́, ó sì máa sọnù tí o bá pa ojú-ìwé yìí dé. Fi í pamọ́ sínú fáìlì lábẹ́ “Ẹ̀dà ìpamọ́”, tàbí wá àyè fún un.",
  damaged: (count) => `A kò lè ka nǹkan ${count} nínú rẹ̀.`,
  notKept: "Àmọ́ aṣàwákiri yìí kò lè fi gbogbo rẹ̀ pamọ́, nítorí náà tọ́jú fáìlì náà.",
  problems: {
    notABackup:
      "Fáìlì yẹn kì í ṣe ẹ̀dà ìpamọ́ áàpù yìí, tàbí kò pé, tàbí a fi ìlànà lẹ́tà (encoding) mìíràn kọ ọ́. Nǹkan kan kò yí padà.",
    newer: "Ẹ̀yà áàpù tó tuntun ju èyí ló ṣe ẹ̀dà ìpamọ́ yẹn. Sọ áàpù di tuntun, kí o tún gbìyànjú.",
    tooLarge: "Fáìlì yẹn ti tóbi jù láti jẹ́ ẹ̀dà ìpamọ́. Nǹkan kan kò yí padà.",
  },
  bin: "Àwọn tí o ṣẹ̀ṣẹ̀ pa rẹ́",
  aboutBin: (days) =>
    `Ohun tí o bá pa rẹ́ máa wà níbí fún ọjọ́ ${days}, ó kéré tán. Tí o bá pa ohun púpọ̀ rẹ́ tàbí dá ọ̀pọ̀ ìgbésẹ̀ padà, ẹ̀dà ti tẹ́lẹ̀ máa wà níbí pẹ̀lú.`,
  deleted: "A ti pa á rẹ́. Ó ṣì wà lábẹ́ “Ẹ̀dà ìpamọ́”.",
  noRoomToDelete: "Ibi ìpamọ́ ti kún jù láti gba ẹ̀dà rẹ̀, nítorí náà tí o bá pa á rẹ́, o kò ní lè rí i padà.",
  reallyDelete: "Ṣé kí a pa èyí rẹ́ pátápátá?",
  keepOne: "Rárá, fi í sílẹ̀",
  deleteForGood: "Pa á rẹ́ pátápátá",
  keptSince: (date) => `Ó ti wà níbí láti ${shortDate(date)}, ${timeOfDay(date)}`,
  putBack: "Mú un padà",
  putBackResults: {
    added: "A ti mú un padà, sẹ́gbẹ̀ẹ́ ẹ̀dà tuntun tó bá wà.",
    alreadyHere: "O ti ní ìyẹn tẹ́lẹ̀.",
    unreadable: "Ẹ̀yà áàpù yìí kò lè ka ìyẹn.",
  },
  empty: "Pa gbogbo wọn rẹ́ pátápátá",
  reallyEmpty: (count) => `Ṣé kí a pa nǹkan ${count} rẹ́ pátápátá?`,
  keep: "Rárá, fi wọ́n sílẹ̀",
};
