//! Remembers where a task's open moves lead, so that later sweeps need not play them again.
//!
//! The links are an edge list of the graph of open moves. Sweeping them gives the same gains as
//! playing the moves, and halves the time of a build, but takes too much memory for a large layer.

use std::hint::select_unpredictable;

use super::branchless::Filter;
use super::group::Group;
use super::interval::{AtomicInterval, GainInterval};
use crate::OutOfMemory;
use crate::row::COLUMNS;
use crate::tables::index;

/// The largest layer that may keep links. It has 4.5 million boards, so an index fits in a `u32`.
const MOST_SEEDS: u8 = 14;

/// A sweep takes the links in chunks of at most this many.
const CHUNK: usize = 256;

/// An open move, as the indexes of the boards before and after it.
#[derive(Clone, Copy, Default)]
struct Link {
    from: u32,
    to: u32,
}

#[derive(Default)]
pub(super) struct Links {
    /// Sorted by `from`, so the moves of one board are neighbours in the list.
    links: Vec<Link>,
}

impl Links {
    /// The bytes to allow for all the links of a layer, or `None` if it is too large to keep them.
    pub fn memory(seeds: u8) -> Option<u64> {
        if seeds > MOST_SEEDS {
            return None;
        }
        Some(index::count(seeds) * (COLUMNS * size_of::<Link>()) as u64)
    }

    /// Appends the open moves of a group, given the index of the board in each of its slots.
    pub fn add_open_moves(
        &mut self,
        group: &Group,
        indexes: impl ExactSizeIterator<Item = u64>,
    ) -> Result<(), OutOfMemory> {
        let old_len = self.links.len();
        let most_added = COLUMNS * indexes.len();
        if self.links.try_reserve(most_added).is_err() {
            let bytes = (old_len + most_added) * size_of::<Link>();
            return Err(OutOfMemory { bytes: bytes as u64 });
        }
        self.links.resize(old_len + most_added, Link::default());

        let mut added = Filter::new(&mut self.links[old_len..]);
        for (slot, index) in indexes.enumerate() {
            let open_moves = group.open_moves(slot);
            for column in 0..COLUMNS {
                let link =
                    Link { from: index as u32, to: group.successor_index(slot, column) as u32 };
                added.push_if(open_moves & (1 << column) != 0, link);
            }
        }
        let new_len = old_len + added.finish().len();
        self.links.truncate(new_len);
        Ok(())
    }

    /// Tightens the bounds of each board that has a link, and drops the links that close. Returns
    /// whether any provisional gain changed.
    ///
    /// All of a chunk's bounds are read before any is written, since a processor stalls on reads
    /// that come among scattered writes.
    pub fn sweep(&mut self, bounds: &[AtomicInterval]) -> bool {
        let mut moves = [OpenMove::BLANK; CHUNK];
        let mut updates = [Update::BLANK; CHUNK];
        let mut changed_a_gain = false;
        // The links before `kept` stay open. Those from `swept` on are still to be looked at.
        let mut kept = 0;
        let mut swept = 0;
        while swept < self.links.len() {
            let chunk = first_chunk(&self.links[swept..]);
            swept += chunk.len();
            let moves = read_bounds(chunk, bounds, &mut moves);

            let mut still_open = Filter::new(&mut self.links[kept..swept]);
            let updates = tighten(moves, &mut updates, &mut still_open);
            kept += still_open.finish().len();

            for update in updates {
                bounds[update.index as usize].store(update.new);
                changed_a_gain |= update.new.gain() != update.old.gain();
            }
        }
        self.links.truncate(kept);
        changed_a_gain
    }
}

/// A link, with the bounds that were read for the boards at its two ends.
#[derive(Clone, Copy)]
struct OpenMove {
    link: Link,
    from: GainInterval,
    to: GainInterval,
}

impl OpenMove {
    const BLANK: OpenMove = OpenMove {
        link: Link { from: 0, to: 0 },
        from: GainInterval::UNKNOWN,
        to: GainInterval::UNKNOWN,
    };
}

/// A board's bounds before and after a sweep.
#[derive(Clone, Copy)]
struct Update {
    index: u32,
    old: GainInterval,
    new: GainInterval,
}

impl Update {
    const BLANK: Update =
        Update { index: 0, old: GainInterval::UNKNOWN, new: GainInterval::UNKNOWN };
}

