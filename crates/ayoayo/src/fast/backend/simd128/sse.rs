//! The 128-bit back end on x86-64, for processors that are too old or too small for AVX2.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Kernel128;
use super::isa::{Bytes, Isa128, Vector128};
use crate::fast::backend::macros::intrinsic_methods;
use crate::fast::backend::routines::Routines;
use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::board::Board;
use crate::fast::data::moves::Moves;
use crate::rules::parts::Parts;

pub(crate) fn routines<K: Kernel128>() -> Option<Routines> {
    if !is_x86_feature_detected!("ssse3") {
        return None;
    }
    // SAFETY: that is the one feature that these enable.
    Some(unsafe { Routines::new(moves::<K>, batch::<K>) })
}

#[target_feature(enable = "ssse3")]
fn moves<K: Kernel128>(parts: &Parts, board: Board) -> Moves {
    K::moves(Ssse3, parts, board)
}

#[target_feature(enable = "ssse3")]
fn batch<K: Kernel128>(parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
    K::batch(Ssse3, parts, parents, batch);
}

/// Proof that the processor has SSSE3, since only the two functions above make one.
#[derive(Clone, Copy)]
struct Ssse3;

#[derive(Clone, Copy)]
struct U8x16(__m128i);

impl Isa128 for Ssse3 {
    type Vector = U8x16;

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> U8x16 {
        // SAFETY: both are sixteen bytes, and any bytes are a vector.
        U8x16(unsafe { transmute::<Bytes, __m128i>(*bytes) })
    }
}

impl Vector128 for U8x16 {
    intrinsic_methods! {
        add => _mm_add_epi8,
        sub => _mm_sub_epi8,
        and => _mm_and_si128,
        min => _mm_min_epu8,
        shuffle => _mm_shuffle_epi8,
    }

    #[inline(always)]
    fn equal_columns(self, other: U8x16) -> u8 {
        // SAFETY: every x86-64 processor has these.
        unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, other.0)) as u8 }
    }

    #[inline(always)]
    fn last_pair(self) -> u16 {
        // SAFETY: every x86-64 processor has this.
        unsafe { _mm_extract_epi16::<7>(self.0) as u16 }
    }

    #[inline(always)]
    fn to_bytes(self) -> Bytes {
        // SAFETY: both are sixteen bytes.
        unsafe { transmute(self.0) }
    }
}
