// The words for the solution, the trainer, and the tables that prove values.

import type { Translation } from "../translation";
import { capitalised, closed, counted, outlookClause, subject, winBy } from "./grammar";

export const solved: Translation["solved"] = {
  title: "A ti rí ojútùú Ayoayo",
  link: "A ti rí ojútùú Ayoayo: wo ẹni tó ń borí, àti bó ṣe ń borí",
  invitation: "Ẹni tó kọ́kọ́ ta lè borí nígbà gbogbo. Wo bí a ṣe mọ̀, kí o sì kọ́ bí a ṣe ń ṣe é.",
  headline: "Ẹni tó kọ́kọ́ ta lè borí nígbà gbogbo.",
  meaning:
    "Tí ẹnikẹ́ni kò bá ṣe àṣìṣe rárá, Gúúsù, tó ń bẹ̀rẹ̀, máa fi ìyàtọ̀ ọmọ ayò 6 borí: 27 sí 21. Láti borí tó bẹ́ẹ̀, ó gbọdọ̀ kọ́kọ́ ta ihò tó tọ́: ihò C, ihò kẹta. Ihò B náà ń borí, àmọ́ pẹ̀lú ìyàtọ̀ 2. Tí Gúúsù bá fi ihò mìíràn bẹ̀rẹ̀, a lè borí rẹ̀. Kò sí ẹni tó lè rántí gbogbo ọ̀nà, nítorí náà láàárín èèyàn méjì, ẹnikẹ́ni ṣì lè borí.",
  openings: "Ṣàwárí bí a ṣe lè bẹ̀rẹ̀ eré",
  aboutOpenings:
    "Gúúsù ló ni ìlà tó sún mọ́ ọ, tó ní lẹ́tà ńlá. Nọ́ńbà kọ̀ọ̀kan ni ìyàtọ̀ ọmọ ayò tí ẹni tó bá ta ihò yẹn máa fi borí tàbí pàdánù, tí àwọn méjèèjì kò bá ṣe àṣìṣe láti ibẹ̀ lọ. Tẹ ihò kan láti ta á, fún ẹnikẹ́ni nínú wọn.",
  perfectGame: "Eré tí kò ní àṣìṣe",
  aboutPerfectGame: "Ní gbogbo ìgbà, oníkálukú ń yan ìgbésẹ̀ tí nọ́ńbà rẹ̀ ga jù lọ.",
  next: (player, hole, outlook) => `${subject(player)} máa ta ihò ${hole} báyìí: ${outlookClause(outlook)}.`,
  onlyNext: (hole) => `Ihò ${hole} ló kàn nínú eré yìí.`,
  estimated: "Àmì ≈ jẹ́ ìfojúbù, tí kò tíì dájú.",
  movesSoFar: (moves) => (moves.length > 0 ? moves.join(" ") : "Kò tíì sí ìgbésẹ̀"),
  howKnown: "Bí a ṣe mọ̀",
  method: [
    "Kọ̀ǹpútà ṣírò gbogbo òpin eré tí ọmọ ayò díẹ̀ kù sí, láti ìgbésẹ̀ tó kẹ́yìn lọ sẹ́yìn. Lẹ́yìn náà, ó wá ọ̀nà síwájú láti ìbẹ̀rẹ̀, títí gbogbo ọ̀nà tó ṣe kókó fi dé ọ̀kan nínú àwọn òpin wọ̀nyẹn. Kò méfò rárá: gbogbo ohun tí alátakò lè ta ló ní ìdáhùn.",
    "Kò pọndandan kí o gbẹ́kẹ̀lé ètò kọ̀ǹpútà yẹn. Ó ṣe àtòjọ ohun tí Gúúsù máa ta sí gbogbo ohun tí Àríwá lè ṣe, èyí sì tó nǹkan bí ipò 200,000. Ètò kékeré mìíràn, tó yàtọ̀ sí i, ń ta gbogbo wọn bí òfin ṣe wí, láàárín ìṣẹ́jú-àáyá díẹ̀, ó sì ń fi hàn pé Gúúsù ń borí ní gbogbo ìgbà. Méjèèjì wà nínú kóòdù orísun Ayoayo, kí ẹnikẹ́ni lè yẹ̀ wọ́n wò.",
    "Àtòjọ yẹn ni ẹ̀rí ìṣẹ́gun náà. Ìyàtọ̀ ọmọ ayò 6 dá lórí ìṣirò kọ̀ǹpútà, a sì tún un yẹ̀ wò ní ìgbésẹ̀ kọ̀ọ̀kan.",
  ],
  whichRules: "Àwọn òfin tí èyí dá lé",
  rules: [
    "Ọmọ ayò mẹ́rin ni ihò kọ̀ọ̀kan fi ń bẹ̀rẹ̀.",
    "Ìgbésẹ̀ ń bá a lọ, ọwọ́ kan tẹ̀lé òmíràn, títí ọmọ ayò tó kẹ́yìn fi máa bọ́ sí ihò òfo. Ọwọ́ kọ̀ọ̀kan ń fo ihò tí a ti kó o jáde.",
    "Tí o bá parí sí ìlà tìrẹ, o máa jẹ ọmọ ayò inú ihò òdìkejì. Ọmọ ayò rẹ tó kẹ́yìn kì í kúrò.",
    "O gbọdọ̀ fún ìlà tó ṣófo ní ọmọ ayò tí o bá lè ṣe é. Ẹni tí kò bá rí nǹkan ta máa pàdánù ọmọ ayò tó kù.",
    "Òfin kò gba ìgbésẹ̀ tí kò ní dópin láé. Tí ipò kan bá tún wáyé, eré parí, a kò sì ní ka ọmọ ayò tó kù fún ẹnikẹ́ni.",
  ],
  fullRules: "Gbogbo òfin, pẹ̀lú àpẹẹrẹ",
  otherRules: "Tí ìdílé rẹ bá ń ta á lọ́nà mìíràn",
  aboutOtherRules:
    "Tí ọmọ ayò mẹ́rin bá wà ní ihò kọ̀ọ̀kan, ẹni tó kọ́kọ́ ta ló ń borí lábẹ́ gbogbo òfin wọ̀nyí pẹ̀lú, àmọ́ kì í ṣe ihò kan náà ló fi ń bẹ̀rẹ̀ nígbà gbogbo. Tí ọmọ ayò bá lé tàbí dín ní mẹ́rin, àwọn eré kan máa ń já sí ọ̀mì.",
  seeds: "Ọmọ ayò ní ihò kọ̀ọ̀kan",
  family: (options) => (options.length > 0 ? capitalised(options.join("; ")) : "Òfin tí a sábà ń lò"),
  result: "Láìsí àṣìṣe",
  outlook: (outlook) => capitalised(outlookClause(outlook)),
  bestFirst: "Ìbẹ̀rẹ̀ tó dára jù lọ",
};

