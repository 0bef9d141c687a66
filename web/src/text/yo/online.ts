// The words for games by link.

import type { Translation } from "../translation";
import { capitalised, closed, duration, emphatic, name, sideName, subject } from "./grammar";

/** In the respectful plural, since the opponent may be an elder or a stranger. */
const GREETINGS = {
  hello: "Ẹ ǹlẹ́ o!",
  "good-luck": "Ire o!",
  "well-played": "Ẹ ta á dáadáa!",
  thanks: "Ẹ ṣeun!",
  "good-game": "Eré yìí dùn!",
};

/** Each follows "gbà" (agree) or "kò gbà". */
const PROPOSALS = {
  draw: "kí eré jẹ́ ọ̀mì",
  takeback: "kí a gba ìgbésẹ̀ padà",
  rematch: "láti ta eré mìíràn",
};

const REQUESTS = {
  move: "Ìgbésẹ̀ rẹ",
  join: "Ìbéèrè rẹ láti darapọ̀",
  resign: "Ìjuwọ́sílẹ̀ rẹ",
  draw: "Ìbéèrè rẹ fún ọ̀mì",
  takeback: "Ìbéèrè rẹ láti gba ìgbésẹ̀ padà",
  rematch: "Ìbéèrè rẹ fún eré mìíràn",
  decline: "Ìdáhùn rẹ",
  cancel: "Ìfagilé rẹ",
};

