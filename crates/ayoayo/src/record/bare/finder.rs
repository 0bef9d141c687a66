//! A state machine that finds the lists of a text, and the titles between them, a line at a time.
//!
//! Prose is held back until a later line shows whose it is:
//!
//! | From | On | To |
//! | --- | --- | --- |
//! | `List` | prose directly below moves | `Remark` |
//! | `List` | other prose | `Title` |
//! | `Remark` | a blank line, if it follows a result or is probably moves | `List`: it joins |
//! | `Remark` | a blank line, otherwise | `Title` |
//! | any | moves that surely start a game | `List`: the prose is the new list's title |
//! | any | other moves | `List`: the prose joins the present list |
//!
//! A position always starts a game. A label counts as prose at the start of a paragraph, and as
//! moves elsewhere. Inside a comment or a variation, every line joins the list.
//!
//! No line is dropped: each ends up in a title, in a list, or in the prose after the last list.
//! Prose that joins a list before its result is read as moves, so the parser names any word that is
//! none.

use super::list::List;
use crate::Side;
use crate::move_text::{MoveNumber, Tokens, leading_move_number};
use crate::record::line_kind::LineKind;
use crate::record::prose::{Evidence, Suspicion, starts_with_move};

/// The lists of a text, in order. Any text after the last of them is prose.
pub(super) fn find_lists(text: &str) -> Vec<List> {
    let mut finder = Finder {
        text,
        state: State::List,
        is_at_paragraph_start: true,
        list: List::default(),
        closed_lists: Vec::new(),
    };
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        finder.read_line(offset, line);
        offset += line.len();
    }
    finder.close_list(text.len(), List::default());
    finder.closed_lists
}

/// `start` is the byte offset of the prose that is held back.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// Every line so far has its place.
    List,
    /// In prose that shares a paragraph with the moves above it.
    Remark { start: usize },
    /// In prose that is a title, if a new list follows it.
    Title { start: usize },
}

struct Finder<'a> {
    text: &'a str,
    state: State,
    is_at_paragraph_start: bool,
    /// The present list.
    list: List,
    closed_lists: Vec<List>,
}

