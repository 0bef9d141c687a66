//! What a record says about its ending, set against the replay.

use super::error::AtLine;
use crate::move_text::{Token, Tokens};
use crate::setup::is_dash;
use crate::{BySide, EarlyEnd, EndReason, Game, Outcome, Quoted, Side};

pub(super) struct Claims<'a> {
    /// The `Result` tag, the result after the moves, and the `Termination` tag.
    pub tag: Option<AtLine<&'a str>>,
    pub closing: Option<AtLine<&'a str>>,
    pub termination: Option<AtLine<&'a str>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Seeds(BySide<u32>),
    /// `1-0`, `0-1` or `1/2-1/2`.
    Winner(Option<Side>),
}

/// The value of the `Termination` tag for a game that ended early.
pub(super) fn termination(outcome: Outcome) -> String {
    match outcome.winner {
        Some(winner) => format!("{}, {winner} wins", outcome.reason.name()),
        None => format!("{}, draw", outcome.reason.name()),
    }
}

/// Ends the game early if the record says so, and warns of what does not fit. Returns a result
/// that is claimed for a game that is still open, so that it can be written back.
pub(super) fn settle(
    claims: Claims<'_>,
    game: &mut Game,
    warnings: &mut Vec<AtLine<String>>,
) -> Option<String> {
    let score = BySide::from_fn(|side| u32::from(game.score()[side]));
    let mut results: Vec<AtLine<Claim>> = Vec::new();
    for (line, text) in [claims.tag, claims.closing].into_iter().flatten().filter(|it| it.1 != "*")
    {
        match claim(text, score) {
            Some(claim) if results.iter().any(|earlier| earlier.1 == claim) => {}
            Some(claim) => results.push((line, claim)),
            None => {
                warnings.push((line, format!("the result {} is unreadable", Quoted::new(text))))
            }
        }
    }
    let claimed_winner = results.iter().find_map(|(_, claim)| match claim {
        Claim::Winner(winner) => Some(*winner),
        Claim::Seeds(_) => None,
    });
    let (line, words) = claims.termination.unwrap_or_default();
    match early_end(words, claimed_winner) {
        Ok(Some(how)) if game.outcome().is_none() => _ = game.end_early(how),
        Err(()) if game.outcome().is_none() => {
            warnings
                .push((line, format!("the termination {} names no winner", Quoted::new(words))));
        }
        Ok(Some(how)) if claimed_winner.is_none() => {
            let how = EndReason::Early(how);
            warnings
                .push((line, format!("the game is said to end as {how}, but its moves end it")));
        }
        _ => {}
    }
    for &(line, claim) in &results {
        warnings.extend(disagreement(claim, game).map(|message| (line, message)));
    }
    match results.first() {
        Some((_, Claim::Seeds(seeds))) if game.outcome().is_none() => {
            Some(format!("{}-{}", seeds.south, seeds.north))
        }
        _ => None,
    }
}

fn claim(text: &str, score: BySide<u32>) -> Option<Claim> {
    let text: String = text.split_whitespace().collect();
    if Tokens::new(&text).eq([Ok(Token::Result("1/2-1/2"))]) {
        return Some(Claim::Winner(None));
    }
    let (south, north) = text.split_once(is_dash)?;
    Some(match (BySide { south: south.parse().ok()?, north: north.parse().ok()? }) {
        seeds if seeds == score => Claim::Seeds(seeds),
        BySide { south: 1, north: 0 } => Claim::Winner(Some(Side::South)),
        BySide { south: 0, north: 1 } => Claim::Winner(Some(Side::North)),
        seeds => Claim::Seeds(seeds),
    })
}

/// The early ending that a `Termination` tag and a result describe. An error if it has no winner.
fn early_end(termination: &str, result: Option<Option<Side>>) -> Result<Option<EarlyEnd>, ()> {
    let text = termination.to_lowercase();
    let words: Vec<&str> =
        text.split(|letter: char| !letter.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    let says =
        |stems: &[&str]| words.iter().any(|word| stems.iter().any(|stem| word.starts_with(stem)));
    let named = words.windows(2).find_map(|pair| {
        let side = Side::ALL
            .into_iter()
            .find(|side| super::tags::player(*side).eq_ignore_ascii_case(pair[0]))?;
        match pair[1] {
            "wins" | "won" => Some(Some(side)),
            "loses" | "lost" | "resigns" | "resigned" | "ran" | "forfeits" | "forfeited" => {
                Some(Some(!side))
            }
            _ => None,
        }
    });
    let lost_by: Option<fn(Side) -> EarlyEnd> = if says(&["resign"]) {
        Some(EarlyEnd::Resignation)
    } else if says(&["time", "clock"]) {
        Some(EarlyEnd::Time)
    } else if says(&["forfeit", "abandon"]) {
        Some(EarlyEnd::Forfeit)
    } else {
        None
    };
    let agreed = says(&["agree"]);
    let winner = named.or(says(&["draw"]).then_some(None)).or(result);
    Ok(match (winner, lost_by) {
        (None, None) if !agreed => None,
        (None, _) => return Err(()),
        (Some(Some(winner)), Some(lost_by)) => Some(lost_by(!winner)),
        // PlayStrategy calls a resignation a normal ending.
        (Some(Some(winner)), None) if result.is_some() && !agreed => {
            Some(EarlyEnd::Resignation(!winner))
        }
        (Some(winner), _) if agreed || result.is_some() => Some(EarlyEnd::Agreement(winner)),
        (Some(_), _) => None,
    })
}

fn disagreement(claim: Claim, game: &Game) -> Option<String> {
    let (score, rules, moves) = (game.score(), game.rules(), game.moves().len());
    let claimed = match claim {
        Claim::Seeds(seeds) if seeds == BySide::from_fn(|side| score[side].into()) => return None,
        Claim::Winner(winner) if game.outcome()?.winner == winner => return None,
        Claim::Seeds(seeds) => format!("{}-{}", seeds.south, seeds.north),
        Claim::Winner(Some(winner)) => format!("a win for {winner}"),
        Claim::Winner(None) => "a draw".to_owned(),
    };
    let state = if game.outcome().is_some() { "ends" } else { "goes on at" };
    let BySide { south, north } = score;
    Some(format!(
        "the result is given as {claimed}, but after move {moves} {rules} {state} {south}-{north}"
    ))
}
