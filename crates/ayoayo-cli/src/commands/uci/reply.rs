//! The lines that the engine sends.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Error;
use ayoayo::{Hole, Quoted};
use ayoayo_engine::Analysis;

use super::go::Go;
use crate::terminal::words::joined;

/// Writes one line at once. Lines from different threads never mix.
pub fn send(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// The protocol has no errors of its own, so they go as `info string`.
pub fn error(error: &Error) -> String {
    format!("info string error: {}", Quoted::escape(&format!("{error:#}")))
}

/// Lines that name whatever in a `go` was not understood.
pub fn skipped_in(go: &Go) -> Vec<String> {
    let mut lines = Vec::new();
    for keyword in &go.missing_numbers {
        lines.push(format!("info string error: {keyword} needs a number"));
    }
    if !go.unknown_words.is_empty() {
        lines.push(format!("info string go skips {}", Quoted::new(&go.unknown_words.join(" "))));
    }
    lines
}

/// What a search has found after so long. A finished game has no line, and so no `info`.
pub fn info(analysis: &Analysis, time: Duration) -> Option<String> {
    let Analysis { depth, nodes, value, .. } = *analysis;
    let principal_variation = joined(&analysis.best()?.line, "");
    let score = value.hundredths();
    let milliseconds = time.as_millis();
    let nodes_per_second = (nodes as f64 / time.as_secs_f64()) as u64;
    Some(format!(
        "info depth {depth} score cp {score} nodes {nodes} time {milliseconds} \
         nps {nodes_per_second} pv {principal_variation}"
    ))
}

/// The first move of a line, and the opponent's expected reply for the engine to ponder on. A
/// second move by the same side, as in Kalah, is no reply.
pub fn best_move(line: &[Hole]) -> String {
    match line {
        [] => "bestmove 0000".to_owned(),
        [best, reply, ..] if reply.side() != best.side() => {
            format!("bestmove {best} ponder {reply}")
        }
        [best, ..] => format!("bestmove {best}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_move_of_the_opponent_is_offered_for_pondering() {
        let answer = |letters: &str| {
            let line: Vec<Hole> = letters.chars().filter_map(Hole::from_letter).collect();
            best_move(&line)
        };
        assert_eq!(answer("BaC"), "bestmove B ponder a");
        assert_eq!(answer("CFa"), "bestmove C");
        assert_eq!(answer("b"), "bestmove b");
        assert_eq!(answer(""), "bestmove 0000");
    }
}
