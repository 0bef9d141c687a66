//! The steps of a move, as the fields of Python's `Event`.

use ayoayo::{CaptureReason, Hole, NoCaptureReason, Side};
use pyo3::IntoPyObject;

#[derive(IntoPyObject)]
pub struct Event {
    kind: &'static str,
    hole: Option<char>,
    seeds: u8,
    side: Option<&'static str>,
    reason: Option<&'static str>,
}

impl Event {
    fn new(kind: &'static str, hole: Option<Hole>, seeds: u8, side: Option<Side>) -> Event {
        Event {
            kind,
            hole: hole.map(Hole::letter),
            seeds,
            side: side.map(Side::name),
            reason: None,
        }
    }

    fn because(self, reason: &'static str) -> Event {
        Event { reason: Some(reason), ..self }
    }

    /// `None` for an event or a reason that the library has gained, and that has no name here yet.
    pub fn of(event: ayoayo::Event) -> Option<Event> {
        use ayoayo::Event as Step;

        Some(match event {
            Step::Lift { hole, seeds } => Event::new("lift", Some(hole), seeds, None),
            Step::Drop { hole } => Event::new("drop", Some(hole), 1, None),
            Step::DropInStore { side } => Event::new("drop-in-store", None, 1, Some(side)),
            Step::Skip { hole } => Event::new("skip", Some(hole), 0, None),
            Step::Capture { from, seeds, by, reason } => {
                Event::new("capture", from, seeds, Some(by)).because(why_captured(reason)?)
            }
            Step::NoCapture { hole, reason } => {
                Event::new("no-capture", Some(hole), 0, None).because(why_not_captured(reason)?)
            }
            Step::Uur { hole, owner } => Event::new("uur", Some(hole), 1, Some(owner)),
            Step::MoveAgain => Event::new("move-again", None, 0, None),
            Step::Leftovers { hole, seeds, to } => Event::new("leftovers", Some(hole), seeds, to),
            _ => return None,
        })
    }
}

fn why_captured(reason: CaptureReason) -> Option<&'static str> {
    Some(match reason {
        CaptureReason::Facing => "facing",
        CaptureReason::LastSeed => "last-seed",
        CaptureReason::TwoOrThree => "two-or-three",
        CaptureReason::Four => "four",
        CaptureReason::LastInPlay => "last-in-play",
        _ => return None,
    })
}

fn why_not_captured(reason: NoCaptureReason) -> Option<&'static str> {
    Some(match reason {
        NoCaptureReason::OtherRow => "other-row",
        NoCaptureReason::FacingHoleEmpty => "facing-hole-empty",
        NoCaptureReason::InUur => "in-uur",
        NoCaptureReason::WholeRow => "whole-row",
        _ => return None,
    })
}
