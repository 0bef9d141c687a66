//! Has a release write tables, a network, a saved game and records.

use crate::sandbox::{Sandbox, copy};

/// At 7 seeds a file has several blocks, and Awari's has rare gains. Options go into a folder's name.
const TABLES: [(&str, u8); 6] = [
    ("ayoayo", 7),
    ("ayoayo,skip=move,take-last-seed=yes", 3),
    ("awari", 7),
    ("endodoi", 4),
    ("kalah", 4),
    ("kalah,empty-capture=yes", 3),
];

const ANNOTATED: &str = r#"
[Event "A \"quoted\" name, with a \\ and Yoruba: ayò ọlọ́pọ́n"]
[South "South player"]
[North "North player"]
[Mood "an unknown tag"]
{ Before the first move; with a semicolon. } 1. B!? { sharp } b $1
( 1... a?! { slower } 2. C ( 2. A { nested } ) ) 2. B a 3. A d *

[Rules "kalah"]
1. C { moves again } F ( A ) b { and so does North } a 2. A *

[Rules "layli-goobalay"]
[FEN "0-0-1-2s-0-1-1-0-2s-0-2-1-0-0-N"]
a C *

[Rules "ayoayo,skip=move,take-last-seed=yes"]
[Termination "resignation, South wins"]
1. C *

[Rules "oware"]
[Termination "time, North wins"]
1. F f *

[Rules "kalah,seeds=3"]
[Termination "forfeit, North wins"]
1. D A *

[Rules "awari"]
[Termination "agreement, draw"]
1. F f *

[Rules "oware"]
[FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"]
F f A a B b C c D d E e
"#;

/// Gives the names of what it made.
pub fn make(workshop: &Sandbox) -> Vec<&'static str> {
    tables(workshop);
    network(workshop);
    saved_game(workshop);
    records(workshop);
    vec!["tables", "tables.txt", "ayoayo.ayon", "saved.ogn", "records"]
}

fn tables(workshop: &Sandbox) {
    let mut list = String::new();
    for (rules, seeds) in TABLES {
        workshop
            .output(&format!("tables build --rules {rules} --seeds {seeds} --tables tables"), "");
        list += &format!("{rules}\n");
    }
    workshop.write("tables.txt", &list);
}

/// The binary trains none, but its web app holds the trainer's files.
fn network(workshop: &Sandbox) {
    workshop.output("serve --export app", "");
    let is_network = |name: &String| name.starts_with("ayoayo-") && name.ends_with(".ayon");
    let name = workshop.list("app/assets").into_iter().find(is_network).unwrap();
    copy(&workshop.path("app/assets").join(name), &workshop.path("ayoayo.ayon"));
}

/// No choice is the default, so none can be forgotten unnoticed.
fn saved_game(workshop: &Sandbox) {
    let play = "play --rules oware --side north --level 4 --seed 9 --save saved.ogn";
    workshop.output(play, "a\nb\nc\nquit\n");
}

fn records(workshop: &Sandbox) {
    workshop.write("records/annotated.ogn", &workshop.output("replay - --ogn", ANNOTATED));
    workshop.output("play --side both --save records/resigned.ogn", "B\nb\nresign\ny\n");
    for rule_set in workshop.json("rules --json")["rule_sets"].as_array().unwrap() {
        let rules = rule_set["rules"].as_str().unwrap();
        let file = format!("records/match-{rules}.ogn");
        workshop.output(&format!("match 2 1 --rules {rules} --games 2 --save {file}"), "");
    }
    let reviewed = workshop.output("review records/match-kalah.ogn --depth 4 --ogn", "");
    workshop.write("records/reviewed.ogn", &reviewed);
}
