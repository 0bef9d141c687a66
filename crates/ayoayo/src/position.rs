//! A board that is valid under a rule set, and the moves from it.

use std::fmt;

use crate::{
    BySide, Event, Hole, HoleSet, IllegalMove, MAX_SEEDS, Outcome, PositionError, Rules, Setup,
    Side, reference,
};

/// A valid board under a rule set, with the stores and the side to move.
///
/// It knows nothing of earlier moves, so it never ends by repetition. A [`Game`](crate::Game) does.
///
/// ```
/// use ayoayo::{Position, Rules, Side};
///
/// let start = Position::start(Rules::default());
/// let after = start.play("B".parse()?)?;
/// assert_eq!(after.stores()[Side::South], 6);
/// assert_eq!(start.stores()[Side::South], 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    setup: Setup,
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
        for hole in Hole::ALL {
            let Some(owner) = setup.uurs[hole.index()] else { continue };
            if !rules.has_uurs() {
                return Err(PositionError::UurNotAllowed(hole, rules));
            }
            if setup.uurs[hole.facing().index()] != Some(owner) {
                return Err(PositionError::UnpairedUur(hole));
            }
        }
        Ok(Position { rules, setup })
    }

    /// Reads a position in the notation of [`Setup`], and checks it.
    ///
    /// ```
    /// use ayoayo::{Position, PositionError, Rules};
    ///
    /// let position = Position::parse(Rules::default(), "1-0-0-0-0-2-0-0-3-0-0-0-20-22-N")?;
    /// assert_eq!(position.seeds_on_board(), 6);
    /// assert_eq!(Position::parse(Rules::default(), "1-2-3"), Err(PositionError::FieldCount(3)));
    /// # Ok::<(), PositionError>(())
    /// ```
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
    ///
    /// ```
    /// let start = ayoayo::Position::default();
    /// let captures: Vec<u8> = start.successors().map(|(_, after)| after.stores().south).collect();
    /// assert_eq!(captures, [1, 6, 6, 6, 0, 0]);
    /// ```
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
        if let Err(why) = reference::play(&self.rules.parts, &mut after.setup, hole) {
            let is_over = !reference::has_move(&self.rules.parts, &self.setup);
            return Err(if is_over { IllegalMove::GameOver } else { why });
        }
        debug_assert_eq!(
            after.setup.total_seeds(),
            self.setup.total_seeds(),
            "seeds are conserved"
        );
        Ok(after)
    }

    /// As [`play`](Self::play), and reports each step. An illegal move reports nothing.
    pub fn play_with(
        &self,
        hole: Hole,
        mut observer: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        // The move is played twice: in silence, to learn that it is legal, and then for the observer.
        let after = self.play(hole)?;
        let parts = &self.rules.parts;
        reference::sow(parts, &mut self.setup(), hole, &mut observer)?;
        if after.outcome().is_some() {
            reference::share_leftovers(parts.ending.leftovers, &after.setup, observer);
        }
        Ok(after)
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        reference::outcome(&self.rules.parts, &self.setup)
    }

    /// The side that wins however the rest of the game is played, if it has enough seeds already.
    ///
    /// ```
    /// use ayoayo::{Position, Rules, Side};
    ///
    /// let position = Position::parse(Rules::default(), "4-4-4-0-0-0-4-4-3-0-0-0-25-0-N")?;
    /// assert_eq!(position.certain_winner(), Some(Side::South));
    /// assert_eq!(position.outcome(), None);
    /// # Ok::<(), ayoayo::PositionError>(())
    /// ```
    pub fn certain_winner(&self) -> Option<Side> {
        let total = self.setup.total_seeds();
        Side::ALL.into_iter().find(|&side| 2 * u32::from(self.safe_seeds(side)) > total)
    }

    /// The seeds that a side will have at the end, whatever is played: its store and its uurs.
    ///
    /// A repetition would leave an uur's seeds to neither side, but there can be none. An uur
    /// swallows a seed from each lap that passes it, so the board never comes round again.
    fn safe_seeds(&self, side: Side) -> u8 {
        let uurs = Hole::ALL.into_iter().filter(|&hole| self.uur(hole) == Some(side));
        let seeds_in_uurs: u8 = uurs.map(|hole| self.seeds(hole)).sum();
        self.stores()[side] + seeds_in_uurs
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
