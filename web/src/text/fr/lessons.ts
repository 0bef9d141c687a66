// The words of the lessons.

import type { Translation } from "../translation";

// The three courses share these.
const SOWING_GOES_ON = "Les semailles ne s’arrêtent pas au bout de votre rangée.";
const ROUND_THE_CORNER = "Après F vient le trou a, chez l’adversaire, et après f on revient en A.";
const NONE_IN_STORES = "On ne sème pas dans les greniers, aux deux bouts.";
const ONE_BY_ONE =
  "Les graines tombent une à une dans les trous suivants, en sens inverse des aiguilles d’une montre.";
const ENDS_WHEN_EMPTY = "Si la dernière tombe dans un trou vide, le coup est fini.";
const MAY_EMPTY_ROW =
  "Vous pouvez vider sa rangée. Quand un joueur ne peut plus jouer, la partie se termine.";
const MIND_THE_REPLY = "Vous pouvez capturer tout de suite. Mais que pourrait prendre Nord en réponse\u00a0?";

const SOW_ACROSS = {
  task: "Touchez maintenant E.",
  before: SOWING_GOES_ON,
  after: `${ROUND_THE_CORNER} ${NONE_IN_STORES}`,
};
const RELAY = {
  task: "Touchez A et suivez la dernière graine.",
  before: "Elle va tomber en C, qui contient déjà des graines.",
};
const LONG_RELAY = {
  task: "Touchez E et suivez la main.",
  before:
    "Une vraie partie commence avec quatre graines par trou\u00a0: les relais sont longs et parcourent les deux rangées.",
  after:
    "Chaque semis est parti du trou où le précédent avait fini. Vous pouvez abréger ou revoir n’importe quel coup.",
};
const TWELVE_SEEDS = {
  task: "Touchez C, qui a douze graines.",
  before: "C’est assez pour faire le tour du plateau.",
};
const SKIP = {
  ...TWELVE_SEEDS,
  after: "Un semis saute le trou d’où il est parti. Cela n’arrive qu’avec douze graines ou plus.",
};
const FEED = {
  task: "Donnez des graines à l’adversaire.",
  before: "Sa rangée est vide. Si vous pouvez lui laisser une graine, vous devez le faire.",
  after: "Cela s’appelle nourrir. Si aucun coup ne le permet, jouez celui que vous voulez.",
};

