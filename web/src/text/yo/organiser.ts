// The words for running a competition.

import type { Translation } from "../translation";
import { counted, duration, list, ordinal } from "./grammar";

/** A longer list is cut short. */
const MOST_NAMES = 5;

function someNames(names: string[]): string {
  if (names.length <= MOST_NAMES) return list(names);
  return list([...names.slice(0, MOST_NAMES - 1), `èèyàn ${names.length - MOST_NAMES + 1} mìíràn`]);
}

const ON_THE_DAY = [
  {
    trouble: "Ẹnì kan pẹ́ dé",
    answer:
      "Tó bá wà nínú àtòjọ, ìfigagbága rẹ̀ máa dúró dè é. Lórí fóònù, ó máa pàdánù tí àkókò ìdúró bá tán: ṣí èsì náà, kí o yan “Ó ti dé báyìí” kí wọ́n ṣì lè ta á. Tí kò bá sí nínú àtòjọ, fi í kún un lábẹ́ “Olùdíje”. Swiss máa yan alátakò fún un láti ìpele tó kàn. Fún líìgì tàbí kòmẹsẹ̀-ó-yọ, o ní láti gba ìpele kìíní padà, lábẹ́ “Ìyókù”.",
  },
  {
    trouble: "Ẹnì kan lọ kí ìdíje tó parí",
    answer:
      "Lábẹ́ “Olùdíje”, tẹ “Ṣàtúnṣe” níwájú orúkọ rẹ̀, kí o sàmì sí “Ó ti kúrò nínú ìdíje”. Ó máa pàdánù àwọn eré tó kù nínú ìfigagbága tó ń ta lọ́wọ́, àmọ́ àwọn èsì rẹ̀ ti tẹ́lẹ̀ kò ní yí padà. Swiss kò ní yan alátakò fún un mọ́; nínú irú ìdíje yòókù, àwọn alátakò rẹ̀ máa borí nítorí pé kò wá. Yọ àmì náà tó bá padà dé.",
  },
  {
    trouble: "Olùdíje kan wà tí kò ní fóònù",
    answer:
      "Fi í kún un lábẹ́ “Olùdíje”, tẹ “Ṣàtúnṣe”, kí o sàmì sí “Kò ní fóònù”. Láti ìpele tó kàn, orí ọpọ́n onígi ló ti máa ta, ìwọ ló sì máa kọ èsì. Fún ìfigagbága tó ti bẹ̀rẹ̀, ṣí èsì rẹ̀, kí o yan “Gbé e kúrò lórí fóònù”.",
  },
  {
    trouble: "Olùdíje méjì jọ ń lo fóònù kan",
    answer:
      "Lórí fóònù yẹn, yan “Fi ẹni tó ń bá ọ lo fóònù yìí kún un”. Tí wọ́n bá pàdé, ọpọ́n á máa yí sí ẹni tó bá kàn. Bí bẹ́ẹ̀ kọ́, ìfigagbága wọn máa tẹ̀léra fúnra wọn, èkejì á sì fi “Ó ń dúró” hàn. Láti dín àkókò kù, ṣí i, kí o yan “Gbé e kúrò lórí fóònù”, kí wọ́n lo ọpọ́n onígi. Ṣe bẹ́ẹ̀ pẹ̀lú tí wọ́n bá bẹ̀rẹ̀ sí í jọ lo fóònù lẹ́yìn tí ìfigagbága méjèèjì ti bẹ̀rẹ̀.",
  },
  {
    trouble: "Fóònù kan kú",
    answer:
      "Lábẹ́ “Olùdíje”, tẹ “Ṣàtúnṣe” níwájú orúkọ ẹni tó ni ín, kí o yan “So ìjókòó rẹ̀ mọ́ fóònù”. Fóònù tuntun máa fi kámẹ́rà ka kóòdù náà, eré á sì tẹ̀síwájú láti ibi tó dé. Fóònù ti tẹ́lẹ̀ máa pàdánù ìjókòó náà. Tí olùdíje náà bá ti pàdánù eré kan nítorí àkókò láàárín ìgbà náà, ṣí èsì ìfigagbága, pa ohun tó wà nínú àpótí eré yẹn rẹ́, kí o sì fi pamọ́: wọ́n máa tún un ta.",
  },
  {
    trouble: "Olùdíje méjì ń jẹ́ orúkọ kan náà",
    answer:
      "Nọ́ńbà oníkálukú máa hàn lẹ́yìn orúkọ rẹ̀, lórí fóònù rẹ̀ pẹ̀lú. Ṣàtúnṣe ọ̀kan nínú wọn láti fi lẹ́tà àkọ́kọ́ orúkọ rẹ̀ kejì kún un.",
  },
  {
    trouble: "Ẹnì kan kọ orúkọ tí kò bójú mu",
    answer:
      "Lábẹ́ “Olùdíje”, ṣàtúnṣe orúkọ náà. Ó máa yí padà lórí pùrójẹ́kítọ̀ àti nínú gbogbo eré rẹ̀. Tí a kò bá tíì yan alátakò fún un, o lè pa orúkọ rẹ̀ rẹ́ dípò ìyẹn. O sì lè dá àwọn olùdíje dúró kí wọ́n má forúkọ sílẹ̀ fúnra wọn.",
  },
  {
    trouble: "A kọ èsì kan sódì",
    answer:
      "Lábẹ́ “Ìfigagbága”, yan ìpele rẹ̀, ṣí èsì náà, kí o yan “Pààrọ̀ èsì láàárín wọn”. Àtẹ ipò máa yí padà lójú ẹsẹ̀, àmọ́ àtẹ alátakò àwọn ìpele tó tẹ̀lé e kò ní yí padà. Nínú kòmẹsẹ̀-ó-yọ, olùdíje tó tọ́ máa gba àyè náà ní ìpele tó kàn. Tí ìfigagbága yẹn bá ti ní èsì, kọ́kọ́ pa èsì náà rẹ́.",
  },
  {
    trouble: "Kọ̀ǹpútà kú, ó sì tún tàn",
    answer:
      "Fi àṣẹ kan náà tún sáfà tàn, kí o sì ṣí “Àwọn ìdíje” nínú aṣàwákiri kan náà. Nǹkan kan kò ní sọnù, aago máa dúró ní gbogbo ìgbà náà, àwọn fóònù á sì tún so pọ̀ fúnra wọn. Tí àdírẹ́sì kọ̀ǹpútà bá yí padà, fóònù kọ̀ọ̀kan ní láti tún gba ìjókòó rẹ̀: lábẹ́ “Ìyókù”, yan “Àwọn kóòdù àdáni”, kí o sì tẹ̀ wọ́n jáde fún gbogbo èèyàn.",
  },
  {
    trouble: "Gbọ̀ngàn ní Wi-Fi, àmọ́ kò sí íńtánẹ́ẹ̀tì",
    answer:
      "O kò nílò íńtánẹ́ẹ̀tì. Fi “ayo serve --host 0.0.0.0” tan sáfà, kí o sì so kọ̀ǹpútà àti àwọn fóònù mọ́ Wi-Fi kan náà. Tí fóònù kan kò bá lè ṣí àdírẹ́sì náà, pa “mobile data” lórí fóònù náà. Tí kò bá sí èyí tó lè ṣí i, jẹ́ kí ògiri ààbò (firewall) kọ̀ǹpútà gba ètò náà láàyè.",
  },
];

