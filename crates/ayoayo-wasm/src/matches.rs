//! A match as the page shows it.

use ayoayo::{MatchScore, Side};
use serde::Serialize;

/// Where a match stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    score: MatchScore,
    is_decided: bool,
    /// Who is ahead, by games and then by seeds.
    leader: Option<Side>,
}

impl From<MatchScore> for MatchView {
    fn from(score: MatchScore) -> MatchView {
        MatchView { score, is_decided: score.is_decided(), leader: score.leader() }
    }
}
