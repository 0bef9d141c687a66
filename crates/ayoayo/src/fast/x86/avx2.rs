//! Eight lanes.

use std::arch::x86_64::*;

use super::lanes::{Isa, Lanes, binary, exact, operators, shifts};
use crate::fast::Board;

#[derive(Clone, Copy)]
pub(in crate::fast) struct Avx2(());

#[derive(Clone, Copy)]
pub(in crate::fast) struct Eight(__m256i);

impl Avx2 {
    #[target_feature(enable = "avx2")]
    pub fn new() -> Avx2 {
        Avx2(())
    }

    /// Transposes four rows of four words, in each half of the vectors.
    #[inline(always)]
    fn transpose(self, [a, b, c, d]: [__m256i; 4]) -> [__m256i; 4] {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let (ab_low, ab_high) = (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
            let (cd_low, cd_high) = (_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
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
    type Lanes = Eight;
    const WIDTH: usize = 8;

    #[inline(always)]
    fn splat(self, value: u32) -> Eight {
        // SAFETY: `self` proves AVX2.
        Eight(unsafe { _mm256_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Eight {
        // SAFETY: `self` proves AVX2, and the slice is 32 bytes long.
        Eight(unsafe { _mm256_loadu_si256(from[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_bytes(self, from: &[u8]) -> Eight {
        // SAFETY: `self` proves AVX2, and the slice is 8 bytes long.
        Eight(unsafe { _mm256_cvtepu8_epi32(_mm_loadl_epi64(from[..8].as_ptr().cast())) })
    }

    #[inline(always)]
    fn load_boards(self, from: &[Board]) -> [Eight; 4] {
        let boards: *const __m128i = from[..8].as_ptr().cast();
        // SAFETY: `self` proves AVX2, and the slice holds eight boards of 16 bytes.
        let [a, b, c, d] = self.transpose(unsafe {
            [
                _mm256_loadu2_m128i(boards.add(4), boards),
                _mm256_loadu2_m128i(boards.add(5), boards.add(1)),
                _mm256_loadu2_m128i(boards.add(6), boards.add(2)),
                _mm256_loadu2_m128i(boards.add(7), boards.add(3)),
            ]
        });
        [Eight(a), Eight(b), Eight(c), Eight(d)]
    }

    #[inline(always)]
    fn store_boards(self, [a, b, c, d]: [Eight; 4], to: &mut [Board]) {
        let boards: *mut __m128i = to[..8].as_mut_ptr().cast();
        for (index, pair) in self.transpose([a.0, b.0, c.0, d.0]).into_iter().enumerate() {
            // SAFETY: `self` proves AVX2, and the slice holds eight boards, which are plain bytes.
            unsafe { _mm256_storeu2_m128i(boards.add(index + 4), boards.add(index), pair) }
        }
    }
}

/// For each set of lanes, their numbers in order.
static COMPRESSED: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut bits = 0;
    while bits < 256 {
        let (mut rest, mut place) = (bits as u32, 0);
        while rest != 0 {
            table[bits][place] = rest.trailing_zeros();
            rest &= rest - 1;
            place += 1;
        }
        bits += 1;
    }
    table
};

operators!(Eight:
    Add add => _mm256_add_epi32, Sub sub => _mm256_sub_epi32,
    BitAnd bitand => _mm256_and_si256, BitOr bitor => _mm256_or_si256,
    BitXor bitxor => _mm256_xor_si256, Mul mul => _mm256_mullo_epi32
);
shifts!(Eight: Shl shl => _mm256_sll_epi32, Shr shr => _mm256_srl_epi32);

impl Lanes for Eight {
    binary!(sub_bytes => _mm256_sub_epi8, max => _mm256_max_epi32, min_unsigned => _mm256_min_epu32);
    binary!(gt => _mm256_cmpgt_epi32, eq => _mm256_cmpeq_epi32);
    exact!(__m256i, "avx2", ymm_reg: shl_each => "vpsllvd", shr_each => "vpsrlvd", mul_high => "vpmulhuw");

    #[inline(always)]
    fn negative(self) -> Eight {
        // SAFETY: this vector came from an `Avx2`.
        Eight(unsafe { _mm256_srai_epi32::<31>(self.0) })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // SAFETY: this vector came from an `Avx2`.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.0)) as u32 }
    }

    #[inline(always)]
    fn compress(self, bits: u32) -> Eight {
        let order = Avx2(()).load(&COMPRESSED[bits as usize % 256]);
        // SAFETY: this vector came from an `Avx2`.
        Eight(unsafe { _mm256_permutevar8x32_epi32(self.0, order.0) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: this vector came from an `Avx2`, and the slice is 32 bytes long.
        unsafe { _mm256_storeu_si256(to[..8].as_mut_ptr().cast(), self.0) }
    }
}
