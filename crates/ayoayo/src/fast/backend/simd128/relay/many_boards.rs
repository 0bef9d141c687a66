//! The relays of a batch, with no branch on their length.
//!
//! Each relay is parked in the batch, where its board will go. A *pass* gives a few laps to each
//! that is still running, and strikes those that stop off a list.

use std::ops::Range;

use super::state::Relay;
use super::tables::TabledSkip;
use crate::fast::backend::simd128::isa::Isa128;
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::bits::has_bit;
use crate::fast::data::board::Board;
use crate::fast::data::row::{self, COLUMNS};
use crate::fast::data::tag;
use crate::fast::kernel::relay::{FacingRelay, takes_last_seed};
use crate::fast::kernel::{Kernel, generate, legality};
use crate::rules::parts::Parts;

/// Few enough that their relays stay in the first-level cache, beside the tables.
const CHUNK_PARENTS: usize = 128;
/// The relays that are sown in turn.
const INTERLEAVED: usize = 4;
/// Room for a chunk's relays and some padding. It is a power of two, so that a mask can stand in for
/// the bounds check.
const LIST_SLOTS: usize = (COLUMNS * CHUNK_PARENTS + INTERLEAVED).next_power_of_two();
/// More would be wasted on relays that have stopped, and fewer would spend more time on the list.
const STEPS_PER_PASS: usize = 3;
/// A relay that outlasts these is deferred to the scalar kernel, which detects loops.
const MOST_PASSES: usize = 30;

/// Adds the wanted legal moves of every parent to a batch.
#[inline(always)]
pub(crate) fn batch<I: Isa128, S: TabledSkip>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    batch: &mut Batch,
) {
    for first in (0..parents.boards.len()).step_by(CHUNK_PARENTS) {
        let chunk = first..parents.boards.len().min(first + CHUNK_PARENTS);
        let count = begin_all::<I, S>(isa, parts, parents, chunk, batch);
        sow_all::<I, S>(isa, &mut batch.boards[batch.len..], count);
        finish_all::<I, S>(isa, parts, count, batch);
    }
    generate::play_deferred::<FacingRelay<S>>(parts, parents.boards, batch);
}

/// Parks a relay for each playable column of the parents in `chunk`, after the batch's moves. Returns
/// how many there are.
#[inline(always)]
fn begin_all<I: Isa128, S: TabledSkip>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    chunk: Range<usize>,
    batch: &mut Batch,
) -> usize {
    let slots = &mut batch.boards[batch.len..];
    let tags = &mut batch.tags[batch.len..][..slots.len()];
    let mut count = 0;
    for parent in chunk {
        let board = parents.boards[parent];
        if legality::is_over_with_seeds_left(parts, board) {
            continue;
        }
        let playable = FacingRelay::<S>::liftable(board) & parents.wanted_of(parent);
        for column in 0..COLUMNS {
            Relay::<I, S>::begin(isa, &board, column).park(&mut slots[count]);
            tags[count] = tag::new(parent, column, false);
            // A relay that was begun only to avoid a branch is overwritten by the next.
            count += usize::from(has_bit(playable, column));
        }
    }
    count
}

/// Sows the relays in the first `count` slots, until they stop or the passes run out.
#[inline(always)]
fn sow_all<I: Isa128, S: TabledSkip>(isa: I, slots: &mut [Board], count: usize) {
    const { assert!(LIST_SLOTS <= 1 << u16::BITS, "a slot's number must fit the list") };
    // A relay that has stopped, to make up the last group of each pass. A batch has slots to spare.
    let padding = count;
    slots[padding] = Board::EMPTY;

    let mut running: [u16; LIST_SLOTS] = std::array::from_fn(|slot| slot as u16);
    let mut running_count = count;
    for _ in 0..MOST_PASSES {
        running[running_count..][..INTERLEAVED].fill(padding as u16);
        let groups = running_count.div_ceil(INTERLEAVED);
        // The list is filtered in place: what is kept never overtakes what has been read.
        running_count = 0;
        for group_number in 0..groups {
            let group = running.as_chunks().0[group_number];
            let may_go_on = sow_group::<I, S>(isa, slots, group);
            for (slot, is_kept) in group.into_iter().zip(may_go_on) {
                running[running_count % LIST_SLOTS] = slot;
                running_count += usize::from(is_kept);
            }
        }
    }
}

/// Gives a pass to the relays in some slots. Returns, for each, whether its last step sowed a lap.
#[inline(always)]
fn sow_group<I: Isa128, S: TabledSkip>(
    isa: I,
    slots: &mut [Board],
    group: [u16; INTERLEAVED],
) -> [bool; INTERLEAVED] {
    let mut relays = [Relay::<I, S>::resume(isa, &Board::EMPTY); INTERLEAVED];
    for (relay, slot) in relays.iter_mut().zip(group) {
        *relay = Relay::resume(isa, &slots[usize::from(slot)]);
    }
    let mut sowed = [false; INTERLEAVED];
    for _ in 0..STEPS_PER_PASS {
        for (relay, sowed) in relays.iter_mut().zip(&mut sowed) {
            *sowed = relay.step();
        }
    }
    for (relay, slot) in relays.into_iter().zip(group) {
        relay.park(&mut slots[usize::from(slot)]);
    }
    sowed
}

/// Makes the captures of `count` parked relays, and adds their moves to the batch. One that is still
/// running is deferred, as is one that starves the opponent, since it may be illegal.
#[inline(always)]
fn finish_all<I: Isa128, S: TabledSkip>(isa: I, parts: &Parts, count: usize, batch: &mut Batch) {
    let takes_last_seed = takes_last_seed(parts);
    let must_feed = legality::has_duty_to_feed(parts);
    let slots = &mut batch.boards[batch.len..][..count];
    let tags = &mut batch.tags[batch.len..][..count];
    let mut kept = 0;
    for slot in 0..count {
        let relay = Relay::<I, S>::resume(isa, &slots[slot]);
        let after = relay.finish(takes_last_seed);
        if !relay.has_stopped() || (row::is_empty(after.mover) && must_feed) {
            batch.scratch.deferred.extend(&[tags[slot]]);
            continue;
        }
        slots[kept] = after;
        tags[kept] = tags[slot];
        kept += 1;
    }
    batch.len += kept;
}
