// The words for competitions, as their players and the hall see them.

import type { Format } from "../../generated/server";
import type { Translation } from "../translation";
import { agreeing, counted, duration, shortDate } from "./grammar";

const FORMATS: Record<Format, string> = {
  swiss: "Système suisse",
  "round-robin": "Toutes rondes",
  knockout: "Élimination directe",
};

const ordinal = (place: number): string => (place === 1 ? "1er" : `${place}e`);
/** The ordinal agrees with "rang", and so not with the player. */
const rank = (place: number): string => `${ordinal(place)}\u00a0rang`;

/** Such as "2½". */
function points(count: number): string {
  return Number.isInteger(count) ? String(count) : `${Math.floor(count) || ""}½`;
}

const pair = (values: (number | string)[]): string => values.join("–");
const entered = (players: number): string => counted(players, "joueur inscrit", "joueurs inscrits");

export const competitions: Translation["competitions"] = {
  points,
  pair,
  formats: FORMATS,
  ordinal,
  margin: (seeds) => (seeds > 0 ? `+${seeds}` : String(seeds).replace("-", "−")),
  round: (number) => `Ronde\u00a0${number}`,
  roundOf: (number, rounds) => `Ronde ${number} sur ${rounds}`,
  lastRounds: ["Finale", "Demi-finales", "Quarts de finale"],
  thirdPlace: "Troisième place",
  finalStandings: "Classement final",
  entered,
  formatAndGames: (format, games, lateGames) =>
    `${FORMATS[format]}, ${counted(games, "partie")} par match${lateGames ? `, et ${lateGames} à partir des quarts de finale` : ""}.`,
  waitRule: (seconds) =>
    `Sans reprise de coup. Qui n’a pas joué son premier coup après ${duration(seconds)} perd le match.`,
  onWoodenBoards: "Sur plateaux en bois.",

  joinCode: "Vous avez un code\u00a0? Saisissez-le ici",
  find: "Trouver la compétition",
  role: (isOrganiser, date) => `${isOrganiser ? "Organisation" : "Participation"}, ${shortDate(date)}.`,
  scanOrOpen: "Pour participer, scannez le code ou ouvrez",
  andType: "et saisissez",
  onlyHere:
    "Seul cet ordinateur peut ouvrir cette adresse. Pour que les téléphones y accèdent, relancez le serveur avec\u00a0: ayo serve --host 0.0.0.0",
  lost: "Le serveur est injoignable. Voici la dernière situation connue.",

  next: "La suite",
  enter: "S’inscrire",
  tabs: { pairings: "Appariements", standings: "Classement" },
  yourName: "Votre nom",
  optionalTeam: "École ou équipe (facultatif)",
  enterNow: "S’inscrire à la compétition",
  personalCode: "Votre code personnel",
  takeSeat: "Prendre votre place",
  hasPass: "Déjà sur la liste\u00a0? Utilisez votre code personnel",
  hasNoPass: "Pas de code personnel\u00a0? Inscrivez-vous par votre nom",
  entriesClosed:
    "Les inscriptions sont closes. Si vous êtes sur la liste, l’organisateur a un code personnel pour vous.",
  sharePhone: "Ajouter quelqu’un sur ce téléphone",
  roleQuestion:
    "Ce lien donne une place dans cette compétition, pour l’organiser ou pour y jouer. Si c’est la vôtre, vous pouvez aussi l’utiliser sur cet appareil.",
  takeRole: "Utiliser cet appareil",
  seatIsGone: "Cette place est passée sur un autre appareil, ou l’organisateur l’a supprimée.",
  wasDeleted: "L’organisateur a supprimé cette compétition.",

  standing: (count, place) => `${points(count)}\u00a0${agreeing(count, "point")}, ${rank(place)}`,
  youAreIn: "Votre inscription est faite.",
  waitForStart: (players) => `${entered(players)} pour l’instant. L’organisateur lancera la première ronde.`,
  opensByItself: "Gardez l’application ouverte\u00a0: chaque partie s’ouvrira toute seule.",
  goToBoard: (board, opponent) => `Table\u00a0${board}\u00a0: vous jouez contre ${opponent}.`,
  atWoodenBoard: (begins) =>
    `Jouez sur un plateau en bois et donnez les scores à l’organisateur. ${begins ? "Vous commencez" : "Votre adversaire commence"} la première partie.`,
  waitsForPhone:
    "Votre adversaire ou vous partagez un téléphone occupé par un autre match. Le vôtre s’ouvrira juste après.",
  offThePhones:
    "Votre match ne se joue plus sur téléphone. Demandez à l’organisateur s’il faut attendre ou prendre un plateau en bois.",
  scoreSoFar: (wins) => `Score en parties\u00a0: ${pair(wins)}.`,
  gameWaits: "Votre partie de compétition vous attend.",
  goToGame: "Aller à votre partie",
  matchResult(ownPoints, opponent) {
    if (ownPoints === 1) return `Vous avez battu ${opponent}.`;
    return `Vous avez ${ownPoints === 0 ? "perdu votre match" : "fait match nul"} contre ${opponent}.`;
  },
  gamesAndSeeds: (wins, seeds) => `${pair(wins)} en parties, et ${pair(seeds)} en graines.`,
  youWereAbsent: "Votre absence a été notée. Si vous êtes là maintenant, allez voir l’organisateur.",
  theyWereAbsent: "Votre adversaire n’était pas là.",
  youHaveBye: "Vous n’avez pas d’adversaire\u00a0: cette exemption vaut une victoire.",
  noMatch: "Vous n’avez pas de match dans cette ronde.",
  waitForRound: "Attendez la ronde suivante.",
  waitForEnd: "Attendez la fin des derniers matchs.",
  youAreOut: "Votre parcours dans le tableau s’arrête ici.",
  youAreWithdrawn: "Votre retrait a été enregistré.",
  seeOrganiser: "Pour continuer à jouer, allez voir l’organisateur.",
  finished: (place, players) => `Vous terminez au ${rank(place)} sur ${players}.`,
  isOver: "La compétition est terminée.",

  notBegun: "La première ronde n’a pas commencé.",
  whichRound: "Ronde",
  board: "Table",
  movesFirst: "Commence",
  opponent: "Adversaire",
  result: "Résultat",
  gamesSoFar: (wins) => `(${pair(wins)})`,
  bye: "exempt",
  absent: "absence",
  withdrawn: "retrait",
  watch: "Regarder",
  bracket: "Tableau",
  teams: "Écoles et équipes",
  team: "École ou équipe",
  columns: {
    place: "Rang",
    player: "Joueur",
    players: "Joueurs",
    points: "Points",
    opponents: "Points adv.",
    headToHead: "Face à face",
    margin: "Écart de graines",
  },
  tieBreaks: {
    swiss:
      "Les ex æquo sont départagés par les points de leurs adversaires, puis par leur face-à-face, puis par l’écart de graines.",
    "round-robin": "Les ex æquo sont départagés par leur face-à-face, puis par l’écart de graines.",
    knockout: "Les joueurs sont classés selon la ronde atteinte, puis selon l’écart de graines.",
  },

  hallViews: {
    all: "Automatique",
    join: "Comment participer",
    winners: "Palmarès",
    pairings: "Appariements",
    boards: "Parties en direct",
    bracket: "Tableau",
    standings: "Classement",
  },
  fullScreen: "Plein écran",
  pageOf: (page, pages) => `Page ${page} sur ${pages}`,
};
