//! A winning strategy for a whole game, as a file that anyone can check with the rules alone.
//!
//! The file lists the winner's moves in the order in which a [walk](check) of every line of play
//! needs them. It proves who wins, and says nothing of the margin. `docs/proof.md` has the format.
//!
//! ```
//! use ayoayo::Side;
//! use ayoayo_engine::solver::Solver;
//! use ayoayo_engine::tables::Tables;
//! use ayoayo_engine::{Stopwatch, proof};
//!
//! let rules = "kalah,seeds=1".parse()?;
//! let mut solver = Solver::new(Tables::new(rules)?)?;
//! let (text, _) = proof::write(rules, &mut solver, &Stopwatch::start())?;
//! assert_eq!(proof::check(&text, &Stopwatch::start())?.winner, Side::South);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A check rests on `text`, `walk` and the seed-by-seed rules, and on nothing else in this crate.
mod error;
mod text;
mod walk;
mod write;

use ayoayo::{Rules, Side};

use crate::{Host, Status};
pub use error::ProofError;
use text::Strategy;
use walk::Claim;
pub use write::write;

/// The host hears of a check's progress after this many moves.
const MOVES_BETWEEN_REPORTS: usize = 1 << 12;

/// What a proof has been found to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proved {
    /// The game, which is played from its usual start.
    pub rules: Rules,
    /// Who wins it, whatever the other side plays.
    pub winner: Side,
    /// The positions whose moves were played, with either side to move.
    pub positions: u64,
}

/// Checks a proof by playing its moves against every reply, with no tables and no search.
pub fn check(text: &str, host: &dyn Host) -> Result<Proved, ProofError> {
    let Strategy { claim, moves } = text.parse()?;
    let mut used = 0;
    let positions = walk::walk(claim, |position| {
        if used % MOVES_BETWEEN_REPORTS == 0 {
            if host.stop_requested() {
                return Err(ProofError::Stopped);
            }
            host.status(Status::Checking(used as f64 / moves.len().max(1) as f64));
        }
        let &hole = moves.get(used).ok_or(ProofError::TooFewMoves(*position))?;
        used += 1;
        Ok(hole)
    })?;
    if used < moves.len() {
        return Err(ProofError::MovesLeftOver(moves.len() - used));
    }
    let Claim { rules, winner } = claim;
    Ok(Proved { rules, winner, positions })
}
