//! Integers as small sets, of columns, holes or vector lanes.

/// Whether bit `index` is set.
#[inline(always)]
pub(crate) fn has_bit(bits: impl Into<u32>, index: usize) -> bool {
    (bits.into() >> index) & 1 == 1
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(crate) fn set_bits(bits: impl Into<u32>) -> SetBits {
    SetBits { remaining: bits.into() }
}

#[derive(Clone, Debug)]
pub(crate) struct SetBits {
    remaining: u32,
}

impl Iterator for SetBits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.remaining == 0 {
            return None;
        }
        let lowest = self.remaining.trailing_zeros();
        self.remaining &= self.remaining - 1;
        Some(lowest as usize)
    }
}