impl Finder<'_> {
    fn read_line(&mut self, offset: usize, line: &str) {
        if self.list.is_in_brackets() {
            debug_assert!(self.state == State::List, "only a list's own line opens a bracket");
            self.list.add_line(offset, line);
            return;
        }
        let kind = LineKind::of(line, &self.text[offset + line.len()..]);
        match kind {
            LineKind::Blank => self.end_paragraph(offset),
            LineKind::Prose => self.read_prose(offset, line),
            LineKind::Label if self.is_at_paragraph_start => self.read_prose(offset, line),
            LineKind::Annotation if self.state == State::List => self.list.add_line(offset, line),
            // It is part of the prose around it.
            LineKind::Annotation => {}
            LineKind::Label | LineKind::Moves | LineKind::Position => {
                self.read_moves(offset, line, kind);
            }
        }
        self.is_at_paragraph_start = kind == LineKind::Blank;
    }

    fn read_prose(&mut self, offset: usize, line: &str) {
        if self.state == State::List {
            let is_below_moves = !self.is_at_paragraph_start && self.list.move_count > 0;
            self.state = if is_below_moves {
                State::Remark { start: offset }
            } else {
                State::Title { start: offset }
            };
        }
        if self.list.expects_move_number_of(line) {
            self.list.doubtful_remark.get_or_insert(offset);
        }
        // If it joins the list after all, it may be a short game in lower case.
        self.list.breaks.add_line(offset);
    }

    /// Decides whose a remark is, at the blank line that starts at `offset`.
    fn end_paragraph(&mut self, offset: usize) {
        self.list.breaks.add_blank_line();
        let State::Remark { start } = self.state else { return };
        let remark = &self.text[start..offset];
        let evidence = Evidence::find(remark);
        let is_mistyped_moves = starts_with_move(remark)
            || evidence.is_some_and(|evidence| evidence.suspicion >= Suspicion::Probable);
        // After a result it is the game's afterword.
        if self.list.has_result || is_mistyped_moves {
            self.give_prose_to_list();
            return;
        }
        if let Some(evidence) = evidence {
            self.list.doubtful_remark.get_or_insert(start + evidence.offset);
        }
        self.state = State::Title { start };
    }

    fn read_moves(&mut self, offset: usize, line: &str, kind: LineKind) {
        if self.starts_new_list(line, kind) {
            let title = self.prose_start().unwrap_or(offset)..offset;
            let next_list = self.list.successor(title, line);
            self.close_list(offset, next_list);
        } else {
            self.give_prose_to_list();
        }
        self.list.add_line(offset, line);
        if kind == LineKind::Label {
            self.list.final_label = Some(offset);
        }
    }

    /// A game surely starts after a result, at a position, or at the move number 1.
    fn starts_new_list(&self, line: &str, kind: LineKind) -> bool {
        if self.list.has_result || kind == LineKind::Position {
            return true;
        }
        if leading_move_number(line) != Some(MoveNumber::FIRST) {
            return false;
        }
        match self.list.move_count {
            // These are the list's first moves, unless it has no position and a title parts them
            // from it.
            0 => self.prose_start().is_some() && !self.list.has_position,
            // Some people number both moves of a turn, as in "1. F" and then "1. f".
            1 => Tokens::new(line).letter_sides().next() != Some(Side::North),
            _ => true,
        }
    }

    fn prose_start(&self) -> Option<usize> {
        match self.state {
            State::List => None,
            State::Remark { start } | State::Title { start } => Some(start),
        }
    }

    fn give_prose_to_list(&mut self) {
        self.list.doubtful_remark = None;
        self.state = State::List;
    }

    /// Ends the present list at `offset`, or at the prose that is held back above that.
    fn close_list(&mut self, offset: usize, next_list: List) {
        let mut list = std::mem::replace(&mut self.list, next_list);
        list.lines.end = self.prose_start().unwrap_or(offset);
        // With no blank line after it a remark is a title, even one such as "C resigns".
        if let State::Remark { start } = self.state
            && !list.has_result
            && starts_with_move(&self.text[start..offset])
        {
            list.doubtful_remark.get_or_insert(start);
        }
        if !self.text[list.lines.clone()].trim().is_empty() {
            self.closed_lists.push(list);
        }
        self.state = State::List;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each title and then its list, with `|` for a line break.
    fn parts(text: &str) -> Vec<&str> {
        let lists = find_lists(&text.replace('|', "\n"));
        lists.into_iter().flat_map(|list| [&text[list.title], &text[list.lines]]).collect()
    }

    #[test]
    fn a_list_starts_after_a_result_at_a_position_or_at_move_one() {
        assert_eq!(parts("F f *|B e"), ["", "F f *|", "", "B e"]);
        assert_eq!(parts("F f|startpos|1. B e"), ["", "F f|", "", "startpos|1. B e"]);
        assert_eq!(parts("One|1. F f|Two|1. B e"), ["One|", "1. F f|", "Two|", "1. B e"]);
        assert_eq!(parts("1. F|1. f"), ["", "1. F|1. f"]);
    }

    #[test]
    fn a_remark_stays_with_its_list_if_it_follows_a_result_or_is_probably_moves() {
        assert_eq!(parts("F f *|Good||1. B"), ["", "F f *|Good||", "", "1. B"]);
        assert_eq!(parts("F f|then C a||1. B"), ["", "F f|then C a||", "", "1. B"]);
        assert_eq!(parts("F f|Good||1. B"), ["", "F f|", "Good||", "1. B"]);
    }

    #[test]
    fn nothing_inside_brackets_starts_a_list() {
        for text in ["1. F f {||1. B e|} *", "1. F f (|1. B e|) *"] {
            assert_eq!(parts(text), ["", text]);
        }
    }
}
