// The words for links, Analysis, studies and Review.

import type { Translation } from "../translation";
import {
  about,
  agreeing,
  capitalised,
  closed,
  counted,
  figure,
  has,
  letter,
  megabytes,
  midSentence,
  outlookClause,
  outlookLabel,
  quoted,
  seeds,
  sideName,
  tenths,
  verb,
} from "./grammar";

const SEVERITIES = { slip: "une imprécision", mistake: "une erreur", blunder: "une gaffe" };

/** In characters. */
const LONGEST_EXCERPT = 40;

function excerpt(text: string): string {
  const characters = [...text];
  return characters.length > LONGEST_EXCERPT ? `${characters.slice(0, LONGEST_EXCERPT).join("")}…` : text;
}

function tradeClause({ taken, given }: { taken: number; given: number }): string {
  if (taken === 0) return given === 0 ? "ne cède rien" : `cède ${seeds(given)}`;
  return given === 0 ? `prend ${seeds(taken)}` : `prend ${seeds(taken)} et en cède\u00a0${given}`;
}

export const value: Translation["value"] = {
  outlook: outlookLabel,
  signed(margin, isExact) {
    const count = Math.round(Math.abs(margin));
    const sign = margin < 0 ? "−" : "+";
    return `${isExact ? "" : "≈"}${count === 0 ? "" : sign}${count}`;
  },
};

export const link: Translation["link"] = {
  title: "Partager un lien",
  game: "Toute la partie",
  dropsNotes:
    "Un lien ne contient que la ligne principale. Exportez en OGN pour transmettre aussi les commentaires et les variantes.",
  position: "Cette position",
  copy: "Copier le lien",
  share: "Envoyer…",
  copied: "Lien copié.",
  copyByHand: "Le lien est sélectionné. Il ne reste qu’à le copier.",
  cannotOpen: "Impossible d’ouvrir ce lien",
  cutShort: "Le lien est incomplet. Il a peut-être été coupé.",
  newer: "Le lien vient d’une version plus récente de l’application.",
  damaged: (why) => `Le lien est abîmé\u00a0: ${closed(why)}`,
  noSuchLevel: (level, top) =>
    `Le lien demande le niveau ${quoted(level)}, mais les niveaux vont de 1 à ${top}.`,
  isOver: "La partie est déjà terminée dans cette position.",
  untouched: "Vos propres parties n’ont pas changé.",
};

export const analysis: Translation["analysis"] = {
  lines: "Valeur de chaque coup",
  verdict: (hole, outlook) => `Le meilleur coup est ${letter(hole)}\u00a0: ${outlookClause(outlook)}.`,
  allExact: "Ces valeurs sont prouvées.",
  depth: (depth, isThinking) =>
    `Calcul ${isThinking ? "en cours" : "fait"} sur ${counted(depth, "coup")}. ≈ signale une estimation, pas encore prouvée.`,
  deeper: "Approfondir",
  noMoves: "Jouez pour l’un ou l’autre camp, ou importez une partie dans «\u00a0Plus\u00a0».",
  comment: "Commenter ce coup",
  promote: "En faire la ligne principale",
  prune: "Supprimer à partir d’ici",
  pruned: (count) => `${counted(count, "coup supprimé", "coups supprimés")}.`,
  first: "Début",
  back: "Reculer",
  forward: "Avancer",
  last: "Fin",
  more: "Plus",
  review: "Bilan de la partie",
};

export const studies: Translation["studies"] = {
  name: "Nom de cette étude",
  unnamed: (opening) => (opening.length > 0 ? `Étude de ${opening.join(" ")}` : "Une position"),
  notSaved: "Dès que vous la modifiez, cette analyse devient une étude.",
  new: "Nouvelle étude",
  all: "Toutes les études",
  none: "Chaque analyse que vous modifiez est conservée ici.",
  missing: "Cette étude n’est pas sur cet appareil. Elle a peut-être été supprimée.",
  otherVersion: (study) => `${study} (autre version)`,
  beforeErasing: (study, comment) => `${study}, avec le commentaire ${quoted(excerpt(comment))}`,
  erasureKept: "Ce que vous avez effacé est dans la Corbeille",
  beforeDeletion: (study) => `${study}, avant la suppression de coups`,
};

export const editor: Translation["editor"] = {
  title: "Composer une position",
  hole: (hole) => `Trou ${hole}`,
  store: (side) => `Grenier de ${sideName(side)}`,
  turn: "À qui de jouer\u00a0?",
  uurs: "Pour un uur, ajoutez la lettre de son propriétaire\u00a0: 2s pour Sud, 2n pour Nord.",
  start: "Position de départ",
  clear: "Plateau vide",
  notACount: (typed) => `${quoted(typed)} n’est pas un nombre de graines.`,
  invalid: (why) => capitalised(closed(why)),
};

