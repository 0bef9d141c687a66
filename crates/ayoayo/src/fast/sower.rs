//! The last layer: chooses the kernel for a rule set, and has a back end run it.

use super::backend::Backend;
use super::backend::routines::Routines;
use super::data::batch::{Batch, Parents};
use super::data::board::Board;
use super::data::moves::Moves;
use super::kernel::fallback::Fallback;
use super::kernel::fours::FoursRelay;
use super::kernel::one_lap::{ThroughStore, TwosAndThrees};
use super::kernel::relay::{FacingRelay, UurRelay};
use super::kernel::skip::{SkipLap, SkipMove, SkipNone};
use crate::Rules;
use crate::rules::parts::{Capture, LastSeed, Leftovers, Parts, Skip, Sowing};

/// Plays moves on a [`Board`] by one rule set, as fast as this processor can.
///
/// ```
/// use ayoayo::fast::{Board, Sower};
/// use ayoayo::Variant;
///
/// let sower = Sower::new(Variant::Oware.into());
/// let board = Board::from_holes([0, 0, 0, 0, 0, 2, 1, 2, 5, 0, 0, 0]).unwrap();
/// let played = sower.moves(board).get(5).unwrap();
/// // It made a two and a three. The opponent, who is now the mover, is five seeds behind.
/// assert_eq!(played.board.stores(), [0, 5]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sower {
    rules: Rules,
    backend: Backend,
    routines: Routines,
}

impl Sower {
    /// A sower on the fastest back end that this processor has.
    pub fn new(rules: Rules) -> Sower {
        Sower::with_backend(rules, Backend::best()).expect("the best back end is an available one")
    }

    /// A sower on a chosen back end, or `None` if this processor cannot run it.
    pub fn with_backend(rules: Rules, backend: Backend) -> Option<Sower> {
        let routines = choose_routines(&rules.parts, backend)?;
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
        self.routines.moves(&self.rules.parts, board)
    }

    /// Fills `batch` with every legal move of every board. Where the rules have a vector kernel and
    /// the back end can run it, this is several times quicker than [`moves`](Self::moves) on each,
    /// since every lane is kept busy. Otherwise it plays the boards one at a time.
    ///
    /// # Panics
    ///
    /// If there are more than [`Batch::MAX_PARENTS`] boards.
    pub fn play_all(&self, boards: &[Board], batch: &mut Batch) {
        self.fill(Parents { boards, wanted: None }, batch);
    }

    /// As [`play_all`](Self::play_all), but only for the columns whose bits are set in `columns`.
    ///
    /// # Panics
    ///
    /// If there are too many boards, or `columns` does not have an entry for each.
    pub fn play_some(&self, boards: &[Board], columns: &[u8], batch: &mut Batch) {
        assert_eq!(boards.len(), columns.len(), "each board needs its columns");
        self.fill(Parents { boards, wanted: Some(columns) }, batch);
    }

    fn fill(&self, parents: Parents<'_>, batch: &mut Batch) {
        batch.reset(parents.boards.len());
        self.routines.batch(&self.rules.parts, parents, batch);
    }

    /// The mover's final margin on a board that has no legal move, stores included.
    ///
    /// ```
    /// use ayoayo::fast::{Board, Sower};
    /// use ayoayo::Variant;
    ///
    /// // In Ayoayo, a player who cannot move loses the seeds on the board.
    /// let sower = Sower::new(Variant::Ayoayo.into());
    /// let board = Board::from_holes([0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0]).unwrap();
    /// assert_eq!(sower.final_lead(board), -3);
    /// // After a repetition they would count for neither player.
    /// assert_eq!(sower.repetition_lead(board), 0);
    /// ```
    #[inline]
    pub fn final_lead(&self, board: Board) -> i32 {
        board.lead() + lead_from_leftovers(self.rules.parts.ending.leftovers, board)
    }

    /// The mover's final margin if the game ends by repeating this board, stores included.
    #[inline]
    pub fn repetition_lead(&self, board: Board) -> i32 {
        board.lead() + lead_from_leftovers(self.rules.parts.ending.on_repetition, board)
    }

    /// Whether the stores can end the game, so that the same holes may play differently.
    #[deprecated(note = "use `Rules::can_end_on_stores`")]
    pub fn stores_matter(&self) -> bool {
        self.rules.can_end_on_stores()
    }
}

/// What the mover gains on the opponent when the seeds on the board are handed out.
#[inline]
fn lead_from_leftovers(leftovers: Leftovers, board: Board) -> i32 {
    match leftovers {
        Leftovers::Neither => 0,
        Leftovers::Opponent => -i32::from(board.seeds()),
        Leftovers::Owners => board.holdings(),
    }
}

/// Chooses the kernel for a sowing and a capture. `None` if the back end is not available.
///
/// No pattern here is a wildcard, so a new part does not compile until it has been given a kernel.
/// [`Fallback`] is right for any pair.
#[deny(clippy::wildcard_enum_match_arm)]
fn choose_routines(parts: &Parts, backend: Backend) -> Option<Routines> {
    use LastSeed::{AlwaysTaken, Stays, Taken};

    match parts.sowing {
        Sowing::Relay(skip) => match parts.capture {
            Capture::Facing(Stays | Taken) => match skip {
                Skip::Lap => backend.routines::<FacingRelay<SkipLap>>(),
                Skip::Move => backend.routines::<FacingRelay<SkipMove>>(),
                Skip::None => backend.routines::<FacingRelay<SkipNone>>(),
            },
            Capture::FacingOrUur => match skip {
                Skip::None => backend.routines::<UurRelay>(),
                Skip::Lap | Skip::Move => backend.routines::<Fallback>(),
            },
            Capture::Fours => match skip {
                Skip::Lap => backend.routines::<FoursRelay<SkipLap>>(),
                Skip::Move => backend.routines::<FoursRelay<SkipMove>>(),
                Skip::None => backend.routines::<FoursRelay<SkipNone>>(),
            },
            Capture::Facing(AlwaysTaken)
            | Capture::TwosAndThrees { spares_whole_row: true | false } => {
                backend.routines::<Fallback>()
            }
        },
        Sowing::OneLap => match parts.capture {
            Capture::TwosAndThrees { spares_whole_row: true } => {
                backend.routines::<TwosAndThrees<true>>()
            }
            Capture::TwosAndThrees { spares_whole_row: false } => {
                backend.routines::<TwosAndThrees<false>>()
            }
            Capture::Facing(Stays | Taken | AlwaysTaken)
            | Capture::FacingOrUur
            | Capture::Fours => backend.routines::<Fallback>(),
        },
        Sowing::ThroughStore => match parts.capture {
            Capture::Facing(AlwaysTaken) => backend.routines::<ThroughStore<true>>(),
            Capture::Facing(Taken) => backend.routines::<ThroughStore<false>>(),
            Capture::Facing(Stays)
            | Capture::FacingOrUur
            | Capture::Fours
            | Capture::TwosAndThrees { spares_whole_row: true | false } => {
                backend.routines::<Fallback>()
            }
        },
    }
}
