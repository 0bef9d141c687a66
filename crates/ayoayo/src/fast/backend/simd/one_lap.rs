//! Games of one lap in bulk: the same column of a different board in each lane.
//!
//! A table of laps would need a separate load for each lane, so the lap is computed. Every place
//! in the ring gets a seed for each whole round, and one more if the last round reaches it.

use super::boards::{Boards, EACH_BYTE, Rows, STORE_SHIFT, sum_bytes};
use super::group::Group;
use super::isa::{Isa, Vector};
use super::output::SownLanes;
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::board::HOLE_COUNT;
use crate::fast::data::row::{COLUMNS, STORE_BYTE};
use crate::fast::kernel::one_lap::{ThroughStore, TwosAndThrees};
use crate::fast::kernel::ring::Ring;
use crate::fast::kernel::{Kernel, generate};
use crate::rules::parts::Parts;

/// A kernel of one lap that has a vector version.
pub(super) trait OneLapKernel: Kernel {
    const RING: Ring;

    /// Finishes the moves whose laps were sown from `column`.
    fn capture<I: Isa>(isa: I, laps: Laps<I>, column: usize) -> SownLanes<I>;
}

/// Adds the wanted legal moves of every parent to a batch.
#[inline(always)]
pub(super) fn batch<I: Isa, K: OneLapKernel>(
    isa: I,
    parts: &Parts,
    parents: Parents<'_>,
    batch: &mut Batch,
) {
    for first in (0..parents.boards.len()).step_by(I::LANES) {
        let group = Group::load(isa, parts, parents, first);
        for column in 0..COLUMNS {
            let laps = sow_laps::<I, K>(isa, group.boards, column);
            let sown = K::capture(isa, laps, column);
            sown.push_to(isa, parts, group.tags(column), group.playable(column), batch);
        }
    }
    generate::play_deferred::<K>(parts, parents.boards, batch);
}

/// Boards after a lap, before any capture.
pub(super) struct Laps<I: Isa> {
    boards: Boards<I>,
    /// The seeds sown in the last round, from one up to the length of the ring.
    last_round: I::Vector,
    /// A one in each byte that the last round reached.
    reached: Boards<I>,
}

#[inline(always)]
fn sow_laps<I: Isa, K: OneLapKernel>(isa: I, boards: Boards<I>, column: usize) -> Laps<I> {
    let seeds = boards.mover.column(isa, column);
    let rounds = isa.whole_rounds(seeds, K::RING.length());
    let last_round = seeds - rounds * isa.splat(K::RING.length() as u32);
    let rounds_in_each_byte = rounds * isa.splat(EACH_BYTE);
    let last_round_in_each_byte = last_round * isa.splat(EACH_BYTE);

    let mut words = boards.words();
    let mut reached = [isa.splat(0); 4];
    let ring = const { &ring_words(K::RING) }[column];
    for (index, RingWord { not_lifted, places, thresholds }) in ring.into_iter().enumerate() {
        let carries = (last_round_in_each_byte + isa.splat(thresholds)) >> 7;
        reached[index] = carries & isa.splat(places);
        words[index] = (words[index] & isa.splat(not_lifted))
            + (rounds_in_each_byte & isa.splat(0xff * places))
            + reached[index];
    }
    Laps { boards: Boards::from_words(words), last_round, reached: Boards::from_words(reached) }
}

/// The part of a ring that lies in one 32-bit word of a board.
#[derive(Clone, Copy)]
struct RingWord {
    /// A mask of every byte but the lifted hole.
    not_lifted: u32,
    /// A one in each byte that is in the ring.
    places: u32,
    /// In each such byte, 128 less its distance from the lifted hole. Adding a count of seeds
    /// carries into the top bit if they get that far: a SWAR comparison.
    thresholds: u32,
}

/// For each column, the four words of its ring.
const fn ring_words(ring: Ring) -> [[RingWord; 4]; COLUMNS] {
    let mut words = [[RingWord { not_lifted: !0, places: 0, thresholds: 0 }; 4]; COLUMNS];
    let mut column = 0;
    while column < COLUMNS {
        words[column][column / 4].not_lifted = !(0xff << (8 * (column % 4)));
        let mut distance = 1;
        while distance <= ring.length() {
            let byte = ring.byte_of_seed(column, distance);
            let word = &mut words[column][byte / 4];
            let shift = 8 * (byte % 4);
            word.places |= 1 << shift;
            word.thresholds |= (128 - distance as u32) << shift;
            distance += 1;
        }
        column += 1;
    }
    words
}

