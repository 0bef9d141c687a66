//! Packs digits of any radix into 64-bit words, so that one can be read with no division.
//!
//! A word is a fixed-point fraction, `word / 2^64`, and the digits are its first places in that
//! radix. This is arithmetic coding, with all digits equally likely. Multiplying by a power of the
//! radix, and letting the whole part overflow, drops the digits before the one that is wanted. One
//! more multiplication makes that digit the whole part. In decimal: 0.4172 × 100 leaves 0.72, and
//! 0.72 × 10 has the whole part 7.

use std::ops::RangeInclusive;

use crate::memory::{Divisor, high_product};

const MOST_DIGITS: usize = 32;

/// A choice of how many digits a word holds, and so of their radix.
pub struct Packing {
    digits_in_word: u64,
    /// Divides by `digits_in_word`.
    divisor: Divisor,
    radix: u64,
    /// The powers of the radix, from the 0th, modulo 2^64.
    powers: [u64; MOST_DIGITS],
    /// The radix to the power of `digits_in_word`.
    denominator: u128,
}

impl Packing {
    /// The choices that the format allows. Their radixes run from 84 down to 4.
    pub const DIGITS_IN_WORD: RangeInclusive<u8> = 10..=MOST_DIGITS as u8;

    pub fn new(digits_in_word: u8) -> Packing {
        assert!(Packing::DIGITS_IN_WORD.contains(&digits_in_word), "the format has no such radix");
        let radix = Packing::radix(digits_in_word);
        Packing {
            digits_in_word: digits_in_word.into(),
            divisor: Divisor::new(digits_in_word.into()),
            radix,
            powers: std::array::from_fn(|power| radix.wrapping_pow(power as u32)),
            denominator: u128::from(radix).pow(digits_in_word.into()),
        }
    }

    /// The largest radix in which a word holds so many digits.
    pub fn radix(digits_in_word: u8) -> u64 {
        let fits = |radix: u64| u128::from(radix).pow(digits_in_word.into()) <= 1 << 64;
        let mut radix = 1;
        while fits(radix + 1) {
            radix += 1;
        }
        radix
    }

    pub fn digits_in_word(&self) -> u64 {
        self.digits_in_word
    }

    /// Which word of a table holds the digit with this index.
    #[inline(always)]
    pub fn word_number(&self, index: u64) -> usize {
        self.divisor.divide(index) as usize
    }

    /// The digit with this index, from the word that holds it.
    #[inline(always)]
    pub fn unpack(&self, word: u64, index: u64) -> u8 {
        let digits_before = index - self.divisor.divide(index) * self.digits_in_word;
        // The remainder changes nothing, but spares a bounds check.
        let fraction = word.wrapping_mul(self.powers[digits_before as usize % MOST_DIGITS]);
        high_product(fraction, self.radix) as u8
    }

    /// The word for a whole word's worth of digits.
    pub fn pack(&self, digits: &[u8]) -> u64 {
        debug_assert_eq!(digits.len() as u64, self.digits_in_word, "a word must be full");
        let numerator = digits.iter().fold(0, |sum, &digit| sum * self.radix + u64::from(digit));
        // Rounding down could turn 0.4200 into 0.4199. Rounding up adds less than the last digit.
        (u128::from(numerator) << 64).div_ceil(self.denominator) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_read_back_in_every_radix() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in Packing::DIGITS_IN_WORD {
            let packing = Packing::new(length);
            let greatest = packing.radix as u8 - 1;
            let random = (0..length).map(|_| rng.u8(..=greatest)).collect();
            for digits in [vec![0; length.into()], vec![greatest; length.into()], random] {
                let word = packing.pack(&digits);
                let indexes = 0..u64::from(length);
                let read: Vec<u8> = indexes.map(|index| packing.unpack(word, index)).collect();
                assert_eq!(read, digits);
            }
        }
    }
}