export const lessons: Translation["lessons"] = {
  titles: {
    sowing: "Semer",
    relay: "Le relais",
    capturing: "Capturer",
    skipping: "Le trou sauté",
    feeding: "Nourrir",
    ending: "La fin",
    tactics: "Premières tactiques",

    "jerin-sowing": "Semer",
    "jerin-relay": "Le relais",
    "jerin-capturing": "Faire quatre",
    "jerin-on-the-way": "Quatre en chemin",
    "jerin-feeding": "Nourrir",
    "jerin-ending": "La fin",
    "jerin-tactics": "Premières tactiques",

    "twos-sowing": "Semer",
    "twos-capturing": "Capturer",
    "twos-runs": "Les séries",
    "twos-skipping": "Le trou sauté",
    "twos-feeding": "Laisser une graine",
    "twos-ending": "La fin",
    "twos-tactics": "Premières tactiques",
  },
  tasks: {
    sow: {
      task: "Touchez B.",
      before:
        "Vos trous, aux chiffres clairs, vont de A à F. Pour jouer, on ramasse toutes les graines de l’un d’eux.",
      after: `${ONE_BY_ONE} ${ENDS_WHEN_EMPTY}`,
    },
    sowAcross: SOW_ACROSS,
    relay: {
      ...RELAY,
      after:
        "Si la dernière graine tombe sur d’autres, ramassez-les toutes pour un nouveau semis. C’est le relais. Seul un trou vide l’arrête.",
    },
    longRelay: LONG_RELAY,
    capture: {
      task: "Touchez B.",
      before: "Sa dernière graine va tomber en D, un trou vide de votre rangée. Regardez en face de D.",
      after:
        "Quand vous finissez dans votre rangée, vous prenez toutes les graines d’en face. Elles vont dans votre grenier.",
    },
    findCapture: {
      task: "Capturez les six graines du trou c.",
      before: "Elles sont en face de D. Quel relais finit en D\u00a0?",
      after:
        "La graine de A est tombée sur celle de B, et les deux ont mené en D. Prévoir un relais, c’est le cœur du jeu.",
    },
    skip: SKIP,
    feed: FEED,
    finish: {
      task: "Prenez la dernière graine de Nord.",
      before: MAY_EMPTY_ROW,
      after:
        "Nord ne peut plus jouer\u00a0: vous prenez tout le reste et gagnez 26\u00a0à\u00a022. Avec 25\u00a0graines, la victoire est sûre.",
    },
    defend: {
      task: "Sauvez vos six graines en C.",
      before: "Nord menace de jouer c pour finir dans le trou vide d, juste en face.",
      after:
        "Avant chaque coup, regardez les trous vides de l’adversaire. Ce qui leur fait face est en danger.",
    },
    decline: {
      task: "Trouvez le meilleur coup.",
      before: MIND_THE_REPLY,
      after:
        "Prendre deux graines vous aurait coûté les six de D. Comptez la capture, mais aussi la réponse. À vous de jouer\u00a0!",
    },

    jerinSow: {
      task: "Touchez B.",
      before: "Vos trous vont de A à F. Pour jouer, on ramasse toutes les graines de l’un d’eux.",
      after: `${ONE_BY_ONE} ${ENDS_WHEN_EMPTY}`,
    },
    jerinSowAcross: SOW_ACROSS,
    jerinRelay: {
      ...RELAY,
      after:
        "Si la dernière graine tombe sur d’autres, ramassez-les toutes pour un nouveau semis. C’est le relais. Il a fini ici dans le trou vide F.",
    },
    jerinLongRelay: LONG_RELAY,
    jerinRightRound: {
      ...TWELVE_SEEDS,
      after:
        "Aucun trou n’est sauté, pas même celui du départ. La dernière graine est retombée en C, vide, et votre coup a fini là.",
    },
    jerinFour: {
      task: "Touchez A.",
      before: "Sa dernière graine va tomber en C, qui en contient trois.",
      after:
        "Si votre dernière graine fait quatre, vous les capturez et le coup est fini. Elles vont dans votre grenier. Qui en a le plus gagne.",
    },
    jerinFindFour: {
      task: "Capturez quatre graines chez Nord.",
      before:
        "Votre dernière graine capture dans les deux rangées. Trouvez un trou de trois et comptez à rebours.",
      after:
        "La dernière graine de F a fait quatre en c. Tout trou de trois est à prendre, pour l’un comme pour l’autre.",
    },
    jerinRelayToFour: {
      task: "Faites quatre dans le trou a.",
      before: "Aucun trou ne l’atteint en un seul semis. Quel relais y finit\u00a0?",
      after:
        "Le semis de C a fini sur la graine de E, et les deux ont mené au trou a. Prévoir un relais, c’est le cœur du jeu.",
    },
    jerinFourOnTheWay: {
      task: "Touchez B et regardez C.",
      before: "Votre première graine va y faire quatre, et il vous en restera deux en main.",
      after:
        "Un quatre fait en chemin est pris aussitôt, et le semis continue. Il va au propriétaire de la rangée\u00a0: ici, vous.",
    },
    jerinFourGiven: {
      task: "Touchez maintenant F et regardez le trou a.",
      before: "Cette fois, le quatre fait en chemin est dans la rangée de Nord.",
      after:
        "Vous avez fait ce quatre, mais il va à Nord. Dans sa rangée, seule la dernière graine d’un semis capture pour vous.",
    },
    jerinGiveNone: {
      task: "Prenez quatre graines sans en céder.",
      before: "Deux coups font quatre avec leur dernière graine. Regardez par où chacun passe.",
      after:
        "E a fini dans le trou a. F aurait pris b, mais en cédant à Nord, au passage, les quatre du trou a.",
    },
    jerinFeed: FEED,
    jerinLastSeeds: {
      task: "Capturez quatre graines et gagnez.",
      before: "Il ne reste que huit graines en jeu\u00a0: la prochaine capture sera la dernière.",
      after:
        "Une capture qui ne laisse que quatre graines en jeu les emporte aussi et termine la partie. Vous prenez les huit et gagnez 28\u00a0à\u00a020.",
    },
    jerinNoMove: {
      task: "Laissez Nord sans coup à jouer.",
      before: MAY_EMPTY_ROW,
      after:
        "Nord ne peut plus jouer\u00a0: vous prenez tout le reste et gagnez 28\u00a0à\u00a020. Avec 25\u00a0graines, la victoire est sûre.",
    },
    jerinDefend: {
      task: "Sauvez vos trois graines en A.",
      before: "Nord menace de jouer d, dont la dernière graine y ferait quatre.",
      after:
        "Avant chaque coup, regardez vos trous de trois. Si la dernière graine de Nord peut en atteindre un, il est en danger.",
    },
    jerinSetUp: {
      task: "Préparez un quatre pour le coup suivant.",
      before: "Rien à capturer pour l’instant. Faites un trois à votre portée, mais hors de celle de Nord.",
      after:
        "C contient maintenant trois graines, et celle de B est prête à faire quatre. Nord ne peut pas l’empêcher.",
    },
    jerinDecline: {
      task: "Trouvez le coup qui ne perd rien.",
      before: MIND_THE_REPLY,
      after:
        "Prendre quatre graines en laissait huit, que Nord gagnait toutes en jouant e. Comptez aussi la réponse. À vous de jouer\u00a0!",
    },

    twosSow: {
      task: "Touchez B.",
      before:
        "Vos trous vont de A à F. Pour jouer, on ramasse toutes les graines de l’un d’eux. Une vraie partie commence à quatre par trou.",
      after: `${ONE_BY_ONE} C’est un semis, et chaque coup n’en compte qu’un.`,
    },
    twosSowAcross: {
      task: "Touchez maintenant E.",
      before: `${SOWING_GOES_ON} ${ROUND_THE_CORNER}`,
      after: `Le coup finit avec sa dernière graine, même si elle tombe sur d’autres. ${NONE_IN_STORES}`,
    },
    twosCapture: {
      task: "Touchez E et suivez la dernière graine.",
      before: "Elle va tomber chez Nord, en b, qui contient une graine.",
      after:
        "Si votre dernière graine fait deux ou trois dans la rangée adverse, vous les capturez. Elles vont dans votre grenier.",
    },
    twosFindCapture: {
      task: "Trouvez la capture.",
      before: "Cherchez chez Nord un trou d’une ou deux graines, et comptez à rebours.",
      after:
        "D a fait trois en c. Faire quatre ne prend rien, pas plus que faire deux ou trois dans votre rangée.",
    },
    twosRun: {
      task: "Touchez E et regardez les trous a, b et c.",
      before: "Votre dernière graine va faire deux en c. Voyez ce que deviennent les deux trous précédents.",
      after:
        "Une capture prend aussi les deux et les trois qui précèdent. La série s’arrête à tout autre nombre, ou au bout de la rangée adverse.",
    },
    twosLongestRun: {
      task: "Capturez le plus de graines possible.",
      before: "Trois coups capturent. Comptez chaque série à rebours, depuis sa dernière graine.",
      after:
        "F a pris deux graines en e et trois en d. Les cinq de c ont coupé la série\u00a0: les trous a et b étaient à l’abri.",
    },
    twosSkip: SKIP,
    twosSecondRound: {
      task: "Trouvez la capture.",
      before: "Nord a un trou vide. Et si vous y semiez deux fois\u00a0?",
      after:
        "F a fait le tour du plateau et déposé deux graines en b. Un trou bien rempli peut capturer même là où il n’y avait rien.",
    },
    twosFeed: {
      ...FEED,
      after:
        "Cela s’appelle nourrir. Si aucun coup ne le permet, la partie se termine et vous gardez les graines de votre rangée.",
    },
    twosWholeRow: {
      task: "Capturez, mais laissez une graine à Nord.",
      before: "F prendrait toute la rangée de Nord. Cherchez une capture plus petite.",
      after:
        "Interdit de prendre toute sa rangée si un autre coup lui laisse une graine. À l’Oware, F est permis, mais ne capture rien.",
    },
    twosFinish: {
      task: "Atteignez 25\u00a0graines et gagnez.",
      before: "Vous en avez 22. Il y en a 48 en tout\u00a0: avec 25, on est imbattable.",
      after:
        "La partie se termine à 25, ou quand une position se répète. Chacun ajoute alors les graines de sa rangée\u00a0: vous gagnez 29\u00a0à\u00a019.",
    },
    twosDefend: {
      task: "Empêchez Nord de capturer.",
      before: "Nord menace de jouer f, qui ferait deux en A et en B. Un seul coup sauve ces deux trous.",
      after:
        "Maintenant, f finirait dans un trou vide. Avant chaque coup, regardez vos trous d’une ou deux graines, et ce qui peut les atteindre.",
    },
    twosSetUp: {
      task: "Préparez une capture imparable.",
      before: "Rien à capturer pour l’instant. Trouvez un coup qui crée deux menaces à la fois.",
      after: "Maintenant, E vise le trou a, et F le trou b. Nord peut en sauver un, mais pas les deux.",
    },
    twosDecline: {
      task: "Trouvez le coup qui ne perd rien.",
      before: MIND_THE_REPLY,
      after:
        "Prendre deux graines vous en aurait coûté cinq, en C et D. Comptez la capture, mais aussi la réponse. À vous de jouer\u00a0!",
    },
  },
};
