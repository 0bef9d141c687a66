//! Opponents of eight strengths.

use std::fmt;

use crate::Limits;

/// How well the computer plays, from 1, which a child can beat, to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How far a level looks, and by how many hundredths of a seed it may misjudge a move.
const STRENGTHS: [(u32, u64, i32); 8] = [
    (1, 100, 1500),
    (1, 100, 300),
    (2, 1_000, 250),
    (3, 1_000, 150),
    (5, 10_000, 100),
    (8, 50_000, 50),
    (14, 500_000, 10),
    (Limits::MAX_DEPTH, 8_000_000, 0),
];

impl Level {
    /// Full strength.
    pub const TOP: Level = Level(8);

    /// The level with this number, if it is 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        (1..=Level::TOP.0).contains(&number).then_some(Level(number))
    }

    /// 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn limits(self) -> Limits {
        let (depth, nodes, _) = STRENGTHS[usize::from(self.0 - 1)];
        Limits { depth: Some(depth), nodes: Some(nodes), time: None }
    }

    pub(crate) fn misjudgement(self) -> i32 {
        STRENGTHS[usize::from(self.0 - 1)].2
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}", self.0)
    }
}
