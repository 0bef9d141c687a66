//! Reads the moves of one game, and sets what the text says of them against the replay.

use super::error::{AtLine, Remarks};
use super::tree::Tree;
use super::write::last_capture;
use super::{Fault, Line, bare};
use crate::move_text::{
    Dialect, Miscount, Token, Tokens, Unreadable, Written, is_blank, wrong_landing,
};
use crate::{EndReason, Game, MoveListError, Numbering};

pub(super) struct Moves<'a> {
    pub main_line: Line,
    /// The result that closed the main line.
    pub closing: Option<AtLine<&'a str>>,
    /// The prose after that result.
    pub afterword: &'a str,
    /// Whether the main line has moves after the game's end.
    pub plays_on: bool,
}

/// Leaves `game` at the end of the main line.
pub(super) fn read<'a>(
    text: &'a str,
    first_line: u64,
    game: &mut Game,
    numbering: Option<Numbering>,
    remarks: &mut Remarks,
) -> Result<Moves<'a>, AtLine<Fault>> {
    let dialect =
        Dialect::of(text, game, numbering).map_err(|error| (first_line, Fault::Move(error)))?;
    if numbering.is_none()
        && let Some(found) = dialect.numbering()
    {
        remarks.notes.push(format!("the holes are read as numbered {found}"));
    }
    let mut parser = Parser {
        text,
        tokens: dialect.tokens(text),
        dialect,
        tree: Tree::new(game),
        remarks,
        line: first_line,
        lines_counted_to: 0,
        closing: None,
        plays_on: false,
        follows_blank_line: false,
        unnumbered_paragraph: None,
    };
    let afterword =
        parser.read_all().map_err(|fault| (parser.line, parser.prefer_unreadable_word(fault)))?;
    if let Some(line) = parser.unnumbered_paragraph {
        parser.remarks.notes.push(format!(
            "the paragraph at line {line} has no move numbers, and is read as more of its moves"
        ));
    }
    let Parser { tree, closing, plays_on, .. } = parser;
    Ok(Moves { main_line: tree.finish()?, closing, afterword, plays_on })
}

struct Parser<'a, 'g> {
    text: &'a str,
    tokens: Tokens<'a>,
    dialect: Dialect,
    tree: Tree<'g>,
    remarks: &'g mut Remarks,
    /// The line of the latest token, and the offset up to which line breaks have been counted.
    line: u64,
    lines_counted_to: usize,
    closing: Option<AtLine<&'a str>>,
    plays_on: bool,
    /// Whether a blank line has come since the main line's latest move or move number.
    follows_blank_line: bool,
    /// The line of a paragraph of moves with no move number in or after it. It may be another game.
    unnumbered_paragraph: Option<u64>,
}

