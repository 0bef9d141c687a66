//! What a survey found, and its text form: each probe on a line, with its facts indented below.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Write};

const INDENT: &str = "    ";

#[derive(Debug, Default, PartialEq)]
pub struct Facts {
    by_probe: BTreeMap<String, BTreeSet<String>>,
}

impl Facts {
    pub fn add(&mut self, probe: &str, fact: impl Into<String>) {
        self.by_probe.entry(probe.to_owned()).or_default().insert(fact.into());
    }

    pub fn add_all(&mut self, probe: &str, facts: impl IntoIterator<Item = String>) {
        for fact in facts {
            self.add(probe, fact);
        }
    }

    pub fn parse(text: &str) -> Facts {
        let mut facts = Facts::default();
        let mut probe = "";
        for line in text.lines().filter(|line| !line.is_empty()) {
            match line.strip_prefix(INDENT) {
                Some(fact) => facts.add(probe, fact),
                None => probe = line,
            }
        }
        assert!(!facts.by_probe.is_empty(), "the file holds no fact");
        facts
    }

    /// The facts that `later` lacks, if any, beside those that it has gained under the same probe.
    pub fn report_losses(&self, later: &Facts) -> Option<String> {
        let mut report = String::new();
        for (probe, facts) in &self.by_probe {
            let later_facts = later.by_probe.get(probe).cloned().unwrap_or_default();
            if facts.is_subset(&later_facts) {
                continue;
            }
            writeln!(report, "{probe}").unwrap();
            for fact in facts.difference(&later_facts) {
                writeln!(report, "{INDENT}lost: {fact}").unwrap();
            }
            for fact in later_facts.difference(facts) {
                writeln!(report, "{INDENT} new: {fact}").unwrap();
            }
        }
        if report.is_empty() { None } else { Some(report) }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (probe, facts) in &self.by_probe {
            writeln!(out, "{probe}")?;
            for fact in facts {
                writeln!(out, "{INDENT}{fact}")?;
            }
        }
        Ok(())
    }
}

#[test]
fn a_lost_fact_or_probe_is_reported_and_a_new_one_is_not() {
    let fewer = Facts::parse("show\n    a\n");
    let more = Facts::parse("best\n    c\nshow\n    a\n    b\n");
    assert_eq!(fewer.report_losses(&more), None);
    assert_eq!(more.report_losses(&fewer).unwrap(), "best\n    lost: c\nshow\n    lost: b\n");
}
