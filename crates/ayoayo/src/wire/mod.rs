//! The JSON forms that the command line, the server and the web app share. Each thing has one.

mod end;
mod game_text;
mod state;
#[cfg(feature = "typescript")]
pub mod typescript;

pub(crate) use end::End;
pub use game_text::{GameText, ReplayError};
pub use state::State;
