//! What a player can type.

use ayoayo::{Hole, Position, Quoted};

#[derive(Clone, Copy)]
pub enum Request {
    Move(Hole),
    Hint,
    Undo,
    Rules,
    Board,
    Stop,
    Resign,
    Help,
    Quit,
}

/// Each command's words, the first being its name, and what it does.
const COMMANDS: [(Request, &[&str], &str); 8] = [
    (Request::Hint, &["hint", "h"], "suggest a move"),
    (Request::Undo, &["undo", "u"], "take back your last move"),
    (Request::Rules, &["rules"], "explain the game"),
    (Request::Board, &["board", "show"], "show the board again"),
    (Request::Stop, &["stop"], "end the game once its winner is certain"),
    (Request::Resign, &["resign"], "give up"),
    (Request::Help, &["help", "?"], "show this list"),
    (Request::Quit, &["quit", "q", "exit"], "leave"),
];

impl Request {
    pub fn read(text: &str, position: &Position) -> Result<Request, String> {
        if let Some(hole) = text.parse().ok().and_then(|key| position.hole_for_key(key)) {
            return Ok(Request::Move(hole));
        }
        let typed = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        let command = COMMANDS.iter().find(|(_, words, _)| typed(words));
        command.map(|&(request, ..)| request).ok_or_else(|| {
            let [first, .., last] = Hole::row(position.turn());
            let text = Quoted::new(text);
            format!("{text} is not a move or a command. Type one hole ({first} to {last}, or 1 to 6), or help.")
        })
    }
}

pub fn help() -> String {
    let commands = COMMANDS.iter().map(|(_, words, does)| format!("\n  {:8} {does}", words[0]));
    format!("Type a hole's letter, or 1 to 6, to play it.{}", commands.collect::<String>())
}
