//! A game as the page shows it, with every question of the rules already answered.

use ayoayo::{BySide, EndReason, Game, GameText, Hole, IllegalMove, Side};
use serde::Serialize;

/// Where a game stands. Its lists of holes run from 0 (A) to 11 (f).
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    /// The game again, in its plainest spelling.
    game: GameText,
    position: String,
    holes: Vec<u8>,
    /// The owner of each hole that is an uur.
    uurs: Vec<Option<Side>>,
    stores: BySide<u8>,
    turn: Side,
    /// Why each hole cannot be played, or null where it can.
    refusals: Vec<Option<IllegalMove>>,
    outcome: Option<Outcome>,
    /// Who must win, in a game that is not over.
    certain: Option<Side>,
    /// For each move so far, what its player captured with it.
    captures: Vec<u8>,
}

/// How a game ended.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Outcome {
    winner: Option<Side>,
    #[cfg_attr(test, ts(as = "tests::EndReasonName"))]
    reason: &'static str,
    /// Whom the reason is about, such as the player who had no move or who resigned.
    subject: Side,
    score: BySide<u8>,
}

impl GameView {
    /// The view after the game's last move.
    pub fn of(game: &Game) -> GameView {
        let position = game.position();
        let is_over = game.outcome().is_some();
        GameView {
            game: game.into(),
            position: position.to_string(),
            holes: position.setup().holes.into(),
            uurs: position.setup().uurs.into(),
            stores: position.stores(),
            turn: position.turn(),
            refusals: Hole::ALL.map(|hole| why_illegal(game, hole)).into(),
            outcome: game.outcome().map(Outcome::from),
            certain: if is_over { None } else { position.certain_winner() },
            captures: game.captures().collect(),
        }
    }
}

fn why_illegal(game: &Game, hole: Hole) -> Option<IllegalMove> {
    // The position alone knows nothing of a repetition or a resignation.
    if game.outcome().is_some() {
        return Some(IllegalMove::GameOver);
    }
    game.position().play(hole).err()
}

impl From<ayoayo::Outcome> for Outcome {
    fn from(outcome: ayoayo::Outcome) -> Outcome {
        let loser = outcome.winner.map(|winner| !winner);
        let subject = match outcome.reason {
            EndReason::NoMove(side)
            | EndReason::CannotFeed(side)
            | EndReason::EmptyRow(side)
            | EndReason::OverHalf(side) => side,
            // The words for a draw name nobody, so either side will do.
            _ => loser.unwrap_or(Side::South),
        };
        let reason = outcome.reason.name();
        Outcome { winner: outcome.winner, reason, subject, score: outcome.score }
    }
}

#[cfg(test)]
mod tests {
    use ayoayo::EarlyEnd;
    use serde_json::json;

    use super::*;

    /// The page's type for what [`EndReason::name`] returns.
    #[derive(ts_rs::TS)]
    #[ts(rename_all = "kebab-case")]
    #[expect(dead_code, reason = "it is only written out as TypeScript")]
    pub enum EndReasonName {
        NoMove,
        CannotFeed,
        EmptyRow,
        OverHalf,
        EmptyBoard,
        Repetition,
        Resignation,
        Time,
        Forfeit,
        Agreement,
    }

    #[test]
    fn the_pages_type_has_the_names_that_the_library_gives_to_endings() {
        let side = Side::South;
        let reasons = [
            EndReason::NoMove(side),
            EndReason::CannotFeed(side),
            EndReason::EmptyRow(side),
            EndReason::OverHalf(side),
            EndReason::EmptyBoard,
            EndReason::Repetition,
            EndReason::Early(EarlyEnd::Resignation(side)),
            EndReason::Early(EarlyEnd::Time(side)),
            EndReason::Early(EarlyEnd::Forfeit(side)),
            EndReason::Early(EarlyEnd::Agreement(None)),
        ];
        let union = reasons.map(|reason| format!("{:?}", reason.name())).join(" | ");
        assert_eq!(<EndReasonName as ts_rs::TS>::inline(), union);
    }

    #[test]
    fn a_view_says_what_each_move_took_and_why_a_hole_is_illegal() {
        let mut game = Game::default();
        game.play_list("B b B a A d").unwrap();
        let view = json!(GameView::of(&game));
        assert_eq!(view["captures"], json!([6, 10, 5, 0, 2, 0]));
        assert_eq!(view["refusals"][0], json!(null));
        assert_eq!(view["refusals"][1], "endlessRelay");
        assert_eq!(view["refusals"][6], "otherRow");

        game.end_early(EarlyEnd::Resignation(Side::North)).unwrap();
        let view = json!(GameView::of(&game));
        assert_eq!(view["refusals"][0], "gameOver");
        assert_eq!(view["outcome"]["subject"], "north");
    }
}
