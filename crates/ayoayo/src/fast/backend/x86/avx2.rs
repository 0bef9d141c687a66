//! Vectors of eight lanes, with AVX2.

use std::arch::x86_64::*;

use super::macros::{assembly_methods, binary_operators, shift_operators};
use crate::fast::backend::macros::intrinsic_methods;
use crate::fast::backend::simd::isa::{Isa, Vector};
use crate::fast::data::board::Board;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

#[derive(Clone, Copy)]
pub(super) struct U32x8(__m256i);

impl Avx2 {
    /// Safe to call only from code that is itself compiled for AVX2.
    #[target_feature(enable = "avx2")]
    pub fn new() -> Avx2 {
        Avx2(())
    }

    /// Transposes two 4 by 4 matrices of words: one in the vectors' low halves, one in the high.
    #[inline(always)]
    fn transpose(self, [a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let ab_low = _mm256_unpacklo_epi32(a, b);
            let ab_high = _mm256_unpackhi_epi32(a, b);
            let cd_low = _mm256_unpacklo_epi32(c, d);
            let cd_high = _mm256_unpackhi_epi32(c, d);
            [
                _mm256_unpacklo_epi64(ab_low, cd_low),
                _mm256_unpackhi_epi64(ab_low, cd_low),
                _mm256_unpacklo_epi64(ab_high, cd_high),
                _mm256_unpackhi_epi64(ab_high, cd_high),
            ]
        }
    }
}

impl Isa for Avx2 {
    type Vector = U32x8;
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(self, value: u32) -> U32x8 {
        // SAFETY: `self` proves AVX2.
        U32x8(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> U32x8 {
        // SAFETY: `self` proves AVX2, and the slice is 32 bytes long.
        U32x8(unsafe { _mm256_loadu_si256(from[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_bytes(self, from: &[u8]) -> U32x8 {
        // SAFETY: `self` proves AVX2, and the slice is 8 bytes long.
        U32x8(unsafe { _mm256_cvtepu8_epi32(_mm_loadl_epi64(from[..8].as_ptr().cast())) })
    }

    #[inline(always)]
    fn load_boards(self, from: &[Board]) -> [U32x8; 4] {
        let boards: *const __m128i = from[..8].as_ptr().cast();
        // Boards 0 to 3 go in the low halves, and boards 4 to 7 in the high.
        // SAFETY: `self` proves AVX2, and the slice holds eight boards of 16 bytes.
        let pairs = unsafe {
            [
                _mm256_loadu2_m128i(boards.add(4), boards),
                _mm256_loadu2_m128i(boards.add(5), boards.add(1)),
                _mm256_loadu2_m128i(boards.add(6), boards.add(2)),
                _mm256_loadu2_m128i(boards.add(7), boards.add(3)),
            ]
        };
        let words = self.transpose(pairs);
        [U32x8(words[0]), U32x8(words[1]), U32x8(words[2]), U32x8(words[3])]
    }

    #[inline(always)]
    fn store_boards(self, words: [U32x8; 4], to: &mut [Board]) {
        let boards: *mut __m128i = to[..8].as_mut_ptr().cast();
        let pairs = self.transpose([words[0].0, words[1].0, words[2].0, words[3].0]);
        for (index, pair) in pairs.into_iter().enumerate() {
            // SAFETY: `self` proves AVX2, and the slice holds eight boards, which are plain bytes.
            unsafe { _mm256_storeu2_m128i(boards.add(index + 4), boards.add(index), pair) }
        }
    }
}

/// AVX2 has no instruction to compress, so this gives the permutation for each bitmask: the numbers
/// of its lanes, in order. For 0b0010_0110 it begins 1, 2, 5.
static COMPRESS_PERMUTATIONS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut bitmask = 0;
    while bitmask < table.len() {
        let mut kept = 0;
        let mut lane = 0;
        while lane < 8 {
            if (bitmask >> lane) & 1 == 1 {
                table[bitmask][kept] = lane;
                kept += 1;
            }
            lane += 1;
        }
        bitmask += 1;
    }
    table
};

binary_operators! {
    U32x8;
    Add::add => _mm256_add_epi32,
    Sub::sub => _mm256_sub_epi32,
    Mul::mul => _mm256_mullo_epi32,
    BitAnd::bitand => _mm256_and_si256,
    BitOr::bitor => _mm256_or_si256,
    BitXor::bitxor => _mm256_xor_si256,
}

shift_operators! {
    U32x8;
    Shl::shl => _mm256_sll_epi32,
    Shr::shr => _mm256_srl_epi32,
}

impl Vector for U32x8 {
    intrinsic_methods! {
        sub_bytes => _mm256_sub_epi8,
        min_unsigned => _mm256_min_epu32,
        max_signed => _mm256_max_epi32,
        eq => _mm256_cmpeq_epi32,
        gt => _mm256_cmpgt_epi32,
    }

    assembly_methods! {
        raw: __m256i, feature: "avx2", register: ymm_reg;
        shl_each => "vpsllvd",
        shr_each => "vpsrlvd",
        mul_high_u16 => "vpmulhuw",
    }

    #[inline(always)]
    fn is_negative(self) -> U32x8 {
        // SAFETY: this vector came from an `Avx2`.
        U32x8(unsafe { _mm256_srai_epi32::<31>(self.0) })
    }

    #[inline(always)]
    fn bitmask(self) -> u32 {
        // SAFETY: this vector came from an `Avx2`.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.0)) as u32 }
    }

    #[inline(always)]
    fn compress(self, lanes: u32) -> U32x8 {
        let permutation = Avx2(()).load(&COMPRESS_PERMUTATIONS[lanes as usize % 256]);
        // SAFETY: this vector came from an `Avx2`.
        U32x8(unsafe { _mm256_permutevar8x32_epi32(self.0, permutation.0) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: this vector came from an `Avx2`, and the slice is 32 bytes long.
        unsafe { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0) }
    }
}
