//! Each command's exit status and JSON.

use crate::facts::Facts;
use crate::sandbox::Sandbox;

/// Small enough that every value in it is exact, and so a whole number.
const ENDGAME: &str = "1-0-2-0-1-1-0-1-2-0-1-0-21-18-S";
const FINISHED: &str = "--position 0-0-1-0-0-2-0-0-1-0-0-0-22-22-S --moves C";

const STATE: &[&str] = &[".position", ".legal", ".over", ".score", ".winner", ".reason"];
const REPLAY: &[&str] = &[
    ".rules",
    ".states[].position",
    ".states[].legal",
    ".states[].over",
    ".states[].score",
    ".states[].winner",
    ".states[].reason",
    ".game",
    ".line",
];

pub fn survey(sandbox: &Sandbox) -> Facts {
    sandbox.write("moves.txt", "1. B b 2. B d");
    sandbox.write("illegal.ogn", "[Event \"1\"]\n1. B c *\n\n[Event \"2\"]\n1. C *\n");
    sandbox.write("endgame.ogn", &format!("[FEN \"{ENDGAME}\"]\n1. A b *\n"));

    let mut facts = Facts::default();
    rules(sandbox, &mut facts);
    engine(sandbox, &mut facts);
    solver(sandbox, &mut facts);
    tables(sandbox, &mut facts);
    records(sandbox, &mut facts);
    matches(sandbox, &mut facts);
    statuses(sandbox, &mut facts);
    facts
}

fn rules(sandbox: &Sandbox, facts: &mut Facts) {
    sandbox.probe(facts, "rules --json", &[".rule_sets[].rules"]);
    sandbox.probe(facts, "rules --rules kalah,seeds=3 --json", &[".rules"]);
    for rule_set in sandbox.json("rules --json")["rule_sets"].as_array().unwrap() {
        let rules = rule_set["rules"].as_str().unwrap();
        sandbox.probe(facts, &format!("rules {rules} --json"), &[".rules", ".options[].name"]);
        sandbox.probe(facts, &format!("show --rules {rules} --moves C --json"), STATE);
        sandbox.probe(facts, &format!("perft 5 --rules {rules} --json"), &[".nodes"]);
        for option in rule_set["options"].as_array().unwrap() {
            let name = option["name"].as_str().unwrap();
            let probe = format!("the options of {rules}");
            facts.add(&probe, format!("{name} is {} by default", option["value"]));
            for value in option["values"].as_array().unwrap() {
                facts.add(&probe, format!("{name} can be {value}"));
            }
        }
    }
    for game in [
        "--moves BbBd",
        "--moves '1. B+6 b+10, 2. B a'",
        "--moves 'b b b d'",
        "--rules ayoayo,skip=move,take-last-seed=yes --moves C",
        "--rules layli-goobalay --position 0-2-0-0-0-1-1-0-3-0-2-1-0-0-S --moves B",
        "--rules layli-goobalay --position 0-0-1-2s-0-1-1-0-2s-0-2-1-0-0-N",
        "--rules oware --position 0-0-0-0-0-0-0-0-0-0-0-1-23-24-N --moves f",
        "--rules oware --position 0-0-0-0-1-1-1-0-0-0-0-3-23-19-S --moves F",
        "--rules oware --position 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S --moves FfAaBbCcDdEe",
        "--rules kalah --position 0-0-0-0-0-1-1-0-0-0-0-3-20-23-S --moves F",
        FINISHED,
    ] {
        sandbox.probe(facts, &format!("show {game} --json"), STATE);
    }
    for flags in ["--threads 2", "--reference", "--backend portable"] {
        sandbox.probe(facts, &format!("perft 4 --moves C {flags} --json"), &[".nodes"]);
    }
}

