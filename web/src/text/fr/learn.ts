// The words of the Learn and Rules pages.

import type { Translation } from "../translation";
import { counted, de, letter, quoted } from "./grammar";

export const learn: Translation["learn"] = {
  title: "Apprendre l’ayò",
  introduction: (count) =>
    `${counted(count, "courte leçon", "courtes leçons")}, où c’est vous qui jouez. En dix minutes, vous saurez jouer une partie entière.`,
  whichGame: "Quel ayò\u00a0?",
  servesOware: "Ces leçons valent aussi pour l’Oware (awalé).",
  numbered: (number, lesson) => `${number}. ${lesson}`,
  progress: (number, count) => `Leçon ${number} sur ${count}`,
  done: "terminé",
  all: "Leçons",
  right: "C’est ça.",
  wrong: "Pas celui-là. Réessayez.",
  pressNext: "Bravo. Continuez quand vous voulez.",
  again: "Réessayer",
  next: "Suivant",
  firstGame: "Jouer",
  wordsTitle: "En yoruba",
  words: [
    { word: "ayò, ayò ọlọ́pọ́n", meaning: "le jeu" },
    { word: "ọpọ́n", meaning: "le plateau" },
    { word: "ọmọ ayò", meaning: "une graine" },
    { word: "ihò, ilé", meaning: "un trou" },
    { word: "jẹ", meaning: "capturer" },
    { word: "alátakò", meaning: "l’adversaire" },
    { word: "ọ̀ta", meaning: "le gagnant\u00a0; selon la coutume, de trois parties de suite" },
    { word: "òpè", meaning: "le perdant" },
    { word: "Mo kí ọ̀ta, mo kí òpè", meaning: "le salut d’un passant aux joueurs" },
  ],
};

export const rules: Translation["rules"] = {
  of: (title) => `Règles ${de(title)}`,
  all: "Jeux",
  unknown: (rules) => `Aucun jeu ne s’appelle ${quoted(rules)}. Voici les règles habituelles.`,
  houseRule: "Règle maison\u00a0: aucune source ne prévoit ce cas, c’est donc l’application qui tranche.",
  options: "Options",
  tryIt: "Essayez",
  tryUsual: "Essayez, avec les options habituelles",
  play: (hole) => `Jouez ${letter(hole)}, ou un autre coup.`,
  reset: "Recommencer",
  start: (title) => `Jouer à ${title}`,
  origins: {
    ayoayo:
      "Le jeu à relais des Yoruba du Nigeria, tel que le décrivent Wikipédia et John Pratt. Chaque famille y joue à sa façon, d’où les options.",
    jerin:
      "Le jeu yoruba où l’on fait quatre, appelé Nam-nam au Ghana. On en joue ici une manche, d’après oware.org.",
    "twos-and-threes":
      "L’ayò tel qu’Odeleye l’a décrit en 1977, et le jeu que bien des joueurs nigérians désignent par ce nom.",
    oware:
      "L’awalé des tournois, aussi appelé Abapa ou Warri. Faute d’avoir pu consulter le règlement d’une fédération, ces règles ne sont pas officielles.",
    awari:
      "La forme du jeu des deux et trois que Romein et Bal ont résolue par ordinateur. Ces règles suivent Lincke (2002).",
    kalah:
      "Souvent vendu sous le simple nom de mancala. Ces règles suivent Irving, Donkers et Uiterwijk (2000), dont la capture face à un trou vide est en option.",
    endodoi:
      "Le jeu à relais des Massaï. Il est proche d’Ayoayo, mais on ne saute aucun trou, on prend la dernière graine et rien n’oblige à nourrir.",
    "layli-goobalay":
      "Le jeu à relais des Somalis, ici sur le petit plateau. Ses uurs sont des trous qui amassent des graines pour leur propriétaire.",
  },
  examples: {
    oneLap: "Un coup ne compte qu’un semis",
    relay: "Une dernière graine qui tombe sur d’autres lance un nouveau semis",
    facing: "Finissez dans votre rangée et prenez les graines d’en face",
    facingAndLast: "Finissez dans votre rangée et prenez les graines d’en face, plus la dernière",
    skip: "Un semis de douze graines saute son trou de départ",
    feeding: "Il faut nourrir une rangée vide",
    noMove: "Sans coup possible, la partie se termine",
    uur: "Trois graines en face créent une paire d’uurs",
    four: "Une dernière graine qui fait quatre capture pour vous",
    fourGiven: "Tout autre quatre va au propriétaire de la rangée",
    run: "Les deux et les trois se prennent en série",
    wholeRowSpared: "Un coup qui prendrait toute la rangée ne prend rien",
    wholeRowBarred: "F prendrait toute la rangée\u00a0: ce coup est interdit",
    again: "Finissez dans votre grenier et rejouez",
  },
};
