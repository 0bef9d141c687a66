//! Checks that each board's gain is that of its best move.

use std::num::NonZeroUsize;
use std::ops::Range;

use ayoayo::fast::Board;
use ayoayo::{Position, Side};

use super::forcing::PendingMoves;
use super::under_test::LayerUnderTest;
use crate::tables::error::TableError;
use crate::tables::index::{self, BoardIndex};
use crate::{Host, Status, parallel};

/// Enough boards for their moves' entries to be fetched while the rest are played.
const BOARDS_IN_GROUP: usize = 8;
/// For the host's progress bar: this check takes about this fraction of a verification.
const FRACTION_OF_TIME: f64 = 0.9;

/// Checks every board, and returns the moves that the check of forcing must follow.
pub(super) fn check(
    layer: &LayerUnderTest<'_>,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<PendingMoves, TableError> {
    let count = index::count(layer.seeds);
    let pending = PendingMoves::none(count)?;
    parallel::run_tasks(threads, layer.tasks(), |(), indexes| {
        if host.stop_requested() {
            return Err(TableError::Stopped);
        }
        let fraction = FRACTION_OF_TIME * indexes.start as f64 / count as f64;
        host.status(Status::Verifying(layer.seeds, fraction));
        check_task(layer, indexes, &pending)
    })?;
    Ok(pending)
}

/// A board whose moves have been played.
struct PlayedBoard {
    index: u64,
    position: Position,
    /// Where its moves are in its group's list.
    moves: Range<usize>,
}

struct Move {
    column: usize,
    /// The mover's store after it, less the opponent's.
    taken: i32,
    again: bool,
    successor: BoardIndex,
}

fn check_task(
    layer: &LayerUnderTest<'_>,
    indexes: Range<u64>,
    pending: &PendingMoves,
) -> Result<(), TableError> {
    let mut cursor = layer.boards.cursor_at(indexes.start);
    let mut group = Vec::new();
    let mut moves = Vec::new();
    for group_start in indexes.clone().step_by(BOARDS_IN_GROUP) {
        group.clear();
        moves.clear();
        for index in (group_start..indexes.end).take(BOARDS_IN_GROUP) {
            let position = layer.position(cursor.advance_to(index));
            layer.check_index(index, &position)?;
            let first_move = moves.len();
            play_moves(layer, &position, &mut moves);
            group.push(PlayedBoard { index, position, moves: first_move..moves.len() });
        }
        for board in &group {
            let columns = check_board(layer, board, &moves[board.moves.clone()])?;
            pending.set(board.index, columns);
        }
    }
    Ok(())
}

/// Adds a position's moves to a list, and starts to fetch the entries that they lead to.
fn play_moves(layer: &LayerUnderTest<'_>, position: &Position, moves: &mut Vec<Move>) {
    for (hole, after) in position.successors() {
        let successor = BoardIndex::of(Board::from(&after));
        layer.prefetch(successor);
        moves.push(Move {
            column: hole.column(),
            taken: after.stores().lead(Side::South),
            again: after.turn() == Side::South,
            successor,
        });
    }
}

/// Checks one board, and returns a bit for the column of each of its [pending moves](PendingMoves).
fn check_board(
    layer: &LayerUnderTest<'_>,
    board: &PlayedBoard,
    moves: &[Move],
) -> Result<u8, TableError> {
    let claimed = layer.gain(BoardIndex { seeds: layer.seeds, index: board.index })?;
    let mut best = None;
    let mut best_quiet_columns = 0;
    let mut a_capture_is_best = false;
    for played in moves {
        let successor_gain = layer.gain(played.successor)?;
        let move_gain = played.taken + if played.again { successor_gain } else { -successor_gain };
        best = best.max(Some(move_gain));

        let is_best = move_gain == claimed;
        let is_capture = played.successor.seeds < layer.seeds;
        a_capture_is_best |= is_best && is_capture;
        best_quiet_columns |= u8::from(is_best && !is_capture) << played.column;
    }

    let best = best.unwrap_or_else(|| {
        let outcome = board.position.outcome().expect("a game with no move is over");
        outcome.score.lead(Side::South)
    });
    if best != claimed {
        let why = format!("it says {claimed}, but the best that can be played is {best}");
        return Err(TableError::WrongEntry(board.position, why));
    }

    let needs_no_proof = claimed == 0 || (claimed > 0 && a_capture_is_best);
    Ok(if needs_no_proof { 0 } else { best_quiet_columns })
}
