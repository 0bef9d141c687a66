//! What a player can type.

use ayoayo::{Hole, Position, Quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// A hole in the mover's row. The move may still be illegal.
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

/// A request that is typed as a word.
struct Command {
    request: Request,
    name: &'static str,
    aliases: &'static [&'static str],
    about: &'static str,
}

/// In the order that `help` lists them.
#[rustfmt::skip]
const COMMANDS: [Command; 8] = [
    Command { request: Request::Hint,   name: "hint",   aliases: &["h"],         about: "suggest a move" },
    Command { request: Request::Undo,   name: "undo",   aliases: &["u"],         about: "take back your last move" },
    Command { request: Request::Rules,  name: "rules",  aliases: &[],            about: "explain the game" },
    Command { request: Request::Board,  name: "board",  aliases: &["show"],      about: "show the board again" },
    Command { request: Request::Stop,   name: "stop",   aliases: &[],            about: "end the game once its winner is certain" },
    Command { request: Request::Resign, name: "resign", aliases: &[],            about: "give up" },
    Command { request: Request::Help,   name: "help",   aliases: &["?"],         about: "show this list" },
    Command { request: Request::Quit,   name: "quit",   aliases: &["q", "exit"], about: "leave" },
];

impl Command {
    fn is_called(&self, word: &str) -> bool {
        word.eq_ignore_ascii_case(self.name)
            || self.aliases.iter().any(|alias| word.eq_ignore_ascii_case(alias))
    }
}

impl Request {
    /// Reads a line, in either case. The error is a sentence for the player.
    pub fn parse(text: &str, position: &Position) -> Result<Request, String> {
        if let Ok(key) = text.parse::<char>()
            && let Some(hole) = position.hole_for_key(key)
        {
            return Ok(Request::Move(hole));
        }
        if let Some(command) = COMMANDS.iter().find(|command| command.is_called(text)) {
            return Ok(command.request);
        }
        let [first, .., last] = Hole::row(position.turn());
        Err(format!(
            "{} is not a move or a command. Type one hole ({first} to {last}, or 1 to 6), or help.",
            Quoted::new(text)
        ))
    }

    /// Whether it makes no sense once the game is over.
    pub fn needs_unfinished_game(self) -> bool {
        matches!(self, Request::Move(_) | Request::Hint | Request::Stop | Request::Resign)
    }
}

/// The answer to `help`.
pub fn help() -> String {
    let mut text = "Type a hole's letter, or 1 to 6, to play it.".to_owned();
    for Command { name, about, .. } in COMMANDS {
        text += &format!("\n  {name:8} {about}");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn north_to_move() -> Position {
        Position::default().play("B".parse().unwrap()).unwrap()
    }

    #[test]
    fn a_letter_in_either_case_or_a_digit_is_the_movers_hole() {
        let expected = Request::Move("c".parse().unwrap());
        for text in ["c", "C", "3"] {
            assert_eq!(Request::parse(text, &north_to_move()), Ok(expected), "{text}");
        }
    }

    #[test]
    fn no_word_of_a_command_is_taken_for_a_hole_or_for_another_command() {
        for command in COMMANDS {
            for word in command.aliases.iter().chain([&command.name]) {
                let shouted = word.to_uppercase();
                assert_eq!(Request::parse(&shouted, &north_to_move()), Ok(command.request));
            }
        }
    }

    #[test]
    fn anything_else_is_quoted_back_with_the_movers_letters() {
        for text in ["7", "g", "ab", "hints"] {
            let why = Request::parse(text, &north_to_move()).unwrap_err();
            assert!(why.starts_with(&format!("'{text}' is not a move")), "{why}");
            assert!(why.contains("(a to f, or 1 to 6)"), "{why}");
        }
    }
}
