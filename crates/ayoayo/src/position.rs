use std::fmt;

use crate::rules::parts::Capture;
use crate::{
    BySide, Event, Hole, HoleSet, MAX_SEEDS, Outcome, Quoted, Rules, Setup, Side, reference,
};

/// A valid board under a rule set, with the stores and the side to move.
///
/// It knows nothing of earlier moves, so it never ends by repetition. A [`Game`](crate::Game) does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    setup: Setup,
}

/// Why a position was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text does not have fifteen parts.
    #[error(
        "a position has 15 parts joined by '-' (12 holes, 2 stores, then S or N), but this has {0}"
    )]
    FieldCount(usize),
    /// A hole or store is not a number of seeds.
    #[error("{place} is {text}, not a number of seeds from 0 to {MAX_SEEDS}")]
    Seeds {
        /// The hole or store, in words.
        place: String,
        /// What stands there.
        text: Quoted,
    },
    /// The side to move is neither `S` nor `N`.
    #[error("the side to move is {0}, not S or N")]
    Turn(Quoted),
    /// A position in PlayStrategy's form has too few or too many parts.
    #[error(
        "a PlayStrategy position has 5 parts (rows, 2 scores, side, move number), but this has {0}"
    )]
    PlayStrategyFields(usize),
    /// A row in PlayStrategy's form does not have six holes.
    #[error("{0}'s row {1} does not have 6 holes (7S is seven seeds; a bare 2, two empty holes)")]
    PlayStrategyRow(Side, Quoted),
    /// There are more than [`MAX_SEEDS`] seeds.
    #[error("the position has {0} seeds, over the limit of {MAX_SEEDS}")]
    TooManySeeds(u32),
    /// There is an uur in a rule set that has none.
    #[error("hole {0} is an uur, and {1} has no uurs")]
    UurNotAllowed(Hole, Rules),
    /// An uur does not face an uur of the same owner.
    #[error("hole {0} is an uur, so the facing hole {facing} must be one with the same owner", facing = .0.facing())]
    UnpairedUur(Hole),
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The hole is the opponent's.
    #[error("that hole is in the other player's row")]
    OtherRow,
    /// The hole has no seeds.
    #[error("that hole is empty")]
    EmptyHole,
    /// The hole is an uur.
    #[error("that hole is an uur, which is never lifted")]
    Uur,
    /// The relay would not stop within [`MAX_LAPS`](crate::MAX_LAPS) laps.
    #[error("its relay would never end (a house rule)")]
    EndlessRelay,
    /// The opponent's row is empty, and the move would leave it so while another would not.
    #[error("the other row is empty and must be fed, and that move leaves it no seed")]
    MustFeed,
    /// The move would empty the opponent's row while another would not.
    #[error("it would empty the other row, while another move leaves a seed there")]
    GrandSlam,
}

impl Position {
    /// The position that a game starts from.
    pub fn start(rules: Rules) -> Position {
        Position { rules, setup: Setup::new([rules.parts.seeds; 12]) }
    }

    /// Checks a setup against a rule set.
    pub fn new(rules: Rules, setup: Setup) -> Result<Position, PositionError> {
        if setup.total_seeds() > u32::from(MAX_SEEDS) {
            return Err(PositionError::TooManySeeds(setup.total_seeds()));
        }
        for hole in Hole::ALL.into_iter().filter(|hole| setup.uurs[hole.index()].is_some()) {
            if rules.parts.capture != Capture::FacingOrUur {
                return Err(PositionError::UurNotAllowed(hole, rules));
            }
            if setup.uurs[hole.index()] != setup.uurs[hole.facing().index()] {
                return Err(PositionError::UnpairedUur(hole));
            }
        }
        Ok(Position { rules, setup })
    }

    /// Reads a position in the notation of [`Setup`], and checks it.
    pub fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
        Position::new(rules, text.parse()?)
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A copy that can be edited.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.setup.turn
    }

    /// The seeds in a hole.
    pub fn seeds(&self, hole: Hole) -> u8 {
        self.setup.holes[hole.index()]
    }

    /// The owner of a hole that is an uur.
    pub fn uur(&self, hole: Hole) -> Option<Side> {
        self.setup.uurs[hole.index()]
    }

    /// The captured seeds. Leftovers are never added to them: see [`Outcome::score`].
    pub fn stores(&self) -> BySide<u8> {
        self.setup.stores
    }

    /// The seeds in all twelve holes.
    pub fn seeds_on_board(&self) -> u8 {
        self.setup.holes.iter().sum()
    }

    /// The holes that may be played. It is empty exactly when the game is over.
    pub fn legal_moves(&self) -> HoleSet {
        self.successors().map(|(hole, _)| hole).collect()
    }

    /// Each legal move, in hole order, with the position that it leads to.
    pub fn successors(&self) -> impl Iterator<Item = (Hole, Position)> + use<> {
        let before = *self;
        Hole::row(self.turn()).into_iter().filter_map(move |hole| {
            let mut after = before;
            reference::play(&after.rules.parts, &mut after.setup, hole).ok()?;
            Some((hole, after))
        })
    }

    /// The position after a move, or why it is illegal.
    pub fn play(&self, hole: Hole) -> Result<Position, IllegalMove> {
        let mut after = *self;
        match reference::play(&self.rules.parts, &mut after.setup, hole) {
            Ok(()) => Ok(after),
            Err(why) if reference::has_move(&self.rules.parts, &self.setup) => Err(why),
            Err(_) => Err(IllegalMove::GameOver),
        }
    }

    /// As [`play`](Self::play), and reports each step. An illegal move reports nothing.
    pub fn play_with(
        &self,
        hole: Hole,
        mut observer: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        let after = self.play(hole)?;
        let parts = &self.rules.parts;
        reference::sow(parts, &mut self.setup(), hole, &mut observer)?;
        if after.outcome().is_some() {
            reference::hand_out(parts.ending.leftovers, &after.setup, observer);
        }
        Ok(after)
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        reference::outcome(&self.rules.parts, &self.setup)
    }

    /// The side that wins however the rest of the game is played, if it has enough seeds already.
    pub fn certain_winner(&self) -> Option<Side> {
        // An uur is safe: it would swallow seeds on their way round, so no position can repeat.
        let safe = |side: Side| {
            let uurs = Hole::ALL.into_iter().filter(|&hole| self.uur(hole) == Some(side));
            self.stores()[side] + uurs.map(|hole| self.seeds(hole)).sum::<u8>()
        };
        Side::ALL.into_iter().find(|&side| 2 * u32::from(safe(side)) > self.setup.total_seeds())
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Rules::default())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup.fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rules, self.setup)
    }
}
