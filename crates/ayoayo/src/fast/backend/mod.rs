//! The third layer: runs a kernel with the instructions that a processor has.
//!
//! [`simd`] has algorithms for wide vectors, and [`simd128`] for narrow ones. Each is written once,
//! and a module for each instruction set supplies its operations.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
mod macros;
pub(super) mod routines;
// These two are compiled for every target, even one that cannot run them, which keeps them portable.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub(super) mod simd;
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub(super) mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;

use crate::fast::kernel::fallback::Fallback;
use routines::Routines;
use simd::VectorKernel;
use simd128::Kernel128;

/// The instructions that a [`Sower`](crate::fast::Sower) uses. All give the same results.
///
/// ```
/// use ayoayo::fast::Backend;
///
/// assert!(Backend::Portable.is_available());
/// assert_eq!(Backend::available().last(), Some(Backend::best()));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// 64-bit arithmetic, for any processor.
    Portable,
    /// Eight moves at a time, on x86-64 with AVX2.
    Avx2,
    /// Sixteen moves at a time, on x86-64 with AVX-512.
    Avx512,
    /// A board in each vector of 128 bits: in WebAssembly that is built with `simd128`, on 64-bit
    /// ARM with NEON, and on x86-64 with SSSE3.
    Simd128,
}

impl Backend {
    /// Every back end, slowest first.
    pub const ALL: &[Backend] =
        &[Backend::Portable, Backend::Simd128, Backend::Avx2, Backend::Avx512];

    /// The back ends that this processor can run, slowest first.
    pub fn available() -> impl Iterator<Item = Backend> {
        Backend::ALL.iter().copied().filter(|backend| backend.is_available())
    }

    /// The fastest back end that this processor can run.
    pub fn best() -> Backend {
        Backend::available().last().unwrap_or(Backend::Portable)
    }

    /// Whether this processor can run it.
    pub fn is_available(self) -> bool {
        match self {
            Backend::Portable => true,
            Backend::Simd128 => simd128::routines::<Fallback>().is_some(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => x86::has_avx2(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => x86::has_avx512(),
            #[cfg(not(target_arch = "x86_64"))]
            Backend::Avx2 | Backend::Avx512 => false,
        }
    }

    /// `portable`, `simd128`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self {
            Backend::Portable => "portable",
            Backend::Simd128 => "simd128",
            Backend::Avx2 => "avx2",
            Backend::Avx512 => "avx512",
        }
    }

    /// A kernel compiled for this back end, or `None` if this processor cannot run it.
    pub(super) fn routines<K: VectorKernel + Kernel128>(self) -> Option<Routines> {
        match self {
            Backend::Portable => Some(Routines::portable::<K>()),
            Backend::Simd128 => simd128::routines::<K>(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => x86::avx2_routines::<K>(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => x86::avx512_routines::<K>(),
            #[cfg(not(target_arch = "x86_64"))]
            Backend::Avx2 | Backend::Avx512 => None,
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
