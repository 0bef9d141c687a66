//! `ayo show`: the board, the legal moves and the result.

use std::io::Write;

use anyhow::Result;
use ayoayo::{Side, State};

use crate::json;
use crate::options::GameOptions;
use crate::terminal::{self, board};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,

    /// Print the state as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.game.resolve()?;
    if options.json {
        return json::print(&State::from(&game));
    }
    let mut out = terminal::stdout();
    writeln!(out, "{}\n", board::draw(&game, Side::South))?;
    writeln!(out, "Rules: {}", game.rules())?;
    writeln!(out, "Position: {}", game.position())?;
    writeln!(out, "{}", board::status(&game))?;
    Ok(())
}
