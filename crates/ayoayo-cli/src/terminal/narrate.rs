//! Tells a move in a few words, from its events alone, so that it needs to know no rule.

use ayoayo::{CaptureReason, Event, Game, Hole, IllegalMove, NoCaptureReason, Side};

use super::style::{self, paint};
use super::words::{counted, joined, spaced};

/// A long relay shows only so many of its first laps, and so many of its last.
const FIRST_LAPS_SHOWN: usize = 5;
const LAST_LAPS_SHOWN: usize = 4;

/// Plays a move, and says what it did: a sentence for the sowing, then one for each thing that came
/// of it.
pub fn play(game: &mut Game, hole: Hole) -> Result<Vec<String>, IllegalMove> {
    let mut events = Vec::new();
    game.play_with(hole, |event| events.push(event))?;
    let mover = hole.side();

    let mut sentences = vec![describe_sowing(hole, &events)];
    sentences.extend(describe_storing(mover, &events));
    events.retain(|event| !is_sowing_step(event));
    for run in events.chunk_by(are_one_capture) {
        sentences.extend(describe_consequence(mover, run));
    }
    Ok(sentences)
}

fn is_sowing_step(event: &Event) -> bool {
    matches!(event, Event::Lift { .. } | Event::Drop { .. } | Event::Skip { .. })
}

/// Whether two events in a row are captures by the same side for the same reason.
fn are_one_capture(earlier: &Event, later: &Event) -> bool {
    let kind = |event: &Event| match *event {
        Event::Capture { by, reason, .. } => Some((by, reason)),
        _ => None,
    };
    kind(earlier).is_some() && kind(earlier) == kind(later)
}

/// `South plays B: 2 laps, B(4) F(5), ending in e.`
fn describe_sowing(start: Hole, events: &[Event]) -> String {
    let mut laps = Vec::new();
    let mut skipped = Vec::new();
    let mut end = String::new();
    for event in events {
        match *event {
            Event::Lift { hole, seeds } => laps.push(format!("{hole}({seeds})")),
            Event::Skip { hole } if !skipped.contains(&hole) => skipped.push(hole),
            Event::Drop { hole } => end = hole.to_string(),
            Event::DropInStore { .. } => end = "the store".to_owned(),
            _ => {}
        }
    }

    let mover = style::name(start.side());
    let start = paint(style::STRONG, start);
    let lap_count = counted(laps.len() as u64, "lap");
    let mut sentence = format!("{mover} plays {start}: {lap_count}, {}", abridged(&laps));
    if !skipped.is_empty() {
        sentence += &format!(", skipping {}", spaced(skipped));
    }
    format!("{sentence}, ending in {end}.")
}

/// The laps, with an ellipsis for the middle ones if it would stand for two or more.
fn abridged(laps: &[String]) -> String {
    if laps.len() < FIRST_LAPS_SHOWN + LAST_LAPS_SHOWN + 2 {
        return spaced(laps);
    }
    let first = &laps[..FIRST_LAPS_SHOWN];
    let last = &laps[laps.len() - LAST_LAPS_SHOWN..];
    format!("{} … {}", spaced(first), spaced(last))
}

fn describe_storing(mover: Side, events: &[Event]) -> Option<String> {
    let stored = events.iter().filter(|event| matches!(event, Event::DropInStore { .. })).count();
    if stored == 0 {
        return None;
    }
    Some(format!("{mover} stores {} on the way.", counted(stored as u64, "seed")))
}

/// A sentence for one event, or for a run of like captures. Some events need none.
fn describe_consequence(mover: Side, run: &[Event]) -> Option<String> {
    match *run.first()? {
        Event::Capture { by, reason, .. } => Some(describe_capture(by, reason, run)),
        Event::NoCapture { hole, reason } => Some(describe_no_capture(mover, hole, reason)),
        Event::Uur { hole, owner } => {
            let facing = hole.facing();
            Some(format!("{hole} faces three seeds, so {hole} and {facing} become {owner}'s uurs."))
        }
        Event::MoveAgain => Some(format!("{mover} moves again.")),
        _ => None,
    }
}

fn describe_capture(by: Side, reason: CaptureReason, run: &[Event]) -> String {
    let mut holes = Vec::new();
    let mut total = 0;
    for event in run {
        if let Event::Capture { from, seeds, .. } = *event {
            holes.extend(from);
            total += seeds;
        }
    }

    let captures = paint(style::of(by), format!("{by} captures {total}"));
    let places = joined(&holes, ", ");
    let why = match (reason, holes.first()) {
        (CaptureReason::Facing, Some(hole)) => {
            format!("it faces {}, which was empty", hole.facing())
        }
        (CaptureReason::TwoOrThree, Some(last_sown)) => {
            let others = if holes.len() > 1 { ", with twos or threes before it" } else { "" };
            format!("the last seed made two or three in {last_sown}{others}")
        }
        (CaptureReason::LastSeed, _) => "the last seed itself".to_owned(),
        (CaptureReason::Four, _) => "a seed made four".to_owned(),
        (CaptureReason::LastInPlay, _) => {
            return format!("{captures} more: the last seeds in play.");
        }
        _ => return format!("{captures} from {places}."),
    };
    format!("{captures} from {places}: {why}.")
}

fn describe_no_capture(mover: Side, hole: Hole, reason: NoCaptureReason) -> String {
    let opponent = !mover;
    let why = match reason {
        NoCaptureReason::OtherRow => format!("{hole} is in {opponent}'s row"),
        NoCaptureReason::FacingHoleEmpty => format!("the facing hole, {}, is empty", hole.facing()),
        NoCaptureReason::InUur => format!("{hole} is an uur"),
        NoCaptureReason::WholeRow => format!("it would take all of {opponent}'s row"),
        _ => return "No capture.".to_owned(),
    };
    format!("No capture: {why}.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ellipsis_stands_for_at_least_two_laps() {
        let laps: Vec<String> = (1..=11).map(|lap| lap.to_string()).collect();
        assert_eq!(abridged(&laps[..10]), "1 2 3 4 5 6 7 8 9 10");
        assert_eq!(abridged(&laps), "1 2 3 4 5 … 8 9 10 11");
    }
}
