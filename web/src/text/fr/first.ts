// The words that the first screen and a game in play need.

import type { Translation } from "../translation";
import {
  agreeing,
  capitalised,
  closed,
  counted,
  does,
  figure,
  has,
  isSingular,
  landing,
  letter,
  list,
  midSentence,
  name,
  outlookClause,
  owned,
  seeds,
  toPlayer,
  verb,
  versus,
} from "./grammar";

const inHoles = (holes: string[]): string => `en ${list(holes.map(letter))}`;

export const first: Translation = {
  player: name,
  paragraph: (sentences) => sentences.filter(Boolean).join(" "),
  numbers: { format: figure, isSingular },

  app: {
    name: "Ayoayo",
    titled: (page, movesWaiting) => `${movesWaiting ? `(${movesWaiting}) À vous · ` : ""}${page} · Ayoayo`,
    pages: "Pages",
    menu: "Menu",
    language: "Langue",
    close: "Fermer",
    dismiss: "Fermer",
    retry: "Réessayer",
    update: "Mettre à jour",
    updateReady: "Une nouvelle version est prête. Vos parties sont conservées.",
    reload: "Recharger",
    unreachable: "Le serveur est injoignable. Vérifiez votre connexion.",
    noEngine: "Impossible de télécharger l’adversaire virtuel. Vérifiez votre connexion.",
    noSuchPage: "Cette page n’existe pas.",
    cannotLoad: "Impossible de charger cette section de l’application. Vérifiez votre connexion.",
    noLanguage: (language) =>
      `Impossible de charger la langue «\u00a0${language}\u00a0». Vérifiez votre connexion.`,
    cannotStart: (why) => `Ayoayo n’a pas pu démarrer. Vérifiez votre connexion, puis rechargez. (${why})`,
  },

  pages: {
    play: "Jouer",
    friend: "Jouer entre amis",
    learn: "Apprendre",
    puzzles: "Problèmes",
    progress: "Progrès",
    studies: "Études",
    backup: "Sauvegarde",
    analysis: "Analyse",
    rules: "Règles",
    games: "Mes parties",
    events: "Compétitions",
    solved: "La solution",
    train: "Entraîneur",
  },

  storage: {
    full: "Le stockage du navigateur est plein\u00a0: les changements ne sont plus enregistrés. Vous pouvez continuer à jouer.",
    blocked: "Ce navigateur bloque le stockage\u00a0: rien n’est enregistré. Vous pouvez continuer à jouer.",
    damaged:
      "Des données enregistrées étaient abîmées et ont été mises de côté. Vous pouvez continuer à jouer.",
    conflict: "Un autre onglet a modifié la même partie ou étude. Les deux versions sont conservées.",
    newer:
      "Des données viennent d’une version plus récente et restent intactes. Vous pouvez jouer, mais sans enregistrer.",
  },

  welcome: {
    title: "Ayò ọlọ́pọ́n",
    about: "Le jeu yoruba où l’on sème et capture des graines. Gratuit et sans compte.",
    question: "Comment capturez-vous\u00a0?",
    captures: {
      ayoayo: "Dans le trou d’en face",
      jerin: "En faisant quatre",
      "twos-and-threes": "En faisant deux ou trois",
    },
    learnFirst: "Jamais joué\u00a0? Apprenez",
    otherGames: "Oware (awalé) et autres",
  },

  ruleSet: {
    named: (title, tags) => (tags.length > 0 ? `${title} (${tags.join("\u00a0; ")})` : title),
    details: (details) => details.filter(Boolean).join(" · "),
    seedsTag: (count) => `${seeds(count)} par trou`,
    tags: {
      "skip=lap": "chaque semis saute son trou",
      "skip=move": "seul le premier trou est sauté",
      "skip=none": "aucun trou sauté",
      "take-last-seed=yes": "dernière graine prise aussi",
      "grand-slam=allowed": "on peut prendre toute une rangée",
      "grand-slam=barred": "interdit d’affamer",
      "empty-capture=yes": "dernière graine prise même seule",
    },
  },

  speed: {
    label: "Vitesse des semailles",
    names: { slow: "Lente", normal: "Modérée", brisk: "Normale", fast: "Rapide", instant: "Immédiate" },
  },

  board: {
    name: "Plateau",
    commentary: "Commentaire",
    hole(hole) {
      const parts = [hole.letter, hole.count ? seeds(hole.count) : "vide", owned("rangée", hole.owner)];
      if (hole.uurOwner) parts.push(owned("uur", hole.uurOwner));
      if (hole.remark) parts.push(hole.remark);
      return parts.join(", ");
    },
    uur: "uur",
    ends: "fin",
    preview: (end, taken) =>
      `finit ${landing(end)}${taken ? `, avec ${counted(taken, "graine prise", "graines prises")}` : ""}`,
  },

  refusals: {
    gameOver: () => "La partie est terminée.",
    otherRow: (hole) => `Le trou ${letter(hole)} est dans la rangée adverse.`,
    emptyHole: (hole) => `Le trou ${letter(hole)} est vide.`,
    uur: (hole) => `Le trou ${letter(hole)} est un uur\u00a0: on ne le ramasse jamais.`,
    endlessRelay: (hole) =>
      `Le relais parti de ${letter(hole)} serait sans fin\u00a0: une règle maison l’interdit.`,
    mustFeed: (hole) =>
      `La rangée adverse est vide. Vous devez la nourrir, et ${letter(hole)} ne le fait pas.`,
    grandSlam: (hole) =>
      `Le coup ${letter(hole)} viderait la rangée adverse, alors qu’un autre coup l’évite.`,
  },

  story: {
    sowing: (lap, count, hole) =>
      `${lap > 1 ? `${lap}e\u00a0semis` : "Semis"}\u00a0: ${seeds(count)} depuis ${letter(hole)}`,
    skipping: (hole) => `On saute le trou ${letter(hole)}, d’où ces graines sont parties`,
    gameOver: "La partie est terminée\u00a0: on compte les graines restantes",
    played: (player, hole, laps, end) =>
      `${has(player)} joué ${letter(hole)}${laps > 1 ? ` (${figure(laps)}\u00a0semis)` : ""}, pour finir ${landing(end)}.`,
    captured: {
      facing: (player, count, holes) =>
        `${has(player)} pris ${seeds(count)} ${inHoles(holes)}, juste en face.`,
      lastSeed: (player) => `${has(player)} aussi pris la dernière graine.`,
      twoOrThree: (player, count, holes) =>
        `${has(player)} pris ${seeds(count)} ${inHoles(holes)}, en faisant deux ou trois.`,
      four: (player, count, holes) =>
        `${has(player)} pris ${seeds(count)} ${inHoles(holes)}, où le compte a atteint quatre.`,
      lastInPlay: (player, count) =>
        `${has(player)} aussi pris ${agreeing(count, "la dernière graine", `les ${count} dernières graines`)} en jeu.`,
    },
    spared: {
      otherRow: "C’est la rangée adverse\u00a0: rien n’est pris.",
      facingHoleEmpty: "Le trou d’en face est vide.",
      inUur: "Une dernière graine dans un uur termine le coup.",
      wholeRow: "On ne peut pas prendre toute une rangée\u00a0: rien n’est pris.",
    },
    uur: (hole, facing) =>
      `Il y avait trois graines en face\u00a0: ${letter(hole)} et ${letter(facing)} deviennent des uurs.`,
    again: "Cela permet de rejouer.",
  },

  brief: {
    sowing: (player, lap) => `${does(player, "semez", "sème")}${lap > 1 ? `, ${lap}e\u00a0semis` : ""}`,
    takes: (player, count) =>
      count
        ? `${does(player, "prenez", "prend")} ${seeds(count)}.`
        : `${does(player, "ne prenez", "ne prend")} rien.`,
    gives: (player, taken, given) =>
      taken
        ? `${does(player, "prenez", "prend")} ${seeds(taken)} et en ${verb(player, "cédez", "cède")}\u00a0${given}.`
        : `${does(player, "cédez", "cède")} ${seeds(given)}.`,
    movesAgain: (player) => `${does(player, "rejouez", "rejoue")}.`,
    how: "Comment\u00a0?",
  },

  result: {
    wonBy: (player, score, against) => `${does(player, "gagnez", "gagne")} ${score}\u00a0à\u00a0${against}.`,
    won: (player) => `${does(player, "gagnez", "gagne")}.`,
    draw: (south, north) => `Partie nulle, ${south}\u00a0à\u00a0${north}.`,
    drawn: "Partie nulle.",
    reasons: {
      "no-move": (player) => `${does(player, "ne pouviez", "ne pouvait")} plus jouer.`,
      "cannot-feed": (player) => `${does(player, "ne pouviez", "ne pouvait")} pas nourrir la rangée adverse.`,
      "empty-row": (player) => `${does(player, "aviez", "avait")} une rangée vide.`,
      "over-half": (player) => `${has(player)} pris plus de la moitié des graines.`,
      "empty-board": () => "Il ne restait aucune graine sur le plateau.",
      repetition: () => "La même position s’est présentée une deuxième fois.",
      resignation: (player) => `${has(player)} abandonné.`,
      time: (player) => `${has(player)} perdu au temps.`,
      forfeit: (player) => `${has(player)} perdu par forfait.`,
      agreement: () => "La partie a été arrêtée là.",
    },
    drawnOnTime: "Le temps est écoulé.",
    leftovers(shares) {
      const parts = shares.map(({ player, count }) => `${count} pour ${midSentence(player)}`);
      return `Graines restantes\u00a0: ${list(parts)}.`;
    },
    unclaimed: (count) =>
      `Il reste ${seeds(count)}, qui ne ${agreeing(count, "revient", "reviennent")} à personne.`,
  },

  play: {
    toMove: (player) => `${capitalised(toPlayer(player))} de jouer.`,
    thinking: (player) => `${does(player, "réfléchissez", "réfléchit")}…`,
    downloading: "Téléchargement de l’adversaire virtuel…",
    notYourTurn: "Ce n’est pas à vous de jouer.",
    firstMove: "Touchez un trou entouré. Qui a le plus de graines gagne.",
    sidesChanged: (player) =>
      `On change de camp\u00a0: ${midSentence(player)} ${verb(player, "commencez", "commence")}.`,
    gameOf: (number, length) => `Partie ${number} sur ${length}`,
    secondTry: "Deuxième essai",
    undo: "Annuler",
    beforeUndo: (south, north, moves) =>
      `${versus(south, north)}, ${counted(moves, "coup")}, avant annulation`,
    hint: "Indice",
    findingHint: "Recherche d’un bon coup…",
    advice: (hole, outlook) => `Essayez ${letter(hole)}. Avec le meilleur jeu, ${outlookClause(outlook)}.`,
    // "Passer" would be read as passing one's turn.
    skip: "Abréger",
    replay: "Revoir",
    game: "Partie",
    new: "Nouvelle",
    wins: (count) => counted(count, "victoire"),
    certain: (player) => `${has(player)} plus de la moitié des graines\u00a0: la victoire est acquise.`,
    stopHere: "Arrêter là",
    playOn: "Continuer",
    cannotThink: (why) => capitalised(closed(why)),
    noSuchGame: "Cette partie n’est pas sur cet appareil. Elle a peut-être été supprimée.",
  },
};
