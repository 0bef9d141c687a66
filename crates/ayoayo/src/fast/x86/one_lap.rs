//! Games of one lap in bulk: the same column of a different board in each lane.

use super::VectorKernel;
use super::group::{self, Group};
use super::lanes::{Isa, Lanes};
use crate::fast::Batch;
use crate::fast::batch::{AGAIN, Parents};
use crate::fast::one_lap::{ThroughStore, TwosAndThrees};
use crate::rules::parts::{Parts, Stop};

const EACH_BYTE: u32 = 0x0101_0101;

/// For each column and each word of a board: a one in every byte that a lap sows, and 128 less
/// that byte's distance from the column.
type Rings = [[(u32, u32); 4]; 6];

const fn rings(through_store: bool) -> Rings {
    let mut rings = [[(0, 0); 4]; 6];
    let mut column = 0;
    while column < 6 {
        let (mut step, mut distance) = (1, 0);
        while step <= 14 {
            let place = (column + step) % 14;
            if place != 7 && (through_store || (place != 6 && place != column)) {
                distance += 1;
                rings[column][place / 4].0 |= 1 << (8 * (place % 4));
                rings[column][place / 4].1 |= (128 - distance) << (8 * (place % 4));
            }
            step += 1;
        }
        column += 1;
    }
    rings
}

/// Boards after a lap, before any capture.
struct Lap<I: Isa> {
    words: [I::Lanes; 4],
    /// The seeds of the lap's last round of the board.
    last_round: I::Lanes,
    /// A one in each byte that the last round sowed.
    reached: [I::Lanes; 4],
}

/// Sows a column round a ring of `RING` places.
#[inline(always)]
fn lap<I: Isa, const RING: u32>(isa: I, group: &Group<I>, column: u32) -> Lap<I> {
    let seeds = group.seeds(column);
    // Just short of the reciprocal, so that a whole round counts as the last round.
    let rounds = seeds.mul_high(isa.splat(0xffff / RING));
    let last_round = seeds - rounds * isa.splat(RING);
    let (rounds, reach) = (rounds * isa.splat(EACH_BYTE), last_round * isa.splat(EACH_BYTE));
    let mut lap = Lap { words: group.words, last_round, reached: group.words };
    let ring = const { &rings(RING == 13) }[column as usize];
    for (index, (sown, distances)) in ring.into_iter().enumerate() {
        let lifted = if index as u32 == column / 4 { 0xff << (8 * (column % 4)) } else { 0 };
        lap.reached[index] = (reach + isa.splat(distances)) >> 7 & isa.splat(sown);
        lap.words[index] = (lap.words[index] & isa.splat(!lifted))
            + (rounds & isa.splat(0xff * sown))
            + lap.reached[index];
    }
    lap
}

#[inline(always)]
fn byte_sum<I: Isa>(isa: I, word: I::Lanes) -> I::Lanes {
    (word * isa.splat(EACH_BYTE)) >> 24
}

/// All ones where a row, given as its two words, has no seeds.
#[inline(always)]
fn is_empty<I: Isa>(isa: I, low: I::Lanes, high: I::Lanes) -> I::Lanes {
    (low | high << 16).eq(isa.splat(0))
}

/// A bit for each lane whose game has ended even though there may be seeds to sow.
#[inline(always)]
fn stopped<I: Isa>(isa: I, parts: &Parts, [a, b, c, d]: [I::Lanes; 4]) -> u32 {
    match parts.ending.also_when {
        Stop::Never => 0,
        Stop::OverHalf => {
            let on_board = byte_sum(isa, a + c + ((b + d) & isa.splat(0xffff)));
            let lead = (b >> 16) - (d >> 16);
            ((on_board - lead) | (on_board + lead)).bits()
        }
        Stop::EmptyRow => (is_empty(isa, a, b) | is_empty(isa, c, d)).bits(),
    }
}

/// The part of a move that differs between the games.
trait OneLap: VectorKernel {
    /// The boards as the next mover sees them, and all ones where that is the same player.
    fn play<I: Isa>(isa: I, group: &Group<I>, column: u32) -> ([I::Lanes; 4], I::Lanes);