export const organiser: Translation["organiser"] = {
  invitation: "Ṣètò tìrẹ",
  about: "Swiss, líìgì tàbí kòmẹsẹ̀-ó-yọ, lórí fóònù tàbí ọpọ́n onígi. Kò nílò àkáǹtì tàbí íńtánẹ́ẹ̀tì.",
  new: "Ìdíje tuntun",
  page: "Ojú-ìwé olùṣètò",
  notOrganiser: "Ẹ̀rọ yìí kì í ṣe ti olùṣètò. Lórí ẹ̀rọ olùṣètò, yan “Ìyókù”, lẹ́yìn náà “Lọ sí ẹ̀rọ mìíràn”.",

  name: "Orúkọ ìdíje",
  usePreset: "Lo ìlànà ti Nàìjíríà",
  presetUsed: "A ti ṣètò rẹ̀ nísàlẹ̀.",
  aboutPreset:
    "Ìyẹn ni ìdíje kòmẹsẹ̀-ó-yọ ti ayò Méjì àti Mẹ́ta lórí ọpọ́n onígi: eré méje ní ìfigagbága kọ̀ọ̀kan, mẹ́sàn-án láti ìpele ẹni mẹ́jọ lọ, ìfigagbága fún ipò kẹta, àti ìṣẹ́jú-àáyá 30 fún ìgbésẹ̀ kọ̀ọ̀kan.",
  format: "Irú ìdíje",
  aboutFormats: {
    swiss:
      "Gbogbo èèyàn ló ń ta ní gbogbo ìpele, pẹ̀lú ẹni tí máàkì wọn sún mọ́ra. Ó dára jù lọ tí olùdíje bá pọ̀.",
    "round-robin": "Oníkálukú ń pàdé gbogbo àwọn yòókù lẹ́ẹ̀kan. Ó dára jù lọ tí olùdíje kò bá ju mẹ́wàá lọ.",
    knockout: "Ẹni tó bá pàdánù ìfigagbága ti jáde. A ka àwọn tó ṣáájú nínú àtòjọ sí àwọn tó lágbára jù.",
  },
  rounds: "Iye ìpele",
  enoughRounds: "Èyí tó tó láti rí ọ̀ta kan",
  games: "Iye eré nínú ìfigagbága",
  lateGames: "Láti ìpele ẹni mẹ́jọ lọ",
  sameGames: "Bákan náà",
  thirdPlace: "Ìfigagbága fún ipò kẹta",
  boards: "Ohun tí a ó fi ta",
  boardKinds: { online: "Fóònù", wooden: "Ọpọ́n onígi" },
  wait: "Àkókò ìdúró fún ìgbésẹ̀ àkọ́kọ́",
  shortDuration: duration,
  create: "Dá ìdíje sílẹ̀",
  changeTerms: "Yí ètò padà",
  save: "Fi pamọ́",
  leaveIt: "Rárá, fi í sílẹ̀",

  tabs: {
    matches: "Ìfigagbága",
    players: "Olùdíje",
    standings: "Àtẹ ipò",
    more: "Ìyókù",
    help: "Lọ́jọ́ ìdíje",
  },
  joinCodeIs: (code) => `Kóòdù láti darapọ̀ ni ${code}.`,
  matchesLeft: (count) => `Ó ku ${counted("ìfigagbága", count)} tí kò tíì parí.`,
  allResultsIn: "Gbogbo èsì ti wọlé.",
  winners: (names) => `${someNames(names)} ${names.length === 1 ? "ló borí" : "ló jọ gba ipò kìíní"}.`,
  beginRound: (number) => `Bẹ̀rẹ̀ ìpele ${ordinal(number)}`,
  projector: "Pùrójẹ́kítọ̀",
  printStandings: "Tẹ àtẹ ipò jáde",
  printPairings: "Tẹ àtẹ alátakò jáde",
  printSheets: "Tẹ ìwé èsì jáde",
  printCodes: "Tẹ kóòdù wọn jáde",
  wereAbsent: (names) =>
    `${someNames(names)} kò wá, síbẹ̀ a ó tún yan alátakò fún ${names.length === 1 ? "un" : "wọn"}.`,
  seedsGetByes: (count) =>
    `Olùdíje ${count === 1 ? "" : `${count} `}àkọ́kọ́ nínú àtòjọ máa ní ìsinmi. Tí kì í bá ṣe bí wọ́n ṣe lágbára tó ni a ṣe tò wọ́n, ṣẹ́ kèké láti tún orúkọ tò lábẹ́ “Olùdíje”.`,
  tooManyRounds: (players, most) =>
    `Àwọn olùdíje ${players} kò lè ta ju ìpele ${most} lọ láìtún pàdé, nítorí náà ibẹ̀ ni ìdíje máa parí sí.`,
  withdrawThem: "Yọ wọ́n kúrò nínú ìdíje",
  haveNoPhone: (count) =>
    `Kò sí fóònù tó so pọ̀ fún ${counted("olùdíje", count)}, ${count === 1 ? "ó" : "wọ́n"} sì máa pàdánù bí ẹni tí kò wá.`,
  giveWoodenBoards: "Fún wọn ní ọpọ́n onígi",

  findMatch: "Ọpọ́n tàbí orúkọ",
  onlyUnfinished: "Èyí tí kò tíì parí nìkan",
  playing: "Wọ́n ń ta",
  waiting: "Ó ń dúró",
  enterResult: "Kọ èsì",
  resultOfBoard: (board, result) => `Ọpọ́n ${board}: ${result}`,
  boardTitle: (board, round) => `Ìpele ${round}, ọpọ́n ${board}`,
  isBeingPlayed: "Eré kan ń lọ lọ́wọ́ lórí fóònù. Tí o bá fi èsì mìíràn pamọ́, a ó fòpin sí eré náà.",
  aboutNewWinner: "Ọ̀ta tuntun máa gba àyè ẹnì kejì ní ìpele tó kàn, ìfigagbága ibẹ̀ á sì tún bẹ̀rẹ̀.",
  hasArrived: "Ó ti dé báyìí: kí wọ́n ta ìfigagbága náà",
  hasChanged:
    "A kò fi nǹkan kan pamọ́, nítorí èsì yí padà nígbà tí ojú-ìwé yìí ṣí sílẹ̀. Bó ṣe rí báyìí ló wà lókè.",
  seedsIn: "Ọmọ ayò",
  seedsOf: (name, game) => `${name}, eré ${ordinal(game)}`,
  absent: "Kò wá",
  isAbsent: (name) => `${name} kò wá`,
  aboutScores:
    "Má kọ àwọn eré tí wọn kò ta. Olùdíje tí kò wá ló máa pàdánù wọn. Tí ẹnì kan bá juwọ́ sílẹ̀ tàbí tí àkókò rẹ̀ bá tán, ọ̀ta máa gba gbogbo ọmọ ayò tí kò sí ní ibi ìkójọ òpè.",
  incompleteGame: (game) => `Eré ${ordinal(game)} nílò iye ọmọ ayò àwọn méjèèjì.`,
  seedsMissing: (game, sum, total) =>
    `Àròpọ̀ eré ${ordinal(game)} jẹ́ ${sum}, kì í ṣe ${total}. Tó bá tọ̀nà bẹ́ẹ̀, bí ìgbà tí ipò kan tún wáyé, tún un fi pamọ́.`,
  isLevel: "A ti fi pamọ́, ìfigagbága sì dọ́gba. Wọ́n máa ta eré méjì sí i.",
  swap: "Pààrọ̀ èsì láàárín wọn",
  moveTo: { online: "Gbé e kúrò lórí fóònù", wooden: "Ta lórí fóònù" },
  aboutStopping:
    "A ó fòpin sí eré tó ń lọ lọ́wọ́, a kò sì ní kà á. Ìfigagbága á wá dúró de èsì láti orí ọpọ́n onígi, tàbí kó dúró de ìgbà tó máa padà sórí fóònù pẹ̀lú eré tuntun.",
  saveResult: "Fi èsì pamọ́",

  addPlayer: "Fi olùdíje kún un",
  letPlayersEnter: "Jẹ́ kí olùdíje forúkọ sílẹ̀ fúnra wọn",
  howToJoin: "Bí olùdíje ṣe ń darapọ̀",
  findPlayer: "Wá olùdíje",
  shuffle: "Ṣẹ́ kèké láti tún orúkọ tò",
  aboutShuffle: "A ó ṣẹ́ kèké láti tún àwọn olùdíje tò, bí wọ́n ṣe tò báyìí á sì sọnù.",
  seed: "Ipò àtòjọ",
  states: { wooden: "ọpọ́n onígi", seated: "ó ní fóònù", unseated: "kò tíì ní fóònù" },
  edit: "Ṣàtúnṣe",
  editPlayer: (name) => `Ṣàtúnṣe ${name}`,
  needsWoodenBoard: "Kò ní fóònù: ó ń ta lórí ọpọ́n onígi",
  isWithdrawn: "Ó ti kúrò nínú ìdíje: ó máa pàdánù ìfigagbága tó bá ń lọ lọ́wọ́",
  giveSeat: "So ìjókòó rẹ̀ mọ́ fóònù",
  aboutPass: (name, joinCode) =>
    `${name} nìkan ni kí o fi èyí hàn. Ó lè fi kámẹ́rà kà á, tàbí kó fi ${joinCode} darapọ̀, kó sì kọ kóòdù àdáni yìí. Ẹ̀ẹ̀kan ṣoṣo ló ń ṣiṣẹ́, fóònù èyíkéyìí mìíràn á sì pàdánù ìjókòó náà.`,
  passLink: "Tàbí fi líǹkì yìí ránṣẹ́ sí i",
  remove: "Pa orúkọ rẹ̀ rẹ́",
  aboutRemoving: (name) => `${name} máa kúrò nínú àtòjọ, ó sì máa pàdánù ìjókòó tó bá ní lórí fóònù.`,

  exports: "Gbé jáde",
  exportCsv: "Àtẹ ipò (fáìlì CSV)",
  exportOgn: "Àwọn eré (fáìlì OGN)",
  thisCompetition: "Ìdíje yìí",
  playersPage: "Ojú-ìwé àwọn olùdíje",
  roleWarning: "Má fi líǹkì yìí hàn lórí pùrójẹ́kítọ̀. Ẹni tó bá rí i lè yí ìdíje padà tàbí kó pa á rẹ́.",
  takeBack: (round) => `Gba ìpele ${ordinal(round)} padà`,
  aboutTakingBack: (results) =>
    `Àtẹ alátakò àti àwọn eré orí ayélujára ti ìpele yìí máa parẹ́, kí a lè tún alátakò yàn.${results ? ` Èsì ${counted("ìfigagbága", results)} pẹ̀lú máa parẹ́ pátápátá.` : ""}`,
  end: "Parí ìdíje",
  aboutEnding:
    "Àtẹ ipò bó ṣe wà yìí ni a ó fi parí ìdíje. A ó fòpin sí àwọn eré tó ń lọ lọ́wọ́, a kò sì ní ka ìfigagbága tí kò tíì parí.",
  resume: "Tẹ̀síwájú pẹ̀lú ìdíje",
  delete: "Pa ìdíje rẹ́",
  aboutDeleting:
    "A ó pa àwọn orúkọ, èsì àti eré inú rẹ̀ rẹ́ pátápátá lórí sáfà. Kọ́kọ́ tẹ ohun tí o fẹ́ tọ́jú jáde, tàbí gbé e jáde sínú fáìlì.",
  onTheDay: ON_THE_DAY,
};

