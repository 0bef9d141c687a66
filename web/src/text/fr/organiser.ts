// The words for running a competition.

import type { Translation } from "../translation";
import { agreeing, counted, de, duration, list, quoted } from "./grammar";

/** A longer list is cut short. */
const MOST_NAMES = 5;

function someNames(names: string[]): string {
  if (names.length <= MOST_NAMES) return list(names);
  return list([...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} autres`]);
}

const ON_THE_DAY = [
  {
    trouble: "Quelqu’un est en retard",
    answer:
      "Si la personne est sur la liste, son match l’attend. Sur téléphone, elle le perd une fois le délai écoulé\u00a0: ouvrez le résultat et choisissez «\u00a0La personne est là\u00a0» pour le faire jouer quand même. Si elle n’est pas sur la liste, ajoutez-la dans «\u00a0Joueurs\u00a0». En système suisse, elle est appariée dès la ronde suivante. En toutes rondes ou en élimination directe, il faut annuler la première ronde, dans «\u00a0Plus\u00a0».",
  },
  {
    trouble: "Quelqu’un part avant la fin",
    answer:
      "Dans «\u00a0Joueurs\u00a0», modifiez sa fiche et cochez «\u00a0Retrait\u00a0». La personne perd les parties restantes de son match en cours, et garde ses résultats précédents. En système suisse, elle n’est plus appariée\u00a0; dans les autres formules, ses adversaires gagnent par forfait. Décochez la case si elle revient.",
  },
  {
    trouble: "Quelqu’un n’a pas de téléphone",
    answer:
      "Ajoutez la personne dans «\u00a0Joueurs\u00a0», modifiez sa fiche et cochez «\u00a0Sans téléphone\u00a0». Dès la ronde suivante, ses matchs se jouent sur un plateau en bois, et vous saisissez les résultats. Pour un match déjà commencé, ouvrez le résultat et choisissez «\u00a0Retirer des téléphones\u00a0».",
  },
  {
    trouble: "Deux joueurs partagent un téléphone",
    answer:
      "Sur ce téléphone, choisissez «\u00a0Ajouter quelqu’un sur ce téléphone\u00a0». S’ils se rencontrent, le plateau se tourne vers celui qui doit jouer. Sinon, leurs matchs s’enchaînent tout seuls, et le second est marqué «\u00a0En attente\u00a0». Pour gagner du temps, ouvrez-le et choisissez «\u00a0Retirer des téléphones\u00a0» afin de le jouer sur un plateau en bois. Faites de même s’ils se mettent à partager alors que les deux matchs ont commencé.",
  },
  {
    trouble: "Un téléphone tombe en panne",
    answer:
      "Dans «\u00a0Joueurs\u00a0», modifiez la fiche de son propriétaire et choisissez «\u00a0Donner sa place à un téléphone\u00a0». Le nouveau téléphone scanne le code, et la partie reprend où elle en était. L’ancien perd la place. Si une partie a été perdue au temps dans l’intervalle, ouvrez le résultat du match, videz les cases de cette partie et enregistrez\u00a0: elle sera rejouée.",
  },
  {
    trouble: "Deux joueurs ont le même nom",
    answer:
      "Chacun apparaît avec son numéro après son nom, y compris sur son téléphone. Modifiez l’une des deux fiches pour ajouter une initiale.",
  },
  {
    trouble: "Quelqu’un saisit un nom grossier",
    answer:
      "Dans «\u00a0Joueurs\u00a0», modifiez le nom. Il change sur le projecteur et dans toutes ses parties. Tant que la personne n’est pas appariée, vous pouvez aussi la supprimer de la liste. Vous pouvez enfin empêcher les joueurs de s’inscrire eux-mêmes.",
  },
  {
    trouble: "Un résultat est inversé",
    answer:
      "Dans «\u00a0Matchs\u00a0», choisissez la ronde, ouvrez le résultat et choisissez «\u00a0Inverser les scores\u00a0». Le classement change aussitôt, et les appariements suivants sont maintenus. En élimination directe, le vrai vainqueur prend sa place dans la ronde suivante. Si ce match-là a déjà des scores, effacez-les d’abord.",
  },
  {
    trouble: "L’ordinateur redémarre",
    answer:
      "Relancez le serveur avec la même commande, et ouvrez «\u00a0Compétitions\u00a0» dans le même navigateur. Rien n’est perdu, les pendules restent arrêtées entre-temps et les téléphones se reconnectent tout seuls. Si l’ordinateur a changé d’adresse, chaque téléphone doit reprendre sa place\u00a0: dans «\u00a0Plus\u00a0», imprimez les «\u00a0Codes personnels\u00a0» de tout le monde.",
  },
  {
    trouble: "La salle a le Wi-Fi, mais pas Internet",
    answer:
      "Internet n’est pas nécessaire. Lancez le serveur avec «\u00a0ayo serve --host 0.0.0.0\u00a0», et connectez l’ordinateur et les téléphones au même Wi-Fi. Si un téléphone n’arrive pas à ouvrir l’adresse, coupez ses données mobiles. Si aucun n’y arrive, autorisez le programme dans le pare-feu de l’ordinateur.",
  },
];

export const organiser: Translation["organiser"] = {
  invitation: "Organisez la vôtre",
  about:
    "Système suisse, toutes rondes ou élimination directe, sur téléphones ou sur plateaux en bois. Sans compte et sans Internet.",
  new: "Nouvelle compétition",
  page: "La page de l’organisateur",
  notOrganiser:
    "Cet appareil n’est pas celui de l’organisateur. Sur le sien, choisissez «\u00a0Plus\u00a0», puis «\u00a0Changer d’appareil\u00a0».",

  name: "Nom de la compétition",
  usePreset: "Utiliser la formule nigériane",
  presetUsed: "Elle est appliquée ci-dessous.",
  aboutPreset:
    "C’est un tournoi de Deux et trois à élimination directe, sur plateaux en bois\u00a0: sept parties par match, neuf à partir des quarts de finale, un match pour la troisième place et 30\u00a0secondes par coup.",
  format: "Formule",
  aboutFormats: {
    swiss:
      "Tout le monde joue chaque ronde, contre un adversaire au score proche. Idéal quand on est nombreux.",
    "round-robin": "Chacun rencontre une fois tous les autres. Idéal jusqu’à dix joueurs.",
    knockout: "Le perdant de chaque match est éliminé. Les têtes de série suivent l’ordre de la liste.",
  },
  rounds: "Rondes",
  enoughRounds: "Assez pour désigner un seul vainqueur",
  games: "Parties par match",
  lateGames: "À partir des quarts de finale",
  sameGames: "Autant",
  thirdPlace: "Un match pour la troisième place",
  boards: "On joue sur",
  boardKinds: { online: "Téléphones", wooden: "Plateaux en bois" },
  wait: "Délai pour le premier coup",
  shortDuration: (seconds) => duration(seconds).replace(/minutes?/, "min"),
  create: "Créer la compétition",
  changeTerms: "Modifier les réglages",
  save: "Enregistrer",
  leaveIt: "Non, ne rien changer",

  tabs: { matches: "Matchs", players: "Joueurs", standings: "Classement", more: "Plus", help: "Jour\u00a0J" },
  joinCodeIs: (code) => `Le code pour participer est ${code}.`,
  matchesLeft: (count) => `Encore ${counted(count, "match")} à terminer.`,
  allResultsIn: "Tous les résultats sont connus.",
  winners: (names) =>
    `${someNames(names)} ${agreeing(names.length, "l’emporte", "se partagent la première place")}.`,
  beginRound: (number) => `Lancer la ronde\u00a0${number}`,
  projector: "Projecteur",
  printStandings: "Imprimer le classement",
  printPairings: "Imprimer les appariements",
  printSheets: "Imprimer les feuilles de match",
  printCodes: "Imprimer leurs codes",
  wereAbsent: (names) =>
    `${someNames(names)} ${agreeing(names.length, "n’était pas là, mais figurera", "n’étaient pas là, mais figureront")} dans les prochains appariements.`,
  seedsGetByes: (count) =>
    `${agreeing(count, "Le premier joueur de la liste sera exempt", `Les ${count} premiers joueurs de la liste seront exempts`)}. Si la liste n’est pas classée par niveau, mélangez-la dans «\u00a0Joueurs\u00a0».`,
  tooManyRounds: (players, most) =>
    `À ${counted(players, "joueur")}, on peut jouer au plus ${counted(most, "ronde")} sans répéter un match\u00a0: la compétition s’arrêtera là.`,
  withdrawThem: "Enregistrer leur retrait",
  haveNoPhone: (count) =>
    `${counted(count, "joueur")} ${agreeing(count, "n’a", "n’ont")} pas de téléphone connecté et ${agreeing(count, "perdrait", "perdraient")} par forfait.`,
  giveWoodenBoards: "Attribuer des plateaux en bois",

  findMatch: "Table ou nom",
  onlyUnfinished: "Non terminés seulement",
  playing: "En cours",
  waiting: "En attente",
  enterResult: "Saisir",
  resultOfBoard: (board, result) => `Table\u00a0${board}\u00a0: ${result}`,
  boardTitle: (board, round) => `Ronde\u00a0${round}, table\u00a0${board}`,
  isBeingPlayed: "Une partie est en cours sur téléphone. Enregistrer d’autres scores l’arrêtera.",
  aboutNewWinner:
    "Un nouveau vainqueur prend la place de l’autre dans la ronde suivante, où ce match-là recommence.",
  hasArrived: "La personne est là\u00a0: jouer le match",
  hasChanged:
    "Rien n’a été enregistré, car le résultat a changé entre-temps. Le nouveau est affiché ci-dessus.",
  seedsIn: "Graines",
  seedsOf: (name, game) => `${name}, partie\u00a0${game}`,
  absent: "Absence",
  isAbsent: (name) => `Absence ${de(name)}`,
  aboutScores:
    "Laissez vides les parties non jouées\u00a0: un joueur absent les perd. En cas d’abandon ou de défaite au temps, le gagnant reçoit toutes les graines qui ne sont pas dans le grenier du perdant.",
  incompleteGame: (game) => `Il faut les graines des deux joueurs pour la partie\u00a0${game}.`,
  seedsMissing: (game, sum, total) =>
    `Le total de la partie\u00a0${game} est de ${sum}, et non de ${total}. Si c’est juste, par exemple après une répétition, enregistrez de nouveau.`,
  isLevel: "C’est enregistré, et le match est à égalité. Il continue avec deux parties de plus.",
  swap: "Inverser les scores",
  moveTo: { online: "Retirer des téléphones", wooden: "Jouer sur téléphone" },
  aboutStopping:
    "La partie en cours est arrêtée et ne compte pas. Le match attend ensuite les scores d’un plateau en bois, ou son retour sur téléphone avec une nouvelle partie.",
  saveResult: "Enregistrer le résultat",

  addPlayer: "Ajouter un joueur",
  letPlayersEnter: "Laisser les joueurs s’inscrire eux-mêmes",
  howToJoin: "Comment participer",
  findPlayer: "Chercher un joueur",
  shuffle: "Mélanger l’ordre",
  aboutShuffle: "L’ordre des joueurs est tiré au sort, et l’ordre actuel est perdu.",
  seed: "Ordre",
  states: { wooden: "plateau en bois", seated: "a un téléphone", unseated: "pas encore de téléphone" },
  edit: "Modifier",
  editPlayer: (name) => `Modifier la fiche ${de(name)}`,
  needsWoodenBoard: "Sans téléphone\u00a0: joue sur un plateau en bois",
  isWithdrawn: "Retrait\u00a0: perd tout match en cours",
  giveSeat: "Donner sa place à un téléphone",
  aboutPass: (name, joinCode) =>
    `Ne montrez ceci qu’à ${name}, qui peut le scanner, ou bien saisir ${joinCode} puis ce code personnel. Il ne sert qu’une fois, et tout autre téléphone perd alors la place.`,
  passLink: "Ou envoyez-lui ce lien",
  remove: "Supprimer de la liste",
  aboutRemoving: (name) => `${name} quitte la liste et perd, le cas échéant, sa place sur un téléphone.`,

  exports: "Exporter",
  exportCsv: "Classement en CSV",
  exportOgn: "Parties en OGN",
  thisCompetition: "Cette compétition",
  playersPage: "La page des joueurs",
  roleWarning: "Ne projetez pas ce lien. Quiconque le possède peut modifier ou supprimer la compétition.",
  takeBack: (round) => `Annuler la ronde\u00a0${round}`,
  aboutTakingBack: (results) =>
    `Ses appariements et ses parties en ligne sont supprimés, pour pouvoir la refaire.${results ? ` Les scores ${results === 1 ? "d’un match" : `de ${results}\u00a0matchs`} le sont aussi, définitivement.` : ""}`,
  end: "Terminer la compétition",
  aboutEnding:
    "Le classement devient définitif. Les parties en cours sont arrêtées, et les matchs non terminés ne comptent pas.",
  resume: "Reprendre la compétition",
  delete: "Supprimer la compétition",
  aboutDeleting:
    "Ses noms, résultats et parties sont définitivement effacés du serveur. Imprimez ou exportez d’abord ce que vous voulez garder.",
  onTheDay: ON_THE_DAY,
};

export const roster: Translation["roster"] = {
  title: "Coller une liste",
  paste: "Un nom par ligne, ou des cellules d’un tableur",
  example: "Nom, École",
  file: "Ou ouvrez un fichier CSV",
  notText: "Ce fichier n’est pas du texte. Copiez ses cellules et collez-les ici, ou enregistrez-le en CSV.",
  tooLong: "C’est trop long pour une liste de joueurs.",
  column: (example) => `Colonne ${quoted(example)}`,
  roles: { name: "Nom", player: "Un autre joueur", team: "École ou équipe", unused: "Non utilisée" },
  fillsTeams: "Si l’école est vide, reprendre celle du dessus",
  check: "Décochez les lignes qui ne sont pas des joueurs",
  alreadyEntered: "déjà sur la liste",
  nobody: "Il n’y a personne à ajouter. Collez des noms, ou cochez les lignes à ajouter.",
  add: (count) => `Ajouter ${counted(count, "joueur")}`,
};

export const printing: Translation["printing"] = {
  print: "Imprimer",
  back: "Retour",
  titles: {
    pairings: "Appariements",
    sheets: "Feuilles de match",
    standings: "Classement",
    codes: "Codes personnels",
    poster: "Comment participer",
  },
  findYourBoard: "Trouvez votre table",
  board: (number) => `Table\u00a0${number}`,
  game: (number) => `Partie\u00a0${number}`,
  ifLevel: "Si égalité",
  begins: "commence",
  signed: "Signature",
  howToScore:
    "Notez les graines de chaque joueur. Le match se gagne au nombre de parties, puis au total des graines.",
  aboutSlips: "Découpez ces coupons et ne donnez à chacun que le sien. Un code ne sert qu’une fois.",
  noSlips:
    "Personne n’a de code personnel à utiliser. Les joueurs que vous ajoutez à la liste en reçoivent un.",
  codesForAll: "Créer aussi des codes pour tous les autres",
  slipSteps: (address, joinCode) =>
    `Scannez ceci, ou ouvrez ${address} et saisissez ${joinCode}. Votre code personnel\u00a0:`,
};
