//! The options that change a game's parts.

use super::parts::{Capture, Feeding, LastSeed, Parts, Skip, Sowing};
use crate::Message;
use crate::catalogue::rules as say;

/// A way in which a game may be varied, such as `skip` or `seeds`.
///
/// ```
/// let option = &ayoayo::Variant::Kalah.options()[0];
/// assert_eq!(option.name(), "empty-capture");
/// assert!(option.values().eq(["no", "yes"]));
/// ```
#[derive(Debug)]
pub struct RuleOption {
    name: &'static str,
    about: fn() -> Message,
    choices: &'static [Choice],
}

/// One value of an option, and the change that it makes.
#[derive(Debug)]
struct Choice {
    value: &'static str,
    change: fn(&mut Parts),
}

impl RuleOption {
    /// The name before the `=`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the option decides, in English.
    pub fn about(&self) -> &'static str {
        self.about_message().plain_english()
    }

    /// [`about`](Self::about), for translating.
    pub fn about_message(&self) -> Message {
        (self.about)()
    }

    /// The values that it takes.
    pub fn values(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.choices.iter().map(|choice| choice.value)
    }

    /// `parts` with this option set to `value`, or `None` if it takes no such value.
    pub(super) fn apply(&self, value: &str, mut parts: Parts) -> Option<Parts> {
        let choice = self.choices.iter().find(|choice| choice.value.eq_ignore_ascii_case(value))?;
        (choice.change)(&mut parts);
        Some(parts)
    }

    /// The value that `parts` has, which is the one that would change nothing.
    pub(super) fn value_in(&self, parts: Parts) -> Option<&'static str> {
        self.values().find(|value| self.apply(value, parts) == Some(parts))
    }
}

const fn choice(value: &'static str, change: fn(&mut Parts)) -> Choice {
    Choice { value, change }
}

pub(super) const EMPTY_CAPTURE: RuleOption = RuleOption {
    name: "empty-capture",
    about: say::about_empty_capture,
    choices: &[
        choice("no", |parts| parts.capture = Capture::Facing(LastSeed::Taken)),
        choice("yes", |parts| parts.capture = Capture::Facing(LastSeed::AlwaysTaken)),
    ],
};

pub(super) const GRAND_SLAM: RuleOption = RuleOption {
    name: "grand-slam",
    about: say::about_grand_slam,
    choices: &[
        choice("allowed", |parts| parts.feeding = Feeding::WhenEmpty),
        choice("barred", |parts| parts.feeding = Feeding::Always),
    ],
};

pub(super) const SEEDS: RuleOption = RuleOption {
    name: "seeds",
    about: say::about_seeds,
    choices: &[
        choice("1", |parts| parts.seeds = 1),
        choice("2", |parts| parts.seeds = 2),
        choice("3", |parts| parts.seeds = 3),
        choice("4", |parts| parts.seeds = 4),
        choice("5", |parts| parts.seeds = 5),
        choice("6", |parts| parts.seeds = 6),
    ],
};

pub(super) const SKIP: RuleOption = RuleOption {
    name: "skip",
    about: say::about_skip,
    choices: &[
        choice("lap", |parts| parts.sowing = Sowing::Relay(Skip::Lap)),
        choice("move", |parts| parts.sowing = Sowing::Relay(Skip::Move)),
        choice("none", |parts| parts.sowing = Sowing::Relay(Skip::None)),
    ],
};

/// As [`SKIP`], for a game in which no source has the move's first hole skipped.
pub(super) const SKIP_OWN_HOLE: RuleOption = RuleOption {
    name: "skip",
    about: say::about_skip_own_hole,
    choices: &[
        choice("lap", |parts| parts.sowing = Sowing::Relay(Skip::Lap)),
        choice("none", |parts| parts.sowing = Sowing::Relay(Skip::None)),
    ],
};

pub(super) const TAKE_LAST_SEED: RuleOption = RuleOption {
    name: "take-last-seed",
    about: say::about_take_last_seed,
    choices: &[
        choice("no", |parts| parts.capture = Capture::Facing(LastSeed::Stays)),
        choice("yes", |parts| parts.capture = Capture::Facing(LastSeed::Taken)),
    ],
};
