//! The parts that a rule set is built from.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    /// The seeds in each hole at the start.
    pub seeds: u8,
    pub sowing: Sowing,
    pub capture: Capture,
    pub feeding: Feeding,
    pub ending: Ending,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Capture {
    /// A last seed in an empty hole of the mover's row takes the facing hole.
    Facing(LastSeed),
    /// As `Facing(LastSeed::Taken)`, but three facing seeds make a pair of uurs.
    FacingOrUur,
    /// Any hole that a sown seed brings to four.
    Fours,
    /// The run of twos and threes that ends at the last seed, in the opponent's row.
    TwosAndThrees { spares_whole_row: bool },
}

/// What becomes of the seed that captures from the facing hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum LastSeed {
    Stays,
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
    pub also_when: Stop,
    pub leftovers: Leftovers,
    pub on_repetition: Leftovers,
}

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
