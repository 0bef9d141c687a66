//! What a record holds.

use super::{Annotated, Fault, Line, MAX_GAME_BYTES, MAX_MOVES, MAX_NAME, MAX_NESTING, tags};
use crate::move_text::{Token, Tokens};
use crate::{EndReason, Game, Quoted, Side};

/// A game with its tags, comments and variations. Every move in it is legal.
///
/// It prints as OGN. Two records are equal if they print alike.
#[derive(Clone, Debug)]
pub struct Record {
    /// Those that the game does not decide, and what was claimed of an ending that it does not show.
    pub(super) tags: Vec<(String, String)>,
    pub(super) line: Line,
    pub(super) game: Game,
}

impl Record {
    /// A record of a game, with no names or notes.
    pub fn new(game: &Game) -> Record {
        Record {
            tags: Vec::new(),
            line: game.moves().iter().copied().collect(),
            game: game.clone(),
        }
    }

    /// The main line, played out.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The main line with its notes.
    pub fn line(&self) -> &Line {
        &self.line
    }

    /// Replaces the moves and notes, if all are legal and within the limits. An early ending is
    /// kept only if the main line stays the same.
    pub fn set_line(&mut self, line: Line) -> Result<(), Fault> {
        let mut game = Game::from(self.game.positions()[0]);
        play_line(&mut game, &line, 0, &mut 0)?;
        if game.moves() != self.game.moves() {
            self.replace_game(game);
        }
        self.line = line;
        Ok(())
    }

    /// This record, brought up to date with a game that went on from it. Moves that were taken
    /// back become a variation if they had notes.
    pub fn continued(&self, game: &Game) -> Record {
        let mut record = self.clone();
        if *game == self.game {
            return record;
        }
        record.replace_game(game.clone());
        if game.positions()[0] != self.game.positions()[0] {
            record.line = Line::default();
        }
        let moves = &mut record.line.moves;
        let kept =
            moves.iter().zip(game.moves()).take_while(|(old, new)| old.hole == **new).count();
        let mut taken_back = moves.split_off(kept);
        moves.extend(game.moves()[kept..].iter().copied().map(Annotated::from));
        if taken_back.iter().any(Annotated::has_notes) {
            // A variation stands in for a move, so with none to replace it starts a move sooner.
            let branch = kept.min(moves.len().saturating_sub(1));
            if let Some(replaced) = moves.get_mut(branch) {
                taken_back.splice(..0, (branch < kept).then(|| replaced.hole.into()));
                replaced.variations.push(Line { comments: Vec::new(), moves: taken_back });
            }
        }
        record
    }

    /// The record as OGN, unless it is too long to be read back.
    pub fn to_ogn(&self) -> Result<String, Fault> {
        let text = self.to_string();
        if self.line.count_moves() > MAX_MOVES {
            Err(Fault::TooManyMoves)
        } else if text.len() > MAX_GAME_BYTES {
            Err(Fault::TooLong)
        } else {
            Ok(text)
        }
    }

    /// The value of a tag, in any case. `Rules`, `FEN` and the ending are in [`game`](Self::game).
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
        Some(&tag.1)
    }

    /// The names and values of the tags that [`set_tag`](Self::set_tag) can set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let tags = self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        tags.filter(|(name, _)| !tags::ENDING.contains(name))
    }

    /// Sets a tag other than those that the game decides. Line breaks become spaces.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let name = tags::canonical(name);
        if !tags::is_name(name) || tags::DERIVED.contains(&name) || tags::ENDING.contains(&name) {
            return Err(Fault::BadTagName(Quoted::new(name)));
        }
        check_name(name, value)?;
        let value = tags::tidy(value);
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.1 = value,
            None => self.tags.push((name.to_owned(), value)),
        }
        Ok(())
    }

    fn replace_game(&mut self, game: Game) {
        self.tags.retain(|(name, _)| !tags::ENDING.contains(&name.as_str()));
        self.game = game;
    }

    pub(super) fn ended_early(&self) -> bool {
        self.game.outcome().is_some_and(|outcome| matches!(outcome.reason, EndReason::Early(_)))
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Record {}

pub(super) fn check_name(tag: &str, value: &str) -> Result<(), Fault> {
    let player = Side::ALL.into_iter().find(|side| tag == tags::player(*side));
    match player {
        Some(side) if value.chars().count() > MAX_NAME => Err(Fault::LongName(side)),
        _ => Ok(()),
    }
}

/// Plays a line and checks its variations, leaving the game at the line's end.
fn play_line(game: &mut Game, line: &Line, depth: usize, moves: &mut usize) -> Result<(), Fault> {
    if depth > MAX_NESTING {
        return Err(Fault::TooDeep);
    }
    for Annotated { hole, marks, variations, .. } in &line.moves {
        *moves += 1;
        if *moves > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        if marks.iter().any(|mark| !Tokens::new(mark).eq([Ok(Token::Mark(mark))])) {
            return Err(Fault::Misplaced("a mark is made of ! and ?, or is $ and a number"));
        }
        for variation in variations {
            play_line(game, variation, depth + 1, moves)?;
            variation.moves.iter().for_each(|_| _ = game.undo());
        }
        let number = game.moves().len() + 1;
        game.play_listed(*hole, number).map_err(Fault::Move)?;
    }
    Ok(())
}