export const train: Translation["train"] = {
  title: "Kọ́ bí a ṣe ń borí dájúdájú",
  introduction:
    "O máa bẹ̀rẹ̀ pẹ̀lú ìṣẹ́gun tí ẹnikẹ́ni kò lè dí, o kò sì gbọdọ̀ jẹ́ kó bọ́. Ojú ẹsẹ̀ ni a ń yẹ ìgbésẹ̀ rẹ kọ̀ọ̀kan wò, àbájáde tó dájú nìkan ni a sì ń lò. Ó ń ṣiṣẹ́ láìsí íńtánẹ́ẹ̀tì.",
  about: {
    south: "Kọ́kọ́ ta. Alátakò kò ní gbà bọ̀rọ̀, ọgbọ́n rẹ̀ sì ń yí padà láti eré kan sí òmíràn.",
    north: "Ta ṣìkejì. Gúúsù máa fi àṣìṣe ńlá bẹ̀rẹ̀, ìwọ sì gbọdọ̀ lo àǹfààní náà láti borí.",
  },
  start: { south: "Ta gẹ́gẹ́ bíi Gúúsù", north: "Ta gẹ́gẹ́ bí Àríwá" },
  waiting(due, later) {
    if (due > 0) return `O ní ${counted("ipò", due)} tí o kùnà, láti tún ta lónìí.`;
    if (later > 0)
      return `Kò sí nǹkan mọ́ lónìí. ${capitalised(counted("ipò", later))} tí o kùnà máa padà wá nígbà mìíràn.`;
    return "Ipò tí o bá kùnà máa padà wá ní ọjọ́ kejì, lẹ́yìn náà á máa pẹ́ sí i kó tó padà.";
  },
  withMissesDue: (due) => (due > 0 ? `Ìdánrawò (${due} láti tún ta)` : "Ìdánrawò"),
  startMissed: "Tún wọn ta",
  missedBefore: "O kùnà níbí tẹ́lẹ̀",
  wait: "Dúró díẹ̀…",
  hinted: "Àwọn ihò tí a sàmì sí máa borí, pẹ̀lú ìyàtọ̀ tó hàn lórí wọn.",
  comesBack: "Ipò yìí máa padà wá lọ́la.",
  found: (days) =>
    days === null
      ? "O tún rí i, nítorí náà kò ní padà wá mọ́. Tẹ “Èyí tó kàn”, tàbí máa ta lọ."
      : `O rí i. Ó máa padà wá lẹ́yìn ọjọ́ ${days}. Tẹ “Èyí tó kàn”, tàbí máa ta lọ.`,
  first: "Ìwọ ló máa kọ́kọ́ ta. Wá ìgbésẹ̀ tó máa borí dájúdájú.",
  punish: (hole) => `Gúúsù fi ihò ${hole} bẹ̀rẹ̀, àṣìṣe sì nìyẹn. Lo àǹfààní náà láti borí.`,
  replied: (player, hole) => `${subject(player)} ta ihò ${hole}.`,
  odds(winning, legal) {
    if (legal === 1) return "Ìgbésẹ̀ kan ṣoṣo ni o ní.";
    if (winning === legal) return "Gbogbo ìgbésẹ̀ ló ṣì máa borí.";
    return winning === 1
      ? "Ìgbésẹ̀ kan ṣoṣo ló ṣì máa borí."
      : `Nínú ìgbésẹ̀ ${legal} tí o ní, ${winning} ló ṣì máa borí.`;
  },
  findMost: "Èwo ló máa fi ìyàtọ̀ tó pọ̀ jù borí?",
  lastTurn: (hole, margin) => `Ihò ${hole} tí o ta kẹ́yìn ṣì máa ${winBy(margin)}.`,
  lastBetter: (hole, margin) => `Ihò ${hole} ló dára jù lọ nígbà náà, pẹ̀lú ìyàtọ̀ ${margin}.`,
  kept: (hole, margin) => `Ihò ${hole} máa ${winBy(margin)}.`,
  better: (hole, margin) => `Ihò ${hole} ì bá ${winBy(margin)}.`,
  winsBy: (margin) => `ó máa ${winBy(margin)}`,
  slipped: (hole, outlook) => `Ihò ${hole} sọ ìṣẹ́gun nù. Láìsí àṣìṣe, ${outlookClause(outlook)}.`,
  refuted(opponent, moves, { taken, given }) {
    const takes = taken ? `ìwọ jẹ ${taken}` : "ìwọ kò jẹ nǹkan kan";
    const gives = given ? `o sì pàdánù ${given}` : "o kò sì pàdánù nǹkan kan";
    const later = given > taken ? "" : ", àmọ́ àdánù ń bọ̀ níwájú";
    return `${subject(opponent)} máa fi ihò ${moves[1]} jèrè nínú àṣìṣe náà. Nínú ìgbésẹ̀ “${moves.join(", ")}”, ${takes}, ${gives}${later}.`;
  },
  endsGame: "Ìyẹn parí eré lójú ẹsẹ̀.",
  won: "O ti borí, kò sì sí ohun tó lè dí i.",
  flawless: "O kò jẹ́ kó bọ́ lọ́wọ́ rẹ rárá.",
  toComeBack: (count) => `${capitalised(counted("ipò", count))} láti inú eré yìí máa padà wá lọ́la.`,
  notProved:
    "Ẹ̀rọ yìí kò rí ojútùú ipò náà lásìkò, Ìdánrawò kì í sì í méfò. Àwọn àtẹ ojútùú òpin eré máa ń ṣèrànwọ́, áàpù yìí á sì gbà wọ́n sórí ẹ̀rọ tí íńtánẹ́ẹ̀tì bá wà.",
  unwinnable: "Kò sí ọ̀nà láti borí ní ipò yìí.",
};

