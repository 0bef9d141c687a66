//! Writes a review into a game's record, as marks, comments and variations.

use ayoayo::record::{Fault, Line, Record};

use super::{MoveReview, Review};

impl Review {
    /// Adds a mark, a comment and the better line to each poor move of the game's record. Notes that
    /// are there already stay.
    pub fn annotate(&self, record: &mut Record) -> Result<(), Fault> {
        let mut line = record.line().clone();
        let turning_point = self.turning_point();
        for (index, (recorded, judged)) in line.moves.iter_mut().zip(&self.moves).enumerate() {
            let Some(severity) = judged.severity() else { continue };
            if recorded.hole != judged.played.hole {
                continue;
            }
            let mut comment = describe_loss(judged);
            if turning_point == Some(index) {
                comment.push(' ');
                comment.push_str(self.describe_turn());
            }
            // The record has been through this review before.
            if recorded.comments.contains(&comment) {
                continue;
            }
            recorded.comments.push(comment);
            if recorded.marks.is_empty() {
                recorded.marks.push(severity.mark().to_owned());
            }
            recorded.variations.push(Line::from_iter(judged.best.line.iter().copied()));
        }
        record.set_line(line)
    }

    fn describe_turn(&self) -> &'static str {
        if self.is_turning_point_exact() {
            "The result turns here."
        } else {
            "The result seems to turn here."
        }
    }
}

/// Such as `Loses 16: -10 instead of +6 with C.`
fn describe_loss(judged: &MoveReview) -> String {
    let MoveReview { played, best, loss } = judged;
    let about = if loss.is_exact() { "" } else { "about " };
    let seeds = loss.seeds().round();
    format!("Loses {about}{seeds}: {} instead of {} with {}.", played.value, best.value, best.hole)
}