export const roster: Translation["roster"] = {
  title: "Lẹ àtòjọ síbí",
  paste: "Orúkọ kan ní ìlà kọ̀ọ̀kan, tàbí àwọn àpótí láti inú àtẹ ìṣirò (spreadsheet)",
  example: "Orúkọ, Ilé-ìwé",
  file: "Tàbí ṣí fáìlì CSV",
  notText:
    "Fáìlì yẹn kì í ṣe fáìlì ọ̀rọ̀ (text). Da àwọn àpótí rẹ̀ kọ, kí o lẹ̀ wọ́n síbí, tàbí fi í pamọ́ gẹ́gẹ́ bíi fáìlì CSV.",
  tooLong: "Ìyẹn ti gùn jù láti jẹ́ àtòjọ olùdíje.",
  column: (example) => `“${example}” jẹ́`,
  roles: { name: "Orúkọ", player: "Olùdíje lọ́tọ̀", team: "Ilé-ìwé tàbí ẹgbẹ́", unused: "A kò lò ó" },
  fillsTeams: "Níbi tí a kò kọ ilé-ìwé sí, lo èyí tó wà lókè rẹ̀",
  check: "Yọ àmì kúrò ní ìlà tí kì í ṣe olùdíje",
  alreadyEntered: "ti wà nínú àtòjọ",
  nobody: "Kò sí ẹni tí a lè fi kún un. Lẹ àwọn orúkọ síbí, tàbí sàmì sí àwọn ìlà tí o fẹ́ fi kún un.",
  add: (count) => `Fi ${counted("olùdíje", count)} kún un`,
};

