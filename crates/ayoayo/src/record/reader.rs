use std::io::Read;

use super::assemble::assemble;
use super::split::Splitter;
use super::{Fault, ReadError, Record, Warning};
use crate::{Position, Rules};

/// A game that was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The game's place in the input, from 1.
    pub number: u64,
    /// The text above the input's first tag, if this is its first game.
    pub title: String,
    /// The game.
    pub record: Record,
    /// Where the text disagrees with the replay.
    pub warnings: Vec<Warning>,
}

/// Reads the games of a record one at a time, in constant memory. It yields at least one item.
pub struct Reader<R> {
    state: State<R>,
    start: Position,
    games: u64,
}

enum State<R> {
    Unread(R),
    Reading(Splitter<R>),
    Done,
}

impl<R: Read> Reader<R> {
    /// A reader that uses `rules` for games that name none.
    pub fn new(input: R, rules: Rules) -> Reader<R> {
        Reader::starting_from(input, Position::start(rules))
    }

    /// As [`new`](Self::new), and games by the same rules that have no `FEN` tag start from `start`.
    pub fn starting_from(input: R, start: Position) -> Reader<R> {
        Reader { state: State::Unread(input), start, games: 0 }
    }

    /// Leaves the reader done, unless there may be more to read.
    fn read(&mut self) -> Result<Option<Entry>, (u64, Fault)> {
        let mut splitter = match std::mem::replace(&mut self.state, State::Done) {
            State::Unread(input) => Splitter::new(input).map_err(|error| (1, Fault::Io(error)))?,
            State::Reading(splitter) => splitter,
            State::Done => return Ok(None),
        };
        let mut title = String::new();
        let text = loop {
            let text =
                splitter.next_text().map_err(|it| (splitter.line_number() + 1, Fault::Io(it)))?;
            match text {
                None if self.games == 0 => return Err((1, Fault::Empty)),
                None => return Ok(None),
                Some(text) if text.has_tags() => break text,
                // Over a megabyte without a tag is no record, and may never end.
                Some(mut text) if text.fault.is_some() => {
                    return text.fault.take().map_or(Ok(None), Err);
                }
                Some(text) if splitter.is_at_end() => break text,
                Some(text) => title = text.moves.trim_end().to_owned(),
            }
        };
        self.state = State::Reading(splitter);
        let (record, warnings) = assemble(text, self.start)?;
        let number = self.games + 1;
        let warnings =
            warnings.into_iter().map(|(line, message)| Warning { game: number, line, message });
        Ok(Some(Entry { number, title, record, warnings: warnings.collect() }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.read().transpose()?;
        self.games += 1;
        Some(entry.map_err(|(line, fault)| ReadError { game: self.games, line, fault }))
    }
}
