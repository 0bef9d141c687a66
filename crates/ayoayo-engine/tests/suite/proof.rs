//! Proofs: those that are written hold, and those that are spoiled are refused.

use ayoayo::{Game, Rules, Side};
use ayoayo_engine::Stopwatch;
use ayoayo_engine::proof::{self, ProofError, Proved};
use ayoayo_engine::solver::Solver;

use crate::common::{Impatient, tables};

/// South wins it by 2.
const SMALL: &str = "ayoayo,seeds=1";

fn write_with(rules: &str, mut solver: Solver) -> Result<String, ProofError> {
    Ok(proof::write(rules.parse().unwrap(), &mut solver, &Stopwatch::start())?.0)
}

fn write(rules: &str) -> Result<String, ProofError> {
    write_with(rules, Solver::new(tables(rules, 0)).unwrap())
}

fn check(text: &str) -> Result<Proved, ProofError> {
    proof::check(text, &Stopwatch::start())
}

fn text_of(rules: &str, winner: &str, moves: &str) -> String {
    format!("ayoayo proof 1\nrules {rules}\nwinner {winner}\n{moves}\nend\n")
}

fn moves_of(text: &str) -> String {
    text.lines().skip(3).take_while(|&line| line != "end").collect()
}

#[test]
fn a_proof_names_the_side_that_the_solver_finds_to_win() {
    let mut winners = Vec::new();
    for name in [
        SMALL,
        "ayoayo,seeds=1,skip=move",
        "ayoayo,seeds=1,take-last-seed=yes",
        "ayoayo,grand-slam=barred,seeds=1",
        "ayoayo,seeds=1,skip=none",
        "endodoi,seeds=1",
        "kalah,seeds=2",
    ] {
        let rules: Rules = name.parse().unwrap();
        let mut solver = Solver::new(tables(name, 0)).unwrap();
        let value = solver.solve(&Game::new(rules), &Stopwatch::start()).unwrap().value.lower;
        let winner = match write(name) {
            Ok(text) => Some(check(&text).unwrap().winner),
            Err(ProofError::Draw(_)) => None,
            Err(error) => panic!("{name}: {error}"),
        };
        let expected = (value != 0).then_some(if value > 0 { Side::South } else { Side::North });
        assert_eq!(winner, expected, "{name}");
        winners.push(winner);
    }
    assert!(winners.contains(&Some(Side::South)) && winners.contains(&None));
}

#[test]
fn a_proof_is_the_same_whatever_tables_wrote_it() {
    let with_all_tables = Solver::new(tables(SMALL, 12)).unwrap();
    assert_eq!(write_with(SMALL, with_all_tables), write(SMALL));
}

#[test]
fn writing_gives_up_when_the_memory_is_far_too_small() {
    let mut solver = Solver::new(tables("awari", 0)).unwrap();
    solver.set_memory(20 << 20);
    solver.set_table_limit(8);
    assert_eq!(write_with("awari", solver), Err(ProofError::TooLittleMemory));
}

#[test]
fn a_proof_that_is_cut_short_anywhere_is_refused() {
    let text = write(SMALL).unwrap();
    for length in 0..text.len() {
        assert!(check(&text[..length]).is_err(), "{length} bytes");
    }
    let mut moves = moves_of(&text);
    moves.pop();
    assert!(matches!(check(&text_of(SMALL, "south", &moves)), Err(ProofError::TooFewMoves(_))));
}

#[test]
fn a_proof_with_anything_left_over_is_refused() {
    let text = write(SMALL).unwrap();
    let one_more = text_of(SMALL, "south", &(moves_of(&text) + "A"));
    assert_eq!(check(&one_more), Err(ProofError::MovesLeftOver(1)));
    for more in ["\n", "A", "end\n", " "] {
        assert!(matches!(check(&(text.clone() + more)), Err(ProofError::BadLine(..))), "{more:?}");
    }
}

#[test]
fn a_false_claim_is_refused() {
    let moves = moves_of(&write(SMALL).unwrap());
    assert!(check(&text_of(SMALL, "north", &moves)).is_err());
    assert!(check(&text_of(SMALL, "north", &moves.to_lowercase())).is_err());
    // This game is a draw.
    assert!(check(&text_of("ayoayo,seeds=1,skip=move", "south", &moves)).is_err());
    assert!(matches!(check(&text_of("oware", "south", "A")), Err(ProofError::Unsupported(_))));
}

#[test]
fn changed_moves_are_refused_as_illegal_or_as_no_win() {
    let moves = moves_of(&write(SMALL).unwrap());
    let mut errors = Vec::new();
    for index in 0..moves.len() {
        for letter in ["A", "B", "C", "D", "E", "F"] {
            let mut changed = moves.clone();
            changed.replace_range(index..=index, letter);
            errors.extend(check(&text_of(SMALL, "south", &changed)).err());
        }
    }
    assert!(errors.iter().any(|error| matches!(error, ProofError::IllegalMove(..))));
    assert!(errors.iter().any(|error| matches!(error, ProofError::NoWin(_))));
}

#[test]
fn a_cycle_on_which_the_winner_is_not_ahead_is_refused() {
    // Each move is legal, and the last lets North go round a cycle at four seeds all.
    let result = check(&text_of(SMALL, "south", "CCEFAADCFDECA"));
    let Err(ProofError::Cycle(position)) = result else { panic!("{result:?}") };
    assert_eq!(position.stores().lead(Side::South), 0);
}

#[test]
fn a_proof_may_come_with_windows_line_ends() {
    let text = write(SMALL).unwrap();
    assert_eq!(
        check(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap(),
        check(&text).unwrap()
    );
}

#[test]
fn a_host_can_stop_either() {
    let mut solver = Solver::new(tables(SMALL, 0)).unwrap();
    assert_eq!(
        proof::write(SMALL.parse().unwrap(), &mut solver, &Impatient),
        Err(ProofError::Stopped)
    );
    assert_eq!(proof::check(&write(SMALL).unwrap(), &Impatient), Err(ProofError::Stopped));
}
