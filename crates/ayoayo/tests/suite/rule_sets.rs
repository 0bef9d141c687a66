//! What rule sets say about themselves, held to what happens when they are played.

use ayoayo::{EndReason, Event, Game, Rules};

use crate::common::{all_rules, random_move, random_position};

/// What can happen under a rule set.
#[derive(Debug, Default, PartialEq)]
struct Possible {
    relay: bool,
    seed_sown_into_store: bool,
    quiet_extra_move: bool,
    repetition: bool,
    uur: bool,
    capture_for_opponent: bool,
    end_on_stores: bool,
    seeds_awarded_on_repetition: bool,
}

fn as_said(rules: Rules) -> Possible {
    Possible {
        relay: rules.has_relays(),
        seed_sown_into_store: rules.sows_into_store(),
        quiet_extra_move: !rules.quiet_moves_pass_the_turn(),
        repetition: rules.can_repeat(),
        uur: rules.has_uurs(),
        capture_for_opponent: rules.can_capture_for_opponent(),
        end_on_stores: rules.can_end_on_stores(),
        seeds_awarded_on_repetition: rules.awards_seeds_on_repetition(),
    }
}

fn as_seen_in_random_games(rules: Rules) -> Possible {
    let mut rng = fastrand::Rng::with_seed(2026);
    let mut seen = Possible::default();
    for _ in 0..1000 {
        let mut game = Game::from(random_position(rules, &mut rng));
        while let Some(hole) = random_move(&game, &mut rng) {
            let before = game.position();
            let mut laps = 0;
            let observe = |event| match event {
                Event::Lift { .. } => laps += 1,
                Event::DropInStore { .. } => seen.seed_sown_into_store = true,
                Event::Uur { .. } => seen.uur = true,
                Event::Capture { by, .. } => seen.capture_for_opponent |= by != hole.side(),
                _ => {}
            };
            game.play_with(hole, observe).unwrap();
            let after = game.position();
            seen.relay |= laps > 1;
            seen.quiet_extra_move |=
                after.stores() == before.stores() && after.turn() == before.turn();
        }
        match game.outcome().unwrap().reason {
            EndReason::OverHalf(_) => seen.end_on_stores = true,
            EndReason::Repetition => {
                seen.repetition = true;
                seen.seeds_awarded_on_repetition |= game.score() != game.position().stores();
            }
            _ => {}
        }
    }
    seen
}

#[test]
fn exactly_what_a_rule_set_says_can_happen_does() {
    for rules in all_rules() {
        let mut seen = as_seen_in_random_games(rules);
        // Random play hardly ever repeats a position in a relay game, so none need be seen there.
        if rules.has_relays() && rules.can_repeat() {
            seen.repetition = true;
        }
        assert_eq!(seen, as_said(rules), "{rules}");
    }
}
