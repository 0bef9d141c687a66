//! Rule sets from arbitrary parts, and random positions for them.

use crate::fast::{Batch, Played};
use crate::rules::parts::{Capture, Ending, Feeding, Leftovers, Parts, Sowing, Stop};
use crate::{MAX_SEEDS, Position, Rules, Setup, Side};

const FEEDINGS: [Feeding; 4] =
    [Feeding::Never, Feeding::WhenEmpty, Feeding::WhenEmptyOrEnd, Feeding::Always];
const STOPS: [Stop; 3] = [Stop::Never, Stop::OverHalf, Stop::EmptyRow];
const LEFTOVERS: [Leftovers; 3] = [Leftovers::Neither, Leftovers::Opponent, Leftovers::Owners];

/// A sowing and a capture, with every duty to feed and every ending.
pub fn rule_sets(sowing: Sowing, capture: Capture) -> Vec<Rules> {
    let mut rules = Rules::default();
    let mut all = Vec::new();
    for feeding in FEEDINGS {
        for also_when in STOPS {
            for leftovers in LEFTOVERS {
                let ending = Ending { also_when, leftovers, on_repetition: leftovers };
                rules.parts = Parts { sowing, capture, feeding, ending, ..rules.parts };
                all.push(rules);
            }
        }
    }
    all
}

/// Enough positions for several of the widest vectors, and a part of one more.
pub fn random_positions(rules: Rules, rng: &mut fastrand::Rng) -> Vec<Position> {
    (0..101).map(|_| random_position(rules, rng)).collect()
}

/// Often has few seeds, or few places with any, so that empty rows and long laps are common.
fn random_position(rules: Rules, rng: &mut fastrand::Rng) -> Position {
    let mut setup = Setup::new([0; 12]);
    setup.turn = Side::ALL[rng.usize(..2)];
    let seeds = if rng.bool() { rng.u8(..=12) } else { rng.u8(..=MAX_SEEDS) };
    let mut counts: Vec<&mut u8> = setup.holes.iter_mut().collect();
    counts.extend([&mut setup.stores.south, &mut setup.stores.north]);
    rng.shuffle(&mut counts);
    let places = rng.usize(1..=counts.len());
    for _ in 0..seeds {
        *counts[rng.usize(..places)] += 1;
    }
    if rules.has_uurs() && rng.bool() {
        let hole = rng.usize(..12);
        setup.uurs[hole] = rng.choice(Side::ALL);
        setup.uurs[11 - hole] = setup.uurs[hole];
    }
    Position::new(rules, setup).unwrap()
}

/// The moves of each of a batch's parents, in the order of their columns.
pub fn by_parent(batch: &Batch, parents: usize) -> Vec<Vec<Played>> {
    let mut moves = vec![Vec::new(); parents];
    for (parent, played) in batch.iter() {
        moves[parent].push(played);
    }
    for siblings in &mut moves {
        siblings.sort_by_key(|played| played.column);
    }
    moves
}
