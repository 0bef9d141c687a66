use std::io::Write;
use std::time::Duration;

use anyhow::{Error, Result, bail};
use ayoayo::Game;
use ayoayo_engine::Host;
use ayoayo_engine::solver::{Bounds, Solution, SolveError, Solver};
use ayoayo_engine::tables::TableError;
use serde_json::{Map, Value, json};

use crate::options::{self, GameOptions, SolverOptions};
use crate::terminal::{self, board, counted, spaced};
use crate::watch::Watch;
use crate::{interrupt, mapping};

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

struct Report {
    solution: Solution,
    seconds: f64,
    /// The game played out, if that was asked for and finished in time.
    played_out: Option<Game>,
    /// The positions that a finished check walked.
    checked: Option<u64>,
    /// The seeds that the tables on disk go up to. A check takes their word.
    on_disk: u8,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.game.get()?;
    let mut solver = options.solver.get(game.rules())?;
    mapping::map_tables(&mut solver);
    let on_disk = solver.tables().seeds();
    interrupt::catch()?;
    let watch = Watch::spinning().until(options.time_limit);
    let solution = match options.all_moves {
        true => solver.solve_moves(&game, &watch)?,
        false => solver.solve(&game, &watch)?,
    };
    let seconds = watch.elapsed().as_secs_f64();
    let mut report = Report { solution, seconds, played_out: None, checked: None, on_disk };
    let mut unchecked_because = None;
    if options.check {
        let verified = solver.tables().verify(on_disk + 1, options.solver.threads(), &watch);
        let verified = verified.map_err(SolveError::from);
        match verified.and_then(|()| solver.check(&game, &report.solution, &watch)) {
            Ok(positions) => report.checked = Some(positions),
            Err(error) => unchecked_because = Some(why_unfinished(error)?),
        }
    }
    if options.line {
        report.played_out = play_out(&mut solver, game.clone(), &watch)?;
    }
    watch.clear();
    options::tell_of_built_tables(&solver, on_disk);
    if report.solution.out_of_memory {
        terminal::warn("memory ran out before the proof was done; give it more with --memory");
    }
    if options.line && report.played_out.is_none() {
        terminal::warn("stopped before the game was played out");
    }
    match options.json {
        true => print_json(&game, &report, options)?,
        false => print(&game, &report, &solver)?,
    }
    if let Some(why) = unchecked_because {
        bail!("{why} before the check was done");
    }
    Ok(())
}

/// Why a check did not finish. One that found something wrong is an error.
fn why_unfinished(error: SolveError) -> Result<&'static str> {
    match error {
        SolveError::Stopped | SolveError::Table(TableError::Stopped) => Ok("stopped"),
        SolveError::TooManyCircles
        | SolveError::Memory(_)
        | SolveError::Table(TableError::Memory(_)) => Ok("memory ran out"),
        error => Err(Error::new(error).context("the check fails")),
    }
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
        "out_of_memory": report.solution.out_of_memory,
    });
    if options.all_moves {
        answer["moves"] = by_move(|value| value.exact().into()).into();
        answer["bounds"] = by_move(|value| json!([value.lower, value.upper])).into();
    }
    if options.check {
        answer["checked"] = report.checked.is_some().into();
        answer["trusted_tables"] = report.on_disk.into();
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
        if report.on_disk > 0 {
            let seeds = counted(report.on_disk, "seed");
            writeln!(
                out,
                "It trusted the tables on disk, to {seeds}; `ayo tables verify` checks those."
            )?;
        }
    }
    let (nodes, seeds) = (counted(*nodes, "position"), counted(solver.tables().seeds(), "seed"));
    Ok(writeln!(out, "Searched {nodes} in {:.2} s, with tables to {seeds}.", report.seconds)?)
}
