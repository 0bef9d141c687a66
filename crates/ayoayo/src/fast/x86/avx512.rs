//! Sixteen lanes.

use std::arch::x86_64::*;

use super::lanes::{Isa, Lanes, binary, exact, operators, shifts};
use crate::fast::Board;

#[derive(Clone, Copy)]
pub(super) struct Avx512(());

#[derive(Clone, Copy)]
pub(super) struct Sixteen(__m512i);

type Picks = [[u32; 16]; 2];

/// Picks from two vectors: the even and the odd words, which undoes `INTERLEAVE`.
const UNZIP: Picks = [
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30],
    [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31],
];
const INTERLEAVE: Picks = [
    [0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23],
    [8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31],
];

impl Avx512 {
    #[target_feature(enable = "avx512f,avx512bw,avx512dq")]
    pub fn new() -> Avx512 {
        Avx512(())
    }

    #[inline(always)]
    fn pick(self, picks: &Picks, a: Sixteen, b: Sixteen) -> [Sixteen; 2] {
        // SAFETY: `self` proves AVX-512.
        unsafe {
            [
                Sixteen(_mm512_permutex2var_epi32(a.0, self.load(&picks[0]).0, b.0)),
                Sixteen(_mm512_permutex2var_epi32(a.0, self.load(&picks[1]).0, b.0)),
            ]
        }
    }

    #[inline(always)]
    fn load_four(self, from: &[Board]) -> Sixteen {
        // SAFETY: `self` proves AVX-512, and four boards are 64 bytes long.
        Sixteen(unsafe { _mm512_loadu_si512(from[..4].as_ptr().cast()) })
    }
}

impl Isa for Avx512 {
    type Lanes = Sixteen;
    const WIDTH: usize = 16;

    #[inline(always)]
    fn splat(self, value: u32) -> Sixteen {
        // SAFETY: `self` proves AVX-512.
        Sixteen(unsafe { _mm512_set1_epi32(value as i32) })
    }

    #[inline(always)]
    fn load(self, from: &[u32]) -> Sixteen {
        // SAFETY: `self` proves AVX-512, and the slice is 64 bytes long.
        Sixteen(unsafe { _mm512_loadu_si512(from[..16].as_ptr().cast()) })
    }

    #[inline(always)]
    fn load_bytes(self, from: &[u8]) -> Sixteen {
        // SAFETY: `self` proves AVX-512, and the slice is 16 bytes long.
        Sixteen(unsafe { _mm512_cvtepu8_epi32(_mm_loadu_si128(from[..16].as_ptr().cast())) })
    }

    #[inline(always)]
    fn load_boards(self, from: &[Board]) -> [Sixteen; 4] {
        let from = &from[..16];
        let front = self.pick(&UNZIP, self.load_four(from), self.load_four(&from[4..]));
        let back = self.pick(&UNZIP, self.load_four(&from[8..]), self.load_four(&from[12..]));
        let [first, third] = self.pick(&UNZIP, front[0], back[0]);
        let [second, fourth] = self.pick(&UNZIP, front[1], back[1]);
        [first, second, third, fourth]
    }

    #[inline(always)]
    fn store_boards(self, [first, second, third, fourth]: [Sixteen; 4], to: &mut [Board]) {
        let even = self.pick(&INTERLEAVE, first, third);
        let odd = self.pick(&INTERLEAVE, second, fourth);
        let [a, b] = self.pick(&INTERLEAVE, even[0], odd[0]);
        let [c, d] = self.pick(&INTERLEAVE, even[1], odd[1]);
        for (four, boards) in [a, b, c, d].into_iter().zip(to[..16].chunks_exact_mut(4)) {
            // SAFETY: `self` proves AVX-512, and four boards are 64 plain bytes.
            unsafe { _mm512_storeu_si512(boards.as_mut_ptr().cast(), four.0) }
        }
    }
}

operators!(Sixteen:
    Add add => _mm512_add_epi32, Sub sub => _mm512_sub_epi32,
    BitAnd bitand => _mm512_and_si512, BitOr bitor => _mm512_or_si512,
    BitXor bitxor => _mm512_xor_si512, Mul mul => _mm512_mullo_epi32
);
shifts!(Sixteen: Shl shl => _mm512_sll_epi32, Shr shr => _mm512_srl_epi32);

impl Lanes for Sixteen {
    binary!(sub_bytes => _mm512_sub_epi8, max => _mm512_max_epi32, min_unsigned => _mm512_min_epu32);
    exact!(__m512i, "avx512bw", zmm_reg: shl_each => "vpsllvd", shr_each => "vpsrlvd", mul_high => "vpmulhuw");

    #[inline(always)]
    fn negative(self) -> Sixteen {
        // SAFETY: this vector came from an `Avx512`.
        Sixteen(unsafe { _mm512_srai_epi32::<31>(self.0) })
    }

    #[inline(always)]
    fn gt(self, other: Sixteen) -> Sixteen {
        // SAFETY: these vectors came from an `Avx512`.
        Sixteen(unsafe { _mm512_movm_epi32(_mm512_cmpgt_epi32_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn eq(self, other: Sixteen) -> Sixteen {
        // SAFETY: these vectors came from an `Avx512`.
        Sixteen(unsafe { _mm512_movm_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn bits(self) -> u32 {
        // SAFETY: this vector came from an `Avx512`.
        unsafe { _mm512_movepi32_mask(self.0).into() }
    }

    #[inline(always)]
    fn compress(self, bits: u32) -> Sixteen {
        // The zeroing form waits on its destination register on Zen 4, so merge with the source.
        // SAFETY: this vector came from an `Avx512`.
        Sixteen(unsafe { _mm512_mask_compress_epi32(self.0, bits as u16, self.0) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u32]) {
        // SAFETY: this vector came from an `Avx512`, and the slice is 64 bytes long.
        unsafe { _mm512_storeu_si512(to[..16].as_mut_ptr().cast(), self.0) }
    }
}
