//! Carries out commands, one at a time. It owns the game and the engine.

use std::io;
use std::sync::mpsc::Receiver;

use anyhow::{Result, bail};
use ayoayo::{Game, Quoted};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Analysis, Engine};

use super::command::{self, Command};
use super::go::Go;
use super::host::SearchHost;
use super::idle_build::IdleBuild;
use super::reply::{self, send};
use super::settings::{Reset, Settings};
use super::signals::Signals;
use crate::endgame;
use crate::options::{self, PerThread};

pub struct Worker<'a> {
    game: Game,
    engine: Engine,
    settings: Settings,
    signals: &'a Signals,
    /// Whether `ucinewgame` has come since the last search. It promises many more searches, which
    /// makes tables worth building.
    is_new_game: bool,
    idle_build: Option<IdleBuild>,
}

impl<'a> Worker<'a> {
    pub fn new(settings: Settings, signals: &'a Signals) -> Result<Worker<'a>> {
        Ok(Worker {
            game: Game::new(settings.rules),
            engine: settings.build_engine()?,
            settings,
            signals,
            is_new_game: false,
            idle_build: None,
        })
    }

    /// Works until the queue is closed and empty. Bad input is reported and changes nothing, so
    /// only a failure to write is an error.
    pub fn run(mut self, queue: Receiver<Command>) -> io::Result<()> {
        for command in queue {
            let replies = self.execute(command).unwrap_or_else(|error| vec![reply::error(&error)]);
            for line in replies {
                send(&line)?;
            }
        }
        Ok(())
    }

    /// Gives the lines that answer the command.
    fn execute(&mut self, command: Command) -> Result<Vec<String>> {
        match command {
            Command::Uci => return Ok(self.settings.introduction()),
            Command::IsReady => return Ok(vec!["readyok".to_owned()]),
            Command::Go(arguments) => {
                let replies = self.go(&Go::parse(&arguments));
                self.signals.finish_search();
                return replies;
            }
            Command::NewGame => self.new_game(),
            Command::SetOption(arguments) => self.set_option(&arguments)?,
            Command::Position(arguments) => {
                self.game = command::parse_position(self.settings.rules, &arguments)?;
            }
            Command::Ignored => {}
            Command::Unknown(word) => bail!("there is no command {}", Quoted::new(&word)),
            Command::TooLong => bail!("the line is over the limit of 1 MiB"),
        }
        Ok(Vec::new())
    }

    fn new_game(&mut self) {
        self.engine.clear();
        self.game = Game::new(self.settings.rules);
        self.is_new_game = true;
    }

    /// It works on a copy of the settings, so that a failure changes nothing.
    fn set_option(&mut self, arguments: &str) -> Result<()> {
        let (name, value) = command::parse_option(arguments)?;
        let mut settings = self.settings.clone();
        let reset = settings.set(name, value)?;
        if reset != Reset::Nothing {
            self.engine = settings.build_engine()?;
            self.idle_build = None;
        }
        if reset == Reset::EngineAndGame {
            self.game = Game::new(settings.rules);
        }
        self.settings = settings;
        Ok(())
    }

    /// Searches, and gives the `bestmove`. The host sends each `info`. The GUI is waiting for a
    /// move, so trouble with tables is reported on the way and does not end the command.
    fn go(&mut self, go: &Go) -> Result<Vec<String>> {
        let host = SearchHost::start(go, self.game.position().turn(), self.signals);
        for line in reply::skipped_in(go) {
            send(&line)?;
        }

        report_if_failed(self.finish_or_pause_idle_build(&host))?;
        let mut analysis = self.choose_move(&host);
        if let Err(error) = &analysis {
            send(&reply::error(error))?;
            analysis = self.choose_move_without_tables(&host);
        }
        let nodes_searched = analysis.as_ref().map_or(0, |analysis| analysis.nodes);
        report_if_failed(self.resume_or_start_idle_build(nodes_searched))?;

        host.wait_until_answer_is_due();
        let analysis = analysis?;
        let line = analysis.best().map(|best| best.line.as_slice()).unwrap_or_default();
        Ok(vec![reply::best_move(line)])
    }

    fn choose_move(&mut self, host: &SearchHost<'_>) -> Result<Analysis> {
        let Settings { level, threads, .. } = self.settings;
        let PerThread { limits, threads } = options::per_thread(host.limits, threads);
        let seed = self.settings.seed_for_move();
        self.engine.set_threads(threads);
        Ok(self.engine.choose_within(&self.game, level, limits, seed, host)?)
    }

    fn choose_move_without_tables(&mut self, host: &SearchHost<'_>) -> Result<Analysis> {
        self.engine.use_tables(false);
        let analysis = self.choose_move(host);
        self.engine.use_tables(self.settings.uses_tables);
        analysis
    }

    /// Before a search, gives the engine the tables if they are due, and otherwise frees the core.
    fn finish_or_pause_idle_build(&mut self, host: &SearchHost<'_>) -> Result<()> {
        let Some(build) = self.idle_build.take() else {
            return Ok(());
        };
        if !build.is_due_for(host) {
            build.pause();
            self.idle_build = Some(build);
            return Ok(());
        }
        let tables = build.finish()?;
        // A long search may have built larger ones for itself in the meantime.
        if tables.seeds() > self.engine.table_seeds(self.settings.rules) {
            self.engine.set_tables(tables);
        }
        Ok(())
    }

    /// After a search, goes back to building tables, or starts to if a new game wants them.
    fn resume_or_start_idle_build(&mut self, nodes_searched: u64) -> Result<()> {
        let was_first_search_of_game = self.is_new_game;
        self.is_new_game = false;
        if let Some(build) = &mut self.idle_build {
            build.resume(nodes_searched);
            return Ok(());
        }
        // Some rule sets can have no tables at all.
        if was_first_search_of_game
            && self.wants_more_tables()
            && let Ok(tables) = Tables::guide(self.settings.rules)
        {
            self.idle_build = Some(IdleBuild::start(tables)?);
        }
        Ok(())
    }

    fn wants_more_tables(&self) -> bool {
        let Settings { rules, level, uses_tables, .. } = self.settings;
        uses_tables
            && level.uses_tables()
            && self.engine.table_seeds(rules) < endgame::SEEDS_FOR_A_GAME
    }
}

fn report_if_failed(result: Result<()>) -> io::Result<()> {
    match result {
        Ok(()) => Ok(()),
        Err(error) => send(&reply::error(&error)),
    }
}