fn engine(sandbox: &Sandbox, facts: &mut Facts) {
    for flags in [
        "--rules jerin --depth 3 --all-moves",
        "--rules jerin --movetime 20 --threads 2",
        "--rules jerin --level 2 --seed 1",
        "--nodes 2000 --no-book --tables none",
        "--position 1-0-1-0-0-1-0-1-0-0-1-0-22-21-S --all-moves --tables tables",
        FINISHED,
    ] {
        sandbox.probe(facts, &format!("best {flags} --json"), &[]);
    }
    let bench = "bench --rules kalah --depth 3 --runs 1 --threads 2 --json";
    sandbox.probe(facts, bench, &[".rules", ".depth", ".nodes"]);
}

fn solver(sandbox: &Sandbox, facts: &mut Facts) {
    let endgame = format!("--position {ENDGAME}");
    let resources = "--table-seeds 6 --memory 256 --threads 1 --tables none";
    for flags in [
        &format!("{endgame} {resources}"),
        &format!("{endgame} --all-moves --line --check"),
        "--rules awari --time-limit 0",
        FINISHED,
    ] {
        sandbox.probe(facts, &format!("solve {flags} --json"), &[]);
    }
    let puzzles = format!("puzzles --count 5 --seed 1 --most-seeds 10 {resources} --json");
    sandbox.probe(facts, &puzzles, &[".rules"]);
}

fn tables(sandbox: &Sandbox, facts: &mut Facts) {
    let flags = "--rules awari --tables new-tables --threads 1 --json";
    let pinned = &[".rules", ".seeds", ".boards"];
    sandbox.probe(facts, &format!("tables build --seeds 2 {flags}"), pinned);
    sandbox.probe(facts, &format!("tables verify {flags}"), pinned);
    sandbox.probe(facts, &format!("tables stats {flags}"), &[]);
}

fn records(sandbox: &Sandbox, facts: &mut Facts) {
    sandbox.probe(facts, "replay moves.txt --json", REPLAY);
    sandbox.probe(facts, "replay moves.txt --rules jerin --json", &[".rules"]);
    sandbox.probe(facts, "replay illegal.ogn --json", REPLAY);
    let review = "review endgame.ogn --nodes 100000 --threads 1 --tables none --json";
    sandbox.probe(facts, review, &[".moves[].move"]);
    facts.add("ayo replay - < moves.txt", sandbox.run("replay -", "1. B b").status_fact());
}

fn matches(sandbox: &Sandbox, facts: &mut Facts) {
    // Random players keep the score from 0 and 1, where the Elo figures have no value.
    let flags = "--games 100 --opening-moves 2 --seed 1 --threads 2 --save match.ogn";
    sandbox.probe(facts, &format!("match random random {flags} --json"), &[".games", ".first"]);
    sandbox.probe(facts, "match random random --sprt -5,5 --json", &[".sprt.result"]);
    let options = "--first-option Level=1 --second-option UseLeaves=false --timeout 60";
    let engines =
        format!("match '$AYO uci' '$AYO uci' --rules jerin --games 2 --depth 1 {options}");
    sandbox.probe(facts, &engines, &[]);
}

fn statuses(sandbox: &Sandbox, facts: &mut Facts) {
    let done = [
        "--version",
        "completions bash",
        "completions elvish",
        "completions fish",
        "completions powershell",
        "completions zsh",
        "match 1 8 --rules jerin --games 2 --moves C --nodes 100 --tables none",
        "play --rules oware --side n --level 1 --seed 1 --threads 1 --save new.ogn",
        "play --side both --moves BbBd --tables none",
        "replay moves.txt --ogn",
        "replay moves.txt --tell",
        "review endgame.ogn --depth 2 --ogn",
        "serve --export app",
        "show",
        "uci --rules oware --threads 2 --tables none",
    ];
    let refused = [
        "play --resume missing.ogn",
        "play --save moves.txt",
        "replay missing.ogn",
        "review missing.ogn",
        "serve --port 0 --db moves.txt",
        "show --moves Bc",
        "show --position 1-2-3",
        "show --rules chess",
        "tables build --seeds 73",
        "tables verify --tables none",
    ];
    let misused =
        ["best --level 0", "best --depth many", "no-such-command", "perft", "show --no-such-flag"];
    for arguments in [&done[..], &refused, &misused].concat() {
        sandbox.probe(facts, arguments, &[]);
    }
}
