//! The `Termination` tag, which says why a game ended early. Each program words it in its own way,
//! so it is read by keywords.

use crate::move_text::alphabetic_words;
use crate::{EarlyEnd, EndReason, Side};

/// What the tag and the result say together.
pub(super) enum Termination {
    /// They do not say that the game ended early.
    NotEarly,
    Early(EarlyEnd),
    /// It ended early, but they do not say who won.
    NoWinner,
    /// It has a winner or is drawn, for a reason that is none of ours.
    UnknownReason,
}

/// Who is said to have won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Winner {
    Side(Side),
    Neither,
}

impl Winner {
    pub fn side(self) -> Option<Side> {
        match self {
            Winner::Side(side) => Some(side),
            Winner::Neither => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    Resignation,
    Time,
    Forfeit,
    Agreement,
    /// The tag is missing, says `Normal`, or names only the winner.
    Unstated,
    Unknown,
}

/// How the words for each reason begin. The first that is found counts, so "Time forfeit" is time.
const STEMS: [(Reason, &[&str]); 4] = [
    (Reason::Resignation, &["resign"]),
    (Reason::Time, &["time", "clock", "outoftime"]),
    (
        Reason::Forfeit,
        &["forfeit", "abandon", "infraction", "illegal", "cheat", "disqualif", "walkover"],
    ),
    (Reason::Agreement, &["agree"]),
];

/// Words that give no reason.
const PLAIN_WORDS: [&str; 11] =
    ["normal", "south", "north", "wins", "won", "loses", "lost", "draw", "drawn", "the", "game"];

/// The tag's value for a game that ended early.
pub(super) fn write(how: EarlyEnd) -> String {
    let reason = EndReason::Early(how).name();
    match how.winner() {
        Some(winner) => format!("{reason}, {winner} wins"),
        None => format!("{reason}, draw"),
    }
}

/// `tag` is empty if there is none, and `by_result` is what a result such as `1-0` says.
pub(super) fn read(tag: &str, by_result: Option<Winner>) -> Termination {
    let text = tag.to_lowercase();
    let words: Vec<&str> = alphabetic_words(&text).collect();
    let reason = reason_in(&words);
    // "South wins" may just describe how the moves end the game.
    if matches!(reason, Reason::Unstated | Reason::Unknown) && by_result.is_none() {
        return Termination::NotEarly;
    }
    let Some(winner) = winner_in(&words).or(by_result) else { return Termination::NoWinner };
    let how = match (reason, winner.side()) {
        (Reason::Unknown, _) => return Termination::UnknownReason,
        (Reason::Resignation | Reason::Forfeit, None) => return Termination::NoWinner,
        // PlayStrategy calls a resignation, and an agreed draw, a normal ending.
        (Reason::Resignation | Reason::Unstated, Some(winner)) => EarlyEnd::Resignation(!winner),
        (Reason::Agreement | Reason::Unstated, winner) => EarlyEnd::Agreement(winner),
        (Reason::Time, Some(winner)) => EarlyEnd::Time(!winner),
        (Reason::Time, None) => EarlyEnd::DrawOnTime,
        (Reason::Forfeit, Some(winner)) => EarlyEnd::Forfeit(!winner),
    };
    Termination::Early(how)
}

fn reason_in(words: &[&str]) -> Reason {
    for (reason, stems) in STEMS {
        if words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem))) {
            return reason;
        }
    }
    if words.iter().all(|word| PLAIN_WORDS.contains(word)) {
        return Reason::Unstated;
    }
    Reason::Unknown
}

/// The winner that a side and a verb name, as in "North resigned", or else a draw if one is named.
fn winner_in(words: &[&str]) -> Option<Winner> {
    for [subject, verb] in words.array_windows() {
        let side = match *subject {
            "south" => Side::South,
            "north" => Side::North,
            _ => continue,
        };
        match *verb {
            "wins" | "won" => return Some(Winner::Side(side)),
            "loses" | "lost" | "resigns" | "resigned" | "ran" | "forfeits" | "forfeited" => {
                return Some(Winner::Side(!side));
            }
            _ => {}
        }
    }
    let is_draw = words.iter().any(|word| word.starts_with("draw"));
    is_draw.then_some(Winner::Neither)
}
