//! The reports that long work sends to its host.

use crate::solution::Solution;
use crate::table_error::TableError;

/// How far some long work has come. A fraction is from 0 to 1.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Status<'a> {
    /// The table for this many seeds is being built, and roughly this fraction of it is done.
    Building(u8, f64),
    /// The table for this many seeds is being verified, and roughly this fraction of it is done.
    Verifying(u8, f64),
    /// A solver has proved this much so far.
    Solving(&'a Solution),
    /// A solver is solving many games, and has come to this fraction of them.
    SolvingMany(f64),
    /// A solution or a proof is being checked, and this fraction of it has passed.
    Checking(f64),
    /// A [proof](crate::proof) is being written, and has this many moves so far.
    WritingProof(u64),
    /// A game is being reviewed, and this fraction of its moves are done.
    Reviewing(f64),
    /// Another build has the folder, and this one waits for it.
    Waiting,
    /// A damaged file is to be built again.
    Replacing(&'a TableError),
}
