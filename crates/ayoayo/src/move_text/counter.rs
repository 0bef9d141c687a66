//! Holds a line's move numbers to its moves, so that a missing move cannot pass unseen.

use std::fmt;

use crate::Side;

/// What one move number covers. Writers differ, so a line may keep to any one of these.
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

/// Where the line has got to by one convention.
#[derive(Clone, Copy)]
struct Count {
    convention: Convention,
    /// The number of the next move.
    number: u64,
    /// Whether the next move is the first with that number.
    is_new: bool,
}

/// The count of one line: the main line, or a variation. Its first number may be any.
#[derive(Default)]
pub(crate) struct MoveCounter {
    /// The conventions that every number so far has fitted. It is empty before the first number.
    counts: Vec<Count>,
    last_number: u32,
    moves: usize,
    moves_since_number: usize,
}

/// A move number that does not fit.
#[derive(Clone, Copy)]
pub(crate) enum Miscount {
    /// The numbers go back to 1.
    Restart,
    /// This number has no move before the next.
    NoMove(u32),
    OutOfStep {
        number: u32,
        last_number: u32,
        moves_between: usize,
    },
}

impl MoveCounter {
    /// Counts a move by `mover`, after which it is `turn`'s move.
    pub fn count_move(&mut self, mover: Side, turn: Side) {
        self.moves += 1;
        self.moves_since_number += 1;
        for count in &mut self.counts {
            count.is_new = match count.convention {
                Convention::BothTurns => mover == Side::North && turn == Side::South,
                Convention::TwoMoves => self.moves.is_multiple_of(2),
                Convention::OneTurn => turn != mover,
                Convention::OneMove => true,
            };
            count.number += u64::from(count.is_new);
        }
    }

    /// Checks a number that stands before the next move. After one that does not fit, the count
    /// starts again from it.
    pub fn check_number(&mut self, number: u32, continues: bool) -> Result<(), Miscount> {
        let is_first = self.counts.is_empty();
        let last_number = std::mem::replace(&mut self.last_number, number);
        let moves_between = std::mem::take(&mut self.moves_since_number);
        // A number may be repeated anywhere in its turn, but must first be given at the start.
        let may_be_late = continues || number == last_number;
        self.counts
            .retain(|count| count.number == u64::from(number) && (count.is_new || may_be_late));
        if !self.counts.is_empty() {
            return Ok(());
        }
        let count_from_here =
            |convention| Count { convention, number: number.into(), is_new: true };
        self.counts.extend(CONVENTIONS.map(count_from_here));
        if is_first {
            Ok(())
        } else if moves_between == 0 {
            Err(Miscount::NoMove(last_number))
        } else if number == 1 && !continues {
            Err(Miscount::Restart)
        } else {
            Err(Miscount::OutOfStep { number, last_number, moves_between })
        }
    }
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Miscount::Restart => write!(f, "the move numbers start again at 1, as in another game"),
            Miscount::NoMove(number) => write!(
                f,
                "the move number '{number}.' has no move; a hole's number takes no full stop"
            ),
            Miscount::OutOfStep { number, last_number, moves_between } => {
                let plural = if moves_between == 1 { "" } else { "s" };
                write!(
                    f,
                    "the move number '{number}.' comes {moves_between} move{plural} after \
                     '{last_number}.'; is a move missing, or is there one too many?"
                )
            }
        }
    }
}
