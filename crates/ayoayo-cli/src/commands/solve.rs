use std::io::Write;
use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo::Game;
use ayoayo_engine::Host;
use ayoayo_engine::solver::{Bounds, Solution, SolveError, Solver};
use ayoayo_engine::tables::TableError;
use serde_json::{Map, Value, json};

use crate::interrupt;
use crate::options::{self, GameOptions, SolverOptions};
use crate::terminal::{self, board, counted, spaced};
use crate::watch::Watch;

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

    /// Walk both sides' strategies again with the seed-by-seed rules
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

struct Report {
    solution: Solution,
    seconds: f64,
    /// The game played out, if that was asked for and finished in time.
    played_out: Option<Game>,
    /// The positions that a finished check walked.
    checked: Option<u64>,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.game.get()?;
    let mut solver = options.solver.get(game.rules())?;
    let on_disk = solver.tables().seeds();
    interrupt::catch()?;
    let watch = Watch::spinning().until(options.time_limit);
    let solution = match options.all_moves {
        true => solver.solve_moves(&game, &watch)?,
        false => solver.solve(&game, &watch)?,
    };
    let seconds = watch.elapsed().as_secs_f64();
    let mut report = Report { solution, seconds, played_out: None, checked: None };
    if options.check && !watch.stop_requested() {
        let verified = solver.tables().verify(on_disk + 1, options.solver.threads(), &watch);
        let checked = verified.map_err(SolveError::from);
        report.checked = match checked.and_then(|()| solver.check(&game, &report.solution, &watch))
        {
            Err(SolveError::Stopped | SolveError::Table(TableError::Stopped)) => None,
            checked => Some(checked.context("the check fails")?),
        };
    }
    if options.line {
        report.played_out = play_out(&mut solver, game.clone(), &watch)?;
    }
    watch.clear();
    options::tell_of_built_tables(&solver, on_disk);
    if options.check && report.checked.is_none() {
        terminal::warn("stopped before the check was done");
    }
    if options.line && report.played_out.is_none() {
        terminal::warn("stopped before the game was played out");
    }
    if options.json { print_json(&game, &report, options) } else { print(&game, &report, &solver) }
}

fn play_out(solver: &mut Solver, mut game: Game, host: &dyn Host) -> Result<Option<Game>> {
    loop {
        let solution = solver.solve(&game, host)?;
        match (solution.value.exact(), solution.best) {
            (Some(_), Some(hole)) => game.play(hole)?,
            (value, _) => return Ok(value.map(|_| game)),
        }
    }
}

fn print_json(game: &Game, report: &Report, options: &Options) -> Result<()> {
    let Solution { value, best, moves, nodes, .. } = &report.solution;
    let by_move = |describe: fn(Bounds) -> Value| -> Map<String, Value> {
        moves.iter().map(|&(hole, value)| (hole.to_string(), describe(value))).collect()
    };
    let mut answer = json!({
        "value": value.exact(), "lower": value.lower, "upper": value.upper,
        "best": best.map(|hole| hole.letter()), "nodes": nodes, "seconds": report.seconds,
    });
    if options.all_moves {
        answer["moves"] = by_move(|value| value.exact().into()).into();
        answer["bounds"] = by_move(|value| json!([value.lower, value.upper])).into();
    }
    if options.check {
        answer["checked"] = report.checked.is_some().into();
    }
    if options.line {
        let rest = report.played_out.as_ref().map(|it| &it.moves()[game.moves().len()..]);
        answer["line"] = json!(rest.map(crate::json::letters));
    }
    terminal::print_json(&answer)
}

fn print(game: &Game, report: &Report, solver: &Solver) -> Result<()> {
    let (mut out, mover) = (terminal::stdout(), game.position().turn());
    let Solution { value, best, moves, nodes, .. } = &report.solution;
    let Some(best) = best else {
        return Ok(writeln!(out, "The game is over.\n{}", board::status(game))?);
    };
    match value.exact() {
        Some(seeds) => {
            writeln!(out, "Value: {value} for {mover} ({})", terminal::verdict(mover, seeds))?;
            writeln!(out, "Best move: {best}")?;
        }
        None => writeln!(out, "Stopped early. The value for {mover} is from {value}.")?,
    }
    for (hole, value) in moves {
        writeln!(out, "  {hole}  {value:>3}")?;
    }
    if let Some(played) = &report.played_out {
        let line = spaced(&played.moves()[game.moves().len()..]);
        writeln!(
            out,
            "A perfect game:\n{}\n{}",
            terminal::wrapped(&line, "  "),
            board::status(played)
        )?;
    }
    if let Some(positions) = report.checked {
        let positions = counted(positions, "position");
        writeln!(out, "Checked: both strategies hold, over {positions} played seed by seed.")?;
    }
    let (nodes, seeds) = (counted(*nodes, "position"), counted(solver.tables().seeds(), "seed"));
    Ok(writeln!(out, "Searched {nodes} in {:.2} s, with tables to {seeds}.", report.seconds)?)
}
