//! Numbers the boards of each seed count.
//!
//! A board is a rising sequence of running totals of its holes, and its index is that sequence's
//! place in colexicographic order: a sum of eleven binomial coefficients.

use ayoayo::MAX_SEEDS;
use ayoayo::fast::Board;

const ONES: u64 = 0x0101_0101_0101_0101;
const ROW: u64 = 0xffff_ffff_ffff;

/// `BELOW[i][total]` is how many rising sequences of `i + 1` totals end below `total`.
static BELOW: [[u64; 256]; 12] = {
    let mut below = [[0; 256]; 12];
    let mut total = 1;
    while total <= MAX_SEEDS as usize + 1 {
        let (mut place, mut shorter) = (0, 1);
        while place < 12 {
            below[place][total] = below[place][total - 1] + shorter;
            shorter = below[place][total];
            place += 1;
        }
        total += 1;
    }
    below
};

/// Where a board's holes are in the tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub seeds: u8,
    pub index: u64,
}

impl Place {
    #[inline(always)]
    pub fn of(board: Board) -> Place {
        let [mover, other] = board.rows();
        let first = mover.wrapping_mul(ONES);
        let second = (other + (first >> 56)).wrapping_mul(ONES);
        let term = |place: usize, totals: u64| {
            BELOW[place][usize::from((totals >> (8 * (place % 6))) as u8)]
        };
        let index = (0..6).map(|place| term(place, first)).sum::<u64>()
            + (6..11).map(|place| term(place, second)).sum::<u64>();
        Place { seeds: (second >> 56) as u8, index }
    }

    /// The place among the boards of all seed counts, fewest first. It is below 2^47.
    #[inline(always)]
    pub fn rank(self) -> u64 {
        BELOW[11][usize::from(self.seeds)] + self.index
    }
}

/// The boards with exactly this many seeds.
pub(crate) fn count(seeds: u8) -> u64 {
    BELOW[10][usize::from(seeds) + 1]
}

/// Every board of one seed count, by index.
pub(super) struct Boards {
    /// The mover's rows, in order, less the seeds of the whole row in the last hole.
    movers: Vec<u64>,
    /// The runs of boards that share the opponent's row, and one more to mark the end.
    runs: Vec<Run>,
}

#[derive(Clone, Copy)]
struct Run {
    start: u64,
    other: u64,
    mover_seeds: u64,
}

impl Boards {
    pub fn new(seeds: u8) -> Boards {
        let movers = rising(5, seeds).map(|totals| totals.wrapping_sub(totals << 8)).collect();
        let mut start = 0;
        let mut runs: Vec<Run> = rising(6, seeds)
            .map(|totals| {
                let other = ((totals >> 8 | u64::from(seeds) << 40) - totals) & ROW;
                let run = Run { start, other, mover_seeds: totals & 0xff };
                start += BELOW[4][run.mover_seeds as usize + 1];
                run
            })
            .collect();
        runs.push(Run { start, other: 0, mover_seeds: 0 });
        Boards { movers, runs }
    }

    /// The bytes that `new` needs.
    pub fn memory(seeds: u8) -> u64 {
        2 * size_of::<Run>() as u64 * BELOW[5][usize::from(seeds) + 1]
    }

    /// Gives the boards of indexes that rise from `first`.
    pub fn from(&self, first: u64) -> impl FnMut(u64) -> Board + '_ {
        let mut at = self.runs.partition_point(|run| run.start <= first) - 1;
        move |index| {
            while self.runs[at + 1].start <= index {
                at += 1;
            }
            let Run { start, other, mover_seeds } = self.runs[at];
            let mover = self.movers[(index - start) as usize].wrapping_add(mover_seeds << 40);
            Board::from_rows([mover, other]).expect("a layer has at most MAX_SEEDS")
        }
    }
}

/// Every rising sequence of so many totals up to `most`, in order, a byte for each total.
fn rising(length: usize, most: u8) -> impl Iterator<Item = u64> {
    let following = move |totals: &u64| {
        let mut totals = totals.to_le_bytes();
        totals[length] = most;
        let place = (0..length).find(|&place| totals[place] < totals[place + 1])?;
        totals[place] += 1;
        totals[..place].fill(0);
        totals[length] = 0;
        Some(u64::from_le_bytes(totals))
    };
    std::iter::successors(Some(0), following)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_board_has_its_own_index() {
        let mut rank = 0;
        for seeds in 0..=9 {
            let boards = Boards::new(seeds);
            let mut board = boards.from(0);
            for index in 0..count(seeds) {
                let place = Place::of(board(index));
                assert_eq!((place, place.rank()), (Place { seeds, index }, rank));
                rank += 1;
            }
        }
    }

    #[test]
    fn the_last_board_of_all_has_the_last_rank() {
        let last = Place::of(Board::from_rows([72, 0]).unwrap());
        // C(83, 11) and C(84, 12).
        assert_eq!((last.index + 1, last.rank() + 1), (16_141_841_823_510, 112_992_892_764_570));
        assert_eq!(count(72), last.index + 1);
    }
}
