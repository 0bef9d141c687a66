// The words of the lessons, whose positions are in learn/lessons.ts.

export const lessons = {
  titles: {
    sowing: "Sowing",
    relay: "The relay",
    capturing: "Capturing",
    skipping: "The skipped hole",
    feeding: "Feeding",
    ending: "The end",
    tactics: "First tactics",

    "jerin-sowing": "Sowing",
    "jerin-relay": "The relay",
    "jerin-capturing": "Making four",
    "jerin-on-the-way": "Fours on the way",
    "jerin-feeding": "Feeding",
    "jerin-ending": "The end",
    "jerin-tactics": "First tactics",

    "twos-sowing": "Sowing",
    "twos-capturing": "Capturing",
    "twos-runs": "Runs",
    "twos-skipping": "The skipped hole",
    "twos-feeding": "Leave them a seed",
    "twos-ending": "The end",
    "twos-tactics": "First tactics",
  },
  tasks: {
    sow: {
      task: "Tap B.",
      before: "Your holes are A to F, with the pale numbers. A move lifts all the seeds of one of them.",
      after:
        "The seeds drop one by one into the next holes, anticlockwise. When the last falls in an empty hole, your move is over.",
    },
    sowAcross: {
      task: "Now tap E.",
      before: "Sowing does not stop at the end of your row.",
      after:
        "After F comes a, in your opponent’s row, and after f comes A again. The stores at the ends get no seeds from sowing.",
    },
    relay: {
      task: "Tap A, and watch the last seed.",
      before: "It will fall in C, which already has seeds.",
      after:
        "When the last seed falls on others, you lift them all and sow on. That is the relay. It stops only in an empty hole.",
    },
    longRelay: {
      task: "Tap E, and follow the hand.",
      before: "A real game starts with four seeds in each hole, so relays run long, through both rows.",
      after:
        "Every new lap began where the last seed of the one before fell. You can skip or replay any move.",
    },
    capture: {
      task: "Tap B.",
      before: "Its last seed will fall in D, an empty hole of your own row. Look at what faces D.",
      after:
        "When you stop in your own row, you take all the seeds in the facing hole. They go to your store.",
    },
    findCapture: {
      task: "Capture the six seeds in c.",
      before: "They face D. Which relay stops there?",
      after:
        "A fell on the seed in B, and those two reached D. Counting a relay ahead is the heart of the game.",
    },
    skip: {
      task: "Tap C, with its twelve seeds.",
      before: "That is enough to go right round the board.",
      after: "A lap passes over the hole that it came from. This only matters with twelve seeds or more.",
    },
    feed: {
      task: "Give your opponent some seeds.",
      before: "Their row is empty. If you can leave them a seed, you must.",
      after: "That is feeding. If no move can feed them, you may play any move.",
    },
    finish: {
      task: "Take their last seed.",
      before: "You may empty their row. When a player has no move, the game ends.",
      after:
        "North has no move, so you take all that is left, and win 26–22. With 25 seeds, a win is certain.",
    },
    defend: {
      task: "Save your six seeds in C.",
      before: "North threatens to play c into the empty d, which faces them.",
      after: "Before each move, look at the empty holes in the other row. What faces them is in danger.",
    },
    decline: {
      task: "Find the best move.",
      before: "You can capture at once. But first ask what North could take in reply.",
      after:
        "Taking two would have cost you the six in D. Count the reply as well as the capture. You are ready to play!",
    },

    jerinSow: {
      task: "Tap B.",
      before: "Your holes are A to F. A move lifts all the seeds of one of them.",
      after:
        "The seeds drop one by one into the next holes, anticlockwise. When the last falls in an empty hole, your move is over.",
    },
    jerinSowAcross: {
      task: "Now tap E.",
      before: "Sowing does not stop at the end of your row.",
      after:
        "After F comes a, in your opponent’s row, and after f comes A again. The stores at the ends get no seeds from sowing.",
    },
    jerinRelay: {
      task: "Tap A, and watch the last seed.",
      before: "It will fall in C, which already has seeds.",
      after:
        "When the last seed falls on others, you lift them all and sow another lap. That is the relay. This one stopped in the empty F.",
    },
    jerinLongRelay: {
      task: "Tap E, and follow the hand.",
      before: "A real game starts with four seeds in each hole, so relays run long, through both rows.",
      after:
        "Every new lap began where the last seed of the one before fell. You can skip or replay any move.",
    },
    jerinRightRound: {
      task: "Tap C, with its twelve seeds.",
      before: "That is enough to go right round the board.",
      after:
        "No hole is skipped, not even the one that you lifted. The last seed fell back in the empty C, and your move ended there.",
    },
    jerinFour: {
      task: "Tap A.",
      before: "Its last seed will fall in C, which has three.",
      after:
        "When your last seed makes four, you capture them, and your move is over. They go to your store. Most seeds wins.",
    },
    jerinFindFour: {
      task: "Capture four in North’s row.",
      before: "Your last seed captures in either row. Find a hole with three, and count back from it.",
      after:
        "The last seed from F made four in c. Any hole with three is there for the taking, by either player.",
    },
    jerinRelayToFour: {
      task: "Make four in a.",
      before: "No hole reaches it in one lap. Which relay ends there?",
      after:
        "C fell on the seed in E, and those two reached a. Counting a relay ahead is the heart of the game.",
    },
    jerinFourOnTheWay: {
      task: "Tap B, and watch C.",
      before: "Your first seed will make four there, with two more still in your hand.",
      after:
        "A four made on the way is captured at once, and the sowing goes on. It goes to the owner of the row: here, you.",
    },
    jerinFourGiven: {
      task: "Now tap F, and watch a.",
      before: "This time the four on the way is in North’s row.",
      after:
        "You made that four, but North gets it. In their row, only the last seed of a lap captures for you.",
    },
    jerinGiveNone: {
      task: "Take four, and give none away.",
      before: "Two moves make four with their last seed. Look at what each passes on the way.",
      after: "E ended in a. F would have taken b, but given North the four in a as it passed.",
    },
    jerinFeed: {
      task: "Give your opponent some seeds.",
      before: "Their row is empty. If you can leave them a seed, you must.",
      after: "That is feeding. If no move can feed them, you may play any move.",
    },
    jerinLastSeeds: {
      task: "Capture four, and win the game.",
      before: "Only eight seeds are left in play, so the next capture is the last.",
      after:
        "When a capture leaves just four seeds in play, they go with it and the game ends. You take all eight, and win 28–20.",
    },
    jerinNoMove: {
      task: "Leave North with no move.",
      before: "You may empty their row. When a player has no move, the game ends.",
      after:
        "North has no move, so you take all that is left, and win 28–20. With 25 seeds, a win is certain.",
    },
    jerinDefend: {
      task: "Save your three seeds in A.",
      before: "North threatens to play d, whose last seed would make four there.",
      after:
        "Before each move, look at your holes with three. If North’s last seed can reach one, it is in danger.",
    },
    jerinSetUp: {
      task: "Set up a four for your next move.",
      before: "You cannot capture yet. Make a three that you can reach and North cannot.",
      after:
        "Now C has three, and the seed in B is ready to make four. Nothing that North plays can stop it.",
    },
    jerinDecline: {
      task: "Find the move that loses nothing.",
      before: "You can capture at once. But first ask what North could take in reply.",
      after:
        "Taking four would have left eight, and North’s e would have won them all. Count the reply too. You are ready to play!",
    },

    twosSow: {
      task: "Tap B.",
      before:
        "Your holes are A to F. A move lifts all the seeds of one of them. In a real game, each starts with four.",
      after:
        "The seeds drop one by one into the next holes, anticlockwise. That is a lap, and a move is just one lap.",
    },
    twosSowAcross: {
      task: "Now tap E.",
      before:
        "Sowing does not stop at the end of your row. After F comes a, in your opponent’s row, and after f comes A again.",
      after:
        "Your move ends with its last seed, even when that falls on others. The stores at the ends get no seeds from sowing.",
    },
    twosCapture: {
      task: "Tap E, and watch the last seed.",
      before: "It will fall in b, in North’s row, which has one seed.",
      after:
        "When your last seed makes two or three in your opponent’s row, you capture them. They go to your store.",
    },
    twosFindCapture: {
      task: "Find the capture.",
      before: "Look for a one or a two in North’s row, and count back from it.",
      after:
        "D made three in c. Making four takes nothing, and nor does making two or three in your own row.",
    },
    twosRun: {
      task: "Tap E, and watch a, b and c.",
      before: "Your last seed will make two in c. See what the two holes before it become.",
      after:
        "A capture also takes the twos and threes just before it. The run stops at any other number, or at the end of their row.",
    },
    twosLongestRun: {
      task: "Capture as many seeds as you can.",
      before: "Three moves capture. Count each run backwards from its last seed.",
      after: "F took two from e and three from d. The five in c broke the run, so a and b were safe.",
    },
    twosSkip: {
      task: "Tap C, with its twelve seeds.",
      before: "That is enough to go right round the board.",
      after: "A lap passes over the hole that it came from. This only matters with twelve seeds or more.",
    },
    twosSecondRound: {
      task: "Find the capture.",
      before: "North has an empty hole. What if you sowed into it twice?",
      after:
        "F went right round, and dropped two seeds in b. A big hole can capture even where there was nothing.",
    },
    twosFeed: {
      task: "Give your opponent some seeds.",
      before: "Their row is empty. If you can leave them a seed, you must.",
      after: "That is feeding. If no move can feed them, the game ends and you keep the seeds in your row.",
    },
    twosWholeRow: {
      task: "Capture, but leave North a seed.",
      before: "F would take everything in North’s row. Look for a smaller capture.",
      after:
        "You may not take their whole row while another move leaves them a seed. In Oware you may play F, but it captures nothing.",
    },
    twosFinish: {
      task: "Reach 25, and win the game.",
      before: "You have 22. There are 48 seeds in all, so 25 cannot be beaten.",
      after:
        "The game ends at 25, or when a position comes round again. Each player then adds the seeds in their own row: you win 29–19.",
    },
    twosDefend: {
      task: "Stop North from capturing.",
      before: "North threatens to play f, making two in both A and B. Only one move saves them both.",
      after:
        "Now f would end in an empty hole. Before each move, look at your ones and twos, and at what can reach them.",
    },
    twosSetUp: {
      task: "Set up a capture that North cannot stop.",
      before: "You cannot capture yet. Find a move that makes two threats at once.",
      after: "Now E aims at a, and F aims at b. North can save one of them, but not both.",
    },
    twosDecline: {
      task: "Find the move that loses nothing.",
      before: "You can capture at once. But first ask what North could take in reply.",
      after:
        "Taking two would have cost you five, in C and D. Count the reply as well as the capture. You are ready to play!",
    },
  },
};
