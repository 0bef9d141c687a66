//! A rule set in words.

use std::io::{self, Write};

use ayoayo::Rules;

use super::style::{self, paint};
use super::wrapped;

/// `Ayoayo`, and after it the full name of a rule set that has options.
pub fn title(rules: Rules) -> String {
    let title = paint(style::STRONG, rules.variant().title());
    let has_options = rules != Rules::from(rules.variant());
    if has_options { format!("{title} ({rules})") } else { title }
}

/// Writes the title, a summary, and then each rule under its topic.
pub fn explain(out: &mut impl Write, rules: Rules) -> io::Result<()> {
    writeln!(out, "{}", title(rules))?;
    writeln!(out, "{}", wrapped(rules.variant().summary(), ""))?;
    for rule in rules.explain() {
        let mark = if rule.house_rule { " (house rule)" } else { "" };
        writeln!(out, "\n{}{mark}", paint(style::STRONG, rule.topic))?;
        writeln!(out, "{}", wrapped(&rule.text, "  "))?;
    }
    Ok(())
}
