//! The vector operations that a relay needs, on lanes of 32 bits.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Shl, Shr, Sub};

use crate::fast::Board;

/// Proof that the processor has an instruction set, and the only source of its vectors.
///
/// Functions that take a slice use its first [`WIDTH`](Self::WIDTH) entries, and panic if it is shorter.
pub(in crate::fast) trait Isa: Copy {
    type Lanes: Lanes;
    const WIDTH: usize;

    fn splat(self, value: u32) -> Self::Lanes;
    fn load(self, from: &[u32]) -> Self::Lanes;
    fn load_bytes(self, from: &[u8]) -> Self::Lanes;
    /// The four words of each board, a board to a lane.
    fn load_boards(self, from: &[Board]) -> [Self::Lanes; 4];
    fn store_boards(self, words: [Self::Lanes; 4], to: &mut [Board]);
}

/// A comparison gives all ones or zero in each lane.
pub(in crate::fast) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Mul<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Shifts each lane by its own count. A count outside 0 to 31 gives zero.
    fn shl_each(self, counts: Self) -> Self;
    fn shr_each(self, counts: Self) -> Self;
    /// All ones in each lane that is negative. On AVX-512 this is quicker than a comparison.
    fn negative(self) -> Self;
    fn min_unsigned(self, other: Self) -> Self;
    fn sub_bytes(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The high half of the product of each pair of 16-bit numbers.
    fn mul_high(self, other: Self) -> Self;
    fn gt(self, other: Self) -> Self;
    fn eq(self, other: Self) -> Self;
    /// A bit for each lane of a comparison.
    fn bits(self) -> u32;
    /// Moves the lanes whose bits are set to the front.
    fn compress(self, bits: u32) -> Self;
    fn store(self, to: &mut [u32]);
}

/// The lane numbers, for the widest vector.
pub(super) const LANE_NUMBERS: [u32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Defines methods that are each one intrinsic on two vectors.
macro_rules! binary {
    ($($method:ident => $intrinsic:ident),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: these vectors come from an `Isa`, which proves that the instruction exists.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

/// Defines methods that are each exactly one instruction. Given the intrinsics for these, LLVM
/// takes them apart and emits up to nine, which halves the speed of a lap.
macro_rules! exact {
    ($vector:ty, $feature:literal, $register:ident: $($method:ident => $instruction:literal),*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            #[inline]
            #[target_feature(enable = $feature)]
            fn instruction(a: $vector, b: $vector) -> $vector {
                let result;
                // SAFETY: the instruction reads two registers and writes a third.
                unsafe {
                    std::arch::asm!(
                        concat!($instruction, " {}, {}, {}"),
                        lateout($register) result, in($register) a, in($register) b,
                        options(pure, nomem, nostack, preserves_flags),
                    );
                }
                result
            }
            // SAFETY: these vectors come from an `Isa`, which proves that the instruction exists.
            Self(unsafe { instruction(self.0, other.0) })
        }
    )*};
}

/// Implements shifts of every lane by one count.
macro_rules! shifts {
    ($lanes:ty: $($operator:ident $method:ident => $intrinsic:ident),*) => {$(
        impl std::ops::$operator<u32> for $lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, count: u32) -> Self {
                // SAFETY: this vector comes from an `Isa`, which proves that the instruction exists.
                Self(unsafe { $intrinsic(self.0, _mm_cvtsi32_si128(count as i32)) })
            }
        }
    )*};
}

/// Implements operators that are each one intrinsic.
macro_rules! operators {
    ($lanes:ty: $($operator:ident $method:ident => $intrinsic:ident),*) => {$(
        impl std::ops::$operator for $lanes {
            type Output = Self;
            binary!($method => $intrinsic);
        }
    )*};
}

pub(super) use {binary, exact, operators, shifts};
