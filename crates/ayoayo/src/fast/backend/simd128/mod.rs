//! Kernels for vectors of 128 bits, which hold one whole board, a hole to a byte.
//!
//! The algorithms of [`simd`](super::simd) give each move a lane of 32 bits. Four lanes are too few
//! to pay, and WebAssembly cannot shift each by its own count. These look bytes up with a shuffle
//! instead, and sow a lap by adding a row of a table.
//!
//! As there, a function that handles vectors must be `#[inline(always)]`, and not a closure.

mod isa;
mod laps;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
mod one_lap;
mod relay;
#[cfg(target_arch = "x86_64")]
mod sse;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

use crate::fast::data::batch::{Batch, Parents};
use crate::fast::data::board::Board;
use crate::fast::data::moves::Moves;
use crate::fast::kernel::fallback::Fallback;
use crate::fast::kernel::fours::FoursRelay;
use crate::fast::kernel::one_lap::{ThroughStore, TwosAndThrees};
use crate::fast::kernel::relay::{FacingRelay, UurRelay};
use crate::fast::kernel::skip::{SkipMove, SkipRule};
use crate::fast::kernel::{Kernel, generate};
use crate::rules::parts::Parts;
use isa::Isa128;
use relay::tables::TabledSkip;

cfg_select! {
    all(target_arch = "wasm32", target_feature = "simd128") => {
        pub(super) use wasm::routines;
    }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        pub(super) use neon::routines;
    }
    target_arch = "x86_64" => {
        pub(super) use sse::routines;
    }
    _ => {
        pub(super) fn routines<K: Kernel128>() -> Option<super::Routines> {
            None
        }
    }
}

/// What the 128-bit back end runs for a kernel. By default that is the scalar code.
pub(crate) trait Kernel128: Kernel + Sized {
    /// As [`generate::moves`].
    #[inline(always)]
    fn moves(_: impl Isa128, parts: &Parts, board: Board) -> Moves {
        generate::moves::<Self>(parts, board)
    }

    /// As [`generate::batch`], but in any order.
    #[inline(always)]
    fn batch(_: impl Isa128, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        generate::batch::<Self>(parts, parents, batch);
    }
}

impl<S: TabledSkip> Kernel128 for FacingRelay<S> {
    #[inline(always)]
    fn moves(isa: impl Isa128, parts: &Parts, board: Board) -> Moves {
        relay::one_board::moves::<_, S>(isa, parts, board)
    }

    #[inline(always)]
    fn batch(isa: impl Isa128, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        relay::many_boards::batch::<_, S>(isa, parts, parents, batch);
    }
}

impl<const SPARES_WHOLE_ROW: bool> Kernel128 for TwosAndThrees<SPARES_WHOLE_ROW> {
    #[inline(always)]
    fn batch(isa: impl Isa128, parts: &Parts, parents: Parents<'_>, batch: &mut Batch) {
        one_lap::batch::<_, SPARES_WHOLE_ROW>(isa, parts, parents, batch);
    }
}

/// Its scalar code is already as quick as the vector code for twos and threes.
impl<const EMPTY_CAPTURE: bool> Kernel128 for ThroughStore<EMPTY_CAPTURE> {}

/// Its laps depend on the move's first hole too, so their table would be six times as large.
impl Kernel128 for FacingRelay<SkipMove> {}

impl Kernel128 for UurRelay {}

impl<S: SkipRule> Kernel128 for FoursRelay<S> {}

impl Kernel128 for Fallback {}
