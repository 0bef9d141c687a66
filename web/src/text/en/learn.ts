// The words of the Learn and Rules pages. Those of each lesson are in `lessons.ts`.

export const learn = {
  title: "Learn ayò",
  introduction: (count: number): string =>
    `${count} short lessons, in which you make the moves. In ten minutes you can play a whole game.`,
  whichGame: "Which ayò",
  servesOware: "These serve Oware too.",
  numbered: (number: number, lesson: string): string => `${number}. ${lesson}`,
  progress: (number: number, count: number): string => `Lesson ${number} of ${count}`,
  done: "done",
  all: "Lessons",
  right: "That’s it.",
  wrong: "Not that one. Try again.",
  pressNext: "Well done. Go on when you are ready.",
  again: "Try again",
  next: "Next",
  firstGame: "Play a game",
  wordsTitle: "In Yoruba",
  words: [
    { word: "ayò, ayò ọlọ́pọ́n", meaning: "the game" },
    { word: "ọpọ́n", meaning: "the board" },
    { word: "ọmọ ayò", meaning: "a seed" },
    { word: "ihò, ilé", meaning: "a hole" },
    { word: "jẹ", meaning: "to capture" },
    { word: "alátakò", meaning: "the opponent" },
    { word: "ọ̀ta", meaning: "the winner; by custom, of three games in a row" },
    { word: "òpè", meaning: "the loser" },
    { word: "Mo kí ọ̀ta, mo kí òpè", meaning: "how a passer-by greets the players" },
  ],
};

export const rules = {
  of: (title: string): string => `Rules of ${title}`,
  all: "Games",
  unknown: (rules: string): string => `There is no game called “${rules}”. These are the usual rules.`,
  houseRule: "A house rule: no source covers this case, so this app decides it.",
  options: "Options",
  tryIt: "Try it",
  tryUsual: "Try it, with the usual options",
  play: (hole: string): string => `Play ${hole}, or any move.`,
  reset: "Reset",
  start: (title: string): string => `Play ${title}`,
  origins: {
    ayoayo:
      "The relay game of the Yoruba of Nigeria, as Wikipedia and John Pratt describe it. Families play it differently, so it has options.",
    jerin: "The Yoruba game of fours, called Nam-nam in Ghana. This is one round of it, after oware.org.",
    "twos-and-threes":
      "Ayò as Odeleye described it in 1977, and the game that many Nigerian players mean by that name.",
    oware:
      "The game of tournaments, also called Abapa or Warri. No federation’s rule book was at hand, so these rules are not official.",
    awari:
      "The form of twos and threes that Romein and Bal solved by computer. These rules follow Lincke (2002).",
    kalah:
      "Often sold simply as mancala. These rules follow Irving, Donkers and Uiterwijk (2000), whose capture from an empty hole is an option.",
    endodoi:
      "The Maasai relay game. It is close to Ayoayo, but skips no hole, takes the last seed and has no duty to feed.",
    "layli-goobalay":
      "The Somali relay game, here on the short board. Its uurs are holes that gather seeds for their owner.",
  } as Record<string, string>,
  examples: {
    oneLap: "A move is one lap",
    relay: "A last seed that falls on others starts a new lap",
    facing: "Stop in your own row, and take the facing seeds",
    facingAndLast: "Stop in your own row, and take the facing seeds and the last one",
    skip: "A lap of twelve passes over its own hole",
    feeding: "An empty row must be fed",
    noMove: "With no move left, the game ends",
    uur: "Three facing seeds make a pair of uurs",
    four: "A last seed that makes four captures for you",
    fourGiven: "Any other four goes to the row’s owner",
    run: "Twos and threes are taken in a run",
    wholeRowSpared: "Taking the whole row takes nothing",
    wholeRowBarred: "F would take the whole row, so it is not allowed",
    again: "Stop in your store, and move again",
  },
};
