//! Which player each level is.
//!
//! Skill tells by different amounts in different games, so each kind of game has its own ladder. The
//! steps are set by matches, aiming for each level to score two thirds against the one below.

use ayoayo::Rules;

use super::human::{Human, Judgement};

/// How a level finds its move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Player {
    /// It counts seeds as a person does, and may lose count.
    Human(Human),
    /// It searches with no book, tables or solver.
    PlainSearch { nodes: u64 },
    /// It has all that the engine has, within its caller's limits.
    FullStrength,
}

/// Levels 1 to 8.
type Ladder = [Player; 8];

/// Such as Oware and Awari.
const ONE_LAP: Ladder = [
    counting(1, 0.3),
    counting(1, 0.7),
    counting(2, 0.88),
    counting(3, 0.97),
    positional(2, 0.96),
    positional(4, 0.99),
    Player::PlainSearch { nodes: 3_000 },
    Player::FullStrength,
];

/// Such as Kalah.
const THROUGH_THE_STORE: Ladder = [
    counting(1, 0.31),
    counting(1, 0.8),
    counting(3, 0.93),
    positional(2, 0.93),
    positional(3, 0.99),
    Player::PlainSearch { nodes: 1_000 },
    Player::PlainSearch { nodes: 60_000 },
    Player::FullStrength,
];

/// Such as Ayoayo.
const RELAYS: Ladder = [
    counting(1, 0.71),
    counting(2, 0.85),
    counting(2, 0.953),
    counting(3, 0.973),
    positional(3, 0.983),
    positional(4, 0.997),
    Player::PlainSearch { nodes: 30_000 },
    Player::FullStrength,
];

/// Such as Jerin.
const RELAYS_THAT_CAPTURE_FOR_BOTH: Ladder = [
    counting(1, 0.73),
    counting(2, 0.955),
    counting(3, 0.991),
    positional(2, 0.98),
    positional(3, 0.997),
    Player::PlainSearch { nodes: 1_000 },
    Player::PlainSearch { nodes: 60_000 },
    Player::FullStrength,
];

const fn counting(depth: u32, attention: f32) -> Player {
    Player::Human(Human { depth, attention, judgement: Judgement::SeedCount })
}

const fn positional(depth: u32, attention: f32) -> Player {
    Player::Human(Human { depth, attention, judgement: Judgement::StaticEvaluation })
}

pub(super) fn for_rules(rules: Rules) -> &'static Ladder {
    if rules.has_relays() {
        return if rules.can_capture_for_opponent() {
            &RELAYS_THAT_CAPTURE_FOR_BOTH
        } else {
            &RELAYS
        };
    }
    if rules.sows_into_store() { &THROUGH_THE_STORE } else { &ONE_LAP }
}

#[cfg(test)]
mod tests {
    use ayoayo::Variant;

    use super::*;
    use crate::Level;

    #[test]
    fn a_level_uses_tables_just_where_it_plays_at_full_strength() {
        for &variant in Variant::ALL {
            for level in Level::all() {
                let is_full_strength = level.player(variant.into()) == Player::FullStrength;
                assert_eq!(level.uses_tables(), is_full_strength, "{level} of {variant}");
            }
        }
    }

    #[test]
    fn each_game_has_the_ladder_that_was_set_for_it() {
        let expected = [
            ("ayoayo", &RELAYS),
            ("ayoayo,skip=move,grand-slam=barred", &RELAYS),
            ("endodoi", &RELAYS),
            ("layli-goobalay", &RELAYS),
            ("jerin", &RELAYS_THAT_CAPTURE_FOR_BOTH),
            ("oware", &ONE_LAP),
            ("awari", &ONE_LAP),
            ("twos-and-threes", &ONE_LAP),
            ("kalah,empty-capture=yes", &THROUGH_THE_STORE),
        ];
        for (rules, ladder) in expected {
            assert_eq!(for_rules(rules.parse().unwrap()), ladder, "{rules}");
        }
    }
}
