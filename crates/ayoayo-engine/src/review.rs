//! What each move of a game cost, and where its result turned.
//!
//! ```
//! use ayoayo::{Game, Side};
//! use ayoayo_engine::review::Review;
//! use ayoayo_engine::{Engine, Limits, Stopwatch, Value};
//!
//! let mut game = Game::default();
//! game.play_list("E")?;
//! let review = Review::of(&game, &mut Engine::new()?, Limits::nodes(10_000), &Stopwatch::start())?;
//! assert_eq!(review.total_loss(Side::South), Value::Exact(16));
//! assert_eq!(review.turning_point(), Some(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::time::Duration;

use ayoayo::record::{Fault, Line, Record};
use ayoayo::{Game, Hole, Side};

use crate::analysis::SEED;
use crate::endgame::Savings;
use crate::tables::TableError;
use crate::{Analysis, Engine, Host, Limits, MoveValue, Status, Value};

/// A game's moves, each beside the best that there was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<MoveReview>,
}

/// One move beside the best. Both values are final margins for its player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveReview {
    /// The move that was played.
    pub played: MoveValue,
    /// The best move, which is the played one if none was better.
    pub best: MoveValue,
    /// The seeds of margin that were given up. It is never negative.
    pub loss: Value,
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// It gave up two seeds or more.
    Slip,
    /// It gave up six or more.
    Mistake,
    /// It gave up a win or a draw.
    Blunder,
}

impl Severity {
    /// `slip`, `mistake` or `blunder`.
    pub fn name(self) -> &'static str {
        ["slip", "mistake", "blunder"][self as usize]
    }

    /// `?!`, `?` or `??`.
    pub fn mark(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

impl MoveReview {
    /// Judges a move by an [analysis](Engine::analyse) of the position before it, if it is there.
    pub fn new(analysis: &Analysis, hole: Hole) -> Option<MoveReview> {
        let (played, best) = (analysis.moves.iter().find(|it| it.hole == hole)?, analysis.best()?);
        let loss = match (analysis.value, played.value) {
            _ if analysis.moves.len() == 1 => Value::Exact(0),
            (Value::Exact(best), Value::Exact(played)) => Value::Exact(best - played),
            _ => Value::Estimate((best.value.hundredths() - played.value.hundredths()).max(0)),
        };
        let best = if loss.hundredths() == 0 { played } else { best };
        Some(MoveReview { played: played.clone(), best: best.clone(), loss })
    }

    /// How bad it was, unless it was good enough.
    pub fn severity(&self) -> Option<Severity> {
        let result = |it: &MoveValue| (it.value.hundredths() / SEED).signum();
        let is_clear = self.loss.is_exact() || self.loss.hundredths() >= 2 * SEED;
        match self.loss.hundredths() / SEED {
            _ if is_clear && result(&self.played) < result(&self.best) => Some(Severity::Blunder),
            6.. => Some(Severity::Mistake),
            2.. => Some(Severity::Slip),
            _ => None,
        }
    }
}

impl Review {
    /// Analyses the position before each move within `limits`, on a fresh clock. It works from the
    /// last move back, since what is proved there helps with those before. What the last moves do
    /// not need of their limits goes into tables for the earlier ones.
    pub fn of(
        game: &Game,
        engine: &mut Engine,
        limits: Limits,
        host: &dyn Host,
    ) -> Result<Review, TableError> {
        let (mut earlier, mut moves) = (game.clone(), Vec::new());
        let mut savings = Savings::default();
        earlier.reopen();
        while let Some(hole) = earlier.undo() {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            host.status(Status::Reviewing(moves.len() as f64 / game.moves().len() as f64));
            engine.spend_savings(&earlier, &mut savings, host)?;
            let clock = Since(host, host.elapsed());
            let analysis = engine.analyse(&earlier, limits, &clock)?;
            savings.add(limits.for_all(engine.threads()), analysis.nodes, clock.elapsed());
            moves.extend(MoveReview::new(&analysis, hole));
        }
        Ok(moves.into_iter().rev().collect())
    }

    /// All that a player gave up.
    pub fn total_loss(&self, side: Side) -> Value {
        let losses = self.moves.iter().filter(|it| it.played.hole.side() == side).map(|it| it.loss);
        losses.fold(Value::Exact(0), |total, loss| match (total, loss) {
            (Value::Exact(total), Value::Exact(loss)) => Value::Exact(total + loss),
            _ => Value::Estimate(total.hundredths() + loss.hundredths()),
        })
    }

    /// Whether it is proved that the result turned at the [`turning_point`](Self::turning_point), or
    /// that it never did. Moves before that point do not matter to it.
    pub fn is_turning_point_exact(&self) -> bool {
        let from = self.turning_point().unwrap_or(0);
        self.moves[from..].iter().all(|judged| judged.loss.is_exact())
    }

    /// The place, from 0, of the last move that gave up a win or a draw.
    pub fn turning_point(&self) -> Option<usize> {
        self.moves.iter().rposition(|it| it.severity() == Some(Severity::Blunder))
    }

    /// Adds a mark, a comment and the better line to each poor move of the game's record. Notes that
    /// are there already stay.
    pub fn annotate(&self, record: &mut Record) -> Result<(), Fault> {
        let (mut line, turning_point) = (record.line().clone(), self.turning_point());
        for (at, (noted, it)) in line.moves.iter_mut().zip(&self.moves).enumerate() {
            let Some(severity) = it.severity().filter(|_| noted.hole == it.played.hole) else {
                continue;
            };
            let about = if it.loss.is_exact() { "" } else { "about " };
            let turn = match turning_point == Some(at) {
                true if self.is_turning_point_exact() => " The result turns here.",
                true => " The result seems to turn here.",
                false => "",
            };
            let (loss, best) = (it.loss.seeds().round(), &it.best);
            let comment = format!(
                "Loses {about}{loss}: {} instead of {} with {}.{turn}",
                it.played.value, best.value, best.hole
            );
            if noted.comments.contains(&comment) {
                continue;
            }
            noted.comments.push(comment);
            if noted.marks.is_empty() {
                noted.marks.push(severity.mark().to_owned());
            }
            noted.variations.push(Line::from_iter(best.line.iter().copied()));
        }
        record.set_line(line)
    }
}

impl FromIterator<MoveReview> for Review {
    fn from_iter<I: IntoIterator<Item = MoveReview>>(moves: I) -> Review {
        Review { moves: moves.into_iter().collect() }
    }
}

/// A host whose clock starts at a later time.
struct Since<'a>(&'a dyn Host, Duration);

impl Host for Since<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed().saturating_sub(self.1)
    }

    fn stop_requested(&self) -> bool {
        self.0.stop_requested()
    }
}