impl<'a> Parser<'a, '_> {
    /// Returns the prose after the result.
    fn read_all(&mut self) -> Result<&'a str, Fault> {
        while self.closing.is_none() {
            match self.next_token().transpose()? {
                Some(token) => self.read_token(token)?,
                None => return Ok(""),
            }
        }
        loop {
            let rest = &self.text[self.tokens.end()..];
            match self.next_token() {
                None => return Ok(""),
                Some(Ok(token @ (Token::Comment(_) | Token::DoubtfulComment(_)))) => {
                    self.read_token(token)?
                }
                // Some programs give the result twice.
                Some(Ok(Token::Result(result)))
                    if self.closing.is_some_and(|(_, first)| first == result) => {}
                Some(_) if rest.lines().any(bare::is_moves) => {
                    return Err(Fault::Misplaced(
                        "the text goes on after the result; another game needs a line of its own, and tags if this one has them",
                    ));
                }
                Some(_) => return Ok(rest.trim_end_matches(is_blank)),
            }
        }
    }

    /// Prose such as "Ade thought long" fails at its first letters, which read as moves. Its first
    /// unreadable word is the better clue.
    fn prefer_unreadable_word(&self, fault: Fault) -> Fault {
        if !matches!(fault, Fault::Move(_)) {
            return fault;
        }
        let (before, after) = self.text.split_at(self.tokens.offset());
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let rest_of_line = after.lines().next().unwrap_or_default();
        let line = &self.text[line_start..before.len() + rest_of_line.len()];
        if bare::is_moves(line) {
            return fault;
        }
        match self.dialect.tokens(rest_of_line).find_map(Result::err) {
            Some(word @ Unreadable::Word(_)) => unreadable(&word),
            _ => fault,
        }
    }

    fn next_token(&mut self) -> Option<Result<Token<'a>, Fault>> {
        let previous_end = self.tokens.end();
        let token = self.tokens.next()?;
        let gap = &self.text[previous_end..self.tokens.offset()];
        self.follows_blank_line |= gap.matches('\n').count() > 1;
        let passed = &self.text[self.lines_counted_to..self.tokens.offset()];
        self.line += passed.matches('\n').count() as u64;
        self.lines_counted_to = self.tokens.offset();
        Some(token.map_err(|error| unreadable(&error)))
    }

    fn read_token(&mut self, token: Token<'a>) -> Result<(), Fault> {
        match token {
            Token::Move(_) if self.tree.game.outcome().is_some() => self.read_past_the_end()?,
            Token::Move(written) => self.play(written)?,
            Token::MoveNumber { number, continues } => self.check_number(number, continues)?,
            Token::Captured(seeds) => self.check_capture(seeds)?,
            Token::Mark(mark) => self.tree.last_move()?.marks.push(mark.to_owned()),
            Token::Comment(comment) => self.tree.comment(comment),
            Token::DoubtfulComment(comment) => {
                self.tree.comment(comment);
                let doubt = "the text after ';' is kept as a comment, though it may be moves";
                self.remarks.warn_of_move(self.line, doubt.to_owned());
            }
            Token::OpenVariation => self.tree.open_variation(self.line)?,
            Token::CloseVariation => self.tree.close_variation()?,
            // Some programs close a variation with a result too.
            Token::Result(_) if self.tree.is_in_variation() => {}
            Token::Result(result) => self.closing = Some((self.line, result)),
        }
        Ok(())
    }

    fn play(&mut self, written: Written<'_>) -> Result<(), Fault> {
        let before = self.tree.game.position();
        let hole = self.dialect.hole(written, before.turn()).map_err(Fault::Move)?;
        self.tree.play(hole)?;
        if !self.tree.is_in_variation() {
            // A blank line above the first move parts it from no other.
            let is_first_move = self.tree.game.moves().len() == 1;
            if self.follows_blank_line && !is_first_move {
                self.unnumbered_paragraph.get_or_insert(self.line);
            }
            self.follows_blank_line = false;
        }
        if let Some(why) = wrong_landing(written, before) {
            let number = self.tree.game.moves().len();
            self.remarks.warn_of_move(self.line, format!("move {number}, {hole}, {why}"));
        }
        Ok(())
    }

    fn check_number(&mut self, number: u32, continues: bool) -> Result<(), Fault> {
        if !self.tree.is_in_variation() {
            self.follows_blank_line = false;
            self.unnumbered_paragraph = None;
        }
        match self.tree.counter().check_number(number, continues) {
            Ok(()) => Ok(()),
            // Where each move names its side, the moves are plain whatever their numbers say.
            Err(miscount @ Miscount::OutOfStep { .. }) if self.dialect.names_sides() => {
                self.remarks.warn_of_move(self.line, miscount.to_string());
                Ok(())
            }
            Err(miscount) => Err(unreadable(&miscount)),
        }
    }

    fn check_capture(&mut self, claimed: u32) -> Result<(), Fault> {
        let hole = self.tree.last_move()?.hole;
        let game = &*self.tree.game;
        let captured = last_capture(game);
        // Aualé adds the mover's leftovers to a game's last capture, unless a store has passed half.
        let leftovers = match game.outcome() {
            Some(outcome) if !matches!(outcome.reason, EndReason::OverHalf(_)) => {
                outcome.score[hole.side()] - game.position().stores()[hole.side()]
            }
            _ => 0,
        };
        if claimed != u32::from(captured) && claimed != u32::from(captured + leftovers) {
            let number = game.moves().len();
            let rules = game.rules();
            let message = format!(
                "move {number}, {hole}, is marked +{claimed} but captures {captured} in {rules}"
            );
            self.remarks.warn_of_move(self.line, message);
        }
        Ok(())
    }

    /// Keeps the rest of a line as a comment, from the move that was just read. Other programs end
    /// a game later than these rules do.
    fn read_past_the_end(&mut self) -> Result<(), Fault> {
        let first_line = self.line;
        let start = self.tokens.offset();
        let mut end = self.tokens.end();
        let mut moves = 1;
        let mut open_variations = 0;
        let mut closer = None;
        while closer.is_none()
            && let Some(token) = self.next_token().transpose()?
        {
            match token {
                Token::OpenVariation => open_variations += 1,
                Token::CloseVariation if open_variations > 0 => open_variations -= 1,
                _ if open_variations > 0 => {}
                Token::CloseVariation | Token::Result(_) => closer = Some(token),
                Token::MoveNumber { number: 1, continues: false } => {
                    return Err(unreadable(&Miscount::Restart));
                }
                Token::Move(_) => moves += 1,
                _ => {}
            }
            // A result of the longer game stays with its moves.
            if !matches!(closer, Some(Token::CloseVariation | Token::Result("*"))) {
                end = self.tokens.end();
            }
        }
        self.tree.comment(&format!("Played after the end: {}", &self.text[start..end]));
        let message = ended_before(moves, self.tree.game);
        if self.tree.is_in_variation() {
            self.remarks.warn_of_move(first_line, format!("in a variation, {message}"));
        } else {
            self.remarks.warn(first_line, message);
            self.plays_on = true;
        }
        closer.map_or(Ok(()), |token| self.read_token(token))
    }
}

/// Says which rule ended a game and when, though so many more moves follow.
fn ended_before(more_moves: usize, game: &Game) -> String {
    let when = match game.moves().len() {
        0 => "at its start".to_owned(),
        number => format!("at move {number}"),
    };
    let why = game.outcome().map(|outcome| outcome.reason.to_string()).unwrap_or_default();
    let rest = match more_moves {
        1 => "the move after that is".to_owned(),
        _ => format!("the {more_moves} moves after that are"),
    };
    format!("in {} the game is over {when}, since {why}; {rest} kept as a comment", game.rules())
}

fn unreadable(why: &dyn std::fmt::Display) -> Fault {
    Fault::Move(MoveListError::Unreadable(why.to_string()))
}
