//! What the tables and the solver assume of a rule set.
//!
//! This is the only place that decides which rule sets have tables. A solver is made from exact
//! tables, so it decides which have a solver too.

use ayoayo::Rules;

/// What tables can do for a rule set. Each reason is shown to the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Support {
    /// Every premise holds, so an entry is the board's true gain.
    Exact,
    /// Tables can be built, but for a slightly different game. They only guide a search.
    GuideOnly { reason: &'static str },
    /// No table can be built.
    Unsupported { reason: &'static str },
}

pub(super) fn support(rules: Rules) -> Support {
    // A board is its seed counts and nothing more, since an index is made from those alone.
    if rules.has_uurs() {
        return Support::Unsupported {
            reason: "its uurs are part of the board, and tables count only seeds",
        };
    }

    // Seeds that leave the board go to the mover, since a capture's size is reckoned as the fall in
    // the seed count.
    if rules.can_capture_for_opponent() {
        return Support::Unsupported {
            reason: "a move can capture for the opponent, which tables do not allow for",
        };
    }

    // A quiet move passes the turn, since its gain is reckoned as minus that of the next board.
    if !rules.quiet_moves_pass_the_turn() {
        return Support::Unsupported {
            reason: "a move can keep the turn without taking a seed, which tables do not allow for",
        };
    }

    // A repetition gains nothing for either side. Only then can it be valued as endless play, which
    // needs no record of how a board was reached.
    if rules.can_repeat() && rules.awards_seeds_on_repetition() {
        return Support::GuideOnly {
            reason: "a repetition's score depends on where the cycle closes, so a board has no \
                     one value",
        };
    }

    // The stores do not affect play, since one entry serves a board whatever they hold.
    if rules.can_end_on_stores() {
        return Support::GuideOnly {
            reason: "its game can end on the stores, so a board has no one value",
        };
    }

    Support::Exact
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game with each combination of values for its options.
    fn with_every_choice_of_options(game: &str) -> Vec<Rules> {
        let defaults: Rules = game.parse().unwrap();
        let mut rule_sets = vec![defaults];
        for option in defaults.variant().options() {
            let choices = |rules: Rules| {
                option.values().map(move |value| rules.with_option(option.name(), value).unwrap())
            };
            rule_sets = rule_sets.into_iter().flat_map(choices).collect();
        }
        rule_sets
    }

    #[test]
    fn four_games_are_exact_with_any_options() {
        for game in ["ayoayo", "endodoi", "awari", "kalah"] {
            for rules in with_every_choice_of_options(game) {
                assert_eq!(support(rules), Support::Exact, "{rules}");
            }
        }
    }

    #[test]
    fn games_that_score_a_repetition_get_only_a_guide() {
        for game in ["oware", "twos-and-threes"] {
            for rules in with_every_choice_of_options(game) {
                let Support::GuideOnly { reason } = support(rules) else { panic!("{rules}") };
                assert!(reason.contains("repetition"), "{rules}: {reason}");
            }
        }
    }

    #[test]
    fn games_with_uurs_or_captures_for_the_opponent_get_no_tables() {
        for (game, cause) in [("layli-goobalay", "uurs"), ("jerin", "for the opponent")] {
            for rules in with_every_choice_of_options(game) {
                let Support::Unsupported { reason } = support(rules) else { panic!("{rules}") };
                assert!(reason.contains(cause), "{rules}: {reason}");
            }
        }
    }
}
