//! Sets of holes, such as the legal moves.

use std::fmt;
use std::iter::FusedIterator;

use crate::Hole;

/// A set of holes, which iterates in sowing order.
///
/// ```
/// use ayoayo::{Game, HoleSet};
///
/// let mut game = Game::new("kalah".parse()?);
/// game.play_list("C")?;
/// let legal: HoleSet = game.legal_moves();
/// assert!(!legal.contains("C".parse()?));
///
/// let mut letters = String::new();
/// for hole in legal {
///     letters.push(hole.letter());
/// }
/// assert_eq!(letters, "ABDEF");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HoleSet {
    /// A bit for each hole, by [`Hole::index`].
    bits: u16,
}

impl HoleSet {
    /// Whether the set holds `hole`.
    pub fn contains(self, hole: Hole) -> bool {
        self.bits & bit(hole) != 0
    }

    /// How many holes the set holds.
    pub fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether the set holds no hole.
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// The holes, in sowing order.
    pub fn iter(self) -> HoleSetIter {
        HoleSetIter { rest: self }
    }
}

fn bit(hole: Hole) -> u16 {
    1 << hole.index()
}

impl Extend<Hole> for HoleSet {
    fn extend<I: IntoIterator<Item = Hole>>(&mut self, holes: I) {
        for hole in holes {
            self.bits |= bit(hole);
        }
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> HoleSet {
        let mut set = HoleSet::default();
        set.extend(holes);
        set
    }
}

impl IntoIterator for HoleSet {
    type Item = Hole;
    type IntoIter = HoleSetIter;

    fn into_iter(self) -> HoleSetIter {
        self.iter()
    }
}

impl IntoIterator for &HoleSet {
    type Item = Hole;
    type IntoIter = HoleSetIter;

    fn into_iter(self) -> HoleSetIter {
        self.iter()
    }
}

impl fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

/// The holes of a [`HoleSet`], in sowing order.
#[derive(Clone, Debug)]
pub struct HoleSetIter {
    rest: HoleSet,
}

impl Iterator for HoleSetIter {
    type Item = Hole;

    fn next(&mut self) -> Option<Hole> {
        if self.rest.is_empty() {
            return None;
        }
        let first = Hole::ALL[self.rest.bits.trailing_zeros() as usize];
        self.rest.bits &= !bit(first);
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl ExactSizeIterator for HoleSetIter {}

impl FusedIterator for HoleSetIter {}
