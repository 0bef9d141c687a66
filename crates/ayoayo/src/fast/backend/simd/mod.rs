//! Vector versions of the kernels, for any instruction set that implements [`Isa`].
//!
//! Each lane plays a different move. The vector code handles the common case only. It *defers* a
//! move that may break the duty to feed, or whose relay is very long, to the scalar kernel.
//!
//! A function that handles vectors must be `#[inline(always)]` and must not do so in a closure.
//! Otherwise it may be compiled on its own, without the back end's target features, and every
//! vector operation in it becomes a call.

mod boards;
mod group;
pub(crate) mod isa;
mod one_lap;
mod output;
mod relay;

use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::board::Board;
use crate::fast::data::moves::Moves;
use crate::fast::kernel::fallback::Fallback;
use crate::fast::kernel::fours::FoursRelay;
use crate::fast::kernel::one_lap::{ThroughStore, TwosAndThrees};
use crate::fast::kernel::relay::{FacingRelay, UurRelay};
use crate::fast::kernel::skip::SkipRule;
use crate::fast::kernel::{Kernel, generate};
use crate::rules::parts::Parts;
use isa::Isa;

/// What a vector back end runs for a kernel.
///
/// By default that is the scalar code, which still gains the back end's bit instructions.
pub(crate) trait VectorKernel: Kernel + Sized {
    /// As [`generate::moves`]. The vectors may have at most eight lanes.
    #[inline(always)]
    fn moves(_: impl Isa, parts: &Parts, board: Board) -> Moves {
        generate::moves::<Self>(parts, board)
    }

    /// As [`generate::batch`], but in any order.
    #[inline(always)]
    fn batch(_: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        generate::batch::<Self>(parts, parents, batch);
    }
}

impl<S: SkipRule> VectorKernel for FacingRelay<S> {
    #[inline(always)]
    fn moves(isa: impl Isa, parts: &Parts, board: Board) -> Moves {
        relay::one_board::moves::<_, S>(isa, parts, board)
    }

    #[inline(always)]
    fn batch(isa: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        relay::many_boards::batch::<_, S>(isa, parts, parents, batch);
    }
}

impl<const SPARES_WHOLE_ROW: bool> VectorKernel for TwosAndThrees<SPARES_WHOLE_ROW> {
    #[inline(always)]
    fn batch(isa: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        one_lap::batch::<_, Self>(isa, parts, parents, batch);
    }
}

impl<const EMPTY_CAPTURE: bool> VectorKernel for ThroughStore<EMPTY_CAPTURE> {
    #[inline(always)]
    fn batch(isa: impl Isa, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        one_lap::batch::<_, Self>(isa, parts, parents, batch);
    }
}

impl VectorKernel for UurRelay {}

impl<S: SkipRule> VectorKernel for FoursRelay<S> {}

impl VectorKernel for Fallback {}
