//! The UCI protocol, in the dialect of the Oware engine Aalina.
//!
//! This thread only reads, so that it can always answer `stop` and `isready`. A worker carries out
//! everything else in order.

mod go;
mod idle_build;
mod settings;
mod signals;
mod worker;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc;

use anyhow::{Result, anyhow};

use crate::options::{self, RulesOption, TablesOption};
use crate::terminal::input::{self, Line};
use settings::Settings;
use signals::Signals;
use worker::Worker;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    rules: RulesOption,

    /// The first value of the Threads option
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads)]
    threads: NonZeroUsize,

    #[command(flatten)]
    tables: TablesOption,
}

fn send(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

pub fn run(options: &Options) -> Result<()> {
    let signals = &Signals::default();
    let settings = Settings::new(options.rules.get()?, options.threads, options.tables.clone());
    let mut worker = Worker::new(settings, signals)?;
    let (queue, queued) = mpsc::channel::<Line>();
    std::thread::scope(|scope| {
        let working =
            scope.spawn(move || queued.into_iter().try_for_each(|line| worker.obey(line)));
        let reading = read(queue, signals);
        signals.close();
        working.join().map_err(|_| anyhow!("the search failed"))??;
        Ok(reading?)
    })
}

fn read(queue: mpsc::Sender<Line>, signals: &Signals) -> io::Result<()> {
    while let Some(line) = input::read_line(&mut io::stdin().lock())? {
        let line = from_command_on(line);
        let command = match &line {
            Line::Text(text) => text.split_whitespace().next().unwrap_or_default(),
            Line::TooLong => "?",
        };
        match command {
            "" => {}
            "stop" => signals.stop(),
            "ponderhit" => signals.ponderhit(),
            "isready" if signals.is_thinking() => send("readyok")?,
            "quit" => {
                signals.stop();
                break;
            }
            _ => {
                if command == "go" {
                    signals.ask();
                }
                if queue.send(line).is_err() {
                    break;
                }
            }
        }
    }
    Ok(())
}

/// The protocol says to skip any unknown words before a command.
fn from_command_on(line: Line) -> Line {
    const COMMANDS: [&str; 11] = [
        "uci",
        "debug",
        "isready",
        "setoption",
        "register",
        "ucinewgame",
        "position",
        "go",
        "stop",
        "ponderhit",
        "quit",
    ];
    let Line::Text(text) = &line else { return line };
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (word, after_word) = first_word(rest);
        if COMMANDS.contains(&word) {
            return Line::Text(rest.to_owned());
        }
        rest = after_word;
    }
    line
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}
