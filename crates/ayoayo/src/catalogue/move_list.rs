//! What can be wrong with a list of moves, and the notes on how one was read.

crate::messages! {
    area "move_list";
    wrong_side(number, hole, turn) =
        "move {number} is {hole}, but {turn} is to move; is a move missing before it?";
    illegal(number, hole, why) = "move {number}, {hole}, is illegal: {why}";
    game_over(reason) = "the game is over, since {reason}";

    unknown_numbering(numberings, text) = "holes are numbered {numberings}, not {text}";
    numbering_unclear(numberings) =
        "the holes could be numbered {numberings}, which give different games";
    no_numbering_fits(closest, why) = "no numbering of the holes makes this a legal game; \
        {closest} gets furthest, and there {why}";
    row_numbers() = "the lines start with 1, 2 and so on, which may be holes or move numbers; \
        put a full stop after each move number, or put the holes on one line";

    inferred_numbering(numbering) = "the holes are read as numbered {numbering}";
    implied_rules(rules) = "PlayStrategy's notation is read as {rules}";

    // `MoveListError::Unreadable` holds these as English, and finds each again by its wording. So
    // none may take a phrase as an argument, and someone's own text may only come first. A test in
    // `move_text/error.rs` fails if the wording of one entry could be taken for another's.
    not_a_move(word) = "{word} is not a move; moves are the letters A to F and a to f";
    stray_title(word) =
        "{word} is not a move; a title needs a tag or the move number '1.' below it";
    doubtful_comment(text) = "{text}, after a ';', is neither plainly moves nor a comment";
    result_for_holes(result) = "{result} is a result; part holes with spaces or commas";
    unclosed_comment(brace) = "the comment that opens with '{brace}' is never closed";
    only_a_comment() = "there is no move here, only a comment";
    variation() = "a move list has no brackets; variations belong in a record";
    moves_after_result() = "the moves go on after the result, as in another game";
    no_such_hole(digits, numbering) = "no hole is {digits} in the numbering {numbering}";
    wrong_landing(number, hole, written, actual, rules) =
        "move {number}, {hole}, is written as ending in {written}, but ends in {actual} in {rules}";
    numbers_restart() = "the move numbers start again at 1, as in another game";
    number_without_move(number) =
        "the move number '{number}.' has no move; a hole's number takes no full stop";
    number_after_one_move(number, previous) = "the move number '{number}.' comes 1 move after \
        '{previous}.'; is a move missing, or is there one too many?";
    number_after_moves(number, count, previous) = "the move number '{number}.' comes {count} moves \
        after '{previous}.'; is a move missing, or is there one too many?";

    /// The text of an error that another program made for itself. The library never gives it.
    callers_text(text) = "{text}";
}
