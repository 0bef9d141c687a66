// The words that the first screen and a game in play need.

import type { Translation } from "../translation";
import {
  capitalised,
  closed,
  emphatic,
  landing,
  list,
  midSubject,
  name,
  ordinal,
  outlookClause,
  possessive,
  pronoun,
  seeds,
  subject,
} from "./grammar";

const CHECK_CONNECTION = "Yẹ nẹ́tíwọ̀ọ̀kì rẹ wò.";

export const first: Translation = {
  player: name,
  paragraph: (sentences) => sentences.filter(Boolean).join(" "),
  numbers: {
    format: (value) => String(value),
    // A noun has one form, whatever its count.
    isSingular: () => true,
  },

  app: {
    name: "Ayoayo",
    titled: (page, movesWaiting) =>
      `${movesWaiting ? `(${movesWaiting}) Ìwọ ló kàn · ` : ""}${page} · Ayoayo`,
    pages: "Àwọn ojú-ìwé",
    menu: "Mẹ́nù",
    language: "Èdè",
    close: "Pa á dé",
    dismiss: "Mú un kúrò",
    retry: "Tún gbìyànjú",
    update: "Sọ ọ́ di tuntun",
    updateReady: "Ẹ̀yà tuntun ti dé. Àwọn eré rẹ kò ní sọnù.",
    reload: "Tún un ṣí",
    unreachable: `A kò rí sáfà bá sọ̀rọ̀. ${CHECK_CONNECTION}`,
    noEngine: `A kò lè gba alátakò kọ̀ǹpútà sórí ẹ̀rọ. ${CHECK_CONNECTION}`,
    noSuchPage: "Kò sí irú ojú-ìwé bẹ́ẹ̀.",
    cannotLoad: `A kò lè ṣí apá yìí nínú áàpù. ${CHECK_CONNECTION}`,
    noLanguage: (language) => `A kò lè gba èdè ${language} sórí ẹ̀rọ. ${CHECK_CONNECTION}`,
    cannotStart: (why) => `Ayoayo kò lè bẹ̀rẹ̀. Yẹ nẹ́tíwọ̀ọ̀kì rẹ wò, kí o sì tún un ṣí. (${why})`,
  },

  pages: {
    play: "Ta ayò",
    friend: "Bá ọ̀rẹ́ ta",
    learn: "Kẹ́kọ̀ọ́",
    puzzles: "Àdììtú",
    progress: "Ìlọsíwájú",
    studies: "Àwọn ìwádìí",
    backup: "Ẹ̀dà ìpamọ́",
    analysis: "Ìtúpalẹ̀",
    rules: "Òfin",
    games: "Àwọn eré mi",
    events: "Àwọn ìdíje",
    solved: "Ojútùú",
    train: "Ìdánrawò",
  },

  storage: {
    full: "Ibi ìpamọ́ aṣàwákiri yìí ti kún, nítorí náà a kò lè fi àyípadà pamọ́ mọ́. O lè máa ta lọ.",
    blocked: "Aṣàwákiri yìí kò gba ìpamọ́ láàyè, nítorí náà a kò ní fi nǹkan kan pamọ́. O lè máa ta lọ.",
    damaged: "Díẹ̀ nínú ohun tí a fi pamọ́ ti bàjẹ́, a sì ti yà á sọ́tọ̀. O lè máa ta lọ.",
    conflict: "Táàbù mìíràn yí eré tàbí ìwádìí yìí kan náà padà. A fi ẹ̀dà méjèèjì pamọ́.",
    newer:
      "Ẹ̀yà tó tuntun ju èyí ló fi àwọn nǹkan kan pamọ́, a kò sì fọwọ́ kàn wọ́n. O lè máa ta lọ, àmọ́ a kò ní fi eré rẹ pamọ́.",
  },

  welcome: {
    title: "Ayò ọlọ́pọ́n",
    about: "Eré Yorùbá tí a ti ń pín ọmọ ayò, tí a sì ń jẹ ẹ́. Ọ̀fẹ́ ni, kò sì nílò ìforúkọsílẹ̀.",
    question: "Báwo ni o ṣe máa ń jẹ ọmọ ayò?",
    captures: {
      ayoayo: "Láti ihò òdìkejì",
      jerin: "Tí wọ́n bá pé mẹ́rin",
      "twos-and-threes": "Tí wọ́n bá pé méjì tàbí mẹ́ta",
    },
    learnFirst: "Ṣé o kò ta á rí? Kẹ́kọ̀ọ́",
    otherGames: "Oware àti àwọn mìíràn",
  },

  ruleSet: {
    named: (title, tags) => (tags.length > 0 ? `${title} (${tags.join("; ")})` : title),
    details: (details) => details.filter(Boolean).join(" · "),
    seedsTag: (count) => `${seeds(count)} ní ihò kọ̀ọ̀kan`,
    tags: {
      "skip=lap": "ọwọ́ kọ̀ọ̀kan ń fo ihò tirẹ̀",
      "skip=move": "ihò tí a ti bẹ̀rẹ̀ nìkan ni a ń fò",
      "skip=none": "a kì í fo ihò kankan",
      "take-last-seed=yes": "a ń jẹ ọmọ ayò tó kẹ́yìn pẹ̀lú",
      "grand-slam=allowed": "a lè jẹ odidi ìlà",
      "grand-slam=barred": "a kò gbọdọ̀ sọ ìlà kejì di òfo",
      "empty-capture=yes": "a ń jẹ ọmọ ayò tó kẹ́yìn bó tilẹ̀ dá wà",
    },
  },

  speed: {
    label: "Bí pínpín ṣe yára tó",
    names: { slow: "Díẹ̀díẹ̀", normal: "Níwọ̀nba", brisk: "Kíá", fast: "Kíá gan-an", instant: "Lẹ́sẹ̀kẹsẹ̀" },
  },

  board: {
    name: "Ọpọ́n",
    commentary: "Àlàyé",
    hole(hole) {
      const parts = [
        `ihò ${hole.letter}`,
        hole.count ? seeds(hole.count) : "òfo",
        `ìlà ${possessive(hole.owner)}`,
      ];
      if (hole.uurOwner) parts.push(`uur ${possessive(hole.uurOwner)}`);
      if (hole.remark) parts.push(hole.remark);
      return parts.join(", ");
    },
    uur: "uur",
    ends: "òpin",
    preview: (end, taken) => `ó máa parí sí ${landing(end)}${taken ? `, a ó sì jẹ ${seeds(taken)}` : ""}`,
  },

  refusals: {
    gameOver: () => "Eré ti parí.",
    otherRow: (hole) => `Ìlà alátakò ni ihò ${hole} wà.`,
    emptyHole: (hole) => `Ihò ${hole} ṣófo.`,
    uur: (hole) => `Ihò ${hole} jẹ́ uur, a kì í sì í kó uur.`,
    endlessRelay: (hole) =>
      `Pínpín léraléra láti ihò ${hole} kò ní dópin láé, nítorí náà òfin áàpù yìí kò gbà á.`,
    mustFeed: (hole) => `Ìlà kejì ṣófo. O gbọdọ̀ fún un ní ọmọ ayò, ihò ${hole} kò sì ní fún un.`,
    grandSlam: (hole) => `Ihò ${hole} máa sọ ìlà kejì di òfo, o sì ní ìgbésẹ̀ tí kò ní ṣe bẹ́ẹ̀.`,
  },

  story: {
    sowing: (lap, count, hole) =>
      `${lap > 1 ? `Ọwọ́ ${ordinal(lap)}: a` : "A"} ń pín ${seeds(count)} láti ihò ${hole}`,
    skipping: (hole) => `A ń fo ihò ${hole}, níbi tí ọmọ ayò wọ̀nyí ti wá`,
    gameOver: "Eré ti parí, a ń ka àwọn ọmọ ayò tó kù",
    played: (player, hole, laps, end) =>
      `${subject(player)} ta ihò ${hole}${laps > 1 ? `, ọwọ́ ${laps}` : ""}. Ọmọ ayò tó kẹ́yìn bọ́ sí ${landing(end)}.`,
    captured: {
      facing: (player, count, holes) =>
        `${subject(player)} jẹ ${count} ní ihò ${list(holes)}, tó wà ní òdìkejì.`,
      lastSeed: (player) => `${subject(player)} jẹ ọmọ ayò tó kẹ́yìn pẹ̀lú.`,
      twoOrThree: (player, count, holes) =>
        `${subject(player)} jẹ ${count} ní ihò ${list(holes)}, tó di méjì tàbí mẹ́ta.`,
      four: (player, count, holes) => `${subject(player)} jẹ ${count} ní ihò ${list(holes)}, tó di mẹ́rin.`,
      lastInPlay: (player, count) => `${subject(player)} tún jẹ ${seeds(count)} tó kù lórí ọpọ́n.`,
    },
    spared: {
      otherRow: "Ìlà kejì nìyẹn, nítorí náà a kò jẹ nǹkan kan.",
      facingHoleEmpty: "Ihò òdìkejì ṣófo.",
      inUur: "Tí ọmọ ayò tó kẹ́yìn bá bọ́ sí uur, ìgbésẹ̀ parí.",
      wholeRow: "A kò gbọdọ̀ jẹ odidi ìlà, nítorí náà a kò jẹ nǹkan kan.",
    },
    uur: (hole, facing) => `Ọmọ ayò mẹ́ta ló kọjú sí i, nítorí náà ihò ${hole} àti ihò ${facing} di uur.`,
    again: "Ìyẹn fúnni ní ìgbésẹ̀ kan sí i.",
  },

  brief: {
    sowing: (player, lap) => `${subject(player)} ń pín${lap > 1 ? `, ọwọ́ ${ordinal(lap)}` : ""}`,
    takes: (player, count) => `${subject(player)} ${count ? `jẹ ${count}` : "kò jẹ nǹkan kan"}.`,
    gives: (player, taken, given) =>
      `${subject(player)} ${taken ? `jẹ ${taken}, ${pronoun(player)} sì ` : ""}fún alátakò ní ${given}.`,
    movesAgain: (player) => `${name(player)} ló tún kàn.`,
    how: "Báwo?",
  },

  result: {
    wonBy: (player, score, against) => `${name(player)} ló borí, ${score}–${against}.`,
    won: (player) => `${name(player)} ló borí.`,
    draw: (south, north) => `Ọ̀mì ni, ${south}–${north}.`,
    drawn: "Ọ̀mì ni.",
    reasons: {
      "no-move": (player) => `${subject(player)} kò rí nǹkan ta.`,
      "cannot-feed": (player) => `${subject(player)} kò lè fún ìlà kejì ní ọmọ ayò.`,
      "empty-row": (player) => `Ìlà ${possessive(player)} ṣófo.`,
      "over-half": (player) => `${subject(player)} jẹ ju ìdajì ọmọ ayò lọ.`,
      "empty-board": () => "Kò ku ọmọ ayò kankan lórí ọpọ́n.",
      repetition: () => "Ipò kan náà wáyé lẹ́ẹ̀kejì.",
      resignation: (player) => `${subject(player)} juwọ́ sílẹ̀.`,
      time: (player) => `Àkókò ${possessive(player)} tán.`,
      forfeit: (player) => `${subject(player)} pàdánù nítorí pé ${pronoun(player)} kò ta ayò.`,
      agreement: () => "A fòpin sí eré níbẹ̀.",
    },
    drawnOnTime: "Àkókò tán.",
    leftovers(shares) {
      const parts = shares.map(({ player, count }) => `${midSubject(player)} gba ${count}`);
      return `Nínú ọmọ ayò tó kù, ${parts.join(", ")}.`;
    },
    unclaimed: (count) => `Kò sí ẹni tó gba ${seeds(count)} tó kù.`,
  },

  play: {
    toMove: (player) => `${name(player)} ló kàn.`,
    thinking: (player) => `${subject(player)} ń ronú…`,
    downloading: "A ń gba alátakò kọ̀ǹpútà sórí ẹ̀rọ…",
    notYourTurn: "Ìwọ kọ́ ló kàn.",
    firstMove: "Tẹ ihò tí a sàmì sí. Ẹni tó bá jẹ jù ló borí.",
    sidesChanged: (player) => `Ẹ ti pààrọ̀ ìlà: ${emphatic(player)} ló máa kọ́kọ́ ta.`,
    gameOf: (number, length) => `Eré ${ordinal(number)} nínú ${length}`,
    secondTry: "Ìgbìyànjú kejì",
    undo: "Dá a padà",
    beforeUndo: (south, north, moves) =>
      `${name(south)} àti ${emphatic(north)}, ìgbésẹ̀ ${moves}, kí o tó tẹ “Dá a padà”`,
    hint: "Ìmọ̀ràn",
    findingHint: "A ń wá ìgbésẹ̀ tó dára…",
    advice: (hole, outlook) => `Gbìyànjú ihò ${hole}. Láìsí àṣìṣe, ${outlookClause(outlook)}.`,
    skip: "Fò ó",
    replay: "Tún un wò",
    game: "Eré",
    new: "Tuntun",
    wins: (count) => `ìṣẹ́gun ${count}`,
    certain: (player) =>
      `${subject(player)} ti jẹ ju ìdajì ọmọ ayò lọ, ó sì dájú pé ${pronoun(player)} máa borí.`,
    stopHere: "Parí níbí",
    playOn: "Máa ta lọ",
    cannotThink: (why) => capitalised(closed(why)),
    noSuchGame: "Eré yẹn kò sí lórí ẹ̀rọ yìí. Bóyá a ti pa á rẹ́.",
  },
};
