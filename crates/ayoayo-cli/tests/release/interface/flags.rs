//! Every command and flag that `--help` lists.

use crate::facts::Facts;
use crate::sandbox::Sandbox;

/// Other programs find the server by these. Other defaults may be tuned.
const PINNED_DEFAULTS: [&str; 2] = ["--host", "--port"];

pub fn survey(sandbox: &Sandbox) -> Facts {
    let mut facts = Facts::default();
    survey_command(sandbox, "", &mut facts);
    facts
}

fn survey_command(sandbox: &Sandbox, command: &str, facts: &mut Facts) {
    let arguments = format!("{command}--help");
    let probe = format!("ayo {arguments}");
    let help = sandbox.output(&arguments, "");
    for name in subcommands(&help) {
        facts.add(&probe, format!("has the command {name}"));
        survey_command(sandbox, &format!("{command}{name} "), facts);
    }
    for entry in flag_entries(&help) {
        facts.add_all(&probe, flag_facts(&entry));
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn subcommands(help: &str) -> Vec<&str> {
    let section = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let entries = section.take_while(|line| !line.is_empty()).filter(|line| indent(line) == 2);
    let names = entries.filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").collect()
}

/// Each flag with its description, on one line.
fn flag_entries(help: &str) -> Vec<String> {
    // Flags start within this many columns, and their descriptions further in.
    const FLAG_INDENT: usize = 6;
    let mut entries: Vec<String> = Vec::new();
    for line in help.lines() {
        if indent(line) <= FLAG_INDENT {
            if line.trim_start().starts_with('-') && indent(line) > 0 {
                entries.push(format!("{}  ", line.trim()));
            }
        } else if let Some(entry) = entries.last_mut() {
            *entry += &format!(" {}", line.trim());
        }
    }
    entries
}

fn flag_facts(entry: &str) -> Vec<String> {
    let (signature, description) = entry.split_once("  ").unwrap();
    let description = description.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut facts = Vec::new();
    for flag in signature.split([' ', ',']).filter(|word| word.starts_with('-')) {
        if signature.contains('<') {
            facts.push(format!("{flag} takes a value"));
        } else {
            facts.push(format!("{flag} is a switch"));
        }
        if let Some(values) = bracketed("possible values", &description) {
            facts.extend(values.split(", ").map(|value| format!("{flag} can be {value}")));
        }
        if PINNED_DEFAULTS.contains(&flag)
            && let Some(default) = bracketed("default", &description)
        {
            facts.push(format!("{flag} is {default} by default"));
        }
    }
    facts
}

/// The `X` of `[label: X]`.
fn bracketed<'a>(label: &str, text: &'a str) -> Option<&'a str> {
    let (_, rest) = text.split_once(&format!("[{label}: "))?;
    Some(rest.split_once(']')?.0)
}
