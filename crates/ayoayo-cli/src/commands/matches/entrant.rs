//! A player as the command line names it. Each thread makes its own contestant from that.

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail};
use ayoayo::Quoted;
use ayoayo_engine::Level;

use super::player::{Conditions, LevelPlayer, Player, RandomPlayer};
use super::referee::Contestant;
use super::uci_player::{UciPlayer, UciSetting};
use crate::options;
use crate::shell::Shell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Random,
    Level(Level),
    Uci { command: Vec<String>, settings: Vec<UciSetting> },
}

impl Entrant {
    /// Reads `random`, a level such as `3` or `level 3`, or the command that starts an engine.
    pub fn parse(text: &str) -> Result<Entrant, String> {
        if text == "random" {
            return Ok(Entrant::Random);
        }
        let number = text.strip_prefix("level").unwrap_or(text).trim_start_matches([':', '=', ' ']);
        // Any integer is meant as a level, so that `9` is told so and is not run as a program.
        if number.parse::<i64>().is_ok() {
            return options::level(number).map(Entrant::Level);
        }
        Ok(Entrant::Uci { command: split_command(text)?, settings: Vec::new() })
    }

    /// The same entrant with these UCI options.
    pub fn with_settings(mut self, given: &[UciSetting]) -> Result<Entrant> {
        if given.is_empty() {
            return Ok(self);
        }
        let Entrant::Uci { settings, .. } = &mut self else {
            bail!("{self} is not a UCI engine, and takes no options");
        };
        settings.extend_from_slice(given);
        Ok(self)
    }

    /// Makes it ready to play. An engine's process is started at once, so that a wrong command
    /// refuses the match and does not forfeit every game.
    pub fn enter(&self, conditions: &Conditions) -> Result<Contestant> {
        let player: Box<dyn Player> = match self {
            Entrant::Random => Box::new(RandomPlayer),
            Entrant::Level(level) => Box::new(LevelPlayer::new(*level, conditions)?),
            Entrant::Uci { command, settings } => {
                Box::new(UciPlayer::start(command.clone(), settings.clone(), conditions)?)
            }
        };
        Ok(Contestant { name: self.to_string(), player })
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

/// The program and its arguments, split as a shell would.
fn split_command(text: &str) -> Result<Vec<String>, String> {
    // A path may have spaces or backslashes that a shell would take apart.
    if Path::new(text).is_file() {
        return Ok(vec![text.to_owned()]);
    }
    match Shell::HERE.split(text) {
        Some(words) if !words.is_empty() => Ok(words),
        _ => Err("it is empty, or a quote is open".to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn command_of(text: &str) -> Vec<String> {
        match Entrant::parse(text) {
            Ok(Entrant::Uci { command, .. }) => command,
            other => panic!("{text} is {other:?}"),
        }
    }

    #[test]
    fn any_number_is_meant_as_a_level() {
        for text in ["8", "level8", "level 8", "level:8", "level=8"] {
            assert_eq!(Entrant::parse(text), Ok(Entrant::Level(Level::TOP)), "{text}");
        }
        for text in ["9", "-1", "level 300"] {
            assert_eq!(Entrant::parse(text), Err("levels are 1 to 8".to_owned()), "{text}");
        }
    }

    #[test]
    fn a_command_is_split_unless_it_is_the_path_of_a_file() {
        assert_eq!(command_of("'my engine' uci"), ["my engine", "uci"]);
        assert!(Entrant::parse("'my engine").is_err());
        assert!(Entrant::parse(" ").is_err());

        let file = tempfile::NamedTempFile::with_prefix("my engine").unwrap();
        let path = file.path().to_str().unwrap();
        assert_eq!(command_of(path), [path]);
    }
}
