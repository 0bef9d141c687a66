// The words of the Learn and Rules pages. Those of each lesson are in `lessons.ts`.

import type { Translation } from "../translation";
import { ordinal } from "./grammar";

export const learn: Translation["learn"] = {
  title: "Kọ́ bí a ṣe ń ta ayò",
  introduction: (count) =>
    `Ẹ̀kọ́ kúkúrú ${count}, tí ìwọ fúnra rẹ ti máa ta. Láàárín ìṣẹ́jú mẹ́wàá, o máa lè ta odidi eré kan.`,
  whichGame: "Irú ayò",
  servesOware: "Ẹ̀kọ́ wọ̀nyí wúlò fún Oware pẹ̀lú.",
  numbered: (number, lesson) => `${number}. ${lesson}`,
  progress: (number, count) => `Ẹ̀kọ́ ${ordinal(number)} nínú ${count}`,
  done: "ti parí",
  all: "Àwọn ẹ̀kọ́",
  right: "Òun gan-an nìyẹn.",
  wrong: "Ìyẹn kọ́. Tún gbìyànjú.",
  pressNext: "O káre. Tẹ̀síwájú nígbà tí o bá ṣe tán.",
  again: "Tún un ta",
  next: "Èyí tó kàn",
  firstGame: "Ta eré kan",
  wordsTitle: "Àwọn ọ̀rọ̀ ayò",
  words: [
    { word: "ayò, ayò ọlọ́pọ́n", meaning: "orúkọ eré yìí" },
    { word: "ọpọ́n", meaning: "igi oníhò tí a ń ta ayò nínú rẹ̀" },
    { word: "ọmọ ayò", meaning: "kóró tí a fi ń ta ayò" },
    { word: "ihò, ilé", meaning: "ibi tí ọmọ ayò ń wà nínú ọpọ́n" },
    { word: "jẹ", meaning: "kó ọmọ ayò kúrò lórí ọpọ́n, kó di tìrẹ" },
    { word: "alátakò", meaning: "ẹni tí o ń bá ta" },
    { word: "ọ̀ta", meaning: "ẹni tó borí; ní àṣà, ẹni tó borí eré mẹ́ta tẹ̀léra" },
    { word: "òpè", meaning: "ẹni tó pàdánù" },
    { word: "Mo kí ọ̀ta, mo kí òpè", meaning: "bí ẹni tó ń kọjá ṣe ń kí àwọn tó ń ta ayò" },
  ],
};

export const rules: Translation["rules"] = {
  of: (title) => `Òfin ${title}`,
  all: "Oríṣi ayò",
  unknown: (rules) => `Kò sí ayò tó ń jẹ́ “${rules}”. Òfin tí a sábà ń lò nìyí.`,
  houseRule: "Òfin áàpù yìí: kò sí orísun tó sọ̀rọ̀ nípa èyí, nítorí náà áàpù yìí ló pinnu rẹ̀.",
  options: "Àṣàyàn",
  tryIt: "Dán an wò",
  tryUsual: "Dán an wò, pẹ̀lú àṣàyàn tí a sábà ń lò",
  play: (hole) => `Ta ihò ${hole}, tàbí ihò èyíkéyìí.`,
  reset: "Tún bẹ̀rẹ̀",
  start: (title) => `Ta ${title}`,
  origins: {
    ayoayo:
      "Ayò àwọn Yorùbá ní Nàìjíríà, tó ní pínpín léraléra, bí Wikipedia àti John Pratt ṣe ṣàlàyé rẹ̀. Bí ìdílé kan ṣe ń ta á yàtọ̀ sí ti òmíràn, nítorí náà ó ní àwọn àṣàyàn.",
    jerin:
      "Ayò Yorùbá tí a ti ń jẹ mẹ́rin, tí wọ́n ń pè ní Nam-nam ní Gánà. Ìpele kan nínú rẹ̀ nìyí, bí oware.org ṣe ṣàlàyé rẹ̀.",
    "twos-and-threes":
      "Ayò bí Odeleye ṣe ṣàlàyé rẹ̀ ní ọdún 1977. Òun ni ọ̀pọ̀ àwọn tó ń ta á ní Nàìjíríà ń pè ní ayò.",
    oware:
      "Èyí ni wọ́n ń ta níbi ìdíje, wọ́n sì tún ń pè é ní Abapa tàbí Warri. A kò rí ìwé òfin àjọ kankan, nítorí náà òfin wọ̀nyí kò ní àṣẹ àjọ kankan.",
    awari: "Irú ayò méjì àti mẹ́ta tí Romein àti Bal fi kọ̀ǹpútà rí ojútùú rẹ̀. Òfin wọ̀nyí tẹ̀lé Lincke (2002).",
    kalah:
      "Orúkọ mancala lásán ni wọ́n sábà fi ń tà á lọ́jà. Òfin wọ̀nyí tẹ̀lé Irving, Donkers àti Uiterwijk (2000); òfin wọn nípa jíjẹ láti ihò òfo jẹ́ àṣàyàn.",
    endodoi:
      "Ayò àwọn Maasai, tó ní pínpín léraléra. Ó jọ Ayoayo, àmọ́ a kì í fo ihò, a ń jẹ ọmọ ayò tó kẹ́yìn, kò sì pọndandan láti fún alátakò ní ọmọ ayò.",
    "layli-goobalay":
      "Ayò àwọn Somali, tó ní pínpín léraléra; ọpọ́n kúkúrú ni a lò níbí. Àwọn uur rẹ̀ jẹ́ ihò tó ń kó ọmọ ayò jọ fún ẹni tó ni wọ́n.",
  },
  examples: {
    oneLap: "Ọwọ́ kan ni ìgbésẹ̀ kan",
    relay: "Tí ọmọ ayò tó kẹ́yìn bá bọ́ sórí àwọn mìíràn, ọwọ́ tuntun bẹ̀rẹ̀",
    facing: "Parí sí ìlà rẹ, kí o jẹ ọmọ ayò òdìkejì",
    facingAndLast: "Parí sí ìlà rẹ, kí o jẹ ọmọ ayò òdìkejì àti ọmọ ayò rẹ tó kẹ́yìn",
    skip: "Ọwọ́ tó ní ọmọ ayò méjìlá máa ń fo ihò tirẹ̀",
    feeding: "A gbọdọ̀ fún ìlà tó ṣófo ní ọmọ ayò",
    noMove: "Tí kò bá sí nǹkan láti ta mọ́, eré parí",
    uur: "Ọmọ ayò mẹ́ta ní òdìkejì ń sọ ihò méjèèjì di uur",
    four: "Tí ọmọ ayò rẹ tó kẹ́yìn bá mú kí ihò ní mẹ́rin, ìwọ ló máa jẹ ẹ́",
    fourGiven: "Ẹni tó ni ìlà ló ń jẹ mẹ́rin èyíkéyìí mìíràn",
    run: "A ń jẹ àwọn ihò tó tẹ̀léra tó ní méjì tàbí mẹ́ta",
    wholeRowSpared: "Ìgbésẹ̀ tí ì bá jẹ odidi ìlà kì í jẹ nǹkan kan",
    wholeRowBarred: "Ihò F máa jẹ odidi ìlà, nítorí náà òfin kò gbà á",
    again: "Parí sí ibi ìkójọ rẹ, kí o tún ta",
  },
};
