//! The x86-64 back ends: detects AVX2 and AVX-512, and compiles each kernel for them.
//!
//! The features that an entry point enables must be among those that its `has_` function detects.

mod avx2;
mod avx512;
mod macros;

use super::routines::Routines;
use super::simd::VectorKernel;
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::board::Board;
use crate::fast::data::moves::Moves;
use crate::rules::parts::Parts;
use avx2::Avx2;
use avx512::Avx512;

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

pub(super) fn avx2_routines<K: VectorKernel>() -> Option<Routines> {
    if !has_avx2() {
        return None;
    }
    // SAFETY: `has_avx2` has found every feature that these enable.
    Some(unsafe { Routines::new(avx2_moves::<K>, avx2_batch::<K>) })
}

pub(super) fn avx512_routines<K: VectorKernel>() -> Option<Routines> {
    if !has_avx512() {
        return None;
    }
    // The six moves of one board fit in eight lanes, so only batches use the wider vectors.
    // SAFETY: `has_avx512` has found every feature that these enable.
    Some(unsafe { Routines::new(avx2_moves::<K>, avx512_batch::<K>) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2_moves<K: VectorKernel>(parts: &Parts, board: Board) -> Moves {
    K::moves(Avx2::new(), parts, board)
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2_batch<K: VectorKernel>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
    K::batch(Avx2::new(), parts, parents, batch);
}

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
fn avx512_batch<K: VectorKernel>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
    K::batch(Avx512::new(), parts, parents, batch);
}