impl<const SPARES_WHOLE_ROW: bool> OneLapKernel for TwosAndThrees<SPARES_WHOLE_ROW> {
    const RING: Ring = Ring::SkipsOwnHole;

    #[inline(always)]
    fn capture<I: Isa>(isa: I, laps: Laps<I>, column: usize) -> SownLanes<I> {
        let Boards { mut mover, opponent } = laps.boards;
        // A last round that gets back to hole 0 has reached the opponent's holes, but takes none.
        let distance_to_hole_0 = isa.splat((HOLE_COUNT - column) as u32);
        let stops_short = (laps.last_round - distance_to_hole_0).is_negative();
        let reached = laps.reached.opponent.masked(stops_short);

        let mut taken = run_of_twos_and_threes(isa, opponent, reached);
        if SPARES_WHOLE_ROW {
            let leaves_some = opponent.minus(taken).is_empty(isa) ^ isa.splat(!0);
            taken = taken.masked(leaves_some);
        }
        mover.high = mover.high + (sum_bytes(isa, taken.low + taken.high) << STORE_SHIFT);
        SownLanes { boards: Boards { mover, opponent: opponent.minus(taken) }, again: isa.splat(0) }
    }
}

/// The seeds in the unbroken run of twos and threes that ends at the last hole of `reached`.
#[inline(always)]
fn run_of_twos_and_threes<I: Isa>(isa: I, holes: Rows<I>, reached: Rows<I>) -> Rows<I> {
    // A hole that is neither two nor three breaks the run for every hole before it, so its flag is
    // smeared down the row: a parallel prefix OR.
    let mut broken_high = neither_two_nor_three(isa, holes.high) & reached.high;
    broken_high = broken_high | (broken_high >> 8);
    let mut broken_low = neither_two_nor_three(isa, holes.low) & reached.low;
    broken_low = broken_low | (broken_high << 24);
    broken_low = broken_low | (broken_low >> 8);
    broken_low = broken_low | (broken_low >> 16);

    // `(a | b) ^ b` is "a and not b".
    let run_low = (reached.low | broken_low) ^ broken_low;
    let run_high = (reached.high | broken_high) ^ broken_high;
    // Two bits are enough to mask a two or a three.
    Rows {
        low: holes.low & (run_low | (run_low << 1)),
        high: holes.high & (run_high | (run_high << 1)),
    }
}

/// The answer is in the low bit of each byte, and the other bits mean nothing.
#[inline(always)]
fn neither_two_nor_three<I: Isa>(isa: I, holes: I::Vector) -> I::Vector {
    // Setting the low bit turns a two into a three. Then comes the zero-byte test.
    let zero_if_either = (holes | isa.splat(EACH_BYTE)) ^ isa.splat(3 * EACH_BYTE);
    (zero_if_either + isa.splat(0x7f * EACH_BYTE)) >> 7
}

impl<const EMPTY_CAPTURE: bool> OneLapKernel for ThroughStore<EMPTY_CAPTURE> {
    const RING: Ring = Ring::ThroughStore;

    #[inline(always)]
    fn capture<I: Isa>(isa: I, laps: Laps<I>, column: usize) -> SownLanes<I> {
        let Boards { mover, opponent } = laps.boards;
        // Places in the ring are counted from hole 0, in bits. For the mover's holes and store,
        // that is also their offset in the row.
        let unwrapped = (laps.last_round + isa.splat(column as u32)) << 3;
        let last = isa.wrap_once(unwrapped, 8 * Self::RING.length() as u32);
        // This is negative, and so reads as no seeds, unless the lap ended in the mover's holes.
        let facing = isa.splat(8 * (COLUMNS as u32 - 1)) - last;

        let last_seeds = mover.byte_at(isa, last);
        let facing_seeds = opponent.byte_at(isa, facing);
        let may_capture = if EMPTY_CAPTURE {
            facing.gt(isa.splat(-1_i32 as u32))
        } else {
            facing_seeds.gt(isa.splat(0))
        };
        let captures = last_seeds.eq(isa.splat(1)) & may_capture;
        let last_taken = last_seeds & captures;
        let facing_taken = facing_seeds & captures;

        let mut mover = mover.minus(Rows::with_byte_at(isa, last_taken, last));
        mover.high = mover.high + ((last_taken + facing_taken) << STORE_SHIFT);
        let opponent = opponent.minus(Rows::with_byte_at(isa, facing_taken, facing));
        let again = last.eq(isa.splat(8 * STORE_BYTE as u32));
        SownLanes { boards: Boards { mover, opponent }, again }
    }
}
