//! Checks a layer with the seed-by-seed rules, trusting only the layers below it.
//!
//! Every gain must be that of the board's best move. That alone would let a circle of boards
//! promise each other a gain, so the side that gains must also be able to force its way out of the
//! layer: by one of its best moves, and against each of the opponent's.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use ayoayo::fast::Board;
use ayoayo::{Hole, Position, Setup, Side};

use super::index::{self, Boards, Place};
use super::{TableError, Tables};
use crate::memory::Zeroed;
use crate::{Host, Status, parallel};

const TASK: u64 = 1 << 14;
/// Enough boards for their moves' entries to be fetched while the rest are played.
const GROUP: usize = 8;

pub(super) fn verify(
    tables: &Tables,
    seeds: u8,
    threads: NonZeroUsize,
    host: &dyn Host,
) -> Result<(), TableError> {
    let count = index::count(seeds);
    let verifier = Verifier { tables, seeds, waiting: Zeroed::new(count)? };
    let boards = Boards::new(seeds);
    let sweep = |first: bool| {
        let starts = (0..count).step_by(TASK as usize);
        parallel::share(threads, starts, |progress: &mut Progress, start| {
            if host.stop_requested() {
                return Err(TableError::Stopped);
            } else if first {
                host.status(Status::Verifying(seeds, 0.9 * start as f64 / count as f64));
            }
            let mut board = boards.from(start);
            let wanted = |index: &u64| first || verifier.waits(*index);
            let indexes = (start..count.min(start + TASK)).filter(wanted);
            let task = indexes.map(|index| Ok((index, verifier.position(index, board(index))?)));
            let task = task.collect::<Result<Vec<_>, TableError>>()?;
            task.chunks(GROUP).try_for_each(|group| verifier.check(group, first, progress))
        })
    };
    sweep(true)?;
    loop {
        let threads = sweep(false)?;
        let Some(position) = threads.iter().find_map(|progress| progress.waiting) else {
            return Ok(());
        };
        if !threads.iter().any(|progress| progress.forced_any) {
            return Err(TableError::WrongEntry(position, "its gain cannot be forced".into()));
        }
    }
}

#[derive(Default)]
struct Progress {
    forced_any: bool,
    waiting: Option<Position>,
    /// For the group in hand: each move with its board's place there, what it captures, whether the
    /// mover goes again, and where it leads.
    moves: Vec<(usize, Hole, i32, bool, Place)>,
}

struct Verifier<'a> {
    tables: &'a Tables,
    seeds: u8,
    /// For a board whose gain is not yet known to be forced, a bit for each of its best quiet moves.
    waiting: Zeroed<AtomicU8>,
}

