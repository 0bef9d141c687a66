//! Large arrays that are read at random.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicU8, AtomicU16, AtomicU64};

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
unsafe impl Zeroable for u8 {}

/// A zeroed array, on huge pages where the system has them: with ordinary pages, nearly every
/// random access also misses the address cache.
pub(crate) struct Zeroed<T> {
    pages: pages::Pages,
    len: usize,
    items: PhantomData<T>,
}

impl<T: Zeroable> Zeroed<T> {
    pub fn new(len: u64) -> Result<Zeroed<T>, OutOfMemory> {
        let bytes = len.saturating_mul(size_of::<T>() as u64);
        let pages = usize::try_from(bytes).ok().and_then(pages::Pages::new);
        Ok(Zeroed {
            pages: pages.ok_or(OutOfMemory { bytes })?,
            len: len as usize,
            items: PhantomData,
        })
    }
}

impl<T: Zeroable> Deref for Zeroed<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the pages are aligned, long enough for `len` items and began zeroed, which
        // `Zeroable` says is valid. They are private to this process and this array.
        unsafe { std::slice::from_raw_parts(self.pages.start().cast(), self.len) }
    }
}

impl<T: Zeroable> DerefMut for Zeroed<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and this borrow is the only one.
        unsafe { std::slice::from_raw_parts_mut(self.pages.start().cast(), self.len) }
    }
}

/// An array of 8-byte words that each hold several entries, for prefetching an entry.
#[derive(Clone, Copy)]
pub(crate) struct Words {
    address: usize,
    /// 2^64 over the entries in a word, rounded up.
    reciprocal: u64,
}

impl Words {
    pub fn new<T>(start: *const T, entries_in_word: u64) -> Words {
        Words { address: start.expose_provenance(), reciprocal: u64::MAX / entries_in_word + 1 }
    }

    pub fn of<T>(entries: &[T]) -> Words {
        Words::new(entries.as_ptr(), 8 / size_of::<T>() as u64)
    }

    /// The word that holds an entry.
    #[inline(always)]
    pub fn word(self, entry: u64) -> u64 {
        high_product(entry, self.reciprocal)
    }

    #[inline(always)]
    pub fn prefetch(self, entry: u64) {
        prefetch(
            std::ptr::with_exposed_provenance::<u64>(self.address)
                .wrapping_add(self.word(entry) as usize),
        );
    }
}

#[inline(always)]
pub(crate) fn high_product(a: u64, b: u64) -> u64 {
    ((u128::from(a) * u128::from(b)) >> 64) as u64
}

/// Starts to bring an item into the cache.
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

#[cfg(not(target_family = "wasm"))]
mod pages {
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

    pub struct Pages(Vec<AtomicU64>);

    impl Pages {
        pub fn new(bytes: usize) -> Option<Pages> {
            let mut words = Vec::new();
            words.try_reserve_exact(bytes.div_ceil(8)).ok()?;
            words.resize_with(bytes.div_ceil(8), AtomicU64::default);
            Some(Pages(words))
        }

        #[inline]
        pub fn start(&self) -> *mut u8 {
            self.0.as_ptr().cast_mut().cast()
        }
    }
}
