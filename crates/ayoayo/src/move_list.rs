//! Plays a plain list of moves, as people and programs write one. A list is stricter than a record:
//! it has no way to warn, so whatever is doubtful is an error.

use crate::catalogue::move_list as say;
use crate::move_text::{
    DOUBTFUL_RUN, Dialect, Digits, MoveCounter, MoveListError, Token, Tokens, WrittenMove,
    count_moves, longest_run_of_moves, starts_with_squares,
};
use crate::{Game, Hole, Message, Numbering, Position, Quoted, Rules, Variant, setup};

impl Game {
    /// Plays a list of moves, or says what is wrong with it and changes nothing.
    ///
    /// Letters may be joined or parted by spaces, commas or semicolons, with or without move
    /// numbers and `+n` capture marks: `BbBd`, `1. B+6 b+10 2. B+5`. If all have one case, each
    /// names the mover's hole. If cases are mixed, a letter of the wrong side is an error. So is a
    /// move number that is out of step.
    ///
    /// ```
    /// let mut game = ayoayo::Game::default();
    /// game.play_list("1. b b 2. b")?;
    /// assert!(game.play_list("d Black").is_err());
    /// assert_eq!(game.move_list(), "BbB");
    /// # Ok::<(), ayoayo::MoveListError>(())
    /// ```
    pub fn play_list(&mut self, text: &str) -> Result<(), MoveListError> {
        self.all_or_nothing(|game| ListPlayer::new(game, Dialect::of_letters(text)).play(text))
    }

    /// As [`play_list`](Self::play_list), but the holes may also be given by number. Without a
    /// `numbering`, it takes the one that makes the list legal. Returns the one that it used, if
    /// any.
    ///
    /// ```
    /// use ayoayo::{Game, Numbering};
    ///
    /// let mut game = Game::new("oware".parse()?);
    /// assert_eq!(game.play_any_list("6 6 2 5", None)?, Some(Numbering::OneToSix));
    /// assert_eq!(game.play_any_list("A c", None)?, None);
    /// assert_eq!(game.move_list(), "FfBeAc");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_any_list(
        &mut self,
        text: &str,
        numbering: Option<Numbering>,
    ) -> Result<Option<Numbering>, MoveListError> {
        let dialect = Dialect::detect(text, self, numbering)?;
        self.all_or_nothing(|game| {
            let played = ListPlayer::new(game, dialect).play(text);
            played.map_err(|error| with_end_reason(error, game))
        })?;
        Ok(dialect.numbering())
    }

    /// The moves so far as joined letters, such as `BbBd`.
    pub fn move_list(&self) -> String {
        self.moves().iter().map(|hole| hole.letter()).collect()
    }

    /// Takes back whatever `play` has played, if it fails.
    fn all_or_nothing(
        &mut self,
        play: impl FnOnce(&mut Game) -> Result<(), MoveListError>,
    ) -> Result<(), MoveListError> {
        let moves_before = self.moves().len();
        let played = play(self);
        if played.is_err() {
            while self.moves().len() > moves_before {
                self.undo();
            }
        }
        played
    }
}

/// Adds what ended the game, if that is why a move was illegal. [`Game::play_list`] does not, since
/// its callers match on [`MoveListError::Illegal`].
fn with_end_reason(error: MoveListError, game: &Game) -> MoveListError {
    match (error, game.outcome()) {
        (MoveListError::Illegal { number, hole, .. }, Some(outcome)) => {
            MoveListError::AfterTheEnd { number, hole, reason: outcome.reason }
        }
        (error, _) => error,
    }
}

/// Plays the tokens of one list on a game, and stops at the first that is wrong.
struct ListPlayer<'a> {
    game: &'a mut Game,
    dialect: Dialect,
    counter: MoveCounter,
    moves_played: usize,
    /// Whether a comment before the first move may itself be the moves.
    has_moves_in_comment: bool,
    has_result: bool,
}

