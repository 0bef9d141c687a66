//! Carries out commands, one at a time.

use std::io;

use anyhow::{Error, Result, anyhow, bail};
use ayoayo::{Game, Position, Quoted, Rules};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Analysis, Engine, Level};

use super::go::Go;
use super::idle_build::IdleBuild;
use super::settings::{Change, Settings};
use super::signals::Signals;
use super::{first_word, send};
use crate::options::{TABLE_SEEDS_FOR_A_GAME, nodes_for_each_thread};
use crate::terminal::input::Line;

pub struct Worker<'a> {
    game: Game,
    engine: Engine,
    settings: Settings,
    signals: &'a Signals,
    /// Whether `ucinewgame` has promised more searches, which makes tables worth building.
    expects_a_game: bool,
    idle_build: Option<IdleBuild>,
}

impl<'a> Worker<'a> {
    pub fn new(settings: Settings, signals: &'a Signals) -> Result<Worker<'a>> {
        Ok(Worker {
            game: Game::new(settings.rules),
            engine: settings.engine()?,
            settings,
            signals,
            expects_a_game: false,
            idle_build: None,
        })
    }

    /// Bad input is reported and changes nothing. Only a failure to write is an error.
    pub fn obey(&mut self, line: Line) -> io::Result<()> {
        let reply = match line {
            Line::Text(text) => self.reply(&text),
            Line::TooLong => Err(anyhow!("the line is over the limit of 1 MiB")),
        };
        match reply {
            Ok(lines) => lines.iter().try_for_each(|line| send(line)),
            Err(error) => send(&complaint(&error)),
        }
    }

    fn reply(&mut self, text: &str) -> Result<Vec<String>> {
        let (command, rest) = first_word(text);
        match command {
            "uci" => return Ok(self.settings.introduction()),
            "isready" => return Ok(vec!["readyok".into()]),
            "go" => {
                let answer = self.go(rest);
                self.signals.answer();
                return answer;
            }
            "ucinewgame" => {
                self.engine.clear();
                self.game = Game::new(self.game.rules());
                self.expects_a_game = true;
            }
            "position" => self.game = read_position(self.game.rules(), rest)?,
            "setoption" => self.set_option(rest)?,
            "debug" | "register" => {}
            _ => bail!("there is no command {}", Quoted::new(command)),
        }
        Ok(Vec::new())
    }

    /// The new engine replaces the old only once all has gone well.
    fn set_option(&mut self, text: &str) -> Result<()> {
        let (("name", rest), true) = (first_word(text), text.contains("value")) else {
            bail!("the form is: setoption name NAME value VALUE");
        };
        let (name, value) = rest.split_once("value").unwrap_or((rest, ""));
        let mut settings = self.settings.clone();
        if settings.set(name.trim(), value.trim())? == Change::NeedsNewEngine {
            self.engine = settings.engine()?;
            self.idle_build = None;
        }
        if name.trim().eq_ignore_ascii_case("rules") {
            self.game = Game::new(settings.rules);
        }
        self.settings = settings;
        Ok(())
    }

    fn go(&mut self, text: &str) -> Result<Vec<String>> {
        let go = Go::read(text, self.game.position().turn(), self.signals);
        go.complaints.iter().try_for_each(|line| send(line))?;
        if let Err(error) = self.take_or_pause_idle_build(&go) {
            send(&complaint(&error))?;
        }
        let analysis = self.think(&go).or_else(|error| {
            // The other side waits for a move, and a search needs no tables.
            send(&complaint(&error))?;
            self.engine.use_tables(false);
            let analysis = self.think(&go);
            self.engine.use_tables(self.settings.uses_tables);
            analysis
        });
        if let Err(error) =
            self.go_on_with_idle_build(analysis.as_ref().map_or(0, |found| found.nodes))
        {
            send(&complaint(&error))?;
        }
        go.wait_to_answer();
        let analysis = analysis?;
        let answer = match analysis.best().map_or(&[][..], |best| &best.line) {
            [] => "bestmove 0000".to_owned(),
            [best, reply, ..] if reply.side() != best.side() => {
                format!("bestmove {best} ponder {reply}")
            }
            [best, ..] => format!("bestmove {best}"),
        };
        Ok(go.info(&analysis).into_iter().chain([answer]).collect())
    }

    fn take_or_pause_idle_build(&mut self, go: &Go<'_>) -> Result<()> {
        if let Some(build) = self.idle_build.take_if(|build| build.is_due(go.has_clock())) {
            let tables = build.finish()?;
            if tables.seeds() > self.engine.table_seeds(self.game.rules()) {
                self.engine.set_tables(tables);
            }
        } else if let Some(build) = &self.idle_build {
            build.pause();
        }
        Ok(())
    }

    fn go_on_with_idle_build(&mut self, nodes_searched: u64) -> Result<()> {
        let rules = self.game.rules();
        let wants_tables = std::mem::take(&mut self.expects_a_game)
            && self.settings.uses_tables
            && self.settings.level == Level::TOP
            && self.engine.table_seeds(rules) < TABLE_SEEDS_FOR_A_GAME;
        if let Some(build) = &mut self.idle_build {
            build.resume(nodes_searched);
        } else if wants_tables && let Ok(tables) = Tables::guide(rules) {
            self.idle_build = Some(IdleBuild::start(tables)?);
        }
        Ok(())
    }

    fn think(&mut self, go: &Go<'_>) -> Result<Analysis> {
        let threads = self.settings.threads;
        self.engine.set_threads(threads);
        let mut limits = go.limits;
        limits.nodes = limits.nodes.map(|nodes| nodes_for_each_thread(nodes, threads));
        Ok(match self.settings.level {
            Level::TOP => self.engine.search(&self.game, limits, go)?,
            level => self.engine.choose(&self.game, level, fastrand::u64(..), go)?,
        })
    }
}

fn complaint(error: &Error) -> String {
    format!("info string error: {}", Quoted::escape(&format!("{error:#}")))
}

fn read_position(rules: Rules, text: &str) -> Result<Game> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    let mut game = match first_word(start.trim()) {
        ("startpos", "") => Game::new(rules),
        ("fen", position) => Game::from(Position::parse(rules, position)?),
        _ => bail!("the form is: position startpos, or position fen POSITION, then any moves"),
    };
    game.play_list(moves)?;
    Ok(game)
}
