//! Scores, and the alpha-beta windows that they are searched in.

use std::ops::Neg;

use crate::analysis::SEED;

/// More than any margin, and small enough for the transposition table's 16 bits.
pub(super) const INFINITY: i32 = 200 * SEED;

/// A final margin for the mover. Outside the window that it was searched in, it is only a bound.
#[derive(Clone, Copy, Debug)]
pub(super) struct Score {
    /// The margin, in hundredths of a seed.
    pub value: i32,
    /// Whether it rests only on known results, and on no static evaluation. A deeper search cannot
    /// change a resolved score.
    pub is_resolved: bool,
}

impl Score {
    /// The best of no moves, for a loop over them to start from.
    pub const WORST: Score = Score { value: -INFINITY, is_resolved: true };

    #[inline(always)]
    pub fn resolved(seeds: i32) -> Score {
        Score { value: seeds * SEED, is_resolved: true }
    }
}

/// The same score for the other side.
impl Neg for Score {
    type Output = Score;

    #[inline(always)]
    fn neg(self) -> Score {
        Score { value: -self.value, ..self }
    }
}

/// How a score stands to the true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// The search failed high, so the true value may be more.
    Lower = 1,
    /// The search failed low, so the true value may be less.
    Upper = 2,
    Exact = 3,
}

/// Only scores strictly between `alpha` and `beta` need to be right.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// A window with nothing inside it, which only asks whether a score is above `alpha`.
    #[inline(always)]
    pub fn null(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    pub fn around(middle: i32, radius: i32) -> Window {
        Window { alpha: (middle - radius).max(-INFINITY), beta: (middle + radius).min(INFINITY) }
    }

    #[inline(always)]
    pub fn is_null(self) -> bool {
        self.alpha + 1 >= self.beta
    }

    /// What kind of bound a search in this window has found.
    #[inline(always)]
    pub fn bound(self, value: i32) -> Bound {
        if value >= self.beta {
            Bound::Lower
        } else if value <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }
}

/// The same window for the other side.
impl Neg for Window {
    type Output = Window;

    #[inline(always)]
    fn neg(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}
