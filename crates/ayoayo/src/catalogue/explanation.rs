//! The headings and sentences that explain a rule set.

crate::messages! {
    area "explanation";

    aim() = "Aim";
    goal() = "End with more seeds than your opponent.";
    one_seed_each() = "Each hole starts with 1 seed.";
    seeds_each(seeds) = "Each hole starts with {seeds} seeds.";
    rows() = "South owns A to F and moves first; North owns a to f.";

    sowing() = "Sowing";
    lap() = "Lift all the seeds of one of your holes and drop them one by one, anticlockwise: \
        A to F, then a to f. That is a lap.";
    relay() = "If the last seed falls on other seeds, in either row, lift that hole and sow \
        another lap. This relay stops when a last seed falls in an empty hole.";
    one_lap() = "A move is one lap.";
    skip_own_hole() = "A lap of twelve or more skips the hole that it came from.";
    skip_first_hole() = "Every lap skips the hole that the move began from.";
    skip_no_hole() = "No hole is skipped.";
    through_store() = "It includes your store, after your last hole, but not your opponent's. \
        If the last seed falls in your store, move again.";

    capturing() = "Capturing";
    capture_facing() = "If your last seed falls in an empty hole of your own row, you capture \
        the seeds in the facing hole.";
    last_seed_stays() = "The last seed stays.";
    last_seed_taken() = "If there are any, you take the last seed too.";
    last_seed_always_taken() = "You take the last seed too, even if it faces nothing.";
    uurs() = "If there are exactly three, one crosses over instead, leaving two and two, and \
        both holes become your uurs. An uur is sown into but never lifted, and a last seed that \
        falls in one ends the move.";
    capture_fours() = "A seed that brings a hole to four captures it at once. A lap's last seed \
        captures for you and ends your move; any other captures for the owner of the row. When \
        a capture leaves four seeds or fewer in play, they go with it and the game ends.";
    capture_twos_and_threes() = "If your last seed makes two or three in your opponent's row, \
        you capture that hole, and the unbroken run of twos and threes before it in that row.";
    whole_row_allowed() = "You may capture their whole row.";
    whole_row_spared() = "A move that would capture their whole row captures nothing.";

    feeding() = "Feeding";
    feed_when_empty() = "If your opponent's row is empty when your turn starts, you must leave \
        them a seed if any move does. If none does, play any move.";
    feed_when_empty_or_end() = "If your opponent's row is empty when your turn starts, you must \
        give them a seed. If you cannot, you have no move.";
    feed_always() = "You must leave your opponent a seed, after your captures, if any move does. \
        If none does, play any move.";

    the_end() = "The end";
    end_with_no_move() = "The game ends when the player to move has no move.";
    end_over_half() = "The game ends when a store holds over half of all seeds, or the player to \
        move has no move.";
    end_with_empty_row() = "The game ends as soon as either row is empty.";
    leftovers_to_neither() = "The seeds on the board count for neither player.";
    leftovers_to_opponent() = "The other player takes every seed on the board.";
    leftovers_to_owners() = "Each player takes the seeds in their own row.";
    leftovers_and_uurs_to_owners() =
        "Each player takes their uurs, and the other holes of their own row.";

    endless_relay() = "Endless relay";
    most_laps(laps) = "A relay that has not stopped after {laps} laps is illegal.";

    repetition() = "Repetition";
    end_on_repetition() = "The game also ends when a position occurs for the second time.";
}
