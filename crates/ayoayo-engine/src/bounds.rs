//! A lower and an upper bound on a number of seeds.

use std::fmt;

use crate::Value;

/// What is proved of a value in seeds: it is at least `lower` and at most `upper`.
///
/// ```
/// use ayoayo_engine::solver::Bounds;
///
/// let open = Bounds { lower: -2, upper: 6 };
/// assert_eq!(open.exact(), None);
/// assert_eq!(open.to_string(), "-2 to +6");
/// assert_eq!(Bounds { lower: 4, upper: 4 }.exact(), Some(4));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The mover can force this much.
    pub lower: i32,
    /// The opponent can hold them to this much.
    pub upper: i32,
}

impl Bounds {
    /// Wider than any value, and still a byte each way.
    pub(crate) const UNKNOWN: Bounds = Bounds { lower: -(i8::MAX as i32), upper: i8::MAX as i32 };

    /// The value, if the bounds meet.
    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    #[inline(always)]
    pub(crate) fn exactly(value: i32) -> Bounds {
        Bounds { lower: value, upper: value }
    }

    #[inline(always)]
    pub(crate) fn at_least(lower: i32) -> Bounds {
        Bounds { lower, ..Bounds::UNKNOWN }
    }

    #[inline(always)]
    pub(crate) fn at_most(upper: i32) -> Bounds {
        Bounds { upper, ..Bounds::UNKNOWN }
    }

    /// Neither side can gain more seeds than the board has.
    #[inline(always)]
    pub(crate) fn of_seeds(seeds: u8) -> Bounds {
        Bounds { lower: -i32::from(seeds), upper: i32::from(seeds) }
    }

    /// What a fail-soft result proves. It is a lower bound if it reaches the target, and otherwise
    /// an upper bound.
    #[inline(always)]
    pub(crate) fn from_fail_soft(result: i32, target: i32) -> Bounds {
        if result >= target { Bounds::at_least(result) } else { Bounds::at_most(result) }
    }

    /// The fail-soft result for a target, if these bounds already decide whether it is reached.
    #[inline(always)]
    pub(crate) fn decide(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else if self.upper < target {
            Some(self.upper)
        } else {
            None
        }
    }

    /// What both say together.
    #[inline(always)]
    pub(crate) fn intersect(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The same bounds, from the other player's side.
    #[inline(always)]
    pub(crate) fn negated(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }

    #[inline(always)]
    pub(crate) fn plus(self, seeds: i32) -> Bounds {
        Bounds { lower: self.lower + seeds, upper: self.upper + seeds }
    }

    pub(crate) fn width(self) -> i32 {
        self.upper - self.lower
    }
}

/// `+4`, or `-2 to +6`.
impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(value) => Value::Exact(value).fmt(f),
            None => f.pad(&format!("{} to {}", Value::Exact(self.lower), Value::Exact(self.upper))),
        }
    }
}
