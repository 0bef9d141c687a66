//! What holds of every game, under every rule set.

use ayoayo::{BySide, Event, Game, Hole, Position, Rules, Setup};
use proptest::prelude::*;

use crate::common::{any_game, seeded};

/// A front end that knows no rule.
struct FrontEnd {
    board: Setup,
    hand: u8,
    left_over: BySide<u8>,
    uncounted: u8,
}

impl FrontEnd {
    fn apply(&mut self, event: Event) {
        let Setup { holes, uurs, stores, .. } = &mut self.board;
        match event {
            Event::Lift { hole, seeds } => {
                assert_eq!((self.hand, holes[hole.index()]), (0, seeds));
                std::mem::swap(&mut self.hand, &mut holes[hole.index()]);
            }
            Event::Drop { hole } => {
                self.hand -= 1;
                holes[hole.index()] += 1;
            }
            Event::DropInStore { side } => {
                self.hand -= 1;
                stores[side] += 1;
            }
            Event::Capture { from, seeds, by, .. } => {
                let place = from.map_or(&mut self.hand, |hole| &mut holes[hole.index()]);
                assert_eq!(std::mem::take(place), seeds);
                stores[by] += seeds;
            }
            Event::Uur { hole, owner } => {
                holes[hole.facing().index()] -= 1;
                holes[hole.index()] += 1;
                uurs[hole.index()] = Some(owner);
                uurs[hole.facing().index()] = Some(owner);
            }
            Event::MoveAgain => self.board.turn = !self.board.turn,
            Event::Leftovers { hole, seeds, to } => {
                assert_eq!(holes[hole.index()], seeds);
                *to.map_or(&mut self.uncounted, |side| &mut self.left_over[side]) += seeds;
            }
            Event::Skip { .. } | Event::NoCapture { .. } => {}
            other => panic!("unknown event {other:?}"),
        }
    }

    fn seeds(&self) -> u8 {
        let stores = self.board.stores;
        self.board.holes.iter().sum::<u8>() + stores.south + stores.north + self.hand
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn events_conserve_seeds_and_rebuild_the_game(played in any_game()) {
        let mut game = Game::from(played.positions()[0]);
        for &hole in played.moves() {
            let board = game.position().setup();
            let mut front_end = FrontEnd { board, hand: 0, left_over: BySide::default(), uncounted: 0 };
            front_end.board.turn = !board.turn;
            let seeds = front_end.seeds();
            game.play_with(hole, |event| {
                front_end.apply(event);
                assert_eq!(front_end.seeds(), seeds, "after {event:?}");
            }).unwrap();
            prop_assert_eq!((front_end.board, front_end.hand), (game.position().setup(), 0));
            let score = BySide::from_fn(|side| front_end.board.stores[side] + front_end.left_over[side]);
            prop_assert_eq!(score, game.score());
            if game.outcome().is_some() {
                prop_assert_eq!(score.south + score.north + front_end.uncounted, seeds);
            }
        }
        prop_assert_eq!(game, played);
    }

    #[test]
    fn exactly_the_listed_moves_play_and_an_unfinished_game_has_one(game in any_game()) {
        prop_assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
        for hole in Hole::ALL {
            let mut tried = game.clone();
            let mut events = 0;
            let legal = tried.play_with(hole, |_| events += 1).is_ok();
            prop_assert_eq!(legal, game.legal_moves().contains(hole));
            prop_assert!(legal || (events == 0 && tried == game));
        }
    }

    #[test]
    fn undo_restores_everything(mut played in any_game()) {
        let mut game = Game::from(played.positions()[0]);
        let mut earlier = Vec::new();
        for &hole in played.moves() {
            earlier.push((hole, game.clone()));
            game.play(hole).unwrap();
        }
        for (hole, game) in earlier.into_iter().rev() {
            prop_assert_eq!(played.undo(), Some(hole));
            prop_assert_eq!(&played, &game);
        }
        prop_assert_eq!(played.undo(), None);
    }

    #[test]
    fn notation_round_trips(game in any_game()) {
        let rules: Rules = game.rules().to_string().parse().unwrap();
        prop_assert_eq!(Position::parse(rules, &game.position().to_string()), Ok(game.position()));
        let list = game.move_list();
        for list in [list.to_uppercase(), list.to_lowercase(), list] {
            let mut again = Game::from(game.positions()[0]);
            again.play_list(&list).unwrap();
            prop_assert_eq!(&again, &game);
        }
    }

    #[test]
    fn a_certain_winner_wins(game in any_game()) {
        for winner in game.positions().iter().filter_map(Position::certain_winner) {
            prop_assert_eq!(game.position().certain_winner(), Some(winner));
            prop_assert!(game.outcome().is_none_or(|outcome| outcome.winner == Some(winner)));
        }
    }
}
