//! The root of the search: iterative deepening with aspiration windows.
//!
//! Each iteration looks one ply further than the last. Once every move's score is resolved, no
//! deeper search can change it, but it may still rest on a transposition table's score that ignores
//! a repetition. So the same depth is searched once more without those scores. Only what is resolved
//! in that proving mode is reported as exact.

use std::cmp::Reverse;

use ayoayo::Hole;
use ayoayo::fast::{Board, Played};

use super::Problem;
use super::leaf::Child;
use super::meter::{Meter, Stopped};
use super::node::Searcher;
use super::score::{Bound, Score, Window};
use crate::analysis::{SEED, Scope};
use crate::{Analysis, Limits, MoveValue, Value};

/// How far an aspiration window reaches at first, on each side of the last score.
const ASPIRATION_RADIUS: i32 = SEED / 2;

#[derive(Clone, Copy)]
struct RootMove {
    child: Child,
    /// From the latest iteration. When only the best move is wanted, the others have upper bounds.
    score: Score,
    /// Whether the score is the move's exact value.
    is_proved: bool,
}

/// The best first. On a tie an exact value goes first, since an estimate may be wrong.
fn sort_best_first(moves: &mut [RootMove]) {
    moves.sort_by_key(|root_move| Reverse((root_move.score.value, root_move.is_proved)));
}

/// One thread's search of a position, which its owner deepens step by step.
pub(crate) struct Search<'a> {
    problem: Problem<'a>,
    searcher: Searcher<'a>,
    /// Every legal move, the best first.
    moves: Vec<RootMove>,
    /// The deepest iteration that was finished. It is at least 1.
    depth: u32,
    /// Whether it is proved that no move is better than the first.
    is_best_proved: bool,
}

