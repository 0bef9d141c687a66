//! A relay in each lane of a vector, by the method of [`crate::fast::relay`].
//!
//! Nothing here uses a closure, which would be compiled without its caller's instruction set.

use super::lanes::{Isa, LANE_NUMBERS, Lanes};
use crate::FIRST_LOOP_CHECK;
use crate::fast::board::occupied;
use crate::fast::kernel;
use crate::fast::relay::{Relay, SKIP_LAP, SKIP_MOVE};
use crate::fast::{Board, Moves};
use crate::rules::parts::{Capture, LastSeed, Parts};

/// The shift that reaches hole 12, which is hole 0 of the next round.
const ROUND: u32 = 96;

#[derive(Clone, Copy)]
pub(super) struct Flight<I: Isa, const SKIP: u8> {
    pub isa: I,
    /// The twelve holes, four to a word. One that is ahead of the hand has this round's seed already.
    pub holes: [I::Lanes; 3],
    /// Eight times the hole where the hand is. From [`ROUND`] up, a long lap is still being sown.
    pub at: I::Lanes,
    /// Eight times the column that the move started from.
    pub start: I::Lanes,
}

impl<I: Isa, const SKIP: u8> Flight<I, SKIP> {
    /// Parts the words of boards into their holes and their stores, the mover's in the low byte.
    #[inline(always)]
    pub fn unpack(isa: I, [a, b, c, d]: [I::Lanes; 4]) -> ([I::Lanes; 3], I::Lanes) {
        let low = isa.splat(0xffff);
        let stores = (b >> 16 & isa.splat(0xff)) | (d >> 8 & isa.splat(0xff00));
        ([a, (b & low) | c << 16, c >> 16 | d << 16], stores)
    }

    /// Sows the first lap, which even a single seed starts.
    #[inline(always)]
    pub fn take_off(isa: I, holes: [I::Lanes; 3], start: I::Lanes) -> Self {
        let mut flight = Flight { isa, holes, at: start, start };
        let ahead = flight.ahead();
        flight.holes = [holes[0] + ahead[0], holes[1] + ahead[1], holes[2] + ahead[2]];
        let seeds = flight.seeds(start);
        flight.lap(seeds, seeds);
        flight
    }

    /// Sows another lap in each lane whose relay goes on.
    #[inline(always)]
    pub fn step(&mut self) {
        let seeds = self.seeds(self.at);
        self.lap(seeds, seeds & seeds.gt(self.isa.splat(1)));
    }

    /// A bit for each lane whose relay has stopped.
    #[inline(always)]
    pub fn stopped(&self) -> u32 {
        self.seeds(self.at).eq(self.isa.splat(1)).bits()
    }

    /// Captures, and gives the words of each board as the opponent sees it, with a bit for each
    /// lane where the opponent's row is left empty.
    #[inline(always)]
    pub fn land(mut self, parts: &Parts, stores: I::Lanes) -> ([I::Lanes; 4], u32) {
        let isa = self.isa;
        let (zero, low) = (isa.splat(0), isa.splat(0xffff));
        self.subtract(self.ahead());
        if SKIP == SKIP_MOVE {
            self.subtract(self.spread(self.seeds(self.start), self.start));
        }
        let facing = isa.splat(88) - self.at;
        let mut taken = self.seeds(facing) & facing.gt(self.at);
        self.subtract(self.spread(taken, facing));
        if parts.capture != Capture::Facing(LastSeed::Stays) {
            let last_seed = taken.gt(zero) & isa.splat(1);
            self.subtract(self.spread(last_seed, self.at));
            taken = taken + last_seed;
        }
        let [a, b, c] = self.holes;
        let (stores, theirs) = (stores + taken, b >> 16 | c << 16);
        let their_store = (stores & isa.splat(0xff00)) << 8;
        let own_store = (stores & isa.splat(0xff)) << 16;
        let starved = (theirs | c).eq(zero).bits();
        ([theirs, c >> 16 | their_store, a, (b & low) | own_store], starved)
    }

