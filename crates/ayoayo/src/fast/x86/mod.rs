//! The entry points that are compiled for AVX2 and AVX-512.

mod avx2;
mod avx512;
mod flight;
mod group;
mod lanes;
mod one_lap;
mod queue;

pub(super) use queue::Queue;

use super::batch::Parents;
use super::fours::Fours;
use super::kernel::{self, Kernel};
use super::relay::Relay;
use super::sower::Routines;
use super::{Batch, Board, Moves};
use crate::rules::parts::Parts;
use avx2::Avx2;
use avx512::Avx512;
use lanes::Isa;

pub(super) fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

pub(super) fn has_avx512() -> bool {
    has_avx2()
        && is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
}

/// A kernel's vector routines. Where it has none, the portable ones gain the bit instructions.
pub(super) trait VectorKernel: Kernel + Sized {
    #[inline(always)]
    fn moves(_: Avx2, parts: &Parts, board: Board) -> Moves {
        kernel::moves::<Self>(parts, board)
    }

    #[inline(always)]
    fn batch(_: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        kernel::batch::<Self>(parts, parents, batch);
    }
}

impl VectorKernel for Fours {}

impl<const SKIP: u8> VectorKernel for Relay<SKIP, true> {}

impl<const SKIP: u8> VectorKernel for Relay<SKIP, false> {
    #[inline(always)]
    fn moves(isa: Avx2, parts: &Parts, board: Board) -> Moves {
        flight::moves::<_, SKIP>(isa, parts, board)
    }

    #[inline(always)]
    fn batch(isa: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        queue::batch::<_, SKIP>(isa, parts, parents, batch);
    }
}

pub(super) fn avx2_routines<K: VectorKernel>() -> Routines {
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn moves<K: VectorKernel>(parts: &Parts, board: Board) -> Moves {
        K::moves(Avx2::new(), parts, board)
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn batch<K: VectorKernel>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        K::batch(Avx2::new(), parts, parents, batch);
    }

    Routines { moves: moves::<K>, batch: batch::<K> }
}

pub(super) fn avx512_routines<K: VectorKernel>() -> Routines {
    #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
    fn batch<K: VectorKernel>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        K::batch(Avx512::new(), parts, parents, batch);
    }

    // The six moves of one board fit in eight lanes.
    Routines { batch: batch::<K>, ..avx2_routines::<K>() }
}
