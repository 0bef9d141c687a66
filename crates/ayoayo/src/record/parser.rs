//! Parses the moves of one game, playing each, and checks what the text says of them against the
//! replay.

use super::diagnostics::{Diagnostics, Doubt};
use super::error::Fault;
use super::line::Line;
use super::line_kind::is_moves;
use super::located::{LineCounter, Located, count_line_breaks};
use super::start::Settings;
use super::tree::Tree;
use super::wrapping::authors_lines;
use crate::catalogue::record as say;
use crate::move_text::{
    Dialect, Miscount, MoveNumber, Token, Tokens, Unreadable, WrittenMove, is_blank,
};
use crate::{EndReason, Game, Message, MoveListError, Side};

/// How the comment that keeps moves from after the end starts. It is stored in records, so it is
/// never translated.
const AFTER_THE_END: &str = "Played after the end: ";

pub(super) struct Parsed<'a> {
    pub main_line: Line,
    /// The result that closed the main line.
    pub result: Option<Located<&'a str>>,
    /// The prose after that result.
    pub afterword: Located<&'a str>,
    /// Whether the main line has moves after the game's end.
    pub has_moves_after_the_end: bool,
}

/// Leaves `game` at the end of the main line.
pub(super) fn parse<'a>(
    text: Located<&'a str>,
    game: &mut Game,
    settings: Settings,
    diagnostics: &mut Diagnostics,
) -> Result<Parsed<'a>, Located<Fault>> {
    let Settings { numbering, keeps_comment_lines, .. } = settings;
    let dialect = Dialect::detect(text.value, game, numbering)
        .map_err(|error| Fault::Move(error).at(text.line_number))?;
    if let (None, Some(inferred)) = (numbering, dialect.numbering()) {
        diagnostics.note(inferred.inferred_note());
    }
    let parser = Parser {
        text,
        dialect,
        keeps_comment_lines,
        tokens: dialect.tokens(text.value),
        lines: LineCounter::new(text),
        tree: Tree::new(game),
        diagnostics,
        result: None,
        has_moves_after_the_end: false,
        follows_blank_line: false,
        unnumbered_paragraph: None,
    };
    parser.parse()
}

struct Parser<'text, 'game> {
    text: Located<&'text str>,
    dialect: Dialect,
    keeps_comment_lines: bool,
    tokens: Tokens<'text>,
    /// It is at the start of the latest token.
    lines: LineCounter<'text>,
    tree: Tree<'game>,
    diagnostics: &'game mut Diagnostics,
    result: Option<Located<&'text str>>,
    has_moves_after_the_end: bool,
    /// Whether a blank line has come since the main line's latest move or move number.
    follows_blank_line: bool,
    /// The line of a paragraph of moves with no move number in or after it. It may be another game.
    unnumbered_paragraph: Option<u64>,
}

