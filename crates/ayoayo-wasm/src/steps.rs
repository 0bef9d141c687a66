//! A move's events, from which the page animates and explains it. Holes are 0 to 11.

use ayoayo::{CaptureReason, Event, Game, NoCaptureReason};
use serde::Serialize;

use crate::Answer;
use crate::game::Side;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Step {
    Lift {
        hole: usize,
        seeds: u8,
    },
    Drop {
        hole: usize,
    },
    DropInStore {
        side: Side,
    },
    Skip {
        hole: usize,
    },
    /// With no hole, the seeds come from the hand.
    Capture {
        hole: Option<usize>,
        seeds: u8,
        by: Side,
        reason: Taken,
    },
    NoCapture {
        hole: usize,
        reason: Spared,
    },
    Uur {
        hole: usize,
        facing: usize,
        owner: Side,
    },
    MoveAgain,
    Leftovers {
        hole: usize,
        seeds: u8,
        to: Option<Side>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Taken {
    Facing,
    LastSeed,
    TwoOrThree,
    Four,
    LastInPlay,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Spared {
    OtherRow,
    FacingHoleEmpty,
    InUur,
    WholeRow,
}

pub fn of_last_move(mut game: Game) -> Answer<Vec<Step>> {
    game.reopen();
    let (hole, mut events) = (game.undo().ok_or("no move has been played")?, Vec::new());
    game.play_with(hole, |event| events.push(event))?;
    Ok(events
        .into_iter()
        .map(step)
        .collect::<Option<_>>()
        .ok_or("the page cannot show this move")?)
}

fn step(event: Event) -> Option<Step> {
    Some(match event {
        Event::Lift { hole, seeds } => Step::Lift { hole: hole.index(), seeds },
        Event::Drop { hole } => Step::Drop { hole: hole.index() },
        Event::DropInStore { side } => Step::DropInStore { side: side.into() },
        Event::Skip { hole } => Step::Skip { hole: hole.index() },
        Event::Capture { from, seeds, by, reason } => {
            let reason = match reason {
                CaptureReason::Facing => Taken::Facing,
                CaptureReason::LastSeed => Taken::LastSeed,
                CaptureReason::TwoOrThree => Taken::TwoOrThree,
                CaptureReason::Four => Taken::Four,
                CaptureReason::LastInPlay => Taken::LastInPlay,
                _ => return None,
            };
            Step::Capture { hole: from.map(|hole| hole.index()), seeds, by: by.into(), reason }
        }
        Event::NoCapture { hole, reason } => {
            let reason = match reason {
                NoCaptureReason::OtherRow => Spared::OtherRow,
                NoCaptureReason::FacingHoleEmpty => Spared::FacingHoleEmpty,
                NoCaptureReason::InUur => Spared::InUur,
                NoCaptureReason::WholeRow => Spared::WholeRow,
                _ => return None,
            };
            Step::NoCapture { hole: hole.index(), reason }
        }
        Event::Uur { hole, owner } => {
            Step::Uur { hole: hole.index(), facing: hole.facing().index(), owner: owner.into() }
        }
        Event::MoveAgain => Step::MoveAgain,
        Event::Leftovers { hole, seeds, to } => {
            Step::Leftovers { hole: hole.index(), seeds, to: to.map(Side::from) }
        }
        _ => return None,
    })
}
