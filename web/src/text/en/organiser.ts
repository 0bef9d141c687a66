// The words for running a competition.

import { counted, duration, list } from "./grammar";

/** A longer list is cut short. */
const MOST_NAMES = 5;

function someNames(names: string[]): string {
  if (names.length <= MOST_NAMES) return list(names);
  return list([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} others`]);
}

const ON_THE_DAY = [
  {
    trouble: "Someone is late",
    answer:
      "If they are on the list, their match waits for them. On phones they lose it once the wait is up: open its result and choose “They are here now” to play it after all. If they are not on the list, add them under Players. A Swiss pairs them from the next round. A round robin or a knockout needs its first round taken back, under More.",
  },
  {
    trouble: "Someone leaves early",
    answer:
      "Under Players, edit them and tick “Withdrawn”. They lose the games left in their current match, and their earlier results stand. A Swiss pairs them no more; in the other formats, their opponents win by their absence. Untick it if they come back.",
  },
  {
    trouble: "Someone has no phone",
    answer:
      "Add them under Players, edit them, and tick “Has no phone”. From the next round their matches are on a wooden board, and you enter the results. For a match that has begun, open its result and choose “Take it off the phones”.",
  },
  {
    trouble: "Two players share a phone",
    answer:
      "On that phone, choose “Add someone who shares this phone”. If they meet, the board turns to each in turn. Otherwise their matches take turns by themselves, and the second shows as “Waiting”. To save time, open it and choose “Take it off the phones”, for a wooden board. Do that too if they start sharing when both matches have begun.",
  },
  {
    trouble: "A phone dies",
    answer:
      "Under Players, edit its owner and choose “Give their seat to a phone”. The new phone scans the code, and the game goes on where it was. The old phone loses the seat. If a game was lost on time meanwhile, open the match’s result, empty that game’s boxes and save: it is played again.",
  },
  {
    trouble: "Two players have the same name",
    answer:
      "Each is shown with their own number after the name, on their phone too. Edit either one to add an initial.",
  },
  {
    trouble: "Someone types a rude name",
    answer:
      "Under Players, edit the name. It changes on the projector and in all their games. Until they are paired you can remove them instead, and you can stop players from entering themselves.",
  },
  {
    trouble: "A result is the wrong way round",
    answer:
      "Under Matches, choose its round, open the result, and choose “Swap the scores”. The standings change at once, and later pairings stand. In a knockout, the right player takes the place in the next round. If that match has scores already, empty them first.",
  },
  {
    trouble: "The laptop restarts",
    answer:
      "Start the server again with the same command, and open Competitions in the same browser. Nothing is lost, clocks stand still meanwhile, and phones reconnect by themselves. If the laptop comes back with another address, each phone needs its seat again: under More, print “Personal codes” for everyone.",
  },
  {
    trouble: "The hall has Wi-Fi but no internet",
    answer:
      "None is needed. Start the server with “ayo serve --host 0.0.0.0”, and put the laptop and the phones on the same Wi-Fi. If a phone cannot open the address, turn off its mobile data. If none can, let the program through the laptop’s firewall.",
  },
];

export const organiser = {
  invitation: "Run your own",
  about:
    "A Swiss, a round robin or a knockout, on phones or wooden boards. It needs no accounts and no internet.",
  new: "New competition",
  page: "The organiser’s page",
  notOrganiser:
    "This device is not the organiser’s. On the one that is, choose More, and “Move to another device”.",

  name: "Name of the competition",
  usePreset: "Use the Nigerian format",
  presetUsed: "It is set below.",
  aboutPreset:
    "That is a knockout of Twos and Threes on wooden boards: seven games a match, nine from the quarter-finals, a match for third place, and 30 seconds a move.",
  format: "Format",
  aboutFormats: {
    swiss: "Everyone plays every round, against someone with a like score. Best for a large field.",
    "round-robin": "Everyone meets everyone once. Best for up to ten players.",
    knockout: "The loser of each match is out. Players are seeded in the order of the list.",
  },
  rounds: "Rounds",
  enoughRounds: "Enough to find one winner",
  games: "Games in a match",
  lateGames: "From the quarter-finals on",
  sameGames: "The same",
  thirdPlace: "A match for third place",
  boards: "Played on",
  boardKinds: { online: "Phones", wooden: "Wooden boards" },
  wait: "How long to wait for a first move",
  shortDuration: (seconds: number): string => duration(seconds).replace(/minutes?/, "min"),
  create: "Create the competition",
  changeTerms: "Change the settings",
  save: "Save",
  leaveIt: "No, leave it",

  tabs: { matches: "Matches", players: "Players", standings: "Standings", more: "More", help: "On the day" },
  joinCodeIs: (code: string): string => `The code to join is ${code}.`,
  matchesLeft: (count: number): string => `${count} ${count === 1 ? "match" : "matches"} still to finish.`,
  allResultsIn: "Every result is in.",
  winners: (names: string[]): string =>
    `${someNames(names)} ${names.length === 1 ? "wins" : "share first place"}.`,
  beginRound: (number: number): string => `Start round ${number}`,
  projector: "Projector",
  printStandings: "Print the standings",
  printPairings: "Print the pairings",
  printSheets: "Print score sheets",
  printCodes: "Print their codes",
  wereAbsent: (names: string[]): string => `${someNames(names)} did not turn up, and will be paired again.`,
  seedsGetByes: (count: number): string =>
    `The first ${count === 1 ? "player" : `${count} players`} on the list will have a bye. Unless it is in order of strength, shuffle it under Players.`,
  tooManyRounds: (players: number, most: number): string =>
    `${players} players can play at most ${counted(most, "round")} without a repeat, so the competition will end there.`,
  withdrawThem: "Withdraw them",
  haveNoPhone: (count: number): string =>
    `${counted(count, "player")} ${count === 1 ? "has" : "have"} no phone connected, and would lose by absence.`,
  giveWoodenBoards: "Give them wooden boards",

  findMatch: "Board or name",
  onlyUnfinished: "Only unfinished",
  playing: "Playing",
  waiting: "Waiting",
  enterResult: "Enter",
  resultOfBoard: (board: number, result: string): string => `Board ${board}: ${result}`,
  boardTitle: (board: number, round: number): string => `Round ${round}, board ${board}`,
  isBeingPlayed: "A game is being played on phones. Saving other scores stops it.",
  aboutNewWinner: "A new winner takes the other’s place in the next round, where that match starts again.",
  hasArrived: "They are here now: play the match",
  hasChanged: "Nothing was saved, since the result changed while this was open. It is now as shown above.",
  seedsIn: "Seeds",
  seedsOf: (name: string, game: number): string => `${name}, game ${game}`,
  absent: "Absent",
  isAbsent: (name: string): string => `${name} is absent`,
  aboutScores:
    "Leave out games that were not played. An absent player loses those. For a game given up or lost on time, the winner gets every seed that the loser has not stored.",
  incompleteGame: (game: number): string => `Game ${game} needs both players’ seeds.`,
  seedsMissing: (game: number, sum: number, total: number): string =>
    `Game ${game} adds up to ${sum}, not ${total}. If that is right, as after a repetition, save again.`,
  isLevel: "That is saved, and the match is level. It goes on with two more games.",
  swap: "Swap the scores",
  /** By where the match is now. */
  moveTo: { online: "Take it off the phones", wooden: "Play on phones" },
  aboutStopping:
    "The game in progress is stopped, and does not count. The match then waits: for scores from a wooden board, or to go back on the phones with a new game.",
  saveResult: "Save the result",

  addPlayer: "Add a player",
  letPlayersEnter: "Let players enter themselves",
  howToJoin: "How players join",
  findPlayer: "Find a player",
  shuffle: "Shuffle the order",
  aboutShuffle: "The players are seeded at random, and their present order is lost.",
  seed: "Seed",
  states: { wooden: "wooden board", seated: "has a phone", unseated: "no phone yet" },
  edit: "Edit",
  editPlayer: (name: string): string => `Edit ${name}`,
  needsWoodenBoard: "Has no phone: plays on a wooden board",
  isWithdrawn: "Withdrawn: loses any match in progress",
  giveSeat: "Give their seat to a phone",
  aboutPass: (name: string, joinCode: string): string =>
    `Show this to ${name} alone. They can scan it, or join with ${joinCode} and type this personal code. It works once, and any other phone then loses the seat.`,
  passLink: "Or send them this link",
  remove: "Remove them",
  aboutRemoving: (name: string): string => `${name} leaves the list, and loses any seat on a phone.`,

  exports: "Export",
  exportCsv: "Standings as CSV",
  exportOgn: "Games as OGN",
  thisCompetition: "This competition",
  playersPage: "The players’ page",
  roleWarning: "Keep this link off the projector. Whoever has it can change or delete the competition.",
  takeBack: (round: number): string => `Take back round ${round}`,
  aboutTakingBack: (results: number): string =>
    `Its pairings and online games are deleted, so that it can be paired again.${results ? ` So are the scores of ${results} ${results === 1 ? "match" : "matches"}, for good.` : ""}`,
  end: "End the competition",
  aboutEnding:
    "The standings become final. Games in progress are stopped, and unfinished matches do not count.",
  resume: "Take it up again",
  delete: "Delete the competition",
  aboutDeleting:
    "Its names, results and games are erased from the server for good. Print or export whatever you want to keep first.",
  onTheDay: ON_THE_DAY,
};

export const roster = {
  title: "Paste a list",
  paste: "Names, one to a line, or cells from a spreadsheet",
  example: "Name, School",
  file: "Or open a CSV file",
  notText: "That file is not text. Copy its cells and paste them here, or save it as CSV.",
  tooLong: "That is too long to be a list of players.",
  column: (example: string): string => `“${example}” is`,
  roles: { name: "Name", player: "A player of their own", team: "School or team", unused: "Not used" },
  fillsTeams: "An empty school is the same as the one above",
  check: "Untick any line that is not a player",
  alreadyEntered: "on the list already",
  nobody: "There is nobody to add. Paste some names, or tick the lines to add.",
  add: (count: number): string => `Add ${counted(count, "player")}`,
};

export const printing = {
  print: "Print",
  back: "Back",
  titles: {
    pairings: "Pairings",
    sheets: "Score sheets",
    standings: "Standings",
    codes: "Personal codes",
    poster: "How to join",
  },
  findYourBoard: "Find your board",
  board: (number: number): string => `Board ${number}`,
  game: (number: number): string => `Game ${number}`,
  ifLevel: "If level",
  begins: "begins",
  signed: "Signed",
  howToScore: "Write each player’s seeds. More games won wins the match, and then more seeds in all.",
  aboutSlips: "Cut these out, and give each player only their own. A code works once.",
  noSlips: "Nobody has a personal code to use. Players whom you add to the list get one.",
  codesForAll: "Make codes for everyone else too",
  slipSteps: (address: string, joinCode: string): string =>
    `Scan this, or open ${address} and type ${joinCode}. Your personal code:`,
};
