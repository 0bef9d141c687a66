//! The search below the root.

use ayoayo::Game;
use ayoayo::fast::{Board, Moves, Played, Sower};

use super::budget::{Budget, Stopped};
use super::judge::{Candidate, Judge};
use super::path::Path;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::analysis::SEED;

pub(super) const INFINITY: i32 = 200 * SEED;

/// In hundredths of a move: for each of the network's usual errors by which a move looks too poor to
/// matter, and for each move that was tried before it.
const REDUCTION_FOR_SHORTFALL: i32 = 170;
const REDUCTION_FOR_LATENESS: i32 = 40;

/// A final margin for the mover, in hundredths of a seed. Outside its window it is only a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub value: i32,
    /// Whether no guess went into it.
    pub settled: bool,
}

impl Score {
    pub const WORST: Score = Score { value: -INFINITY, settled: true };

    pub fn settled(seeds: i32) -> Score {
        Score { value: seeds * SEED, settled: true }
    }
}

/// Only scores strictly between these need to be right.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

pub(super) struct Searcher<'a> {
    pub sower: Sower,
    pub path: Path,
    pub budget: Budget<'a>,
    /// Makes a settled score a proof, by ignoring stored scores: they may have been reached along
    /// another path, where other moves repeat.
    pub proving: bool,
    /// No move's search is made shallower by more than this.
    pub most_reduction: i32,
    stores_matter: bool,
    judge: Judge<'a>,
    table: &'a TranspositionTable,
}

