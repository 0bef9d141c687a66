//! What this crate says when it refuses. See [`ayoayo::message`].

ayoayo::messages! {
    area "page";
    no_move_played() = "no move has been played";
    unknown_step() = "the page cannot show this move";
    no_such_level(most) = "levels are 1 to {most}";
    no_such_move(ply) = "the game under review has no move at ply {ply}";
    move_before_parent() = "a move comes before its parent";
    damaged_table() = "a table arrived damaged";
    out_of_memory() = "there is not enough memory";
    /// The details are in English. They are for a programmer, since no player can cause this.
    internal(details) = "something went wrong: {details}";
}
