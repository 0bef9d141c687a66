//! The solver as the judge of moves in Ayoayo.

use std::path::PathBuf;
use std::thread::available_parallelism;

use anyhow::{Context, Result};
use ayoayo::{Game, Hole, Rules};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::solver::{Solution, Solver};
use ayoayo_engine::tables::Folder;

#[derive(clap::Args)]
pub struct TablesOption {
    /// The folder of Ayoayo's tables. Those that are missing are built there
    #[arg(long, value_name = "DIR", default_value = "target/tables")]
    tables: PathBuf,

    /// The seeds that the tables go up to
    #[arg(long, value_name = "N", default_value_t = 24)]
    table_seeds: u8,
}

impl TablesOption {
    /// A solver on all cores, which builds no tables beyond these.
    pub fn solver(&self) -> Result<Solver> {
        let threads = available_parallelism()?;
        let folder = Folder::new(&self.tables, Rules::default())?;
        let tables = folder.build(self.table_seeds, threads, &Stopwatch::start())?;
        let mut solver = Solver::new(tables)?;
        solver.set_threads(threads);
        solver.set_table_limit(0);
        Ok(solver)
    }
}

/// The exact value of each legal move: the mover's final margin, in seeds.
pub struct MoveValues {
    in_hole_order: Vec<(Hole, i32)>,
}

impl MoveValues {
    pub fn solve(solver: &mut Solver, game: &Game) -> Result<MoveValues> {
        MoveValues::from_solution(&solver.solve_moves(game, &Stopwatch::start())?)
    }

    /// Nothing here stops the solver, so only a lack of memory can leave a value open.
    pub fn from_solution(solution: &Solution) -> Result<MoveValues> {
        let moves = solution.moves.iter();
        moves.map(|&(hole, bounds)| Ok((hole, bounds.exact().context("memory ran out")?))).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Hole, i32)> {
        self.in_hole_order.iter().copied()
    }

    /// The value of a move, if it is legal.
    pub fn get(&self, wanted: Hole) -> Option<i32> {
        self.iter().find(|&(hole, _)| hole == wanted).map(|(_, value)| value)
    }

    /// Whether a move is legal, and no other is better.
    pub fn is_optimal(&self, hole: Hole) -> bool {
        let Some(own_value) = self.get(hole) else { return false };
        self.iter().all(|(_, value)| value <= own_value)
    }
}

impl FromIterator<(Hole, i32)> for MoveValues {
    fn from_iter<I: IntoIterator<Item = (Hole, i32)>>(in_hole_order: I) -> MoveValues {
        MoveValues { in_hole_order: in_hole_order.into_iter().collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_that_ties_for_best_is_optimal() {
        let [a, b, c, illegal, ..] = Hole::ALL;
        let values = MoveValues::from_iter([(a, -2), (b, -4), (c, -2)]);
        let optimal = [a, b, c, illegal].map(|hole| values.is_optimal(hole));
        assert_eq!(optimal, [true, false, true, false]);
    }
}
