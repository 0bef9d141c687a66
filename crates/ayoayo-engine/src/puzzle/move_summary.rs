//! Counts what happens in a move, for the themes to judge.

use ayoayo::{CaptureReason, Event, Hole, Position};

/// What one move does. Only the mover's own captures count.
#[derive(Default)]
pub(super) struct MoveSummary {
    pub laps: usize,
    /// The seeds in its largest lap.
    pub largest_lap: u8,
    /// The holes that it captures as twos and threes.
    pub twos_and_threes: usize,
    /// The holes that it captures as fours.
    pub fours: usize,
    /// Whether a capture of a four brings the last seeds in play with it.
    pub takes_last_seeds: bool,
}

impl MoveSummary {
    /// The summary of a legal move.
    pub fn of(position: Position, hole: Hole) -> MoveSummary {
        let mut summary = MoveSummary::default();
        let played = position.play_with(hole, |event| match event {
            Event::Lift { seeds, .. } => summary.count_lap(seeds),
            Event::Capture { by, reason, .. } if by == hole.side() => summary.count_capture(reason),
            _ => {}
        });
        debug_assert!(played.is_ok(), "a main line has only legal moves");
        summary
    }

    fn count_lap(&mut self, seeds: u8) {
        self.laps += 1;
        self.largest_lap = self.largest_lap.max(seeds);
    }

    fn count_capture(&mut self, reason: CaptureReason) {
        match reason {
            CaptureReason::TwoOrThree => self.twos_and_threes += 1,
            CaptureReason::Four => self.fours += 1,
            CaptureReason::LastInPlay => self.takes_last_seeds = true,
            _ => {}
        }
    }
}
