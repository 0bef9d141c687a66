// The words for the solution, the trainer, and the tables that prove values.

import type { Translation } from "../translation";
import {
  agreeing,
  capitalised,
  closed,
  counted,
  does,
  has,
  letter,
  megabytes,
  outlookClause,
  outlookLabel,
  seeds,
} from "./grammar";

const missedPositions = (count: number): string => counted(count, "position manquée", "positions manquées");
const willComeBack = (count: number): string => agreeing(count, "reviendra", "reviendront");

export const solved: Translation["solved"] = {
  title: "Ayoayo est résolu",
  link: "Ayoayo est résolu\u00a0: voyez qui gagne, et comment",
  invitation: "Le premier joueur peut toujours gagner. Découvrez comment on le sait, et apprenez à le faire.",
  headline: "Le joueur qui commence peut toujours gagner.",
  meaning:
    "Si personne ne fait d’erreur, Sud, qui commence, gagne de 6\u00a0graines\u00a0: 27\u00a0à\u00a021. Il faut pour cela le bon premier coup\u00a0: le trou C, le troisième. Le trou B gagne aussi, de\u00a02\u00a0; après tout autre coup, Sud peut être battu. Personne ne peut retenir toutes les variantes\u00a0: entre humains, chacun garde donc ses chances.",
  openings: "Explorer les ouvertures",
  aboutOpenings:
    "Sud a la rangée la plus proche, en lettres majuscules. Chaque nombre indique de combien de graines on gagne ou on perd en jouant ce trou, si les deux camps jouent ensuite parfaitement. Touchez un trou pour le jouer, dans un camp comme dans l’autre.",
  perfectGame: "Une partie parfaite",
  aboutPerfectGame: "Chaque joueur choisit toujours un coup qui porte le nombre le plus élevé.",
  next: (player, hole, outlook) =>
    `${does(player, "allez", "va")} jouer ${letter(hole)}\u00a0: ${outlookClause(outlook)}.`,
  onlyNext: (hole) => `Cette partie continue par ${letter(hole)}.`,
  estimated: "≈ signale une estimation, pas encore prouvée.",
  movesSoFar: (moves) => (moves.length > 0 ? moves.join(" ") : "Aucun coup joué"),
  howKnown: "Comment on le sait",
  method: [
    "Un ordinateur a calculé toutes les finales où il reste peu de graines, à rebours depuis le dernier coup. Il a ensuite exploré le jeu depuis le début, jusqu’à ce que chaque variante utile rejoigne l’une de ces finales. Rien n’a été deviné\u00a0: chaque réplique a reçu sa réponse.",
    "Vous n’avez pas à croire ce programme sur parole. Il a écrit la réponse de Sud à tout ce que Nord peut jouer, soit environ 200\u00a0000\u00a0positions. Un autre programme, très court, les rejoue toutes selon les règles en quelques secondes, et constate que Sud gagne à chaque fois. Les deux sont fournis avec le code source d’Ayoayo\u00a0: tout le monde peut vérifier.",
    "Cette liste prouve la victoire. L’écart de 6 repose sur l’exploration, qui a été revérifiée coup par coup.",
  ],
  whichRules: "Les règles pour lesquelles c’est vrai",
  rules: [
    "Chaque trou contient quatre graines au départ.",
    "Un coup continue, semis après semis, jusqu’à ce que sa dernière graine tombe dans un trou vide. Chaque semis saute le trou d’où il est parti.",
    "Finir dans sa propre rangée capture les graines du trou d’en face. La dernière graine reste en place.",
    "Il faut nourrir une rangée vide si c’est possible. Un joueur qui ne peut plus jouer perd les graines restantes.",
    "Un coup qui ne finirait jamais est interdit. Une position répétée met fin à la partie, et les graines restantes ne comptent pour personne.",
  ],
  fullRules: "Les règles complètes, avec des exemples",
  otherRules: "Si votre famille joue autrement",
  aboutOtherRules:
    "Avec quatre graines par trou, le premier joueur gagne aussi avec toutes ces règles, mais pas toujours par le même premier coup. Avec plus ou moins de graines, certaines parties sont nulles.",
  seeds: "Graines par trou",
  family: (options) =>
    options.length > 0 ? capitalised(options.join("\u00a0; ")) : "Les règles habituelles",
  result: "Avec un jeu parfait",
  outlook: (outlook) => capitalised(outlookLabel(outlook)),
  bestFirst: "Meilleur début",
};

