// The words for games by link.

import type { Side } from "../../core/wire";
import type { ClockSettings } from "../../generated/server";
import type { Player } from "../player";
import { capitalised, closed, counted, duration, name, sideName } from "./grammar";

export const online = {
  title: "Play a friend by link",
  needsServer:
    "Playing by link needs a server, and this copy of the app has none. Run “ayo serve” on a computer that you can both reach, and open the app from there.",
  restWorks: "Everything else works without it, including two people on this device.",
  refused: (why: string): string => `${capitalised(why)}.`,
  notDone: (why: string): string => `That could not be done: ${closed(why)}`,
  expired: "This invitation has expired.",
  connection: { connecting: "Connecting…", live: "Connected", lost: "Reconnecting…" },
  name: "Your name (optional)",
  clock: "Clock",
  clocks: { none: "None", perMove: "Per move", total: "Total time" },
  secondsPerMove: "Seconds for each move",
  minutesEach: "Minutes for each player",
  increment: "Seconds added for each move",
  /** The clock's times are in seconds. */
  terms(rules: string, clock: ClockSettings | null): string {
    if (!clock) return `${rules}, with no clock.`;
    const { per_move, total = 0, increment = 0 } = clock;
    const allowance = per_move
      ? counted(per_move, "second")
      : `${duration(total)} each, plus ${counted(increment, "second")}`;
    return `${rules}, ${allowance} a move. The clock starts once both have moved.`;
  },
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
  join: "Join the game",
  joinShort: "Join",
  watch: "Just watch",
  onlyWatching: "You are watching this game.",
  sending: "Sending your move…",
  notSent: "Your move has not reached the server. It is kept, and sent again until it does.",
  stillSending: "A move in an online game has not reached the server yet. It is being sent again.",
  sent: "Your move in an online game has now been sent.",
  notPlayed: (why: string): string => `Your move in an online game was not played: ${closed(why)}`,
  cancelMove: "Cancel it",
  lowOnTime: (side: Side): string => `${sideName(side)} has ten seconds left.`,
  takeback: "Take back",
  draw: "Draw",
  asked: {
    draw: "You offered a draw.",
    takeback: "You asked to take back your move.",
    rematch: "You asked for a rematch.",
  },
  asks: {
    draw: (player: Player): string => `${name(player)} offers a draw.`,
    takeback: (player: Player): string => `${name(player)} asks to take back a move.`,
    rematch: (player: Player): string => `${name(player)} wants a rematch.`,
  },
  accept: "Accept",
  decline: "Decline",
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
