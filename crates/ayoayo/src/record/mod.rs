//! Game records in OGN, with comments and variations.
//!
//! A [`Reader`] also takes PlayStrategy's exports and bare move lists, in the encodings that people
//! save them in. A [`Record`] prints as OGN.
//!
//! ```
//! use ayoayo::Rules;
//! use ayoayo::record::Reader;
//!
//! let text = "[South \"Adé\"]\n\n1. B { the usual start } b ( 1... a ) *";
//! for entry in Reader::new(text.as_bytes(), Rules::default()) {
//!     let record = entry?.record;
//!     assert_eq!(record.tag("South"), Some("Adé"));
//!     assert!(record.to_string().ends_with("1. B+6 { the usual start } b+10 ( 1... a+1 ) *\n"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Reading goes through these stages, and `reader` drives them:
//
// 1. `encoding` turns bytes into lines of text.
// 2. `splitter` groups the lines into sections, each a game's tags and the text below them.
// 3. `bare` divides a section that has no tags into games, using `line_kind` and `prose`.
// 4. `assemble` makes a record of one game: `start` finds its first position, `parser` plays its
//    moves into a `tree`, and `result` checks its ending.

mod assemble;
mod bare;
mod content;
mod diagnostics;
mod encoding;
mod entry;
mod error;
mod line;
mod line_kind;
mod located;
mod parser;
mod preamble;
mod prose;
mod reader;
mod result;
mod section;
mod splitter;
mod start;
mod tags;
mod termination;
mod tree;
mod wrapping;
mod write;

pub use content::Record;
pub use entry::Entry;
pub use error::{Fault, ReadError, Warning};
pub use line::{Annotated, Line};
pub use reader::Reader;

/// The most text that one game may have, in bytes of UTF-8.
pub const MAX_GAME_BYTES: usize = 1 << 20;

/// The most moves that one game may have, its variations included.
pub const MAX_MOVES: usize = 20_000;

/// How deeply variations may nest.
pub const MAX_NESTING: usize = 64;

/// The most characters in a player's name.
pub const MAX_NAME: usize = 64;