    /// `lifted` is `seeds`, or zero where a single seed has stopped the relay.
    #[inline(always)]
    fn lap(&mut self, seeds: I::Lanes, lifted: I::Lanes) {
        /// Multiplying by this gives (n - 1) / 11 in the high half, and 0 for 0.
        const ONE_ELEVENTH: u32 = 5957;
        let isa = self.isa;
        let steps = if SKIP == SKIP_LAP {
            lifted + seeds.mul_high(isa.splat(ONE_ELEVENTH))
        } else {
            lifted
        };
        self.subtract(self.spread(steps, self.at));
        let mut at = self.at + (steps << 3);
        if SKIP == SKIP_MOVE {
            at = at + (self.start.gt(self.at) & (at + isa.splat(1)).gt(self.start) & isa.splat(8));
        }
        let new_round = (isa.splat(ROUND - 1) - at).negative();
        at = at.min_unsigned(at - isa.splat(ROUND));
        if SKIP == SKIP_MOVE {
            at = at + (new_round & (at + isa.splat(1)).gt(self.start) & isa.splat(8));
        }
        self.at = at;
        self.subtract([new_round; 3]);
    }

    /// How far `at` is from the start of each word of holes.
    #[inline(always)]
    fn shifts(&self, at: I::Lanes) -> [I::Lanes; 3] {
        [at, at - self.isa.splat(32), at - self.isa.splat(64)]
    }

    #[inline(always)]
    fn seeds(&self, at: I::Lanes) -> I::Lanes {
        let ([a, b, c], [x, y, z]) = (self.holes, self.shifts(at));
        (a.shr_each(x) | b.shr_each(y) | c.shr_each(z)) & self.isa.splat(0xff)
    }

    /// Holes that are empty but for `seeds` in the hole `at`.
    #[inline(always)]
    fn spread(&self, seeds: I::Lanes, at: I::Lanes) -> [I::Lanes; 3] {
        let [x, y, z] = self.shifts(at);
        [seeds.shl_each(x), seeds.shl_each(y), seeds.shl_each(z)]
    }

    /// One seed in each hole that the hand has yet to reach in this round.
    #[inline(always)]
    fn ahead(&self) -> [I::Lanes; 3] {
        let (zero, ones) = (self.isa.splat(0), self.isa.splat(0x0101_0101));
        let [x, y, z] = self.shifts(self.at + self.isa.splat(8));
        [ones.shl_each(x), ones.shl_each(y.max(zero)), ones.shl_each(z.max(zero))]
    }

    #[inline(always)]
    fn subtract(&mut self, [x, y, z]: [I::Lanes; 3]) {
        let [a, b, c] = self.holes;
        self.holes = [a.sub_bytes(x), b.sub_bytes(y), c.sub_bytes(z)];
    }
}

/// Plays the six moves of a board side by side.
#[inline(always)]
pub(super) fn moves<I: Isa, const SKIP: u8>(isa: I, parts: &Parts, board: Board) -> Moves {
    let Board { mover, other } = board;
    let words = [
        isa.splat(mover as u32),
        isa.splat((mover >> 32) as u32),
        isa.splat(other as u32),
        isa.splat((other >> 32) as u32),
    ];
    let (holes, stores) = Flight::<I, SKIP>::unpack(isa, words);
    let mut flight = Flight::<I, SKIP>::take_off(isa, holes, isa.load(&LANE_NUMBERS) << 3);
    let sowable = occupied(mover);
    let mut steps = 0;
    while flight.stopped() as u8 & sowable != sowable {
        if steps == 2 * FIRST_LOOP_CHECK {
            return long_relay_moves::<SKIP>(parts, board);
        }
        flight.step();
        steps += 1;
    }
    let (words, starving) = flight.land(parts, stores);
    let mut moves = Moves::NONE;
    isa.store_boards(words, &mut moves.boards);
    let starving = starving as u8 & sowable;
    moves.legal =
        if starving == 0 { sowable } else { kernel::allowed(parts, board, sowable, starving) };
    moves
}

/// The portable kernel counts laps and detects loops, so the vector one need not.
#[cold]
#[inline(never)]
fn long_relay_moves<const SKIP: u8>(parts: &Parts, board: Board) -> Moves {
    kernel::moves::<Relay<SKIP, false>>(parts, board)
}
