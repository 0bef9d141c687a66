//! Deepens the search one move at a time, and reports what it finds.

use std::num::NonZeroUsize;

use ayoayo::fast::Board;
use ayoayo::{Game, Hole};

use super::budget::{Allowance, Budget, Stopped};
use super::judge::{Candidate, Judge};
use super::node::{INFINITY, Score, Searcher, Window};
use super::transposition::TranspositionTable;
use crate::analysis::SEED;
use crate::{Analysis, Limits, MoveValue, Value};

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    /// It is not over.
    pub game: &'a Game,
    /// Their nodes are for all the threads together.
    pub limits: Limits,
    /// Whether every move gets a value, or only the best.
    pub every_move: bool,
    pub threads: NonZeroUsize,
}

/// Hands a search to `lead` on this thread, while any other threads fill the table for it.
pub(crate) fn run<T>(
    request: Request<'_>,
    (judge, table): (Judge<'_>, &TranspositionTable),
    allowance: &Allowance<'_>,
    lead: impl FnOnce(Root<'_>) -> T,
) -> Result<T, Stopped> {
    let searcher = move |budget| Searcher::new(request.game, judge, table, budget);
    let root = Root::new(request, searcher(Budget::new(allowance)))?;
    if cfg!(target_family = "wasm") || request.threads.get() == 1 {
        return Ok(lead(root));
    }
    std::thread::scope(|scope| {
        // Each helper starts with another move, so that their work differs.
        for helper in 1..request.threads.get() {
            let started = std::thread::Builder::new().spawn_scoped(scope, move || {
                let budget = Budget::for_helper(allowance, request.threads);
                let Ok(mut root) = Root::new(request, searcher(budget)) else { return };
                let shift = helper % root.moves.len();
                root.moves.rotate_left(shift);
                root.depth = helper as u32 % 2;
                while root.deepen() {}
            });
            if started.is_err() {
                break;
            }
        }
        let result = lead(root);
        allowance.finish();
        Ok(result)
    })
}

#[derive(Clone, Copy)]
struct RootMove {
    candidate: Candidate,
    score: Score,
    /// Whether the score is the move's exact value. It is then never searched again.
    proved: bool,
}

impl RootMove {
    /// The best first. On a tie an exact value goes first, since an estimate may be wrong.
    fn sort_key(&self) -> (i32, bool) {
        (-self.score.value, !self.proved)
    }
}

pub(crate) struct Root<'a> {
    request: Request<'a>,
    searcher: Searcher<'a>,
    /// The best first.
    moves: Vec<RootMove>,
    depth: u32,
    /// Whether it is proved that no move is better than the first.
    first_is_best: bool,
}

impl<'a> Root<'a> {
    /// A search that has looked one move ahead.
    fn new(request: Request<'a>, mut searcher: Searcher<'a>) -> Result<Root<'a>, Stopped> {
        let board = Board::from(&request.game.position());
        searcher.path.push(board);
        let mut moves = Vec::new();
        for played in searcher.sower.moves(board).iter() {
            let candidate = match searcher.ending(played) {
                Some(ending) => ending,
                None => searcher.candidate(played)?,
            };
            moves.push(RootMove { candidate, score: candidate.look, proved: candidate.is_final });
        }
        moves.sort_by_key(RootMove::sort_key);
        let first_is_best = moves.iter().all(|root_move| root_move.proved);
        Ok(Root { request, searcher, moves, depth: 1, first_is_best })
    }

    pub fn budget(&mut self) -> &mut Budget<'a> {
        &mut self.searcher.budget
    }

    /// Looks one move further, and says whether it could.
    pub fn deepen(&mut self) -> bool {
        let last_depth = self.request.limits.depth.unwrap_or(u32::MAX).min(Limits::MAX_DEPTH);
        if self.is_settled() && !self.searcher.proving {
            self.searcher.proving = true;
            return self.search_to(self.depth).is_ok();
        }
        let went_on = !self.is_settled() && self.depth < last_depth;
        let went_on = went_on && self.search_to(self.depth + 1).is_ok();
        self.depth += u32::from(went_on);
        went_on
    }

    fn is_settled(&self) -> bool {
        self.moves.iter().all(|it| it.score.settled)
    }

    fn search_to(&mut self, depth: u32) -> Result<(), Stopped> {
        // Only a small ending gets near the last depth, and a move that is passed over there would
        // keep it from being proved.
        self.searcher.most_reduction = (Limits::MAX_DEPTH - depth) as i32;
        let depth = depth as i32;
        if self.request.every_move { self.value_every_move(depth) } else { self.find_best(depth) }
    }

    /// Values of different depths cannot be compared, so an unfinished depth is dropped whole.
    fn value_every_move(&mut self, depth: i32) -> Result<(), Stopped> {
        let mut moves = self.moves.clone();
        for root_move in moves.iter_mut().filter(|root_move| !root_move.proved) {
            root_move.score = self.value(*root_move, depth)?;
            root_move.proved = self.searcher.proving && root_move.score.settled;
        }
        moves.sort_by_key(RootMove::sort_key);
        self.moves = moves;
        Ok(())
    }

    /// A move that beats the best of the last depth replaces it, even if this one is not finished.
    fn find_best(&mut self, depth: i32) -> Result<(), Stopped> {
        self.moves[0].score = self.value(self.moves[0], depth)?;
        for index in 1..self.moves.len() {
            let alpha = self.moves[0].score.value;
            let (it, window) = (self.moves[index], Window { alpha, beta: alpha + 1 });
            let score = self.searcher.score_doubtful_move(it.candidate, index, depth, window)?;
            self.moves[index].score = score;
            if score.value > alpha {
                self.moves[index].score.settled = it.proved;
                self.moves[..=index].rotate_right(1);
                self.moves[0].score = self.value(self.moves[0], depth)?;
            }
        }
        let beats_the_rest =
            self.moves.iter().all(|it| it.score.value <= self.moves[0].score.value);
        self.moves[0].score.settled &= beats_the_rest;
        self.first_is_best = self.searcher.proving && self.is_settled();
        self.moves[0].proved |= self.first_is_best;
        Ok(())
    }

    /// Looks near a move's last score first, since a narrow window is searched much sooner.
    fn value(&mut self, it: RootMove, depth: i32) -> Result<Score, Stopped> {
        let (mut middle, mut reach) = (it.score.value, SEED / 2);
        loop {
            let alpha = (middle - reach).max(-INFINITY);
            let window = Window { alpha, beta: (middle + reach).min(INFINITY) };
            let score = self.searcher.score_move(it.candidate, depth, window)?;
            if window.alpha < score.value && score.value < window.beta {
                return Ok(score);
            }
            (middle, reach) = (score.value, 2 * reach);
        }
    }

    pub fn analysis(&self) -> Analysis {
        let nodes = self.searcher.budget.total_nodes();
        if self.request.every_move {
            let moves = self.moves.iter().map(|root_move| self.describe(root_move)).collect();
            return Analysis::of(moves, self.depth, nodes);
        }
        Analysis::of_choice(self.describe(&self.moves[0]), self.first_is_best, self.depth, nodes)
    }

    fn describe(&self, it: &RootMove) -> MoveValue {
        let value = match it.proved {
            true => Value::Exact(it.score.value / SEED),
            false => Value::Estimate(it.score.value),
        };
        let mut side = self.request.game.position().turn();
        let hole = Hole::row(side)[it.candidate.played.column];
        let (mut line, mut path) = (Vec::new(), self.searcher.path.clone());
        let mut next = Some(it.candidate.played);
        while let Some(played) = next {
            line.push(Hole::row(side)[played.column]);
            side = if played.again { side } else { !side };
            let goes_on = line.len() < self.depth as usize && !path.repeats(played.board);
            path.push(played.board);
            next = self.searcher.remembered_move(played.board).filter(|_| goes_on);
        }
        MoveValue { hole, value, line }
    }
}
