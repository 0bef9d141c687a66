//! What can be wrong with a position, a hole or a side.

crate::messages! {
    area "position";
    field_count(count) = "a position has 15 parts joined by '-' (12 holes, 2 stores, then S or N), \
        but this has {count}";
    not_seeds(place, text, most) = "{place} is {text}, not a number of seeds from 0 to {most}";
    hole(hole) = "hole {hole}";
    store(side) = "{side}'s store";
    hole_of_row(side) = "a hole of {side}'s row";
    not_a_turn(text) = "the side to move is {text}, not S or N";
    playstrategy_field_count(count) = "a PlayStrategy position has 5 parts (rows, 2 scores, side, \
        move number), but this has {count}";
    playstrategy_row(side, row) = "{side}'s row {row} does not have 6 holes (7S is seven seeds; \
        a bare 2, two empty holes)";
    too_many_seeds(seeds, most) = "the position has {seeds} seeds, over the limit of {most}";
    uur_not_allowed(hole, rules) = "hole {hole} is an uur, and {rules} has no uurs";
    unpaired_uur(hole, facing) =
        "hole {hole} is an uur, so the facing hole {facing} must be one with the same owner";
    not_a_hole(text) = "{text} is not a hole; the holes are A to F and a to f";
    not_a_side(text) = "{text} is not a side; the sides are south and north";
}