impl<'a> Searcher<'a> {
    pub fn new(
        game: &Game,
        judge: Judge<'a>,
        table: &'a TranspositionTable,
        budget: Budget<'a>,
    ) -> Searcher<'a> {
        let (sower, path) = (Sower::new(game.rules()), Path::before(game));
        let stores_matter = sower.stores_matter();
        Searcher {
            sower,
            path,
            budget,
            proving: false,
            most_reduction: i32::MAX,
            stores_matter,
            judge,
            table,
        }
    }

    /// A move from the board that is last on the path.
    #[inline(always)]
    pub fn candidate(&self, played: Played) -> Result<Candidate, Stopped> {
        let board = played.board;
        if self.path.repeats(board) {
            return Ok(Candidate::ending(played, self.sower.repetition_lead(board)));
        }
        // Neither a network nor a table sees that a store has passed half of the seeds.
        let is_decided = self.stores_matter && board.lead().abs() > i32::from(board.seeds());
        if is_decided && let Some(ending) = self.ending(played) {
            return Ok(ending);
        }
        self.judge.candidate(played).map_err(|damaged| self.budget.fail(damaged))
    }

    /// The move with its margin, if it leaves no legal move.
    pub fn ending(&self, played: Played) -> Option<Candidate> {
        let is_over = self.sower.moves(played.board).is_empty();
        is_over.then(|| Candidate::ending(played, self.sower.final_lead(played.board)))
    }

    /// The score of a move for its player, counting it as the first of `depth`.
    #[inline(always)]
    pub fn score_move(
        &mut self,
        it: Candidate,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        if it.is_final || depth <= 1 {
            return Ok(it.look);
        } else if it.played.again {
            return self.expand(it.played.board, depth - 1, window);
        }
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        let reply = self.expand(it.played.board, depth - 1, window)?;
        Ok(Score { value: -reply.value, ..reply })
    }

    /// As `score_move`, for a move that may well be no better than `alpha`. It gets a shallower
    /// search first, and the full one only if it surprises.
    #[inline(always)]
    pub fn score_doubtful_move(
        &mut self,
        it: Candidate,
        earlier_moves: usize,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        let Window { alpha, beta } = window;
        let mut reduction = self.reduction(it, earlier_moves, depth, alpha);
        loop {
            let score =
                self.score_move(it, depth - reduction, Window { alpha, beta: alpha + 1 })?;
            if score.value <= alpha || (reduction == 0 && score.value >= beta) {
                return Ok(score);
            } else if std::mem::take(&mut reduction) == 0 {
                return self.score_move(it, depth, window);
            }
        }
    }

    /// The move that an earlier search found best here.
    pub fn remembered_move(&self, board: Board) -> Option<Played> {
        self.sower.moves(board).get(self.table.get(self.hash(board))?.column)
    }

    #[inline(always)]
    fn reduction(&self, it: Candidate, earlier_moves: usize, depth: i32, alpha: i32) -> i32 {
        let Some(error) = self.judge.evaluator.usual_error(it.played.board) else { return 0 };
        let for_looks = REDUCTION_FOR_SHORTFALL * (alpha - it.look.value) / error;
        let reduction = (for_looks + REDUCTION_FOR_LATENESS * earlier_moves as i32) / 100;
        reduction.min(self.most_reduction).clamp(0, depth - 1)
    }

    fn expand(&mut self, board: Board, depth: i32, window: Window) -> Result<Score, Stopped> {
        self.budget.spend()?;
        let (lead, swing) = (board.lead(), i32::from(board.seeds()));
        if (lead + swing) * SEED <= window.alpha {
            return Ok(Score::settled(lead + swing));
        } else if (lead - swing) * SEED >= window.beta {
            return Ok(Score::settled(lead - swing));
        }
        let hash = self.hash(board);
        let entry = if depth > 1 { self.table.get(hash) } else { None };
        if let Some(entry) = entry.filter(|it| !self.proving && (it.depth >= depth || it.settled)) {
            let value = lead * SEED + entry.gain;
            if (entry.bound != Bound::Upper && value >= window.beta)
                || (entry.bound != Bound::Lower && value <= window.alpha)
            {
                return Ok(Score { value, settled: entry.settled });
            }
        }
        let moves = self.sower.moves(board);
        if moves.is_empty() {
            return Ok(Score::settled(self.sower.final_lead(board)));
        }
        self.path.push(board);
        let result = match depth {
            1 => self.best_look(&moves, window.beta).map(|score| (score, 0)),
            _ => self.best_move(&moves, entry.map(|entry| entry.column), depth, window),
        };
        self.path.pop();
        let (best, column) = result?;
        if depth > 1 {
            let bound = match best.value {
                value if value >= window.beta => Bound::Lower,
                value if value <= window.alpha => Bound::Upper,
                _ => Bound::Both,
            };
            let column = entry.filter(|_| bound == Bound::Upper).map_or(column, |it| it.column);
            let gain = best.value - lead * SEED;
            self.table.put(hash, Entry { gain, bound, depth, column, settled: best.settled });
        }
        Ok(best)
    }

    #[inline(always)]
    fn best_look(&self, moves: &Moves, beta: i32) -> Result<Score, Stopped> {
        let mut best = Score::WORST;
        for played in moves.iter() {
            let look = self.candidate(played)?.look;
            if look.value >= beta {
                return Ok(look);
            }
            best =
                Score { value: best.value.max(look.value), settled: best.settled & look.settled };
        }
        Ok(best)
    }

    /// Tries the remembered move, then the others by how good they look.
    #[inline(always)]
    fn best_move(
        &mut self,
        moves: &Moves,
        remembered: Option<usize>,
        depth: i32,
        Window { mut alpha, beta }: Window,
    ) -> Result<(Score, usize), Stopped> {
        for played in moves.iter() {
            self.judge.prefetch(played.board);
            if depth > 2 {
                self.table.prefetch(self.hash(played.board));
            }
        }
        let (mut candidates, mut keys) = ([None; 8], [i32::MIN; 6]);
        for played in moves.iter() {
            let it = self.candidate(played)?;
            if it.is_final && it.look.value >= beta {
                return Ok((it.look, played.column));
            }
            let rank = if remembered == Some(played.column) { INFINITY } else { it.look.value };
            candidates[played.column] = Some(it);
            keys[played.column] = 8 * rank + played.column as i32;
        }
        let (mut best, mut best_column) = (Score::WORST, 0);
        for earlier_moves in 0..moves.len() {
            let column = keys.into_iter().fold(i32::MIN, i32::max) as usize % 8;
            let Some(it) = candidates[column] else { break };
            keys[column] = i32::MIN;
            let window = Window { alpha, beta };
            let score = match earlier_moves == 0 && alpha + 1 < beta {
                true => self.score_move(it, depth, window)?,
                false => self.score_doubtful_move(it, earlier_moves, depth, window)?,
            };
            if score.value >= beta {
                return Ok((score, column));
            }
            best.settled &= score.settled;
            if score.value > best.value {
                (best.value, best_column, alpha) = (score.value, column, alpha.max(score.value));
            }
        }
        Ok((best, best_column))
    }

    #[inline(always)]
    fn hash(&self, board: Board) -> u64 {
        if self.stores_matter { board } else { board.without_stores() }.hash64()
    }
}
