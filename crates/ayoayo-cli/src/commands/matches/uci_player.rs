//! A player that is another program, spoken to in UCI.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ayoayo::{Game, Hole, Position, Quoted, Rules, Side};
use ayoayo_engine::Limits;

use super::player::{Conditions, Player};
use super::process::Process;

/// How late an answer may be, unless `--timeout` says.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
/// The same for a search by depth or nodes, whose time nobody can foresee.
const DEFAULT_UNTIMED_TIMEOUT: Duration = Duration::from_secs(60);
/// An engine that lists options without end must not fill the memory.
const MAX_OPTIONS: usize = 1000;

/// A value for one of an engine's options.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UciSetting {
    name: String,
    value: String,
}

impl UciSetting {
    /// Reads `NAME=VALUE`. A newline is refused, since it would end the command.
    pub fn parse(text: &str) -> Result<UciSetting, &'static str> {
        match text.split_once('=') {
            Some((name, value)) if !text.contains('\n') => {
                Ok(UciSetting { name: name.trim().to_owned(), value: value.trim().to_owned() })
            }
            _ => Err("the form is NAME=VALUE"),
        }
    }
}

pub struct UciPlayer {
    command: Vec<String>,
    settings: Vec<UciSetting>,
    limits: Limits,
    timeout: Option<Duration>,
    state: State,
}

enum State {
    /// The program was stopped after a forfeit. The next game starts it again.
    Stopped,
    /// Running, but not yet greeted.
    Started(Process),
    Ready(Connection),
}

impl UciPlayer {
    pub fn start(
        command: Vec<String>,
        settings: Vec<UciSetting>,
        conditions: &Conditions,
    ) -> Result<UciPlayer> {
        Ok(UciPlayer {
            state: State::Started(Process::start(&command)?),
            command,
            settings,
            limits: conditions.limits,
            timeout: conditions.timeout,
        })
    }

    /// For anything but a search.
    fn reply_timeout(&self) -> Duration {
        self.timeout.unwrap_or(DEFAULT_TIMEOUT)
    }

    fn search_timeout(&self) -> Duration {
        match self.limits.time {
            Some(move_time) => move_time.saturating_add(self.reply_timeout()),
            None => self.timeout.unwrap_or(DEFAULT_UNTIMED_TIMEOUT),
        }
    }

    /// Greets a new process, and sets its options.
    fn connect(&self, process: Process, rules: Rules) -> Result<Connection> {
        let connection = Connection::open(process, self.reply_timeout())?;
        if connection.has_option("Rules") {
            connection.set_option("Rules", &rules.to_string());
        }
        for UciSetting { name, value } in &self.settings {
            ensure!(connection.has_option(name), "it has no option {}", Quoted::new(name));
            connection.set_option(name, value);
        }
        Ok(connection)
    }
}

impl Player for UciPlayer {
    fn new_game(&mut self, rules: Rules, side: Side) -> Result<()> {
        // Any failure below drops the process, and leaves the player stopped.
        let connection = match std::mem::replace(&mut self.state, State::Stopped) {
            State::Stopped => self.connect(Process::start(&self.command)?, rules)?,
            State::Started(process) => self.connect(process, rules)?,
            State::Ready(connection) => connection,
        };
        // Aalina needs to be told which side it plays.
        if connection.has_option("EngineTurn") {
            connection.set_option("EngineTurn", side.name());
        }
        connection.process.send("ucinewgame");
        connection.process.send("isready");
        connection.process.wait_for("readyok", self.reply_timeout())?;
        self.state = State::Ready(connection);
        Ok(())
    }

    fn choose_move(&mut self, game: &Game, _seed: u64) -> Result<Hole> {
        let State::Ready(Connection { process, .. }) = &self.state else {
            bail!("it is not running");
        };
        process.send(&position_command(game));
        process.send(&go_command(self.limits));
        let answer = process.wait_for("bestmove", self.search_timeout())?;
        parse_best_move(&answer)
    }

