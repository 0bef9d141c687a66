//! Rule sets and their names.

mod explain;
mod names;
mod option;
pub(crate) mod parts;
mod properties;
mod variant;

use std::fmt;
use std::str::FromStr;

pub use explain::Rule;
pub use option::RuleOption;
use parts::Parts;
pub use variant::Variant;

use crate::Quoted;

/// A rule set: a game and its options, written `ayoayo,skip=move,take-last-seed=yes`.
///
/// It prints without its default options and with the others in alphabetical order, so equal rule
/// sets print alike. A game's title and its other names, such as `Awalé` and `Kalaha`, are read too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    pub(crate) parts: Parts,
}

/// Why a rule set was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this name.
    #[error("no rule set is called {0}; there are {names}", names = list(Variant::ALL.iter().map(|v| v.name())))]
    UnknownName(Quoted),
    /// The game has no such option.
    #[error("{0} has no option {1}; it has {names}", names = list(.0.options().iter().map(RuleOption::name)))]
    UnknownOption(Variant, Quoted),
    /// The option does not take this value.
    #[error("the option {option} takes {allowed}, not {value}")]
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The values that it takes, as a list in words.
        allowed: String,
        /// What was given.
        value: Quoted,
    },
    /// An option is given twice.
    #[error("the option {0} is given twice")]
    RepeatedOption(&'static str),
}

fn list(names: impl Iterator<Item = &'static str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

/// `lap, move or none`.
pub(crate) fn alternatives(names: impl Iterator<Item = &'static str>) -> String {
    let names = list(names);
    names.rsplit_once(", ").map_or(names.clone(), |(others, last)| format!("{others} or {last}"))
}

impl Rules {
    /// The game that these rules vary.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The value of one of the game's [options](Variant::options).
    pub fn option(self, name: &str) -> Option<&'static str> {
        self.variant.options().iter().find(|option| option.name() == name)?.get(self.parts)
    }

    /// These rules with one option changed.
    pub fn with_option(self, name: &str, value: &str) -> Result<Rules, RulesError> {
        let option = self.find_option(name)?;
        let parts = option.set(self.parts, value).ok_or_else(|| RulesError::BadValue {
            option: option.name(),
            allowed: alternatives(option.values()),
            value: Quoted::new(value),
        })?;
        Ok(Rules { parts, ..self })
    }

    fn find_option(self, name: &str) -> Result<&'static RuleOption, RulesError> {
        let mut options = self.variant.options().iter();
        options
            .find(|option| option.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| RulesError::UnknownOption(self.variant, Quoted::new(name)))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Variant::default().into()
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Rules {
        Rules { variant, parts: variant.definition().parts }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut pieces = text.split(',').map(str::trim);
        let name = pieces.next().unwrap_or_default();
        let variant =
            Variant::named(name).ok_or_else(|| RulesError::UnknownName(Quoted::new(name)));
        let mut rules = Rules::from(variant?);
        let mut given = Vec::new();
        for piece in pieces {
            let (name, value) = piece.split_once('=').unwrap_or((piece, ""));
            let name = rules.find_option(name.trim())?.name();
            if given.contains(&name) {
                return Err(RulesError::RepeatedOption(name));
            }
            given.push(name);
            rules = rules.with_option(name, value.trim())?;
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.variant.name())?;
        let defaults = self.variant.definition().parts;
        for option in self.variant.options() {
            let value = option.get(self.parts);
            if let Some(value) = value.filter(|_| value != option.get(defaults)) {
                write!(f, ",{}={value}", option.name())?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
