use std::fmt;

use crate::Value;

/// What is proved of a value in seeds: it is at least `lower` and at most `upper`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounds {
    /// The mover can force this much.
    pub lower: i32,
    /// The opponent can hold them to this much.
    pub upper: i32,
}

impl Bounds {
    pub(super) const ANY: Bounds = Bounds::around(0, 127);

    /// The value, if the bounds meet.
    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    #[inline(always)]
    pub(super) const fn around(middle: i32, swing: i32) -> Bounds {
        Bounds { lower: middle - swing, upper: middle + swing }
    }

    /// A search's answer: a lower bound if it reaches the target, and otherwise an upper one.
    #[inline(always)]
    pub(super) fn from_answer(answer: i32, target: i32) -> Bounds {
        match answer >= target {
            true => Bounds { lower: answer, ..Bounds::ANY },
            false => Bounds { upper: answer, ..Bounds::ANY },
        }
    }

    /// The bound that says whether the value reaches a target, if either does.
    #[inline(always)]
    pub(super) fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// What both say together.
    #[inline(always)]
    pub(super) fn and(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    #[inline(always)]
    pub(super) fn negated(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }

    #[inline(always)]
    pub(super) fn plus(self, seeds: i32) -> Bounds {
        Bounds { lower: self.lower + seeds, upper: self.upper + seeds }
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
