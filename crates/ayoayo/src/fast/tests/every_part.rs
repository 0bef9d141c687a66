//! Every combination of parts, on every back end, against the reference.

use super::cases::{by_parent, random_positions, rule_sets};
use crate::Position;
use crate::fast::{Backend, Batch, Board, Played, Sower};
use crate::rules::parts::{Capture, LastSeed, Skip, Sowing};

const CAPTURES: [Capture; 7] = [
    Capture::Facing(LastSeed::Stays),
    Capture::Facing(LastSeed::Taken),
    Capture::Facing(LastSeed::AlwaysTaken),
    Capture::FacingOrUur,
    Capture::Fours,
    Capture::TwosAndThrees { spares_whole_row: false },
    Capture::TwosAndThrees { spares_whole_row: true },
];

#[test]
fn relays_that_skip_the_laps_hole() {
    check_with_every_other_part(Sowing::Relay(Skip::Lap));
}

#[test]
fn relays_that_skip_the_moves_hole() {
    check_with_every_other_part(Sowing::Relay(Skip::Move));
}

#[test]
fn relays_that_skip_no_hole() {
    check_with_every_other_part(Sowing::Relay(Skip::None));
}

#[test]
fn one_lap() {
    check_with_every_other_part(Sowing::OneLap);
}

#[test]
fn one_lap_through_the_store() {
    check_with_every_other_part(Sowing::ThroughStore);
}

/// Otherwise the tests above could pass there without running it.
#[test]
#[cfg(any(target_arch = "aarch64", target_arch = "wasm32"))]
fn arm_and_webassembly_choose_the_128_bit_back_end() {
    assert_eq!(Backend::best(), Backend::Simd128);
}

fn check_with_every_other_part(sowing: Sowing) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut batch = Batch::default();
    for rules in CAPTURES.into_iter().flat_map(|capture| rule_sets(sowing, capture)) {
        let positions = random_positions(rules, &mut rng);
        for backend in Backend::available() {
            check(&Sower::with_backend(rules, backend).unwrap(), &positions, &mut batch);
        }
    }
}

fn check(sower: &Sower, positions: &[Position], batch: &mut Batch) {
    let boards: Vec<Board> = positions.iter().map(Board::from).collect();
    sower.play_all(&boards, batch);
    let batched = by_parent(batch, boards.len());

    for (index, position) in positions.iter().enumerate() {
        let board = boards[index];
        let case = || format!("{position} on {} by {:?}", sower.backend(), sower.rules().parts);
        let expected = reference_moves(position);
        assert_eq!(Vec::from_iter(&sower.moves(board)), expected, "alone: {}", case());
        assert_eq!(batched[index], expected, "in a batch: {}", case());
        if let Some(outcome) = position.outcome() {
            let lead = outcome.score.lead(position.turn());
            assert_eq!(sower.final_lead(board), lead, "{}", case());
        }
    }
}

fn reference_moves(position: &Position) -> Vec<Played> {
    let moves = position.successors().map(|(hole, after)| Played {
        column: hole.column(),
        board: Board::from(&after),
        again: after.turn() == position.turn(),
    });
    moves.collect()
}
