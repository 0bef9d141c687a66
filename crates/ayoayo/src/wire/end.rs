//! How an [`EarlyEnd`] is written as JSON.

use serde::{Deserialize, Serialize};

use crate::{EarlyEnd, Side};

/// An ending that no move brought about.
#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "EarlyEnd"))]
pub(crate) struct End {
    reason: EndKind,
    /// Null for a draw, which neither a resignation nor a forfeit can be.
    winner: Option<Side>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "EarlyEndReason"))]
#[serde(rename_all = "lowercase")]
pub(crate) enum EndKind {
    Resignation,
    Time,
    Forfeit,
    Agreement,
}

impl From<EarlyEnd> for End {
    fn from(end: EarlyEnd) -> End {
        let reason = match end {
            EarlyEnd::Resignation(_) => EndKind::Resignation,
            EarlyEnd::Time(_) | EarlyEnd::DrawOnTime => EndKind::Time,
            EarlyEnd::Forfeit(_) => EndKind::Forfeit,
            EarlyEnd::Agreement(_) => EndKind::Agreement,
        };
        End { reason, winner: end.winner() }
    }
}

impl TryFrom<End> for EarlyEnd {
    type Error = &'static str;

    fn try_from(end: End) -> Result<EarlyEnd, &'static str> {
        match (end.reason, end.winner) {
            (EndKind::Resignation, Some(winner)) => Ok(EarlyEnd::Resignation(!winner)),
            (EndKind::Forfeit, Some(winner)) => Ok(EarlyEnd::Forfeit(!winner)),
            (EndKind::Resignation | EndKind::Forfeit, None) => Err("that ending needs a winner"),
            (EndKind::Time, Some(winner)) => Ok(EarlyEnd::Time(!winner)),
            (EndKind::Time, None) => Ok(EarlyEnd::DrawOnTime),
            (EndKind::Agreement, winner) => Ok(EarlyEnd::Agreement(winner)),
        }
    }
}
