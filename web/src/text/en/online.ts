// The words for games by link.

import type { Side } from "../../core/wire";
import type { ActionName, ClockSettings, Greeting, Proposal } from "../../generated/server";
import type { Player } from "../player";
import { capitalised, closed, counted, duration, name, sideName } from "./grammar";

const GREETINGS: Record<Greeting, string> = {
  hello: "Hello!",
  "good-luck": "Good luck!",
  "well-played": "Well played!",
  thanks: "Thank you!",
  "good-game": "Good game!",
};

const PROPOSALS: Record<Proposal, string> = {
  draw: "the draw",
  takeback: "the takeback",
  rematch: "another game",
};

const REQUESTS: Record<ActionName | "move" | "join", string> = {
  move: "Your move",
  join: "Your request to join",
  resign: "Your resignation",
  draw: "Your wish for a draw",
  takeback: "Your wish for a takeback",
  rematch: "Your wish for another game",
  decline: "Your answer",
  cancel: "Your cancellation",
};

export const online = {
  title: "Play a friend by link",
  needsServer:
    "Playing by link and competitions need a server, and this copy of the app has none. Run “ayo serve” on a computer that everyone can reach, and open the app from there.",
  restWorks: "Everything else works without it, including two people on this device.",
  refused: (why: string): string => capitalised(closed(why)),
  notDone: (why: string): string => `That could not be done: ${closed(why)}`,
  gone: "It has expired, or was deleted.",
  asLastSeen: "The server cannot be reached, so these are as they were last seen.",
  connection: { connecting: "Connecting…", live: "Connected", lost: "Reconnecting…" },
  timeRuns: "Clocks may be running.",
  name: "Your name (optional)",
  clock: "Clock",
  clocks: { none: "None", perMove: "Per move", total: "Total time", days: "Days" },
  secondsPerMove: "Seconds for each move",
  daysPerMove: "Days for each move",
  minutesEach: "Minutes for each player",
  increment: "Seconds added for each move",
  /** The clock's times are in seconds. */
  terms(rules: string, clock: ClockSettings | null): string {
    if (!clock) return `${rules}, with no clock.`;
    const { per_move, total = 0, increment = 0 } = clock;
    if (per_move) return `${rules}, ${duration(per_move)} a move.`;
    const added = increment > 0 ? `, plus ${counted(increment, "second")} a move` : "";
    return `${rules}, ${duration(total)} each${added}.`;
  },
  firstMoveWait: (seconds: number): string => `Each player has ${duration(seconds)} for their first move.`,
  mustBegin: (player: Player): string =>
    player.kind === "you" ? "Begin in time, or forfeit." : "They forfeit if late.",
  matchOf: (games: number): string => `A match of ${games} games.`,
  fromPosition: "From a set position.",
  noTakebacks: "No takebacks.",
  daysAndHours: (days: number, hours: number): string => `${days}d ${hours}h`,
  hoursAndMinutes: (hours: number, minutes: number): string => `${hours}h ${minutes}m`,
  startsFrom: (rules: string, turn: Side): string =>
    `${rules}, from the position that you chose, with ${sideName(turn)} to move.`,
  inviteFromHere: "Or invite a friend to play it",
  allowTakebacks: "Allow takebacks",
  listIt: "List it as an open challenge, which anyone can take",
  isListed: "It is listed as an open challenge, so anyone on this server can take it.",
  cancelInvitation: "Cancel the invitation",
  challenges: (count: number): string => `Open challenges: ${count || "none"}`,
  noChallenges: "Nobody is waiting. Make an invitation below, and list it as an open challenge.",
  yourChallenge: "Your own",
  challenger: (player: Player | null): string => (player ? name(player) : "Someone"),
  challengerIs: (isPresent: boolean): string => (isPresent ? "is here now." : "is away."),
  invite: "Make the invitation",
  inviteTitle: "Invite your friend",
  sendThis: "Send them this link",
  showLink: "Invite",
  code: "QR code of the link",
  onlyHere:
    "This link works only on this computer, and will not open on a friend’s phone. To reach phones on your network, start the server with: ayo serve --host 0.0.0.0",
  waitingForFriend: "Waiting for a friend to join.",
  invitedBy: (inviter: Player | null): string =>
    inviter ? `${name(inviter)} invites you` : "You are invited",
  inviterIsHere: "They are here now.",
  inviterIsAway: "They are away at the moment.",
  join: "Join the game",
  joining: "Joining…",
  joinShort: "Join",
  watch: "Just watch",
  onlyWatching: "You are watching this game.",
  sending: "Sending your move…",
  notSent: (request: keyof typeof REQUESTS): string =>
    `${REQUESTS[request]} has not reached the server. It is kept, and sent again until it does.`,
  stillSending: "What you did in an online game has not reached the server yet. It is being sent again.",
  sent: "What you did in an online game has now been sent.",
  notAccepted: (why: string): string => `What you did in an online game was not accepted: ${closed(why)}`,
  cancelRequest: "Cancel it",
  tooLate: "The game moved on before that arrived.",
  presence: (isPresent: boolean): string => (isPresent ? "here" : "away"),
  lowOnTime: (side: Side): string => `${sideName(side)} has ten seconds left.`,
  takeback: "Take back",
  draw: "Draw",
  asked: {
    draw: "You offered a draw.",
    takeback: "You asked to take back your move.",
    rematch: "You asked for a rematch.",
    nextGame: "You are ready for the next game.",
  },
  asks: {
    draw: (player: Player): string => `${name(player)} offers a draw.`,
    takeback: (player: Player): string => `${name(player)} asks to take back a move.`,
    rematch: (player: Player): string => `${name(player)} wants a rematch.`,
    nextGame: (player: Player): string => `${name(player)} is ready for the next game.`,
  },
  answered: {
    accepted: (player: Player, proposal: Proposal): string =>
      `${name(player)} agreed to ${PROPOSALS[proposal]}.`,
    declined: (player: Player, proposal: Proposal): string =>
      `${name(player)} declined ${PROPOSALS[proposal]}.`,
    withdrawn: (player: Player): string => `${name(player)} withdrew the offer.`,
  },
  withdraw: "Withdraw",
  accept: "Accept",
  decline: "Decline",
  greet: "Greet",
  greetings: GREETINGS,
  says: (player: Player, greeting: Greeting): string => `${name(player)}: ${GREETINGS[greeting]}`,
  mute: "Mute greetings",
  alerts: "When an online game waits for you",
  alertKinds: { off: "Stay quiet", sound: "Sound", notification: "Sound and notify" },
  cannotNotify: "This browser has not allowed notifications, so you get only the sound. They need HTTPS.",
  yourMoveAgainst: (player: Player): string => `Your move against ${name(player)}`,
  stopped: "The organiser stopped this game.",
  whatNext: "What next",
  toCompetition: "The competition",
  share: "Invite onlookers",
  watchLink: "Anyone with this link can watch",
  moveSeat: "Move to another device",
  seatLink: "Open this on your other device",
  seatWarning: "Keep this link to yourself. Whoever has it can move for you.",
  adoptQuestion:
    "This link holds a player’s seat in a game. If it is yours, you can play from this device too.",
  keepsOwnSeat: (side: Side): string =>
    `This device already has ${sideName(side)}’s seat in it. That seat is kept: switch back under Game.`,
  switchSeat: (side: Side): string => `Switch to ${sideName(side)}’s seat`,
  adopt: "Play from this device",
};
