//! The search below the root: a fail-soft principal variation search.
//!
//! A node searches its first move in the full window. Of each later one it first asks, in a null
//! window and at a reduced depth, only whether it is better, and searches again if it is.
//!
//! Every score is for the player to move, and is negated on the way up unless that player moves
//! again. A score at or below `alpha` is an upper bound, and one at or above `beta` a lower bound.

use ayoayo::fast::{Board, Moves, Played, Sower};

use super::Problem;
use super::leaf::{Child, LeafScorer};
use super::meter::{Meter, Stopped};
use super::ordering::MovePicker;
use super::path::Path;
use super::score::{Bound, Score, Window};
use super::transposition::{Entry, TranspositionTable};
use crate::analysis::SEED;

/// Reductions are added up in hundredths of a ply, which is one move by one player.
const PLY: i32 = 100;
/// For each of the network's RMS errors by which a move's static score is below `alpha`.
const REDUCTION_PER_ERROR: i32 = 170;
/// For each move that was tried before it.
const REDUCTION_PER_EARLIER_MOVE: i32 = 40;

/// One thread's state in the tree.
pub(super) struct Searcher<'a> {
    pub sower: Sower,
    pub path: Path,
    pub meter: Meter<'a>,
    /// Whether to ignore the scores in the transposition table, which makes a resolved score a
    /// proof. They may have been reached along another path, where other moves repeat: this is the
    /// graph history interaction problem.
    pub is_proving: bool,
    /// No move's depth is reduced by more plies than this.
    pub most_reduction: i32,
    can_end_on_stores: bool,
    leaves: LeafScorer<'a>,
    transpositions: &'a TranspositionTable,
}

/// What searching a node's moves found.
struct BestMove {
    score: Score,
    column: usize,
}

