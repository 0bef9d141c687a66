//! A game: a position with its history.

use std::collections::HashSet;

use crate::{
    BySide, EarlyEnd, EndReason, Event, Hole, HoleSet, IllegalMove, Outcome, Position, Rules,
    reference,
};

/// A game from its first position to its latest: what repetition and undo need.
///
/// ```
/// use ayoayo::{Game, Side};
///
/// let mut game = Game::new("oware".parse()?);
/// game.play("F".parse()?)?;
/// assert_eq!(game.position().to_string(), "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N");
/// assert_eq!(game.position().turn(), Side::North);
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Hole>,
    /// Every position but the latest, for noticing a repetition.
    earlier: HashSet<Position>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from the usual start.
    pub fn new(rules: Rules) -> Game {
        Game::from(Position::start(rules))
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.position().rules()
    }

    /// The board as the last move left it, before any leftovers are handed out.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// The first position, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Hole] {
        &self.moves
    }

    /// For each move so far, the seeds that it put into its own player's store.
    ///
    /// ```
    /// let mut game = ayoayo::Game::default();
    /// game.play_list("B b")?;
    /// assert!(game.captures().eq([6, 10]));
    /// # Ok::<(), ayoayo::MoveListError>(())
    /// ```
    pub fn captures(&self) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator + '_ {
        self.positions.array_windows().map(|[before, after]| {
            let mover = before.turn();
            after.stores()[mover] - before.stores()[mover]
        })
    }

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stores while the game lasts, and the final score after.
    pub fn score(&self) -> BySide<u8> {
        match self.outcome {
            Some(outcome) => outcome.score,
            None => self.position().stores(),
        }
    }

    /// The holes that may be played. It is empty exactly when the game is over.
    pub fn legal_moves(&self) -> HoleSet {
        if self.outcome.is_some() { HoleSet::default() } else { self.position().legal_moves() }
    }

    /// Plays a move, or says why it is illegal and changes nothing.
    ///
    /// ```
    /// use ayoayo::{Game, IllegalMove};
    ///
    /// let mut game = Game::default();
    /// assert_eq!(game.play("c".parse()?), Err(IllegalMove::OtherRow));
    /// assert_eq!(game.play("C".parse()?), Ok(()));
    /// # Ok::<(), ayoayo::ParseHoleError>(())
    /// ```
    pub fn play(&mut self, hole: Hole) -> Result<(), IllegalMove> {
        self.require_unfinished()?;
        let after = self.position().play(hole)?;
        self.push(hole, after, |_| {});
        Ok(())
    }

    /// As [`play`](Self::play), and reports each step. An illegal move reports nothing.
    pub fn play_with(
        &mut self,
        hole: Hole,
        mut observer: impl FnMut(Event),
    ) -> Result<(), IllegalMove> {
        self.require_unfinished()?;
        let after = self.position().play_with(hole, &mut observer)?;
        self.push(hole, after, observer);
        Ok(())
    }

    /// Ends the game by resignation, the clock or agreement.
    ///
    /// ```
    /// use ayoayo::{EarlyEnd, Game, Side};
    ///
    /// let mut game = Game::default();
    /// game.end_early(EarlyEnd::Resignation(Side::South))?;
    /// assert_eq!(game.outcome().unwrap().to_string(), "North wins: South resigned");
    /// assert!(game.reopen());
    /// assert_eq!(game.outcome(), None);
    /// # Ok::<(), ayoayo::IllegalMove>(())
    /// ```
    pub fn end_early(&mut self, how: EarlyEnd) -> Result<(), IllegalMove> {
        self.require_unfinished()?;
        let reason = EndReason::Early(how);
        self.outcome = Some(Outcome { winner: how.winner(), reason, score: self.score() });
        Ok(())
    }

    /// How the game was [ended early](Self::end_early), if it was.
    pub fn early_end(&self) -> Option<EarlyEnd> {
        match self.outcome?.reason {
            EndReason::Early(how) => Some(how),
            _ => None,
        }
    }

    /// Takes back an early ending, and says whether there was one.
    pub fn reopen(&mut self) -> bool {
        if self.early_end().is_none() {
            return false;
        }
        self.outcome = None;
        true
    }

    /// Takes back the last move and any ending that followed it. Returns the move, if there was one.
    ///
    /// ```
    /// let mut game = ayoayo::Game::default();
    /// game.play_list("Bb")?;
    /// assert_eq!(game.undo(), Some("b".parse()?));
    /// assert_eq!(game.move_list(), "B");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn undo(&mut self) -> Option<Hole> {
        let hole = self.moves.pop()?;
        self.positions.pop();
        self.earlier.remove(&self.position());
        self.outcome = None;
        Some(hole)
    }

    fn require_unfinished(&self) -> Result<(), IllegalMove> {
        if self.outcome.is_some() { Err(IllegalMove::GameOver) } else { Ok(()) }
    }

    /// Records a legal move. The observer hears only of the leftovers of a repetition, since the
    /// position has reported everything else.
    fn push(&mut self, hole: Hole, after: Position, observer: impl FnMut(Event)) {
        debug_assert_eq!(self.positions.len(), self.moves.len() + 1);
        debug_assert_eq!(self.earlier.len(), self.moves.len(), "a repetition ends the game");
        self.earlier.insert(self.position());
        self.positions.push(after);
        self.moves.push(hole);
        self.outcome = if self.earlier.contains(&after) {
            let leftovers = after.rules().parts.ending.on_repetition;
            let score = reference::share_leftovers(leftovers, &after.setup(), observer);
            Some(Outcome::by_score(score, EndReason::Repetition))
        } else {
            after.outcome()
        };
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        Game {
            positions: vec![start],
            moves: Vec::new(),
            earlier: HashSet::new(),
            outcome: start.outcome(),
        }
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Rules::default())
    }
}
