//! Which target to ask about next, to narrow the bounds on a gain.
//!
//! A question is dearer the nearer its target is to the gain. While a bound is far from the
//! estimate, bisection brings it in with cheap questions, so that a solver that is stopped early
//! has something to show. After that the targets are those of MTD(f): first the estimate, and then
//! just past the bound that the last answer moved.

use std::ops::RangeInclusive;

use crate::bounds::Bounds;

/// A target this many seeds from the estimate is cheap to decide.
const FAR: i32 = 12;

/// The span of the targets whose questions have run out of memory. Those in between are taken to be
/// at least as hard.
#[derive(Clone, Default)]
pub(super) struct TooHard {
    span: Option<RangeInclusive<i32>>,
}

impl TooHard {
    pub fn add(&mut self, target: i32) {
        self.span = Some(match &self.span {
            Some(span) => target.min(*span.start())..=target.max(*span.end()),
            None => target..=target,
        });
    }

    pub fn is_empty(&self) -> bool {
        self.span.is_none()
    }
}

/// A target that the bounds do not decide, unless there is none or all are too hard.
pub(super) fn next_target(bounds: Bounds, estimate: i32, too_hard: &TooHard) -> Option<i32> {
    // Bounds cross only if a table is wrong, as a mapped one can be until its change is noticed.
    if bounds.lower >= bounds.upper {
        return None;
    }
    if let Some(span) = &too_hard.span {
        return bisect_outside(bounds, span);
    }

    let estimate = estimate.clamp(bounds.lower, bounds.upper);
    let gap_below = estimate - bounds.lower;
    let gap_above = bounds.upper - estimate;
    let target = if gap_below.max(gap_above) <= FAR {
        estimate.max(bounds.lower + 1)
    } else if gap_below > gap_above {
        estimate - (gap_below / 2).max(FAR)
    } else {
        estimate + (gap_above / 2).max(FAR) + 1
    };
    debug_assert!(bounds.decide(target).is_none(), "every answer narrows the bounds");
    Some(target)
}

/// Bisects the undecided targets below a span, and then those above it.
fn bisect_outside(bounds: Bounds, span: &RangeInclusive<i32>) -> Option<i32> {
    let lowest = bounds.lower + 1;
    let below = lowest..=bounds.upper.min(span.start() - 1);
    let above = lowest.max(span.end() + 1)..=bounds.upper;
    let targets = [below, above].into_iter().find(|targets| !targets.is_empty())?;
    Some(targets.start().midpoint(*targets.end()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The targets that are asked about a gain from -48 to 48, and the bounds that they leave. Each
    /// answer is as weak as it can be, and the targets in `unaffordable` get none.
    fn narrow(gain: i32, estimate: i32, unaffordable: &[i32]) -> (Vec<i32>, Bounds) {
        let mut bounds = Bounds::of_seeds(48);
        let mut too_hard = TooHard::default();
        let mut targets = Vec::new();
        while let Some(target) = next_target(bounds, estimate, &too_hard) {
            assert!(!targets.contains(&target), "{target} is asked twice");
            targets.push(target);
            if unaffordable.contains(&target) {
                too_hard.add(target);
                continue;
            }
            let answer = if gain >= target { target } else { target - 1 };
            bounds = bounds.intersect(Bounds::from_fail_soft(answer, target));
        }
        (targets, bounds)
    }

    #[test]
    fn far_targets_come_first_and_then_steps_from_the_estimate() {
        let (targets, bounds) = narrow(2, 0, &[]);
        assert_eq!(targets, [25, -24, 13, -12, 0, 1, 2, 3]);
        assert_eq!(bounds, Bounds::exactly(2));
    }

    #[test]
    fn bounds_that_have_crossed_leave_nothing_to_ask() {
        assert_eq!(next_target(Bounds { lower: 4, upper: 2 }, 0, &TooHard::default()), None);
    }

    #[test]
    fn the_bounds_close_in_on_the_targets_that_are_too_hard() {
        let (_, bounds) = narrow(2, 0, &[0, 1, 2, 3, 4]);
        assert_eq!(bounds, Bounds { lower: -1, upper: 4 });
    }
}
