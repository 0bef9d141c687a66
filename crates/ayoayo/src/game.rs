use std::collections::HashSet;

use crate::{
    BySide, EarlyEnd, EndReason, Event, Hole, HoleSet, IllegalMove, Outcome, Position, Rules,
    reference,
};

/// A game from its first position to its latest: what repetition and undo need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Hole>,
    /// Every position but the latest.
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

    /// The result, if the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The stores while the game lasts, and the final score after.
    pub fn score(&self) -> BySide<u8> {
        self.outcome.map_or(self.position().stores(), |outcome| outcome.score)
    }

    /// The holes that may be played. It is empty exactly when the game is over.
    pub fn legal_moves(&self) -> HoleSet {
        if self.outcome.is_some() { HoleSet::default() } else { self.position().legal_moves() }
    }

    /// Plays a move, or says why it is illegal and changes nothing.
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
    pub fn end_early(&mut self, how: EarlyEnd) -> Result<(), IllegalMove> {
        self.require_unfinished()?;
        let reason = EndReason::Early(how);
        self.outcome = Some(Outcome { winner: how.winner(), reason, score: self.score() });
        Ok(())
    }

    /// Takes back an early ending, and says whether there was one.
    pub fn reopen(&mut self) -> bool {
        self.outcome.take_if(|outcome| matches!(outcome.reason, EndReason::Early(_))).is_some()
    }

    /// Takes back the last move and any ending that followed it. Returns the move, if there was one.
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

    fn push(&mut self, hole: Hole, after: Position, observer: impl FnMut(Event)) {
        self.earlier.insert(self.position());
        self.positions.push(after);
        self.moves.push(hole);
        self.outcome = if self.earlier.contains(&after) {
            let leftovers = after.rules().parts.ending.on_repetition;
            let score = reference::hand_out(leftovers, &after.setup(), observer);
            Some(Outcome::by_score(score, EndReason::Repetition))
        } else {
            after.outcome()
        };
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Game {
        let (positions, earlier) = (vec![start], HashSet::new());
        Game { positions, moves: Vec::new(), earlier, outcome: start.outcome() }
    }
}

impl Default for Game {
    fn default() -> Game {
        Game::new(Rules::default())
    }
}
