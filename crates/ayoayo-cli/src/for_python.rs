//! What the Python package shares with the command, so that the two behave alike.

use ayoayo::{Game, Side};

pub use crate::options::{MAX_THREADS, PerThread, TablesOption, per_thread};
pub use crate::resources::{allowed_memory, default_solver_memory, make_room_for_build};
use crate::terminal::board;

/// The board as `ayo show` draws it, without colour.
pub fn board_text(game: &Game) -> String {
    without_colour(&board::draw(game, Side::South))
}

/// Whose move it is, or how the game ended, without colour.
pub fn status_text(game: &Game) -> String {
    without_colour(&board::status(game))
}

fn without_colour(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}