impl Verifier<'_> {
    /// The position of the board that is listed at `index`. A look-up of that position must lead
    /// back to the same index, or the entry that is checked would not be the one that is used.
    fn position(&self, index: u64, board: Board) -> Result<Position, TableError> {
        let setup = Setup::new(board.holes());
        let position = Position::new(self.tables.rules, setup).expect("it is a valid board");
        let found = Place::of(Board::from(&position));
        if found != (Place { seeds: self.seeds, index }) {
            let why = format!("it is listed at {index}, but looked up at {}", found.index);
            return Err(TableError::WrongEntry(position, why));
        }
        Ok(position)
    }

    fn waits(&self, index: u64) -> bool {
        self.waiting[index as usize].load(Relaxed) != 0
    }

    fn gain(&self, place: Place) -> Result<i32, TableError> {
        let layer = &self.tables.layers[usize::from(place.seeds)];
        layer.gain(place.index).map_err(|_| layer.damage())
    }

    fn check(
        &self,
        group: &[(u64, Position)],
        first: bool,
        progress: &mut Progress,
    ) -> Result<(), TableError> {
        if !first {
            return group.iter().try_for_each(|&(index, it)| self.try_forcing(index, it, progress));
        }
        progress.moves.clear();
        for (parent, (_, position)) in group.iter().enumerate() {
            progress.moves.extend(position.successors().map(|(hole, after)| {
                let place = Place::of(Board::from(&after));
                self.tables.layers[usize::from(place.seeds)].words().prefetch(place.index);
                (parent, hole, after.stores().lead(Side::South), after.turn() == Side::South, place)
            }));
        }
        let mut moves = progress.moves.iter().peekable();
        for (parent, &(index, position)) in group.iter().enumerate() {
            let stored = self.gain(Place { seeds: self.seeds, index })?;
            let (mut best, mut best_quiet, mut best_captures) = (None, 0, false);
            while let Some(&(_, hole, taken, again, place)) = moves.next_if(|it| it.0 == parent) {
                let worth = taken + if again { self.gain(place)? } else { -self.gain(place)? };
                best = best.max(Some(worth));
                best_captures |= worth == stored && place.seeds < self.seeds;
                best_quiet |=
                    u8::from(worth == stored && place.seeds == self.seeds) << hole.column();
            }
            let by_the_rules = best.or_else(|| Some(position.outcome()?.score.lead(Side::South)));
            if let Some(gain) = by_the_rules.filter(|&gain| gain != stored) {
                let why = format!("it says {stored}, but the best that can be played is {gain}");
                return Err(TableError::WrongEntry(position, why));
            }
            let must_wait = stored < 0 || (stored > 0 && !best_captures);
            self.waiting[index as usize].store(if must_wait { best_quiet } else { 0 }, Relaxed);
        }
        Ok(())
    }

    fn try_forcing(
        &self,
        index: u64,
        position: Position,
        progress: &mut Progress,
    ) -> Result<(), TableError> {
        let gains = self.gain(Place { seeds: self.seeds, index })? > 0;
        let mut columns = self.waiting[index as usize].load(Relaxed);
        for hole in Hole::row(Side::South) {
            if columns >> hole.column() & 1 == 1
                && let Ok(after) = position.play(hole)
                && !self.waits(Place::of(Board::from(&after)).index)
            {
                columns = if gains { 0 } else { columns & !(1 << hole.column()) };
            }
        }
        self.waiting[index as usize].store(columns, Relaxed);
        progress.forced_any |= columns == 0;
        progress.waiting = progress.waiting.or((columns != 0).then_some(position));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::Stopwatch;
    use crate::host::Patient;
    use crate::tables::pack::pack;

    const ONE: NonZeroUsize = NonZeroUsize::MIN;

    fn verdict(mut tables: Tables, gains: &[i8]) -> String {
        let seeds = tables.seeds();
        let layer =
            pack(tables.rules, seeds, ONE, &Patient, |index| gains[index as usize]).unwrap();
        tables.layers[usize::from(seeds)] = Arc::new(layer);
        verify(&tables, seeds, ONE, &Stopwatch::start()).unwrap_err().to_string()
    }

    fn awari(seeds: u8) -> (Tables, Vec<i8>) {
        let mut tables = Tables::new("awari".parse().unwrap()).unwrap();
        tables.build(seeds, ONE, &Stopwatch::start()).unwrap();
        let top = &tables.layers[usize::from(seeds)];
        let gains = (0..index::count(seeds)).map(|it| top.gain(it).unwrap() as i8).collect();
        (tables, gains)
    }

    #[test]
    fn one_wrong_entry_is_found() {
        let (tables, mut gains) = awari(5);
        gains[1234] = if gains[1234] == 1 { 3 } else { 1 };
        assert!(verdict(tables, &gains).contains("the best that can be played"));
    }

    #[test]
    fn a_board_that_is_listed_under_another_index_is_found() {
        let (tables, _) = awari(3);
        let verifier = Verifier { tables: &tables, seeds: 3, waiting: Zeroed::new(1).unwrap() };
        let board = Boards::new(3).from(7)(7);
        assert!(verifier.position(7, board).is_ok());
        assert!(verifier.position(8, board).unwrap_err().to_string().contains("listed at 8"));
    }

    /// From a random start, making each gain that of the best move may end in a false agreement.
    fn false_agreement(tables: &Tables, right: &[i8], rng: &mut fastrand::Rng) -> Option<Vec<i8>> {
        let (seeds, boards) = (tables.seeds() as i8, Boards::new(tables.seeds()));
        let mut gains: Vec<i8> = right.iter().map(|_| rng.i8(-seeds..=seeds)).collect();
        let settled = (0..40).any(|_| {
            let (before, mut board) = (gains.clone(), boards.from(0));
            for index in 0..right.len() {
                let position = Position::new(tables.rules, Setup::new(board(index as u64).holes()));
                let worth = |(_, after): (Hole, Position)| match after.stores().south {
                    0 => -gains[Place::of(Board::from(&after)).index as usize],
                    taken => taken as i8 - tables.gain(&after).unwrap().unwrap() as i8,
                };
                gains[index] =
                    position.unwrap().successors().map(worth).max().unwrap_or(right[index]);
            }
            gains == before
        });
        (settled && gains != right).then_some(gains)
    }

    #[test]
    fn gains_that_agree_but_only_circle_are_found() {
        let (mut rng, mut found) = (fastrand::Rng::with_seed(1), 0);
        for seeds in 2..=6 {
            let (tables, right) = awari(seeds);
            for gains in (0..8).filter_map(|_| false_agreement(&tables, &right, &mut rng)) {
                assert!(verdict(tables.clone(), &gains).contains("cannot be forced"));
                found += 1;
            }
        }
        assert!(found > 0);
    }
}
