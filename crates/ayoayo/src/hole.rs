use std::fmt;

use crate::Side;

/// One of the twelve holes, and so also a move.
///
/// ```text
/// f  e  d  c  b  a     North
/// A  B  C  D  E  F     South
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hole(u8);

impl Hole {
    /// Every hole in sowing order: A to F, then a to f.
    pub const ALL: [Hole; 12] = {
        let mut holes = [Hole(0); 12];
        let mut index = 0;
        while index < 12 {
            holes[index] = Hole(index as u8);
            index += 1;
        }
        holes
    };

    /// The holes of one side, in sowing order. A hole's place here is its [column](Self::column).
    pub fn row(side: Side) -> [Hole; 6] {
        std::array::from_fn(|column| Hole(side as u8 * 6 + column as u8))
    }

    /// The hole that a letter names: `A` to `F` are South's, `a` to `f` North's.
    pub fn from_letter(letter: char) -> Option<Hole> {
        match letter {
            'A'..='F' => Some(Hole(letter as u8 - b'A')),
            'a'..='f' => Some(Hole(letter as u8 - b'a' + 6)),
            _ => None,
        }
    }

    /// The hole's letter.
    pub fn letter(self) -> char {
        char::from(b"ABCDEFabcdef"[self.index()])
    }

    /// The hole's place in [`Hole::ALL`], 0 to 11.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The hole's place in its own row, 0 (A or a) to 5 (F or f).
    pub fn column(self) -> usize {
        self.index() % 6
    }

    /// The owner of the hole's row.
    pub fn side(self) -> Side {
        if self.0 < 6 { Side::South } else { Side::North }
    }

    /// The hole across the board: A faces f, and F faces a.
    pub fn facing(self) -> Hole {
        Hole(11 - self.0)
    }

    pub(crate) fn next(self) -> Hole {
        Hole(if self.0 == 11 { 0 } else { self.0 + 1 })
    }
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of holes, which iterates in sowing order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct HoleSet(u16);

impl HoleSet {
    /// Whether the set holds `hole`.
    pub fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    /// How many holes the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no hole.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The holes, in sowing order.
    pub fn iter(self) -> impl Iterator<Item = Hole> + Clone {
        Hole::ALL.into_iter().filter(move |&hole| self.contains(hole))
    }
}

impl FromIterator<Hole> for HoleSet {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> HoleSet {
        HoleSet(holes.into_iter().fold(0, |bits, hole| bits | 1 << hole.0))
    }
}

impl fmt::Debug for HoleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