export const train: Translation["train"] = {
  title: "Apprendre à gagner à coup sûr",
  introduction:
    "Vous partez d’une position gagnante, et devez garder le gain. Chacun de vos coups est jugé aussitôt, uniquement d’après des valeurs prouvées. Cela fonctionne hors ligne.",
  about: {
    south: "Jouez en premier, contre des défenses tenaces qui changent à chaque partie.",
    north: "Jouez en second. Sud commence par un coup perdant\u00a0: à vous de le punir.",
  },
  start: { south: "Jouer Sud", north: "Jouer Nord" },
  waiting(due, later) {
    if (due > 0) return `Vous avez ${missedPositions(due)} à revoir aujourd’hui.`;
    if (later > 0)
      return `Plus rien pour aujourd’hui. ${missedPositions(later)} ${willComeBack(later)} plus tard.`;
    return "Une position manquée revient le lendemain, puis à intervalles plus longs.";
  },
  withMissesDue: (due) => (due > 0 ? `Entraîneur (${due} à revoir)` : "Entraîneur"),
  startMissed: "Revoir ces positions",
  missedBefore: "Déjà manquée",
  wait: "Un instant…",
  hinted: "Les trous entourés gagnent, avec l’écart indiqué.",
  comesBack: "Cette position reviendra demain.",
  found: (days) =>
    days === null
      ? "Réussi de nouveau\u00a0: cette position ne reviendra plus. Touchez «\u00a0Suivant\u00a0», ou continuez."
      : `Réussi. Cette position reviendra dans ${counted(days, "jour")}. Touchez «\u00a0Suivant\u00a0», ou continuez.`,
  first: "Vous commencez. Trouvez un coup qui force le gain.",
  punish: (hole) => `Sud a commencé par ${letter(hole)}, un coup perdant. Punissez-le.`,
  replied: (player, hole) => `${has(player)} joué ${letter(hole)}.`,
  odds(winning, legal) {
    if (legal === 1) return "Vous n’avez qu’un coup.";
    if (winning === legal) return "Tous les coups gardent le gain.";
    return winning === 1
      ? "Un seul coup garde le gain."
      : `Sur vos ${legal}\u00a0coups, ${winning} ${agreeing(winning, "garde", "gardent")} le gain.`;
  },
  findMost: "Lequel gagne le plus largement\u00a0?",
  lastTurn: (hole, margin) => `Votre dernier coup, ${letter(hole)}, gardait un gain de\u00a0${margin}.`,
  lastBetter: (hole, margin) => `Le meilleur, ${letter(hole)}, gagnait de\u00a0${margin}.`,
  kept: (hole, margin) => `Le coup ${letter(hole)} gagne de\u00a0${margin}.`,
  better: (hole, margin) => `Le coup ${letter(hole)} aurait gagné de\u00a0${margin}.`,
  winsBy: (margin) => `gagne de\u00a0${margin}`,
  slipped: (hole, outlook) =>
    `Le coup ${letter(hole)} laisse filer le gain. Avec le meilleur jeu, ${outlookClause(outlook)}.`,
  refuted(opponent, moves, { taken, given }) {
    const takes = taken ? `prenez ${seeds(taken)}` : "ne prenez rien";
    const gives = given ? `cédez ${seeds(given)}` : "ne cédez rien";
    const later = given > taken ? "" : ", mais vous le payez plus tard";
    const punishment = `${does(opponent, "le punissez", "le punit")} par ${letter(moves[1] ?? "")}`;
    return `${punishment}. Dans la suite ${moves.join(", ")}, vous ${takes} et ${gives}${later}.`;
  },
  endsGame: "Ce coup met aussitôt fin à la partie.",
  won: "Vous avez forcé la victoire.",
  flawless: "Vous ne l’avez jamais laissée filer.",
  toComeBack: (count) => `${counted(count, "position")} de cette partie ${willComeBack(count)} demain.`,
  notProved:
    "Cet appareil n’a pas pu prouver la position à temps, et l’entraîneur ne devine pas. Les tables de finales l’aident\u00a0: il les télécharge dès qu’il est en ligne.",
  unwinnable: "Il n’y a aucun gain à trouver dans cette position.",
};

export const proving: Translation["proving"] = {
  offer: "Avec de plus grandes tables de finales, cet appareil peut prouver davantage de valeurs.",
  download: (size) => `Télécharger (${megabytes(size)})`,
  title: "Tables de finales",
  downloading: (size) => `Téléchargement de ${megabytes(size)}…`,
  failed: "Impossible de télécharger les tables. Vérifiez votre connexion.",
  kept: (size) => `Cet appareil a les grandes tables de finales (${megabytes(size)}).`,
  unkept:
    "Les grandes tables sont utilisées, mais ce navigateur ne peut pas les garder pour votre prochaine visite.",
  remove: "Supprimer",
  lacksSmall: "Impossible de télécharger les tables de finales\u00a0: moins de valeurs seront prouvées.",
  refused: (why) => `Le serveur n’a pas fourni de preuve\u00a0: ${closed(why)}`,
};
