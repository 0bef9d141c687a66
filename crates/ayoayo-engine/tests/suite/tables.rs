//! The gains in tables that are built in memory.

use std::num::NonZeroUsize;

use ayoayo::{Game, Position, Rules};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::tables::{TableError, Tables};
use serde_json::{Value, json};

use crate::common::{Impatient, SOLVABLE, TWO, brute_force, scattered, tables};

#[test]
fn counts_are_those_found_elsewhere() {
    let expected: Value = serde_json::from_str(include_str!("../data/table-counts.json")).unwrap();
    for rules in ["ayoayo", "awari"] {
        let tables = tables(rules, 11);
        for seeds in 1..=11 {
            let counts = json!(tables.counts(seeds, TWO).unwrap());
            assert_eq!(counts, expected[rules][seeds.to_string()], "{rules}, {seeds} seeds");
        }
    }
}

#[test]
fn every_entry_passes_the_reference_rules() {
    for rules in SOLVABLE {
        assert_eq!(tables(rules, 9).verify(0, TWO, &Stopwatch::start()), Ok(()), "{rules}");
    }
}

/// From 15 seeds a build replays its moves in each sweep, where smaller ones keep links.
#[test]
fn a_large_layer_passes_the_reference_rules() {
    assert_eq!(tables("ayoayo", 15).verify(15, TWO, &Stopwatch::start()), Ok(()));
}

/// Every game with every choice of options, but for `seeds`, which does not change its tables.
fn every_rule_set() -> Vec<Rules> {
    ayoayo::Variant::ALL.iter().copied().flat_map(Rules::all_of).collect()
}

/// A new game or option is held to this as soon as the premises admit it.
#[test]
fn every_rule_set_that_has_tables_has_the_gains_of_trying_every_line() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut tested = Vec::new();
    for rules in every_rule_set() {
        let Ok(mut tables) = Tables::new(rules) else { continue };
        tables.build(5, TWO, &Stopwatch::start()).unwrap();
        assert_eq!(tables.verify(0, TWO, &Stopwatch::start()), Ok(()), "{rules}");

        let mut checked = 0;
        for _ in 0..300 {
            let position = scattered(rules, rng.u8(1..=5), &mut rng);
            let Some(value) = brute_force(&mut Game::from(position), &mut 3_000) else { continue };
            assert_eq!(tables.gain(&position), Ok(Some(value)), "{rules} {position}");
            checked += 1;
        }
        assert!(checked >= 30, "only {checked} positions of {rules}");
        tested.push(rules);
    }
    for rules in SOLVABLE {
        assert!(tested.contains(&rules.parse().unwrap()), "{rules} was not tested");
    }
}

#[test]
fn other_rules_and_larger_boards_have_no_entry() {
    let tables = tables("ayoayo", 4);
    let gain = |rules: &str, position| {
        tables.gain(&Position::parse(rules.parse().unwrap(), position).unwrap())
    };
    assert_eq!(gain("endodoi", "1-0-0-0-0-0-1-0-0-0-0-0-0-0-S"), Ok(None));
    assert_eq!(gain("ayoayo", "4-0-0-0-0-0-1-0-0-0-0-0-0-0-S"), Ok(None));
}

#[test]
fn rules_that_break_a_premise_are_refused() {
    for rules in ["oware", "twos-and-threes", "jerin", "layli-goobalay"] {
        assert!(matches!(Tables::new(rules.parse().unwrap()), Err(TableError::Unsupported(..))));
    }
}

#[test]
fn a_stopped_build_keeps_what_it_had() {
    let mut tables = tables("awari", 3);
    assert_eq!(tables.build(20, NonZeroUsize::MIN, &Impatient), Err(TableError::Stopped));
    assert_eq!(tables.seeds(), 3);
}
