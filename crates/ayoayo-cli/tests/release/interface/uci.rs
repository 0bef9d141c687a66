//! The options and words of `ayo uci`.

use crate::engine::{ERROR, Engine, word_after};
use crate::facts::Facts;
use crate::sandbox::Sandbox;

const SETTINGS: &[&str] = &[
    "Rules value kalah,seeds=3",
    "Hash value 1",
    "Threads value 1024",
    "Level value 1",
    "Level value 8",
    "OwnBook value false",
    "UseLeaves value false",
    "Tables value tables",
    "Tables value <empty>",
    "Evaluation value simple",
    "Evaluation value learned",
    "Ponder value true",
    "EngineTurn value north",
];

/// Each ends in one `bestmove`.
const SEARCHES: &[&[&str]] = &[
    &["ucinewgame", "position startpos", "go depth 4"],
    &["position startpos moves Ca", "go nodes 5000"],
    &["position startpos moves C a", "go movetime 20"],
    &["position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves a", "go depth 4"],
    &["go wtime 500 btime 500 winc 10 binc 10 movestogo 20"],
    &["go infinite", "stop"],
    &["go ponder movetime 20", "ponderhit"],
    &["go"],
    &[
        "setoption name Rules value ayoayo",
        "position fen 0-0-1-0-0-2-0-0-1-0-0-0-22-22-S moves C",
        "go",
    ],
];

pub fn survey(sandbox: &Sandbox) -> Facts {
    let mut facts = Facts::default();
    let mut converse = |commands: &[&str], last: &str| {
        // Jerin has no book or tables, so the engine must search and report on it.
        let mut engine = Engine::start(sandbox, "uci --rules jerin");
        // How far a timed search gets, and so what it reports, depends on the machine.
        let is_repeatable = commands.iter().any(|command| command.starts_with("go depth"));
        for answer in engine.ask(commands, last) {
            facts.add_all(&commands.join("; "), answer_facts(&answer, is_repeatable));
        }
    };
    converse(&["uci"], "uciok");
    for setting in SETTINGS {
        converse(&[&format!("setoption name {setting}"), "isready"], "readyok");
    }
    for commands in SEARCHES {
        converse(commands, "bestmove");
    }
    converse(&["debug on", "isready"], "readyok");
    converse(&["go infinite", "isready"], "readyok");
    converse(&["position startpos moves Z", "isready"], "readyok");
    facts.add("quit", sandbox.run("uci", "quit\n").status_fact());
    facts
}

fn answer_facts(answer: &str, is_repeatable: bool) -> Vec<String> {
    let words: Vec<&str> = answer.split_whitespace().collect();
    match words[..] {
        _ if answer.starts_with(ERROR) => vec![ERROR.to_owned()],
        ["uciok" | "readyok"] | ["bestmove", "0000"] => vec![answer.to_owned()],
        ["id", field, ..] => vec![format!("id {field}")],
        ["option", "name", name, "type", kind, ..] => {
            vec![format!("option name {name} type {kind}")]
        }
        ["info", ..] if is_repeatable => {
            keyword_facts(answer, &["depth", "score", "cp", "nodes", "time", "nps", "pv"])
        }
        ["bestmove", ..] if is_repeatable => keyword_facts(answer, &["bestmove", "ponder"]),
        ["bestmove", ..] => keyword_facts(answer, &["bestmove"]),
        _ => Vec::new(),
    }
}

/// The kind of word that follows each keyword.
fn keyword_facts(answer: &str, keywords: &[&str]) -> Vec<String> {
    let mut facts = Vec::new();
    for keyword in keywords {
        if let Some(word) = word_after(keyword, answer) {
            facts.push(format!("{keyword} {}", placeholder(word)));
        }
    }
    facts
}

fn placeholder(word: &str) -> &str {
    let is_moves = word.chars().all(|letter| matches!(letter, 'A'..='F' | 'a'..='f'));
    if word.parse::<i64>().is_ok() {
        "INTEGER"
    } else if is_moves && word.starts_with(char::is_uppercase) {
        "SOUTH'S-MOVE"
    } else if is_moves {
        "NORTH'S-MOVE"
    } else {
        word
    }
}
