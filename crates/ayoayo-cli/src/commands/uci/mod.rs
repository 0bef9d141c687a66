//! The UCI protocol, in the dialect of the Oware engine Aalina.
//!
//! This thread only reads, so that it can always answer `stop` and `isready`. A worker carries out
//! everything else in order.

mod go;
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
