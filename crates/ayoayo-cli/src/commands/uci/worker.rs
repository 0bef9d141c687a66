//! Carries out commands, one at a time.

use std::io;
use std::num::NonZeroUsize;

use anyhow::{Context, Error, Result, anyhow, bail};
use ayoayo::{Game, Position, Quoted, Rules};
use ayoayo_engine::{Engine, Level};

use super::go::Go;
use super::send;
use super::signals::Signals;
use crate::options::{self, MAX_THREADS};
use crate::terminal::input::Line;

const MAX_HASH_MB: u32 = 65_536;

pub struct Worker<'a> {
    game: Game,
    engine: Engine,
    threads: NonZeroUsize,
    level: Level,
    signals: &'a Signals,
}

impl<'a> Worker<'a> {
    pub fn new(rules: Rules, threads: NonZeroUsize, signals: &'a Signals) -> Result<Worker<'a>> {
        Ok(Worker {
            game: Game::new(rules),
            engine: Engine::new()?,
            threads,
            level: Level::TOP,
            signals,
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
            Err(error) => {
                send(&format!("info string error: {}", Quoted::escape(&format!("{error:#}"))))
            }
        }
    }

    fn reply(&mut self, text: &str) -> Result<Vec<String>> {
        let (command, rest) = first_word(text);
        match command {
            "uci" => return Ok(self.introduction()),
            "isready" => return Ok(vec!["readyok".into()]),
            "go" => {
                let answer = self.go(rest);
                self.signals.answer();
                return answer;
            }
            "ucinewgame" => {
                self.engine.clear();
                self.game = Game::new(self.game.rules());
            }
            "position" => self.game = read_position(self.game.rules(), rest)?,
            "setoption" => self.set_option(rest)?,
            "debug" | "register" => {}
            _ => bail!("there is no command {}", Quoted::new(command)),
        }
        Ok(Vec::new())
    }

    fn introduction(&self) -> Vec<String> {
        let (rules, threads, hash) = (self.game.rules(), self.threads, Engine::DEFAULT_HASH_MB);
        vec![
            format!("id name Ayoayo {}", env!("CARGO_PKG_VERSION")),
            "id author The Ayoayo developers".into(),
            format!("option name Rules type string default {rules}"),
            format!("option name Hash type spin default {hash} min 1 max {MAX_HASH_MB}"),
            format!("option name Threads type spin default {threads} min 1 max {MAX_THREADS}"),
            "option name Level type spin default 8 min 1 max 8".into(),
            "option name Ponder type check default false".into(),
            "option name EngineTurn type combo default south var south var north".into(),
            "uciok".into(),
        ]
    }

    fn set_option(&mut self, text: &str) -> Result<()> {
        let (("name", rest), true) = (first_word(text), text.contains("value")) else {
            bail!("the form is: setoption name NAME value VALUE");
        };
        let (name, value) = rest.split_once("value").unwrap_or((rest, ""));
        let (name, value) = (name.trim(), value.trim());
        match name.to_lowercase().as_str() {
            "rules" => self.game = Game::new(value.parse()?),
            "hash" => {
                let megabytes = value.parse().ok().filter(|it| (1..=MAX_HASH_MB).contains(it));
                self.engine =
                    Engine::with_hash(megabytes.context(format!("Hash is 1 to {MAX_HASH_MB}"))?)?;
            }
            "threads" => self.threads = options::threads(value).map_err(Error::msg)?,
            "level" => self.level = options::level(value).map_err(Error::msg)?,
            // Programs that drive Aalina send these. Neither changes how this engine plays.
            "ponder" | "engineturn" => {}
            _ => bail!("there is no option {}", Quoted::new(name)),
        }
        Ok(())
    }

    fn go(&mut self, text: &str) -> Result<Vec<String>> {
        let go = Go::read(text, self.game.position().turn(), self.signals)?;
        self.engine.set_threads(self.threads);
        let analysis = match self.level {
            Level::TOP => self.engine.search(&self.game, go.limits, &go),
            level => self.engine.choose(&self.game, level, fastrand::u64(..), &go),
        };
        go.wait_to_answer();
        let answer = match analysis.best().map_or(&[][..], |best| &best.line) {
            [] => "bestmove 0000".to_owned(),
            [best, reply, ..] if reply.side() != best.side() => {
                format!("bestmove {best} ponder {reply}")
            }
            [best, ..] => format!("bestmove {best}"),
        };
        Ok(go.info(&analysis).into_iter().chain([answer]).collect())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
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
