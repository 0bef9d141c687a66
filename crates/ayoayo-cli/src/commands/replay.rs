use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use ayoayo::record::{Entry, ReadError, Reader};
use ayoayo::{Game, Quoted};
use serde::Serialize;

use crate::files;
use crate::options::StartOptions;
use crate::state::State;
use crate::terminal::{self, counted, narrate};

#[derive(clap::Args)]
#[command(after_help = "--rules and --position apply to games whose tags do not say.")]
pub struct Options {
    /// OGN, a PlayStrategy export or a bare move list; - is standard input
    file: PathBuf,

    #[command(flatten)]
    start: StartOptions,

    /// Tell each move
    #[arg(long, group = "form")]
    tell: bool,

    /// Print the good games as clean OGN
    #[arg(long, group = "form")]
    ogn: bool,

    /// Print a line of JSON for each game, with every state of its main line
    #[arg(long, group = "form")]
    json: bool,
}

#[derive(Serialize)]
struct Replayed {
    rules: String,
    states: Vec<State>,
}

pub fn run(options: &Options) -> Result<()> {
    let start = options.start.get()?;
    let mut out = BufWriter::new(terminal::stdout());
    let mut raw = BufWriter::new(io::stdout());
    let (mut games, mut bad) = (0_u64, 0_u64);
    for entry in Reader::starting_from(files::open(&options.file)?, start) {
        games += 1;
        bad += u64::from(entry.is_err());
        if !entry.as_ref().is_ok_and(|entry| entry.warnings.is_empty()) {
            // Keeps the two streams in order on a terminal.
            out.flush()?;
        }
        entry.iter().flat_map(|entry| &entry.warnings).for_each(terminal::warn);
        match entry {
            Ok(entry) if options.json => {
                terminal::json_line(&mut raw, &replay(entry.record.game())?)?
            }
            Ok(entry) if options.ogn => write_ogn(&mut raw, &entry)?,
            Ok(entry) => describe(&mut out, &entry, options.tell)?,
            Err(error) => report(&mut raw, &error, options.json)?,
        }
    }
    out.flush()?;
    raw.flush()?;
    ensure!(bad == 0, "{bad} of {} could not be read", counted(games, "game"));
    Ok(())
}

fn replay(whole: &Game) -> Result<Replayed> {
    let mut game = Game::from(whole.positions()[0]);
    let mut states = Vec::with_capacity(whole.positions().len());
    for &hole in whole.moves() {
        states.push(State::from(&game));
        game.play(hole)?;
    }
    states.push(State::from(whole));
    Ok(Replayed { rules: whole.rules().to_string(), states })
}

fn write_ogn(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    let text = entry.record.to_string();
    if !io::stdout().is_terminal() {
        return writeln!(out, "{text}");
    }
    text.split('\n').try_for_each(|line| writeln!(out, "{}", Quoted::escape(line)))
}

fn describe(out: &mut impl Write, entry: &Entry, tell: bool) -> Result<()> {
    let game = entry.record.game();
    let [south, north] = ["South", "North"].map(|side| {
        Quoted::escape(entry.record.tag(side).filter(|&name| name != "?").unwrap_or(side))
    });
    let moves = counted(game.moves().len() as u64, "move");
    let result = match game.outcome() {
        Some(outcome) => outcome.to_string(),
        None => format!("Unfinished at {}-{}", game.score().south, game.score().north),
    };
    writeln!(
        out,
        "Game {}: {south} v {north}, {}, {moves}. {result}.",
        entry.number,
        game.rules()
    )?;
    if tell {
        let mut told = Game::from(game.positions()[0]);
        for (number, &hole) in (1..).zip(game.moves()) {
            writeln!(out, "{number:5}. {}", narrate::play(&mut told, hole)?.join(" "))?;
        }
    }
    Ok(())
}

fn report(out: &mut impl Write, error: &ReadError, json: bool) -> io::Result<()> {
    terminal::complain(error);
    if !json {
        return Ok(());
    }
    let line =
        serde_json::json!({ "error": error.to_string(), "game": error.game, "line": error.line });
    terminal::json_line(out, &line)
}
