//! `Games`, held to `Game`.

use std::collections::BTreeSet;

use ayoayo::fast::Board;
use ayoayo::{Game, Games, GamesError, Hole, IllegalMove, Position, Rules, Side, StepResult};
use fastrand::Rng;

use crate::common::{all_rules, hole, position, random_move, random_position};

/// A batch beside as many plain games, which compares them after each step.
struct Twins {
    start: Position,
    batch: Games,
    plain: Vec<Game>,
    endings: BTreeSet<&'static str>,
}

impl Twins {
    fn new(count: usize, start: Position) -> Twins {
        let batch = Games::new(count, start).unwrap();
        let twins = Twins { start, batch, plain: vec![start.into(); count], endings: [].into() };
        twins.compare();
        twins
    }

    fn step(&mut self, holes: &[Hole]) -> Vec<StepResult> {
        let columns: Vec<u8> = holes.iter().map(|hole| hole.column() as u8).collect();
        let results = self.batch.step(&columns).unwrap().to_vec();
        assert_eq!(results.len(), self.plain.len());
        for ((game, &hole), result) in self.plain.iter_mut().zip(holes).zip(&results) {
            let mover = hole.side();
            let lead_before = game.score().lead(mover);
            game.play(hole).unwrap();
            let margin = game.outcome().map(|outcome| outcome.score.lead(Side::South));
            assert_eq!(result.mover, mover);
            assert_eq!(i32::from(result.gain), game.score().lead(mover) - lead_before, "{game:?}");
            assert_eq!(result.margin.map(i32::from), margin, "{game:?}");
            if let Some(outcome) = game.outcome() {
                self.endings.insert(outcome.reason.name());
                *game = self.start.into();
            }
        }
        self.compare();
        results
    }

    fn step_at_random(&mut self, steps: usize, rng: &mut Rng) {
        for _ in 0..steps {
            let holes: Vec<Hole> =
                self.plain.iter().map(|game| random_move(game, rng).unwrap()).collect();
            self.step(&holes);
        }
    }

    fn compare(&self) {
        for (index, game) in self.plain.iter().enumerate() {
            let legal: u8 = game.legal_moves().iter().map(|hole| 1 << hole.column()).sum();
            assert_eq!(self.batch.boards()[index], Board::from(&game.position()), "{game:?}");
            assert_eq!(self.batch.turns()[index], game.position().turn(), "{game:?}");
            assert_eq!(self.batch.legal_bits()[index], legal, "{game:?}");
        }
    }

    fn compare_moves(&self) {
        for (index, game) in self.plain.iter().enumerate() {
            assert_eq!(self.batch.game(index).as_ref(), Some(game));
        }
    }
}

#[test]
fn random_games_go_as_plain_ones_under_all_rules() {
    let mut rng = Rng::with_seed(2026);
    let mut endings = BTreeSet::new();
    for rules in all_rules() {
        // More than are sown together, and not a whole number of vectors.
        let mut twins = Twins::new(261, Position::start(rules));
        twins.step_at_random(130, &mut rng);
        twins.compare_moves();
        endings.extend(twins.endings);
    }
    let every_ending =
        ["cannot-feed", "empty-board", "empty-row", "no-move", "over-half", "repetition"];
    assert_eq!(Vec::from_iter(endings), every_ending);
}

#[test]
fn so_do_games_from_any_position() {
    let mut rng = Rng::with_seed(7);
    for rules in all_rules() {
        for _ in 0..30 {
            let start = random_position(rules, &mut rng);
            if start.outcome().is_none() {
                Twins::new(5, start).step_at_random(80, &mut rng);
            }
        }
    }
}

#[test]
fn a_repetition_of_the_first_position_ends_each_game_in_turn() {
    for rules in ["awari", "oware"] {
        let mut twins = Twins::new(1, position(rules, "0-0-0-0-0-1-0-0-0-0-0-1-12-10-S"));
        for _ in 0..2 {
            let margins =
                "FfAaBbCcDdEe".chars().map(|letter| twins.step(&[hole(letter)])[0].margin);
            assert!(margins.eq([None; 11].into_iter().chain([Some(2)])), "{rules}");
        }
    }
}

#[test]
fn the_same_board_for_the_other_side_is_no_repetition() {
    let mut twins = Twins::new(1, position("awari", "1-0-1-0-0-0-0-1-0-0-1-0-0-0-S"));
    let mut rng = Rng::with_seed(1);
    let mut mirrored = 0;
    for _ in 0..5000 {
        twins.step_at_random(1, &mut rng);
        let (latest, earlier) = twins.plain[0].positions().split_last().unwrap();
        mirrored += earlier.iter().filter(|&past| Board::from(past) == Board::from(latest)).count();
    }
    assert!(mirrored > 0, "the games never came to such a board");
}

#[test]
fn an_illegal_column_names_its_game_and_changes_nothing() {
    let mut twins = Twins::new(3, Position::default());
    for letter in "BbBaAd".chars() {
        twins.step(&[hole(letter); 3]);
    }
    let endless = GamesError::Illegal { game: 2, hole: hole('B'), why: IllegalMove::EndlessRelay };
    let refusals = [
        (&[0, 0, 1][..], endless),
        (&[0, 6, 1], GamesError::NoSuchColumn { game: 1, column: 6 }),
        (&[255, 0, 0], GamesError::NoSuchColumn { game: 0, column: 255 }),
        (&[0, 0], GamesError::ColumnCount { games: 3, columns: 2 }),
    ];
    for (columns, error) in refusals {
        assert_eq!(twins.batch.step(columns), Err(error));
        twins.compare();
        twins.compare_moves();
    }
    twins.step_at_random(50, &mut Rng::with_seed(3));
}

#[test]
fn resumed_games_go_on_with_their_histories() {
    let start = position("awari", "1-0-1-0-0-0-0-1-0-0-1-0-0-0-S");
    let mut rng = Rng::with_seed(5);
    let mut twins = Twins::new(50, start);
    for _ in 0..20 {
        twins.step_at_random(7, &mut rng);
        let columns: Vec<Vec<u8>> = twins.batch.columns().map(<[u8]>::to_vec).collect();
        twins.batch = Games::resume(start, &columns).unwrap();
        twins.compare_moves();
    }
    assert!(twins.endings.contains("repetition"));
    let empty_hole = GamesError::Illegal { game: 1, hole: hole('B'), why: IllegalMove::EmptyHole };
    assert_eq!(Games::resume(start, &[vec![0], vec![1]]).unwrap_err(), empty_hole);
}

#[test]
fn a_reset_forgets_every_game() {
    let start = Position::start("oware,seeds=1".parse().unwrap());
    let mut rng = Rng::with_seed(4);
    let mut twins = Twins::new(20, start);
    twins.step_at_random(5, &mut rng);
    twins.batch.reset();
    twins.plain.fill(start.into());
    twins.compare_moves();
    twins.step_at_random(60, &mut rng);
}

#[test]
fn a_batch_may_be_empty_but_not_huge_or_already_over() {
    let start = Position::start(Rules::default());
    let mut empty = Games::new(0, start).unwrap();
    assert_eq!(empty.step(&[]), Ok(&[][..]));
    assert_eq!(empty.game(0), None);
    assert_eq!(Games::new(usize::MAX, start).unwrap_err(), GamesError::TooManyGames(usize::MAX));
    let over = position("ayoayo", "2-0-0-0-0-0-0-0-0-0-0-0-24-22-N");
    assert_eq!(Games::new(1, over).unwrap_err(), GamesError::FinishedStart(over));
}
