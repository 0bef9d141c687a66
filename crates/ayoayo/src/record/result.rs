//! Checks what a record says about its ending against the replay.

use super::diagnostics::Diagnostics;
use super::located::Located;
use super::tags::{self, Tag};
use super::termination::{self, Termination, Winner};
use crate::catalogue::record as say;
use crate::message::Argument;
use crate::move_text::{Token, Tokens};
use crate::punctuation::is_dash;
use crate::{BySide, EndReason, Game, Message, Quoted, Side};

/// What a record claims as its result, in its `Result` tag and after its moves. Each claim is kept
/// once, and `*` is none.
pub(super) struct Claims {
    claims: Vec<Located<Claim>>,
}

impl Claims {
    /// Warns of a result that is unreadable. `closing_result` is the one after the moves.
    pub fn read(
        tags: &[Located<Tag>],
        closing_result: Option<Located<&str>>,
        game: &Game,
        diagnostics: &mut Diagnostics,
    ) -> Claims {
        let mut claims: Vec<Located<Claim>> = Vec::new();
        for result in [tags::find(tags, "Result"), closing_result].into_iter().flatten() {
            if result.value == "*" {
                continue;
            }
            let Some(claim) = Claim::parse(result.value, game) else {
                diagnostics
                    .warn(result.line_number, say::unreadable_result(Quoted::new(result.value)));
                continue;
            };
            if claims.iter().all(|earlier| earlier.value != claim) {
                claims.push(result.with(claim));
            }
        }
        Claims { claims }
    }

    /// Warns of each claim that the game does not bear out.
    pub fn check(&self, game: &Game, diagnostics: &mut Diagnostics) {
        for claim in &self.claims {
            if !claim.value.fits(game) {
                diagnostics.warn(claim.line_number, claim.value.disagreement(game));
            }
        }
    }

    /// The first claim, as a `Result` tag gives it.
    pub fn first_notation(&self) -> Option<String> {
        self.claims.first().map(|claim| claim.value.notation())
    }

    fn winner(&self) -> Option<Winner> {
        self.claims.iter().find_map(|claim| claim.value.winner())
    }
}

/// Ends the game early if the record says so, and warns of a `Termination` tag that does not fit.
pub(super) fn apply_termination(
    tags: &[Located<Tag>],
    claims: &Claims,
    game: &mut Game,
    diagnostics: &mut Diagnostics,
) {
    let termination = tags::find(tags, "Termination").unwrap_or_default();
    if let Err(warning) = terminate(game, termination.value, claims.winner()) {
        diagnostics.warn(termination.line_number, warning);
    }
}

/// Ends an open game as its `Termination` tag and its claimed winner say, or gives a warning.
fn terminate(game: &mut Game, tag: &str, claimed_winner: Option<Winner>) -> Result<(), Message> {
    let is_open = game.outcome().is_none();
    match termination::read(tag, claimed_winner) {
        Termination::Early(how) => {
            let is_ended_by_moves = game.end_early(how).is_err();
            // A claimed winner is checked against the outcome anyway, and is warning enough.
            if is_ended_by_moves && claimed_winner.is_none() {
                return Err(say::ended_by_moves(EndReason::Early(how).message()));
            }
            Ok(())
        }
        Termination::NoWinner if is_open => Err(say::termination_without_winner(Quoted::new(tag))),
        Termination::UnknownReason if is_open => Err(say::unknown_termination(Quoted::new(tag))),
        Termination::NoWinner | Termination::UnknownReason | Termination::NotEarly => Ok(()),
    }
}

/// What a result says.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Seeds(BySide<u32>),
    /// `1-0`, `0-1` or `1/2-1/2`.
    Winner(Winner),
}

impl Claim {
    /// `1-0` names a winner, unless those are the seeds that `game` really has.
    fn parse(text: &str, game: &Game) -> Option<Claim> {
        let text: String = text.split_whitespace().collect();
        if Tokens::new(&text).eq([Ok(Token::DRAW)]) {
            return Some(Claim::Winner(Winner::Neither));
        }
        let (south, north) = text.split_once(is_dash)?;
        let seeds = BySide { south: south.parse().ok()?, north: north.parse().ok()? };
        if seeds == widened(game.score()) {
            return Some(Claim::Seeds(seeds));
        }
        Some(match seeds {
            BySide { south: 1, north: 0 } => Claim::Winner(Winner::Side(Side::South)),
            BySide { south: 0, north: 1 } => Claim::Winner(Winner::Side(Side::North)),
            _ => Claim::Seeds(seeds),
        })
    }

    fn winner(self) -> Option<Winner> {
        match self {
            Claim::Winner(winner) => Some(winner),
            Claim::Seeds(_) => None,
        }
    }

    fn notation(self) -> String {
        match self {
            Claim::Seeds(seeds) => format!("{}-{}", seeds.south, seeds.north),
            Claim::Winner(Winner::Side(Side::South)) => "1-0".to_owned(),
            Claim::Winner(Winner::Side(Side::North)) => "0-1".to_owned(),
            Claim::Winner(Winner::Neither) => "1/2-1/2".to_owned(),
        }
    }

    fn fits(self, game: &Game) -> bool {
        let outcome = game.outcome();
        match self {
            Claim::Winner(winner) => outcome.is_none_or(|outcome| outcome.winner == winner.side()),
            Claim::Seeds(seeds) => {
                // Aualé gives the stores as the result of a game that ends when one passes half.
                let is_over_half =
                    outcome.is_some_and(|outcome| matches!(outcome.reason, EndReason::OverHalf(_)));
                let is_stores = seeds == widened(game.position().stores());
                seeds == widened(game.score()) || (is_over_half && is_stores)
            }
        }
    }

    fn disagreement(self, game: &Game) -> Message {
        let claim: Argument = match self {
            Claim::Seeds(_) => self.notation().into(),
            Claim::Winner(Winner::Side(side)) => say::win_for(side).into(),
            Claim::Winner(Winner::Neither) => say::draw().into(),
        };
        let ply = game.moves().len();
        let BySide { south, north } = game.score();
        match game.outcome() {
            Some(_) => say::wrong_result(claim, ply, game.rules(), south, north),
            None => say::premature_result(claim, ply, game.rules(), south, north),
        }
    }
}

fn widened(seeds: BySide<u8>) -> BySide<u32> {
    BySide::from_fn(|side| seeds[side].into())
}
