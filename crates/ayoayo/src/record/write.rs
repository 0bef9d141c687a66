//! Prints a record as OGN.

use std::fmt::{self, Write};

use super::content::Record;
use super::line::{Annotated, Line};
use super::wrapping::{LONGEST_LINE, may_start_line};
use super::{tags, termination};
use crate::move_text::{Token, Tokens, single_spaced, words};
use crate::{Game, Position, Side};

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let result = match self.game.outcome() {
            Some(outcome) => format!("{}-{}", outcome.score.south, outcome.score.north),
            None => self.tag("Result").unwrap_or("*").to_owned(),
        };
        write_tags(f, self, &result)?;
        f.write_char('\n')?;

        let mut text = MoveText::default();
        text.add_sequence(&self.main_line, &mut Game::from(self.game.positions()[0]), 1)?;
        text.add(result);
        text.write_wrapped(f)
    }
}

fn write_tags(f: &mut fmt::Formatter<'_>, record: &Record, result: &str) -> fmt::Result {
    let rules = record.game.rules();
    for name in tags::ROSTER {
        let value = match name {
            "Variant" => rules.variant().title(),
            "Result" => result,
            "Date" => record.tag(name).unwrap_or("????.??.??"),
            _ => record.tag(name).unwrap_or("?"),
        };
        write_tag(f, name, value)?;
    }
    write_tag(f, "Rules", &rules.to_string())?;
    let start = record.game.positions()[0];
    if start != Position::start(rules) {
        write_tag(f, "FEN", &start.to_string())?;
    }
    if let Some(how) = record.game.early_end() {
        write_tag(f, "Termination", &termination::write(how))?;
    } else if let Some(as_read) = record.tag("Termination") {
        write_tag(f, "Termination", as_read)?;
    }
    for (name, value) in record.tags() {
        if !tags::ROSTER.contains(&name) {
            write_tag(f, name, value)?;
        }
    }
    Ok(())
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", value.replace('\\', "\\\\").replace('"', "\\\""))
}

/// The text below the tags, before it is wrapped.
#[derive(Default)]
struct MoveText {
    chunks: Vec<Chunk>,
}

/// Text that a line break must not divide.
struct Chunk {
    text: String,
    /// Whether a line break must follow it.
    ends_line: bool,
}

impl MoveText {
    fn add(&mut self, text: impl Into<String>) {
        self.chunks.push(Chunk { text: text.into(), ends_line: false });
    }

    /// Adds the main line or a variation, and plays it on `game`. A move number covers
    /// South's turn and then North's, extra moves and all.
    fn add_sequence(
        &mut self,
        sequence: &Line,
        game: &mut Game,
        mut move_number: usize,
    ) -> fmt::Result {
        self.add_comments(&sequence.comments);
        let mut previous_mover = None;
        for annotated in &sequence.moves {
            // Variations are written after their move, but start from the position before it.
            let variations = MoveText::of_variations(annotated, game, move_number)?;
            game.play(annotated.hole).map_err(|_| fmt::Error)?;

            let mover = annotated.hole.side();
            let number_text = match (previous_mover, mover) {
                (None | Some(Side::North), Side::South) => format!("{move_number}. "),
                (None, Side::North) => format!("{move_number}... "),
                _ => String::new(),
            };
            let captured = game.captures().next_back().unwrap_or(0);
            self.add_move(number_text, annotated, captured)?;
            self.add_comments(&annotated.comments);
            self.chunks.extend(variations.chunks);

            if mover == Side::North && game.position().turn() == Side::South {
                move_number += 1;
            }
            previous_mover = Some(mover);
        }
        Ok(())
    }

    /// The variations of a move that `game` has yet to play. It leaves `game` as it was.
    fn of_variations(
        annotated: &Annotated,
        game: &mut Game,
        move_number: usize,
    ) -> Result<MoveText, fmt::Error> {
        let mut text = MoveText::default();
        for variation in &annotated.variations {
            text.add("(");
            text.add_sequence(variation, game, move_number)?;
            text.add(")");
            variation.take_back(game);
        }
        Ok(text)
    }

    /// Adds a move with its number, its capture and its marks, as in `2. B+5!? $4`.
    fn add_move(
        &mut self,
        number_text: String,
        annotated: &Annotated,
        captured: u8,
    ) -> fmt::Result {
        let mut text = number_text;
        text.push(annotated.hole.letter());
        if captured > 0 {
            write!(text, "+{captured}")?;
        }
        // Only the first mark may touch the move, since "!" and "?" would be read back as "!?".
        let mut marks = annotated.marks.iter().peekable();
        if let Some(mark) = marks.next_if(|mark| !mark.starts_with('$')) {
            text.push_str(mark);
        }
        self.add(text);
        for mark in marks {
            self.add(mark);
        }
        Ok(())
    }

    fn add_comments(&mut self, comments: &[String]) {
        for comment in comments {
            if comment.contains('}') {
                self.add_semicolon_comment(comment);
            } else {
                self.add_brace_comment(comment);
            }
        }
    }

    fn add_brace_comment(&mut self, comment: &str) {
        self.add("{");
        for word in words(comment) {
            if !may_start_line(word)
                && let Some(previous) = self.chunks.last_mut()
            {
                previous.text.push(' ');
                previous.text.push_str(word);
            } else {
                self.add(word);
            }
        }
        self.add("}");
    }

    /// For a comment that braces cannot hold. If it could pass for moves, it takes two semicolons.
    fn add_semicolon_comment(&mut self, comment: &str) {
        let mut text = format!("; {}", single_spaced(comment));
        if !matches!(Tokens::new(&text).next(), Some(Ok(Token::Comment(_)))) {
            text.insert(0, ';');
        }
        self.chunks.push(Chunk { text, ends_line: true });
    }

    fn write_wrapped(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut column = 0;
        for chunk in &self.chunks {
            let width = chunk.text.chars().count();
            if column > 0 && column + 1 + width > LONGEST_LINE {
                f.write_char('\n')?;
                column = 0;
            }
            if column > 0 {
                f.write_char(' ')?;
                column += 1;
            }
            f.write_str(&chunk.text)?;
            column += width;
            if chunk.ends_line {
                f.write_char('\n')?;
                column = 0;
            }
        }
        f.write_char('\n')
    }
}
