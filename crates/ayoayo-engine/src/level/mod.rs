//! Opponents of eight strengths.

mod human;
mod ladder;
mod noise;

use std::fmt;

use ayoayo::Rules;

pub(crate) use ladder::Player;
pub(crate) use noise::sort_with_noise;

const NAMES: [&str; 8] =
    ["First steps", "Beginner", "Learner", "Regular", "Sharp", "Expert", "Master", "Ọ̀ta"];

/// How well the computer plays, from 1, which a child can beat, to 8.
///
/// ```
/// use ayoayo_engine::Level;
///
/// assert_eq!(Level::new(3).map(Level::name), Some("Learner"));
/// assert_eq!(Level::new(9), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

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
        NAMES[self.index()]
    }

    /// Whether it reads endgame tables, so that it is worth [preparing](crate::Engine::prepare) some.
    ///
    /// ```
    /// use ayoayo_engine::Level;
    ///
    /// let levels: Vec<Level> = Level::all().filter(|level| level.uses_tables()).collect();
    /// assert_eq!(levels, [Level::TOP]);
    /// ```
    pub fn uses_tables(self) -> bool {
        self == Level::TOP
    }

    /// How it finds its moves under these rules.
    pub(crate) fn player(self, rules: Rules) -> Player {
        ladder::for_rules(rules)[self.index()]
    }

    fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}", self.0)
    }
}
