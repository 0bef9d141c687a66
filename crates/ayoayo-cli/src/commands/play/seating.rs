//! Who plays which side, and the tags by which a saved game remembers it.

use anyhow::{Result, anyhow};
use ayoayo::record::Record;
use ayoayo::{Quoted, Side};
use ayoayo_engine::Level;
use clap::ValueEnum;

use crate::options;
use crate::records::UNKNOWN_PLAYER;

const SIDE_TAG: &str = "AyoSide";
const LEVEL_TAG: &str = "AyoLevel";
const SEED_TAG: &str = "AyoSeed";
const DEFAULT_LEVEL: u8 = 3;
/// How the computer's name starts in a record.
const COMPUTER_PREFIX: &str = "Ayo, ";

/// The sides that people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Human {
    #[value(alias = "s")]
    South,
    #[value(alias = "n")]
    North,
    Both,
}

/// The choices that were made on the command line.
#[derive(Clone, Copy, Default)]
pub struct SeatingFlags {
    pub human: Option<Human>,
    pub level: Option<Level>,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub human: Human,
    pub level: Level,
    /// With the level, it decides the computer's moves, so a resumed game goes as it would have.
    pub seed: u64,
}

impl Seating {
    /// Takes each choice from its flag, or else from the record's tag, or else by default.
    pub fn choose(flags: SeatingFlags, record: &Record) -> Result<Seating> {
        let human = flag_or_tag(flags.human, record, SIDE_TAG, parse_human)?;
        let level = flag_or_tag(flags.level, record, LEVEL_TAG, options::level)?;
        let seed = flag_or_tag(flags.seed, record, SEED_TAG, parse_seed)?;
        Ok(Seating {
            human: human.unwrap_or(Human::South),
            level: level.or(Level::new(DEFAULT_LEVEL)).expect("the default is a level"),
            // A short one is easier to type after `--seed`.
            seed: seed.unwrap_or_else(|| fastrand::u32(..).into()),
        })
    }

    /// The computer's side, unless two people are playing.
    pub fn computer(self) -> Option<Side> {
        match self.human {
            Human::South => Some(Side::North),
            Human::North => Some(Side::South),
            Human::Both => None,
        }
    }

    /// Sets the tags that [`choose`](Self::choose) reads, and names the computer as a player.
    pub fn write_to(self, record: &mut Record) -> Result<()> {
        for side in Side::ALL {
            let tag = side.to_string();
            if !record.tag(&tag).is_some_and(is_persons_name) {
                record.set_tag(&tag, &self.player_name(side))?;
            }
        }
        let human = match self.computer() {
            Some(computer) => (!computer).name(),
            None => "both",
        };
        record.set_tag(SIDE_TAG, human)?;
        record.set_tag(LEVEL_TAG, &self.level.number().to_string())?;
        record.set_tag(SEED_TAG, &self.seed.to_string())?;
        Ok(())
    }

    fn player_name(self, side: Side) -> String {
        if self.computer() == Some(side) {
            format!("{COMPUTER_PREFIX}{}", self.level)
        } else {
            UNKNOWN_PLAYER.to_owned()
        }
    }
}

fn is_persons_name(name: &str) -> bool {
    name != UNKNOWN_PLAYER && !name.starts_with(COMPUTER_PREFIX)
}

/// Where there is a flag the tag goes unread, so that a flag can stand in for a bad tag.
fn flag_or_tag<T>(
    flag: Option<T>,
    record: &Record,
    tag: &str,
    parse: fn(&str) -> Result<T, String>,
) -> Result<Option<T>> {
    if flag.is_some() {
        return Ok(flag);
    }
    let Some(text) = record.tag(tag) else {
        return Ok(None);
    };
    let value =
        parse(text).map_err(|why| anyhow!("the tag {tag} is {}: {why}", Quoted::new(text)))?;
    Ok(Some(value))
}

fn parse_human(text: &str) -> Result<Human, String> {
    let ignore_case = true;
    Human::from_str(text, ignore_case)
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| "it is not a number".to_owned())
}

#[cfg(test)]
mod tests {
    use ayoayo::Game;

    use super::*;

    const AS_NORTH: Seating = Seating { human: Human::North, level: Level::TOP, seed: 7 };

    fn record_with(seating: Seating) -> Record {
        let mut record = Record::new(&Game::default());
        seating.write_to(&mut record).unwrap();
        record
    }

    #[test]
    fn a_record_gives_back_what_no_flag_overrides() {
        let record = record_with(AS_NORTH);
        assert_eq!(Seating::choose(SeatingFlags::default(), &record).unwrap(), AS_NORTH);

        let flags = SeatingFlags { seed: Some(9), ..SeatingFlags::default() };
        assert_eq!(Seating::choose(flags, &record).unwrap(), Seating { seed: 9, ..AS_NORTH });
    }

    #[test]
    fn a_bad_tag_is_refused_unless_a_flag_stands_in_for_it() {
        let mut record = record_with(AS_NORTH);
        record.set_tag(LEVEL_TAG, "9").unwrap();
        let error = Seating::choose(SeatingFlags::default(), &record).unwrap_err();
        assert_eq!(error.to_string(), "the tag AyoLevel is '9': levels are 1 to 8");

        let flags = SeatingFlags { level: Some(Level::TOP), ..SeatingFlags::default() };
        assert_eq!(Seating::choose(flags, &record).unwrap(), AS_NORTH);
    }

    #[test]
    fn the_computers_name_follows_it_and_a_persons_name_stays() {
        let mut record = record_with(AS_NORTH);
        Seating { human: Human::South, ..AS_NORTH }.write_to(&mut record).unwrap();
        assert_eq!(record.tag("South"), Some("?"));
        assert_eq!(record.tag("North"), Some("Ayo, level 8"));

        record.set_tag("South", "Adé").unwrap();
        AS_NORTH.write_to(&mut record).unwrap();
        assert_eq!(record.tag("South"), Some("Adé"));
    }
}
