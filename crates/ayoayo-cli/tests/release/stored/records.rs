//! Records keep their tags, moves, comments and variations, and lead to the same end.

use serde_json::Value;

use super::ogn;
use crate::facts::Facts;
use crate::sandbox::Sandbox;

pub fn survey(sandbox: &Sandbox) -> Facts {
    let mut facts = Facts::default();
    for file in sandbox.list("records") {
        let rewritten = sandbox.run(&format!("replay records/{file} --ogn"), "");
        facts.add(&file, rewritten.status_fact());
        for (number, game) in (1..).zip(ogn::games(&rewritten.output)) {
            let probe = format!("{file}, game {number}");
            facts.add(&probe, format!("reads {}", game.words.join(" ")));
            facts.add_all(&probe, game.tags);
        }

        let replayed = sandbox.run(&format!("replay records/{file} --json"), "");
        for (number, line) in (1..).zip(replayed.output.lines()) {
            let game: Value = line.parse().unwrap();
            facts.add_all(&format!("{file}, game {number}"), end_facts(&game));
        }
    }
    facts
}

fn end_facts(game: &Value) -> Vec<String> {
    let Some([earlier @ .., end]) = game["states"].as_array().map(Vec::as_slice) else {
        return vec![format!("is refused: {}", game["error"])];
    };
    let mut facts = vec![format!("has {} moves", earlier.len())];
    for field in ["position", "score", "over", "winner", "reason"] {
        if let Some(value) = end.get(field) {
            facts.push(format!("ends with {field} {value}"));
        }
    }
    facts
}
