//! The vector kernels on a 128-bit instruction set, emulated in plain Rust.
//!
//! This holds them to what [`Isa`] documents, whatever the width and on any processor. It also
//! shows exactly what each operation of a new back end must do.

use std::array;
use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use super::cases::{by_parent, random_positions, rule_sets};
use crate::fast::backend::simd::VectorKernel;
use crate::fast::backend::simd::isa::{Isa, Vector};
use crate::fast::data::batch::Parents;
use crate::fast::data::bits::set_bits;
use crate::fast::kernel::generate;
use crate::fast::kernel::one_lap::{ThroughStore, TwosAndThrees};
use crate::fast::kernel::relay::FacingRelay;
use crate::fast::kernel::skip::{SkipLap, SkipMove, SkipNone};
use crate::fast::{Batch, Board};
use crate::rules::parts::{Capture, LastSeed, Skip, Sowing};

#[test]
fn relays_agree_with_the_scalar_kernel() {
    for capture in [LastSeed::Stays, LastSeed::Taken].map(Capture::Facing) {
        check::<FacingRelay<SkipLap>>(Sowing::Relay(Skip::Lap), capture);
        check::<FacingRelay<SkipMove>>(Sowing::Relay(Skip::Move), capture);
        check::<FacingRelay<SkipNone>>(Sowing::Relay(Skip::None), capture);
    }
}

#[test]
fn single_laps_agree_with_the_scalar_kernels() {
    let twos_and_threes = |spares_whole_row| Capture::TwosAndThrees { spares_whole_row };
    check::<TwosAndThrees<false>>(Sowing::OneLap, twos_and_threes(false));
    check::<TwosAndThrees<true>>(Sowing::OneLap, twos_and_threes(true));
    check::<ThroughStore<false>>(Sowing::ThroughStore, Capture::Facing(LastSeed::Taken));
    check::<ThroughStore<true>>(Sowing::ThroughStore, Capture::Facing(LastSeed::AlwaysTaken));
}

fn check<K: VectorKernel>(sowing: Sowing, capture: Capture) {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut batch = Batch::default();
    for rules in rule_sets(sowing, capture) {
        let parts = &rules.parts;
        let boards: Vec<Board> =
            random_positions(rules, &mut rng).iter().map(Board::from).collect();
        batch.reset(boards.len());
        K::batch(FourLanes, parts, Parents { boards: &boards, wanted: None }, &mut batch);

        for (&board, batched) in boards.iter().zip(by_parent(&batch, boards.len())) {
            let expected = Vec::from_iter(&generate::moves::<K>(parts, board));
            let alone = Vec::from_iter(&K::moves(FourLanes, parts, board));
            assert_eq!(alone, expected, "alone: {board:?} by {parts:?}");
            assert_eq!(batched, expected, "in a batch: {board:?} by {parts:?}");
        }
    }
}

#[derive(Clone, Copy)]
struct FourLanes;

impl Isa for FourLanes {
    type Vector = U32x4;
    const LANES: usize = 4;

    fn splat(self, value: u32) -> U32x4 {
        U32x4([value; 4])
    }

    fn load(self, from: &[u32]) -> U32x4 {
        U32x4::from_fn(|lane| from[lane])
    }

    fn load_bytes(self, from: &[u8]) -> U32x4 {
        U32x4::from_fn(|lane| from[lane].into())
    }

    fn load_boards(self, from: &[Board]) -> [U32x4; 4] {
        array::from_fn(|word| U32x4::from_fn(|lane| (from[lane].to_u128() >> (32 * word)) as u32))
    }

    fn store_boards(self, words: [U32x4; 4], to: &mut [Board]) {
        for (lane, board) in to[..4].iter_mut().enumerate() {
            let pieces = (0..4).map(|word| u128::from(words[word].0[lane]) << (32 * word));
            *board = Board::from_u128(pieces.sum());
        }
    }
}

#[derive(Clone, Copy)]
struct U32x4([u32; 4]);

impl U32x4 {
    fn from_fn(value_of_lane: impl FnMut(usize) -> u32) -> U32x4 {
        U32x4(array::from_fn(value_of_lane))
    }

    fn zip_with(self, other: U32x4, operation: impl Fn(u32, u32) -> u32) -> U32x4 {
        U32x4::from_fn(|lane| operation(self.0[lane], other.0[lane]))
    }
}

fn mask(is_set: bool) -> u32 {
    if is_set { u32::MAX } else { 0 }
}

macro_rules! operators {
    ($($operator:ident::$method:ident => $on_lanes:path,)*) => {$(
        impl $operator for U32x4 {
            type Output = U32x4;

            fn $method(self, other: U32x4) -> U32x4 {
                self.zip_with(other, $on_lanes)
            }
        }
    )*};
}

operators! {
    Add::add => u32::wrapping_add,
    Sub::sub => u32::wrapping_sub,
    Mul::mul => u32::wrapping_mul,
    BitAnd::bitand => u32::bitand,
    BitOr::bitor => u32::bitor,
    BitXor::bitxor => u32::bitxor,
}

impl Shl<u32> for U32x4 {
    type Output = U32x4;

    fn shl(self, count: u32) -> U32x4 {
        self.zip_with(U32x4([count; 4]), u32::shl)
    }
}

impl Shr<u32> for U32x4 {
    type Output = U32x4;

    fn shr(self, count: u32) -> U32x4 {
        self.zip_with(U32x4([count; 4]), u32::shr)
    }
}

impl Vector for U32x4 {
    fn shl_each(self, counts: U32x4) -> U32x4 {
        self.zip_with(counts, u32::unbounded_shl)
    }

    fn shr_each(self, counts: U32x4) -> U32x4 {
        self.zip_with(counts, u32::unbounded_shr)
    }

    fn sub_bytes(self, other: U32x4) -> U32x4 {
        self.zip_with(other, |left, right| {
            let difference =
                |byte: usize| left.to_le_bytes()[byte].wrapping_sub(right.to_le_bytes()[byte]);
            u32::from_le_bytes(array::from_fn(difference))
        })
    }

    fn mul_high_u16(self, other: U32x4) -> U32x4 {
        self.zip_with(other, |left, right| {
            let low_product = (left & 0xffff) * (right & 0xffff);
            let high_product = (left >> 16) * (right >> 16);
            (low_product >> 16) | (high_product & 0xffff_0000)
        })
    }

    fn min_unsigned(self, other: U32x4) -> U32x4 {
        self.zip_with(other, u32::min)
    }

    fn max_signed(self, other: U32x4) -> U32x4 {
        self.zip_with(other, |left, right| (left as i32).max(right as i32) as u32)
    }

    fn eq(self, other: U32x4) -> U32x4 {
        self.zip_with(other, |left, right| mask(left == right))
    }

    fn gt(self, other: U32x4) -> U32x4 {
        self.zip_with(other, |left, right| mask(left as i32 > right as i32))
    }

    fn is_negative(self) -> U32x4 {
        U32x4::from_fn(|lane| mask((self.0[lane] as i32) < 0))
    }

    fn bitmask(self) -> u32 {
        (0..4).map(|lane| (self.0[lane] >> 31) << lane).sum()
    }

    fn compress(self, lanes: u32) -> U32x4 {
        // The lanes that are left over may hold anything, so nothing should depend on them.
        let mut packed = [0xdead_beef; 4];
        for (slot, lane) in packed.iter_mut().zip(set_bits(lanes)) {
            *slot = self.0[lane];
        }
        U32x4(packed)
    }

    fn store(self, to: &mut [u32]) {
        to[..4].copy_from_slice(&self.0);
    }
}
