//! A game of `play --save` resumes with the same sides and level, and is saved again whole.

use super::ogn::{self, GameText};
use crate::facts::Facts;
use crate::sandbox::Sandbox;

pub fn survey(sandbox: &Sandbox) -> Facts {
    let before = saved_game(sandbox);
    let replayed = sandbox.json("replay saved.ogn --json");
    let state = replayed["states"].as_array().unwrap().last().unwrap();
    let letter = state["legal"][0].as_str().unwrap();

    let run = sandbox.run("play --resume saved.ogn", &format!("{letter}\nquit\n"));
    let after = saved_game(sandbox);

    let mut facts = Facts::default();
    let probe = format!("ayo play --resume saved.ogn, then {letter}");
    facts.add(&probe, run.status_fact());
    // The last word is the result, and the person's move takes its place.
    let (own_moves, reply) = after.words.split_at(before.words.len().min(after.words.len()));
    facts.add(&probe, format!("the moves begin {}", own_moves.join(" ")));
    // Which move it chooses is the engine's business.
    facts.add(&probe, format!("the computer replies: {}", reply.len() > 1));
    facts.add_all(&probe, after.tags);
    facts
}

fn saved_game(sandbox: &Sandbox) -> GameText {
    ogn::games(&sandbox.read("saved.ogn")).pop().unwrap()
}
