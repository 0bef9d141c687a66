//! Defines the vector operations that are one instruction each.
//!
//! They are for a newtype of an x86 vector, which only its `Isa` token can make.

/// Defines methods that are each exactly one instruction, in inline assembly. Given the intrinsics
/// for these, LLVM takes them apart and emits up to nine, which halves the speed of a lap.
macro_rules! assembly_methods {
    (
        raw: $raw:ty, feature: $feature:literal, register: $register:ident;
        $($method:ident => $instruction:literal,)*
    ) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            #[inline]
            #[target_feature(enable = $feature)]
            fn instruction(left: $raw, right: $raw) -> $raw {
                let result;
                // SAFETY: the instruction reads two registers and writes a third.
                unsafe {
                    std::arch::asm!(
                        concat!($instruction, " {}, {}, {}"),
                        lateout($register) result, in($register) left, in($register) right,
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

/// Implements operators on two vectors.
macro_rules! binary_operators {
    ($vector:ty; $($operator:ident::$method:ident => $intrinsic:ident,)*) => {$(
        impl std::ops::$operator for $vector {
            type Output = Self;

            intrinsic_methods!($method => $intrinsic,);
        }
    )*};
}

/// Implements operators that shift every lane by one count.
macro_rules! shift_operators {
    ($vector:ty; $($operator:ident::$method:ident => $intrinsic:ident,)*) => {$(
        impl std::ops::$operator<u32> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, count: u32) -> Self {
                // SAFETY: this vector comes from an `Isa`, which proves the instruction exists.
                Self(unsafe { $intrinsic(self.0, _mm_cvtsi32_si128(count as i32)) })
            }
        }
    )*};
}

pub(super) use {assembly_methods, binary_operators, shift_operators};
