//! The eight games, each as a choice of parts.

use std::fmt;

use super::option::{self, RuleOption};
use super::parts::{Capture, Ending, Feeding, LastSeed, Leftovers, Parts, Skip, Sowing, Stop};
use crate::Message;
use crate::catalogue::rules as say;

/// A named game. With a value for each of its options it makes a [rule set](super::Rules).
///
/// ```
/// use ayoayo::Variant;
///
/// let variant: Variant = "Awalé".parse()?;
/// assert_eq!(variant, Variant::Oware);
/// assert_eq!(variant.name(), "oware");
/// assert_eq!(variant.title(), "Oware Abapa");
/// # Ok::<(), ayoayo::RulesError>(())
/// ```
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

struct Definition {
    name: &'static str,
    title: fn() -> Message,
    summary: fn() -> Message,
    /// With every option at its default.
    parts: Parts,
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
        self.title_message().plain_english()
    }

    /// The [`title`](Self::title), for translating.
    pub fn title_message(self) -> Message {
        (self.definition().title)()
    }

    /// One line on where the game is from and what marks it out.
    pub fn summary(self) -> &'static str {
        self.summary_message().plain_english()
    }

    /// The [`summary`](Self::summary), for translating.
    pub fn summary_message(self) -> Message {
        (self.definition().summary)()
    }

    /// The options that the game takes, in alphabetical order.
    pub fn options(self) -> &'static [RuleOption] {
        self.definition().options
    }

    pub(super) fn default_parts(self) -> Parts {
        self.definition().parts
    }

    fn definition(self) -> &'static Definition {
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
    title: say::ayoayo,
    summary: say::about_ayoayo,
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
    title: say::jerin,
    summary: say::about_jerin,
    parts: Parts { sowing: Sowing::Relay(Skip::None), capture: Capture::Fours, ..AYOAYO.parts },
    options: &[option::SEEDS, option::SKIP_OWN_HOLE],
};

const ENDODOI: Definition = Definition {
    name: "endodoi",
    title: say::endodoi,
    summary: say::about_endodoi,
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
    title: say::layli_goobalay,
    summary: say::about_layli_goobalay,
    parts: Parts {
        capture: Capture::FacingOrUur,
        ending: Ending {
            also_when: Stop::Never,
            leftovers: Leftovers::Owners,
            on_repetition: Leftovers::Neither,
        },
        ..ENDODOI.parts
    },
    options: &[option::SEEDS],
};

const AWARI: Definition = Definition {
    name: "awari",
    title: say::awari,
    summary: say::about_awari,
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
    title: say::twos_and_threes,
    summary: say::about_twos_and_threes,
    parts: Parts {
        ending: Ending {
            also_when: Stop::OverHalf,
            leftovers: Leftovers::Owners,
            on_repetition: Leftovers::Owners,
        },
        ..AWARI.parts
    },
    options: &[option::GRAND_SLAM, option::SEEDS],
};

const OWARE: Definition = Definition {
    name: "oware",
    title: say::oware,
    summary: say::about_oware,
    parts: Parts {
        capture: Capture::TwosAndThrees { spares_whole_row: true },
        feeding: Feeding::WhenEmptyOrEnd,
        ..TWOS_AND_THREES.parts
    },
    options: &[option::SEEDS],
};

const KALAH: Definition = Definition {
    name: "kalah",
    title: say::kalah,
    summary: say::about_kalah,
    parts: Parts {
        seeds: 4,
        sowing: Sowing::ThroughStore,
        capture: Capture::Facing(LastSeed::Taken),
        feeding: Feeding::Never,
        ending: Ending {
            also_when: Stop::EmptyRow,
            leftovers: Leftovers::Owners,
            on_repetition: Leftovers::Neither,
        },
    },
    options: &[option::EMPTY_CAPTURE, option::SEEDS],
};
