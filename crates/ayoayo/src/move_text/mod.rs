//! The text of moves, for move lists and records alike.
//!
//! Each layer uses only those before it:
//!
//! 1. [`scanner`] is the lexer. It turns text into the tokens of [`token`], as far as a `;`.
//! 2. [`resemblance`] judges whether some text is moves or prose, by how much of it scans.
//! 3. [`semicolon`] uses that to decide whether a `;` starts a comment or only separates moves.
//! 4. [`tokens`] joins the three into the tokens of a whole text.
//! 5. [`dialect`] turns a written move into a hole, and [`detect`] finds a text's dialect.
//!
//! [`counter`] checks move numbers against the moves between them.

mod counter;
mod detect;
mod dialect;
mod error;
mod resemblance;
mod scanner;
mod semicolon;
mod spacing;
mod template;
mod token;
mod tokens;

pub(crate) use counter::{Miscount, MoveCounter};
pub(crate) use detect::{count_moves, starts_with_squares};
pub(crate) use dialect::Dialect;
pub use error::MoveListError;
pub(crate) use resemblance::{DOUBTFUL_RUN, LONGEST_TYPO, Resemblance, longest_run_of_moves};
pub(crate) use spacing::{alphabetic_words, is_blank, offset_in, single_spaced, words};
pub(crate) use token::{Digits, MoveNumber, Token, Unreadable, WrittenMove};
pub(crate) use tokens::{Tokens, leading_move_number};