/// As many of the first links as fit in a chunk, without parting the moves of one board.
fn first_chunk(links: &[Link]) -> &[Link] {
    if links.len() <= CHUNK {
        return links;
    }
    let mut end = CHUNK;
    while links[end - 1].from == links[end].from {
        end -= 1;
    }
    &links[..end]
}

fn read_bounds<'a>(
    links: &[Link],
    bounds: &[AtomicInterval],
    buffer: &'a mut [OpenMove],
) -> &'a [OpenMove] {
    let moves = &mut buffer[..links.len()];
    for (open_move, &link) in moves.iter_mut().zip(links) {
        let from = bounds[link.from as usize].load();
        let to = bounds[link.to as usize].load();
        *open_move = OpenMove { link, from, to };
    }
    moves
}

/// Returns an update for each board that `moves` start from, and offers each link to `still_open`.
///
/// This is one loop over all the moves. An inner loop over a board's own moves would be plainer,
/// but the processor would mispredict its end on most boards.
fn tighten<'a>(
    moves: &[OpenMove],
    buffer: &'a mut [Update],
    still_open: &mut Filter<'_, Link>,
) -> &'a [Update] {
    const NO_BOARD: u32 = u32::MAX;
    let mut boards = 0;
    let mut index = NO_BOARD;
    // The best of this board's moves so far.
    let mut best = GainInterval::NO_MOVE;
    for open_move in moves {
        let starts_a_board = open_move.link.from != index;
        boards += usize::from(starts_a_board);
        index = open_move.link.from;
        best = select_unpredictable(starts_a_board, open_move.from.secured(), best);

        let move_gain = open_move.to.negated();
        best = best.best_of(move_gain);
        // Each of a board's moves overwrites its update, and the last leaves it complete.
        buffer[boards - 1] = Update { index, old: open_move.from, new: best };
        // If only a move further on outdoes this one, it closes a sweep late, which does no harm.
        still_open.push_if(move_gain.may_improve(best), open_move.link);
    }
    &buffer[..boards]
}

#[cfg(test)]
mod tests {
    use super::*;

    const INFINITY: i8 = GainInterval::UNKNOWN.upper;

    /// Boards on which nothing is known but these lower bounds.
    fn boards_with_lower_bounds(lowers: &[i8]) -> Vec<AtomicInterval> {
        let boards: Vec<_> = lowers.iter().map(|_| AtomicInterval::default()).collect();
        for (board, &lower) in boards.iter().zip(lowers) {
            board.store(GainInterval { lower, upper: INFINITY });
        }
        boards
    }

    /// The example in [`build`](super::super) visits one board at a time. Here all five are read
    /// before any is written, as in a real build.
    #[test]
    fn the_documented_example_has_the_same_gains_when_its_boards_are_one_chunk() {
        let [p, q, r, s, t] = [0, 1, 2, 3, 4];
        // As one group, the first sweep learns only the captures.
        let bounds = boards_with_lower_bounds(&[-2, -1, -INFINITY, 3, 2]);
        let quiet_moves = [(p, q), (q, p), (r, s), (s, r), (t, p)];
        let mut links = Links { links: quiet_moves.map(|(from, to)| Link { from, to }).to_vec() };

        assert!(links.sweep(&bounds));
        assert!(!links.sweep(&bounds));

        let found: Vec<GainInterval> = bounds.iter().map(AtomicInterval::load).collect();
        let expected = [(-2, 1), (-1, 2), (-INFINITY, -3), (3, INFINITY), (2, 2)];
        assert_eq!(found, expected.map(|(lower, upper)| GainInterval { lower, upper }));
        let gains: Vec<i8> = found.iter().map(|bounds| bounds.gain()).collect();
        assert_eq!(gains, [0, 0, -3, 3, 2]);
        let still_open: Vec<u32> = links.links.iter().map(|link| link.from).collect();
        assert_eq!(still_open, [p, q, r, s]);
    }

    #[test]
    fn a_chunk_ends_between_boards() {
        let three_moves_each: Vec<Link> =
            (0..300).map(|number| Link { from: number / 3, to: 0 }).collect();
        assert_eq!(first_chunk(&three_moves_each).len(), 255);
    }
}
