//! Vectors of sixteen lanes, with AVX-512.

use std::arch::x86_64::*;

use super::macros::{assembly_methods, binary_operators, shift_operators};
use crate::fast::backend::macros::intrinsic_methods;
use crate::fast::backend::simd::isa::{Isa, Vector};
use crate::fast::data::board::Board;

/// Proof that the processor has AVX-512 F, BW and DQ.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

#[derive(Clone, Copy)]
pub(super) struct U32x16(__m512i);

impl Avx512 {
    /// Safe to call only from code that is itself compiled for these features.
    #[target_feature(enable = "avx512f,avx512bw,avx512dq")]
    pub fn new() -> Avx512 {
        Avx512(())
    }

    /// The even words of two vectors laid end to end, then the odd words.
    #[inline(always)]
    fn deinterleave(self, front: U32x16, back: U32x16) -> [U32x16; 2] {
        const EVEN: [u32; 16] = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30];
        const ODD: [u32; 16] = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31];
        [self.permute(&EVEN, front, back), self.permute(&ODD, front, back)]
    }

    /// The inverse of [`deinterleave`](Self::deinterleave).
    #[inline(always)]
    fn interleave(self, even: U32x16, odd: U32x16) -> [U32x16; 2] {
        const FRONT: [u32; 16] = [0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23];
        const BACK: [u32; 16] = [8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31];
        [self.permute(&FRONT, even, odd), self.permute(&BACK, even, odd)]
    }

    /// Picks words by their indices in two vectors laid end to end.
    #[inline(always)]
    fn permute(self, indices: &[u32; 16], first: U32x16, second: U32x16) -> U32x16 {
        // SAFETY: `self` proves AVX-512.
        U32x16(unsafe { _mm512_permutex2var_epi32(first.0, self.load(indices).0, second.0) })
    }

    #[inline(always)]
    fn load_four_boards(self, from: &[Board]) -> U32x16 {
        // SAFETY: `self` proves AVX-512, and four boards are 64 bytes long.
        U32x16(unsafe { _mm512_loadu_si512(from[..4].as_ptr().cast()) })
    }
}

impl Isa for Avx512 {
    type Vector = U32x16;
    const LANES: usize = 16;

    #[inline(always)]
    fn splat(self, value: u32) -> U32x16 {
        // SAFETY: `self` proves AVX-512.
        U32x16(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> U32x16 {
        // SAFETY: `self` proves AVX-512, and the slice is 64 bytes long.
        U32x16(unsafe { _mm512_loadu_si512(from[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_bytes(self, from: &[u8]) -> U32x16 {
        // SAFETY: `self` proves AVX-512, and the slice is 16 bytes long.
        U32x16(unsafe { _mm512_cvtepu8_epi32(_mm_loadu_si128(from[..16].as_ptr().cast())) })
    }

    #[inline(always)]
    fn load_boards(self, from: &[Board]) -> [U32x16; 4] {
        let from = &from[..16];
        let quarters = [
            self.load_four_boards(from),
            self.load_four_boards(&from[4..]),
            self.load_four_boards(&from[8..]),
            self.load_four_boards(&from[12..]),
        ];
        // Taking every second word, twice over, takes every fourth.
        let [front_even, front_odd] = self.deinterleave(quarters[0], quarters[1]);
        let [back_even, back_odd] = self.deinterleave(quarters[2], quarters[3]);
        let [word_0, word_2] = self.deinterleave(front_even, back_even);
        let [word_1, word_3] = self.deinterleave(front_odd, back_odd);
        [word_0, word_1, word_2, word_3]
    }

    #[inline(always)]
    fn store_boards(self, words: [U32x16; 4], to: &mut [Board]) {
        let [front_even, back_even] = self.interleave(words[0], words[2]);
        let [front_odd, back_odd] = self.interleave(words[1], words[3]);
        let front = self.interleave(front_even, front_odd);
        let back = self.interleave(back_even, back_odd);
        let quarters = [front[0], front[1], back[0], back[1]];
        for (quarter, boards) in quarters.into_iter().zip(to[..16].chunks_exact_mut(4)) {
            // SAFETY: `self` proves AVX-512, and four boards are 64 plain bytes.
            unsafe { _mm512_storeu_si512(boards.as_mut_ptr().cast(), quarter.0) }
        }
    }
}

binary_operators! {
    U32x16;
    Add::add => _mm512_add_epi32,
    Sub::sub => _mm512_sub_epi32,
    Mul::mul => _mm512_mullo_epi32,
    BitAnd::bitand => _mm512_and_si512,
    BitOr::bitor => _mm512_or_si512,
    BitXor::bitxor => _mm512_xor_si512,
}

shift_operators! {
    U32x16;
    Shl::shl => _mm512_sll_epi32,
    Shr::shr => _mm512_srl_epi32,
}

impl Vector for U32x16 {
    intrinsic_methods! {
        sub_bytes => _mm512_sub_epi8,
        min_unsigned => _mm512_min_epu32,
        max_signed => _mm512_max_epi32,
    }

    assembly_methods! {
        raw: __m512i, feature: "avx512bw", register: zmm_reg;
        shl_each => "vpsllvd",
        shr_each => "vpsrlvd",
        mul_high_u16 => "vpmulhuw",
    }

    #[inline(always)]
    fn is_negative(self) -> U32x16 {
        // SAFETY: this vector came from an `Avx512`.
        U32x16(unsafe { _mm512_srai_epi32::<31>(self.0) })
    }

    #[inline(always)]
    fn gt(self, other: U32x16) -> U32x16 {
        // SAFETY: these vectors came from an `Avx512`.
        U32x16(unsafe { _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn eq(self, other: U32x16) -> U32x16 {
        // SAFETY: these vectors came from an `Avx512`.
        U32x16(unsafe { _mm512_movm_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn bitmask(self) -> u32 {
        // SAFETY: this vector came from an `Avx512`.
        unsafe { _mm512_movepi32_mask(self.0).into() }
    }

    #[inline(always)]
    fn compress(self, lanes: u32) -> U32x16 {
        // The zeroing form waits on its destination register on Zen 4, so merge with the source.
        // SAFETY: this vector came from an `Avx512`.
        U32x16(unsafe { _mm512_mask_compress_epi32(self.0, lanes as u16, self.0) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: this vector came from an `Avx512`, and the slice is 64 bytes long.
        unsafe { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0) }
    }
}
