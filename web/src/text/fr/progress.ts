// The words for puzzles, for the Progress page and for backups.

import type { Translation } from "../translation";
import {
  agreeing,
  capitalised,
  counted,
  de,
  letter,
  levelName,
  list,
  midSentence,
  outlookClause,
  seeds,
  shortDate,
  shortTime,
} from "./grammar";

/** Each is for a difficulty under its bound. */
const GRADES = [
  { under: 25, word: "Facile" },
  { under: 50, word: "Moyen" },
  { under: 75, word: "Difficile" },
  { under: Number.POSITIVE_INFINITY, word: "Très difficile" },
];

const grade = (difficulty: number): string => GRADES.find(({ under }) => difficulty < under)?.word ?? "";
const inMoves = (moves: number): string => (moves === 1 ? "en un coup" : `en ${moves}\u00a0coups au plus`);

export const puzzles: Translation["puzzles"] = {
  goals: { win: "À vous. Un seul coup gagne.", draw: "À vous. Un seul coup sauve la nulle." },
  winWithin: (moves) => `À vous. Gagnez ${inMoves(moves)}.`,
  whatWins: "Plus de la moitié des graines, c’est gagné.",
  improve: (hole) => `Ici, vous avez joué ${letter(hole)}. Trouvez mieux.`,
  fromGame: (opponent, started) =>
    `Tiré de votre partie du ${shortDate(started)} contre ${midSentence(opponent)}.`,
  about: (difficulty, solved) =>
    `${grade(difficulty)}.${solved > 0 ? ` Vous en avez résolu ${solved}.` : ""}`,
  hinted: "Essayez le trou marqué. Avec un indice, ce problème ne compte ni pour vous ni contre vous.",
  today: "Du jour",
  daily: "Problème du jour",
  dailyDone: "Problème du jour\u00a0: terminé",
  isDone: "Vous avez fait le problème du jour.",
  themes: "Thèmes",
  choose: "Choisir les problèmes",
  anyTheme: "Tous les thèmes",
  themeNames: {
    "long-relay": "long relais",
    feeding: "nourrir",
    starving: "affamer",
    "declining-a-capture": "capture refusée",
    "win-in-one": "gain en un coup",
    "quiet-move": "coup tranquille",
    sacrifice: "sacrifice",
    "capture-chain": "captures en chaîne",
    "round-the-board": "tour du plateau",
    "long-run": "longue série",
    "several-fours": "plusieurs quatre",
    "last-seeds": "dernières graines",
    zugzwang: "ne laisser aucun coup sûr",
  },
  theme: capitalised,
  mistakes: "Vos propres erreurs",
  solvedOf: (solved, count) => `${counted(solved, "résolu")} sur ${count}`,
  waiting: (count) => `${count} à essayer`,
  noMistakes:
    "C’est tout pour l’instant. Vos coups les plus coûteux contre l’ordinateur reviennent ici, jusqu’à ce que vous corrigiez chacun au premier essai.",
  unknown: "Ce problème n’existe pas dans cette version de l’application.",
  thisPuzzle: "Ce problème",
  noSpoilers:
    "«\u00a0Analyser\u00a0» et «\u00a0Jouer à partir d’ici\u00a0» dévoileraient la solution\u00a0: faites d’abord un essai.",
  shareLabel: "Un lien vers ce problème",
  shareText: (rules, isSolved) =>
    isSolved
      ? `J’ai résolu ce problème ${de(rules)}. Et vous\u00a0?`
      : `Saurez-vous résoudre ce problème ${de(rules)}\u00a0?`,
  right: "Exact\u00a0!",
  goOn: "Exact\u00a0! Trouvez le coup suivant.",
  goOnWithin: (moves) => `Exact\u00a0! Gagnez maintenant ${inMoves(moves)}.`,
  solved: "Résolu\u00a0!",
  solvedWithHint: "Résolu, avec un indice.",
  outcome: (outlook) => `Avec le meilleur jeu, ${outlookClause(outlook)}.`,
  cannotBeCaught: "La partie est à vous.",
  themed: (themeNames) =>
    themeNames.length > 0 ? `${agreeing(themeNames.length, "Thème")}\u00a0: ${list(themeNames)}.` : "",
  wrong: "Ce n’est pas ça. Réessayez.",
  refuted: (line, outlook) => `Votre coup mène à la suite ${line.join(" ")}, puis ${outlookClause(outlook)}.`,
  stopped: (reply) => `Après la réponse ${letter(reply)}, impossible de gagner à temps.`,
  doesNotWin: "Ce coup ne gagne pas.",
};

