//! What can be wrong with a list of moves.

crate::messages! {
    area "move_list";
    english(text) = "{text}";
}