impl ListPlayer<'_> {
    fn new(game: &mut Game, dialect: Dialect) -> ListPlayer<'_> {
        ListPlayer {
            game,
            dialect,
            counter: MoveCounter::default(),
            moves_played: 0,
            has_moves_in_comment: false,
            has_result: false,
        }
    }

    fn play(mut self, text: &str) -> Result<(), MoveListError> {
        for token in self.dialect.tokens(text) {
            match token? {
                Token::Move(written) => self.play_move(written)?,
                Token::MoveNumber(written) => self.counter.check_move_number(written)?,
                Token::Result(result) => self.read_result(result)?,
                Token::Comment(comment) => self.read_comment(comment),
                Token::Captured(_) | Token::Mark(_) => {}
                Token::DoubtfulComment(comment) => {
                    return refuse(say::doubtful_comment(Quoted::new(comment.trim())));
                }
                Token::OpenVariation | Token::CloseVariation => return refuse(say::variation()),
            }
        }
        if self.has_moves_in_comment && self.moves_played == 0 {
            return refuse(say::only_a_comment());
        }
        Ok(())
    }

    fn play_move(&mut self, written: WrittenMove<'_>) -> Result<(), MoveListError> {
        if self.has_result {
            return refuse(say::moves_after_result());
        }
        let ply = self.moves_played + 1;
        let before = self.game.position();
        let hole = self.dialect.hole(written, before.turn())?;
        self.game.play(hole).map_err(|why| MoveListError::illegal(ply, hole, why))?;
        self.moves_played = ply;
        self.counter.count_move(hole.side(), self.game.position().turn());
        written.check_landing(ply, before).map_err(MoveListError::unreadable)
    }

    fn read_comment(&mut self, comment: &str) {
        if self.moves_played == 0 && may_be_moves(comment, self.game) {
            self.has_moves_in_comment = true;
        }
    }

    fn read_result(&mut self, result: &str) -> Result<(), MoveListError> {
        // In "6-6 2-5" each pair is a turn, and to pass over it as a result would lose moves.
        let may_be_holes = self.moves_played == 0 || self.dialect.numbering().is_some();
        if may_be_holes && result != "*" && self.game.outcome().is_none() {
            return refuse(say::result_for_holes(Quoted::new(result)));
        }
        self.has_result = true;
        Ok(())
    }
}

/// Whether a comment may have been meant as the next moves of a game, as in `{F,f,B}`.
fn may_be_moves(comment: &str, game: &Game) -> bool {
    // An object of JSON passes for a comment, and any of its values may be the moves.
    let mut values = comment.split(['"', ':', '[', ']']);
    values.any(|value| reads_as_moves(value, game))
        || longest_run_of_moves(comment).words >= DOUBTFUL_RUN
}

fn reads_as_moves(text: &str, game: &Game) -> bool {
    let scans = Tokens::with_digits(text, Digits::of(text)).all(|token| token.is_ok());
    if !scans || count_moves(text) == 0 {
        return false;
    }
    if text.trim().contains([' ', ',']) {
        return true;
    }
    // One number that cannot be played as holes is more likely a year or a date.
    !matches!(Dialect::detect(text, game, None), Err(MoveListError::NoNumberingFits { .. }))
}

fn refuse(why: Message) -> Result<(), MoveListError> {
    Err(MoveListError::unreadable(why))
}

impl Rules {
    /// The rules that the notation of a position or a move list implies, if any. PlayStrategy's
    /// forms exist only for Oware.
    ///
    /// ```
    /// use ayoayo::Rules;
    ///
    /// let rules = Rules::implied_by("1. e1d2 d2b1").unwrap();
    /// assert_eq!(rules.implied_note().to_string(), "PlayStrategy's notation is read as oware");
    /// assert_eq!(Rules::implied_by("1. E c"), None);
    /// ```
    pub fn implied_by(notation: &str) -> Option<Rules> {
        let is_playstrategy = setup::is_playstrategy(notation) || starts_with_squares(notation);
        is_playstrategy.then(|| Variant::Oware.into())
    }

    /// The note for someone who named no rules, when these were [implied](Self::implied_by) by
    /// their notation.
    pub fn implied_note(self) -> Message {
        say::implied_rules(self)
    }
}

impl Position {
    /// The mover's hole that a key names: its letter in either case, or `1` to `6`.
    ///
    /// ```
    /// let start = ayoayo::Game::default().position();
    /// assert_eq!(start.hole_for_key('2'), Some("B".parse()?));
    /// assert_eq!(start.hole_for_key('b'), Some("B".parse()?));
    /// assert_eq!(start.hole_for_key('7'), None);
    /// # Ok::<(), ayoayo::ParseHoleError>(())
    /// ```
    pub fn hole_for_key(&self, key: char) -> Option<Hole> {
        if let Some(hole_number) = key.to_digit(10) {
            return Numbering::OneToSix.hole(hole_number as usize, self.turn());
        }
        let column = Hole::from_letter(key)?.column();
        Some(Hole::row(self.turn())[column])
    }
}