impl<'text> Parser<'text, '_> {
    fn parse(mut self) -> Result<Parsed<'text>, Located<Fault>> {
        self.read_moves().map_err(|fault| self.explain(fault))?;
        let afterword = self.read_afterword().map_err(|fault| self.explain(fault))?;
        if let Some(line_number) = self.unnumbered_paragraph {
            self.diagnostics.doubt(line_number, Doubt::ParagraphContinues);
        }
        Ok(Parsed {
            main_line: self.tree.finish()?,
            result: self.result,
            afterword,
            has_moves_after_the_end: self.has_moves_after_the_end,
        })
    }

    /// Reads to the result, or to the end of the text.
    fn read_moves(&mut self) -> Result<(), Fault> {
        while self.result.is_none()
            && let Some(token) = self.next_token()
        {
            self.read_token(token.map_err(move_fault)?)?;
        }
        Ok(())
    }

    /// Reads any comments after the result, and returns the prose after those.
    fn read_afterword(&mut self) -> Result<Located<&'text str>, Fault> {
        let Some(result) = self.result else { return Ok(Located::default()) };
        loop {
            let offset = self.tokens.token_end();
            match self.next_token() {
                None => return Ok(Located::default()),
                Some(Ok(comment @ (Token::Comment(_) | Token::DoubtfulComment(_)))) => {
                    self.read_token(comment)?;
                }
                // Some programs give the result twice.
                Some(Ok(Token::Result(again))) if again == result.value => {}
                Some(_) => return as_prose(self.text.tail(offset)),
            }
        }
    }

    fn next_token(&mut self) -> Option<Result<Token<'text>, Unreadable<'text>>> {
        let previous_end = self.tokens.token_end();
        let token = self.tokens.next()?;
        let start = self.tokens.token_start();
        if count_line_breaks(&self.text.value[previous_end..start]) > 1 {
            self.follows_blank_line = true;
        }
        self.lines.advance_to(start);
        Some(token)
    }

    fn read_token(&mut self, token: Token<'text>) -> Result<(), Fault> {
        let line_number = self.lines.line_number();
        match token {
            Token::Move(written) => match self.tree.game().outcome() {
                None => self.play(written)?,
                Some(outcome) => self.read_past_the_end(outcome.reason)?,
            },
            Token::MoveNumber(move_number) => self.check_move_number(move_number)?,
            Token::Captured(seeds) => self.check_capture(seeds)?,
            Token::Mark(mark) => self.tree.last_move()?.marks.push(mark.to_owned()),
            Token::Comment(comment) => self.add_comment(comment),
            Token::DoubtfulComment(comment) => {
                self.tree.add_comment(comment);
                self.diagnostics.warn_of_move(line_number, say::doubtful_comment());
            }
            Token::OpenVariation => self.tree.open_variation(line_number)?,
            Token::CloseVariation => self.tree.close_variation()?,
            // Some programs close a variation with a result too.
            Token::Result(_) if self.tree.is_in_variation() => {}
            Token::Result(result) => self.result = Some(Located::new(line_number, result)),
        }
        Ok(())
    }

    fn add_comment(&mut self, comment: &'text str) {
        if !self.keeps_comment_lines {
            self.tree.add_comment(comment);
            return;
        }
        for line in authors_lines(self.text.value, comment) {
            self.tree.add_comment(&line);
        }
    }

    fn play(&mut self, written: WrittenMove<'_>) -> Result<(), Fault> {
        let before = self.tree.game().position();
        let hole = self.dialect.hole(written, before.turn()).map_err(Fault::Move)?;
        self.tree.play(hole)?;
        let ply = self.tree.game().moves().len();
        if !self.tree.is_in_variation() {
            // A blank line above the first move parts it from no other.
            if self.follows_blank_line && ply > 1 {
                self.unnumbered_paragraph.get_or_insert(self.lines.line_number());
            }
            self.follows_blank_line = false;
        }
        if let Err(warning) = written.check_landing(ply, before) {
            self.diagnostics.warn_of_move(self.lines.line_number(), warning);
        }
        Ok(())
    }

    fn check_move_number(&mut self, move_number: MoveNumber) -> Result<(), Fault> {
        if !self.tree.is_in_variation() {
            self.follows_blank_line = false;
            self.unnumbered_paragraph = None;
        }
        match self.tree.counter().check_move_number(move_number) {
            Ok(()) => Ok(()),
            // Where each move names its side, the moves are plain whatever their numbers say.
            Err(miscount @ Miscount::OutOfStep { .. }) if self.dialect.names_sides() => {
                self.diagnostics.warn_of_move(self.lines.line_number(), miscount.message());
                Ok(())
            }
            Err(miscount) => Err(move_fault(miscount)),
        }
    }

    fn check_capture(&mut self, claimed: u32) -> Result<(), Fault> {
        let hole = self.tree.last_move()?.hole;
        let game = self.tree.game();
        let captured = game.captures().next_back().unwrap_or(0);
        let by_auale = captured + leftovers_auale_adds(game, hole.side());
        if claimed != u32::from(captured) && claimed != u32::from(by_auale) {
            let warning =
                say::wrong_capture(game.moves().len(), hole, claimed, captured, game.rules());
            self.diagnostics.warn_of_move(self.lines.line_number(), warning);
        }
        Ok(())
    }

    /// Keeps the rest of the main line or the variation as a comment, from the move that was just
    /// read. Other programs end a game later than these rules do.
    fn read_past_the_end(&mut self, reason: EndReason) -> Result<(), Fault> {
        let line_number = self.lines.line_number();
        let surplus = self.skip_surplus()?;
        self.tree.add_comment(&format!("{AFTER_THE_END}{}", surplus.text));
        let warning = ended_earlier(self.tree.game(), reason, surplus.move_count);
        if self.tree.is_in_variation() {
            self.diagnostics.warn_of_move(line_number, say::in_variation(warning));
        } else {
            self.diagnostics.warn(line_number, warning);
            self.has_moves_after_the_end = true;
        }
        match surplus.terminator {
            Some(token) => self.read_token(token),
            None => Ok(()),
        }
    }

    /// Passes over the move that was just read and those after it, without playing them.
    fn skip_surplus(&mut self) -> Result<Surplus<'text>, Fault> {
        let start = self.tokens.token_start();
        let mut end = self.tokens.token_end();
        let mut move_count = 1;
        let mut depth = 0;
        let mut terminator = None;
        while terminator.is_none()
            && let Some(token) = self.next_token()
        {
            let token = token.map_err(move_fault)?;
            match (token, depth) {
                (Token::CloseVariation | Token::Result(_), 0) => terminator = Some(token),
                (Token::MoveNumber(MoveNumber::FIRST), 0) => {
                    return Err(move_fault(Miscount::Restart));
                }
                (Token::Move(_), 0) => move_count += 1,
                (Token::OpenVariation, _) => depth += 1,
                (Token::CloseVariation, _) => depth -= 1,
                _ => {}
            }
            // A score is that of the longer game, so it stays with these moves.
            if !matches!(terminator, Some(Token::CloseVariation | Token::Result("*"))) {
                end = self.tokens.token_end();
            }
        }
        Ok(Surplus { text: &self.text.value[start..end], move_count, terminator })
    }

    /// Gives a fault the line of the latest token, and a better cause if that line is prose. "Ade
    /// thought long" fails at its first letters, which read as moves, but "thought" is the clue.
    fn explain(&self, fault: Fault) -> Located<Fault> {
        let cause = match (fault, self.unreadable_word_of_prose()) {
            (Fault::Move(_), Some(word)) => move_fault(word),
            (fault, _) => fault,
        };
        cause.at(self.lines.line_number())
    }

    /// The first unreadable word from the latest token to the end of its line, if that line is
    /// prose.
    fn unreadable_word_of_prose(&self) -> Option<Unreadable<'text>> {
        let (before, after) = self.text.value.split_at(self.tokens.token_start());
        let line_start = before.rfind('\n').map_or(0, |line_break| line_break + 1);
        let rest_of_line = after.lines().next().unwrap_or_default();
        if is_moves(&self.text.value[line_start..before.len() + rest_of_line.len()]) {
            return None;
        }
        let unreadable = self.dialect.tokens(rest_of_line).find_map(Result::err)?;
        matches!(unreadable, Unreadable::Word(_)).then_some(unreadable)
    }
}

