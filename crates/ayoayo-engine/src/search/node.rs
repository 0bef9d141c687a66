//! The search below the root.

use ayoayo::Game;
use ayoayo::fast::{Board, Moves, Played, Sower};

use super::budget::{Budget, Stopped};
use super::path::Path;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::analysis::SEED;
use crate::evaluation::Evaluator;

pub(super) const INFINITY: i32 = 200 * SEED;

/// A final margin for the mover, in hundredths of a seed. Outside its window it is only a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    pub value: i32,
    /// Whether no guess went into it.
    pub settled: bool,
}

impl Score {
    fn settled(seeds: i32) -> Score {
        Score { value: seeds * SEED, settled: true }
    }
}

pub(super) struct Searcher<'a> {
    pub sower: Sower,
    pub path: Path,
    pub budget: Budget<'a>,
    /// Makes a settled score a proof, by ignoring stored scores: they may have been reached along
    /// another path, where other moves repeat.
    pub proving: bool,
    evaluator: Evaluator,
    table: &'a TranspositionTable,
}

impl<'a> Searcher<'a> {
    pub fn new(game: &Game, table: &'a TranspositionTable, budget: Budget<'a>) -> Searcher<'a> {
        let (sower, evaluator) = (Sower::new(game.rules()), Evaluator::new(game.rules()));
        Searcher { sower, path: Path::before(game), budget, proving: false, evaluator, table }
    }

    /// The score of a move for its player, whose board is last on the path.
    #[inline]
    pub fn score_move(
        &mut self,
        played: Played,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Score, Stopped> {
        if played.again {
            return self.score_board(played.board, depth - 1, alpha, beta);
        }
        let reply = self.score_board(played.board, depth - 1, -beta, -alpha)?;
        Ok(Score { value: -reply.value, ..reply })
    }

    /// As `score_move`, for a move that is expected to be no better than `alpha`.
    #[inline]
    pub fn score_later_move(
        &mut self,
        played: Played,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Score, Stopped> {
        let score = self.score_move(played, depth, alpha, alpha + 1)?;
        if alpha < score.value && score.value < beta {
            return self.score_move(played, depth, alpha, beta);
        }
        Ok(score)
    }

    /// The move that an earlier search found best here.
    pub fn remembered_move(&self, board: Board) -> Option<Played> {
        self.sower.moves(board).get(self.table.get(self.hash(board))?.column)
    }

    #[inline]
    fn score_board(
        &mut self,
        board: Board,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Score, Stopped> {
        if self.path.repeats(board) {
            Ok(Score::settled(self.sower.repetition_lead(board)))
        } else if depth <= 0 {
            Ok(Score { value: self.evaluator.evaluate(board), settled: false })
        } else {
            self.expand(board, depth, alpha, beta)
        }
    }

    fn expand(
        &mut self,
        board: Board,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Score, Stopped> {
        self.budget.spend()?;
        let (lead, swing) = (board.lead(), i32::from(board.seeds()));
        if (lead + swing) * SEED <= alpha {
            return Ok(Score::settled(lead + swing));
        } else if (lead - swing) * SEED >= beta {
            return Ok(Score::settled(lead - swing));
        }
        let hash = self.hash(board);
        let entry = self.table.get(hash);
        if let Some(entry) = entry.filter(|entry| !self.proving && entry.depth >= depth) {
            let value = lead * SEED + entry.gain;
            if (entry.bound != Bound::Upper && value >= beta)
                || (entry.bound != Bound::Lower && value <= alpha)
            {
                return Ok(Score { value, settled: entry.settled });
            }
        }
        let moves = self.sower.moves(board);
        if moves.is_empty() {
            return Ok(Score::settled(self.sower.final_lead(board)));
        }
        self.path.push(board);
        let result = self.best_move(&moves, entry.map(|entry| entry.column), depth, alpha, beta);
        self.path.pop();
        let (best, column) = result?;
        let bound = match best.value {
            value if value >= beta => Bound::Lower,
            value if value <= alpha => Bound::Upper,
            _ => Bound::Both,
        };
        let gain = best.value - lead * SEED;
        self.table.put(hash, Entry { gain, bound, depth, column, settled: best.settled });
        Ok(best)
    }

    #[inline]
    fn best_move(
        &mut self,
        moves: &Moves,
        remembered: Option<usize>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<(Score, usize), Stopped> {
        let mut best = (Score { value: -INFINITY, settled: true }, 0);
        for played in self.order(moves, remembered, depth) {
            let floor = alpha.max(best.0.value);
            let score = if best.0.value == -INFINITY {
                self.score_move(played, depth, floor, beta)?
            } else {
                self.score_later_move(played, depth, floor, beta)?
            };
            if score.value >= beta {
                return Ok((score, played.column));
            }
            best.0.settled &= score.settled;
            if score.value > best.0.value {
                (best.0.value, best.1) = (score.value, played.column);
            }
        }
        Ok(best)
    }

    /// The remembered move, then the others by how good they look.
    #[inline]
    fn order<'m>(
        &self,
        moves: &'m Moves,
        remembered: Option<usize>,
        depth: i32,
    ) -> impl Iterator<Item = Played> + use<'m> {
        let mut keys = [i32::MIN; 6];
        for played in moves.iter() {
            if depth > 1 {
                self.table.prefetch(self.hash(played.board));
            }
            let look = self.evaluator.evaluate(played.board);
            let look = if played.again { look + 4 * SEED } else { -look };
            let rank = if remembered == Some(played.column) { INFINITY } else { look };
            keys[played.column] = 8 * rank + played.column as i32;
        }
        std::iter::from_fn(move || {
            let key = keys.into_iter().max().filter(|&key| key > i32::MIN)?;
            keys[key as usize % 8] = i32::MIN;
            moves.get(key as usize % 8)
        })
    }

    #[inline]
    fn hash(&self, board: Board) -> u64 {
        if self.sower.stores_matter() { board } else { board.without_stores() }.hash64()
    }
}
