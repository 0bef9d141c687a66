// The words for links, Analysis, studies and Review.

import type { Translation } from "../translation";
import {
  about,
  capitalised,
  closed,
  counted,
  midSubject,
  name,
  object,
  ordinal,
  outlookClause,
  pronoun,
  seeds,
  seems,
  sideName,
  subject,
} from "./grammar";

const SEVERITIES = { slip: "àṣìṣe kékeré", mistake: "àṣìṣe", blunder: "àṣìṣe ńlá" };

/** In characters. */
const LONGEST_EXCERPT = 40;

function excerpt(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_EXCERPT ? `${characters.slice(0, LONGEST_EXCERPT).join("")}…` : text;
}

function tradeClause({ taken, given }: { taken: number; given: number }): string {
  if (taken === 0) return given === 0 ? "kò pàdánù nǹkan kan" : `pàdánù ${given}`;
  return given === 0 ? `jẹ ${taken}` : `jẹ ${taken}, ó sì pàdánù ${given}`;
}

export const value: Translation["value"] = {
  outlook(outlook) {
    const { leader, margin, isExact } = outlook;
    return leader && !isExact ? `${name(leader)}, ìyàtọ̀ nǹkan bí ${margin}` : outlookClause(outlook);
  },
  signed(margin, isExact) {
    const count = Math.round(Math.abs(margin));
    const sign = margin < 0 ? "−" : "+";
    return `${isExact ? "" : "≈"}${count === 0 ? "" : sign}${count}`;
  },
};

export const link: Translation["link"] = {
  title: "Fi líǹkì ránṣẹ́",
  game: "Odidi eré",
  dropsNotes:
    "Ẹ̀ka ìgbésẹ̀ pàtàkì nìkan ni líǹkì ń gbé. Gbé OGN jáde láti fi àwọn àkíyèsí àti ẹ̀ka yòókù ránṣẹ́ pẹ̀lú.",
  position: "Ipò yìí",
  copy: "Da líǹkì kọ",
  share: "Fi ránṣẹ́…",
  copied: "A ti dà á kọ.",
  copyByHand: "A ti yan líǹkì náà. Dà á kọ láti ibẹ̀.",
  cannotOpen: "Líǹkì yìí kò ṣeé ṣí",
  cutShort: "Líǹkì náà kò pé. Bóyá apá kan ti gé kúrò.",
  newer: "Ẹ̀yà áàpù tó tuntun ju èyí ló ṣe líǹkì náà.",
  damaged: (why) => `Líǹkì náà ti bàjẹ́: ${why}.`,
  noSuchLevel: (level, top) => `Líǹkì náà béèrè agbára “${level}”, àmọ́ láti 1 sí ${top} ni agbára wà.`,
  isOver: "Eré ti parí ní ipò yẹn.",
  untouched: "Àwọn eré tìrẹ wà bí wọ́n ṣe wà.",
};

export const analysis: Translation["analysis"] = {
  lines: "Àbájáde ìgbésẹ̀ kọ̀ọ̀kan",
  verdict: (hole, outlook) => `Ihò ${hole} ló dára jù lọ: ${outlookClause(outlook)}.`,
  allExact: "Àwọn àbájáde wọ̀nyí dájú.",
  depth: (depth, isThinking) =>
    `${isThinking ? "A ń wo" : "A ti wo"} ìgbésẹ̀ ${depth} síwájú. Àmì ≈ jẹ́ ìfojúbù, tí kò tíì dájú.`,
  deeper: "Wò ó jinlẹ̀ sí i",
  noMoves: "Ta ayò fún ẹnikẹ́ni nínú àwọn méjèèjì, tàbí gbé eré wọlé lábẹ́ “Ìyókù”.",
  comment: "Àkíyèsí lórí ìgbésẹ̀ yìí",
  promote: "Sọ ọ́ di ẹ̀ka pàtàkì",
  prune: "Pa á rẹ́ láti ibí lọ",
  pruned: (count) => `A ti pa ${counted("ìgbésẹ̀", count)} rẹ́.`,
  first: "Ìbẹ̀rẹ̀",
  back: "Sẹ́yìn",
  forward: "Síwájú",
  last: "Òpin",
  more: "Ìyókù",
  review: "Ṣe àtúnyẹ̀wò eré",
};

