//! Large arrays that are read at random: getting their memory, and finding and prefetching an item.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU64};

use pages::Pages;

pub(crate) const CACHE_LINE_BYTES: usize = 64;

/// The system would not give this much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot get {} MB of memory", .bytes.div_ceil(1 << 20))]
pub struct OutOfMemory {
    pub(crate) bytes: u64,
}

/// A type for which all zeros is a value.
///
/// # Safety
///
/// Zero bytes must be a valid value that needs no drop, with an alignment of at most 8.
pub(crate) unsafe trait Zeroable: Sync {}

// SAFETY: it is an integer.
unsafe impl Zeroable for AtomicU64 {}
// SAFETY: it is an integer.
unsafe impl Zeroable for AtomicU16 {}
// SAFETY: it is an integer.
unsafe impl Zeroable for AtomicU8 {}
// SAFETY: it is an integer.
unsafe impl Zeroable for u32 {}
// SAFETY: it is an integer.
unsafe impl Zeroable for u8 {}

/// An array of fixed length that starts as zeros. Unlike a `Vec`, it reports a lack of memory as an
/// error, and is on huge pages where the system has them: with ordinary pages, nearly every random
/// access also misses the TLB.
pub(crate) struct ZeroedArray<T> {
    pages: Pages,
    len: usize,
    items: PhantomData<T>,
}

impl<T: Zeroable> ZeroedArray<T> {
    pub fn new(len: u64) -> Result<ZeroedArray<T>, OutOfMemory> {
        let bytes = len.saturating_mul(size_of::<T>() as u64);
        let Some(pages) = usize::try_from(bytes).ok().and_then(Pages::new) else {
            return Err(OutOfMemory { bytes });
        };
        Ok(ZeroedArray { pages, len: len as usize, items: PhantomData })
    }
}

impl<T: Zeroable> Deref for ZeroedArray<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the pages are aligned, long enough for `len` items and began zeroed, which
        // `Zeroable` says is valid. They are private to this process and this array.
        unsafe { std::slice::from_raw_parts(self.pages.start().cast(), self.len) }
    }
}

impl<T: Zeroable> DerefMut for ZeroedArray<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and this borrow is the only one.
        unsafe { std::slice::from_raw_parts_mut(self.pages.start().cast(), self.len) }
    }
}

/// The high 64 bits of the 128-bit product. That is `a` times the fraction `b / 2^64`, rounded
/// down.
#[inline(always)]
pub(crate) fn high_product(a: u64, b: u64) -> u64 {
    ((u128::from(a) * u128::from(b)) >> 64) as u64
}

/// Divides by multiplying by a reciprocal, which is several times quicker than a division.
#[derive(Clone, Copy)]
pub(crate) struct Divisor {
    /// 2^64 over the divisor, rounded up.
    reciprocal: u64,
}

impl Divisor {
    pub fn new(divisor: u64) -> Divisor {
        assert!(divisor >= 2, "the reciprocal must be less than 1");
        Divisor { reciprocal: u64::MAX / divisor + 1 }
    }

    /// The quotient, rounded down. It is exact if the dividend times the divisor fits in 64 bits.
    #[inline(always)]
    pub fn divide(self, dividend: u64) -> u64 {
        high_product(dividend, self.reciprocal)
    }
}

/// Asks the processor to start bringing an item into its cache. Any address will do.
#[inline(always)]
pub(crate) fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has it, and it never faults, whatever the address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(item.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

/// Prefetches entries of an array in which several share each 8-byte word.
///
/// It does not depend on the entries' type, so a caller can pick among unlike arrays by indexing,
/// with no branch. Nor does it borrow the array, since a prefetch reads nothing.
#[derive(Clone, Copy)]
pub(crate) struct Prefetcher {
    first_word_address: usize,
    entries_in_word: Divisor,
}

impl Prefetcher {
    pub fn new(first_word: *const u64, entries_in_word: u64) -> Prefetcher {
        Prefetcher {
            first_word_address: first_word.expose_provenance(),
            entries_in_word: Divisor::new(entries_in_word),
        }
    }

    #[inline(always)]
    pub fn prefetch(self, entry: u64) {
        let first_word = std::ptr::with_exposed_provenance::<u64>(self.first_word_address);
        prefetch(first_word.wrapping_add(self.entries_in_word.divide(entry) as usize));
    }
}

#[cfg(not(target_family = "wasm"))]
mod pages {
    /// Zeroed memory from the system. The map is anonymous: no file is behind it.
    pub struct Pages(memmap2::MmapRaw);

    impl Pages {
        pub fn new(bytes: usize) -> Option<Pages> {
            let map = memmap2::MmapMut::map_anon(bytes).ok()?;
            // Only a hint: a system without huge pages refuses it and works all the same.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            Some(Pages(map.into()))
        }

        #[inline]
        pub fn start(&self) -> *mut u8 {
            self.0.as_mut_ptr()
        }
    }
}

#[cfg(target_family = "wasm")]
mod pages {
    use std::sync::atomic::AtomicU64;

    /// Zeroed memory from the allocator. The words are atomic so that they may be written through a
    /// pointer that came from a shared borrow.
    pub struct Pages(Vec<AtomicU64>);

    impl Pages {
        pub fn new(bytes: usize) -> Option<Pages> {
            let len = bytes.div_ceil(size_of::<AtomicU64>());
            let mut words = Vec::new();
            words.try_reserve_exact(len).ok()?;
            words.resize_with(len, AtomicU64::default);
            Some(Pages(words))
        }

        #[inline]
        pub fn start(&self) -> *mut u8 {
            self.0.as_ptr().cast_mut().cast()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_impossible_array_is_an_error() {
        let error = ZeroedArray::<AtomicU64>::new(1 << 60).err();
        assert_eq!(error, Some(OutOfMemory { bytes: 1 << 63 }));
    }

    #[test]
    fn a_divisor_is_exact_up_to_its_limit() {
        for divisor in 2..=32 {
            let limit = u64::MAX / divisor;
            for dividend in (0..100).chain(limit - 100..=limit) {
                assert_eq!(Divisor::new(divisor).divide(dividend), dividend / divisor);
            }
        }
    }
}
