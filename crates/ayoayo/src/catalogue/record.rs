//! The faults, warnings and notes of records.

crate::messages! {
    area "record";
    in_game(game, line, message) = "game {game}, line {line}: {message}";
    at_line(line, note) = "line {line}: {note}";

    // Faults
    cannot_read(error) = "cannot read: {error}";
    empty() = "there is no game here";
    no_moves() = "this is no game: it has no tags and no moves";
    bad_tag(text) = "{text} is not a tag; a tag looks like [South \"Adé\"]";
    bad_tag_name(name) = "{name} cannot be set as a tag";
    repeated_tag(name) = "the tag {name} is given twice, with different values";
    newer_format(version) =
        "this record is in format {version}, which needs a newer version of this program";
    unknown_variant(name) =
        "the variant {name} is unknown; choose the rules to read it by, or add a Rules tag";
    bad_rules_tag(why) = "the Rules tag: {why}";
    bad_fen_tag(why) = "the FEN tag: {why}";
    bad_start(why) = "the position: {why}";
    too_long() = "the game is over the limit of 1 MiB";
    too_many_moves(most) = "the game is over the limit of {most} moves";
    too_deep(most) = "variations are nested over the limit of {most} deep";
    long_name(side, most) = "{side}'s name is over the limit of {most} characters";
    fails_as_new_game(warning, why) = "{warning}; as a new game, {why}";

    // `Fault::Misplaced` holds these as a `&'static str`, and finds each again by its wording. So
    // none may take an argument. A test in `record/error.rs` fails if two entries are worded alike.
    nothing_to_annotate() = "a mark, a capture or a variation has no move before it";
    bad_mark() = "a mark is made of ! and ?, or is $ and a number";
    unclosed_variation() = "the '(' here is never closed";
    unopened_variation() = "a ')' closes no variation";
    moves_after_result() = "the text goes on after the result; another game needs a line of its \
        own, and tags if this one has them";
    result_without_moves() = "this is a result with no moves; part holes with spaces or commas";

    // Warnings about moves
    wrong_capture(number, hole, claimed, captured, rules) =
        "move {number}, {hole}, is marked +{claimed} but captures {captured} in {rules}";
    doubtful_comment() = "the text after ';' is kept as a comment, though it may be moves";
    played_after_the_end(rules, when, reason, kept) =
        "in {rules} the game is over {when}, since {reason}; {kept}";
    at_its_start() = "at its start";
    at_move(number) = "at move {number}";
    one_move_kept() = "the move after that is kept as a comment";
    moves_kept(count) = "the {count} moves after that are kept as a comment";
    in_variation(warning) = "in a variation, {warning}";
    warnings_left_out(count) = "further warnings about moves are left out: {count}";

    // Warnings about tags and results
    variant_replaced(name, rules) = "the variant {name} is unknown, so it is read as {rules}";
    unreadable_result(text) = "the result {text} is unreadable";
    wrong_result(claim, number, rules, south, north) =
        "the result is given as {claim}, but after move {number} {rules} ends {south}-{north}";
    premature_result(claim, number, rules, south, north) = "the result is given as {claim}, but \
        after move {number} {rules} goes on at {south}-{north}";
    win_for(side) = "a win for {side}";
    draw() = "a draw";
    ended_by_moves(reason) = "the game is said to end as {reason}, but its moves end it";
    termination_without_winner(text) = "the termination {text} names no winner";
    unknown_termination(text) = "the termination {text} is unknown, so the game is left unfinished";

    // Warnings and notes about what was taken for moves, and what for prose
    starts_mid_game() = "it is read as a new game, since a result comes before it, but its move \
        numbers start in mid-game; put a running score in braces";
    title_has_moves() = "the text above it is taken for prose, though it may be moves";
    title_may_be_moves() = "the text above the game is taken for prose, though it may be moves";
    afterword_may_be_moves() =
        "the text after its result is taken for prose, though it may be moves";
    remark_is_a_title() = "the text below its moves is taken for the next game's title, though it \
        may name a move";
    word_is_moves() = "a line of one word is read as moves, though it may be a title";
    turn_is_a_game() =
        "it is read as a whole game, though it may be a label or a turn with a running score";
    lines_are_one_game() = "its lines are read as one game; if each is a game, end each with *";
    lines_are_several_games() = "the lines are not one legal game, so they are read as several";
    paragraph_continues(line) =
        "the paragraph at line {line} has no move numbers, and is read as more of its moves";
}
