// The words for setting up a game, for its ending, and for the list of games.

import type { Translation } from "../translation";
import {
  closed,
  counted,
  does,
  has,
  levelName,
  midSentence,
  seeds,
  shortDate,
  sideName,
  toPlayer,
  verb,
  versus,
} from "./grammar";

export const setup: Translation["setup"] = {
  title: "Nouvelle partie",
  opponent: "Adversaire",
  computer: "L’ordinateur",
  sameDevice: "Quelqu’un ici",
  byLink: "Ou jouer entre amis avec un lien",
  level: (level) => `Niveau\u00a0: ${levelName(level)}`,
  side: "Vous jouez",
  sides: { south: "En premier", north: "En second", random: "Au hasard" },
  names: { south: "Qui joue en premier\u00a0?", north: "Qui joue en second\u00a0?" },
  match: (games) =>
    games === 1 ? "Match\u00a0: une seule partie" : `Match\u00a0: au meilleur des ${games}\u00a0parties`,
  more: "Autres jeux",
  optionsOf: (title) => `Comment votre famille joue à ${title}`,
  options: {
    seeds: { question: "Graines par trou au départ", answers: {} },
    skip: {
      question: "Quand vos graines font le tour du plateau",
      answers: {
        lap: "Sauter le trou que vous venez de ramasser",
        move: "Sauter seulement le premier trou du coup",
        none: "Semer dans tous les trous",
      },
    },
    "take-last-seed": {
      question: "Quand vous capturez",
      answers: { no: "Laisser votre dernière graine", yes: "Prendre aussi votre dernière graine" },
    },
    "grand-slam": {
      question: "Peut-on laisser l’adversaire sans graines\u00a0?",
      answers: { allowed: "Oui", barred: "Seulement si aucun coup ne l’évite" },
    },
    "empty-capture": {
      question: "Quand votre dernière graine fait face à un trou vide",
      answers: { no: "La laisser", yes: "La prendre quand même" },
    },
  },
  start: "Commencer",
  fromHere: "Jouer à partir d’ici",
  youPlay: (side) => `Vous jouez ${sideName(side)}, et c’est à vous.`,
};

export const thisGame: Translation["thisGame"] = {
  title: "Cette partie",
  moves: "Coups",
  noMoves: "Aucun coup n’a été joué.",
  redo: "Rétablir les coups annulés",
  earlierVersion: "Une version précédente de cette partie est dans la Corbeille",
  resign: "Abandon",
  reallyResign: "Abandonner cette partie\u00a0?",
  whoResigns: "Qui abandonne\u00a0?",
  resigns: (player) => does(player, "abandonnez", "abandonne"),
  flip: "Tourner le plateau",
  analyse: "Analyser",
  review: "Bilan",
  export: "Exporter en OGN",
  cannotExport: (why) => `Export impossible\u00a0: ${closed(why)}`,
  rematch: "Revanche",
};

export const ending: Translation["ending"] = {
  champion: (player, wins) =>
    `${counted(wins, "victoire")} de suite\u00a0: ${midSentence(player)} ${verb(player, "êtes", "est")} ọ̀ta\u00a0!`,
  tookLead: (player, move, count) =>
    `${has(player)} pris ${seeds(count)} au coup\u00a0${move}, puis gardé l’avantage en graines.`,
  ledThroughout: (player) => `${has(player)} mené du début à la fin.`,
  wonByLeftovers: (player) =>
    player.kind === "you"
      ? "Les graines restantes vous ont donné la victoire."
      : `Les graines restantes ont donné la victoire ${toPlayer(player)}.`,
  matchLead: (player, wins, against) =>
    `${does(player, "menez", "mène")} ${wins}\u00a0à\u00a0${against} dans le match.`,
  matchLevel: (wins) => `Égalité dans le match\u00a0: ${wins} partout.`,
  matchWon: (player, wins, against) =>
    `${does(player, "gagnez", "gagne")} le match ${wins}\u00a0à\u00a0${against}\u00a0!`,
  matchWonOnSeeds: (player, count, against) =>
    `${does(player, "gagnez", "gagne")} le match au total des graines, ${count}\u00a0à\u00a0${against}\u00a0!`,
  matchDrawn: "Match nul, en parties comme en graines.",
  nextGame: "Partie suivante",
  again: "Rejouer",
  tryLevel: (level) => `Défier ${levelName(level)}`,
  share: "Partager",
  shareLabel: "Un lien vers cette partie",
  shareText: (rules, result) => `${rules}\u00a0: ${result}`,
};

export const games: Translation["games"] = {
  online: "Entre amis",
  withMovesWaiting: (count) => `Mes parties\u00a0: ${counted(count, "coup")} à jouer`,
  onDevice: "Sur cet appareil",
  none: "Vos parties seront conservées ici.",
  versus: (south, north) => `${versus(south, north)}.`,
  about: (rules, moves, started) => `${rules}, ${counted(moves, "coup")}, ${shortDate(started)}.`,
  inMatch: (number, length) => `Partie ${number} sur ${length}.`,
  inCompetition: (round) => `Ronde\u00a0${round} d’une compétition.`,
  secondTry: "Deuxième essai.",
  open: "Ouvrir",
  delete: "Supprimer",
  more: "Afficher plus",
  exportAll: "Tout exporter en OGN",
};

export const settings: Translation["settings"] = {
  sound: "Son",
  preview: "Aperçu du coup",
  aboutPreview: "Pointez un trou, ou touchez-le une fois, pour voir où le coup finit et ce qu’il prend.",
  on: "Activé",
  off: "Désactivé",
  theme: "Apparence",
  themes: { auto: "Auto", light: "Claire", dark: "Sombre", contrast: "Contrastée" },
  keys: "Au clavier, jouez un trou avec sa lettre ou les touches 1 à 6, et changez de trou avec les flèches.",
  isOffline: "L’application est enregistrée sur cet appareil et fonctionne hors ligne.",
  notOffline:
    "L’application n’est pas enregistrée pour un usage hors ligne. Il faut pour cela HTTPS et un court téléchargement.",
};

export const language: Translation["language"] = {
  unchecked:
    "Les traductions en français et en yorùbá ont été faites par un modèle d’intelligence artificielle. Aucun locuteur natif ne les a encore vérifiées.",
  notLoaded: (name) =>
    `La langue «\u00a0${name}\u00a0» n’est pas encore chargée. Il faut une connexion la première fois.`,
  correct: "Corriger une erreur",
  howToCorrect: (folder) =>
    `Indiquez à la personne qui vous a donné cette application ce qui est écrit, et ce qu’il faudrait écrire. Les textes sont dans le dossier ${folder} du code source, où la page docs/languages.md explique comment les modifier.`,
};
