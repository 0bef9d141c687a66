//! Why a move is illegal, and why a game ended.

crate::messages! {
    area "game";
    game_over() = "the game is over";
    other_row() = "that hole is in the other player's row";
    empty_hole() = "that hole is empty";
    uur() = "that hole is an uur, which is never lifted";
    endless_relay() = "its relay would never end (a house rule)";
    must_feed() = "the other row is empty and must be fed, and that move leaves it no seed";
    grand_slam() = "it would empty the other row, while another move leaves a seed there";

    no_move(side) = "{side} has no move";
    cannot_feed(side, opponent) = "{side} cannot feed {opponent}";
    empty_row(side) = "{side}'s row is empty";
    over_half(side) = "{side} has captured over half of the seeds";
    empty_board() = "no seed is left on the board";
    repetition() = "the position has occurred before";
    resigned(side) = "{side} resigned";
    out_of_time(side) = "{side} ran out of time";
    drawn_on_time() = "time ran out";
    forfeited(side) = "{side} forfeited";
    agreed() = "the players agreed to stop";
}
