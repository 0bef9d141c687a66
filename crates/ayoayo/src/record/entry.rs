//! One game as the reader gives it: its record, the prose around it, and what there is to tell.

use super::content::Record;
use super::error::Warning;
use super::tags::Tag;
use crate::Message;
use crate::move_text::single_spaced;

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The game's place in the input, from 1.
    pub number: u64,
    /// The prose above the game.
    pub title: String,
    /// The prose after its result.
    pub afterword: String,
    /// The game.
    pub record: Record,
    /// Whether the game does not show its rules, and the reader's were not
    /// [chosen](super::Reader::with_rules_chosen) for it.
    pub rules_are_assumed: bool,
    /// What is probably wrong with the text, such as a capture that the replay does not make.
    pub warnings: Vec<Warning>,
    /// What the reader had to work out for itself, such as how the holes are numbered. A note about
    /// one place names its line, so equal notes of two games need be shown only once.
    pub notes: Vec<Message>,
}

impl Entry {
    /// Moves the prose into the record, so that it is written with it. The title becomes a `Title`
    /// tag, and the afterword a last comment.
    ///
    /// ```
    /// use ayoayo::record::Reader;
    ///
    /// let text = "The final\n1. B * To be continued";
    /// let mut entry = Reader::new(text.as_bytes(), Default::default()).next().unwrap()?;
    /// entry.keep_prose();
    /// assert_eq!(entry.record.tag("Title"), Some("The final"));
    /// assert_eq!(entry.record.line().moves[0].comments, ["To be continued"]);
    /// # Ok::<(), ayoayo::record::ReadError>(())
    /// ```
    pub fn keep_prose(&mut self) {
        let title = single_spaced(&std::mem::take(&mut self.title));
        if !title.is_empty() {
            match self.record.tag("Title") {
                None => self.record.tags.push(Tag::new("Title", title)),
                Some(_) => self.record.main_line.comments.insert(0, title),
            }
        }
        let afterword = single_spaced(&std::mem::take(&mut self.afterword));
        if !afterword.is_empty() {
            self.record.main_line.comments_at_end().push(afterword);
        }
    }
}