export const online: Translation["online"] = {
  title: "Fi líǹkì bá ọ̀rẹ́ ta",
  needsServer:
    "Fífi líǹkì ta ayò àti àwọn ìdíje nílò sáfà, ẹ̀dà áàpù yìí kò sì ní sáfà. Lo àṣẹ “ayo serve” lórí kọ̀ǹpútà tí ẹ̀rọ gbogbo èèyàn lè so mọ́, kí o sì ṣí áàpù láti ibẹ̀.",
  restWorks: "Gbogbo nǹkan yòókù ń ṣiṣẹ́ láìsí sáfà, kódà èèyàn méjì lè jọ ta lórí ẹ̀rọ yìí.",
  refused: (why) => capitalised(closed(why)),
  notDone: (why) => `Ìyẹn kò ṣeé ṣe: ${closed(why)}`,
  gone: "Àkókò rẹ̀ ti kọjá, tàbí a ti pa á rẹ́.",
  asLastSeen: "A kò rí sáfà bá sọ̀rọ̀, nítorí náà bí a ṣe rí wọn kẹ́yìn nìyí.",
  connection: { connecting: "Ó ń so pọ̀…", live: "Ó ti so pọ̀", lost: "Ó ń tún so pọ̀…" },
  timeRuns: "Aago ṣì lè máa lọ.",
  name: "Orúkọ rẹ (kò pọndandan)",
  clock: "Aago",
  clocks: { none: "Kò sí", perMove: "Ìgbésẹ̀ kọ̀ọ̀kan", total: "Àpapọ̀ àkókò", days: "Ọjọ́" },
  secondsPerMove: "Ìṣẹ́jú-àáyá fún ìgbésẹ̀ kọ̀ọ̀kan",
  daysPerMove: "Ọjọ́ fún ìgbésẹ̀ kọ̀ọ̀kan",
  minutesEach: "Ìṣẹ́jú fún oníkálukú",
  increment: "Àfikún ìṣẹ́jú-àáyá fún ìgbésẹ̀ kọ̀ọ̀kan",
  terms(rules, clock) {
    if (!clock) return `${rules}, láìsí aago.`;
    const { per_move, total = 0, increment = 0 } = clock;
    if (per_move) return `${rules}, ${duration(per_move)} fún ìgbésẹ̀ kọ̀ọ̀kan.`;
    const added = increment > 0 ? `, pẹ̀lú àfikún ìṣẹ́jú-àáyá ${increment} fún ìgbésẹ̀ kọ̀ọ̀kan` : "";
    return `${rules}, ${duration(total)} fún oníkálukú${added}.`;
  },
  firstMoveWait: (seconds) => `Oníkálukú ní ${duration(seconds)} fún ìgbésẹ̀ rẹ̀ àkọ́kọ́.`,
  mustBegin: (player) =>
    player.kind === "you" ? "Tètè bẹ̀rẹ̀, kí o má bàa pàdánù." : "Tó bá pẹ́ jù, òun ló máa pàdánù.",
  matchOf: (games) => `Ìfigagbága tó ní eré ${games}.`,
  fromPosition: "Láti ipò tí a tò sílẹ̀.",
  noTakebacks: "Kò sí gbígba ìgbésẹ̀ padà.",
  // Ọjọ́, wákàtí and ìṣẹ́jú are cut short, to fit a clock.
  daysAndHours: (days, hours) => `${days}ọj ${hours}wk`,
  hoursAndMinutes: (hours, minutes) => `${hours}wk ${minutes}ìṣ`,
  startsFrom: (rules, turn) => `${rules}, láti ipò tí o yàn. ${sideName(turn)} ló kàn.`,
  inviteFromHere: "Tàbí pe ọ̀rẹ́ wá ta á",
  allowTakebacks: "Jẹ́ kí a lè gba ìgbésẹ̀ padà",
  listIt: "Fi hàn bí ìpèníjà gbangba, tí ẹnikẹ́ni lè gbà",
  isListed: "Ó wà lára àwọn ìpèníjà gbangba, nítorí náà ẹnikẹ́ni lórí sáfà yìí lè gbà á.",
  cancelInvitation: "Fagi lé ìkésíni náà",
  challenges: (count) => `Ìpèníjà gbangba: ${count || "kò sí"}`,
  noChallenges: "Kò sí ẹni tó ń dúró. Ṣẹ̀dá ìkésíni kan nísàlẹ̀, kí o sì fi hàn bí ìpèníjà gbangba.",
  yourChallenge: "Tìrẹ",
  challenger: (player) => (player ? name(player) : "Ẹnì kan"),
  challengerIs: (isPresent) => (isPresent ? "wà níbí báyìí." : "kò sí níbí."),
  invite: "Ṣẹ̀dá ìkésíni náà",
  inviteTitle: "Pe ọ̀rẹ́ rẹ wá ta",
  sendThis: "Fi líǹkì yìí ránṣẹ́ sí i",
  showLink: "Ìkésíni",
  code: "Kóòdù QR ti líǹkì náà",
  onlyHere:
    "Orí kọ̀ǹpútà yìí nìkan ni líǹkì yìí ti ń ṣiṣẹ́, kò sì ní ṣí lórí fóònù ọ̀rẹ́ rẹ. Kí ó lè dé àwọn fóònù tó wà lórí nẹ́tíwọ̀ọ̀kì rẹ, fi àṣẹ yìí tan sáfà: ayo serve --host 0.0.0.0",
  waitingForFriend: "A ń dúró kí ọ̀rẹ́ darapọ̀.",
  invitedBy: (inviter) => (inviter ? `${name(inviter)} ń pè ọ́ láti ta` : "A pè ọ́ láti ta"),
  inviterIsHere: "Ẹni náà wà níbí báyìí.",
  inviterIsAway: "Ẹni náà kò sí níbí báyìí.",
  join: "Darapọ̀ mọ́ eré",
  joining: "O ń darapọ̀…",
  joinShort: "Darapọ̀",
  watch: "Kàn wòran",
  onlyWatching: "O ń wo eré yìí.",
  sending: "A ń fi ìgbésẹ̀ rẹ ránṣẹ́…",
  notSent: (request) =>
    `${REQUESTS[request]} kò tíì dé sáfà. A ti fi pamọ́, a ó sì máa tún un fi ránṣẹ́ títí yóò fi dé.`,
  stillSending: "Ohun tí o ṣe nínú eré orí ayélujára kò tíì dé sáfà. A ń tún un fi ránṣẹ́.",
  sent: "A ti fi ohun tí o ṣe nínú eré orí ayélujára ránṣẹ́ báyìí.",
  notAccepted: (why) => `Sáfà kò gba ohun tí o ṣe nínú eré orí ayélujára: ${closed(why)}`,
  cancelRequest: "Fagi lé e",
  tooLate: "Eré ti tẹ̀síwájú kí ìyẹn tó dé.",
  presence: (isPresent) => (isPresent ? "wà níbí" : "kò sí níbí"),
  lowOnTime: (side) => `Ìṣẹ́jú-àáyá mẹ́wàá ló kù fún ${sideName(side)}.`,
  takeback: "Gbà padà",
  draw: "Ọ̀mì",
  asked: {
    draw: "O dábàá ọ̀mì.",
    takeback: "O béèrè láti gba ìgbésẹ̀ rẹ padà.",
    rematch: "O béèrè láti ta eré mìíràn.",
    nextGame: "O ti ṣe tán fún eré tó kàn.",
  },
  asks: {
    draw: (player) => `${subject(player)} dábàá ọ̀mì.`,
    takeback: (player) => `${subject(player)} béèrè láti gba ìgbésẹ̀ kan padà.`,
    rematch: (player) => `${subject(player)} fẹ́ ta eré mìíràn.`,
    nextGame: (player) => `${subject(player)} ti ṣe tán fún eré tó kàn.`,
  },
  answered: {
    accepted: (player, proposal) => `${subject(player)} gbà ${PROPOSALS[proposal]}.`,
    declined: (player, proposal) => `${subject(player)} kò gbà ${PROPOSALS[proposal]}.`,
    withdrawn: (player) => `${subject(player)} fagi lé àbá náà.`,
  },
  withdraw: "Fagi lé e",
  accept: "Mo gbà",
  decline: "Mi ò gbà",
  greet: "Ìkíni",
  greetings: GREETINGS,
  says: (player, greeting) => `${name(player)}: ${GREETINGS[greeting]}`,
  mute: "Má fi ìkíni hàn",
  alerts: "Tí eré orí ayélujára bá ń dúró dè ọ́",
  alertKinds: { off: "Kò sí ìró", sound: "Ìró", notification: "Ìró àti ìfitónilétí" },
  cannotNotify:
    "Aṣàwákiri yìí kò gba ìfitónilétí láàyè, nítorí náà ìró nìkan ni o máa gbọ́. Ìfitónilétí nílò HTTPS.",
  yourMoveAgainst: (player) => `Ìwọ ló kàn nínú eré pẹ̀lú ${emphatic(player)}`,
  stopped: "Olùṣètò ti fòpin sí eré yìí.",
  whatNext: "Kí ló kàn",
  toCompetition: "Ìdíje náà",
  share: "Pe àwọn òǹwòran",
  watchLink: "Ẹnikẹ́ni tó bá ní líǹkì yìí lè wòran",
  moveSeat: "Lọ sí ẹ̀rọ mìíràn",
  seatLink: "Ṣí èyí lórí ẹ̀rọ rẹ kejì",
  seatWarning: "Má fi líǹkì yìí han ẹnikẹ́ni. Ẹni tó bá rí i lè ta dípò rẹ.",
  adoptQuestion: "Ìjókòó ẹnì kan nínú eré wà nínú líǹkì yìí. Tó bá jẹ́ tìrẹ, o lè ta láti orí ẹ̀rọ yìí pẹ̀lú.",
  keepsOwnSeat: (side) =>
    `Ẹ̀rọ yìí ti ní ìjókòó ${sideName(side)} nínú eré náà. Ìjókòó yẹn kò ní sọnù: o lè padà síbẹ̀ lábẹ́ “Eré”.`,
  switchSeat: (side) => `Bọ́ sí ìjókòó ${sideName(side)}`,
  adopt: "Ta láti orí ẹ̀rọ yìí",
};
