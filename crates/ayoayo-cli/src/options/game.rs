//! The flags that say which game is meant.
//!
//! Rules, positions and moves stay text until a command asks for them. A bad one is then refused
//! input (status 1), where clap would call it wrong usage (status 2).

use std::io::Read;

use anyhow::{Context, Result, anyhow};
use ayoayo::record::{Fault, ReadError, Reader};
use ayoayo::{Game, MoveListError, Numbering, Position, Rules};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::terminal;

#[derive(Args)]
pub struct RulesOption {
    /// The rule set, with options after commas; `ayo rules` lists them [default: ayoayo]
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
}

impl RulesOption {
    /// The rule set that the flag names, or else the default.
    pub fn resolve(&self) -> Result<Rules> {
        match &self.rules {
            Some(name) => name.parse().context("--rules"),
            None => Ok(Rules::default()),
        }
    }

    fn is_given(&self) -> bool {
        self.rules.is_some()
    }
}

/// Where a game starts, and how its moves are written.
#[derive(Args)]
pub struct StartOptions {
    #[command(flatten)]
    rules: RulesOption,

    /// Start from here: holes A to F, a to f, both stores and the side to move, as in
    /// 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,

    /// How holes that are given by number are numbered, in sowing order from A. 1-6 and 0-5 name
    /// the mover's holes, and 1-13 leaves out 7 [default: the one that makes the moves legal]
    #[arg(long, value_name = "RANGE", value_parser = numbering())]
    numbers: Option<Numbering>,
}

fn numbering() -> impl TypedValueParser<Value = Numbering> {
    let names = Numbering::ALL.iter().map(|numbering| numbering.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse::<Numbering>())
}

impl StartOptions {
    /// A reader that takes these flags for games that do not say.
    pub fn reader<R: Read>(&self, input: R) -> Result<Reader<R>> {
        let start = self.position_before("")?;
        let reader = Reader::starting_from(input, start);
        Ok(reader.with_rules_chosen(self.rules.is_given()).with_numbering(self.numbers))
    }

    /// The position that these moves are played from.
    fn position_before(&self, moves: &str) -> Result<Position> {
        let rules = self.rules_for(moves)?;
        match &self.position {
            Some(text) => Position::parse(rules, text).context("--position"),
            None => Ok(Position::start(rules)),
        }
    }

    /// With no `--rules`, the notation of the position or of the moves may say which are meant.
    fn rules_for(&self, moves: &str) -> Result<Rules> {
        let position = self.position.as_deref().unwrap_or_default();
        if !self.rules.is_given()
            && let Some(implied) = Rules::implied_by(position).or_else(|| Rules::implied_by(moves))
        {
            terminal::note(implied.implied_note());
            return Ok(implied);
        }
        self.rules.resolve()
    }
}

/// A start, and the moves played since.
#[derive(Args)]
pub struct GameOptions {
    #[command(flatten)]
    pub start: StartOptions,

    /// Play these moves first, as in BbBd, '1. B b 2. B d' or '2 2 2 4'
    #[arg(long)]
    moves: Option<String>,
}

impl GameOptions {
    /// The game that the flags describe, with a note for anything that had to be guessed.
    pub fn resolve(&self) -> Result<Game> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let mut game = Game::from(self.start.position_before(moves)?);
        let numbering = game
            .play_any_list(moves, self.start.numbers)
            .map_err(|error| anyhow!("{error}{}", advice_on_moves(&error)))
            .context("--moves")?;
        if self.start.numbers.is_none()
            && let Some(found) = numbering
        {
            terminal::note(found.inferred_note());
        }
        Ok(game)
    }
}

/// A record's error, with the flag that would help, if there is one.
pub fn with_advice(error: &ReadError) -> String {
    let advice = match &error.fault {
        Fault::Move(error) => advice_on_moves(error),
        Fault::UnknownVariant(_) => " (see --rules)",
        _ => "",
    };
    format!("{error}{advice}")
}

fn advice_on_moves(error: &MoveListError) -> &'static str {
    if error.needs_numbering() { " (say how they are numbered with --numbers)" } else { "" }
}
