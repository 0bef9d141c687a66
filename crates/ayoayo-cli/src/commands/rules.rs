use std::io::{self, Write};

use anyhow::Result;
use ayoayo::{Rules, Variant};
use serde_json::{Value, json};

use crate::terminal::style::{self, paint};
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
    let name = options.name.as_ref().or(options.rules.as_ref());
    let mut out = terminal::stdout();
    match (name.map(|name| name.parse::<Rules>()).transpose()?, options.json) {
        (Some(rules), true) => terminal::print_json(&describe(rules)),
        (None, true) => {
            let all: Vec<Value> = Variant::ALL.iter().map(|&it| describe(it.into())).collect();
            terminal::print_json(&json!({ "rule_sets": all }))
        }
        (Some(rules), false) => {
            explain(&mut out, rules)?;
            writeln!(out, "\n{}", paint(style::STRONG, "Options"))?;
            for option in rules.variant().options() {
                let values = option.values().collect::<Vec<_>>().join("|");
                let chosen = rules.option(option.name()).unwrap_or_default();
                writeln!(out, "  {}={values} (here {chosen})", option.name())?;
                writeln!(out, "{}", wrapped(option.about(), "    "))?;
            }
            Ok(())
        }
        (None, false) => {
            for variant in Variant::ALL {
                let name = paint(style::STRONG, format!("{variant:16}"));
                writeln!(out, "{name} {}", variant.summary())?;
            }
            Ok(writeln!(out, "\n`ayo rules NAME` explains one. `ayo play --rules NAME` plays it.")?)
        }
    }
}

pub fn explain(out: &mut impl Write, rules: Rules) -> io::Result<()> {
    writeln!(out, "{}", terminal::title(rules))?;
    writeln!(out, "{}", wrapped(rules.variant().summary(), ""))?;
    for rule in rules.explain() {
        let mark = if rule.house_rule { " (house rule)" } else { "" };
        writeln!(
            out,
            "\n{}{mark}\n{}",
            paint(style::STRONG, rule.topic),
            wrapped(&rule.text, "  ")
        )?;
    }
    Ok(())
}

fn describe(rules: Rules) -> Value {
    let variant = rules.variant();
    let explanation = rules.explain().into_iter().map(
        |rule| json!({ "topic": rule.topic, "text": rule.text, "house_rule": rule.house_rule }),
    );
    let options = variant.options().iter().map(|option| {
        let (values, value) = (option.values().collect::<Vec<_>>(), rules.option(option.name()));
        json!({ "name": option.name(), "about": option.about(), "values": values, "value": value })
    });
    json!({
        "rules": rules.to_string(),
        "title": variant.title(),
        "summary": variant.summary(),
        "explanation": explanation.collect::<Vec<_>>(),
        "options": options.collect::<Vec<_>>(),
    })
}
