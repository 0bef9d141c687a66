//! `ayo uci`: the Universal Chess Interface, in the dialect of the Oware engine Aalina.
//!
//! The main thread only reads, so that it can always act on `stop` and `isready`. It queues every
//! other command for a [`Worker`], which carries them out in order. The two share [`Signals`].
//!
//! The *GUI* is the protocol's name for the program at the other end.

mod command;
mod go;
mod host;
mod idle_build;
mod reply;
mod settings;
mod signals;
mod worker;

use std::io;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, Sender};

use anyhow::{Result, bail};

use crate::options::{self, RulesOption, TablesOption};
use crate::terminal::input;
use command::{Command, Input};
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

pub fn run(options: &Options) -> Result<()> {
    let settings = Settings::new(options.rules.resolve()?, options.threads, options.tables.clone());
    let signals = Signals::default();
    let worker = Worker::new(settings, &signals)?;
    let (queue, queued) = mpsc::channel();

    std::thread::scope(|scope| {
        let worker_thread = scope.spawn(|| worker.run(queued));
        let read = read_input(queue, &signals);
        signals.close_input();
        let Ok(worked) = worker_thread.join() else {
            bail!("the search failed");
        };
        worked?;
        read?;
        Ok(())
    })
}

/// Reads until `quit` or the end of the input. That drops the queue, and so lets the worker finish.
fn read_input(queue: Sender<Command>, signals: &Signals) -> io::Result<()> {
    while let Some(line) = input::read_line(&mut io::stdin().lock())? {
        match Input::parse(&line) {
            Input::Blank => {}
            Input::Stop => signals.stop(),
            Input::PonderHit => signals.ponder_hit(),
            Input::Quit => {
                signals.stop();
                break;
            }
            Input::Command(Command::IsReady) if signals.is_searching() => reply::send("readyok")?,
            Input::Command(command) => {
                if matches!(command, Command::Go(_)) {
                    signals.request_search();
                }
                let worker_has_ended = queue.send(command).is_err();
                if worker_has_ended {
                    break;
                }
            }
        }
    }
    Ok(())
}