    #[inline(always)]
    fn play_all<I: Isa>(isa: I, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        for first in (0..parents.boards.len()).step_by(I::WIDTH) {
            let group = Group::load(isa, parents, first);
            let going_on = !stopped(isa, parts, group.words);
            for column in 0..6 {
                let (words, again) = Self::play(isa, &group, column);
                let tags = group.tags(column) | (again & isa.splat(AGAIN));
                let starved = is_empty(isa, words[0], words[1]).bits();
                let played = group.playable(column) & going_on;
                group::emit(isa, parts, (words, tags), played, starved, batch);
            }
        }
        group::settle_doubts::<Self>(parts, parents.boards, batch);
    }
}

impl<const SPARES_WHOLE_ROW: bool> OneLap for TwosAndThrees<SPARES_WHOLE_ROW> {
    #[inline(always)]
    fn play<I: Isa>(isa: I, group: &Group<I>, column: u32) -> ([I::Lanes; 4], I::Lanes) {
        let Lap { words: [a, b, c, d], last_round, reached } = lap::<I, 11>(isa, group, column);
        let ended_across = (last_round - isa.splat(12 - column)).negative();
        let (reached_c, reached_d) = (reached[2] & ended_across, reached[3] & ended_across);
        // A hole that is neither two nor three breaks the run for every hole before it.
        let mut broken_d = neither_two_nor_three(isa, d) & reached_d;
        broken_d = broken_d | broken_d >> 8;
        let mut broken_c = (neither_two_nor_three(isa, c) & reached_c) | broken_d << 24;
        broken_c = broken_c | broken_c >> 8;
        broken_c = broken_c | broken_c >> 16;
        let (run_c, run_d) = ((reached_c | broken_c) ^ broken_c, (reached_d | broken_d) ^ broken_d);
        let (mut taken_c, mut taken_d) = (c & (run_c | run_c << 1), d & (run_d | run_d << 1));
        if SPARES_WHOLE_ROW {
            let leaves_some = is_empty(isa, c - taken_c, d - taken_d) ^ isa.splat(!0);
            (taken_c, taken_d) = (taken_c & leaves_some, taken_d & leaves_some);
        }
        let stored = byte_sum(isa, taken_c + taken_d) << 16;
        ([c - taken_c, d - taken_d, a, b + stored], isa.splat(0))
    }
}

/// The low bit of each byte says so.
#[inline(always)]
fn neither_two_nor_three<I: Isa>(isa: I, word: I::Lanes) -> I::Lanes {
    (((word | isa.splat(EACH_BYTE)) ^ isa.splat(3 * EACH_BYTE)) + isa.splat(0x7f * EACH_BYTE)) >> 7
}

impl<const EMPTY_CAPTURE: bool> OneLap for ThroughStore<EMPTY_CAPTURE> {
    #[inline(always)]
    fn play<I: Isa>(isa: I, group: &Group<I>, column: u32) -> ([I::Lanes; 4], I::Lanes) {
        let Lap { words: [a, b, c, d], last_round, .. } = lap::<I, 13>(isa, group, column);
        let (byte, word) = (isa.splat(0xff), isa.splat(32));
        let last = (last_round + isa.splat(column)) << 3;
        let last = last.min_unsigned(last - isa.splat(8 * 13));
        let facing = isa.splat(8 * 5) - last;
        let landed_on = (a.shr_each(last) | b.shr_each(last - word)) & byte;
        let across = (c.shr_each(facing) | d.shr_each(facing - word)) & byte;
        // A last seed outside the mover's holes faces a negative place, and so nothing.
        let may_take =
            if EMPTY_CAPTURE { facing.gt(isa.splat(!0)) } else { across.gt(isa.splat(0)) };
        let captures = landed_on.eq(isa.splat(1)) & may_take;
        let (own, across) = (landed_on & captures, across & captures);
        let (a, b) =
            (a - own.shl_each(last), b - own.shl_each(last - word) + ((own + across) << 16));
        let (c, d) = (c - across.shl_each(facing), d - across.shl_each(facing - word));
        let again = last.eq(isa.splat(8 * 6));
        let (low, high) = ((a ^ c) & again, (b ^ d) & again);
        ([c ^ low, d ^ high, a ^ low, b ^ high], again)
    }
}

impl<const SPARES_WHOLE_ROW: bool> VectorKernel for TwosAndThrees<SPARES_WHOLE_ROW> {
    #[inline(always)]
    fn batch(isa: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        Self::play_all(isa, parts, parents, batch);
    }
}

impl<const EMPTY_CAPTURE: bool> VectorKernel for ThroughStore<EMPTY_CAPTURE> {
    #[inline(always)]
    fn batch(isa: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        Self::play_all(isa, parts, parents, batch);
    }
}
