//! Prints a record as OGN.

use std::fmt::{self, Write};

use super::{Line, Record, tags, termination};
use crate::move_text::{Token, Tokens, single_spaced, words};
use crate::{Game, Position, Side};

const LONGEST_LINE: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, start) = (self.game.rules(), self.game.positions()[0]);
        let result = match self.game.outcome() {
            Some(outcome) => format!("{}-{}", outcome.score.south, outcome.score.north),
            None => self.tag("Result").unwrap_or("*").to_owned(),
        };
        for name in tags::ROSTER {
            let value = match name {
                "Variant" => rules.variant().title(),
                "Result" => &result,
                "Date" => self.tag(name).unwrap_or("????.??.??"),
                _ => self.tag(name).unwrap_or("?"),
            };
            write_tag(f, name, value)?;
        }
        write_tag(f, "Rules", &rules.to_string())?;
        if start != Position::start(rules) {
            write_tag(f, "FEN", &start.to_string())?;
        }
        let early =
            if self.ended_early() { self.game.outcome().map(termination::write) } else { None };
        if let Some(termination) = early.as_deref().or(self.tag("Termination")) {
            write_tag(f, "Termination", termination)?;
        }
        for (name, value) in &self.tags {
            if !tags::ROSTER.contains(&name.as_str()) && name != "Termination" {
                write_tag(f, name, value)?;
            }
        }
        let mut text = Words::default();
        text.line(&self.line, &mut Game::from(start), 1)?;
        text.0.push(result);
        f.write_char('\n')?;
        text.wrap(f)
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
}

/// What the latest move added to its player's store.
pub(super) fn last_capture(game: &Game) -> u8 {
    match game.positions() {
        [.., before, after] => after.stores()[before.turn()] - before.stores()[before.turn()],
        _ => 0,
    }
}

/// A comment that braces cannot hold. If it could pass for moves, it takes two semicolons.
fn rest_of_line_comment(text: &str) -> String {
    let comment = format!("; {}", single_spaced(text));
    match Tokens::new(&comment).next() {
        Some(Ok(Token::Comment(_))) => comment,
        _ => format!(";{comment}"),
    }
}

/// The pieces of the move text, between which a line may break.
#[derive(Default)]
struct Words(Vec<String>);

impl Words {
    /// Plays the line on `game`. A number covers South's turn and then North's, extra moves and all.
    fn line(&mut self, line: &Line, game: &mut Game, mut number: usize) -> fmt::Result {
        line.comments.iter().for_each(|comment| self.comment(comment));
        let mut previous = None;
        for annotated in &line.moves {
            let side = annotated.hole.side();
            let mut word = match (side, previous) {
                (Side::South, None | Some(Side::North)) => format!("{number}. "),
                (Side::North, None) => format!("{number}... "),
                _ => String::new(),
            };
            let mut variations = Words::default();
            for variation in &annotated.variations {
                variations.0.push("(".into());
                variations.line(variation, game, number)?;
                variation.moves.iter().for_each(|_| _ = game.undo());
                variations.0.push(")".into());
            }
            game.play(annotated.hole).map_err(|_| fmt::Error)?;
            write!(word, "{}", annotated.hole)?;
            if last_capture(game) > 0 {
                write!(word, "+{}", last_capture(game))?;
            }
            let mut marks = annotated.marks.iter().cloned().peekable();
            word.extend(marks.next_if(|mark| !mark.starts_with('$')));
            self.0.push(word);
            self.0.extend(marks);
            annotated.comments.iter().for_each(|comment| self.comment(comment));
            self.0.append(&mut variations.0);
            number += usize::from(side == Side::North && game.position().turn() == Side::South);
            previous = Some(side);
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        if text.contains('}') {
            return self.0.push(rest_of_line_comment(text));
        }
        self.0.push("{".into());
        for word in words(text) {
            match self.0.last_mut() {
                // At the start of a line, a bracket could pass for a tag.
                Some(last) if word.starts_with('[') => last.extend([" ", word]),
                _ => self.0.push(word.to_owned()),
            }
        }
        self.0.push("}".into());
    }

    fn wrap(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut width = 0;
        for word in &self.0 {
            let length = word.chars().count();
            if width > 0 {
                let fits = width + 1 + length <= LONGEST_LINE;
                f.write_char(if fits { ' ' } else { '\n' })?;
                width = if fits { width + 1 } else { 0 };
            }
            f.write_str(word)?;
            let runs_to_line_end = word.starts_with(';') && word.contains('}');
            width = if runs_to_line_end { LONGEST_LINE } else { width + length };
        }
        f.write_char('\n')
    }
}
