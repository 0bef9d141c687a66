//! Every back end against the seed-by-seed rules.

use ayoayo::fast::{Backend, Batch, Board, Moves, Played, Sower};
use ayoayo::{Position, Rules, Setup};
use rayon::prelude::*;

use crate::common::{all_rules, position, random_position};

/// The board after each column's move, and whether the mover goes again.
type ByColumn = [Option<(Board, bool)>; 6];

fn record(results: &mut ByColumn, played: Played) {
    let earlier = results[played.column].replace((played.board, played.again));
    assert_eq!(earlier, None, "a move was listed twice");
}

fn by_reference(position: &Position) -> ByColumn {
    let mut results = ByColumn::default();
    for (hole, after) in position.successors() {
        results[hole.column()] = Some((Board::from(&after), after.turn() == position.turn()));
    }
    results
}

fn by_column(moves: &Moves) -> ByColumn {
    let mut results = ByColumn::default();
    for played in moves {
        record(&mut results, played);
    }
    results
}

fn by_parent(batch: &Batch, parents: usize) -> Vec<ByColumn> {
    let mut results = vec![ByColumn::default(); parents];
    for (parent, played) in batch.iter() {
        record(&mut results[parent], played);
    }
    results
}

/// The results of the columns whose bits are set in `wanted`.
fn only(mut results: ByColumn, wanted: u8) -> ByColumn {
    for column in (0..6).filter(|column| (wanted >> column) & 1 == 0) {
        results[column] = None;
    }
    results
}

/// Holds `moves`, `play_all`, `play_some` and `final_lead` to the reference, on every back end.
fn compare(rules: Rules, positions: &[Position]) {
    let boards: Vec<Board> = positions.iter().map(Board::from).collect();
    let expected: Vec<ByColumn> = positions.iter().map(by_reference).collect();
    // A hash makes an arbitrary choice of columns that is the same in every run.
    let wanted: Vec<u8> = boards.iter().map(|board| board.hash64() as u8).collect();
    let mut batch = Batch::default();
    for backend in Backend::available() {
        let sower = Sower::with_backend(rules, backend).unwrap();
        sower.play_all(&boards, &mut batch);
        let all = by_parent(&batch, boards.len());
        sower.play_some(&boards, &wanted, &mut batch);
        let some = by_parent(&batch, boards.len());

        for (index, position) in positions.iter().enumerate() {
            let expected = expected[index];
            let chosen = only(expected, wanted[index]);
            let moves = sower.moves(boards[index]);
            assert_eq!(by_column(&moves), expected, "moves of {position:?} on {backend}");
            assert_eq!(all[index], expected, "play_all of {position:?} on {backend}");
            assert_eq!(some[index], chosen, "play_some of {position:?} on {backend}");
            if moves.is_empty() {
                let lead = position.outcome().unwrap().score.lead(position.turn());
                assert_eq!(sower.final_lead(boards[index]), lead, "{position:?}");
            }
        }
    }
}

/// Visits every way to put up to `spare` seeds in the holes from `first` on.
fn each_board(holes: &mut [u8; 12], first: usize, spare: u8, visit: &mut impl FnMut([u8; 12])) {
    if first == holes.len() {
        visit(*holes);
        return;
    }
    for seeds in 0..=spare {
        holes[first] = seeds;
        each_board(holes, first + 1, spare - seeds, visit);
    }
}

#[test]
fn all_boards_of_up_to_twelve_seeds() {
    // More than the vector back ends queue at once, and no whole number of vectors.
    const BATCH_SIZE: usize = 1501;
    all_rules().into_par_iter().for_each(|rules| {
        let mut positions = Vec::new();
        let mut count = 0;
        each_board(&mut [0; 12], 0, 12, &mut |holes| {
            positions.push(Position::new(rules, Setup::new(holes)).unwrap());
            count += 1;
            if positions.len() == BATCH_SIZE {
                compare(rules, &positions);
                positions.clear();
            }
        });
        compare(rules, &positions);
        assert_eq!(count, 2_704_156, "24 choose 12");
    });
}

#[test]
fn random_positions_of_up_to_72_seeds() {
    all_rules().into_par_iter().enumerate().for_each(|(seed, rules)| {
        let mut rng = fastrand::Rng::with_seed(seed as u64);
        // The small batches end at every lane of a vector.
        for size in (0..40).chain([2500; 40]) {
            let positions: Vec<_> = (0..size).map(|_| random_position(rules, &mut rng)).collect();
            compare(rules, &positions);
        }
    });
}

#[test]
fn the_longest_known_relay_and_endless_ones() {
    for (rules, text) in [
        ("ayoayo", "1-13-0-1-0-1-0-1-0-1-0-1-0-0-S"),
        ("ayoayo", "1-3-4-3-1-5-2-1-2-1-0-2-13-10-S"),
        ("ayoayo,skip=move", "2-0-1-0-1-0-1-0-1-0-1-0-0-0-S"),
    ] {
        let position = position(rules, text);
        compare(position.rules(), &[position; 40]);
    }
}

#[test]
fn a_board_refuses_too_many_seeds() {
    assert_eq!(Board::from_holes([6; 12]).map(Board::seeds), Some(72));
    assert_eq!(Board::from_holes([7; 12]), None);
}

#[test]
fn rows_must_be_six_bytes_of_few_enough_seeds() {
    assert_eq!(Board::from_rows([70, 2 << 40]).map(Board::seeds), Some(72));
    assert_eq!(Board::from_rows([71, 2 << 40]), None);
    assert_eq!(Board::from_rows([0x40_40_40_40, 0]), None, "256 seeds are not none");
    assert_eq!(Board::from_rows([0, 1 << 48]), None, "a seventh byte");
}

#[test]
fn an_uur_counts_for_its_owner_in_either_row() {
    let board = Board::from(&position("layli-goobalay", "2s-1-0-0-3n-0-0-4n-0-0-0-9s-0-0-S"));
    assert_eq!(board.uurs(), [0b1000_0000_0001, 0b0000_1001_0000]);
    assert_eq!(board.holdings(), (2 + 9 + 1) - (3 + 4));
}
