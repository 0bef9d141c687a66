//! Opponents of eight strengths.

mod sight;

use std::fmt;

pub(crate) use sight::Sight;

/// How well the computer plays, from 1, which a child can beat, to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    /// It counts seeds as a person does, and may lose count.
    Human(Sight),
    /// It searches so many positions, with no book, tables or solver.
    Search(u64),
    /// It has everything, and so many positions.
    Full(u64),
}

const LEVELS: [(&str, Style); 8] = [
    ("First steps", Style::Human(Sight { depth: 1, attention: 0.70, has_feel: false })),
    ("Beginner", Style::Human(Sight { depth: 2, attention: 0.88, has_feel: false })),
    ("Learner", Style::Human(Sight { depth: 2, attention: 0.97, has_feel: false })),
    ("Regular", Style::Human(Sight { depth: 3, attention: 0.985, has_feel: false })),
    ("Sharp", Style::Human(Sight { depth: 3, attention: 0.995, has_feel: true })),
    ("Expert", Style::Search(400)),
    ("Master", Style::Search(20_000)),
    ("Ọ̀ta", Style::Full(4_000_000)),
];

/// A small liking for a move, in hundredths of a seed, so that games differ.
pub(crate) fn whim(rng: &mut fastrand::Rng) -> i32 {
    rng.i32(0..30)
}

impl Level {
    /// Full strength.
    pub const TOP: Level = Level(8);

    /// Every level, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (1..=Level::TOP.0).map(Level)
    }

    /// The level with this number, if it is 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    /// 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// From `First steps` to `Ọ̀ta`, the Yoruba title of a champion player.
    pub fn name(self) -> &'static str {
        LEVELS[usize::from(self.0 - 1)].0
    }

    pub(crate) fn style(self) -> Style {
        if let Ok(v) = std::env::var(format!("L{}", self.0)) {
            let v: Vec<f32> = v.split(',').map(|it| it.parse().unwrap()).collect();
            return if v.len() == 1 {
                Style::Search(v[0] as u64)
            } else {
                Style::Human(Sight { depth: v[0] as u32, attention: v[1], has_feel: v[2] > 0.0 })
            };
        }
        LEVELS[usize::from(self.0 - 1)].1
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}", self.0)
    }
}
