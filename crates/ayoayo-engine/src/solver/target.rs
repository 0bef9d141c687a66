//! Which target to ask about next, to narrow the bounds on a value.
//!
//! A question is dearer the nearer its target is to the value.

use super::Bounds;

/// Further than this from the expected value, a question is cheap and so is asked early.
const FAR: i32 = 12;

/// The lowest and highest targets whose questions have needed more memory than there is.
#[derive(Clone, Copy, Default)]
pub(super) struct TooHard(Option<(i32, i32)>);

impl TooHard {
    pub fn add(&mut self, target: i32) {
        let (lowest, highest) = self.0.unwrap_or((target, target));
        self.0 = Some((lowest.min(target), highest.max(target)));
    }

    pub fn is_met(self) -> bool {
        self.0.is_some()
    }
}

/// A target that the value may or may not reach, unless none is left that can be afforded.
pub(super) fn next_target(bounds: Bounds, guess: i32, too_hard: TooHard) -> Option<i32> {
    let Bounds { lower, upper } = bounds;
    if lower == upper {
        return None;
    }
    if let Some((lowest, highest)) = too_hard.0 {
        // The targets on either side of those are easier, so each side is halved in turn.
        let below = (lower + 1)..=(lowest - 1).min(upper);
        let above = (highest + 1).max(lower + 1)..=upper;
        let open = [below, above].into_iter().find(|targets| !targets.is_empty())?;
        return Some(open.start().midpoint(*open.end()));
    }
    let guess = guess.clamp(lower, upper);
    let below = guess - lower;
    let above = upper - guess;
    Some(match below.max(above) {
        ..=FAR => guess.max(lower + 1),
        _ if below > above => guess - (below / 2).max(FAR),
        _ => guess + (above / 2).max(FAR) + 1,
    })
}
