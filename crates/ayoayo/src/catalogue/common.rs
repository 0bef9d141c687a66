//! Phrases that stand inside other messages.

use crate::message::Argument;

crate::messages! {
    area "common";
    south() = "South";
    north() = "North";
    either(others, last) = "{others} or {last}";
}

/// Names to choose from, as in `lap, move or none`.
pub(crate) fn alternatives(names: impl IntoIterator<Item = &'static str>) -> Argument {
    let names: Vec<&str> = names.into_iter().collect();
    match names[..] {
        [] | [_] => Argument::from_iter(names),
        [ref others @ .., last] => either(Argument::from_iter(others.to_vec()), last).into(),
    }
}
