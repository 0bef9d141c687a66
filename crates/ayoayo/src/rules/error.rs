//! What can be wrong with a rule set's name.

use super::{RuleOption, Variant};
use crate::catalogue::common::alternatives;
use crate::catalogue::rules as say;
use crate::message::Argument;
use crate::{Message, Quoted};

/// Why a rule set was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum RulesError {
    /// No game has this name.
    UnknownName(Quoted),
    /// The game has no such option.
    UnknownOption(Variant, Quoted),
    /// The option does not take this value.
    BadValue {
        /// The option's name.
        option: &'static str,
        /// The values that it takes, as a list in English.
        allowed: String,
        /// What was given.
        value: Quoted,
    },
    /// An option is given twice.
    RepeatedOption(&'static str),
}

impl RulesError {
    pub(super) fn bad_value(option: &RuleOption, value: &str) -> RulesError {
        RulesError::BadValue {
            option: option.name(),
            allowed: alternatives(option.values()).to_string(),
            value: Quoted::new(value),
        }
    }

    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        match self {
            RulesError::UnknownName(name) => {
                let names: Argument = Variant::ALL.iter().map(|variant| variant.name()).collect();
                say::unknown_name(name, names)
            }
            RulesError::UnknownOption(variant, option) => {
                let options: Argument = variant.options().iter().map(RuleOption::name).collect();
                say::unknown_option(variant.name(), option, options)
            }
            RulesError::BadValue { option, allowed, value } => {
                say::bad_value(*option, allowed_values(allowed), value)
            }
            RulesError::RepeatedOption(option) => say::repeated_option(*option),
        }
    }
}

/// The list that prints as `english`. The error's public field holds only the English.
fn allowed_values(english: &str) -> Argument {
    let options = Variant::ALL.iter().flat_map(|variant| variant.options());
    let mut lists = options.map(|option| alternatives(option.values()));
    lists.find(|list| list.to_string() == english).unwrap_or_else(|| english.into())
}
