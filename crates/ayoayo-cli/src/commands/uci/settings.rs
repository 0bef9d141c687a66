//! The options that `setoption` sets.

use std::io::Read;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Error, Result, bail};
use ayoayo::{Quoted, Rules};
use ayoayo_engine::{Engine, Evaluation, Level, Network};

use crate::files;
use crate::options::{self, MAX_THREADS, TablesOption};

const MAX_HASH_MB: u32 = 65_536;
const MAX_NETWORK_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Settings {
    pub rules: Rules,
    pub threads: NonZeroUsize,
    pub level: Level,
    hash: u32,
    tables: TablesOption,
    evaluation: Evaluation,
    uses_book: bool,
    pub uses_tables: bool,
}

#[derive(PartialEq, Eq)]
pub enum Change {
    KeepsEngine,
    NeedsNewEngine,
}

impl Settings {
    pub fn new(rules: Rules, threads: NonZeroUsize, tables: TablesOption) -> Settings {
        let (level, hash, evaluation) = (Level::TOP, Engine::DEFAULT_HASH_MB, Evaluation::Learned);
        Settings {
            rules,
            threads,
            level,
            hash,
            tables,
            evaluation,
            uses_book: true,
            uses_tables: true,
        }
    }

    pub fn introduction(&self) -> Vec<String> {
        let (rules, threads, hash) = (self.rules, self.threads, Engine::DEFAULT_HASH_MB);
        vec![
            format!("id name Ayoayo {}", env!("CARGO_PKG_VERSION")),
            "id author The Ayoayo developers".into(),
            format!("option name Rules type string default {rules}"),
            format!("option name Hash type spin default {hash} min 1 max {MAX_HASH_MB}"),
            format!("option name Threads type spin default {threads} min 1 max {MAX_THREADS}"),
            "option name Level type spin default 8 min 1 max 8".into(),
            "option name OwnBook type check default true".into(),
            "option name UseLeaves type check default true".into(),
            "option name Tables type string default <empty>".into(),
            "option name Evaluation type string default learned".into(),
            "option name Ponder type check default false".into(),
            "option name EngineTurn type combo default south var south var north".into(),
            "uciok".into(),
        ]
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<Change> {
        let switch =
            || value.to_lowercase().parse().ok().context(format!("{name} is true or false"));
        let key = name.to_lowercase();
        match key.as_str() {
            "rules" => self.rules = value.parse()?,
            "hash" => {
                let megabytes = value.parse().ok().filter(|it| (1..=MAX_HASH_MB).contains(it));
                self.hash = megabytes.context(format!("Hash is 1 to {MAX_HASH_MB}"))?;
            }
            "ownbook" => self.uses_book = switch()?,
            "useleaves" => self.uses_tables = switch()?,
            "tables" if matches!(value, "" | "<empty>") => {}
            "tables" => self.tables = TablesOption::new(Some(value.into())),
            "evaluation" => self.evaluation = evaluation(value)?,
            "threads" => self.threads = options::threads(value).map_err(Error::msg)?,
            "level" => self.level = options::level(value).map_err(Error::msg)?,
            // Programs that drive Aalina send these. Neither changes how this engine plays.
            "ponder" | "engineturn" => {}
            _ => bail!("there is no option {}", Quoted::new(name)),
        }
        Ok(match key.as_str() {
            "threads" | "level" | "ponder" | "engineturn" => Change::KeepsEngine,
            _ => Change::NeedsNewEngine,
        })
    }

    pub fn engine(&self) -> Result<Engine> {
        let mut engine = Engine::with_hash(self.hash)?;
        engine.set_evaluation(self.evaluation.clone());
        engine.use_book(self.uses_book);
        engine.use_tables(self.uses_tables);
        self.tables.equip(&mut engine, self.rules)?;
        Ok(engine)
    }
}

fn evaluation(name: &str) -> Result<Evaluation> {
    Ok(match name {
        "learned" => Evaluation::Learned,
        "simple" => Evaluation::Simple,
        "-" => bail!("Evaluation is learned, simple or a network's file"),
        path => {
            let mut bytes = Vec::new();
            files::open(Path::new(path))?.take(MAX_NETWORK_BYTES).read_to_end(&mut bytes)?;
            Evaluation::Network(Network::from_bytes(&bytes).context(path.to_owned())?)
        }
    })
}