export const printing: Translation["printing"] = {
  print: "Tẹ̀ ẹ́ jáde",
  back: "Padà",
  titles: {
    pairings: "Àtẹ alátakò",
    sheets: "Ìwé èsì",
    standings: "Àtẹ ipò",
    codes: "Àwọn kóòdù àdáni",
    poster: "Bí a ṣe ń darapọ̀",
  },
  findYourBoard: "Wá ọpọ́n rẹ",
  board: (number) => `Ọpọ́n nọ́ńbà ${number}`,
  game: (number) => `Eré ${ordinal(number)}`,
  ifLevel: "Tó bá dọ́gba",
  begins: "ló máa bẹ̀rẹ̀",
  signed: "Ìbuwọ́lù",
  howToScore:
    "Kọ iye ọmọ ayò oníkálukú. Ẹni tó borí eré púpọ̀ jù ló borí ìfigagbága; tó bá dọ́gba, ẹni tí àpapọ̀ ọmọ ayò rẹ̀ pọ̀ jù ni.",
  aboutSlips: "Gé ìwọ̀nyí, kí o sì fún olùdíje kọ̀ọ̀kan ní tirẹ̀ nìkan. Ẹ̀ẹ̀kan ṣoṣo ni kóòdù ń ṣiṣẹ́.",
  noSlips: "Kò sí ẹni tó ní kóòdù àdáni láti lò. Àwọn olùdíje tí o bá fi kún àtòjọ máa ní ọ̀kọ̀ọ̀kan.",
  codesForAll: "Ṣe kóòdù fún gbogbo àwọn yòókù pẹ̀lú",
  slipSteps: (address, joinCode) =>
    `Fi kámẹ́rà ka èyí, tàbí ṣí ${address} kí o sì kọ ${joinCode}. Kóòdù àdáni rẹ:`,
};
