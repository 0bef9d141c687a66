//! A move's events, from which the page animates and explains it.

use ayoayo::{CaptureReason, Event, Game, Hole, NoCaptureReason, Side};
use serde::Serialize;

use crate::{Result, catalogue};

/// One step of a move: the library's `Event`, with holes numbered from 0 (A) to 11 (f).
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each is as in `Event`")]
pub enum Step {
    Lift { hole: usize, seeds: u8 },
    Drop { hole: usize },
    DropInStore { side: Side },
    Skip { hole: usize },
    // With no hole, the seeds come from the hand.
    Capture { hole: Option<usize>, seeds: u8, by: Side, reason: CaptureReason },
    NoCapture { hole: usize, reason: NoCaptureReason },
    Uur { hole: usize, facing: usize, owner: Side },
    MoveAgain,
    Leftovers { hole: usize, seeds: u8, to: Option<Side> },
}

/// Plays a game's last move again, and gives its steps.
pub fn of_last_move(mut game: Game) -> Result<Vec<Step>> {
    let hole = game.undo().ok_or_else(catalogue::no_move_played)?;
    let mut events = Vec::new();
    game.play_with(hole, |event| events.push(event))?;
    let steps: Option<Vec<Step>> = events.into_iter().map(step).collect();
    Ok(steps.ok_or_else(catalogue::unknown_step)?)
}

/// `None` for an event that the library has gained, and the page does not know yet.
fn step(event: Event) -> Option<Step> {
    Some(match event {
        Event::Lift { hole, seeds } => Step::Lift { hole: hole.index(), seeds },
        Event::Drop { hole } => Step::Drop { hole: hole.index() },
        Event::DropInStore { side } => Step::DropInStore { side },
        Event::Skip { hole } => Step::Skip { hole: hole.index() },
        Event::Capture { from, seeds, by, reason } => {
            Step::Capture { hole: from.map(Hole::index), seeds, by, reason }
        }
        Event::NoCapture { hole, reason } => Step::NoCapture { hole: hole.index(), reason },
        Event::Uur { hole, owner } => {
            Step::Uur { hole: hole.index(), facing: hole.facing().index(), owner }
        }
        Event::MoveAgain => Step::MoveAgain,
        Event::Leftovers { hole, seeds, to } => Step::Leftovers { hole: hole.index(), seeds, to },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use ayoayo::Variant;

    use super::*;

    #[test]
    fn the_page_can_show_every_move_of_random_games() {
        let mut rng = fastrand::Rng::with_seed(2026);
        for &variant in Variant::ALL {
            for _ in 0..20 {
                let mut game = Game::new(variant.into());
                while let Some(hole) = rng.choice(game.legal_moves()) {
                    game.play(hole).unwrap();
                    let steps = of_last_move(game.clone()).unwrap();
                    assert!(
                        matches!(steps[0], Step::Lift { hole: from, .. } if from == hole.index())
                    );
                }
            }
        }
    }
}
