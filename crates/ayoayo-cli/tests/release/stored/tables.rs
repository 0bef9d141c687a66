//! Tables are found, hold the right gains, and can be built upon.

use crate::facts::Facts;
use crate::sandbox::Sandbox;

pub fn survey(sandbox: &Sandbox) -> Facts {
    let mut facts = Facts::default();
    for rules in sandbox.read("tables.txt").lines() {
        let flags = format!("--rules {rules} --tables tables --json");
        let pinned = &[".rules", ".seeds", ".boards"];
        // It checks every entry, and gives the number of seeds that it found tables for.
        sandbox.probe(&mut facts, &format!("tables verify {flags}"), pinned);
        sandbox.probe(&mut facts, &format!("tables build --seeds 8 {flags}"), pinned);
        sandbox.probe(&mut facts, &format!("tables verify --threads 1 {flags}"), pinned);
    }
    facts
}
