//! The 128-bit back end on 64-bit ARM. It is compiled only for targets whose every processor has NEON.

use std::arch::aarch64::*;
use std::mem::transmute;

use super::Kernel128;
use super::isa::{Bytes, Isa128, Vector128};
use crate::fast::backend::macros::intrinsic_methods;
use crate::fast::backend::routines::Routines;

pub(crate) fn routines<K: Kernel128>() -> Option<Routines> {
    Some(Routines::safe(
        |parts, board| K::moves(Neon, parts, board),
        |parts, parents, batch| K::batch(Neon, parts, parents, batch),
    ))
}

#[derive(Clone, Copy)]
struct Neon;

#[derive(Clone, Copy)]
struct U8x16(uint8x16_t);

impl Isa128 for Neon {
    type Vector = U8x16;

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> U8x16 {
        // SAFETY: both are sixteen bytes, and any bytes are a vector.
        U8x16(unsafe { transmute::<Bytes, uint8x16_t>(*bytes) })
    }
}

impl Vector128 for U8x16 {
    intrinsic_methods! {
        add => vaddq_u8,
        sub => vsubq_u8,
        and => vandq_u8,
        min => vminq_u8,
        shuffle => vqtbl1q_u8,
    }

    /// NEON has no movemask, so each place that is equal keeps its own bit, and they are added up.
    #[inline(always)]
    fn equal_columns(self, other: U8x16) -> u8 {
        const BIT_OF_EACH_PLACE: u64 = 0x8040_2010_0804_0201;
        // SAFETY: the target has NEON.
        unsafe {
            let equal = vget_low_u8(vceqq_u8(self.0, other.0));
            vaddv_u8(vand_u8(equal, vcreate_u8(BIT_OF_EACH_PLACE)))
        }
    }

    #[inline(always)]
    fn last_pair(self) -> u16 {
        // SAFETY: the target has NEON.
        unsafe { vgetq_lane_u16::<7>(vreinterpretq_u16_u8(self.0)) }
    }

    #[inline(always)]
    fn to_bytes(self) -> Bytes {
        // SAFETY: both are sixteen bytes.
        unsafe { transmute(self.0) }
    }
}
