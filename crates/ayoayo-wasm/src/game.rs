//! A game as the page names it, and as it is shown.

use ayoayo::{BySide, EarlyEnd, EndReason, Game, Hole, IllegalMove, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::Answer;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    South,
    North,
}

impl From<ayoayo::Side> for Side {
    fn from(side: ayoayo::Side) -> Side {
        BySide { south: Side::South, north: Side::North }[side]
    }
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameText {
    pub rules: String,
    /// A position, unless it is the usual start.
    pub start: Option<String>,
    pub moves: String,
    pub end: Option<End>,
}

/// An ending that no move brought about.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct End {
    reason: EndKind,
    winner: Option<Side>,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum EndKind {
    Resignation,
    Time,
    Forfeit,
    Agreement,
}

impl GameText {
    pub fn play(&self) -> Answer<Game> {
        let rules: Rules = self.rules.parse()?;
        let start = self.start.as_ref().map(|text| Position::parse(rules, text)).transpose()?;
        let mut game = Game::from(start.unwrap_or(Position::start(rules)));
        game.play_list(&self.moves)?;
        if let Some(End { reason, winner }) = self.end {
            let winner = winner.map(|side| ayoayo::Side::ALL[side as usize]);
            let loser = winner.map(|side| !side).ok_or("that ending needs a winner");
            game.end_early(match reason {
                EndKind::Resignation => EarlyEnd::Resignation(loser?),
                EndKind::Time => loser.map_or(EarlyEnd::DrawOnTime, EarlyEnd::Time),
                EndKind::Forfeit => EarlyEnd::Forfeit(loser?),
                EndKind::Agreement => EarlyEnd::Agreement(winner),
            })?;
        }
        Ok(game)
    }
}

impl From<&Game> for GameText {
    fn from(game: &Game) -> GameText {
        let end = game.outcome().and_then(|outcome| {
            let reason = match outcome.reason {
                EndReason::Early(EarlyEnd::Resignation(_)) => EndKind::Resignation,
                EndReason::Early(EarlyEnd::Time(_) | EarlyEnd::DrawOnTime) => EndKind::Time,
                EndReason::Early(EarlyEnd::Agreement(_)) => EndKind::Agreement,
                EndReason::Early(_) => EndKind::Forfeit,
                _ => return None,
            };
            Some(End { reason, winner: outcome.winner.map(Side::from) })
        });
        let start = Some(game.positions()[0]).filter(|&it| it != Position::start(game.rules()));
        let start = start.map(|it| it.to_string());
        GameText { rules: game.rules().to_string(), start, moves: game.move_list(), end }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seeds {
    south: u8,
    north: u8,
}

impl From<BySide<u8>> for Seeds {
    fn from(BySide { south, north }: BySide<u8>) -> Seeds {
        Seeds { south, north }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    /// The game again, in its plainest spelling.
    game: GameText,
    position: String,
    holes: Vec<u8>,
    uurs: Vec<Option<Side>>,
    stores: Seeds,
    turn: Side,
    /// Why each hole cannot be played, or null where it can.
    refusals: Vec<Option<Refusal>>,
    outcome: Option<Outcome>,
    /// Who must win, in a game that is not over.
    certain: Option<Side>,
    /// What each move's player captured with it.
    captures: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    GameOver,
    OtherRow,
    EmptyHole,
    Uur,
    EndlessRelay,
    MustFeed,
    GrandSlam,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outcome {
    winner: Option<Side>,
    #[cfg_attr(
        test,
        ts(
            type = r#"EndKind | "no-move" | "cannot-feed" | "empty-row" | "over-half" | "empty-board" | "repetition""#
        )
    )]
    reason: &'static str,
    /// Whom the reason is about.
    subject: Side,
    score: Seeds,
}

impl From<&Game> for View {
    fn from(game: &Game) -> View {
        let position = game.position();
        let taken = |(pair, hole): (&[Position], &Hole)| {
            pair[1].stores()[hole.side()] - pair[0].stores()[hole.side()]
        };
        View {
            game: game.into(),
            position: position.to_string(),
            holes: position.setup().holes.into(),
            uurs: Hole::ALL.map(|hole| position.uur(hole).map(Side::from)).into(),
            stores: position.stores().into(),
            turn: position.turn().into(),
            refusals: Hole::ALL.map(|hole| refusal(game, hole)).into(),
            outcome: game.outcome().map(outcome),
            certain: position.certain_winner().filter(|_| game.outcome().is_none()).map(Side::from),
            captures: game.positions().windows(2).zip(game.moves()).map(taken).collect(),
        }
    }
}

fn refusal(game: &Game, hole: Hole) -> Option<Refusal> {
    if game.outcome().is_some() {
        return Some(Refusal::GameOver);
    }
    Some(match game.position().play(hole).err()? {
        IllegalMove::OtherRow => Refusal::OtherRow,
        IllegalMove::EmptyHole => Refusal::EmptyHole,
        IllegalMove::Uur => Refusal::Uur,
        IllegalMove::EndlessRelay => Refusal::EndlessRelay,
        IllegalMove::MustFeed => Refusal::MustFeed,
        IllegalMove::GrandSlam => Refusal::GrandSlam,
        _ => Refusal::GameOver,
    })
}

fn outcome(outcome: ayoayo::Outcome) -> Outcome {
    let subject = match outcome.reason {
        EndReason::NoMove(side)
        | EndReason::CannotFeed(side)
        | EndReason::EmptyRow(side)
        | EndReason::OverHalf(side) => side,
        _ => outcome.winner.map_or(ayoayo::Side::South, |winner| !winner),
    };
    Outcome {
        winner: outcome.winner.map(Side::from),
        reason: outcome.reason.name(),
        subject: subject.into(),
        score: outcome.score.into(),
    }
}
