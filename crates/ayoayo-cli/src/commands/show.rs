use std::io::Write;

use anyhow::Result;
use ayoayo::Side;

use crate::options::GameOptions;
use crate::terminal::{self, board};
use ayoayo::State;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,

    /// Print the state as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let game = options.game.get()?;
    if options.json {
        return terminal::print_json(&State::from(&game));
    }
    let mut out = terminal::stdout();
    writeln!(out, "{}\n", board::draw(&game, Side::South))?;
    writeln!(out, "Rules: {}\nPosition: {}", game.rules(), game.position())?;
    Ok(writeln!(out, "{}", board::status(&game))?)
}
