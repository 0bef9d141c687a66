//! Who plays which side, and how a record remembers it.

use anyhow::{Result, anyhow};
use ayoayo::record::Record;
use ayoayo::{Quoted, Side};
use ayoayo_engine::Level;
use clap::ValueEnum;

use crate::options;

#[derive(Clone, Copy, ValueEnum)]
pub enum Human {
    #[value(alias = "s")]
    South,
    #[value(alias = "n")]
    North,
    Both,
}

#[derive(Clone, Copy)]
pub struct Seating {
    pub human: Human,
    pub level: Level,
    pub seed: u64,
}

const DEFAULT_LEVEL: &str = "3";
/// How the computer's name starts in a record.
const COMPUTER: &str = "Ayo, ";

impl Seating {
    /// Takes each choice from the flags, or else from the record.
    pub fn choose(options: &super::Options, record: &Record) -> Result<Seating> {
        let human =
            choice(options.side, record, "AyoSide", "south", |it| Human::from_str(it, true))?;
        let level = choice(options.level, record, "AyoLevel", DEFAULT_LEVEL, options::level)?;
        let fresh_seed = fastrand::u32(..).to_string();
        let number = |text: &str| text.parse().map_err(|_| "it is not a number".to_owned());
        Ok(Seating {
            human,
            level,
            seed: choice(options.seed, record, "AyoSeed", &fresh_seed, number)?,
        })
    }

    pub fn computer(self) -> Option<Side> {
        match self.human {
            Human::South => Some(Side::North),
            Human::North => Some(Side::South),
            Human::Both => None,
        }
    }

    pub fn write_to(self, record: &mut Record) -> Result<()> {
        for side in Side::ALL {
            let tag = side.to_string();
            if record.tag(&tag).is_none_or(|name| name == "?" || name.starts_with(COMPUTER)) {
                let computer =
                    (self.computer() == Some(side)).then(|| format!("{COMPUTER}{}", self.level));
                record.set_tag(&tag, computer.as_deref().unwrap_or("?"))?;
            }
        }
        record.set_tag("AyoSide", self.computer().map_or("both", |it| (!it).name()))?;
        record.set_tag("AyoLevel", &self.level.number().to_string())?;
        Ok(record.set_tag("AyoSeed", &self.seed.to_string())?)
    }
}

fn choice<T>(
    flag: Option<T>,
    record: &Record,
    tag: &str,
    default: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Result<T> {
    let text = record.tag(tag).unwrap_or(default);
    flag.map_or_else(|| read(text), Ok)
        .map_err(|why| anyhow!("the tag {tag} is {}: {why}", Quoted::new(text)))
}
