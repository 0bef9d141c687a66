//! Rule sets and their names.
//!
//! A rule set is a value, made of [`parts`]: a sowing, a capture, a duty to feed and an ending. A
//! [`Variant`] is a named choice of parts, and a [`RuleOption`] swaps one of them for another.
//! Everything else asks the parts, so a new game or option that combines existing parts needs no
//! change outside this folder but its words in the catalogue.

mod error;
mod explain;
mod names;
mod option;
pub(crate) mod parts;
mod properties;
mod variant;

use std::fmt;
use std::str::FromStr;

pub use error::RulesError;
pub use explain::Rule;
pub use option::RuleOption;
use parts::Parts;
pub use variant::Variant;

use crate::Quoted;
use crate::message::Argument;

/// A rule set: a game and its options, written `ayoayo,skip=move,take-last-seed=yes`.
///
/// It prints without its default options and with the others in alphabetical order, so equal rule
/// sets print alike. A game's title and its other names, such as `Awalé` and `Kalaha`, are read too.
///
/// ```
/// use ayoayo::{Rules, Variant};
///
/// let rules: Rules = "Ayoayo, take-last-seed=yes, seeds=4, skip=move".parse()?;
/// assert_eq!(rules.variant(), Variant::Ayoayo);
/// assert_eq!(rules.to_string(), "ayoayo,skip=move,take-last-seed=yes");
/// # Ok::<(), ayoayo::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    pub(crate) parts: Parts,
}

impl Rules {
    /// A game with every combination of its options, but for `seeds`, which changes only the start.
    ///
    /// ```
    /// use ayoayo::{Rules, Variant};
    ///
    /// let names: Vec<String> = Rules::all_of(Variant::Kalah).iter().map(Rules::to_string).collect();
    /// assert_eq!(names, ["kalah", "kalah,empty-capture=yes"]);
    /// ```
    pub fn all_of(variant: Variant) -> Vec<Rules> {
        let mut rule_sets = vec![Rules::from(variant)];
        for option in variant.options().iter().filter(|option| option.name() != "seeds") {
            let mut with_each_value = Vec::new();
            for rules in rule_sets {
                for value in option.values() {
                    let chosen = rules.with_option(option.name(), value);
                    with_each_value.push(chosen.expect("an option takes its own values"));
                }
            }
            rule_sets = with_each_value;
        }
        rule_sets
    }

    /// The game that these rules vary.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The value of one of the game's [options](Variant::options), if it has that option.
    ///
    /// ```
    /// let rules = ayoayo::Rules::default();
    /// assert_eq!(rules.option("skip"), Some("lap"));
    /// assert_eq!(rules.option("empty-capture"), None);
    /// ```
    pub fn option(self, name: &str) -> Option<&'static str> {
        let option = self.variant.options().iter().find(|option| option.name() == name)?;
        option.value_in(self.parts)
    }

    /// These rules with one option changed.
    ///
    /// ```
    /// let rules = ayoayo::Rules::default().with_option("seeds", "3")?;
    /// assert_eq!(rules.to_string(), "ayoayo,seeds=3");
    /// # Ok::<(), ayoayo::RulesError>(())
    /// ```
    pub fn with_option(self, name: &str, value: &str) -> Result<Rules, RulesError> {
        let option = self.find_option(name)?;
        match option.apply(value, self.parts) {
            Some(parts) => Ok(Rules { parts, ..self }),
            None => Err(RulesError::bad_value(option, value)),
        }
    }

    fn find_option(self, name: &str) -> Result<&'static RuleOption, RulesError> {
        let options = self.variant.options();
        let found = options.iter().find(|option| option.name().eq_ignore_ascii_case(name));
        found.ok_or_else(|| RulesError::UnknownOption(self.variant, Quoted::new(name)))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Variant::default().into()
    }
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Rules {
        Rules { variant, parts: variant.default_parts() }
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let mut pieces = text.split(',').map(str::trim);
        let variant: Variant = pieces.next().unwrap_or_default().parse()?;
        let mut rules = Rules::from(variant);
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
        for option in self.variant.options() {
            let default = option.value_in(self.variant.default_parts());
            if let Some(value) = option.value_in(self.parts)
                && Some(value) != default
            {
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

impl From<Rules> for Argument {
    fn from(rules: Rules) -> Argument {
        Argument::Text(rules.to_string())
    }
}