export const studies: Translation["studies"] = {
  name: "Orúkọ ìwádìí yìí",
  unnamed: (opening) => (opening.length > 0 ? `Ìwádìí ìgbésẹ̀ ${opening.join(" ")}` : "Ipò kan"),
  notSaved: "Ó máa di ìwádìí lọ́tọ̀ ní kété tí o bá yí i padà.",
  new: "Ìwádìí tuntun",
  all: "Gbogbo ìwádìí",
  none: "Ibí ni a ń fi ìtúpalẹ̀ kọ̀ọ̀kan tí o bá yí padà pamọ́ sí.",
  missing: "Ìwádìí yẹn kò sí lórí ẹ̀rọ yìí. Bóyá a ti pa á rẹ́.",
  otherVersion: (study) => `${study} (ẹ̀dà mìíràn)`,
  beforeErasing: (study, comment) => `${study}, pẹ̀lú àkíyèsí “${excerpt(comment)}”`,
  erasureKept: "Ohun tí o pa rẹ́ wà lábẹ́ “Àwọn tí o ṣẹ̀ṣẹ̀ pa rẹ́”",
  beforeDeletion: (study) => `${study}, kí a tó pa àwọn ìgbésẹ̀ rẹ́`,
};

export const editor: Translation["editor"] = {
  title: "To ipò kan",
  hole: (letter) => `Ihò ${letter}`,
  store: (side) => `Ibi ìkójọ ${sideName(side)}`,
  turn: "Ẹni tó kàn",
  uurs: "Fún uur, fi lẹ́tà ẹni tó ni ín kún un: 2s fún Gúúsù, tàbí 2n fún Àríwá.",
  start: "Ipò ìbẹ̀rẹ̀",
  clear: "Ọpọ́n òfo",
  notACount: (typed) => `“${typed}” kì í ṣe iye ọmọ ayò.`,
  invalid: (why) => `${capitalised(why)}.`,
};

export const importing: Translation["importing"] = {
  title: "Gbé eré wọlé",
  paste: "Lẹ OGN, eré PlayStrategy, àtòjọ ìgbésẹ̀ tàbí ipò kan síbí",
  rules: "Òfin, tí eré náà kò bá dárúkọ rẹ̀",
  boardRules: (title) => `Bíi ti orí ọpọ́n: ${title}`,
  options: "Àṣàyàn",
  numbering: "Yan bí a ṣe fún àwọn ihò ní nọ́ńbà",
  anyNumbering: "A kò yàn",
  reading: "A ń kà á…",
  numberings: {
    "1-6": "1-6, fún oníkálukú",
    "0-5": "0-5, fún oníkálukú",
    "1-12": "1-12, yíká ọpọ́n",
    "0-11": "0-11, yíká ọpọ́n",
    "1-13": "1-13, tí 7 jẹ́ ibi ìkójọ",
  },
  open: "Ṣí i",
  file: "Tàbí yan fáìlì",
  choose: (count, hasMore) => `Yan ọ̀kan nínú eré ${count}${hasMore ? " àkọ́kọ́" : ""}`,
  tooLarge: (megabytes) => `Ìyẹn ju ${megabytes} MB tí a gbà láàyè lọ.`,
  failed: (why) => `A kò lè kà á: ${closed(why)}`,
  summary: (opening, count) => `${opening}${count > opening.length ? "…" : ""} (ìgbésẹ̀ ${count})`,
  assumed: (rules) =>
    `Eré náà kò dárúkọ òfin kankan, nítorí náà a kà á bí ${rules}. Láti lo òfin mìíràn, tún un gbé wọlé, kí o sì yàn án.`,
  note: (text) => `${capitalised(text)}.`,
  warnings: (first, more) => `${capitalised(closed(first))}${more ? ` Ìkìlọ̀ ${more} mìíràn tún wà.` : ""}`,
};