export const importing: Translation["importing"] = {
  title: "Importer une partie",
  paste: "Collez de l’OGN, une partie PlayStrategy, une liste de coups ou une position",
  rules: "Règles, si la partie ne les indique pas",
  boardRules: (title) => `Comme sur le plateau\u00a0: ${title}`,
  options: "Options",
  numbering: "Choisissez la numérotation des trous",
  anyNumbering: "Non précisée",
  reading: "Lecture…",
  numberings: {
    "1-6": "1-6, pour chaque joueur",
    "0-5": "0-5, pour chaque joueur",
    "1-12": "1-12, autour du plateau",
    "0-11": "0-11, autour du plateau",
    "1-13": "1-13, où 7 est un grenier",
  },
  open: "Ouvrir",
  file: "Ou choisissez un fichier",
  choose: (count, hasMore) => `Choisissez l’une des ${figure(count)} ${hasMore ? "premières " : ""}parties`,
  tooLarge: (limit) => `La limite de ${megabytes(limit)} est dépassée.`,
  failed: (why) => `Lecture impossible\u00a0: ${closed(why)}`,
  summary: (opening, count) => `${opening}${count > opening.length ? "…" : ""} (${counted(count, "coup")})`,
  assumed: (rules) =>
    `La partie n’indique pas ses règles\u00a0: elle a été lue avec celles du jeu ${rules}. Pour en choisir d’autres, importez-la de nouveau.`,
  note: (text) => capitalised(closed(text)),
  warnings: (first, more) =>
    `${capitalised(closed(first))}${more ? ` Et ${counted(more, "autre avertissement", "autres avertissements")}.` : ""}`,
};

export const review: Translation["review"] = {
  states: {
    running: "Premier examen…",
    done: "Bilan terminé.",
    stopped: "Bilan interrompu. Ce ne sont que de premières impressions.",
  },
  allProved: "La valeur de chaque coup est prouvée.",
  someProved: (proved, all) =>
    `${counted(proved, "coup")} ${agreeing(proved, "prouvé")} sur ${figure(all)}. ≈, «\u00a0environ\u00a0» et «\u00a0semble\u00a0» signalent des estimations, pas encore prouvées.`,
  nothingJudged: "Bilan interrompu avant l’évaluation du premier coup.",
  cancel: "Annuler",
  costliest: "Coups les plus coûteux",
  noMistakes: (isExact) =>
    isExact ? "Aucun coup n’a coûté cher." : "Aucun coup ne semble avoir coûté cher.",
  cost: (number, player, hole, loss, isExact) =>
    `Coup\u00a0${number}\u00a0: ${midSentence(player)} ${verb(player, "jouez", "joue")} ${letter(hole)} et ${verb(player, "perdez", "perd")} ${about(isExact)}${seeds(loss)}`,
  graph: "La valeur au fil de la partie",
  graphAt: (ply, south, value, isExact) =>
    `Après ${counted(ply, "coup")}, ${about(isExact)}${tenths(value)} pour ${midSentence(south)}`,
  graphNotJudged: (ply) => `Après ${counted(ply, "coup")}, pas encore d’évaluation`,
  total: (player, count, isExact) => `${has(player)} cédé ${about(isExact)}${seeds(count)} en tout.`,
  turned: (number, hole, isExact) =>
    `La partie ${isExact ? "a" : "semble avoir"} basculé au coup\u00a0${number},\u00a0${letter(hole)}`,
  neverTurned: (isExact) =>
    isExact
      ? "Aucun coup n’a changé le résultat."
      : "Aucun tournant n’a été trouvé, mais certaines valeurs ne sont que des estimations.",
  losses: "Graines perdues à chaque coup",
  marks:
    "Le signe «\u00a0?!\u00a0» marque une perte d’au moins 2\u00a0graines, et «\u00a0?\u00a0» d’au moins\u00a06. Un coup marqué «\u00a0??\u00a0» laisse échapper la victoire ou la nulle.",
  nextMistake: "Erreur suivante",
  sound: (number, player, hole, isExact) =>
    `Coup\u00a0${number}\u00a0: ${midSentence(player)} ${verb(player, "avez", "a")} joué ${letter(hole)}, ${isExact ? "un bon coup" : "qui semble bon"}.`,
  erred(number, player, hole, cost) {
    const played = `${midSentence(player)} ${verb(player, "avez", "a")} joué ${letter(hole)}`;
    const verdict = `${SEVERITIES[cost.severity]} qui coûte ${about(cost.isExact)}${seeds(cost.loss)}`;
    return `Coup\u00a0${number}\u00a0: ${played}, ${verdict}.`;
  },
  after: (hole, outlook) => `Après ${letter(hole)}, avec le meilleur jeu, ${outlookClause(outlook)}.`,
  findBetter: "Trouvez un meilleur coup sur le plateau, ou touchez «\u00a0Mieux\u00a0».",
  better: (hole, isExact) => `Le coup ${letter(hole)} ${isExact ? "était" : "semble"} meilleur.`,
  asPlayed: (hole) => `Voici où mène ${letter(hole)}.`,
  trade: (hole, moves, trade) =>
    `${moves === 1 ? "Dans l’immédiat" : `En ${counted(moves, "coup")}`}, ${letter(hole)} ${tradeClause(trade)}.`,
  paysAtEnd: (isExact) =>
    `Il ne prend pas plus au début, mais ${isExact ? "rapporte" : "semble rapporter"} davantage à la fin.`,
  otherTrade: (hole, trade) => `Le coup ${letter(hole)} ${tradeClause(trade)}.`,
  compared: (better, ifBetter, played, ifPlayed) =>
    `Après ${letter(better)}, ${outlookClause(ifBetter)}\u00a0; après ${letter(played)}, ${outlookClause(ifPlayed)}.`,
  winsMark: (count) => `gagne ${count}`,
  savesMark: (count) => `sauve ${count}`,
  betterMark: "mieux",
  playedMark: "joué",
  showPlayed: "Joué",
  showBetter: "Mieux",
  found: (isExact) => `Oui, ${isExact ? "c’est" : "cela semble être"} le meilleur coup.`,
  notBest: (isExact) => (isExact ? "Il y a mieux." : "Il semble y avoir mieux."),
  onlyLooking:
    "Allez à une erreur pour la corriger, ou choisissez «\u00a0Analyser\u00a0» pour jouer librement.",
};
