//! What the architectures share, for a newtype of a vector that only its token can make.

/// Defines methods that each call an intrinsic on two vectors.
macro_rules! intrinsic_methods {
    ($($method:ident => $intrinsic:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: these vectors come from a token, which proves that the instruction exists.
            Self(unsafe { $intrinsic(self.0, other.0) })
        }
    )*};
}

pub(super) use intrinsic_methods;