/// The moves that follow the end of a game.
struct Surplus<'a> {
    text: &'a str,
    move_count: usize,
    /// The result or `)` that ended them, unless the text did.
    terminator: Option<Token<'a>>,
}

/// The text after a result as an afterword, unless it has a line of moves.
fn as_prose(text: Located<&str>) -> Result<Located<&str>, Fault> {
    if text.value.lines().any(is_moves) {
        return Err(Fault::misplaced(say::moves_after_result()));
    }
    Ok(text.with(text.value.trim_end_matches(is_blank)))
}

/// Aualé adds the mover's leftovers to a game's last capture, unless a store has passed half.
fn leftovers_auale_adds(game: &Game, mover: Side) -> u8 {
    let Some(outcome) = game.outcome() else { return 0 };
    if matches!(outcome.reason, EndReason::OverHalf(_)) {
        return 0;
    }
    outcome.score[mover] - game.position().stores()[mover]
}

/// Says which rule ended a game and when, though so many more moves follow.
fn ended_earlier(game: &Game, reason: EndReason, more_moves: usize) -> Message {
    let when = match game.moves().len() {
        0 => say::at_its_start(),
        ply => say::at_move(ply),
    };
    let kept = match more_moves {
        1 => say::one_move_kept(),
        count => say::moves_kept(count),
    };
    say::played_after_the_end(game.rules(), when, reason.message(), kept)
}

fn move_fault(error: impl Into<MoveListError>) -> Fault {
    Fault::Move(error.into())
}
