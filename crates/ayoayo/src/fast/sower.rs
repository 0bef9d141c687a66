use super::batch::Parents;
use super::fours::Fours;
use super::kernel;
#[cfg(not(target_arch = "x86_64"))]
use super::kernel::Kernel as AnyBackend;
use super::one_lap::{ThroughStore, TwosAndThrees};
use super::relay::{Relay, SKIP_LAP, SKIP_MOVE, SKIP_NONE};
#[cfg(target_arch = "x86_64")]
use super::x86::VectorKernel as AnyBackend;
use super::{Backend, Batch, Board, Moves};
use crate::Rules;
use crate::rules::parts::{Capture, LastSeed, Leftovers, Parts, Skip, Sowing, Stop};

/// Plays moves on a [`Board`] by one rule set, as fast as this processor can.
#[derive(Clone, Copy, Debug)]
pub struct Sower {
    rules: Rules,
    backend: Backend,
    routines: Routines,
}

/// Code compiled for one rule set and one back end, which must be available to call it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Routines {
    pub moves: unsafe fn(&Parts, Board) -> Moves,
    pub batch: unsafe fn(&Parts, Parents<'_>, &mut Batch),
}

impl Sower {
    /// A sower on the fastest back end that this processor has.
    pub fn new(rules: Rules) -> Sower {
        let backend = Backend::best();
        Sower { rules, backend, routines: routines(rules.parts, backend) }
    }

    /// A sower on a chosen back end, or `None` if this processor cannot run it.
    pub fn with_backend(rules: Rules, backend: Backend) -> Option<Sower> {
        let routines = backend.is_available().then(|| routines(rules.parts, backend))?;
        Some(Sower { rules, backend, routines })
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The back end in use.
    pub fn backend(&self) -> Backend {
        self.backend
    }

    /// Plays every legal move of a board.
    #[inline]
    pub fn moves(&self, board: Board) -> Moves {
        // SAFETY: both constructors take routines only from a back end that is available.
        unsafe { (self.routines.moves)(&self.rules.parts, board) }
    }

    /// Fills `batch` with every legal move of every board. This is several times quicker than
    /// [`moves`](Self::moves) on each, since no vector lane waits for a long relay beside it.
    ///
    /// # Panics
    ///
    /// If there are more than [`Batch::MAX_PARENTS`] boards.
    pub fn play_all(&self, boards: &[Board], batch: &mut Batch) {
        self.fill(boards, None, batch);
    }

    /// As [`play_all`](Self::play_all), but only for the columns whose bits are set in `columns`.
    ///
    /// # Panics
    ///
    /// If there are too many boards, or `columns` does not have an entry for each.
    pub fn play_some(&self, boards: &[Board], columns: &[u8], batch: &mut Batch) {
        assert_eq!(boards.len(), columns.len(), "each board needs its columns");
        self.fill(boards, Some(columns), batch);
    }

    fn fill(&self, boards: &[Board], wanted: Option<&[u8]>, batch: &mut Batch) {
        batch.clear_for(boards.len());
        // SAFETY: both constructors take routines only from a back end that is available.
        unsafe { (self.routines.batch)(&self.rules.parts, Parents { boards, wanted }, batch) }
    }

    /// The mover's final margin on a board that has no legal move, stores included.
    #[inline]
    pub fn final_lead(&self, board: Board) -> i32 {
        board.lead() + share(self.rules.parts.ending.leftovers, board)
    }

    /// The mover's final margin if the game ends by repeating this board, stores included.
    #[inline]
    pub fn repetition_lead(&self, board: Board) -> i32 {
        board.lead() + share(self.rules.parts.ending.on_repetition, board)
    }

    /// Whether the stores can end the game, so that boards that differ only in them play differently.
    pub fn stores_matter(&self) -> bool {
        self.rules.parts.ending.also_when == Stop::OverHalf
    }
}

#[inline]
fn share(leftovers: Leftovers, board: Board) -> i32 {
    match leftovers {
        Leftovers::Neither => 0,
        Leftovers::Opponent => -i32::from(board.seeds()),
        Leftovers::Owners => board.holdings(),
    }
}

fn routines(parts: Parts, backend: Backend) -> Routines {
    match (parts.capture, parts.sowing) {
        (Capture::Facing(_), Sowing::Relay(Skip::Lap)) => of::<Relay<SKIP_LAP, false>>(backend),
        (Capture::Facing(_), Sowing::Relay(Skip::Move)) => of::<Relay<SKIP_MOVE, false>>(backend),
        (Capture::Facing(_), Sowing::Relay(Skip::None)) => of::<Relay<SKIP_NONE, false>>(backend),
        (Capture::Facing(LastSeed::AlwaysTaken), _) => of::<ThroughStore<true>>(backend),
        (Capture::Facing(_), _) => of::<ThroughStore<false>>(backend),
        (Capture::FacingOrUur, _) => of::<Relay<SKIP_NONE, true>>(backend),
        (Capture::Fours, _) => of::<Fours>(backend),
        (Capture::TwosAndThrees { spares_whole_row: true }, _) => {
            of::<TwosAndThrees<true>>(backend)
        }
        (Capture::TwosAndThrees { .. }, _) => of::<TwosAndThrees<false>>(backend),
    }
}

fn of<K: AnyBackend>(backend: Backend) -> Routines {
    match backend {
        #[cfg(target_arch = "x86_64")]
        Backend::Avx2 => super::x86::avx2_routines::<K>(),
        #[cfg(target_arch = "x86_64")]
        Backend::Avx512 => super::x86::avx512_routines::<K>(),
        _ => Routines { moves: kernel::moves::<K>, batch: kernel::batch::<K> },
    }
}
