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

mod annotate;
mod move_review;

use std::time::Duration;

use ayoayo::{Game, Side};

use crate::budget::policy::Savings;
use crate::tables::TableError;
use crate::{Engine, Host, Limits, Status, Value};
pub use move_review::{MoveReview, Severity};

/// A game's moves, each beside the best that there was.
///
/// [`Review::of`] reviews a whole game at once. A program that must show each move as it is judged
/// can collect a review from [`MoveReview`]s instead, and gets the same summary:
///
/// ```
/// use ayoayo::{Game, Side};
/// use ayoayo_engine::review::{MoveReview, Review};
/// use ayoayo_engine::{Engine, Limits, Stopwatch, Value};
///
/// let mut engine = Engine::new()?;
/// let mut game = Game::default();
/// let mut judged = Vec::new();
/// for letter in ["C", "a"] {
///     let analysis = engine.analyse(&game, Limits::nodes(10_000), &Stopwatch::start())?;
///     game.play_list(letter)?;
///     judged.extend(MoveReview::new(&analysis, *game.moves().last().unwrap()));
/// }
/// let review: Review = judged.into_iter().collect();
/// assert_eq!(review.total_loss(Side::South), Value::Exact(0));
/// assert_eq!(review.total_loss(Side::North), Value::Exact(2));
/// assert!(review.turning_point().is_none() && review.is_turning_point_exact());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Each move's review, in the order of play.
    pub moves: Vec<MoveReview>,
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
        let mut earlier = game.clone();
        earlier.reopen();
        let mut savings = Savings::default();
        let mut moves = Vec::new();
        while let Some(hole) = earlier.undo() {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            host.status(Status::Reviewing(moves.len() as f64 / game.moves().len() as f64));
            engine.spend_savings(&earlier, &mut savings, host)?;
            let clock = FreshClock::start(host);
            let analysis = engine.analyse_and_save(&earlier, limits, &mut savings, &clock)?;
            moves.push(MoveReview::new(&analysis, hole).expect("every legal move is analysed"));
        }
        moves.reverse();
        Ok(Review { moves })
    }

    /// All that a player gave up. It is exact only if each of their losses is.
    pub fn total_loss(&self, side: Side) -> Value {
        let own_moves = self.moves.iter().filter(|judged| judged.played.hole.side() == side);
        own_moves.fold(Value::Exact(0), |total, judged| match (total, judged.loss) {
            (Value::Exact(total), Value::Exact(loss)) => Value::Exact(total + loss),
            (total, loss) => Value::Estimate(total.hundredths() + loss.hundredths()),
        })
    }

    /// The index in [`moves`](Self::moves) of the last move that gave up a win or a draw.
    pub fn turning_point(&self) -> Option<usize> {
        self.moves.iter().rposition(|judged| judged.severity() == Some(Severity::Blunder))
    }

    /// Whether it is proved that the result turned at the [`turning_point`](Self::turning_point), or
    /// that it never did. Moves before that point do not matter to it.
    pub fn is_turning_point_exact(&self) -> bool {
        let from = self.turning_point().unwrap_or(0);
        self.moves[from..].iter().all(|judged| judged.loss.is_exact())
    }
}

/// The moves must come in the order of play.
impl FromIterator<MoveReview> for Review {
    fn from_iter<I: IntoIterator<Item = MoveReview>>(moves: I) -> Review {
        Review { moves: moves.into_iter().collect() }
    }
}

/// The host for one move's analysis. Its clock starts at zero, and it passes on no reports, since
/// they would hide the review's own.
struct FreshClock<'a> {
    host: &'a dyn Host,
    started: Duration,
}

impl FreshClock<'_> {
    fn start(host: &dyn Host) -> FreshClock<'_> {
        FreshClock { host, started: host.elapsed() }
    }
}

impl Host for FreshClock<'_> {
    fn elapsed(&self) -> Duration {
        self.host.elapsed().saturating_sub(self.started)
    }

    fn stop_requested(&self) -> bool {
        self.host.stop_requested()
    }
}
