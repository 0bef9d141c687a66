// The words for games by link.

import type { ActionName, Greeting, Proposal } from "../../generated/server";
import type { Translation } from "../translation";
import {
  capitalised,
  closed,
  counted,
  does,
  duration,
  has,
  midSentence,
  name,
  sideName,
  verb,
} from "./grammar";

const GREETINGS: Record<Greeting, string> = {
  hello: "Bonjour\u00a0!",
  "good-luck": "Bonne chance\u00a0!",
  "well-played": "Bien joué\u00a0!",
  thanks: "Merci\u00a0!",
  "good-game": "Belle partie\u00a0!",
};

const PROPOSALS: Record<Proposal, string> = {
  draw: "la nulle",
  takeback: "la reprise du coup",
  rematch: "une autre partie",
};

const REQUESTS: Record<ActionName | "move" | "join", string> = {
  move: "votre coup",
  join: "votre demande de participation",
  resign: "votre abandon",
  draw: "votre demande de nulle",
  takeback: "votre demande de reprise",
  rematch: "votre demande de nouvelle partie",
  decline: "votre réponse",
  cancel: "votre annulation",
};

export const online: Translation["online"] = {
  title: "Jouer entre amis avec un lien",
  needsServer:
    "Le jeu par lien et les compétitions ont besoin d’un serveur, et cette copie de l’application n’en a pas. Lancez «\u00a0ayo serve\u00a0» sur un ordinateur accessible à tous, et ouvrez l’application à son adresse.",
  restWorks: "Tout le reste fonctionne sans serveur, y compris le jeu à deux sur cet appareil.",
  refused: (why) => capitalised(closed(why)),
  notDone: (why) => `Action impossible\u00a0: ${closed(why)}`,
  gone: "Cette partie a expiré ou a été supprimée.",
  asLastSeen: "Le serveur est injoignable\u00a0: voici le dernier état connu de ces parties.",
  connection: { connecting: "Connexion…", live: "En ligne", lost: "Reconnexion…" },
  timeRuns: "La pendule tourne peut-être.",
  name: "Votre nom (facultatif)",
  clock: "Pendule",
  clocks: { none: "Aucune", perMove: "Par coup", total: "Temps total", days: "Jours" },
  secondsPerMove: "Secondes par coup",
  daysPerMove: "Jours par coup",
  minutesEach: "Minutes par joueur",
  increment: "Secondes ajoutées à chaque coup",
  terms(rules, clock) {
    if (!clock) return `${rules}, sans pendule.`;
    const { per_move, total = 0, increment = 0 } = clock;
    if (per_move) return `${rules}, ${duration(per_move)} par coup.`;
    const added = increment > 0 ? `, plus ${counted(increment, "seconde")} par coup` : "";
    return `${rules}, ${duration(total)} par joueur${added}.`;
  },
  firstMoveWait: (seconds) => `Chaque joueur a ${duration(seconds)} pour son premier coup.`,
  mustBegin: (player) =>
    player.kind === "you" ? "Commencez à temps, sous peine de forfait." : "Un retard lui vaudra un forfait.",
  matchOf: (games) => `Match en ${counted(games, "partie")}.`,
  fromPosition: "À partir d’une position choisie.",
  noTakebacks: "Sans reprise de coup.",
  daysAndHours: (days, hours) => `${days}\u00a0j ${hours}\u00a0h`,
  hoursAndMinutes: (hours, minutes) => `${hours}\u00a0h\u00a0${String(minutes).padStart(2, "0")}`,
  startsFrom: (rules, turn) =>
    `${rules}, à partir de la position que vous avez choisie. À ${sideName(turn)} de jouer.`,
  inviteFromHere: "Ou inviter quelqu’un à la jouer",
  allowTakebacks: "Autoriser les reprises de coup",
  listIt: "En faire un défi ouvert, que tout le monde peut relever",
  isListed: "C’est un défi ouvert\u00a0: tout le monde sur ce serveur peut le relever.",
  cancelInvitation: "Annuler l’invitation",
  challenges: (count) => `Défis ouverts\u00a0: ${count || "aucun"}`,
  noChallenges: "Personne n’attend. Créez une invitation ci-dessous et faites-en un défi ouvert.",
  yourChallenge: "Votre défi",
  challenger: (player) => (player ? name(player) : "Quelqu’un"),
  challengerIs: (isPresent) => (isPresent ? "est en ligne." : "n’est pas en ligne."),
  invite: "Créer l’invitation",
  inviteTitle: "Invitez votre adversaire",
  sendThis: "Envoyez-lui ce lien",
  showLink: "Inviter",
  code: "Code QR du lien",
  onlyHere:
    "Ce lien ne fonctionne que sur cet ordinateur et ne s’ouvrira pas sur le téléphone d’un ami. Pour les téléphones de votre réseau, lancez le serveur avec\u00a0: ayo serve --host 0.0.0.0",
  waitingForFriend: "En attente de votre adversaire.",
  invitedBy: (inviter) => (inviter ? does(inviter, "invitez", "vous invite") : "On vous invite"),
  inviterIsHere: "Cette personne est en ligne.",
  inviterIsAway: "Cette personne n’est pas en ligne pour le moment.",
  join: "Rejoindre la partie",
  joining: "Connexion à la partie…",
  joinShort: "Rejoindre",
  watch: "Juste regarder",
  onlyWatching: "Vous regardez cette partie.",
  sending: "Envoi de votre coup…",
  notSent: (request) =>
    `Le serveur n’a pas reçu ${REQUESTS[request]}. Rien n’est perdu\u00a0: l’envoi est répété jusqu’à réception.`,
  stillSending:
    "Le serveur n’a pas encore reçu votre action dans une partie en ligne. Nouvel envoi en cours.",
  sent: "Votre action dans une partie en ligne a bien été envoyée.",
  notAccepted: (why) => `Votre action dans une partie en ligne a été refusée\u00a0: ${closed(why)}`,
  cancelRequest: "Annuler l’envoi",
  tooLate: "La partie a avancé avant l’arrivée de votre envoi.",
  presence: (isPresent) => (isPresent ? "en ligne" : "hors ligne"),
  lowOnTime: (side) => `Il reste dix secondes à ${sideName(side)}.`,
  takeback: "Reprendre",
  draw: "Nulle",
  asked: {
    draw: "Vous avez proposé la nulle.",
    takeback: "Vous avez demandé à reprendre votre coup.",
    rematch: "Vous avez proposé une revanche.",
    nextGame: "Vous attendez la partie suivante.",
  },
  asks: {
    draw: (player) => `${does(player, "proposez", "propose")} la nulle.`,
    takeback: (player) => `${does(player, "demandez", "demande")} à reprendre un coup.`,
    rematch: (player) => `${does(player, "proposez", "propose")} une revanche.`,
    nextGame: (player) => `${does(player, "attendez", "attend")} la partie suivante.`,
  },
  answered: {
    accepted: (player, proposal) => `${has(player)} accepté ${PROPOSALS[proposal]}.`,
    declined: (player, proposal) => `${has(player)} refusé ${PROPOSALS[proposal]}.`,
    withdrawn: (player) => `${has(player)} retiré ${verb(player, "votre", "sa")} proposition.`,
  },
  withdraw: "Retirer",
  accept: "Accepter",
  decline: "Refuser",
  greet: "Saluer",
  greetings: GREETINGS,
  says: (player, greeting) => `${name(player)}\u00a0: ${GREETINGS[greeting]}`,
  mute: "Masquer les salutations",
  alerts: "Quand une partie en ligne vous attend",
  alertKinds: { off: "Silence", sound: "Son", notification: "Son et notification" },
  cannotNotify:
    "Ce navigateur n’a pas autorisé les notifications\u00a0: vous n’aurez que le son. Elles nécessitent HTTPS.",
  yourMoveAgainst: (player) => `À vous de jouer contre ${midSentence(player)}`,
  stopped: "L’organisateur a arrêté cette partie.",
  whatNext: "La suite",
  toCompetition: "La compétition",
  share: "Inviter des spectateurs",
  watchLink: "Toute personne qui a ce lien peut regarder",
  moveSeat: "Changer d’appareil",
  seatLink: "Ouvrez ce lien sur votre autre appareil",
  seatWarning: "Gardez ce lien pour vous. Quiconque le possède peut jouer à votre place.",
  adoptQuestion:
    "Ce lien donne la place d’un joueur dans une partie. Si c’est la vôtre, vous pouvez aussi jouer sur cet appareil.",
  keepsOwnSeat: (side) =>
    `Cet appareil y a déjà la place de ${sideName(side)}. Elle est conservée\u00a0: reprenez-la dans «\u00a0Partie\u00a0».`,
  switchSeat: (side) => `Prendre la place de ${sideName(side)}`,
  adopt: "Jouer sur cet appareil",
};
