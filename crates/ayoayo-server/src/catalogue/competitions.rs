//! What the server says about competitions.

ayoayo::messages! {
    area "competition";

    no_such_competition() = "there is no such competition; its organiser may have deleted it";
    no_such_code() = "no competition has that code; a personal code is typed after the competition's own";
    not_organiser() = "that token is not the organiser's";
    not_a_player() = "that token is for no player of this competition";

    // The terms.
    out_of_range(field, least, most) = "{field} must be from {least} to {most}";
    only_for_swiss() = "only a Swiss has a choice of rounds";
    only_for_knockout() = "only a knockout has longer late rounds or a third-place match";
    terms_are_fixed() = "once it has begun, only the name, the wait and the rounds can change";
    rounds_already_begun(rounds) = "{rounds} rounds have begun already";

    // The roster.
    no_name() = "a name is needed";
    bad_entry(number, cause) = "player {number} of the list: {cause}";
    entries_closed() = "the organiser has closed the entries";
    draw_is_made() = "the draw is made, and changes only if the first round is taken back";
    too_many_players(limit) = "this format has a limit of {limit} players";
    no_such_player() = "there is no such player";
    no_such_pass() = "that personal code is wrong, or has been used; the organiser can give another";
    key_in_use() = "that retry key holds another player's seat";
    already_paired() = "a player who has been paired can be withdrawn or renamed, but not removed";
    not_the_roster() = "the order must have every player once";

    // Rounds and results.
    too_few_players() = "a round needs at least two players";
    over() = "the competition is over";
    round_unfinished(round) = "round {round} is not finished";
    no_pairing() = "there is no way to pair another round without a repeated match or a second \
        bye, so the competition can end here";
    no_such_match() = "there is no such match";
    not_latest_round() = "only the latest round can be taken back";
    stale_result() = "nothing was saved, since the match's scores have just changed";
    result_for_bye() = "a bye has no result to enter";
    too_many_seeds(game, total) = "game {game} has more than the {total} seeds of these rules";
    too_many_games(limit) = "this match is over after {limit} games";
    earlier_match_undecided() = "a later round has begun, so these scores must decide the match";
    later_match_played(round) = "that changes who goes through, and their match in round {round} \
        has a result; clear that result first";
    take_back_rounds_first(round) = "that changes who goes through; take back the rounds after \
        round {round} first";

    // Limits.
    too_many_competitions(limit) = "the server is at the limit of {limit} competitions";
    too_many_new_competitions(limit, minutes) = "this client is at the limit of {limit} new \
        competitions an hour; try again in {minutes} minutes";
    too_many_matches(limit, minutes) = "this client is at the limit of {limit} new matches an \
        hour; try again in {minutes} minutes";
    too_many_guesses(limit, minutes) = "this client is at the limit of {limit} wrong codes an \
        hour; try again in {minutes} minutes, or scan the QR code";
}
