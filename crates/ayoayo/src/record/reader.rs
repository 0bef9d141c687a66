use std::collections::VecDeque;
use std::io::Read;

use super::assemble::assemble;
use super::bare::{self, Trial};
use super::error::AtLine;
use super::split::{GameText, Splitter};
use super::start::Defaults;
use super::{Fault, ReadError, Record, Warning};
use crate::move_text::{has_run_of_moves, is_blank, single_spaced};
use crate::{MoveListError, Numbering, Position, Rules};

/// Prose may name a move or two, but so many in a row may be a game that was not understood.
const MOVES_IN_A_DOUBTFUL_RUN: usize = 3;
/// So many in a row are worth a note.
const MOVES_IN_A_NOTABLE_RUN: usize = 2;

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
    /// Where the text disagrees with the replay.
    pub warnings: Vec<Warning>,
    /// What the reader had to work out for itself, such as how the holes are numbered.
    pub notes: Vec<String>,
}

impl Entry {
    /// Moves the prose into the record, so that it is written with it. The title becomes a `Title`
    /// tag, and the afterword a last comment.
    pub fn keep_prose(&mut self) {
        let record = &mut self.record;
        let title = single_spaced(&std::mem::take(&mut self.title));
        if !title.is_empty() {
            match record.tag("Title") {
                None => record.tags.push(("Title".to_owned(), title)),
                Some(_) => record.line.comments.insert(0, title),
            }
        }
        let afterword = single_spaced(&std::mem::take(&mut self.afterword));
        if !afterword.is_empty() {
            record.line.comments_at_end().push(afterword);
        }
    }
}

/// Reads the games of a record one at a time, in constant memory. It yields at least one item.
pub struct Reader<R> {
    state: State<R>,
    defaults: Defaults,
    games: u64,
    /// Games that have been found in text with no tags, and not yet read.
    bare_games: VecDeque<Found>,
    /// The prose above the next game that has tags.
    next_title: String,
}

enum State<R> {
    Unread(R),
    Reading(Splitter<R>),
    Done,
}

/// A game's text, with what was learnt in finding it.
struct Found {
    title: String,
    moves: AtLine<String>,
    notes: Vec<&'static str>,
    warning: Option<&'static str>,
}

impl<R: Read> Reader<R> {
    /// A reader that uses `rules` for games that name none, unless they are in PlayStrategy's
    /// notation, which means Oware.
    pub fn new(input: R, rules: Rules) -> Reader<R> {
        Reader::starting_from(input, Position::start(rules))
    }

    /// As [`new`](Self::new), and games by the same rules that give no position start from `start`.
    pub fn starting_from(input: R, start: Position) -> Reader<R> {
        Reader {
            state: State::Unread(input),
            defaults: Defaults { start, rules_are_chosen: false, numbering: None },
            games: 0,
            bare_games: VecDeque::new(),
            next_title: String::new(),
        }
    }

    /// Sets whether someone chose its rules for this very input. If so, they also stand for a
    /// `Variant` that is unknown, and for PlayStrategy's notation.
    pub fn with_rules_chosen(mut self, are_chosen: bool) -> Reader<R> {
        self.defaults.rules_are_chosen = are_chosen;
        self
    }

    /// Sets how holes that are given by number are numbered. With `None`, each game is read in the
    /// numbering that makes it legal.
    pub fn with_numbering(mut self, numbering: Option<Numbering>) -> Reader<R> {
        self.defaults.numbering = numbering;
        self
    }

    fn read(&mut self) -> Result<Option<Entry>, AtLine<Fault>> {
        loop {
            if let Some(found) = self.bare_games.pop_front() {
                return self.bare_entry(found).map(Some);
            }
            // The reader is left done, unless there may be more to read.
            let mut splitter = match std::mem::replace(&mut self.state, State::Done) {
                State::Unread(input) => {
                    Splitter::new(input).map_err(|error| (1, Fault::Io(error)))?
                }
                State::Reading(splitter) => splitter,
                State::Done => return Ok(None),
            };
            let text = splitter.next_text();
            let Some(text) =
                text.map_err(|error| (splitter.line_number() + 1, Fault::Io(error)))?
            else {
                return if self.games == 0 { Err((1, Fault::Empty)) } else { Ok(None) };
            };
            if !text.has_tags() {
                self.find_bare_games(text, &mut splitter)?;
                self.state = State::Reading(splitter);
                continue;
            }
            let has_next_game = !splitter.is_at_end();
            self.state = State::Reading(splitter);
            let title = std::mem::take(&mut self.next_title);
            let mut entry = self.entry(text, title)?;
            // A paragraph just above a game is its title, as when two files are joined.
            if has_next_game && let Some((afterword, title)) = entry.afterword.rsplit_once("\n\n") {
                self.next_title = title.to_owned();
                entry.afterword = afterword.to_owned();
            }
            entry.afterword = entry.afterword.trim_matches(is_blank).to_owned();
            return Ok(Some(entry));
        }
    }