    fn reset(&mut self) {
        self.state = State::Stopped;
    }
}

/// A process that has answered `uci`.
struct Connection {
    process: Process,
    /// The program's options, in lower case, since the protocol ignores their case.
    option_names: Vec<String>,
}

impl Connection {
    fn open(process: Process, timeout: Duration) -> Result<Connection> {
        let mut option_names = Vec::new();
        process.send("uci");
        process.read_until("uciok", timeout, |line| {
            if let Some(name) = option_name(line)
                && option_names.len() < MAX_OPTIONS
            {
                option_names.push(name.to_lowercase());
            }
        })?;
        Ok(Connection { process, option_names })
    }

    fn has_option(&self, name: &str) -> bool {
        self.option_names.contains(&name.to_lowercase())
    }

    fn set_option(&self, name: &str, value: &str) {
        self.process.send(&format!("setoption name {name} value {value}"));
    }
}

/// The name in `option name Clear Hash type button`.
fn option_name(line: &str) -> Option<&str> {
    line.strip_prefix("option name ")?.split(" type ").next()
}

/// It gives every move since the start, so that the engine can see a repetition coming.
fn position_command(game: &Game) -> String {
    let start = game.positions()[0];
    let mut command = if start == Position::start(game.rules()) {
        "position startpos".to_owned()
    } else {
        format!("position fen {start}")
    };
    if !game.moves().is_empty() {
        command += &format!(" moves {}", game.move_list());
    }
    command
}

fn go_command(limits: Limits) -> String {
    let mut command = "go".to_owned();
    if let Some(depth) = limits.depth {
        command += &format!(" depth {depth}");
    }
    if let Some(nodes) = limits.nodes {
        command += &format!(" nodes {nodes}");
    }
    if let Some(time) = limits.time {
        command += &format!(" movetime {}", time.as_millis());
    }
    command
}

/// The hole in `bestmove B ponder a`.
fn parse_best_move(line: &str) -> Result<Hole> {
    let word = line.split_whitespace().nth(1).unwrap_or_default();
    word.parse().ok().with_context(|| format!("its move {} is not a hole", Quoted::new(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_one_line_and_splits_at_its_first_equals_sign() {
        let expected = UciSetting { name: "Rules".into(), value: "kalah,seeds=3".into() };
        assert_eq!(UciSetting::parse("Rules = kalah,seeds=3"), Ok(expected));
        assert!(UciSetting::parse("Hash").is_err());
        assert!(UciSetting::parse("Hash=1\nquit").is_err());
    }

    #[test]
    fn a_game_is_sent_as_its_start_and_all_its_moves() {
        let mut game = Game::default();
        assert_eq!(position_command(&game), "position startpos");
        game.play_list("Bb").unwrap();
        assert_eq!(position_command(&game), "position startpos moves Bb");

        let start = game.position();
        let mut game = Game::from(start);
        game.play_list("B").unwrap();
        assert_eq!(position_command(&game), format!("position fen {start} moves B"));
    }

    #[test]
    fn every_limit_is_sent() {
        let mut limits = Limits::time(Duration::from_secs(2));
        assert_eq!(go_command(limits), "go movetime 2000");
        limits.depth = Some(3);
        limits.nodes = Some(40);
        assert_eq!(go_command(limits), "go depth 3 nodes 40 movetime 2000");
    }

    #[test]
    fn a_best_move_is_one_hole() {
        assert_eq!(parse_best_move("bestmove  B ponder a").unwrap().letter(), 'B');
        for line in ["bestmove", "bestmove 0000", "bestmove CF"] {
            assert!(parse_best_move(line).is_err(), "{line}");
        }
    }

    #[test]
    fn an_options_name_may_have_spaces() {
        assert_eq!(option_name("option name Clear Hash type button"), Some("Clear Hash"));
        assert_eq!(option_name("id name Aalina"), None);
    }
}