export const progress: Translation["progress"] = {
  whichGame: "Quel jeu\u00a0?",
  ladder: "Les niveaux",
  record(won, drawn, lost) {
    if (won + drawn + lost === 0) return "Aucune partie";
    return `${counted(won, "victoire")}${drawn > 0 ? `, ${counted(drawn, "nulle")}` : ""}, ${counted(lost, "défaite")}`;
  },
  play: (level) => `Jouer contre ${levelName(level)}`,
  suggestions: {
    begin: (level) => `Pour commencer, terminez une partie contre ${levelName(level)}.`,
    stay: (level) => `Restez au niveau ${levelName(level)} pour l’instant.`,
    up: (level) => `Trois victoires de suite. Passez au niveau ${levelName(level)}.`,
    down: (level) => `Trois défaites de suite. Le niveau ${levelName(level)} sera peut-être plus amusant.`,
  },
  givenAway: "Graines cédées",
  aboutGivenAway:
    "Le total de ce que vos coups ont coûté par rapport aux meilleurs. C’est une estimation, qui peut dépasser 48, car votre adversaire vous rend des graines. Plus c’est bas, mieux c’est. Touchez une barre pour voir le bilan de la partie.",
  noneAppraised: "Ce graphique se remplit à mesure que vous terminez des parties contre l’ordinateur.",
  average: (count, games) =>
    games === 1
      ? `Environ ${seeds(count)} dans votre dernière partie.`
      : `Environ ${seeds(count)} par partie, sur les ${games} dernières.`,
  before: (count) => `Auparavant, environ ${count}.`,
  bar: (started, count) => `${shortDate(started)}\u00a0: environ ${seeds(count)}`,
  appraise: (games) => `Compter ${counted(games, "partie")} de plus`,
  appraising: "Calcul…",
  days: "Jours de jeu",
  daysPlayed: (count) => `${counted(count, "jour")} en tout.`,
  playedOn: (date) => `Vous avez joué le ${shortDate(date)}`,
  weekday: (date) => date.toLocaleDateString("fr", { weekday: "narrow" }),
  puzzles: (rules, solved, strength) =>
    `Vous avez résolu ${counted(solved, "problème")} ${de(rules)}. Votre niveau en problèmes est de ${strength} sur 100.`,
};

export const backup: Translation["backup"] = {
  link: "Sauvegarde et corbeille",
  about:
    "Vos parties, études, progrès et réglages ne sont conservés que dans ce navigateur. Enregistrez-les dans un fichier pour les mettre à l’abri ou les emporter sur un autre appareil.",
  mayBeCleared:
    "Ce navigateur ne garantit pas de les conserver. Safari, par exemple, efface les données d’un site après une semaine sans visite, sauf s’il est sur l’écran d’accueil.",
  save: "Tout enregistrer dans un fichier",
  private: "Le fichier contient aussi vos places dans les parties en ligne\u00a0: gardez-le pour vous.",
  restore: "Restaurer depuis un fichier",
  aboutRestore:
    "Son contenu s’ajoute à ce qui est ici. Aucune partie ni étude de cet appareil n’est remplacée.",
  restored: (games, studies) =>
    `Restauration terminée. Le fichier contenait ${counted(games, "partie")} et ${counted(studies, "étude")}.`,
  nothingNew: "Tout le contenu du fichier est déjà sur cet appareil.",
  unsaved:
    "Certaines de vos données ne sont pas enregistrées et disparaîtront à la fermeture de cette page. Mettez-les dans un fichier depuis «\u00a0Sauvegarde\u00a0», ou libérez de l’espace.",
  damaged: (count) =>
    `${counted(count, "élément")} du fichier ${agreeing(count, "est illisible", "sont illisibles")}.`,
  notKept: "Mais ce navigateur n’a pas pu tout enregistrer\u00a0: gardez le fichier.",
  problems: {
    notABackup:
      "Ce fichier n’est pas une sauvegarde de cette application, ou bien il a été tronqué ou enregistré dans un autre encodage. Rien n’a changé.",
    newer:
      "Cette sauvegarde vient d’une version plus récente de l’application. Faites la mise à jour, puis réessayez.",
    tooLarge: "Ce fichier est trop gros pour être une sauvegarde. Rien n’a changé.",
  },
  bin: "Corbeille",
  aboutBin: (days) =>
    `Ce que vous supprimez reste ici au moins ${counted(days, "jour")}, tout comme la copie faite avant d’effacer ou d’annuler beaucoup de choses.`,
  deleted: "Élément supprimé. Il reste dans «\u00a0Sauvegarde\u00a0».",
  noRoomToDelete:
    "Le stockage est trop plein pour garder une copie\u00a0: impossible de revenir en arrière ensuite.",
  reallyDelete: "Supprimer définitivement\u00a0?",
  keepOne: "Garder",
  deleteForGood: "Supprimer définitivement",
  keptSince: (date) => `Ici depuis le ${shortDate(date)} à ${shortTime(date)}`,
  putBack: "Restaurer",
  putBackResults: {
    added: "Élément restauré, sans remplacer de version plus récente.",
    alreadyHere: "Vous avez déjà cet élément.",
    unreadable: "Cette version de l’application ne peut pas lire cet élément.",
  },
  empty: "Tout supprimer définitivement",
  reallyEmpty: (count) => `Supprimer définitivement ${counted(count, "élément")}\u00a0?`,
  keep: "Tout garder",
};
