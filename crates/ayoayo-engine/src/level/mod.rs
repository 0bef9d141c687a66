//! Opponents of eight strengths.

mod sight;

use std::fmt;

use ayoayo::Variant;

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

const NAMES: [&str; 8] =
    ["First steps", "Beginner", "Learner", "Regular", "Sharp", "Expert", "Master", "Ọ̀ta"];
const FULL: Style = Style::Full(4_000_000);

const fn counts(depth: u32, attention: f32) -> Style {
    Style::Human(Sight { depth, attention, has_feel: false })
}

const fn feels(depth: u32, attention: f32) -> Style {
    Style::Human(Sight { depth, attention, has_feel: true })
}

/// Skill tells by different amounts in different games, so each kind has its own steps. They are set
/// by matches, aiming for each level to score two thirds against the one below.
#[rustfmt::skip]
fn ladder(variant: Variant) -> [Style; 8] {
    use Style::Search;
    match variant {
        Variant::Oware | Variant::Awari | Variant::TwosAndThrees => [
            counts(1, 0.3), counts(1, 0.7), counts(2, 0.88), counts(3, 0.97),
            feels(2, 0.96), feels(4, 0.99), Search(3_000), FULL,
        ],
        Variant::Kalah => [
            counts(1, 0.31), counts(1, 0.8), counts(3, 0.93), feels(2, 0.93),
            feels(3, 0.99), Search(1_000), Search(60_000), FULL,
        ],
        Variant::Jerin => [
            counts(1, 0.73), counts(2, 0.955), counts(3, 0.991), feels(2, 0.98),
            feels(3, 0.997), Search(1_000), Search(60_000), FULL,
        ],
        _ => [
            counts(1, 0.71), counts(2, 0.85), counts(2, 0.953), counts(3, 0.973),
            feels(3, 0.983), feels(4, 0.997), Search(30_000), FULL,
        ],
    }
}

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
        NAMES[usize::from(self.0 - 1)]
    }

    pub(crate) fn style(self, variant: Variant) -> Style {
        ladder(variant)[usize::from(self.0 - 1)]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}", self.0)
    }
}