impl<'a> Searcher<'a> {
    /// A searcher whose path ends at the game's position.
    pub fn new(problem: Problem<'a>, meter: Meter<'a>) -> Searcher<'a> {
        let rules = problem.game.rules();
        Searcher {
            sower: Sower::new(rules),
            path: Path::of(problem.game),
            meter,
            is_proving: false,
            most_reduction: i32::MAX,
            can_end_on_stores: rules.can_end_on_stores(),
            leaves: LeafScorer::new(problem),
            transpositions: problem.transpositions,
        }
    }

    /// Gives its static score to a move from the board that is last on the path.
    #[inline(always)]
    pub fn child(&self, played: Played) -> Result<Child, Stopped> {
        let board = played.board;
        if self.path.repeats(board) {
            return Ok(Child::ending(played, self.sower.repetition_lead(board)));
        }
        // Neither a network nor a table sees that a store has passed half of the seeds.
        let is_decided = self.can_end_on_stores && board.lead().abs() > i32::from(board.seeds());
        if is_decided && let Some(ending) = self.ending(played) {
            return Ok(ending);
        }
        self.leaves.score(played).map_err(|damaged| self.meter.abort(damaged))
    }

    /// The move with its final margin, if it leaves no legal move.
    pub fn ending(&self, played: Played) -> Option<Child> {
        if !self.sower.moves(played.board).is_empty() {
            return None;
        }
        Some(Child::ending(played, self.sower.final_lead(played.board)))
    }

    /// The move that the transposition table has as best for a board.
    pub fn hash_move(&self, board: Board) -> Option<Played> {
        let entry = self.transpositions.get(self.hash(board))?;
        self.sower.moves(board).get(entry.column)
    }

    /// The score of a move for its player, counting it as the first ply of `depth`.
    #[inline(always)]
    pub fn search_move(
        &mut self,
        child: Child,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        if child.is_terminal() || depth <= 1 {
            return Ok(child.static_score);
        }
        if child.played.again {
            return self.search_node(child.played.board, depth - 1, window);
        }
        Ok(-self.search_node(child.played.board, depth - 1, -window)?)
    }

    /// As [`search_move`](Self::search_move), for a move that is expected to fail low. Cheaper
    /// searches go first, and each is followed by a dearer one only if the move beats `alpha`.
    #[inline(always)]
    pub fn scout_move(
        &mut self,
        child: Child,
        earlier_moves: usize,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let null_window = Window::null(window.alpha);
        let reduction = self.reduction(child, earlier_moves, depth, window.alpha);
        let mut score = self.search_move(child, depth - reduction, null_window)?;
        if score.value <= window.alpha {
            return Ok(score);
        }
        if reduction > 0 {
            score = self.search_move(child, depth, null_window)?;
        }
        if window.bound(score.value) != Bound::Exact {
            return Ok(score);
        }
        self.search_move(child, depth, window)
    }

    /// The late move reduction, in plies. It grows with how poor the move's static score is, measured
    /// against how wrong such scores are. An evaluation whose error is unknown gets no reductions.
    #[inline(always)]
    fn reduction(&self, child: Child, earlier_moves: usize, depth: i32, alpha: i32) -> i32 {
        debug_assert!(depth >= 1, "a move is at least one ply deep");
        let Some(error) = self.leaves.evaluator.rms_error(child.played.board) else { return 0 };
        let for_score = REDUCTION_PER_ERROR * (alpha - child.static_score.value) / error;
        let for_lateness = REDUCTION_PER_EARLIER_MOVE * earlier_moves as i32;
        let plies = (for_score + for_lateness) / PLY;
        plies.min(self.most_reduction).min(depth - 1).max(0)
    }

    /// The score of a board for its mover, `depth` plies deep.
    fn search_node(&mut self, board: Board, depth: i32, window: Window) -> Result<Score, Stopped> {
        debug_assert!(depth >= 1 && window.alpha < window.beta, "there is nothing to search");
        self.meter.count_node()?;
        if let Some(score) = cutoff_by_seeds_left(board, window) {
            return Ok(score);
        }

        // A frontier node, whose children are all leaves, is cheaper to search than to look up.
        let is_frontier = depth == 1;
        let hash = self.hash(board);
        let entry = if is_frontier { None } else { self.transpositions.get(hash) };
        if let Some(entry) = entry
            && !self.is_proving
            && let Some(score) = cutoff_by_entry(entry, board, depth, window)
        {
            return Ok(score);
        }

        let moves = self.sower.moves(board);
        if moves.is_empty() {
            return Ok(Score::resolved(self.sower.final_lead(board)));
        }
        if is_frontier {
            self.path.push(board);
            let score = self.best_static_score(&moves, window.beta);
            self.path.pop();
            return score;
        }

        let hash_move = entry.map(|entry| entry.column);
        self.path.push(board);
        let best = self.best_move(&moves, hash_move, depth, window);
        self.path.pop();
        let BestMove { score, column } = best?;

        let bound = window.bound(score.value);
        // When every move fails low, their scores do not tell which is best.
        let column = if bound == Bound::Upper { hash_move.unwrap_or(column) } else { column };
        let gain = score.value - board.lead() * SEED;
        let is_resolved = score.is_resolved;
        self.transpositions.put(hash, Entry { gain, bound, depth, column, is_resolved });
        Ok(score)
    }

    #[inline(always)]
    fn best_static_score(&self, moves: &Moves, beta: i32) -> Result<Score, Stopped> {
        let mut best = Score::WORST;
        for played in moves.iter() {
            let score = self.child(played)?.static_score;
            if score.value >= beta {
                return Ok(score);
            }
            best.value = best.value.max(score.value);
            best.is_resolved &= score.is_resolved;
        }
        Ok(best)
    }

    /// A cutoff rests on one move alone. Any other score is resolved only if every move's is.
    #[inline(always)]
    fn best_move(
        &mut self,
        moves: &Moves,
        hash_move: Option<usize>,
        depth: i32,
        mut window: Window,
    ) -> Result<BestMove, Stopped> {
        self.prefetch(moves, depth);
        let mut picker = MovePicker::new(hash_move);
        for played in moves.iter() {
            let child = self.child(played)?;
            if child.is_terminal() && child.static_score.value >= window.beta {
                return Ok(BestMove { score: child.static_score, column: played.column });
            }
            picker.add(child);
        }

        let mut best = BestMove { score: Score::WORST, column: 0 };
        for earlier_moves in 0..moves.len() {
            let child = picker.pick();
            let column = child.played.column;
            let score = if earlier_moves == 0 && !window.is_null() {
                self.search_move(child, depth, window)?
            } else {
                self.scout_move(child, earlier_moves, depth, window)?
            };
            if score.value >= window.beta {
                return Ok(BestMove { score, column });
            }
            best.score.is_resolved &= score.is_resolved;
            if score.value > best.score.value {
                best.score.value = score.value;
                best.column = column;
                window.alpha = window.alpha.max(score.value);
            }
        }
        Ok(best)
    }

    /// Starts to fetch what the children will look up, so that their cache misses overlap.
    #[inline(always)]
    fn prefetch(&self, moves: &Moves, depth: i32) {
        let are_children_frontier = depth <= 2;
        for played in moves.iter() {
            self.leaves.prefetch(played.board);
            if !are_children_frontier {
                self.transpositions.prefetch(self.hash(played.board));
            }
        }
    }

    /// Unless the stores can end the game, the same holes play alike beside any stores.
    #[inline(always)]
    fn hash(&self, board: Board) -> u64 {
        let key = if self.can_end_on_stores { board } else { board.without_stores() };
        key.hash64()
    }
}

/// A bound outside the window, if even winning or losing every seed on the board cannot reach it.
#[inline(always)]
fn cutoff_by_seeds_left(board: Board, window: Window) -> Option<Score> {
    let seeds = i32::from(board.seeds());
    let most = Score::resolved(board.lead() + seeds);
    if most.value <= window.alpha {
        return Some(most);
    }
    let least = Score::resolved(board.lead() - seeds);
    if least.value >= window.beta {
        return Some(least);
    }
    None
}

/// A bound outside the window, if a search that was deep enough has stored one.
#[inline(always)]
fn cutoff_by_entry(entry: Entry, board: Board, depth: i32, window: Window) -> Option<Score> {
    if entry.depth < depth && !entry.is_resolved {
        return None;
    }
    let value = board.lead() * SEED + entry.gain;
    let fails_high = entry.bound != Bound::Upper && value >= window.beta;
    let fails_low = entry.bound != Bound::Lower && value <= window.alpha;
    (fails_high || fails_low).then_some(Score { value, is_resolved: entry.is_resolved })
}
