//! Every back end against the seed-by-seed rules.

use ayoayo::fast::{Backend, Batch, Board, Played, Sower};
use ayoayo::{Position, Rules, Setup};
use rayon::prelude::*;

use crate::common::{all_rules, position, random_position};

/// The board after each column's move, and whether the mover goes again.
type ByColumn = [Option<(Board, bool)>; 6];

fn record(results: &mut ByColumn, played: Played) {
    let earlier = results[played.column].replace((played.board, played.again));
    assert_eq!(earlier, None, "a move was listed twice");
}

fn compare(rules: Rules, positions: &[Position]) {
    let boards: Vec<Board> = positions.iter().map(Board::from).collect();
    let reference = |position: &Position| {
        let mut results = ByColumn::default();
        for (hole, after) in position.successors() {
            results[hole.column()] = Some((Board::from(&after), after.turn() == position.turn()));
        }
        results
    };
    let expected: Vec<ByColumn> = positions.iter().map(reference).collect();
    let wanted: Vec<u8> = boards.iter().map(|board| board.hash64() as u8).collect();
    let mut batch = Batch::default();
    for backend in Backend::available() {
        let sower = Sower::with_backend(rules, backend).unwrap();
        let mut all = vec![ByColumn::default(); boards.len()];
        let mut some = all.clone();
        sower.play_all(&boards, &mut batch);
        batch.iter().for_each(|(parent, played)| record(&mut all[parent], played));
        sower.play_some(&boards, &wanted, &mut batch);
        batch.iter().for_each(|(parent, played)| record(&mut some[parent], played));
        for (index, position) in positions.iter().enumerate() {
            let moves = sower.moves(boards[index]);
            let mut single = ByColumn::default();
            moves.iter().for_each(|played| record(&mut single, played));
            let chosen: ByColumn = std::array::from_fn(|column| {
                expected[index][column].filter(|_| wanted[index] >> column & 1 == 1)
            });
            let expected = (expected[index], expected[index], chosen);
            assert_eq!((single, all[index], some[index]), expected, "{position:?} on {backend}");
            if moves.is_empty() {
                let lead = position.outcome().unwrap().score.lead(position.turn());
                assert_eq!(sower.final_lead(boards[index]), lead, "{position:?}");
            }
        }
    }
}

fn each_board(holes: &mut [u8; 12], from: usize, spare: u8, visit: &mut impl FnMut([u8; 12])) {
    if from == 12 {
        return visit(*holes);
    }
    for seeds in 0..=spare {
        holes[from] = seeds;
        each_board(holes, from + 1, spare - seeds, visit);
    }
}

#[test]
fn all_boards_of_up_to_twelve_seeds() {
    all_rules().into_par_iter().for_each(|rules| {
        let (mut positions, mut count) = (Vec::new(), 0);
        each_board(&mut [0; 12], 0, 12, &mut |holes| {
            positions.push(Position::new(rules, Setup::new(holes)).unwrap());
            count += 1;
            if positions.len() == 1501 {
                compare(rules, &std::mem::take(&mut positions));
            }
        });
        compare(rules, &positions);
        assert_eq!(count, 2_704_156);
    });
}

#[test]
fn random_positions_of_up_to_72_seeds() {
    all_rules().into_par_iter().enumerate().for_each(|(seed, rules)| {
        let mut rng = fastrand::Rng::with_seed(seed as u64);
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
