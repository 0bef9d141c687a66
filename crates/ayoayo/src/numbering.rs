//! Holes by number.

use std::fmt;
use std::str::FromStr;

use crate::move_text::{Dialect, Token};
use crate::{Game, Hole, MoveListError, Quoted, Side};

/// A way to number the holes. Each runs in sowing order from A, and is written as its range.
///
/// ```
/// use ayoayo::{Game, Numbering};
///
/// let mut game = Game::new("oware".parse()?);
/// game.play_any_list("6 12 2", Some("1-12".parse()?))?;
/// assert_eq!(game.move_list(), "FfB");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Numbering {
    /// `1-6`: the mover's holes.
    OneToSix,
    /// `0-5`: the mover's holes.
    ZeroToFive,
    /// `1-12`: South's holes, and then North's.
    OneToTwelve,
    /// `0-11`: South's holes, and then North's.
    ZeroToEleven,
    /// `1-13`: 1 to 6 and 8 to 13, as Kalah programs count, with South's store as 7.
    OneToThirteen,
}

/// No numbering has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("holes are numbered {}, not {}", alternatives(Numbering::ALL), .0)]
pub struct UnknownNumbering(Quoted);

/// How well a numbering reads a list, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// So many moves are legal, and the next is not.
    FailsAfter(usize),
    /// The game ends before the list does.
    EndsEarly,
    Whole,
}

struct Trial {
    numbering: Numbering,
    fit: Fit,
    moves: Vec<Hole>,
    error: Option<MoveListError>,
}

impl Numbering {
    /// Every numbering.
    pub const ALL: &[Numbering] = &[
        Numbering::OneToSix,
        Numbering::ZeroToFive,
        Numbering::OneToTwelve,
        Numbering::ZeroToEleven,
        Numbering::OneToThirteen,
    ];

    /// Its range, such as `1-6`.
    pub fn name(self) -> &'static str {
        match self {
            Numbering::OneToSix => "1-6",
            Numbering::ZeroToFive => "0-5",
            Numbering::OneToTwelve => "1-12",
            Numbering::ZeroToEleven => "0-11",
            Numbering::OneToThirteen => "1-13",
        }
    }

    /// The hole that a number names when it is `turn`'s move, if any.
    pub(crate) fn hole(self, number: usize, turn: Side) -> Option<Hole> {
        let holes: &[Hole] = if self.names_sides() { &Hole::ALL } else { &Hole::row(turn) };
        let place = match (self, number) {
            (Numbering::ZeroToFive | Numbering::ZeroToEleven, _) => number,
            (Numbering::OneToThirteen, 7) => return None,
            (Numbering::OneToThirteen, 8..) => number - 2,
            _ => number.checked_sub(1)?,
        };
        holes.get(place).copied()
    }

    pub(crate) fn names_sides(self) -> bool {
        !matches!(self, Numbering::OneToSix | Numbering::ZeroToFive)
    }

    /// The numbering in which a text's main line is legal after `game`. If there are several, they
    /// must all give the same moves.
    pub(crate) fn that_fits(text: &str, game: &Game) -> Result<Numbering, MoveListError> {
        let mut trials: Vec<Trial> =
            Numbering::ALL.iter().map(|numbering| numbering.try_on(text, game.clone())).collect();
        trials.sort_by_key(|trial| std::cmp::Reverse(trial.fit));
        let best = &trials[0];
        if let Some(why) = best.error.clone() {
            return Err(MoveListError::NoNumberingFits {
                closest: best.numbering,
                why: why.into(),
            });
        }
        let fitting = trials.iter().filter(|trial| trial.fit == best.fit);
        if fitting.clone().all(|trial| trial.moves == best.moves) {
            return Ok(best.numbering);
        }
        Err(MoveListError::NumberingUnclear(fitting.map(|trial| trial.numbering).collect()))
    }

    fn try_on(self, text: &str, mut game: Game) -> Trial {
        let dialect = Dialect::Numbers(self);
        let mut trial = Trial { numbering: self, fit: Fit::Whole, moves: Vec::new(), error: None };
        let mut open_variations = 0;
        // Whatever else is wrong with the text is found when it is read.
        for token in dialect.tokens(text).map_while(Result::ok) {
            match token {
                Token::OpenVariation => open_variations += 1,
                Token::CloseVariation => open_variations -= 1,
                _ if open_variations > 0 => {}
                Token::Result(_) => break,
                Token::Move(_) if game.outcome().is_some() => {
                    trial.fit = Fit::EndsEarly;
                    break;
                }
                Token::Move(written) => {
                    let hole = dialect.hole(written, game.position().turn());
                    match hole.and_then(|hole| game.play_listed(hole, trial.moves.len() + 1)) {
                        Ok(hole) => trial.moves.push(hole),
                        Err(error) => {
                            trial.fit = Fit::FailsAfter(trial.moves.len());
                            trial.error = Some(error);
                            break;
                        }
                    }
                }
                _ => {}
            }
        }
        trial
    }
}

/// `1-6, 0-5 or 1-12`.
pub(crate) fn alternatives(numberings: &[Numbering]) -> String {
    crate::rules::alternatives(numberings.iter().map(|numbering| numbering.name()))
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Numbering {
    type Err = UnknownNumbering;

    fn from_str(text: &str) -> Result<Numbering, UnknownNumbering> {
        let found = Numbering::ALL.iter().find(|numbering| numbering.name() == text);
        found.copied().ok_or_else(|| UnknownNumbering(Quoted::new(text)))
    }
}
