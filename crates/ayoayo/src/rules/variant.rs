//! The eight games, each as a choice of parts.

use std::fmt;

use super::option::{self, RuleOption};
use super::parts::{Capture, Ending, Feeding, LastSeed, Leftovers, Parts, Skip, Sowing, Stop};

/// A named game. With a value for each of its options it makes a [rule set](super::Rules).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The Yoruba relay game, with capture from the facing hole.
    #[default]
    Ayoayo,
    /// The Yoruba game of fours.
    Jerin,
    /// Ayò with one lap and captures of twos and threes.
    TwosAndThrees,
    /// Tournament Oware, also called Abapa or Warri.
    Oware,
    /// The game that Romein and Bal solved.
    Awari,
    /// The game that sows through the stores.
    Kalah,
    /// The Maasai relay game.
    Endodoi,
    /// The Somali relay game, with uurs.
    LayliGoobalay,
}

pub(super) struct Definition {
    name: &'static str,
    title: &'static str,
    summary: &'static str,
    pub parts: Parts,
    /// In alphabetical order, which is how a rule set prints them.
    options: &'static [RuleOption],
}

impl Variant {
    /// Every game, the three that Nigerians call ayò first.
    pub const ALL: &[Variant] = &[
        Variant::Ayoayo,
        Variant::Jerin,
        Variant::TwosAndThrees,
        Variant::Oware,
        Variant::Awari,
        Variant::Kalah,
        Variant::Endodoi,
        Variant::LayliGoobalay,
    ];

    /// The name in a rule set, such as `twos-and-threes`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// The name for people, such as `Twos and Threes`.
    pub fn title(self) -> &'static str {
        self.definition().title
    }

    /// One line on where the game is from and what marks it out.
    pub fn summary(self) -> &'static str {
        self.definition().summary
    }

    /// The options that the game takes, in alphabetical order.
    pub fn options(self) -> &'static [RuleOption] {
        self.definition().options
    }

    pub(super) fn definition(self) -> &'static Definition {
        match self {
            Variant::Ayoayo => &AYOAYO,
            Variant::Jerin => &JERIN,
            Variant::TwosAndThrees => &TWOS_AND_THREES,
            Variant::Oware => &OWARE,
            Variant::Awari => &AWARI,
            Variant::Kalah => &KALAH,
            Variant::Endodoi => &ENDODOI,
            Variant::LayliGoobalay => &LAYLI_GOOBALAY,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

const AYOAYO: Definition = Definition {
    name: "ayoayo",
    title: "Ayoayo",
    summary: "Yoruba. Sow in relays and capture from the facing hole.",
    parts: Parts {
        seeds: 4,
        sowing: Sowing::Relay(Skip::Lap),
        capture: Capture::Facing(LastSeed::Stays),
        feeding: Feeding::WhenEmpty,
        ending: Ending {
            also_when: Stop::Never,
            leftovers: Leftovers::Opponent,
            on_repetition: Leftovers::Neither,
        },
    },
    options: &[option::GRAND_SLAM, option::SEEDS, option::SKIP, option::TAKE_LAST_SEED],
};

const JERIN: Definition = Definition {
    name: "jerin",
    title: "Jerin",
    summary: "Yoruba; Nam-nam in Ghana. Sow in relays and capture fours.",
    parts: Parts { sowing: Sowing::Relay(Skip::None), capture: Capture::Fours, ..AYOAYO.parts },
    options: &[option::SEEDS],
};

const ENDODOI: Definition = Definition {
    name: "endodoi",
    title: "Endodoi",
    summary: "Maasai. Relays with no skipped hole and no duty to feed.",
    parts: Parts {
        sowing: Sowing::Relay(Skip::None),
        capture: Capture::Facing(LastSeed::Taken),
        feeding: Feeding::Never,
        ..AYOAYO.parts
    },
    options: &[option::SEEDS],
};

const LAYLI_GOOBALAY: Definition = Definition {
    name: "layli-goobalay",
    title: "Layli Goobalay",
    summary: "Somali. Relays where three facing seeds make an uur.",
    parts: Parts { capture: Capture::FacingOrUur, ending: AWARI.parts.ending, ..ENDODOI.parts },
    options: &[option::SEEDS],
};

const AWARI: Definition = Definition {
    name: "awari",
    title: "Awari",
    summary: "Twos and threes to the last seed, as solved in 2002.",
    parts: Parts {
        seeds: 4,
        sowing: Sowing::OneLap,
        capture: Capture::TwosAndThrees { spares_whole_row: false },
        feeding: Feeding::Always,
        ending: Ending {
            also_when: Stop::Never,
            leftovers: Leftovers::Owners,
            on_repetition: Leftovers::Neither,
        },
    },
    options: &[option::SEEDS],
};

const TWOS_AND_THREES: Definition = Definition {
    name: "twos-and-threes",
    title: "Twos and Threes",
    summary: "Ayò to many Nigerians. One lap; capture twos and threes.",
    parts: Parts {
        ending: Ending {
            also_when: Stop::OverHalf,
            leftovers: Leftovers::Owners,
            on_repetition: Leftovers::Owners,
        },
        ..AWARI.parts
    },
    options: &[option::SEEDS],
};

const OWARE: Definition = Definition {
    name: "oware",
    title: "Oware Abapa",
    summary: "Abapa or Warri: twos and threes as played in tournaments.",
    parts: Parts {
        capture: Capture::TwosAndThrees { spares_whole_row: true },
        feeding: Feeding::WhenEmptyOrEnd,
        ..TWOS_AND_THREES.parts
    },
    options: &[option::SEEDS],
};

const KALAH: Definition = Definition {
    name: "kalah",
    title: "Kalah",
    summary: "Sow through your store, and move again if you end there.",
    parts: Parts {
        seeds: 4,
        sowing: Sowing::ThroughStore,
        capture: Capture::Facing(LastSeed::Taken),
        feeding: Feeding::Never,
        ending: Ending { also_when: Stop::EmptyRow, ..AWARI.parts.ending },
    },
    options: &[option::EMPTY_CAPTURE, option::SEEDS],
};
