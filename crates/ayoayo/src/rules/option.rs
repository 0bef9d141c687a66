//! The options that change a game's parts.

use super::parts::{Capture, Feeding, LastSeed, Parts, Skip, Sowing};

/// A value's name, and the change that it makes.
type Choice = (&'static str, fn(&mut Parts));

/// A way in which a game may be varied, such as `skip` or `seeds`.
#[derive(Debug)]
pub struct RuleOption {
    name: &'static str,
    about: &'static str,
    choices: &'static [Choice],
}

impl RuleOption {
    /// The name before the `=`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the option decides.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// The values that it takes.
    pub fn values(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.choices.iter().map(|&(value, _)| value)
    }

    /// `parts` with this option set, or `None` if it has no such value.
    pub(super) fn set(&self, mut parts: Parts, value: &str) -> Option<Parts> {
        let (_, change) = self.choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(value))?;
        change(&mut parts);
        Some(parts)
    }

    /// The value that `parts` has: the one that would change nothing.
    pub(super) fn get(&self, parts: Parts) -> Option<&'static str> {
        self.values().find(|value| self.set(parts, value) == Some(parts))
    }
}

pub(super) const EMPTY_CAPTURE: RuleOption = RuleOption {
    name: "empty-capture",
    about: "Whether a last seed is captured when it faces an empty hole.",
    choices: &[
        ("no", |parts| parts.capture = Capture::Facing(LastSeed::Taken)),
        ("yes", |parts| parts.capture = Capture::Facing(LastSeed::AlwaysTaken)),
    ],
};

pub(super) const GRAND_SLAM: RuleOption = RuleOption {
    name: "grand-slam",
    about: "Whether a move may empty the opponent's row while another would not.",
    choices: &[
        ("allowed", |parts| parts.feeding = Feeding::WhenEmpty),
        ("barred", |parts| parts.feeding = Feeding::Always),
    ],
};

pub(super) const SEEDS: RuleOption = RuleOption {
    name: "seeds",
    about: "The seeds in each hole at the start.",
    choices: &[
        ("1", |parts| parts.seeds = 1),
        ("2", |parts| parts.seeds = 2),
        ("3", |parts| parts.seeds = 3),
        ("4", |parts| parts.seeds = 4),
        ("5", |parts| parts.seeds = 5),
        ("6", |parts| parts.seeds = 6),
    ],
};

pub(super) const SKIP: RuleOption = RuleOption {
    name: "skip",
    about: "Which hole a lap passes over: its own, the move's first, or none.",
    choices: &[
        ("lap", |parts| parts.sowing = Sowing::Relay(Skip::Lap)),
        ("move", |parts| parts.sowing = Sowing::Relay(Skip::Move)),
        ("none", |parts| parts.sowing = Sowing::Relay(Skip::None)),
    ],
};

pub(super) const TAKE_LAST_SEED: RuleOption = RuleOption {
    name: "take-last-seed",
    about: "Whether a capture takes the last seed too.",
    choices: &[
        ("no", |parts| parts.capture = Capture::Facing(LastSeed::Stays)),
        ("yes", |parts| parts.capture = Capture::Facing(LastSeed::Taken)),
    ],
};
