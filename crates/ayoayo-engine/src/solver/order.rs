//! Which move to try first. It changes how long a proof takes, and never its result.

use ayoayo::fast::{Board, Sower};

use super::step::Step;
use crate::tables::Tables;

pub(super) struct Order {
    pub sower: Sower,
    table_seeds: u8,
    p: [i32; 12],
}

pub fn params() -> [i32; 12] {
    static P: std::sync::OnceLock<[i32; 12]> = std::sync::OnceLock::new();
    *P.get_or_init(|| {
        let mut p = [8, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        for (i, v) in std::env::var("P").unwrap_or_default().split(',').enumerate() {
            if let Ok(v) = v.parse() { p[i] = v; }
        }
        p
    })
}

impl Order {
    pub fn new(tables: &Tables) -> Order {
        Order { sower: Sower::new(tables.rules()), table_seeds: tables.seeds(), p: params() }
    }

    #[inline]
    pub fn sort(&mut self, steps: &mut [Step], seeds: u8, _target: i32) {
        if steps.len() < 2 {
            return;
        }
        let height = i32::from(seeds) - i32::from(self.table_seeds);
        let depth = (height - self.p[1] + self.p[2]).max(0) / self.p[2];
        let mut keys = [0; 6];
        for at in 0..steps.len() {
            let step = steps[at];
            let then = self.guess(step.board, depth, -9999, 9999);
            let key = (16 + self.p[0]) * step.taken + if step.again { then + self.p[4] } else { -then } + self.p[5] * i32::from(step.column);
            let mut to = at;
            while to > 0 && keys[to - 1] < key {
                (keys[to], steps[to]) = (keys[to - 1], steps[to - 1]);
                to -= 1;
            }
            (keys[to], steps[to]) = (key, step);
        }
    }

    pub fn guess_worth(&mut self, step: Step) -> i32 {
        step.worth(self.guess(step.board, 8, -9999, 9999) / 16)
    }

    fn guess(&self, board: Board, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        if depth == 0 {
            return 16 * board.lead() + self.p[3] * board.holdings();
        }
        let moves = self.sower.moves(board);
        if moves.is_empty() {
            return 16 * self.sower.final_lead(board);
        }
        for played in moves.iter() {
            alpha = alpha.max(match played.again {
                true => self.guess(played.board, depth - 1, alpha, beta),
                false => -self.guess(played.board, depth - 1, -beta, -alpha),
            });
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
