//! What a record says about its ending, set against the replay.

use super::error::{AtLine, Remarks};
use super::termination::{self, Verdict, Winner};
use crate::move_text::{Token, Tokens};
use crate::punctuation::is_dash;
use crate::{BySide, EndReason, Game, Quoted, Side};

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
    Winner(Winner),
}

/// Ends the game early if the record says so, and warns of what does not fit. Returns a result
/// that is claimed for a game that is still open, so that it can be written back.
pub(super) fn settle(claims: Claims<'_>, game: &mut Game, remarks: &mut Remarks) -> Option<String> {
    let score = BySide::from_fn(|side| u32::from(game.score()[side]));
    let mut results: Vec<AtLine<Claim>> = Vec::new();
    for (line, text) in [claims.tag, claims.closing].into_iter().flatten() {
        match claim(text, score) {
            Some(claim) if results.iter().any(|earlier| earlier.1 == claim) => {}
            Some(claim) => results.push((line, claim)),
            None if text == "*" => {}
            None => remarks.warn(line, format!("the result {} is unreadable", Quoted::new(text))),
        }
    }
    let claimed_winner = results.iter().find_map(|(_, claim)| match claim {
        Claim::Winner(winner) => Some(*winner),
        Claim::Seeds(_) => None,
    });
    let (line, words) = claims.termination.unwrap_or_default();
    let quoted = Quoted::new(words);
    let is_open = game.outcome().is_none();
    match termination::read(words, claimed_winner) {
        Verdict::Ends(how) if is_open => _ = game.end_early(how),
        Verdict::Ends(how) if claimed_winner.is_none() => {
            let how = EndReason::Early(how);
            remarks.warn(line, format!("the game is said to end as {how}, but its moves end it"));
        }
        Verdict::NoWinner if is_open => {
            remarks.warn(line, format!("the termination {quoted} names no winner"));
        }
        Verdict::Unknown if is_open => {
            let message =
                format!("the termination {quoted} is unknown, so the game is left unfinished");
            remarks.warn(line, message);
        }
        _ => {}
    }
    for &(line, claim) in &results {
        if let Some(message) = disagreement(claim, game) {
            remarks.warn(line, message);
        }
    }
    if game.outcome().is_some() {
        return None;
    }
    Some(match results.first()?.1 {
        Claim::Seeds(seeds) => format!("{}-{}", seeds.south, seeds.north),
        Claim::Winner(Winner::Side(winner)) => {
            BySide { south: "1-0", north: "0-1" }[winner].to_owned()
        }
        Claim::Winner(Winner::Neither) => "1/2-1/2".to_owned(),
    })
}

fn claim(text: &str, score: BySide<u32>) -> Option<Claim> {
    let text: String = text.split_whitespace().collect();
    if Tokens::new(&text).eq([Ok(Token::Result("1/2-1/2"))]) {
        return Some(Claim::Winner(Winner::Neither));
    }
    let (south, north) = text.split_once(is_dash)?;
    Some(match (BySide { south: south.parse().ok()?, north: north.parse().ok()? }) {
        seeds if seeds == score => Claim::Seeds(seeds),
        BySide { south: 1, north: 0 } => Claim::Winner(Winner::Side(Side::South)),
        BySide { south: 0, north: 1 } => Claim::Winner(Winner::Side(Side::North)),
        seeds => Claim::Seeds(seeds),
    })
}

/// Aualé gives the stores as the result of a game that ends when one of them passes half.
fn is_stores_at_over_half(seeds: BySide<u32>, game: &Game) -> bool {
    let is_over_half =
        game.outcome().is_some_and(|outcome| matches!(outcome.reason, EndReason::OverHalf(_)));
    is_over_half && seeds == BySide::from_fn(|side| game.position().stores()[side].into())
}

fn disagreement(claim: Claim, game: &Game) -> Option<String> {
    let (score, rules, moves) = (game.score(), game.rules(), game.moves().len());
    let claimed = match claim {
        Claim::Seeds(seeds) if seeds == BySide::from_fn(|side| score[side].into()) => return None,
        Claim::Seeds(seeds) if is_stores_at_over_half(seeds, game) => return None,
        Claim::Winner(winner) if game.outcome()?.winner == winner.side() => return None,
        Claim::Seeds(seeds) => format!("{}-{}", seeds.south, seeds.north),
        Claim::Winner(Winner::Side(winner)) => format!("a win for {winner}"),
        Claim::Winner(Winner::Neither) => "a draw".to_owned(),
    };
    let state = if game.outcome().is_some() { "ends" } else { "goes on at" };
    let BySide { south, north } = score;
    Some(format!(
        "the result is given as {claimed}, but after move {moves} {rules} {state} {south}-{north}"
    ))
}
