//! Finds where each game's text begins and ends, so that a bad game cannot hide the next.

use std::collections::{HashMap, VecDeque};
use std::io::{self, Read};

use super::error::AtLine;
use super::lines::Lines;
use super::{Fault, MAX_GAME_BYTES, tags};
use crate::Quoted;
use crate::move_text::{Tokens, Unreadable, is_blank};

/// One game, not yet understood.
#[derive(Default)]
pub(super) struct GameText {
    pub tags: Vec<AtLine<(String, String)>>,
    /// The lines after the tags, and the number of the first.
    pub moves: String,
    pub moves_line: u64,
    /// The first thing that is wrong. Nothing after it is kept.
    pub fault: Option<AtLine<Fault>>,
    /// Whether it has no tags and stops at the limit of size. It may then hold many games.
    pub is_cut_short: bool,
    /// Each tag's place, by its name in lower case.
    places: HashMap<String, usize>,
    bytes: usize,
    has_tags: bool,
    /// Whether there is anything but white space after the tags.
    has_moves: bool,
    /// Whether an empty line has followed a tag.
    has_gap: bool,
    in_comment: bool,
}

pub(super) struct Splitter<R> {
    lines: Lines<R>,
    /// Lines that were read to look ahead, and their bytes.
    ahead: VecDeque<AtLine<String>>,
    ahead_bytes: usize,
    number: u64,
    mid_line: bool,
}

impl<R: Read> Splitter<R> {
    pub fn new(input: R) -> io::Result<Splitter<R>> {
        let (lines, ahead) = (Lines::new(input)?, VecDeque::new());
        Ok(Splitter { lines, ahead, ahead_bytes: 0, number: 0, mid_line: false })
    }

    /// The number of the last line that was read.
    pub fn line_number(&self) -> u64 {
        self.number
    }

    /// The text up to the next game's tags. Before the first tag, that has no tags of its own.
    pub fn next_text(&mut self) -> io::Result<Option<GameText>> {
        let mut text = GameText::default();
        while self.look_ahead(0)? {
            let line = self.ahead[0].1.clone();
            let is_tag = match text.in_comment && text.has_tags {
                true => tags::is_begun(&line) && !self.comment_closes()?,
                false if text.has_tags && !text.has_moves => line.starts_with('['),
                false => tags::is_begun(&line) || tags::read(&line).is_some(),
            };
            if is_tag && text.ends_before_tag(&line) {
                return Ok(Some(text));
            }
            let is_bare = !text.has_tags && !is_tag && text.has_moves;
            if is_bare && !line.is_empty() && text.bytes + line.len() > MAX_GAME_BYTES {
                text.is_cut_short = true;
                return Ok(Some(text));
            }
            let number = self.ahead[0].0;
            self.ahead.pop_front();
            self.ahead_bytes -= line.len() + 1;
            text.add(number, &line, is_tag);
            // With no tags yet there may be no end to wait for, as in an endless stream.
            if !text.has_tags && text.fault.is_some() {
                break;
            }
        }
        Ok((text.has_tags || text.has_moves).then_some(text))
    }

    /// Makes some lines that were read the next to be read again.
    pub fn put_back(&mut self, text: &str, first_line: u64) {
        let mut lines: VecDeque<_> = (first_line..).zip(text.lines().map(str::to_owned)).collect();
        self.ahead_bytes += lines.iter().map(|(_, line)| line.len() + 1).sum::<usize>();
        lines.append(&mut self.ahead);
        self.ahead = lines;
    }

    /// Whether the input has nothing more.
    pub fn is_at_end(&self) -> bool {
        self.ahead.is_empty()
    }

    /// Makes sure that the line so many ahead has been read, and says whether there is one.
    fn look_ahead(&mut self, index: usize) -> io::Result<bool> {
        while self.ahead.len() <= index {
            let Some((line, ended)) = self.lines.next_line()? else { return Ok(false) };
            self.number += u64::from(!std::mem::replace(&mut self.mid_line, !ended));
            let line = if ended { line.trim_matches(is_blank).to_owned() } else { line };
            self.ahead_bytes += line.len() + 1;
            self.ahead.push_back((self.number, line));
        }
        Ok(true)
    }

    /// Whether an open comment is closed before another opens. If not, its `}` was forgotten.
    fn comment_closes(&mut self) -> io::Result<bool> {
        /// Few comments quote more lines than this after a tag, and looking costs time.
        const FARTHEST: usize = 40;
        for index in 0..FARTHEST {
            if self.ahead_bytes > 2 * MAX_GAME_BYTES || !self.look_ahead(index)? {
                break;
            }
            if let Some(brace) = self.ahead[index].1.matches(['{', '}']).next() {
                return Ok(brace == "}");
            }
        }
        Ok(false)
    }
}

impl GameText {
    /// A game that has no tags.
    pub fn bare(moves: String, moves_line: u64) -> GameText {
        GameText { moves, moves_line, ..GameText::default() }
    }

    pub fn has_tags(&self) -> bool {
        self.has_tags
    }

    /// A game with no moves ends where its tags start again after a gap.
    fn ends_before_tag(&self, line: &str) -> bool {
        let starts_again = |(name, _, _): (&str, String, &str)| {
            self.has_gap && self.places.contains_key(&name.to_lowercase())
        };
        self.has_moves || tags::read(line).is_some_and(starts_again)
    }

    fn add(&mut self, number: u64, mut line: &str, is_tag: bool) {
        if line.is_empty() && !self.has_moves {
            self.has_gap = self.has_tags;
            return;
        }
        self.bytes += line.len() + 1;
        if self.bytes > MAX_GAME_BYTES + 1 && !line.is_empty() {
            self.fail(number, Fault::TooLong);
        }
        self.has_tags |= is_tag;
        while is_tag && line.starts_with('[') {
            let Some((name, value, rest)) = tags::read(line) else {
                return self.fail(number, Fault::BadTag(Quoted::new(line)));
            };
            self.add_tag(number, name, value);
            line = rest;
        }
        if !self.has_moves {
            (self.has_moves, self.moves_line) = (!line.is_empty(), number);
        }
        self.follow_comments(line);
        if self.has_moves && self.fault.is_none() && self.bytes <= MAX_GAME_BYTES + 1 {
            self.moves.push_str(line);
            self.moves.push('\n');
        }
    }

    fn add_tag(&mut self, number: u64, name: &str, value: String) {
        match self.places.get(&name.to_lowercase()) {
            Some(&place) if self.tags[place].1.1 == value => {}
            Some(_) => self.fail(number, Fault::RepeatedTag(Quoted::new(name))),
            None if self.fault.is_some() => {}
            None => {
                self.places.insert(name.to_lowercase(), self.tags.len());
                self.tags.push((number, (name.to_owned(), value)));
            }
        }
    }

    fn follow_comments(&mut self, line: &str) {
        for (offset, byte) in line.bytes().enumerate() {
            match byte {
                b'{' => self.in_comment = true,
                b'}' => self.in_comment = false,
                b';' if !self.in_comment => {
                    // Only the tokens say whether it starts a comment or stands between moves.
                    let last = Tokens::new(line).skip_to(offset).last();
                    self.in_comment = last == Some(Err(Unreadable::OpenComment));
                    break;
                }
                _ => {}
            }
        }
    }

    fn fail(&mut self, number: u64, fault: Fault) {
        self.fault.get_or_insert((number, fault));
    }
}
