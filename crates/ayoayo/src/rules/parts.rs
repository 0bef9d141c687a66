//! The parts that a rule set is built from.
//!
//! Code that depends on a part matches on it with no wildcard. Then a new part does not compile
//! until each such place has decided what to do with it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    /// The seeds in each hole at the start.
    pub seeds: u8,
    pub sowing: Sowing,
    pub capture: Capture,
    pub feeding: Feeding,
    pub ending: Ending,
}

/// How the seeds of a move travel. A lap lifts one hole, and drops its seeds in those that follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sowing {
    /// Laps follow one another until a last seed falls in an empty hole.
    Relay(Skip),
    /// One lap, which skips its own hole.
    OneLap,
    /// One lap, which skips no hole and includes the mover's store.
    ThroughStore,
}

/// Which hole the laps of a relay pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Skip {
    /// The one that the lap was lifted from.
    Lap,
    /// The one that the move started from.
    Move,
    None,
}

/// What a move takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Capture {
    /// A last seed in an empty hole of the mover's row takes the facing hole.
    Facing(LastSeed),
    /// As `Facing(LastSeed::Taken)`, but three facing seeds make a pair of uurs.
    FacingOrUur,
    /// Any hole that a sown seed brings to four.
    Fours,
    /// The run of twos and threes that ends at the last seed, in the opponent's row. With
    /// `spares_whole_row`, a run that would leave that row empty is not taken.
    TwosAndThrees { spares_whole_row: bool },
}

/// What becomes of the seed that captures from the facing hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LastSeed {
    Stays,
    /// Taken along with the facing seeds, if there are any.
    Taken,
    /// Taken even when the facing hole is empty.
    AlwaysTaken,
}

/// When a move must leave the opponent a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Feeding {
    Never,
    /// When their row is empty, if any move can.
    WhenEmpty,
    /// When their row is empty. If no move can, none is legal.
    WhenEmptyOrEnd,
    /// Always, if any move can.
    Always,
}

/// A game always ends when the mover has no legal move, and on repetition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ending {
    /// What else ends it.
    pub also_when: Stop,
    /// Who gets the seeds on the board, after any ending but a repetition.
    pub leftovers: Leftovers,
    /// Who gets them after a repetition.
    pub on_repetition: Leftovers,
}

/// What ends a game even though the mover may have seeds to sow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stop {
    Never,
    /// A store holds over half of all seeds.
    OverHalf,
    /// Either row is empty.
    EmptyRow,
}

/// Who gets the seeds on the board when the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Leftovers {
    Neither,
    /// The player who is not to move.
    Opponent,
    /// An uur's owner, or else the row's.
    Owners,
}
