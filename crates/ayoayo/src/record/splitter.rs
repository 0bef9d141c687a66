//! Splits the input into sections at each game's tags. It reads no moves, so a bad game cannot hide
//! the next.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::MAX_GAME_BYTES;
use super::encoding::LineDecoder;
use super::error::Fault;
use super::located::Located;
use super::section::{Section, SectionBuilder, SectionEnd};
use super::tags::{self, Tag};
use crate::move_text::is_blank;

/// Few comments quote more lines than this after a tag, and looking ahead costs time.
const MOST_LINES_AHEAD: usize = 40;
/// This bounds the memory that looking ahead takes.
const MOST_BYTES_AHEAD: usize = 2 * MAX_GAME_BYTES;

pub(super) struct Splitter<R> {
    decoder: LineDecoder<R>,
    /// Lines that have been decoded, and are in no section yet.
    ahead: VecDeque<Located<String>>,
    /// Their size, with a line break for each.
    bytes_ahead: usize,
    last_line_number: u64,
    /// Whether the decoder has given only part of that line.
    is_mid_line: bool,
}

impl<R: Read> Splitter<R> {
    pub fn new(input: R) -> Result<Splitter<R>, Located<Fault>> {
        Ok(Splitter {
            decoder: LineDecoder::new(input).map_err(|error| Fault::Io(error).at(1))?,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            last_line_number: 0,
            is_mid_line: false,
        })
    }

    /// The number of the last line that was decoded.
    pub fn last_line_number(&self) -> u64 {
        self.last_line_number
    }

    /// The next section, if there is one. It fails only if the input does.
    pub fn next_section(&mut self) -> Result<Option<Section>, Located<Fault>> {
        let mut section = SectionBuilder::default();
        match self.fill(&mut section) {
            Ok(end) => Ok(section.finish(end)),
            Err(error) => Err(Fault::Io(error).at(self.last_line_number + 1)),
        }
    }

    /// Makes the last lines of a section the first of the next.
    pub fn put_back(&mut self, text: Located<&str>) {
        let later_lines = std::mem::take(&mut self.ahead);
        for (line_number, line) in (text.line_number..).zip(text.value.lines()) {
            self.push_line(Located::new(line_number, line.to_owned()));
        }
        self.ahead.extend(later_lines);
    }

    /// Adds lines to a section until it ends.
    fn fill(&mut self, section: &mut SectionBuilder) -> io::Result<SectionEnd> {
        while self.peek(0)?.is_some() {
            let is_tags = self.next_line_is_tags(section)?;
            let line = self.ahead[0].as_str();
            if is_tags {
                if section.ends_before_tags(line.value) {
                    return Ok(SectionEnd::Tags);
                }
                section.add_tags(line);
            } else {
                if section.ends_before_text(line.value) {
                    return Ok(SectionEnd::SizeLimit);
                }
                section.add_text(line);
            }
            self.drop_line();
            // With no tags yet there may be no end to wait for, as in an endless stream.
            if section.has_fault() && !section.has_tags() {
                return Ok(SectionEnd::SizeLimit);
            }
        }
        Ok(SectionEnd::Input)
    }

    fn next_line_is_tags(&mut self, section: &SectionBuilder) -> io::Result<bool> {
        let line = &self.ahead[0].value;
        if section.has_tags() && section.is_in_comment() {
            // A comment may quote a tag, but it may also have lost its `}`.
            return Ok(tags::starts_like_a_tag(line) && !self.comment_closes()?);
        }
        if section.has_tags() && !section.has_body() {
            // Among tags, a line in brackets that is no tag must be reported as a bad one.
            return Ok(line.starts_with('['));
        }
        Ok(tags::starts_like_a_tag(line) || Tag::parse(line).is_some())
    }

    /// Whether the next brace is a `}`, and comes soon.
    fn comment_closes(&mut self) -> io::Result<bool> {
        for index in 0..MOST_LINES_AHEAD {
            if self.bytes_ahead > MOST_BYTES_AHEAD {
                break;
            }
            let Some(line) = self.peek(index)? else { break };
            if let Some(brace) = line.matches(['{', '}']).next() {
                return Ok(brace == "}");
            }
        }
        Ok(false)
    }

    /// The line so many ahead, if the input has one.
    fn peek(&mut self, index: usize) -> io::Result<Option<&str>> {
        while self.ahead.len() <= index {
            let Some(line) = self.decoder.next_line()? else { return Ok(None) };
            if !self.is_mid_line {
                self.last_line_number += 1;
            }
            self.is_mid_line = !line.is_complete;
            // Part of an overlong line is not trimmed, so that it stays over the limit.
            let text = if line.is_complete { line.text.trim_matches(is_blank) } else { &line.text };
            self.push_line(Located::new(self.last_line_number, text.to_owned()));
        }
        Ok(Some(&self.ahead[index].value))
    }

    fn push_line(&mut self, line: Located<String>) {
        self.bytes_ahead += line.value.len() + 1;
        self.ahead.push_back(line);
    }

    fn drop_line(&mut self) {
        if let Some(line) = self.ahead.pop_front() {
            self.bytes_ahead -= line.value.len() + 1;
        }
    }
}
