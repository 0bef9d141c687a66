// The templates for the messages from Rust, by id.
//
// A nested clause follows "car" or a colon, since a template cannot elide "que" or "de" before it.

import type { Translation } from "../translation";

export const messages: Translation["messages"] = {
  "common.either": "{others} ou {last}",
  "common.north": "Nord",
  "common.south": "Sud",

  "game.agreed": "les joueurs ont décidé d’arrêter",
  "game.cannot_feed": "{side} ne peut pas nourrir {opponent}",
  "game.drawn_on_time": "le temps est écoulé",
  "game.empty_board": "il ne reste aucune graine sur le plateau",
  "game.empty_hole": "ce trou est vide",
  "game.empty_row": "la rangée de {side} est vide",
  "game.endless_relay": "son relais serait sans fin (règle maison)",
  "game.forfeited": "{side} a perdu par forfait",
  "game.game_over": "la partie est terminée",
  "game.grand_slam": "il viderait la rangée adverse, alors qu’un autre coup y laisse une graine",
  "game.must_feed": "la rangée adverse est vide et doit être nourrie, or ce coup n’y laisse aucune graine",
  "game.no_move": "{side} ne peut plus jouer",
  "game.other_row": "ce trou est dans la rangée adverse",
  "game.out_of_time": "{side} a perdu au temps",
  "game.over_half": "{side} a capturé plus de la moitié des graines",
  "game.repetition": "la position s’est déjà présentée",
  "game.resigned": "{side} a abandonné",
  "game.uur": "ce trou est un uur, qu’on ne ramasse jamais",

  "rules.about_awari": "Deux et trois jusqu’à la dernière graine, tel que résolu en 2002.",
  "rules.about_ayoayo": "Yoruba. Semez en relais et capturez dans le trou d’en face.",
  "rules.about_empty_capture": "Si la dernière graine est capturée ou non face à un trou vide.",
  "rules.about_endodoi": "Massaï. Des relais sans trou sauté ni obligation de nourrir.",
  "rules.about_grand_slam": "Si un coup peut ou non vider la rangée adverse quand un autre l’évite.",
  "rules.about_jerin": "Yoruba\u00a0; Nam-nam au Ghana. Semez en relais et capturez par quatre.",
  "rules.about_kalah": "Semez aussi dans votre grenier, et rejouez si vous y finissez.",
  "rules.about_layli_goobalay": "Somali. Des relais où trois graines en face créent un uur.",
  "rules.about_oware": "Awalé, Abapa ou Warri\u00a0: le jeu des deux et trois, comme en tournoi.",
  "rules.about_seeds": "Le nombre de graines par trou au départ.",
  "rules.about_skip": "Le trou que saute un semis\u00a0: le sien, le premier du coup, ou aucun.",
  "rules.about_skip_own_hole": "Le trou que saute un semis\u00a0: le sien, ou aucun.",
  "rules.about_take_last_seed": "Si une capture prend aussi la dernière graine ou non.",
  "rules.about_twos_and_threes":
    "L’ayò de bien des Nigérians. Un seul semis\u00a0; capturez par deux ou trois.",
  "rules.awari": "Awari",
  "rules.ayoayo": "Ayoayo",
  "rules.bad_value": "l’option {option} accepte {allowed}, et non {value}",
  "rules.endodoi": "Endodoi",
  "rules.jerin": "Jerin",
  "rules.kalah": "Kalah",
  "rules.layli_goobalay": "Layli Goobalay",
  "rules.oware": "Oware Abapa",
  "rules.repeated_option": "l’option {option} est donnée deux fois",
  "rules.twos_and_threes": "Deux et trois",
  "rules.unknown_name": "aucun jeu ne s’appelle {name}\u00a0; il existe {names}",
  "rules.unknown_option": "{game} n’a pas d’option {option}\u00a0; ce jeu accepte {options}",

  "page.damaged_table": "une table de finales est arrivée abîmée",
  "page.internal": "une erreur s’est produite\u00a0: {details}",
  "page.move_before_parent": "un coup est placé avant celui dont il découle",
  "page.no_move_played": "aucun coup n’a été joué",
  "page.no_such_level": "les niveaux vont de 1 à {most}",
  "page.no_such_move": "la partie examinée n’a pas de coup d’indice {ply}",
  "page.out_of_memory": "la mémoire est insuffisante",
  "page.unknown_step": "la page ne peut pas afficher ce coup",

  "explanation.aim": "But du jeu",
  "explanation.capture_facing":
    "Si votre dernière graine tombe dans un trou vide de votre rangée, vous capturez les graines du trou d’en face.",
  "explanation.capture_fours":
    "Une graine qui porte un trou à quatre le capture aussitôt. La dernière graine d’un semis capture pour vous et termine votre coup\u00a0; toute autre graine capture pour le propriétaire de la rangée. Une capture qui laisse au plus quatre graines en jeu les emporte aussi et termine la partie.",
  "explanation.capture_twos_and_threes":
    "Si votre dernière graine fait deux ou trois dans la rangée adverse, vous capturez ce trou, ainsi que la série ininterrompue de deux et de trois qui le précède dans cette rangée.",
  "explanation.capturing": "Capturer",
  "explanation.end_on_repetition":
    "La partie se termine aussi quand une position se présente pour la deuxième fois.",
  "explanation.end_over_half":
    "La partie se termine quand un grenier contient plus de la moitié des graines, ou quand celui qui doit jouer n’a aucun coup.",
  "explanation.end_with_empty_row": "La partie se termine dès que l’une des rangées est vide.",
  "explanation.end_with_no_move": "La partie se termine quand celui qui doit jouer n’a aucun coup.",
  "explanation.endless_relay": "Relais sans fin",
  "explanation.feed_always":
    "Vous devez laisser une graine à l’adversaire, après vos captures, si un coup le permet. Sinon, jouez le coup que vous voulez.",
  "explanation.feed_when_empty":
    "Si la rangée adverse est vide quand c’est à vous de jouer, vous devez y laisser une graine si un coup le permet. Sinon, jouez le coup que vous voulez.",
  "explanation.feed_when_empty_or_end":
    "Si la rangée adverse est vide quand c’est à vous de jouer, vous devez y mettre une graine. Si c’est impossible, vous n’avez aucun coup.",
  "explanation.feeding": "Nourrir",
  "explanation.goal": "Finir avec plus de graines que l’adversaire.",
  "explanation.lap":
    "Ramassez toutes les graines de l’un de vos trous et déposez-les une à une, en sens inverse des aiguilles d’une montre\u00a0: de A à F, puis du trou a au trou f. C’est un semis.",
  "explanation.last_seed_always_taken": "Vous prenez aussi la dernière graine, même s’il n’y a rien en face.",
  "explanation.last_seed_stays": "La dernière graine reste en place.",
  "explanation.last_seed_taken": "S’il y en a, vous prenez aussi la dernière graine.",
  "explanation.leftovers_and_uurs_to_owners":
    "Chaque joueur prend ses uurs, et les autres trous de sa rangée.",
  "explanation.leftovers_to_neither": "Les graines du plateau ne comptent pour personne.",
  "explanation.leftovers_to_opponent": "L’autre joueur prend toutes les graines du plateau.",
  "explanation.leftovers_to_owners": "Chaque joueur prend les graines de sa rangée.",
  "explanation.most_laps": "Un relais qui ne s’est pas arrêté après {laps}\u00a0semis est interdit.",
  "explanation.one_lap": "Un coup ne compte qu’un semis.",
  "explanation.one_seed_each": "Chaque trou contient 1\u00a0graine au départ.",
  "explanation.relay":
    "Si la dernière graine tombe sur d’autres, dans l’une ou l’autre rangée, ramassez ce trou et faites un nouveau semis. Ce relais s’arrête quand une dernière graine tombe dans un trou vide.",
  "explanation.repetition": "Répétition",
  "explanation.rows": "Sud possède les trous A à F et joue en premier\u00a0; Nord possède les trous a à f.",
  "explanation.seeds_each": "Chaque trou contient {seeds}\u00a0{seeds|graine|graines} au départ.",
  "explanation.skip_first_hole": "Chaque semis saute le trou où le coup a commencé.",
  "explanation.skip_no_hole": "Aucun trou n’est sauté.",
  "explanation.skip_own_hole": "Un semis de douze graines ou plus saute le trou d’où il est parti.",
  "explanation.sowing": "Semer",
  "explanation.the_end": "Fin de la partie",
  "explanation.through_store":
    "Vous semez aussi dans votre grenier, après votre dernier trou, mais pas dans celui de l’adversaire. Si la dernière graine tombe dans votre grenier, rejouez.",
  "explanation.uurs":
    "S’il y en a exactement trois, vous ne les prenez pas\u00a0: l’une d’elles traverse, ce qui fait deux de chaque côté, et les deux trous deviennent vos uurs. On sème dans un uur, mais on ne le ramasse jamais, et une dernière graine qui y tombe termine le coup.",
  "explanation.whole_row_allowed": "Vous pouvez capturer toute la rangée adverse.",
  "explanation.whole_row_spared": "Un coup qui capturerait toute la rangée adverse ne capture rien.",

  "move_list.callers_text": "{text}",
  "move_list.doubtful_comment":
    "{text}, après un «\u00a0;\u00a0», n’est clairement ni une suite de coups ni un commentaire",
  "move_list.game_over": "la partie est terminée, car {reason}",
  "move_list.illegal": "le coup {number} ({hole}) est interdit\u00a0: {why}",
  "move_list.implied_rules": "la notation de PlayStrategy est lue avec les règles {rules}",
  "move_list.inferred_numbering": "les trous sont lus avec la numérotation {numbering}",
  "move_list.moves_after_result": "les coups continuent après le résultat, comme pour une autre partie",
  "move_list.no_numbering_fits":
    "aucune numérotation des trous ne donne une partie valide\u00a0; {closest} va le plus loin, mais {why}",
  "move_list.no_such_hole": "aucun trou ne porte le numéro {digits} dans la numérotation {numbering}",
  "move_list.not_a_move": "{word} n’est pas un coup\u00a0; les coups sont les lettres A à F et a à f",
  "move_list.number_after_moves":
    "le numéro de coup «\u00a0{number}.\u00a0» vient {count}\u00a0{count|coup|coups} après «\u00a0{previous}.\u00a0»\u00a0; manque-t-il un coup, ou y en a-t-il un de trop\u00a0?",
  "move_list.number_after_one_move":
    "le numéro de coup «\u00a0{number}.\u00a0» vient 1\u00a0coup après «\u00a0{previous}.\u00a0»\u00a0; manque-t-il un coup, ou y en a-t-il un de trop\u00a0?",
  "move_list.number_without_move":
    "le numéro de coup «\u00a0{number}.\u00a0» n’est suivi d’aucun coup\u00a0; un numéro de trou s’écrit sans point",
  "move_list.numbering_unclear":
    "les trous peuvent être numérotés {numberings}, ce qui donne des parties différentes",
  "move_list.numbers_restart": "les numéros de coup repartent de 1, comme pour une autre partie",
  "move_list.only_a_comment": "il n’y a ici aucun coup, seulement un commentaire",
  "move_list.result_for_holes":
    "{result} est un résultat\u00a0; séparez les trous par des espaces ou des virgules",
  "move_list.row_numbers":
    "les lignes commencent par 1, 2, etc., qui peuvent être des trous ou des numéros de coup\u00a0; mettez un point après chaque numéro de coup, ou écrivez les trous sur une seule ligne",
  "move_list.stray_title":
    "{word} n’est pas un coup\u00a0; sous un titre, il faut une balise ou le numéro de coup «\u00a01.\u00a0»",
  "move_list.unclosed_comment": "le commentaire ouvert par «\u00a0{brace}\u00a0» n’est jamais fermé",
  "move_list.unknown_numbering": "les trous sont numérotés {numberings}, et non {text}",
  "move_list.variation": "une liste de coups n’a pas de parenthèses\u00a0; les variantes s’écrivent en OGN",
  "move_list.wrong_landing":
    "le coup {number} ({hole}) est noté comme finissant au trou {written}, mais finit au trou {actual}, selon les règles {rules}",
  "move_list.wrong_side":
    "le coup {number} est «\u00a0{hole}\u00a0», mais c’est à {turn} de jouer\u00a0; manque-t-il un coup avant\u00a0?",

  "position.field_count":
    "une position a 15\u00a0éléments reliés par «\u00a0-\u00a0» (12\u00a0trous, 2\u00a0greniers, puis S ou N), mais celle-ci en a {count}",
  "position.hole": "le trou «\u00a0{hole}\u00a0»",
  "position.hole_of_row": "un trou de la rangée de {side}",
  "position.not_a_hole": "{text} n’est pas un trou\u00a0; les trous sont les lettres A à F et a à f",
  "position.not_a_side": "{text} n’est pas un camp\u00a0; les camps s’écrivent south et north",
  "position.not_a_turn": "le camp qui doit jouer est {text}, au lieu de S ou N",
  "position.not_seeds": "{place} indique {text}, au lieu d’un nombre de graines de 0 à {most}",
  "position.playstrategy_field_count":
    "une position PlayStrategy a 5\u00a0éléments (rangées, 2\u00a0scores, camp, numéro de coup), mais celle-ci en a {count}",
  "position.playstrategy_row":
    "la rangée de {side}, {row}, n’a pas 6\u00a0trous (7S vaut sept graines\u00a0; un 2 seul, deux trous vides)",
  "position.store": "le grenier de {side}",
  "position.too_many_seeds": "la position compte {seeds}\u00a0graines, alors que la limite est de {most}",
  "position.unpaired_uur":
    "le trou «\u00a0{hole}\u00a0» est un uur\u00a0: celui d’en face, «\u00a0{facing}\u00a0», doit donc être un uur du même propriétaire",
  "position.uur_not_allowed": "le trou «\u00a0{hole}\u00a0» est un uur, or le jeu {rules} n’en a pas",

  "record.afterword_may_be_moves":
    "ce qui suit son résultat est lu comme du simple texte, mais il s’agit peut-être de coups",
  "record.at_its_start": "dès le départ",
  "record.at_line": "ligne {line}\u00a0: {note}",
  "record.at_move": "au coup {number}",
  "record.bad_fen_tag": "balise FEN\u00a0: {why}",
  "record.bad_mark":
    "une annotation est faite de «\u00a0!\u00a0» et de «\u00a0?\u00a0», ou de «\u00a0$\u00a0» suivi d’un nombre",
  "record.bad_rules_tag": "balise Rules\u00a0: {why}",
  "record.bad_start": "au départ, {why}",
  "record.bad_tag": '{text} n’est pas une balise\u00a0; une balise ressemble à [South "Adé"]',
  "record.bad_tag_name": "{name} ne peut pas servir de balise",
  "record.cannot_read": "lecture impossible\u00a0: {error}",
  "record.doubtful_comment":
    "le texte après «\u00a0;\u00a0» est gardé en commentaire, mais il s’agit peut-être de coups",
  "record.draw": "une nulle",
  "record.empty": "il n’y a aucune partie ici",
  "record.ended_by_moves":
    "la fin indiquée est «\u00a0{reason}\u00a0», mais ce sont les coups qui terminent la partie",
  "record.fails_as_new_game": "{warning}\u00a0; en tant que nouvelle partie, {why}",
  "record.in_game": "partie {game}, ligne {line}\u00a0: {message}",
  "record.in_variation": "dans une variante, {warning}",
  "record.lines_are_one_game":
    "ses lignes sont lues comme une seule partie\u00a0; si chacune est une partie, terminez-les toutes par *",
  "record.lines_are_several_games":
    "les lignes ne forment pas une partie valide\u00a0: elles sont lues comme plusieurs parties",
  "record.long_name": "le nom de {side} dépasse la limite de {most}\u00a0caractères",
  "record.moves_after_result":
    "le texte continue après le résultat\u00a0; une autre partie doit avoir sa propre ligne, et des balises si celle-ci en a",
  "record.moves_kept": "les {count}\u00a0coups suivants sont gardés en commentaire",
  "record.newer_format":
    "cette partie est notée au format {version}, qui demande une version plus récente de ce programme",
  "record.no_moves": "ce n’est pas une partie\u00a0: il n’y a ni balises ni coups",
  "record.nothing_to_annotate": "une annotation, une capture ou une variante n’est précédée d’aucun coup",
  "record.one_move_kept": "le coup suivant est gardé en commentaire",
  "record.paragraph_continues":
    "le paragraphe de la ligne {line} n’a pas de numéros de coup, et il est lu comme la suite de la partie",
  "record.played_after_the_end":
    "selon les règles {rules}, la partie est terminée {when}, car {reason}\u00a0; {kept}",
  "record.premature_result":
    "le résultat indiqué est {claim}, mais selon les règles {rules}, la partie continue après le coup {number}, à {south}-{north}",
  "record.remark_is_a_title":
    "le texte sous ses coups est lu comme le titre de la partie suivante, mais il désigne peut-être un coup",
  "record.repeated_tag": "la balise {name} est donnée deux fois, avec des valeurs différentes",
  "record.result_without_moves":
    "c’est un résultat sans coups\u00a0; séparez les trous par des espaces ou des virgules",
  "record.starts_mid_game":
    "ce texte est lu comme une nouvelle partie, car un résultat le précède, mais ses numéros de coup commencent en cours de partie\u00a0; mettez tout score provisoire entre accolades",
  "record.termination_without_winner": "la fin de partie {text} ne désigne aucun gagnant",
  "record.title_has_moves":
    "ce qui la précède est lu comme du simple texte, mais il s’agit peut-être de coups",
  "record.title_may_be_moves":
    "ce qui précède la partie est lu comme du simple texte, mais il s’agit peut-être de coups",
  "record.too_deep": "l’imbrication des variantes dépasse la limite de {most}\u00a0niveaux",
  "record.too_long": "la partie dépasse la limite de 1\u00a0Mio",
  "record.too_many_moves": "la partie dépasse la limite de {most}\u00a0coups",
  "record.turn_is_a_game":
    "ce texte est lu comme une partie entière, mais c’est peut-être un intitulé, ou un coup avec un score provisoire",
  "record.unclosed_variation": "la parenthèse ouverte ici n’est jamais fermée",
  "record.unknown_termination": "la fin de partie {text} est inconnue\u00a0: la partie reste donc inachevée",
  "record.unknown_variant":
    "le jeu {name} est inconnu\u00a0; choisissez les règles à appliquer, ou ajoutez une balise Rules",
  "record.unopened_variation": "une parenthèse fermante ne ferme aucune variante",
  "record.unreadable_result": "le résultat {text} est illisible",
  "record.variant_replaced":
    "le jeu {name} est inconnu\u00a0: la partie est donc lue avec les règles {rules}",
  "record.warnings_left_out": "autres avertissements sur les coups, non affichés\u00a0: {count}",
  "record.win_for": "une victoire de {side}",
  "record.word_is_moves": "une ligne d’un seul mot est lue comme des coups, mais c’est peut-être un titre",
  "record.wrong_capture":
    "le coup {number} ({hole}) est noté +{claimed}, mais capture {captured}\u00a0{captured|graine|graines} selon les règles {rules}",
  "record.wrong_result":
    "le résultat indiqué est {claim}, mais selon les règles {rules}, la partie finit sur {south}-{north} après le coup {number}",

  "competition.already_paired":
    "un joueur déjà apparié peut être retiré de la compétition ou renommé, mais pas supprimé de la liste",
  "competition.bad_entry": "joueur {number} de la liste\u00a0: {cause}",
  "competition.draw_is_made": "le tirage est fait, et ne change que si la première ronde est annulée",
  "competition.earlier_match_undecided":
    "une ronde suivante a commencé\u00a0: ces scores doivent donc décider du match",
  "competition.entries_closed": "l’organisateur a clos les inscriptions",
  "competition.key_in_use": "cette clé de renvoi correspond à la place d’un autre joueur",
  "competition.later_match_played":
    "cela change le joueur qualifié, dont le match de la ronde {round} a un résultat\u00a0; effacez d’abord ce résultat",
  "competition.no_name": "il faut un nom",
  "competition.no_pairing":
    "impossible d’apparier une autre ronde sans répéter un match ou une exemption\u00a0: la compétition peut s’arrêter là",
  "competition.no_such_code":
    "aucune compétition n’a ce code\u00a0; un code personnel se saisit après celui de la compétition",
  "competition.no_such_competition":
    "cette compétition n’existe pas\u00a0; son organisateur l’a peut-être supprimée",
  "competition.no_such_match": "ce match n’existe pas",
  "competition.no_such_pass":
    "ce code personnel est incorrect ou a déjà servi\u00a0; l’organisateur peut en donner un autre",
  "competition.no_such_player": "ce joueur n’existe pas",
  "competition.not_a_player": "ce jeton ne correspond à aucun joueur de cette compétition",
  "competition.not_latest_round": "seule la dernière ronde lancée peut être annulée",
  "competition.not_organiser": "ce jeton n’est pas celui de l’organisateur",
  "competition.not_the_roster": "l’ordre doit contenir chaque joueur exactement une fois",
  "competition.only_for_knockout":
    "seule l’élimination directe permet des matchs plus longs à la fin ou un match pour la troisième place",
  "competition.only_for_swiss": "seul le système suisse permet de choisir le nombre de rondes",
  "competition.out_of_range": "le champ {field} doit être compris entre {least} et {most}",
  "competition.over": "la compétition est terminée",
  "competition.result_for_bye": "il n’y a pas de résultat à saisir pour une exemption",
  "competition.round_unfinished": "la ronde {round} n’est pas terminée",
  "competition.rounds_already_begun": "{rounds}\u00a0{rounds|ronde a|rondes ont} déjà commencé",
  "competition.stale_result": "rien n’a été enregistré, car les scores du match viennent de changer",
  "competition.take_back_rounds_first":
    "cela change le joueur qualifié\u00a0; annulez d’abord les rondes qui suivent la ronde {round}",
  "competition.terms_are_fixed":
    "une fois la compétition commencée, seuls le nom, le délai et le nombre de rondes peuvent changer",
  "competition.too_few_players": "il faut au moins deux joueurs pour une ronde",
  "competition.too_many_competitions":
    "le serveur a atteint la limite de {limit}\u00a0{limit|compétition|compétitions}",
  "competition.too_many_games": "ce match est terminé après {limit}\u00a0{limit|partie|parties}",
  "competition.too_many_guesses":
    "ce client a atteint la limite de {limit}\u00a0{limit|code incorrect|codes incorrects} par heure\u00a0; réessayez dans {minutes}\u00a0{minutes|minute|minutes}, ou scannez le code QR",
  "competition.too_many_matches":
    "ce client a atteint la limite de {limit}\u00a0{limit|nouveau match|nouveaux matchs} par heure\u00a0; réessayez dans {minutes}\u00a0{minutes|minute|minutes}",
  "competition.too_many_new_competitions":
    "ce client a atteint la limite de {limit}\u00a0{limit|nouvelle compétition|nouvelles compétitions} par heure\u00a0; réessayez dans {minutes}\u00a0{minutes|minute|minutes}",
  "competition.too_many_players": "cette formule est limitée à {limit}\u00a0joueurs",
  "competition.too_many_seeds": "la partie {game} dépasse les {total}\u00a0graines prévues par ces règles",

  "server.already_joined": "l’autre joueur a rejoint la partie\u00a0: l’invitation ne peut plus être annulée",
  "server.bad_body": "le corps de la requête est incorrect\u00a0: {cause}",
  "server.bad_query": "{cause}",
  "server.bad_socket_message": "le message dépasse la limite de {limit}, ou il est abîmé",
  "server.bad_time_control":
    "une pendule a soit per_move (de 1 à {per_move}\u00a0secondes), soit total (de 1 à {total}) et increment (de 0 à {increment})",
  "server.body_broken": "le corps de la requête est tronqué, ou ses blocs sont mal formés",
  "server.body_not_an_object": "le corps de la requête n’est pas un objet JSON",
  "server.body_too_large": "le corps de la requête dépasse la limite de {limit}",
  "server.body_too_slow": "le corps de la requête est arrivé trop lentement",
  "server.bytes": "{bytes}\u00a0{bytes|octet|octets}",
  "server.control_in_name": "un nom contient un caractère de contrôle",
  "server.damaged_tables":
    "les tables de finales du serveur sont abîmées\u00a0; son journal indique le fichier",
  "server.disk_full": "le stockage du serveur a échoué, et rien n’a été modifié\u00a0; son disque est plein",
  "server.empty_retry_key": "une clé de renvoi ne peut pas être vide",
  "server.game_not_over": "la partie n’est pas terminée",
  "server.game_over": "la partie est terminée",
  "server.greeted_too_soon":
    "il faut attendre {seconds}\u00a0{seconds|seconde|secondes} entre deux salutations",
  "server.illegal_move": "le coup «\u00a0{hole}\u00a0» est impossible\u00a0: {reason}",
  "server.internal_error": "le serveur a rencontré une erreur\u00a0; son journal en donne la cause",
  "server.kibibytes": "{kibibytes}\u00a0Kio ({bytes}\u00a0octets)",
  "server.layout_control_in_name":
    "un nom contient un caractère de contrôle, {code_point}, qui modifie la disposition du texte",
  "server.more_unknown_fields": "d’autres champs inconnus ont été ignorés",
  "server.name_too_long": "un nom dépasse la limite de {limit}\u00a0caractères",
  "server.no_challenges": "ce serveur ne propose pas de défis ouverts",
  "server.no_opponent": "l’autre joueur n’a pas encore rejoint la partie",
  "server.no_rematches": "une compétition lance elle-même ses parties",
  "server.no_solving": "ce serveur ne prouve aucune position",
  "server.no_such_address": "il n’y a rien à cette adresse",
  "server.no_such_game":
    "cette partie n’existe pas\u00a0; une invitation que personne n’accepte expire, tout comme une partie sans aucun coup",
  "server.no_tables_for":
    "ce serveur n’a pas de tables de finales pour {rules}\u00a0: il ne peut donc pas prouver la position",
  "server.no_takebacks": "cette partie se joue sans reprise de coup",
  "server.no_token": "il faut l’en-tête «\u00a0Authorization: Bearer TOKEN\u00a0»",
  "server.not_a_hole": "un coup est la lettre d’un trou, A à F ou a à f",
  "server.not_a_websocket": "cette adresse est réservée à un WebSocket",
  "server.not_your_turn": "ce n’est pas à vous de jouer",
  "server.nothing_to_take_back": "vous n’avez aucun coup à reprendre",
  "server.other_site": "la page d’un autre site ne peut pas agir ici",
  "server.pings_unanswered": "les pings sont restés sans réponse",
  "server.seats_taken": "les deux places sont prises",
  "server.solver_busy": "le serveur est occupé par d’autres preuves\u00a0; réessayez dans un instant",
  "server.stale_action": "cette demande arrive trop tard\u00a0: la partie a changé entre-temps",
  "server.stale_move": "ce coup arrive trop tard\u00a0: la partie a changé entre-temps",
  "server.start_is_over": "la partie est terminée dans cette position",
  "server.stopping": "le serveur est en train de s’arrêter",
  "server.storage_failed":
    "le stockage du serveur a échoué, et rien n’a été modifié\u00a0; son journal en donne la cause",
  "server.storage_not_answering": "le stockage du serveur ne répond pas",
  "server.too_many_client_connections":
    "ce client a atteint la limite de {limit}\u00a0{limit|connexion|connexions}",
  "server.too_many_connections":
    "le serveur a atteint la limite de {limit}\u00a0{limit|connexion|connexions}",
  "server.too_many_games":
    "ce client a atteint la limite de {limit}\u00a0{limit|nouvelle partie|nouvelles parties} par heure\u00a0; réessayez dans {minutes}\u00a0{minutes|minute|minutes}",
  "server.too_many_moves": "la partie a atteint la limite de {limit}\u00a0coups",
  "server.too_many_proofs": "ce client a atteint la limite de {limit}\u00a0{limit|preuve|preuves} à la fois",
  "server.too_much_solving":
    "ce client a atteint la limite de {seconds}\u00a0{seconds|seconde|secondes} de calcul de preuves par heure\u00a0; réessayez dans {minutes}\u00a0{minutes|minute|minutes}",
  "server.unknown_field": "le champ inconnu {field} a été ignoré",
  "server.unknown_origin":
    "la page d’un autre site ne peut pas agir ici\u00a0; si {origin} est l’adresse de ce serveur, indiquez-la avec --public-url",
  "server.unknown_token": "ce jeton ne correspond à aucune place de cette partie",
  "server.with_warning": "{error}\u00a0; {warning}",
  "server.wrong_method": "cette méthode ne convient pas à cette adresse",
};
