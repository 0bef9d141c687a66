//! The options that `setoption` sets, and the engine that they describe.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Error, Result, bail};
use ayoayo::{Quoted, Rules};
use ayoayo_engine::{Engine, Evaluation, Level, Network};

use crate::files;
use crate::options::{self, MAX_THREADS, TablesOption};

const DEFAULT_LEVEL: Level = Level::TOP;
/// Any number would do, so long as it is always the same.
const REPEATABLE_SEED: u64 = 0;
const MAX_HASH_MB: u32 = 65_536;
/// Ten times the largest network, so that naming some huge file by mistake costs nothing.
const MAX_NETWORK_BYTES: u64 = 1 << 20;
/// How the protocol writes a string option that has no value.
const EMPTY: &str = "<empty>";

#[derive(Clone)]
pub struct Settings {
    pub rules: Rules,
    pub threads: NonZeroUsize,
    pub level: Level,
    pub uses_tables: bool,
    uses_book: bool,
    hash_mb: u32,
    tables: TablesOption,
    evaluation: Evaluation,
}

/// What must be made afresh once an option has been set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    Nothing,
    Engine,
    EngineAndGame,
}

impl Settings {
    pub fn new(rules: Rules, threads: NonZeroUsize, tables: TablesOption) -> Settings {
        Settings {
            rules,
            threads,
            level: DEFAULT_LEVEL,
            uses_tables: true,
            uses_book: true,
            hash_mb: Engine::DEFAULT_HASH_MB,
            tables,
            evaluation: Evaluation::Learned,
        }
    }

    /// The answer to `uci`.
    pub fn introduction(&self) -> Vec<String> {
        let Settings { rules, threads, .. } = self;
        let hash = Engine::DEFAULT_HASH_MB;
        let level = DEFAULT_LEVEL.number();
        let top_level = Level::TOP.number();
        vec![
            format!("id name Ayoayo {}", env!("CARGO_PKG_VERSION")),
            "id author The Ayoayo developers".into(),
            format!("option name Rules type string default {rules}"),
            format!("option name Hash type spin default {hash} min 1 max {MAX_HASH_MB}"),
            format!("option name Threads type spin default {threads} min 1 max {MAX_THREADS}"),
            format!("option name Level type spin default {level} min 1 max {top_level}"),
            "option name OwnBook type check default true".into(),
            "option name UseLeaves type check default true".into(),
            format!("option name Tables type string default {EMPTY}"),
            "option name Evaluation type string default learned".into(),
            "option name Ponder type check default false".into(),
            "option name EngineTurn type combo default south var south var north".into(),
            "uciok".into(),
        ]
    }

    /// Sets an option, whose name may be in any case.
    pub fn set(&mut self, name: &str, value: &str) -> Result<Reset> {
        match name.to_lowercase().as_str() {
            "rules" => {
                self.rules = value.parse()?;
                Ok(Reset::EngineAndGame)
            }
            "hash" => {
                self.hash_mb = parse_hash(value)?;
                Ok(Reset::Engine)
            }
            "ownbook" => {
                self.uses_book = parse_check(name, value)?;
                Ok(Reset::Engine)
            }
            "useleaves" => {
                self.uses_tables = parse_check(name, value)?;
                Ok(Reset::Engine)
            }
            "tables" => {
                // A GUI sends back each default that it was told, which must not undo `--tables`.
                if !matches!(value, "" | EMPTY) {
                    self.tables = TablesOption::at(value.into());
                }
                Ok(Reset::Engine)
            }
            "evaluation" => {
                self.evaluation = load_evaluation(value)?;
                Ok(Reset::Engine)
            }
            "threads" => {
                self.threads = options::threads(value).map_err(Error::msg)?;
                Ok(Reset::Nothing)
            }
            "level" => {
                self.level = options::level(value).map_err(Error::msg)?;
                Ok(Reset::Nothing)
            }
            // Programs that drive Aalina send these. Neither changes how this engine plays.
            "ponder" | "engineturn" => Ok(Reset::Nothing),
            _ => bail!("there is no option {}", Quoted::new(name)),
        }
    }

    /// A new engine, with any tables that are on disk.
    pub fn build_engine(&self) -> Result<Engine> {
        let mut engine = Engine::with_hash(self.hash_mb)?;
        engine.set_evaluation(self.evaluation.clone());
        engine.use_book(self.uses_book);
        engine.use_tables(self.uses_tables);
        self.tables.load_into(&mut engine, self.rules)?;
        Ok(engine)
    }

    /// The seed for a move. Programs that test engines need the same commands to give the same
    /// moves. Someone who has lowered the level wants a different game each time.
    pub fn seed_for_move(&self) -> u64 {
        if self.level == DEFAULT_LEVEL { REPEATABLE_SEED } else { fastrand::u64(..) }
    }
}

fn parse_hash(value: &str) -> Result<u32> {
    match value.parse() {
        Ok(megabytes @ 1..=MAX_HASH_MB) => Ok(megabytes),
        _ => bail!("Hash is 1 to {MAX_HASH_MB}"),
    }
}

/// The value of an option of the type that the protocol calls `check`.
fn parse_check(name: &str, value: &str) -> Result<bool> {
    match value.to_lowercase().as_str() {
        "true" => Ok(true),
        "false" => Ok(false),
        _ => bail!("{name} is true or false"),
    }
}

fn load_evaluation(value: &str) -> Result<Evaluation> {
    match value {
        "learned" => Ok(Evaluation::Learned),
        "simple" => Ok(Evaluation::Simple),
        // As a path it would mean standard input, which carries the commands.
        "-" => bail!("Evaluation is learned, simple or a network's file"),
        path => {
            let mut bytes = Vec::new();
            files::open(Path::new(path))?.take(MAX_NETWORK_BYTES).read_to_end(&mut bytes)?;
            let network = Network::from_bytes(&bytes).with_context(|| path.to_owned())?;
            Ok(Evaluation::Network(network))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn defaults() -> Settings {
        Settings::new(Rules::default(), NonZeroUsize::MIN, TablesOption::default())
    }

    #[test]
    fn every_option_takes_the_default_that_it_advertises() {
        let mut resets = Vec::new();
        for line in defaults().introduction() {
            let words: Vec<&str> = line.split(' ').collect();
            if let ["option", "name", name, "type", _, "default", value, ..] = words[..] {
                resets.push(format!("{name}: {:?}", defaults().set(name, value).unwrap()));
            }
        }
        let expected = "Rules: EngineAndGame, Hash: Engine, Threads: Nothing, Level: Nothing, \
                        OwnBook: Engine, UseLeaves: Engine, Tables: Engine, Evaluation: Engine, \
                        Ponder: Nothing, EngineTurn: Nothing";
        assert_eq!(resets.join(", "), expected);
    }

    #[test]
    fn a_bad_value_is_told_what_would_do() {
        for (name, value, expected) in [
            ("hash", "65537", "Hash is 1 to 65536"),
            ("OwnBook", "yes", "OwnBook is true or false"),
            ("THREADS", "1025", "threads are 1 to 1024"),
            ("Evaluation", "-", "Evaluation is learned, simple or a network's file"),
        ] {
            assert_eq!(defaults().set(name, value).unwrap_err().to_string(), expected);
        }
    }

    #[test]
    fn the_seed_is_fixed_only_at_the_default_level() {
        let mut settings = defaults();
        assert_eq!(settings.seed_for_move(), settings.seed_for_move());
        settings.set("Level", "3").unwrap();
        assert_ne!(settings.seed_for_move(), settings.seed_for_move());
    }
}
