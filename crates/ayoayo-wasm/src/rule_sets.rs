//! The rule sets, for the page to list, explain and offer options of.

use ayoayo::{Message, Rule, Rules, Variant};
use serde::Serialize;

/// A game with a value for each of its options.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RuleSet {
    /// Such as `ayoayo,skip=move`.
    name: String,
    /// The game's name alone, such as `ayoayo`.
    variant: &'static str,
    title: Message,
    summary: Message,
    has_uurs: bool,
    options: Vec<RuleOption>,
    paragraphs: Vec<Paragraph>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleOption {
    name: &'static str,
    about: Message,
    /// The value that this rule set has.
    value: Option<&'static str>,
    /// Each value, with the name of the rule set that choosing it makes.
    choices: Vec<(&'static str, String)>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Paragraph {
    heading: Message,
    sentences: Vec<Message>,
    house_rule: bool,
}

impl RuleSet {
    /// Every game, with its usual options.
    pub fn all() -> Vec<RuleSet> {
        Variant::ALL.iter().map(|&variant| RuleSet::of(variant.into())).collect()
    }

    /// One rule set.
    pub fn of(rules: Rules) -> RuleSet {
        let variant = rules.variant();
        RuleSet {
            name: rules.to_string(),
            variant: variant.name(),
            title: variant.title_message(),
            summary: variant.summary_message(),
            has_uurs: rules.has_uurs(),
            options: variant.options().iter().map(|option| RuleOption::of(rules, option)).collect(),
            paragraphs: rules.explain().into_iter().map(Paragraph::from).collect(),
        }
    }
}

impl RuleOption {
    fn of(rules: Rules, option: &ayoayo::RuleOption) -> RuleOption {
        let name = option.name();
        let mut choices = Vec::new();
        for value in option.values() {
            let changed = rules.with_option(name, value).expect("an option takes its own values");
            choices.push((value, changed.to_string()));
        }
        RuleOption { name, about: option.about_message(), value: rules.option(name), choices }
    }
}

impl From<Rule> for Paragraph {
    fn from(rule: Rule) -> Paragraph {
        Paragraph { heading: rule.heading, sentences: rule.sentences, house_rule: rule.house_rule }
    }
}