export const proving: Translation["proving"] = {
  offer: "Pẹ̀lú àtẹ ojútùú òpin eré tó tóbi sí i, ẹ̀rọ yìí lè mọ àbájáde ipò púpọ̀ sí i dájú.",
  download: (megabytes) => `Gbà á sórí ẹ̀rọ (${megabytes} MB)`,
  title: "Àtẹ ojútùú òpin eré",
  downloading: (megabytes) => `A ń gba ${megabytes} MB sórí ẹ̀rọ…`,
  failed: "A kò lè gba àwọn àtẹ náà sórí ẹ̀rọ. Yẹ nẹ́tíwọ̀ọ̀kì rẹ wò.",
  kept: (megabytes) => `Ẹ̀rọ yìí ní àwọn àtẹ ojútùú òpin eré ńlá (${megabytes} MB).`,
  unkept: "A ń lo àwọn àtẹ ńlá, àmọ́ aṣàwákiri yìí kò lè fi wọ́n pamọ́ di ìgbà tí o bá tún wá.",
  remove: "Mú wọn kúrò",
  lacksSmall: "A kò lè gba àtẹ ojútùú òpin eré sórí ẹ̀rọ, nítorí náà ohun tí a lè mọ̀ dájú dín kù.",
  refused: (why) => `Sáfà kò fúnni ní ojútùú: ${closed(why)}`,
};
