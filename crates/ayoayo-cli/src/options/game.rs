//! The flags that say which game is meant.

use anyhow::{Context, Result, anyhow};
use ayoayo::record::{Fault, ReadError, Reader};
use ayoayo::{Game, MoveListError, Numbering, Position, Rules};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::terminal;

// These are read after parsing, since a bad one is refused input (status 1) and not wrong usage (2).
#[derive(Args)]
pub struct RulesOption {
    /// The rule set, with options after commas; `ayo rules` lists them [default: ayoayo]
    #[arg(long, value_name = "RULES")]
    rules: Option<String>,
}

impl RulesOption {
    pub fn get(&self) -> Result<Rules> {
        self.rules.as_deref().map_or(Ok(Rules::default()), |text| text.parse().context("--rules"))
    }
}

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
    /// The position before these moves. With no `--rules`, the notation may say which they are.
    fn position_before(&self, moves: &str) -> Result<Position> {
        let notation = [self.position.as_deref().unwrap_or_default(), moves];
        let rules = match notation.into_iter().find_map(Rules::implied_by) {
            Some(implied) if self.rules.rules.is_none() => {
                terminal::note(format!("PlayStrategy's notation is read as {implied}"));
                implied
            }
            _ => self.rules.get()?,
        };
        match &self.position {
            Some(text) => Position::parse(rules, text).context("--position"),
            None => Ok(Position::start(rules)),
        }
    }

    /// A reader that takes these flags for games that do not say.
    pub fn reader<R: std::io::Read>(&self, input: R) -> Result<Reader<R>> {
        let reader = Reader::starting_from(input, self.position_before("")?);
        Ok(reader.with_rules_chosen(self.rules.rules.is_some()).with_numbering(self.numbers))
    }
}

#[derive(Args)]
pub struct GameOptions {
    #[command(flatten)]
    pub start: StartOptions,

    /// Play these moves first, as in BbBd, '1. B b 2. B d' or '2 2 2 4'
    #[arg(long)]
    moves: Option<String>,
}

impl GameOptions {
    pub fn get(&self) -> Result<Game> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let mut game = Game::from(self.start.position_before(moves)?);
        match game.play_any_list(moves, self.start.numbers) {
            Ok(Some(found)) if self.start.numbers.is_none() => {
                terminal::note(format!("the holes are read as numbered {found}"));
            }
            Ok(_) => {}
            Err(error) => {
                return Err(anyhow!("{error}{}", flag_for_moves(&error)).context("--moves"));
            }
        }
        Ok(game)
    }
}

/// A record's error, with the flag that would help, if there is one.
pub fn with_advice(error: &ReadError) -> String {
    let advice = match &error.fault {
        Fault::Move(error) => flag_for_moves(error),
        Fault::UnknownVariant(_) => " (see --rules)",
        _ => "",
    };
    format!("{error}{advice}")
}

fn flag_for_moves(error: &MoveListError) -> &'static str {
    if error.needs_numbering() { " (say how they are numbered with --numbers)" } else { "" }
}
