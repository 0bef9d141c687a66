// The words for competitions, as their players and the hall see them.

import type { Translation } from "../translation";
import { duration, ordinal, shortDate } from "./grammar";

const FORMATS = { swiss: "Swiss", "round-robin": "Líìgì", knockout: "Kòmẹsẹ̀-ó-yọ" };

/** Such as "2½". */
function points(count: number): string {
  return Number.isInteger(count) ? String(count) : `${Math.floor(count) || ""}½`;
}

const pair = (values: (number | string)[]): string => values.join("–");

export const competitions: Translation["competitions"] = {
  points,
  pair,
  formats: FORMATS,
  // An ordinal cannot stand without its noun.
  ordinal: (place) => `Ipò ${ordinal(place)}`,
  margin: (seeds) => (seeds > 0 ? `+${seeds}` : String(seeds).replace("-", "−")),
  round: (number) => `Ìpele ${number}`,
  roundOf: (number, rounds) => `Ìpele ${ordinal(number)} nínú ${rounds}`,
  lastRounds: ["Àṣekágbá", "Ìpele ẹni mẹ́rin", "Ìpele ẹni mẹ́jọ"],
  thirdPlace: "Ipò kẹta",
  finalStandings: "Àtẹ ipò níparí ìdíje",
  entered: (players) => `Olùdíje ${players} ti forúkọ sílẹ̀`,
  formatAndGames: (format, games, lateGames) =>
    `${FORMATS[format]}, eré ${games} ní ìfigagbága kọ̀ọ̀kan${lateGames ? `, àti ${lateGames} láti ìpele ẹni mẹ́jọ lọ` : ""}.`,
  waitRule: (seconds) =>
    `Kò sí gbígba ìgbésẹ̀ padà. Ẹni tí kò bá ta ìgbésẹ̀ rẹ̀ àkọ́kọ́ kí ${duration(seconds)} tó pé máa pàdánù ìfigagbága náà.`,
  onWoodenBoards: "Lórí ọpọ́n onígi.",

  joinCode: "Ṣé o ní kóòdù? Kọ ọ́ síbí",
  find: "Wá ìdíje náà",
  role: (isOrganiser, date) => `${isOrganiser ? "Olùṣètò" : "Olùdíje"}, ${shortDate(date)}.`,
  scanOrOpen: "Láti darapọ̀, fi kámẹ́rà ka kóòdù yìí, tàbí ṣí",
  andType: "kí o sì kọ",
  onlyHere:
    "Kọ̀ǹpútà yìí nìkan ló lè ṣí àdírẹ́sì yẹn. Kí àwọn fóònù lè darapọ̀, fi àṣẹ yìí tún sáfà tàn: ayo serve --host 0.0.0.0",
  lost: "A kò rí sáfà bá sọ̀rọ̀. Bí nǹkan ṣe rí kẹ́yìn nìyí.",

  next: "Kí ló kàn",
  enter: "Forúkọ sílẹ̀",
  tabs: { pairings: "Àtẹ alátakò", standings: "Àtẹ ipò" },
  yourName: "Orúkọ rẹ",
  optionalTeam: "Ilé-ìwé tàbí ẹgbẹ́ (kò pọndandan)",
  enterNow: "Forúkọ sílẹ̀ fún ìdíje",
  personalCode: "Kóòdù àdáni rẹ",
  takeSeat: "Gba ìjókòó rẹ",
  hasPass: "Ṣé o ti wà nínú àtòjọ? Lo kóòdù àdáni rẹ",
  hasNoPass: "O kò ní kóòdù àdáni? Fi orúkọ rẹ sílẹ̀",
  entriesClosed: "Ìforúkọsílẹ̀ ti parí. Tí o bá wà nínú àtòjọ, kóòdù àdáni rẹ wà lọ́wọ́ olùṣètò.",
  sharePhone: "Fi ẹni tó ń bá ọ lo fóònù yìí kún un",
  roleQuestion:
    "Àyè kan nínú ìdíje yìí wà nínú líǹkì yìí, ti olùṣètò tàbí ti olùdíje. Tó bá jẹ́ tìrẹ, o lè lò ó lórí ẹ̀rọ yìí pẹ̀lú.",
  takeRole: "Lo ẹ̀rọ yìí",
  seatIsGone: "Ìjókòó yìí ti lọ sí ẹ̀rọ mìíràn, tàbí olùṣètò ti mú un kúrò.",
  wasDeleted: "Olùṣètò ti pa ìdíje yìí rẹ́.",

  standing: (count, place) => `Máàkì ${points(count)}, ipò ${ordinal(place)}`,
  youAreIn: "Orúkọ rẹ ti wà nínú àtòjọ.",
  waitForStart: (players) => `Olùdíje ${players} ló ti wà báyìí. Olùṣètò ló máa bẹ̀rẹ̀ ìpele kìíní.`,
  opensByItself: "Fi áàpù sílẹ̀ ní ṣíṣí, eré kọ̀ọ̀kan á sì ṣí fúnra rẹ̀.",
  goToBoard: (board, opponent) => `Ọpọ́n nọ́ńbà ${board}: o máa bá ${opponent} ta.`,
  atWoodenBoard: (begins) =>
    `Ta lórí ọpọ́n onígi, kí o sì sọ èsì eré fún olùṣètò. ${begins ? "Ìwọ" : "Alátakò rẹ"} ló máa bẹ̀rẹ̀ eré kìíní.`,
  waitsForPhone:
    "Ọ̀kan nínú yín jọ ń lo fóònù pẹ̀lú ẹni tó wà nínú ìfigagbága mìíràn. Eré yín máa ṣí tí ìyẹn bá parí.",
  offThePhones:
    "A ti gbé ìfigagbága rẹ kúrò lórí fóònù. Béèrè lọ́wọ́ olùṣètò bóyá kí o dúró tàbí kí o lo ọpọ́n onígi.",
  scoreSoFar: (wins) => `Èsì àwọn eré títí di báyìí: ${pair(wins)}.`,
  gameWaits: "Eré rẹ nínú ìdíje ń dúró dè ọ́.",
  goToGame: "Lọ síbi eré rẹ",
  matchResult(ownPoints, opponent) {
    if (ownPoints === 1) return `O borí ${opponent}.`;
    return ownPoints === 0 ? `O pàdánù ìfigagbága rẹ pẹ̀lú ${opponent}.` : `O bá ${opponent} ta ọ̀mì.`;
  },
  gamesAndSeeds: (wins, seeds) => `${pair(wins)} ní iye eré, àti ${pair(seeds)} ní iye ọmọ ayò.`,
  youWereAbsent: "A kọ ọ́ sílẹ̀ pé o kò wá. Tí o bá ti dé, lọ rí olùṣètò.",
  theyWereAbsent: "Alátakò rẹ kò wá.",
  youHaveBye: "O máa sinmi ní ìpele yìí, a sì kà á sí ìṣẹ́gun fún ọ.",
  noMatch: "O kò ní ìfigagbága ní ìpele yìí.",
  waitForRound: "Dúró de ìpele tó kàn.",
  waitForEnd: "Dúró kí àwọn ìfigagbága tó kù parí.",
  youAreOut: "O ti jáde nínú ìdíje kòmẹsẹ̀-ó-yọ yìí.",
  youAreWithdrawn: "A ti yọ ọ́ kúrò nínú ìdíje.",
  seeOrganiser: "Láti máa ta lọ, lọ rí olùṣètò.",
  finished: (place, players) => `O gba ipò ${ordinal(place)} nínú olùdíje ${players}.`,
  isOver: "Ìdíje ti parí.",

  notBegun: "Ìpele kìíní kò tíì bẹ̀rẹ̀.",
  whichRound: "Ìpele",
  board: "Ọpọ́n",
  movesFirst: "Ẹni tó ń kọ́kọ́ ta",
  opponent: "Alátakò",
  result: "Èsì",
  gamesSoFar: (wins) => `(${pair(wins)})`,
  bye: "ìsinmi",
  absent: "kò wá",
  withdrawn: "ti kúrò",
  watch: "Wòran",
  bracket: "Àtẹ kòmẹsẹ̀-ó-yọ",
  teams: "Àwọn ilé-ìwé àti ẹgbẹ́",
  team: "Ilé-ìwé tàbí ẹgbẹ́",
  columns: {
    place: "Ipò",
    player: "Olùdíje",
    players: "Àwọn olùdíje",
    points: "Máàkì",
    opponents: "Máàkì alátakò",
    headToHead: "Láàárín wọn",
    margin: "Ìyàtọ̀ ọmọ ayò",
  },
  tieBreaks: {
    swiss:
      "Tí máàkì bá dọ́gba, a ó wo máàkì àwọn alátakò, lẹ́yìn náà ìfigagbága láàárín àwọn méjèèjì, lẹ́yìn náà ìyàtọ̀ ọmọ ayò.",
    "round-robin": "Tí máàkì bá dọ́gba, a ó wo ìfigagbága láàárín àwọn méjèèjì, lẹ́yìn náà ìyàtọ̀ ọmọ ayò.",
    knockout: "Ibi tí olùdíje dé ni a fi ń to ipò, lẹ́yìn náà ìyàtọ̀ ọmọ ayò.",
  },

  hallViews: {
    all: "Yí padà fúnra rẹ̀",
    join: "Bí a ṣe ń darapọ̀",
    winners: "Àwọn ọ̀ta",
    pairings: "Àtẹ alátakò",
    boards: "Eré tó ń lọ lọ́wọ́",
    bracket: "Àtẹ kòmẹsẹ̀-ó-yọ",
    standings: "Àtẹ ipò",
  },
  fullScreen: "Kún ojú ẹ̀rọ",
  pageOf: (page, pages) => `Ojú-ìwé ${page} nínú ${pages}`,
};
