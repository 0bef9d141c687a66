//! The 128-bit back end in WebAssembly. A module that is built with SIMD loads only where it can run.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::Kernel128;
use super::isa::{Bytes, Isa128, Vector128};
use crate::fast::backend::routines::Routines;

pub(crate) fn routines<K: Kernel128>() -> Option<Routines> {
    Some(Routines::safe(
        |parts, board| K::moves(Wasm, parts, board),
        |parts, parents, batch| K::batch(Wasm, parts, parents, batch),
    ))
}

#[derive(Clone, Copy)]
struct Wasm;

impl Isa128 for Wasm {
    type Vector = v128;

    #[inline(always)]
    fn load(self, bytes: &Bytes) -> v128 {
        // SAFETY: both are sixteen bytes, and any bytes are a vector.
        unsafe { transmute(*bytes) }
    }
}

impl Vector128 for v128 {
    #[inline(always)]
    fn add(self, other: v128) -> v128 {
        u8x16_add(self, other)
    }

    #[inline(always)]
    fn sub(self, other: v128) -> v128 {
        u8x16_sub(self, other)
    }

    #[inline(always)]
    fn and(self, other: v128) -> v128 {
        v128_and(self, other)
    }

    #[inline(always)]
    fn min(self, other: v128) -> v128 {
        u8x16_min(self, other)
    }

    #[inline(always)]
    fn shuffle(self, indices: v128) -> v128 {
        u8x16_swizzle(self, indices)
    }

    #[inline(always)]
    fn equal_columns(self, other: v128) -> u8 {
        u8x16_bitmask(u8x16_eq(self, other)) as u8
    }

    #[inline(always)]
    fn last_pair(self) -> u16 {
        u16x8_extract_lane::<7>(self)
    }

    #[inline(always)]
    fn to_bytes(self) -> Bytes {
        // SAFETY: both are sixteen bytes.
        unsafe { transmute(self) }
    }
}
