//! Reads the lines that the GUI sends.

use anyhow::{Result, bail};
use ayoayo::{Game, Position, Rules};

use crate::terminal::input::Line;

/// A line of input. Only a [`Command`] waits its turn behind a search.
#[derive(Debug, PartialEq, Eq)]
pub enum Input {
    Blank,
    Stop,
    PonderHit,
    Quit,
    Command(Command),
}

/// A job for the worker. Arguments stay text until their turn, so that errors come in order.
#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Uci,
    IsReady,
    NewGame,
    SetOption(String),
    Position(String),
    Go(String),
    /// A command of the protocol that means nothing to this engine.
    Ignored,
    /// A line with no command in it, by its first word.
    Unknown(String),
    TooLong,
}

impl Input {
    /// The protocol says to skip any unknown words before a command.
    pub fn parse(line: &Line) -> Input {
        let Line::Text(text) = line else {
            return Input::Command(Command::TooLong);
        };
        let mut rest = text.as_str();
        while !rest.is_empty() {
            let (word, arguments) = split_first_word(rest);
            if let Some(input) = Input::named(word, arguments) {
                return input;
            }
            rest = arguments;
        }
        match split_first_word(text) {
            ("", _) => Input::Blank,
            (word, _) => Input::Command(Command::Unknown(word.to_owned())),
        }
    }

    fn named(word: &str, arguments: &str) -> Option<Input> {
        Some(match word {
            "stop" => Input::Stop,
            "ponderhit" => Input::PonderHit,
            "quit" => Input::Quit,
            "uci" => Input::Command(Command::Uci),
            "isready" => Input::Command(Command::IsReady),
            "ucinewgame" => Input::Command(Command::NewGame),
            "setoption" => Input::Command(Command::SetOption(arguments.to_owned())),
            "position" => Input::Command(Command::Position(arguments.to_owned())),
            "go" => Input::Command(Command::Go(arguments.to_owned())),
            "debug" | "register" => Input::Command(Command::Ignored),
            _ => return None,
        })
    }
}

/// The name and the value in `name Hash value 64`. Either may have spaces inside it.
pub fn parse_option(arguments: &str) -> Result<(&str, &str)> {
    if let ("name", rest) = split_first_word(arguments)
        && let Some((name, value)) = rest.split_once("value")
    {
        return Ok((name.trim(), value.trim()));
    }
    bail!("the form is: setoption name NAME value VALUE")
}

/// The game in `startpos moves FfB` or `fen POSITION moves F f B`.
pub fn parse_position(rules: Rules, arguments: &str) -> Result<Game> {
    let (start, moves) = arguments.split_once("moves").unwrap_or((arguments, ""));
    let mut game = match split_first_word(start.trim()) {
        ("startpos", "") => Game::new(rules),
        ("fen", position) => Game::from(Position::parse(rules, position)?),
        _ => bail!("the form is: position startpos, or position fen POSITION, then any moves"),
    };
    game.play_list(moves)?;
    Ok(game)
}

fn split_first_word(text: &str) -> (&str, &str) {
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim_start()),
        None => (text, ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Input {
        Input::parse(&Line::Text(text.to_owned()))
    }

    #[test]
    fn the_first_known_word_is_the_command() {
        assert_eq!(parse("joho  stop"), Input::Stop);
        assert_eq!(parse("x y go\tdepth 3"), Input::Command(Command::Go("depth 3".into())));
        assert_eq!(parse("debug quit"), Input::Command(Command::Ignored));
    }

    #[test]
    fn a_line_with_no_command_is_named_by_its_first_word() {
        assert_eq!(parse("dance with me"), Input::Command(Command::Unknown("dance".into())));
        assert_eq!(parse(""), Input::Blank);
    }

    #[test]
    fn an_options_value_may_have_spaces_or_be_empty() {
        let with_spaces = parse_option("name Tables value my value folder").unwrap();
        assert_eq!(with_spaces, ("Tables", "my value folder"));
        assert_eq!(parse_option("name Tables value").unwrap(), ("Tables", ""));
        for arguments in ["", "name Hash", "Hash value 1"] {
            assert!(parse_option(arguments).is_err(), "{arguments}");
        }
    }

    #[test]
    fn a_position_is_a_start_and_then_any_moves() {
        let rules = Rules::default();
        let game = parse_position(rules, "startpos moves B b").unwrap();
        assert_eq!(game.move_list(), "Bb");

        let from_text = parse_position(rules, &format!("fen {}", game.position())).unwrap();
        assert_eq!(from_text.positions(), [game.position()]);
        for arguments in ["", "startpos B", "moves B", "startpos moves Z"] {
            assert!(parse_position(rules, arguments).is_err(), "{arguments}");
        }
    }
}
