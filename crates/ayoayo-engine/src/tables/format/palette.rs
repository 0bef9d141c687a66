//! Which gain each of a table's digits stands for.

/// The escape code. A board whose digit stands for this has its gain among the rare ones.
pub const RARE: i8 = i8::MIN;

#[derive(Clone)]
pub struct Palette {
    /// By digit. It is longer than any radix, so that a byte needs no bounds check.
    gains: [i8; 256],
}

impl Palette {
    /// The digits that a header lists, which is the largest radix.
    pub const LISTED: usize = 84;

    /// These gains for the first digits, and [`RARE`] for the rest.
    pub fn new(first_gains: &[i8]) -> Palette {
        assert!(first_gains.len() <= Palette::LISTED, "no radix has so many digits");
        let mut gains = [RARE; 256];
        gains[..first_gains.len()].copy_from_slice(first_gains);
        Palette { gains }
    }

    /// The gain that a digit stands for, or [`RARE`].
    #[inline(always)]
    pub fn gain(&self, digit: u8) -> i8 {
        self.gains[usize::from(digit)]
    }

    /// The digit for a gain: its own if it has one, and otherwise the first for [`RARE`].
    pub fn digit(&self, gain: i8) -> u8 {
        let is_digit_for_gain = |&listed: &i8| listed == gain || listed == RARE;
        let digit = self.gains.iter().position(is_digit_for_gain);
        digit.expect("the last gains are all rare") as u8
    }

    pub fn listed(&self) -> &[i8] {
        &self.gains[..Palette::LISTED]
    }
}
