use std::fmt;

/// The instructions that a [`Sower`](super::Sower) uses. All give the same results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// 64-bit arithmetic, for any processor.
    Portable,
    /// Eight relays at a time, on x86-64 with AVX2.
    Avx2,
    /// Sixteen relays at a time, on x86-64 with AVX-512.
    Avx512,
}

impl Backend {
    /// Every back end, slowest first.
    pub const ALL: &[Backend] = &[Backend::Portable, Backend::Avx2, Backend::Avx512];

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
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => super::x86::has_avx2(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => super::x86::has_avx512(),
            #[cfg(not(target_arch = "x86_64"))]
            Backend::Avx2 | Backend::Avx512 => false,
        }
    }

    /// `portable`, `avx2` or `avx512`.
    pub fn name(self) -> &'static str {
        match self {
            Backend::Portable => "portable",
            Backend::Avx2 => "avx2",
            Backend::Avx512 => "avx512",
        }
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
