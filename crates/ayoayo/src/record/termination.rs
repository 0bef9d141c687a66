//! The `Termination` tag, which says why a game ended early.

use super::tags;
use crate::{EarlyEnd, Outcome, Side};

/// What a tag and a result say together.
pub(super) enum Verdict {
    /// They do not say that the game ended early.
    Nothing,
    Ends(EarlyEnd),
    /// It ended early, but they do not say who won.
    NoWinner,
    /// It has a winner or is drawn, for a reason that is none of ours.
    Unknown,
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
    Other,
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
pub(super) fn write(outcome: Outcome) -> String {
    match outcome.winner {
        Some(winner) => format!("{}, {winner} wins", outcome.reason.name()),
        None => format!("{}, draw", outcome.reason.name()),
    }
}

/// `result` is what a result such as `1-0` says.
pub(super) fn read(tag: &str, result: Option<Winner>) -> Verdict {
    let text = tag.to_lowercase();
    let words: Vec<&str> = text
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| !word.is_empty())
        .collect();
    let reason = reason(&words);
    let Some(winner) = named_winner(&words).or(result) else {
        return match reason {
            Reason::Unstated | Reason::Other => Verdict::Nothing,
            _ => Verdict::NoWinner,
        };
    };
    let winner = winner.side();
    Verdict::Ends(match (reason, winner) {
        (Reason::Unstated | Reason::Other, _) if result.is_none() => return Verdict::Nothing,
        // PlayStrategy calls a resignation, and an agreed draw, a normal ending.
        (Reason::Resignation | Reason::Unstated, Some(winner)) => EarlyEnd::Resignation(!winner),
        (Reason::Agreement | Reason::Unstated, _) => EarlyEnd::Agreement(winner),
        (Reason::Time, Some(winner)) => EarlyEnd::Time(!winner),
        (Reason::Time, None) => EarlyEnd::DrawOnTime,
        (Reason::Forfeit, Some(winner)) => EarlyEnd::Forfeit(!winner),
        (Reason::Resignation | Reason::Forfeit, None) => return Verdict::NoWinner,
        (Reason::Other, _) => return Verdict::Unknown,
    })
}

fn reason(words: &[&str]) -> Reason {
    let says =
        |stems: &[&str]| words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)));
    match STEMS.iter().find(|(_, stems)| says(stems)) {
        Some(&(reason, _)) => reason,
        None if words.iter().all(|word| PLAIN_WORDS.contains(word)) => Reason::Unstated,
        None => Reason::Other,
    }
}

fn named_winner(words: &[&str]) -> Option<Winner> {
    let winner = words.windows(2).find_map(|pair| {
        let side =
            Side::ALL.into_iter().find(|side| tags::player(*side).eq_ignore_ascii_case(pair[0]))?;
        match pair[1] {
            "wins" | "won" => Some(side),
            "loses" | "lost" | "resigns" | "resigned" | "ran" | "forfeits" | "forfeited" => {
                Some(!side)
            }
            _ => None,
        }
    });
    let is_draw = words.iter().any(|word| word.starts_with("draw"));
    winner.map(Winner::Side).or(is_draw.then_some(Winner::Neither))
}
