//! The rule sets, in the library's own words.

use ayoayo::{Rules, Variant};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleSet {
    name: String,
    variant: &'static str,
    title: &'static str,
    summary: &'static str,
    options: Vec<RuleOption>,
    paragraphs: Vec<Paragraph>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleOption {
    name: &'static str,
    about: &'static str,
    value: Option<&'static str>,
    /// Each value, with the name of the rule set that choosing it makes.
    choices: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Paragraph {
    topic: &'static str,
    text: String,
    house_rule: bool,
}

pub fn all() -> Vec<RuleSet> {
    Variant::ALL.iter().map(|&variant| Rules::from(variant).into()).collect()
}

impl From<Rules> for RuleSet {
    fn from(rules: Rules) -> RuleSet {
        let variant = rules.variant();
        let options = variant.options().iter().map(|option| {
            let name = option.name();
            let choice = |value| Some((value, rules.with_option(name, value).ok()?.to_string()));
            let choices = option.values().filter_map(choice).collect();
            RuleOption { name, about: option.about(), value: rules.option(name), choices }
        });
        let paragraphs = rules.explain().into_iter();
        let paragraphs = paragraphs.map(|it| Paragraph {
            topic: it.topic,
            text: it.text,
            house_rule: it.house_rule,
        });
        RuleSet {
            name: rules.to_string(),
            variant: variant.name(),
            title: variant.title(),
            summary: variant.summary(),
            options: options.collect(),
            paragraphs: paragraphs.collect(),
        }
    }
}
