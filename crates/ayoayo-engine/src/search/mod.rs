//! The heuristic search: alpha-beta in negamax form, with iterative deepening.
//!
//! | File | Has |
//! | --- | --- |
//! | `threads` | The way in, and Lazy SMP |
//! | `root` | Iterative deepening, aspiration windows, and when a value counts as proved |
//! | `node` | Principal variation search, with late move reductions |
//! | `ordering` | The order in which a node tries its moves |
//! | `leaf` | A move's static score, from the endgame tables or the evaluation |
//! | `transposition` | The transposition table |
//! | `path` | Repetition |
//! | `score` | Scores, windows and bounds |
//! | `meter` | Counting nodes, and stopping |

mod leaf;
mod meter;
mod node;
mod ordering;
mod path;
mod root;
mod score;
mod threads;
mod transposition;

use ayoayo::Game;

use crate::analysis::Scope;
use crate::evaluation::Evaluator;
use crate::tables::Tables;
pub(crate) use root::Search;
pub(crate) use threads::run;
pub(crate) use transposition::TranspositionTable;

/// What to search, and with what. Every thread of a search has the same.
#[derive(Clone, Copy)]
pub(crate) struct Problem<'a> {
    /// The game to search, which is not over.
    pub game: &'a Game,
    pub scope: Scope,
    pub evaluator: &'a Evaluator,
    pub tables: Option<&'a Tables>,
    pub transpositions: &'a TranspositionTable,
}
