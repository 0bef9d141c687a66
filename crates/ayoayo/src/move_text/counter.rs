//! Checks move numbers against the moves between them, so that a missing move cannot pass unseen.
//!
//! Writers differ on what one number covers, and a text does not say. So the count is kept by every
//! convention at once, and each number strikes out those that it does not fit. A number is wrong
//! when none is left. In `1. F f 2. B 3. c`, the `2.` leaves only the conventions of two moves to a
//! number, and the `3.` fits none of those.

use super::token::MoveNumber;
use crate::catalogue::move_list as say;
use crate::{Message, Side};

/// What one move number covers.
#[derive(Clone, Copy)]
enum Convention {
    /// South's turn and then North's, extra moves and all.
    BothTurns,
    /// Two moves, whoever plays them, as Aualé counts.
    TwoMoves,
    OneTurn,
    OneMove,
}

const CONVENTIONS: [Convention; 4] =
    [Convention::BothTurns, Convention::TwoMoves, Convention::OneTurn, Convention::OneMove];

/// The number that one convention gives to the next move.
#[derive(Clone, Copy)]
struct Prediction {
    convention: Convention,
    number: u64,
    /// Whether that move is the first with this number.
    opens_number: bool,
}

/// The count of the main line, or of one variation. Its first number may be any.
#[derive(Default)]
pub(crate) struct MoveCounter {
    /// One for each convention that every number so far has fitted.
    predictions: Vec<Prediction>,
    last_number: Option<u32>,
    moves: usize,
    moves_since_number: usize,
}

impl MoveCounter {
    /// Counts a move by `mover`, after which it is `turn`'s move.
    pub fn count_move(&mut self, mover: Side, turn: Side) {
        self.moves += 1;
        self.moves_since_number += 1;
        for prediction in &mut self.predictions {
            prediction.opens_number = match prediction.convention {
                Convention::BothTurns => mover == Side::North && turn == Side::South,
                Convention::TwoMoves => self.moves.is_multiple_of(2),
                Convention::OneTurn => turn != mover,
                Convention::OneMove => true,
            };
            if prediction.opens_number {
                prediction.number += 1;
            }
        }
    }

    /// Checks a number that stands before the next move. After one that does not fit, the count
    /// starts again from it.
    pub fn check_move_number(&mut self, written: MoveNumber) -> Result<(), Miscount> {
        let number = written.number;
        let previous = self.last_number.replace(number);
        let moves_between = std::mem::take(&mut self.moves_since_number);

        // A number may be repeated anywhere among its moves, but must first be given at their
        // start.
        let is_repeat = written.is_continuation || previous == Some(number);
        self.predictions.retain(|prediction| {
            prediction.number == u64::from(number) && (prediction.opens_number || is_repeat)
        });
        if !self.predictions.is_empty() {
            return Ok(());
        }

        for convention in CONVENTIONS {
            let number = number.into();
            self.predictions.push(Prediction { convention, number, opens_number: true });
        }
        let Some(previous) = previous else { return Ok(()) };
        if moves_between == 0 {
            return Err(Miscount::NoMove { number: previous });
        }
        if written == MoveNumber::FIRST {
            return Err(Miscount::Restart);
        }
        Err(Miscount::OutOfStep { number, previous, moves_between })
    }
}

/// A move number that does not fit.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Miscount {
    /// The numbers go back to 1.
    Restart,
    /// This number has no move before the next number.
    NoMove {
        number: u32,
    },
    OutOfStep {
        number: u32,
        previous: u32,
        moves_between: usize,
    },
}

impl Miscount {
    pub fn message(self) -> Message {
        match self {
            Miscount::Restart => say::numbers_restart(),
            Miscount::NoMove { number } => say::number_without_move(number),
            Miscount::OutOfStep { number, previous, moves_between: 1 } => {
                say::number_after_one_move(number, previous)
            }
            Miscount::OutOfStep { number, previous, moves_between } => {
                say::number_after_moves(number, moves_between, previous)
            }
        }
    }
}
