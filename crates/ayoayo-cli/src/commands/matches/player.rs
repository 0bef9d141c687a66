//! Who plays in a match, and how each is asked for a move.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use ayoayo::{Game, Hole, Quoted, Rules, Side};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Engine, Level, Limits, Stopwatch};

use super::openings::random_move;
use super::process::Process;
use crate::options;

const GRACE: Duration = Duration::from_secs(5);
const UNTIMED_GRACE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Terms {
    /// For level 8.
    pub tables: Option<Tables>,
    pub limits: Limits,
    pub timeout: Option<Duration>,
}

#[derive(Clone)]
pub enum Entrant {
    Random,
    Level(Level),
    Uci { command: Vec<String>, settings: Vec<(String, String)> },
}

impl Entrant {
    pub fn read(text: &str) -> Result<Entrant, String> {
        let number = text.strip_prefix("level").unwrap_or(text).trim_start_matches([':', '=', ' ']);
        if text == "random" {
            return Ok(Entrant::Random);
        } else if number.parse::<i64>().is_ok() {
            return options::level(number).map(Entrant::Level);
        }
        // A path may have spaces or backslashes that a shell would take apart.
        let is_path = std::path::Path::new(text).is_file();
        let command = if is_path { Some(vec![text.to_owned()]) } else { shlex::split(text) };
        let command = command.filter(|words| !words.is_empty());
        Ok(Entrant::Uci {
            command: command.ok_or("it is empty, or a quote is open")?,
            settings: Vec::new(),
        })
    }

    pub fn with_settings(mut self, given: &[(String, String)]) -> Result<Entrant> {
        match &mut self {
            Entrant::Uci { settings, .. } => settings.extend_from_slice(given),
            _ if given.is_empty() => {}
            _ => bail!("{self} is not a UCI engine, and takes no options"),
        }
        Ok(self)
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Random => f.write_str("random"),
            Entrant::Level(level) => level.fmt(f),
            Entrant::Uci { command, .. } => Quoted::escape(&command.join(" ")).fmt(f),
        }
    }
}

pub fn setting(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) =
        text.split_once('=').filter(|_| !text.contains('\n')).ok_or("the form is NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

/// An entrant, ready to play. An error from it forfeits the game.
pub trait Player: Send {
    fn new_game(&mut self, rules: Rules, side: Side) -> Result<()>;
    fn choose(&mut self, game: &Game, seed: u64) -> Result<Hole>;
    /// After a forfeit, in case its state is no longer sound.
    fn reset(&mut self) {}
}

pub fn seat(entrant: &Entrant, terms: &Terms) -> Result<Box<dyn Player>> {
    Ok(match entrant.clone() {
        Entrant::Random => Box::new(Random),
        Entrant::Level(level) => {
            let mut engine =
                if level == Level::TOP { Engine::new() } else { Engine::with_hash(1) }?;
            terms.tables.iter().for_each(|tables| engine.set_tables(tables.clone()));
            Box::new(BuiltIn { engine, level, limits: terms.limits })
        }
        Entrant::Uci { command, settings } => {
            let process = Some(Process::start(&command)?);
            Box::new(Uci { command, settings, terms: terms.clone(), process, options: None })
        }
    })
}

struct Random;

impl Player for Random {
    fn new_game(&mut self, _: Rules, _: Side) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<Hole> {
        let mut rng = fastrand::Rng::with_seed(seed.wrapping_add(game.moves().len() as u64));
        random_move(game, &mut rng).context("it has no move")
    }
}

struct BuiltIn {
    engine: Engine,
    level: Level,
    limits: Limits,
}

impl Player for BuiltIn {
    fn new_game(&mut self, rules: Rules, _: Side) -> Result<()> {
        self.engine.clear();
        if self.level == Level::TOP {
            self.engine.prepare(rules, options::TABLE_SEEDS_FOR_A_GAME, &Stopwatch::start())?;
        }
        Ok(())
    }

    fn choose(&mut self, game: &Game, seed: u64) -> Result<Hole> {
        let analysis = match self.level {
            Level::TOP => self.engine.search(game, self.limits, &Stopwatch::start()),
            level => self.engine.choose(game, level, seed, &Stopwatch::start()),
        }?;
        Ok(analysis.best().context("it has no move")?.hole)
    }
}

struct Uci {
    command: Vec<String>,
    settings: Vec<(String, String)>,
    terms: Terms,
    process: Option<Process>,
    /// The options that the running process has, once it has said.
    options: Option<Vec<String>>,
}

impl Player for Uci {
    fn new_game(&mut self, rules: Rules, side: Side) -> Result<()> {
        let patience = self.terms.timeout.unwrap_or(GRACE);
        let process = self.process.take().map_or_else(|| Process::start(&self.command), Ok)?;
        let process = self.process.insert(process);
        if self.options.is_none() {
            self.options = Some(introduce(process, rules, &self.settings, patience)?);
        }
        if self.options.iter().flatten().any(|name| name == "engineturn") {
            process.send(format!("setoption name EngineTurn value {}", side.name()));
        }
        process.send("ucinewgame".into());
        process.send("isready".into());
        process.expect("readyok", patience, |_| {}).map(drop)
    }

    fn choose(&mut self, game: &Game, _: u64) -> Result<Hole> {
        let process = self.process.as_mut().context("it is not running")?;
        let start = match game.positions()[0] {
            start if start == ayoayo::Position::start(game.rules()) => "startpos".to_owned(),
            start => format!("fen {start}"),
        };
        let moves = if game.moves().is_empty() { "" } else { " moves " };
        process.send(format!("position {start}{moves}{}", game.move_list()));
        let Limits { depth, nodes, time, .. } = self.terms.limits;
        let limits = [
            depth.map(|depth| format!(" depth {depth}")),
            nodes.map(|nodes| format!(" nodes {nodes}")),
            time.map(|time| format!(" movetime {}", time.as_millis())),
        ];
        process.send(format!("go{}", limits.into_iter().flatten().collect::<String>()));
        let grace =
            self.terms.timeout.unwrap_or(if time.is_some() { GRACE } else { UNTIMED_GRACE });
        let answer =
            process.expect("bestmove", time.unwrap_or_default().saturating_add(grace), |_| {})?;
        let word = answer.split_whitespace().nth(1).unwrap_or_default();
        let hole = word.parse().ok().and_then(Hole::from_letter);
        hole.with_context(|| format!("its move {} is not a hole", Quoted::new(word)))
    }

    fn reset(&mut self) {
        (self.process, self.options) = (None, None);
    }
}

/// Greets an engine and sets its options. Returns their names, in lower case.
fn introduce(
    process: &mut Process,
    rules: Rules,
    settings: &[(String, String)],
    patience: Duration,
) -> Result<Vec<String>> {
    const MOST_OPTIONS: usize = 1000;
    let mut names = Vec::new();
    process.send("uci".into());
    process.expect("uciok", patience, |line| {
        let name = line.strip_prefix("option name ").and_then(|rest| rest.split(" type ").next());
        names.extend(name.map(str::to_lowercase).filter(|_| names.len() < MOST_OPTIONS));
    })?;
    if names.iter().any(|name| name == "rules") {
        process.send(format!("setoption name Rules value {rules}"));
    }
    for (name, value) in settings {
        if !names.contains(&name.to_lowercase()) {
            bail!("it has no option {}", Quoted::new(name));
        }
        process.send(format!("setoption name {name} value {value}"));
    }
    Ok(names)
}