impl<'a> Search<'a> {
    /// A search that has looked one ply ahead, which takes no nodes.
    pub(super) fn new(problem: Problem<'a>, meter: Meter<'a>) -> Result<Search<'a>, Stopped> {
        let searcher = Searcher::new(problem, meter);
        let board = Board::from(&problem.game.position());
        let mut moves = Vec::new();
        for played in searcher.sower.moves(board).iter() {
            // Below the root, an ending shows only a ply later. Here it must be exact at any depth.
            let child = match searcher.ending(played) {
                Some(ending) => ending,
                None => searcher.child(played)?,
            };
            let score = child.static_score;
            moves.push(RootMove { child, score, is_proved: child.is_terminal() });
        }
        debug_assert!(!moves.is_empty(), "the game is over");
        sort_best_first(&mut moves);
        let is_best_proved = moves.iter().all(|root_move| root_move.is_proved);
        Ok(Search { problem, searcher, moves, depth: 1, is_best_proved })
    }

    /// Makes the next iteration start so many moves down the list.
    pub(super) fn rotate_moves(&mut self, places: usize) {
        let count = self.moves.len();
        self.moves.rotate_left(places % count);
    }

    /// The nodes that this thread has searched.
    pub fn nodes(&self) -> u64 {
        self.searcher.meter.nodes()
    }

    /// Runs the next iteration. It is `false` if there was none to run, or it was stopped.
    pub fn deepen(&mut self) -> bool {
        let depth = if self.is_resolved() {
            if self.searcher.is_proving {
                return false;
            }
            self.searcher.is_proving = true;
            self.depth
        } else {
            if self.depth >= self.last_depth() {
                return false;
            }
            self.depth + 1
        };
        let result = self.iterate(depth);
        self.searcher.meter.end_batch();
        if result.is_err() {
            return false;
        }
        self.depth = depth;
        true
    }

    fn is_resolved(&self) -> bool {
        self.moves.iter().all(|root_move| root_move.score.is_resolved)
    }

    fn last_depth(&self) -> u32 {
        let limit = self.searcher.meter.share().depth();
        limit.unwrap_or(u32::MAX).min(Limits::MAX_DEPTH)
    }

    fn iterate(&mut self, depth: u32) -> Result<(), Stopped> {
        // Only a small ending gets near the greatest depth, and a move that is reduced there would
        // keep it from being proved.
        self.searcher.most_reduction = (Limits::MAX_DEPTH - depth) as i32;
        match self.problem.scope {
            Scope::BestMove => self.find_best_move(depth as i32),
            Scope::EveryMove => self.score_every_move(depth as i32),
        }
    }

    /// Scores of different depths cannot be compared, so an unfinished iteration is dropped whole.
    fn score_every_move(&mut self, depth: i32) -> Result<(), Stopped> {
        let mut moves = self.moves.clone();
        for root_move in &mut moves {
            if root_move.is_proved {
                continue;
            }
            root_move.score = self.aspiration_search(*root_move, depth)?;
            root_move.is_proved = self.searcher.is_proving && root_move.score.is_resolved;
        }
        sort_best_first(&mut moves);
        self.moves = moves;
        Ok(())
    }

    /// A move that beats the best so far replaces it at once, so an unfinished iteration still counts.
    fn find_best_move(&mut self, depth: i32) -> Result<(), Stopped> {
        self.moves[0].score = self.aspiration_search(self.moves[0], depth)?;
        for index in 1..self.moves.len() {
            let best_value = self.moves[0].score.value;
            let rival = &mut self.moves[index];
            let window = Window::null(best_value);
            rival.score = self.searcher.scout_move(rival.child, index, depth, window)?;
            if rival.score.value > best_value {
                // This is only a lower bound, and it stays if the next search is stopped.
                rival.score.is_resolved = rival.is_proved;
                self.moves[..=index].rotate_right(1);
                self.moves[0].score = self.aspiration_search(self.moves[0], depth)?;
            }
        }
        // The search is unstable: a move that failed high may then score below the one it replaced.
        let best_value = self.moves[0].score.value;
        if self.moves.iter().any(|rival| rival.score.value > best_value) {
            self.moves[0].score.is_resolved = false;
        }
        self.is_best_proved = self.searcher.is_proving && self.is_resolved();
        self.moves[0].is_proved |= self.is_best_proved;
        Ok(())
    }

    /// Looks near a move's last score first, since a narrow window is searched much sooner.
    fn aspiration_search(&mut self, root_move: RootMove, depth: i32) -> Result<Score, Stopped> {
        let mut expected = root_move.score.value;
        let mut radius = ASPIRATION_RADIUS;
        loop {
            let window = Window::around(expected, radius);
            let score = self.searcher.search_move(root_move.child, depth, window)?;
            if window.bound(score.value) == Bound::Exact {
                return Ok(score);
            }
            expected = score.value;
            radius *= 2;
        }
    }

    /// What it has found so far.
    pub fn analysis(&self) -> Analysis {
        let nodes = self.searcher.meter.share().nodes_spent();
        if self.problem.scope == Scope::EveryMove {
            let moves = self.moves.iter().map(|root_move| self.describe(root_move)).collect();
            return Analysis::of_every_move(moves, self.depth, nodes);
        }
        // A move's value may be exact before it is proved that no other is better.
        let choice = self.describe(&self.moves[0]);
        let value = if self.is_best_proved { choice.value } else { choice.value.as_estimate() };
        Analysis { value, moves: vec![choice], depth: self.depth, nodes }
    }

    fn describe(&self, root_move: &RootMove) -> MoveValue {
        let value = if root_move.is_proved {
            Value::Exact(root_move.score.value / SEED)
        } else {
            Value::Estimate(root_move.score.value)
        };
        let line = self.principal_variation(root_move.child.played);
        MoveValue { hole: line[0], value, line }
    }

    /// A root move, and the hash moves after it, up to the depth searched or a repetition.
    fn principal_variation(&self, first: Played) -> Vec<Hole> {
        let mut side = self.problem.game.position().turn();
        let mut path = self.searcher.path.clone();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(played) = next {
            line.push(Hole::row(side)[played.column]);
            if line.len() >= self.depth as usize || path.repeats(played.board) {
                break;
            }
            if !played.again {
                side = !side;
            }
            path.push(played.board);
            next = self.searcher.hash_move(played.board);
        }
        line
    }
}