export const review: Translation["review"] = {
  states: {
    running: "Àyẹ̀wò àkọ́kọ́…",
    done: "Àtúnyẹ̀wò ti parí.",
    stopped: "Àtúnyẹ̀wò ti dúró. Èrò àkọ́kọ́ lásán nìwọ̀nyí.",
  },
  allProved: "Àbájáde ìgbésẹ̀ kọ̀ọ̀kan dájú.",
  someProved: (proved, all) =>
    `Àbájáde tó dájú: ${proved} nínú ìgbésẹ̀ ${all}. Àmì ≈, “nǹkan bí” àti “ó jọ pé” jẹ́ ìfojúbù, tí kò tíì dájú.`,
  nothingJudged: "Àtúnyẹ̀wò dúró kí a tó yẹ ìgbésẹ̀ kankan wò.",
  cancel: "Fagi lé e",
  costliest: "Àwọn ìgbésẹ̀ tó fa àdánù jù",
  noMistakes: (isExact) => capitalised(`${seems(isExact)}kò sí ìgbésẹ̀ tó fa àdánù púpọ̀.`),
  cost: (number, player, hole, loss, isExact) =>
    `Ìgbésẹ̀ ${number}: ihò ${hole} tí ${midSubject(player)} ta fa àdánù ${about(isExact)}${seeds(loss)}`,
  graph: "Bí àbájáde ṣe ń yí padà jálẹ̀ eré",
  graphAt: (ply, south, value, isExact) =>
    `Lẹ́yìn ìgbésẹ̀ ${ply}, ${about(isExact)}${value.toFixed(1)} fún ${object(south)}`,
  graphNotJudged: (ply) => `Lẹ́yìn ìgbésẹ̀ ${ply}, a kò tíì yẹ̀ ẹ́ wò`,
  total: (player, count, isExact) => `${subject(player)} pàdánù ${about(isExact)}${seeds(count)} lápapọ̀.`,
  turned: (number, hole, isExact) =>
    capitalised(`${seems(isExact)}èsì yí padà ní ìgbésẹ̀ ${ordinal(number)}, ihò\u00a0${hole}`),
  neverTurned: (isExact) =>
    isExact
      ? "Kò sí ìgbésẹ̀ tó yí èsì padà."
      : "A kò rí ibi tí èsì ti yí padà, àmọ́ ìfojúbù lásán ni àwọn àbájáde kan.",
  losses: "Ọmọ ayò tí ìgbésẹ̀ kọ̀ọ̀kan pàdánù",
  marks:
    "Àmì ?! jẹ́ àdánù ọmọ ayò 2 tàbí jù bẹ́ẹ̀ lọ, àmì ? sì jẹ́ ti 6 tàbí jù bẹ́ẹ̀ lọ. Ìgbésẹ̀ tó ní àmì ?? sọ ìṣẹ́gun tàbí ọ̀mì nù.",
  nextMistake: "Àṣìṣe tó kàn",
  sound: (number, player, hole, isExact) =>
    `Ìgbésẹ̀ ${number}: ${seems(isExact)}ihò ${hole} tí ${midSubject(player)} ta dára.`,
  erred(number, player, hole, cost) {
    const loss = `${pronoun(player)} sì pàdánù ${about(cost.isExact)}${cost.loss}`;
    return `Ìgbésẹ̀ ${number}: ${SEVERITIES[cost.severity]} ni ihò ${hole} tí ${midSubject(player)} ta, ${loss}.`;
  },
  after: (hole, outlook) => `Lẹ́yìn ihò ${hole}, láìsí àṣìṣe: ${outlookClause(outlook)}.`,
  findBetter: "Wá ìgbésẹ̀ tó sàn jù lórí ọpọ́n, tàbí tẹ “Èyí tó sàn”.",
  better: (hole, isExact) => capitalised(`${seems(isExact)}ihò ${hole} sàn jù.`),
  asPlayed: (hole) => `Ibi tí ihò ${hole} já sí.`,
  trade: (hole, moves, trade) =>
    `${moves === 1 ? "Lójú ẹsẹ̀" : `Láàárín ìgbésẹ̀ ${moves}`}, ihò ${hole} ${tradeClause(trade)}.`,
  paysAtEnd: (isExact) => `Kò jẹ ju èyí tí a ta lọ ní ìbẹ̀rẹ̀, àmọ́ ${seems(isExact)}ó lérè nígbẹ̀yìn.`,
  otherTrade: (hole, trade) => `Ihò ${hole} ${tradeClause(trade)}.`,
  compared: (better, ifBetter, played, ifPlayed) =>
    `Lẹ́yìn ihò ${better}, ${outlookClause(ifBetter)}; lẹ́yìn ihò ${played}, ${outlookClause(ifPlayed)}.`,
  winsMark: (count) => `jẹ ${count}`,
  savesMark: (count) => `gba ${count} là`,
  betterMark: "ó sàn",
  playedMark: "a ta èyí",
  showPlayed: "Èyí tí a ta",
  showBetter: "Èyí tó sàn",
  found: (isExact) => `Bẹ́ẹ̀ ni, ${seems(isExact)}ìgbésẹ̀ yẹn ló dára jù lọ.`,
  notBest: (isExact) => capitalised(`${seems(isExact)}èyí tó sàn jù ú lọ wà.`),
  onlyLooking: "Lọ síbi àṣìṣe kan láti wá ìgbésẹ̀ tó sàn jù, tàbí yan “Ìtúpalẹ̀” láti ta bó ṣe wù ọ́.",
};
