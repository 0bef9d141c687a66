//! Deepens the search one move at a time, and reports what it finds.

use std::num::NonZeroUsize;

use ayoayo::fast::{Board, Played};
use ayoayo::{Game, Hole};

use super::budget::{Allowance, Budget, Stopped};
use super::node::{INFINITY, Score, Searcher};
use super::transposition::TranspositionTable;
use crate::analysis::SEED;
use crate::{Analysis, Host, Limits, MoveValue, Value};

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub game: &'a Game,
    pub limits: Limits,
    /// Whether every move gets a value, or only the best.
    pub every_move: bool,
    pub threads: NonZeroUsize,
}

pub(crate) fn run(request: Request<'_>, table: &TranspositionTable, host: &dyn Host) -> Analysis {
    let game = request.game;
    if game.outcome().is_some() {
        let value = Value::Exact(game.score().lead(game.position().turn()));
        return Analysis { value, moves: Vec::new(), depth: 0, nodes: 0 };
    }
    let allowance = &Allowance::new(request.limits, host);
    let root = move || Root::new(request, Searcher::new(game, table, Budget::new(allowance)));
    std::thread::scope(|scope| {
        // Helpers only fill the table. Each starts with another move, so that their work differs.
        for helper in 1..request.threads.get() {
            let started = std::thread::Builder::new().spawn_scoped(scope, move || {
                let mut root = root();
                let shift = helper % root.moves.len();
                root.moves.rotate_left(shift);
                root.deepen(1 + helper as u32 % 2, |_| {});
            });
            if started.is_err() {
                break;
            }
        }
        let mut root = root();
        root.deepen(1, |root| host.progress(&root.analysis()));
        allowance.finish();
        root.analysis()
    })
}

#[derive(Clone, Copy)]
struct RootMove {
    played: Played,
    score: Score,
    proved: bool,
}

struct Root<'a> {
    request: Request<'a>,
    searcher: Searcher<'a>,
    /// The best first.
    moves: Vec<RootMove>,
    depth: u32,
}

impl<'a> Root<'a> {
    fn new(request: Request<'a>, mut searcher: Searcher<'a>) -> Root<'a> {
        let board = Board::from(&request.game.position());
        searcher.path.push(board);
        let score = Score { value: -INFINITY, settled: false };
        let moves = searcher.sower.moves(board);
        let moves = moves.iter().map(|played| RootMove { played, score, proved: false }).collect();
        Root { request, searcher, moves, depth: 0 }
    }

    fn deepen(&mut self, first_depth: u32, report: impl Fn(&Root<'_>)) {
        let last_depth = self.request.limits.depth.unwrap_or(u32::MAX).clamp(1, Limits::MAX_DEPTH);
        for depth in first_depth..=last_depth {
            if self.search_to(depth).is_err() {
                return;
            }
            self.depth = depth;
            if self.is_settled() && !self.searcher.proving {
                self.searcher.proving = true;
                if self.search_to(depth).is_err() {
                    return;
                }
            }
            report(self);
            if self.is_settled() {
                return;
            }
        }
    }

    fn is_settled(&self) -> bool {
        self.moves.iter().all(|it| it.score.settled)
    }

    fn search_to(&mut self, depth: u32) -> Result<(), Stopped> {
        if self.request.every_move { self.value_every_move(depth) } else { self.find_best(depth) }
    }

    /// Values of different depths cannot be compared, so an unfinished depth is dropped whole.
    fn value_every_move(&mut self, depth: u32) -> Result<(), Stopped> {
        let mut moves = self.moves.clone();
        for it in &mut moves {
            it.score = self.searcher.score_move(it.played, depth as i32, -INFINITY, INFINITY)?;
            it.proved = self.searcher.proving && it.score.settled;
        }
        moves.sort_by_key(|it| -it.score.value);
        self.moves = moves;
        Ok(())
    }

    /// A move that beats the best of the last depth replaces it, even if this one is not finished.
    fn find_best(&mut self, depth: u32) -> Result<(), Stopped> {
        for index in 0..self.moves.len() {
            let (played, alpha) = (self.moves[index].played, self.moves[0].score.value);
            let score = match index {
                0 => self.searcher.score_move(played, depth as i32, -INFINITY, INFINITY)?,
                _ => self.searcher.score_later_move(played, depth as i32, alpha, INFINITY)?,
            };
            self.moves[index].score = score;
            if score.value > alpha {
                self.moves[..=index].rotate_right(1);
            }
        }
        self.moves[0].proved = self.searcher.proving && self.is_settled();
        Ok(())
    }

    fn analysis(&self) -> Analysis {
        let valued = if self.request.every_move { self.moves.len() } else { 1 };
        let moves: Vec<MoveValue> =
            self.moves[..valued].iter().map(|it| self.describe(it)).collect();
        let value = match moves.iter().all(|it| it.value.is_exact()) {
            true => moves[0].value,
            false => Value::Estimate(self.moves[0].score.value),
        };
        Analysis { value, moves, depth: self.depth, nodes: self.searcher.budget.total_nodes() }
    }

    fn describe(&self, it: &RootMove) -> MoveValue {
        let value = match it.proved {
            true => Value::Exact(it.score.value / SEED),
            false => Value::Estimate(it.score.value),
        };
        let mut side = self.request.game.position().turn();
        let hole = Hole::row(side)[it.played.column];
        let (mut line, mut path) = (Vec::new(), self.searcher.path.clone());
        let mut next = Some(it.played);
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
