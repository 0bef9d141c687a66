//! Reads the moves of one game, and plays each as it goes.

use super::error::AtLine;
use super::{Annotated, Fault, Line, MAX_MOVES, MAX_NESTING};
use crate::move_text::{Casing, Token, Tokens, words};
use crate::{Game, Hole, MoveListError};

/// The main line, and the result that closed it.
type Moves<'a> = (Line, Option<AtLine<&'a str>>);

/// Leaves `game` at the end of the main line.
pub(super) fn read<'a>(
    text: &'a str,
    first_line: u64,
    has_tags: bool,
    game: &mut Game,
    warnings: &mut Vec<AtLine<String>>,
) -> Result<Moves<'a>, AtLine<Fault>> {
    let mut tree = Tree { game, line: Line::default(), outer: Vec::new(), moves: 0 };
    let (mut tokens, casing) = (Tokens::new(text), Casing::of(text));
    let (mut line, mut counted, mut closing) = (first_line, 0, None);
    while let Some(token) = tokens.next() {
        line += text[counted..tokens.offset()].matches('\n').count() as u64;
        counted = tokens.offset();
        if let Some((result_line, _)) = closing
            && !matches!(token, Ok(Token::Comment(_)))
        {
            if !has_tags || line == result_line || looks_like_moves(&text[counted..]) {
                let why = "the text goes on after the result; another game needs a tag above it";
                return Err((line, Fault::Misplaced(why)));
            }
            // It is the title of the next game, as when two files are joined.
            break;
        }
        let unreadable = |error| Fault::Move(MoveListError::Unreadable(format!("{error}")));
        let step = token.map_err(unreadable).and_then(|token| match token {
            Token::Move(written) => tree.play(casing.hole(written, tree.game.position().turn())),
            Token::Captured(seeds) => {
                tree.check_capture(seeds).map(|it| warnings.extend(it.map(|text| (line, text))))
            }
            Token::Mark(mark) => tree.last_move().map(|last| last.marks.push(mark.to_owned())),
            Token::Comment(comment) => tree.comment(comment),
            Token::OpenVariation => tree.open(line),
            Token::CloseVariation => tree.close(),
            Token::Result(result) => {
                // Some programs close a variation with a result too.
                closing = tree.outer.is_empty().then_some((line, result));
                Ok(())
            }
        });
        step.map_err(|fault| (line, fault))?;
    }
    match tree.outer.last() {
        Some(&(opened, _)) => Err((opened, Fault::Misplaced("the '(' here is never closed"))),
        None => Ok((tree.line, closing)),
    }
}

/// Whether any line is nothing but moves, or starts with a numbered one.
fn looks_like_moves(text: &str) -> bool {
    text.lines().any(|line| {
        let is_move = |token: &Result<Token<'_>, _>| matches!(token, Ok(Token::Move(_)));
        let numbered = line.starts_with(|it: char| it.is_ascii_digit());
        Tokens::new(line).next().is_some_and(|first| is_move(&first))
            && (numbered || Tokens::new(line).all(|token| token.is_ok()))
    })
}

/// The line being read, inside the lines that it is a variation of.
struct Tree<'a> {
    game: &'a mut Game,
    line: Line,
    /// Each with the line of the text where its open variation began.
    outer: Vec<AtLine<Line>>,
    moves: usize,
}

impl Tree<'_> {
    fn play(&mut self, hole: Hole) -> Result<(), Fault> {
        self.moves += 1;
        if self.moves > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        self.advance(hole)?;
        self.line.moves.push(hole.into());
        Ok(())
    }

    fn advance(&mut self, hole: Hole) -> Result<(), Fault> {
        let number = self.game.moves().len() + 1;
        self.game.play(hole).map_err(|why| Fault::Move(MoveListError::refused(number, hole, why)))
    }

    fn last_move(&mut self) -> Result<&mut Annotated, Fault> {
        let why = "a mark, a capture or a variation has no move before it";
        self.line.moves.last_mut().ok_or(Fault::Misplaced(why))
    }

    /// A warning, if the last move did not capture this many.
    fn check_capture(&mut self, claimed: u32) -> Result<Option<String>, Fault> {
        let (hole, number) = (self.last_move()?.hole, self.game.moves().len());
        let captured = super::write::last_capture(self.game);
        let rules = self.game.rules();
        Ok((claimed != u32::from(captured)).then(|| {
            format!(
                "move {number}, {hole}, is marked +{claimed} but captures {captured} in {rules}"
            )
        }))
    }

    fn comment(&mut self, text: &str) -> Result<(), Fault> {
        let comments = match self.line.moves.last_mut() {
            Some(last) => &mut last.comments,
            None => &mut self.line.comments,
        };
        comments.push(words(text).collect::<Vec<_>>().join(" "));
        Ok(())
    }

    fn open(&mut self, at: u64) -> Result<(), Fault> {
        self.last_move()?;
        if self.outer.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        self.game.undo();
        self.outer.push((at, std::mem::take(&mut self.line)));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Fault> {
        let (_, outer) = self.outer.pop().ok_or(Fault::Misplaced("a ')' closes no variation"))?;
        let variation = std::mem::replace(&mut self.line, outer);
        variation.moves.iter().for_each(|_| _ = self.game.undo());
        let replaced = self.last_move()?;
        replaced.variations.push(variation);
        let hole = replaced.hole;
        self.advance(hole)
    }
}
