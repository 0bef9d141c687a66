//! Tells a move in a few words, from its events alone.

use ayoayo::{CaptureReason, Event, Game, Hole, IllegalMove, NoCaptureReason, Side};

use super::style::{self, paint};
use super::{counted, spaced};

/// A longer relay shows only its first and last laps.
const LAPS_SHOWN: usize = 10;

/// Plays a move, and says what it did: a sentence for the sowing, then one for each capture.
pub fn play(game: &mut Game, hole: Hole) -> Result<Vec<String>, IllegalMove> {
    let mut events = Vec::new();
    game.play_with(hole, |event| events.push(event))?;
    let mut sentences = vec![sowing(hole, &events)];
    let stored = events.iter().filter(|event| matches!(event, Event::DropInStore { .. })).count();
    if stored > 0 {
        sentences.push(format!(
            "{} stores {} on the way.",
            hole.side(),
            counted(stored as u64, "seed")
        ));
    }
    events.retain(|event| {
        !matches!(event, Event::Lift { .. } | Event::Drop { .. } | Event::Skip { .. })
    });
    let same_capture = |a: &Event, b: &Event| match (a, b) {
        (
            Event::Capture { by, reason, .. },
            Event::Capture { by: by_too, reason: reason_too, .. },
        ) => by == by_too && reason == reason_too,
        _ => false,
    };
    sentences.extend(events.chunk_by(same_capture).filter_map(|run| consequence(hole.side(), run)));
    Ok(sentences)
}

fn sowing(start: Hole, events: &[Event]) -> String {
    let (mut laps, mut skipped, mut end) = (Vec::new(), Vec::new(), String::new());
    for event in events {
        match *event {
            Event::Lift { hole, seeds } => laps.push(format!("{hole}({seeds})")),
            Event::Skip { hole } if !skipped.contains(&hole) => skipped.push(hole),
            Event::Drop { hole } => end = hole.to_string(),
            Event::DropInStore { .. } => end = "the store".to_owned(),
            _ => {}
        }
    }
    let count = counted(laps.len() as u64, "lap");
    if laps.len() > LAPS_SHOWN {
        laps.splice(LAPS_SHOWN / 2..laps.len() - LAPS_SHOWN / 2 + 1, ["…".to_owned()]);
    }
    let skipping =
        if skipped.is_empty() { String::new() } else { format!(", skipping {}", spaced(skipped)) };
    let (mover, hole) = (style::name(start.side()), paint(style::STRONG, start));
    format!("{mover} plays {hole}: {count}, {}{skipping}, ending in {end}.", spaced(laps))
}

fn consequence(mover: Side, run: &[Event]) -> Option<String> {
    Some(match run[0] {
        Event::Capture { by, reason, .. } => capture(by, reason, run),
        Event::NoCapture { hole, reason } => match reason {
            NoCaptureReason::OtherRow => format!("No capture: {hole} is in {}'s row.", !mover),
            NoCaptureReason::FacingHoleEmpty => {
                format!("No capture: the facing hole, {}, is empty.", hole.facing())
            }
            NoCaptureReason::InUur => format!("No capture: {hole} is an uur."),
            NoCaptureReason::WholeRow => {
                format!("No capture: it would take all of {}'s row.", !mover)
            }
            _ => "No capture.".to_owned(),
        },
        Event::Uur { hole, owner } => {
            format!(
                "{hole} faces three seeds, so {hole} and {} become {owner}'s uurs.",
                hole.facing()
            )
        }
        Event::MoveAgain => format!("{mover} moves again."),
        _ => return None,
    })
}

fn capture(by: Side, reason: CaptureReason, run: &[Event]) -> String {
    let (mut holes, mut total) = (Vec::new(), 0);
    for event in run {
        if let Event::Capture { from, seeds, .. } = *event {
            holes.extend(from);
            total += seeds;
        }
    }
    let takes = paint(style::of(by), format!("{by} captures {total}"));
    let places = holes.iter().map(Hole::to_string).collect::<Vec<_>>().join(", ");
    match (reason, holes.first()) {
        (CaptureReason::Facing, Some(hole)) => {
            format!("{takes} from {places}: it faces {}, which was empty.", hole.facing())
        }
        (CaptureReason::LastSeed, _) => format!("{takes} from {places}: the last seed itself."),
        (CaptureReason::TwoOrThree, Some(last)) => {
            let before = if holes.len() > 1 { ", with twos or threes before it" } else { "" };
            format!("{takes} from {places}: the last seed made two or three in {last}{before}.")
        }
        (CaptureReason::Four, _) => format!("{takes} from {places}: a seed made four."),
        (CaptureReason::LastInPlay, _) => format!("{takes} more: the last seeds in play."),
        _ => format!("{takes} from {places}."),
    }
}
