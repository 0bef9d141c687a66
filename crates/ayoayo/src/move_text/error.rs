//! What can be wrong with a list of moves.

use super::counter::Miscount;
use super::template;
use super::token::Unreadable;
use crate::catalogue::common::alternatives;
use crate::catalogue::move_list as say;
use crate::message::Template;
use crate::{EndReason, Hole, IllegalMove, Message, Numbering, Quoted, Side};

/// Why a move list was refused.
///
/// ```
/// let error = ayoayo::Game::default().play_list("B b Black").unwrap_err();
/// assert_eq!(error.message().id(), "move_list.not_a_move");
/// assert!(error.to_string().starts_with("'Black' is not a move"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum MoveListError {
    /// Part of the text is not a move, or does not fit the moves around it. It holds the reason, in
    /// English.
    Unreadable(String),
    /// A move names a hole of the side that is not to move.
    WrongSide {
        /// The move's place in the list, from 1.
        number: usize,
        /// The hole that it names.
        hole: Hole,
        /// The side to move.
        turn: Side,
    },
    /// A move is illegal.
    Illegal {
        /// The move's place in the list, from 1.
        number: usize,
        /// The hole that it names.
        hole: Hole,
        /// Why it is illegal.
        why: IllegalMove,
    },
    /// The holes are given by number, and these numberings make different games of them.
    NumberingUnclear(Vec<Numbering>),
    /// The holes are given by number, and no numbering makes a legal game of them.
    NoNumberingFits {
        /// The numbering in which most moves are legal.
        closest: Numbering,
        /// What is wrong in that numbering.
        why: Box<MoveListError>,
    },
    /// The holes are given by number, and the lines start with 1, 2 and so on.
    RowNumbers,
    /// A move follows the end of the game.
    AfterTheEnd {
        /// The move's place in the list, from 1.
        number: usize,
        /// The hole that it names.
        hole: Hole,
        /// What ended the game.
        reason: EndReason,
    },
}

impl MoveListError {
    /// What it prints, for translating.
    pub fn message(&self) -> Message {
        match self {
            MoveListError::Unreadable(english) => message_that_prints_as(english),
            MoveListError::WrongSide { number, hole, turn } => {
                say::wrong_side(*number, *hole, *turn)
            }
            MoveListError::Illegal { number, hole, why } => {
                say::illegal(*number, *hole, why.message())
            }
            MoveListError::NumberingUnclear(numberings) => {
                let names = numberings.iter().map(|numbering| numbering.name());
                say::numbering_unclear(alternatives(names))
            }
            MoveListError::NoNumberingFits { closest, why } => {
                say::no_numbering_fits(closest.name(), why.message())
            }
            MoveListError::RowNumbers => say::row_numbers(),
            MoveListError::AfterTheEnd { number, hole, reason } => {
                say::illegal(*number, *hole, say::game_over(reason.message()))
            }
        }
    }

    /// Whether it would help to say how the holes are numbered.
    pub fn needs_numbering(&self) -> bool {
        matches!(self, MoveListError::NumberingUnclear(_) | MoveListError::NoNumberingFits { .. })
    }

    pub(crate) fn unreadable(why: Message) -> MoveListError {
        let english = why.to_string();
        debug_assert_eq!(message_that_prints_as(&english), why, "its wording must identify it");
        MoveListError::Unreadable(english)
    }

    /// The error for a move that a game refused. `ply` is the move's place in its list.
    pub(crate) fn illegal(ply: usize, hole: Hole, why: IllegalMove) -> MoveListError {
        match why {
            IllegalMove::OtherRow => {
                MoveListError::WrongSide { number: ply, hole, turn: !hole.side() }
            }
            _ => MoveListError::Illegal { number: ply, hole, why },
        }
    }
}

/// The public field of [`MoveListError::Unreadable`] has room only for the English, so its message
/// is found again from that. No two templates fit the same English, as the test below checks, so
/// their order does not matter.
fn message_that_prints_as(english: &str) -> Message {
    let found = worded_templates().find_map(|candidate| template::parse(candidate, english));
    found.unwrap_or_else(|| say::callers_text(english))
}

/// Every template but that of [`say::callers_text`], which fits any English.
fn worded_templates() -> impl Iterator<Item = &'static Template> {
    let callers_text = say::callers_text("").id();
    say::TEMPLATES.iter().filter(move |template| template.id != callers_text)
}

impl From<Unreadable<'_>> for MoveListError {
    fn from(unreadable: Unreadable<'_>) -> MoveListError {
        MoveListError::unreadable(match unreadable {
            Unreadable::Word(word) => say::not_a_move(Quoted::new(word)),
            Unreadable::UnclosedComment => say::unclosed_comment("{"),
        })
    }
}

impl From<Miscount> for MoveListError {
    fn from(miscount: Miscount) -> MoveListError {
        MoveListError::unreadable(miscount.message())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::Argument;

    /// A message with `input` for the argument that opens it, if one does, and numbers elsewhere.
    fn filled(template: &'static Template, input: &str) -> Message {
        let mut arguments = Vec::new();
        for piece in template.english.split('{').skip(1) {
            let (name, _) = piece.split_once('}').unwrap();
            let is_opening = arguments.is_empty() && template.english.starts_with('{');
            let value = if is_opening { format!("'{input}'").into() } else { Argument::Number(7) };
            arguments.push((name, value));
        }
        Message::new(template, arguments)
    }

    #[test]
    fn each_message_fits_only_its_own_template_whatever_input_it_quotes() {
        let mut inputs = ["", "7", "'", "{word}"].map(String::from).to_vec();
        inputs.extend(worded_templates().map(|template| filled(template, "x").to_string()));
        for template in worded_templates() {
            for input in &inputs {
                let message = filled(template, input);
                let english = message.to_string();
                let readings: Vec<Message> = worded_templates()
                    .filter_map(|candidate| template::parse(candidate, &english))
                    .collect();
                assert_eq!(readings, [message], "{english}");
            }
        }
    }
}