    fn bare_entry(&self, found: Found) -> Result<Entry, AtLine<Fault>> {
        let (line, moves) = found.moves;
        let read = self.entry(GameText::bare(moves, line), found.title);
        let mut entry = match (read, found.warning) {
            // The second half of a game is seldom legal from the start, and the warning says why.
            (Err((line, Fault::Move(error))), Some(warning)) => {
                let why = format!("{warning}; as a new game, {error}");
                return Err((line, Fault::Move(MoveListError::Unreadable(why))));
            }
            (read, _) => read?,
        };
        if let Some(message) = found.warning {
            let warning = Warning { game: entry.number, line, message: message.to_owned() };
            entry.warnings.insert(0, warning);
        }
        // The line tells one game's doubt from the next, for callers that show each note once.
        entry.notes.extend(found.notes.iter().map(|note| format!("line {line}: {note}")));
        entry.afterword = entry.afterword.trim_matches(is_blank).to_owned();
        Ok(entry)
    }

    fn entry(&self, text: GameText, title: String) -> Result<Entry, AtLine<Fault>> {
        let line = text.moves_line;
        let mut assembled = assemble(text, self.defaults)?;
        for (prose, place) in [(&title, "above it"), (&assembled.afterword, "after its result")] {
            let doubt = format!("the text {place} is taken for prose, though it may be moves");
            if has_run_of_moves(prose, MOVES_IN_A_DOUBTFUL_RUN) {
                assembled.remarks.warn(line, doubt);
            } else if has_run_of_moves(prose, MOVES_IN_A_NOTABLE_RUN)
                || bare::has_line_like_moves(prose)
            {
                // Such text is more often words, as in "A bad face", so a note is enough.
                assembled.remarks.notes.push(format!("line {line}: {doubt}"));
            }
        }
        let number = self.games + 1;
        let (warnings, notes) = assembled.remarks.finish();
        let warning = |(line, message)| Warning { game: number, line, message };
        Ok(Entry {
            number,
            title,
            afterword: assembled.afterword,
            record: assembled.record,
            warnings: warnings.into_iter().map(warning).collect(),
            notes,
        })
    }

    /// Queues the games of some text that has no tags. Any title for the game after it is kept.
    fn find_bare_games(
        &mut self,
        text: GameText,
        splitter: &mut Splitter<R>,
    ) -> Result<(), AtLine<Fault>> {
        if let Some(fault) = text.fault {
            return Err(fault);
        }
        let is_above_tags = !text.is_cut_short && !splitter.is_at_end();
        let all = &text.moves[..];
        if is_above_tags && !bare::has_game(all) {
            self.next_title = all.trim_end().to_owned();
            return Ok(());
        }
        let (mut pieces, last_prose) = bare::split(all, &|moves| self.try_as_game(moves));
        if is_above_tags {
            self.next_title = all[last_prose].trim_end().to_owned();
        } else if let Some(last) = pieces.last_mut() {
            last.moves.end = all.len();
        } else {
            pieces.push(bare::Piece { moves: 0..all.len(), ..bare::Piece::default() });
        }
        let mut line = text.moves_line;
        let mut counted_to = 0;
        let mut line_at = |offset: usize| {
            line += all[counted_to..offset].matches('\n').count() as u64;
            counted_to = offset;
            line
        };
        // The last game may go on in the text that has yet to be read.
        let unfinished = if text.is_cut_short { pieces.pop() } else { None };
        if pieces.is_empty() {
            // Over a megabyte with no second game is no record, and may never end.
            return Err((splitter.line_number(), Fault::TooLong));
        }
        for piece in pieces {
            self.bare_games.push_back(Found {
                title: all[piece.title].trim_end().to_owned(),
                moves: (line_at(piece.moves.start), all[piece.moves].to_owned()),
                notes: piece.notes,
                warning: piece.warning,
            });
        }
        if let Some(piece) = unfinished {
            splitter.put_back(&all[piece.title.start..], line_at(piece.title.start));
        }
        Ok(())
    }

    fn try_as_game(&self, moves: &str) -> Trial {
        match assemble(GameText::bare(moves.to_owned(), 1), self.defaults) {
            Ok(assembled) if assembled.plays_on => Trial::Fails,
            Ok(assembled) if assembled.record.game().outcome().is_some() => Trial::Finished,
            Ok(_)
            | Err((
                _,
                Fault::Move(MoveListError::NumberingUnclear(_) | MoveListError::RowNumbers),
            )) => Trial::Unfinished,
            Err(_) => Trial::Fails,
        }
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
