//! `ayo solve`: proves the exact value of a position, and can check the proof and play it out.

mod report;

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Error, Result, bail};
use ayoayo::Game;
use ayoayo_engine::Host;
use ayoayo_engine::solver::{Solution, SolveError, Solver};
use ayoayo_engine::tables::{TableError, Tables};

use crate::monitor::Monitor;
use crate::options::{self, GameOptions, SolverOptions};
use crate::{interrupt, mapping};
use report::{Check, PerfectGame, Report, Scope};

#[derive(clap::Args)]
#[command(
    after_help = "It solves ayoayo, endodoi, awari and kalah. Ctrl-C gives the bounds so far."
)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,

    /// Find the value of each legal move too
    #[arg(long)]
    all_moves: bool,

    /// Play the game out perfectly
    #[arg(long)]
    line: bool,

    /// Walk both sides' strategies again with the seed-by-seed rules. It trusts the tables on disk,
    /// which `ayo tables verify` checks
    #[arg(long)]
    check: bool,

    /// Stop after this many seconds, with the bounds proved so far
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    time_limit: Option<Duration>,

    #[command(flatten)]
    solver: SolverOptions,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.game.resolve()?;
    if let Err(error) = Tables::new(game.rules()) {
        bail!("{error}; `ayo best` analyses any rule set");
    }
    let mut solver = options.solver.build(game.rules())?;
    mapping::map_for_solver(&mut solver);
    interrupt::catch()?;

    let report = solve(options, game, &mut solver)?;
    report.print_remarks(solver.tables());
    if options.json {
        report.print_json()?;
    } else {
        report.print_text(solver.tables())?;
    }
    if let Some(Check::Unfinished { cause }) = report.check {
        bail!("{cause} before the check was done");
    }
    Ok(())
}

/// Does all the work that the flags ask for, within one time limit.
fn solve(options: &Options, game: Game, solver: &mut Solver) -> Result<Report> {
    let seeds_on_disk = solver.tables().seeds();
    let monitor = Monitor::with_spinner().with_time_limit(options.time_limit);
    let scope = if options.all_moves { Scope::EveryMove } else { Scope::BestMove };
    let solution = match scope {
        Scope::EveryMove => solver.solve_moves(&game, &monitor)?,
        Scope::BestMove => solver.solve(&game, &monitor)?,
    };
    let mut report = Report {
        seconds: monitor.elapsed().as_secs_f64(),
        game,
        scope,
        solution,
        check: None,
        perfect_game: None,
        seeds_on_disk,
    };

    if options.check {
        report.check = Some(check(&report, solver, options.solver.threads(), &monitor)?);
    }
    if options.line {
        report.perfect_game = Some(play_out(report.game.clone(), solver, &monitor)?);
    }

    monitor.clear();
    Ok(report)
}

/// Verifies the tables that were built in memory, and then walks both sides' strategies. Finding
/// something wrong is an error, and running out of time or memory is not.
fn check(
    report: &Report,
    solver: &mut Solver,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<Check> {
    let first_built = report.seeds_on_disk + 1;
    let walked = match solver.tables().verify(first_built, threads, host) {
        Ok(()) => solver.check(&report.game, &report.solution, host),
        Err(error) => Err(SolveError::from(error)),
    };
    match walked {
        Ok(positions) => Ok(Check::Passed { positions }),
        Err(SolveError::Stopped | SolveError::Table(TableError::Stopped)) => {
            Ok(Check::Unfinished { cause: "stopped" })
        }
        Err(
            SolveError::TooManyCircles
            | SolveError::Memory(_)
            | SolveError::Table(TableError::Memory(_)),
        ) => Ok(Check::Unfinished { cause: "memory ran out" }),
        Err(error) => Err(Error::new(error).context("the check fails")),
    }
}

/// Plays a proved best move for each side in turn, until the game ends or a proof is cut short.
fn play_out(mut game: Game, solver: &mut Solver, host: &dyn Host) -> Result<PerfectGame> {
    loop {
        let Solution { value, best, .. } = solver.solve(&game, host)?;
        if value.exact().is_none() {
            return Ok(PerfectGame::Unfinished);
        }
        match best {
            Some(hole) => game.play(hole)?,
            None => return Ok(PerfectGame::Finished(game)),
        }
    }
}
