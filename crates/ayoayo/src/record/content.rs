//! A record, and the changes that keep every move in it legal.

use super::error::Fault;
use super::line::{Annotated, Line};
use super::tags::{self, Tag};
use super::tree::play_or_explain;
use super::{MAX_GAME_BYTES, MAX_MOVES, MAX_NESTING};
use crate::catalogue::record as say;
use crate::move_text::{Token, Tokens};
use crate::{Game, Hole, Quoted};

/// A game with its tags, comments and variations. Every move in it is legal.
///
/// It prints as OGN. Two records are equal if they print alike.
///
/// ```
/// use ayoayo::record::Record;
///
/// let mut game = ayoayo::Game::default();
/// game.play_list("Bb")?;
/// let mut record = Record::new(&game);
/// record.set_tag("South", "Adé")?;
/// let text = record.to_ogn()?;
/// assert!(text.contains("[South \"Adé\"]\n") && text.ends_with("1. B+6 b+10 *\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Those that the game does not decide, and what was claimed of an ending that it does not
    /// show.
    pub(super) tags: Vec<Tag>,
    /// Its moves are those of `game`.
    pub(super) main_line: Line,
    pub(super) game: Game,
}

impl Record {
    /// A record of a game, with no names or annotations.
    pub fn new(game: &Game) -> Record {
        Record {
            tags: Vec::new(),
            main_line: game.moves().iter().copied().collect(),
            game: game.clone(),
        }
    }

    /// The main line, played out.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The main line with its annotations.
    pub fn line(&self) -> &Line {
        &self.main_line
    }

    /// Replaces the moves and annotations, if all are legal and within the limits. An early ending
    /// is kept only if the main line stays the same.
    pub fn set_line(&mut self, main_line: Line) -> Result<(), Fault> {
        let mut checker = LineChecker { game: Game::from(self.game.positions()[0]), move_count: 0 };
        checker.play(&main_line, 0)?;
        if checker.game.moves() != self.game.moves() {
            self.replace_game(checker.game);
        }
        self.main_line = main_line;
        Ok(())
    }

    /// This record, brought up to date with a game that went on from it. Moves that were taken
    /// back become a variation if they had annotations.
    ///
    /// ```
    /// use ayoayo::record::Reader;
    ///
    /// let entry = Reader::new("1. B b!".as_bytes(), Default::default()).next().unwrap()?;
    /// let mut game = entry.record.game().clone();
    /// game.undo();
    /// game.play_list("a")?;
    /// assert!(entry.record.continued(&game).to_string().ends_with("a+1 ( 1... b+10! ) *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn continued(&self, game: &Game) -> Record {
        let mut record = self.clone();
        if *game == self.game {
            return record;
        }
        record.replace_game(game.clone());
        if game.positions()[0] != self.game.positions()[0] {
            record.main_line = Line::default();
        }
        follow(&mut record.main_line.moves, game.moves());
        record
    }

    /// The record as OGN, unless it is too long to be read back.
    pub fn to_ogn(&self) -> Result<String, Fault> {
        if self.main_line.count_moves() > MAX_MOVES {
            return Err(Fault::TooManyMoves);
        }
        let text = self.to_string();
        if text.len() > MAX_GAME_BYTES {
            return Err(Fault::TooLong);
        }
        Ok(text)
    }

    /// The value of a tag, in any case. `Rules`, `FEN` and the ending are in [`game`](Self::game).
    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        Some(&tag.value)
    }

    /// The names and values of the tags that [`set_tag`](Self::set_tag) can set.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let tags = self.tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()));
        tags.filter(|(name, _)| !tags::ENDING.contains(name))
    }

    /// Sets a tag other than those that the game decides. Line breaks become spaces.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let name = tags::usual_spelling(name);
        if !tags::is_name(name) || tags::DERIVED.contains(&name) || tags::ENDING.contains(&name) {
            return Err(Fault::BadTagName(Quoted::new(name)));
        }
        tags::check_player_name(name, value)?;
        let value = tags::with_plain_spaces(value);
        match self.tags.iter_mut().find(|tag| tag.name.eq_ignore_ascii_case(name)) {
            Some(tag) => tag.value = value,
            None => self.tags.push(Tag::new(name, value)),
        }
        Ok(())
    }

    /// Removes one of the [`tags`](Self::tags), in any case. It does nothing to any other.
    ///
    /// ```
    /// let mut record = ayoayo::record::Record::new(&Default::default());
    /// record.set_tag("Event", "The final")?;
    /// record.remove_tag("event");
    /// assert_eq!(record.tag("Event"), None);
    /// # Ok::<(), ayoayo::record::Fault>(())
    /// ```
    pub fn remove_tag(&mut self, name: &str) {
        let name = tags::usual_spelling(name);
        if !tags::ENDING.contains(&name) {
            self.tags.retain(|tag| !tag.name.eq_ignore_ascii_case(name));
        }
    }

    /// What was claimed of the old game's ending does not hold for the new one.
    fn replace_game(&mut self, game: Game) {
        self.tags.retain(|tag| !tags::ENDING.contains(&tag.name.as_str()));
        self.game = game;
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Record {}

/// Changes `moves` into `holes`, and keeps the annotations of the moves that they share.
fn follow(moves: &mut Vec<Annotated>, holes: &[Hole]) {
    let shared = moves.iter().zip(holes).take_while(|(old, new)| old.hole == **new).count();
    let mut taken_back = moves.split_off(shared);
    moves.extend(holes[shared..].iter().copied().map(Annotated::from));
    if moves.is_empty() || !taken_back.iter().any(Annotated::has_annotations) {
        return;
    }
    // A variation stands in for a move, so with no new move to replace it starts a move sooner.
    let mut branch = shared;
    if branch == moves.len() {
        branch -= 1;
        taken_back.insert(0, moves[branch].hole.into());
    }
    moves[branch].variations.push(Line { comments: Vec::new(), moves: taken_back });
}

/// Checks that moves from outside could be written and read back.
struct LineChecker {
    game: Game,
    /// The moves so far, in all variations.
    move_count: usize,
}

impl LineChecker {
    /// Leaves the game at the end of a sequence that is nested so deep.
    fn play(&mut self, sequence: &Line, depth: usize) -> Result<(), Fault> {
        if depth > MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        for annotated in &sequence.moves {
            self.move_count += 1;
            if self.move_count > MAX_MOVES {
                return Err(Fault::TooManyMoves);
            }
            if !annotated.marks.iter().all(|mark| is_mark(mark)) {
                return Err(Fault::misplaced(say::bad_mark()));
            }
            for variation in &annotated.variations {
                self.play(variation, depth + 1)?;
                variation.take_back(&mut self.game);
            }
            play_or_explain(&mut self.game, annotated.hole)?;
        }
        Ok(())
    }
}

fn is_mark(text: &str) -> bool {
    Tokens::new(text).eq([Ok(Token::Mark(text))])
}
