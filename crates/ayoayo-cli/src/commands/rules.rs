//! `ayo rules`: lists the rule sets, or explains one.

use std::io::Write;

use anyhow::Result;
use ayoayo::{Rule, RuleOption, Rules, Variant};
use serde_json::{Value, json};

use crate::json;
use crate::terminal::style::{self, paint};
use crate::terminal::words::joined;
use crate::terminal::{self, wrapped};

#[derive(clap::Args)]
pub struct Options {
    /// The rule set to explain, with any options, as in ayoayo,skip=move
    #[arg(value_name = "RULES")]
    name: Option<String>,

    /// The same, as other commands take it
    #[arg(long, conflicts_with = "name")]
    rules: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let Some(name) = options.name.as_ref().or(options.rules.as_ref()) else {
        return if options.json { json::print(&list_json()) } else { print_list() };
    };
    let rules: Rules = name.parse()?;
    if options.json { json::print(&rule_set_json(rules)) } else { print_rule_set(rules) }
}

fn print_list() -> Result<()> {
    let mut out = terminal::stdout();
    for variant in Variant::ALL {
        let name = paint(style::STRONG, format!("{variant:16}"));
        writeln!(out, "{name} {}", variant.summary())?;
    }
    writeln!(out, "\n`ayo rules NAME` explains one. `ayo play --rules NAME` plays it.")?;
    Ok(())
}

fn print_rule_set(rules: Rules) -> Result<()> {
    let mut out = terminal::stdout();
    terminal::rules::explain(&mut out, rules)?;
    writeln!(out, "\n{}", paint(style::STRONG, "Options"))?;
    for option in rules.variant().options() {
        let values = joined(option.values(), "|");
        let chosen = rules.option(option.name()).unwrap_or_default();
        writeln!(out, "  {}={values} (here {chosen})", option.name())?;
        writeln!(out, "{}", wrapped(option.about(), "    "))?;
    }
    Ok(())
}

fn list_json() -> Value {
    let rule_sets: Vec<Value> =
        Variant::ALL.iter().map(|&variant| rule_set_json(variant.into())).collect();
    json!({ "rule_sets": rule_sets })
}

fn rule_set_json(rules: Rules) -> Value {
    let variant = rules.variant();
    let explanation: Vec<Value> = rules.explain().iter().map(rule_json).collect();
    let options: Vec<Value> =
        variant.options().iter().map(|option| option_json(rules, option)).collect();
    json!({
        "rules": rules.to_string(),
        "title": variant.title(),
        "summary": variant.summary(),
        "explanation": explanation,
        "options": options,
    })
}

fn rule_json(rule: &Rule) -> Value {
    json!({ "topic": rule.topic, "text": rule.text, "house_rule": rule.house_rule })
}

fn option_json(rules: Rules, option: &RuleOption) -> Value {
    json!({
        "name": option.name(),
        "about": option.about(),
        "values": option.values().collect::<Vec<_>>(),
        "value": rules.option(option.name()),
    })
}
