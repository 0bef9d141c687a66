//! A section: one game's tags and the text below them, not yet understood. Text before the first
//! tag is a section too, and may hold any number of games.

use std::collections::HashMap;

use super::MAX_GAME_BYTES;
use super::error::Fault;
use super::located::Located;
use super::tags::Tag;
use crate::Quoted;
use crate::move_text::{Tokens, Unreadable};

/// Each line is counted with a line break, which the last line of a file may lack.
const MOST_BYTES: usize = MAX_GAME_BYTES + 1;

pub(super) struct Section {
    /// Whether it has a line of tags, be they right or wrong.
    pub has_tags: bool,
    pub tags: Vec<Located<Tag>>,
    /// The lines after the tags, each trimmed and ended by `\n`.
    pub body: Located<String>,
    /// The first thing that is wrong. Nothing after it is kept.
    pub fault: Option<Located<Fault>>,
    pub end: SectionEnd,
}

/// What a section stops at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SectionEnd {
    /// The tags of the next game.
    Tags,
    /// The limit of a game's size. Only a section with no tags stops there, and the next goes on.
    SizeLimit,
    Input,
}

/// Builds a section a line at a time. After a fault it still follows the lines, so that the
/// section's end can be found.
#[derive(Default)]
pub(super) struct SectionBuilder {
    tags: Vec<Located<Tag>>,
    /// Each tag's index in `tags`, by its name in lower case.
    tag_indexes: HashMap<String, usize>,
    body: Located<String>,
    fault: Option<Located<Fault>>,
    bytes: usize,
    has_tags: bool,
    has_blank_line_after_tag: bool,
    has_body: bool,
    is_in_comment: bool,
}

impl SectionBuilder {
    pub fn has_tags(&self) -> bool {
        self.has_tags
    }

    /// Whether there has been anything but tags and white space.
    pub fn has_body(&self) -> bool {
        self.has_body
    }

    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    /// Whether a `{` is open at the end of the latest line.
    pub fn is_in_comment(&self) -> bool {
        self.is_in_comment
    }

    /// Whether a line of tags belongs to the next game. A game with no moves ends where its tags
    /// start again after a blank line.
    pub fn ends_before_tags(&self, line: &str) -> bool {
        if self.has_body {
            return true;
        }
        self.has_blank_line_after_tag
            && Tag::parse(line)
                .is_some_and(|(tag, _)| self.tag_indexes.contains_key(&tag.name.to_lowercase()))
    }

    /// Whether a line of text would take a section that has no tags over the limit of size.
    pub fn ends_before_text(&self, line: &str) -> bool {
        let is_too_long = !line.is_empty() && self.bytes + line.len() > MAX_GAME_BYTES;
        !self.has_tags && self.has_body && is_too_long
    }

    /// Adds a line that starts with tags, and may go on with moves.
    pub fn add_tags(&mut self, line: Located<&str>) {
        self.has_tags = true;
        self.count_bytes(line);
        let mut rest = line.value;
        while rest.starts_with('[') {
            let Some((tag, after_tag)) = Tag::parse(rest) else {
                self.fail(Fault::BadTag(Quoted::new(rest)).at(line.line_number));
                return;
            };
            self.add_tag(line.with(tag));
            rest = after_tag;
        }
        self.add_to_body(line.with(rest));
    }

    /// Adds a line that has no tags.
    pub fn add_text(&mut self, line: Located<&str>) {
        if line.value.is_empty() && !self.has_body {
            self.has_blank_line_after_tag = self.has_tags;
            return;
        }
        self.count_bytes(line);
        self.add_to_body(line);
    }

    /// The section, unless there has been only white space.
    pub fn finish(self, end: SectionEnd) -> Option<Section> {
        let SectionBuilder { has_tags, tags, body, fault, .. } = self;
        (has_tags || self.has_body).then_some(Section { has_tags, tags, body, fault, end })
    }

    fn count_bytes(&mut self, line: Located<&str>) {
        self.bytes += line.value.len() + 1;
        // The blank lines between two games are no fault of the first.
        if self.bytes > MOST_BYTES && !line.value.is_empty() {
            self.fail(Fault::TooLong.at(line.line_number));
        }
    }

    fn add_tag(&mut self, tag: Located<Tag>) {
        if self.has_fault() {
            return;
        }
        let Tag { name, value } = &tag.value;
        let key = name.to_lowercase();
        if let Some(&index) = self.tag_indexes.get(&key) {
            let earlier = &self.tags[index].value;
            if earlier.value != *value {
                self.fail(Fault::RepeatedTag(Quoted::new(name)).at(tag.line_number));
            }
            return;
        }
        self.tag_indexes.insert(key, self.tags.len());
        self.tags.push(tag);
    }

    fn add_to_body(&mut self, text: Located<&str>) {
        if !self.has_body {
            // A game that never has a body is located at its last tag.
            self.body.line_number = text.line_number;
            self.has_body = !text.value.is_empty();
        }
        self.follow_comments(text.value);
        if self.has_body && !self.has_fault() && self.bytes <= MOST_BYTES {
            self.body.value.push_str(text.value);
            self.body.value.push('\n');
        }
    }

    fn follow_comments(&mut self, line: &str) {
        for (offset, byte) in line.bytes().enumerate() {
            match byte {
                b'{' => self.is_in_comment = true,
                b'}' => self.is_in_comment = false,
                b';' if !self.is_in_comment => {
                    // Only the tokens say whether it starts a comment, in which braces mean
                    // nothing.
                    let last_token = Tokens::starting_at(line, offset).last();
                    self.is_in_comment = last_token == Some(Err(Unreadable::UnclosedComment));
                    return;
                }
                _ => {}
            }
        }
    }

    fn fail(&mut self, fault: Located<Fault>) {
        self.fault.get_or_insert(fault);
    }
}
