//! The `go` command: its arguments, and time management, which turns a clock into time for a move.

use std::time::Duration;

use ayoayo::{BySide, Side};
use ayoayo_engine::Limits;

/// For a `go` that sets no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// Kept on the clock, for the time that a reply takes to arrive.
const MOVE_OVERHEAD: Duration = Duration::from_millis(30);
/// How many more moves a clock is expected to last for, unless `movestogo` says.
const DEFAULT_MOVES_TO_GO: u32 = 20;

/// What a `go` says.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Go {
    /// From `depth`, `nodes` and `movetime`.
    pub limits: Limits,
    pub infinite: bool,
    pub ponder: bool,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
    moves_to_go: Option<u32>,
    /// The keywords that should have had a number after them.
    pub missing_numbers: Vec<String>,
    pub unknown_words: Vec<String>,
}

impl Go {
    /// It cannot fail: the protocol says to skip what is not understood, and to search all the same.
    pub fn parse(arguments: &str) -> Go {
        let mut go = Go::default();
        let mut words = arguments.split_whitespace().peekable();
        while let Some(word) = words.next() {
            if let Some(keyword) = NumberKeyword::named(word) {
                let Some(number) = words.peek().copied().and_then(parse_number) else {
                    go.missing_numbers.push(word.to_owned());
                    continue;
                };
                words.next();
                go.set(keyword, number);
                continue;
            }
            match word {
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                _ => go.unknown_words.push(word.to_owned()),
            }
        }
        go
    }

    fn set(&mut self, keyword: NumberKeyword, number: u64) {
        let count = u32::try_from(number).unwrap_or(u32::MAX).max(1);
        let time = Duration::from_millis(number);
        match keyword {
            NumberKeyword::Depth => self.limits.depth = Some(count),
            NumberKeyword::Nodes => self.limits.nodes = Some(number),
            NumberKeyword::MoveTime => self.limits.time = Some(time),
            NumberKeyword::MovesToGo => self.moves_to_go = Some(count),
            NumberKeyword::Clock(side) => self.clocks[side] = Some(time),
            NumberKeyword::Increment(side) => self.increments[side] = time,
        }
    }

    /// The time that this side may take for its move, if that is limited.
    pub fn time_for_move(&self, side: Side) -> Option<Duration> {
        if self.infinite {
            return None;
        }
        match (self.limits.time, self.share_of_clock(side)) {
            (Some(move_time), Some(share)) => Some(move_time.min(share)),
            (Some(time), None) | (None, Some(time)) => Some(time),
            (None, None) if self.limits == Limits::default() => Some(DEFAULT_TIME),
            (None, None) => None,
        }
    }

    /// An even share of the clock, and most of the increment. The increment comes only after the
    /// move, so the sum is capped at most of what is on the clock already.
    fn share_of_clock(&self, side: Side) -> Option<Duration> {
        let left = self.clocks[side]?;
        let moves_to_go = self.moves_to_go.unwrap_or(DEFAULT_MOVES_TO_GO);
        let share = left / moves_to_go + self.increments[side] * 3 / 4;
        let cap = left.saturating_sub(MOVE_OVERHEAD) * 9 / 10;
        Some(share.min(cap))
    }
}

/// A word of `go` that takes a number.
#[derive(Clone, Copy)]
enum NumberKeyword {
    Depth,
    Nodes,
    MoveTime,
    MovesToGo,
    Clock(Side),
    Increment(Side),
}

impl NumberKeyword {
    /// South moves first, so it is chess's White.
    fn named(word: &str) -> Option<NumberKeyword> {
        Some(match word {
            "depth" => NumberKeyword::Depth,
            "nodes" => NumberKeyword::Nodes,
            "movetime" => NumberKeyword::MoveTime,
            "movestogo" => NumberKeyword::MovesToGo,
            "wtime" => NumberKeyword::Clock(Side::South),
            "btime" => NumberKeyword::Clock(Side::North),
            "winc" => NumberKeyword::Increment(Side::South),
            "binc" => NumberKeyword::Increment(Side::North),
            _ => return None,
        })
    }
}

/// An integer, clamped into range. GUIs send an overdrawn clock as a negative time.
fn parse_number(word: &str) -> Option<u64> {
    let number: i128 = word.parse().ok()?;
    Some(u64::try_from(number.max(0)).unwrap_or(u64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds(arguments: &str, side: Side) -> Option<u128> {
        Go::parse(arguments).time_for_move(side).map(|time| time.as_millis())
    }

    #[test]
    fn what_is_not_understood_is_set_aside_and_the_rest_is_kept() {
        let go = Go::parse("searchmoves A nodes depth 4 mate 3 ponder movetime");
        assert_eq!(go.limits, Limits::depth(4));
        assert!(go.ponder && !go.infinite);
        assert_eq!(go.missing_numbers, ["nodes", "movetime"]);
        assert_eq!(go.unknown_words, ["searchmoves", "A", "mate", "3"]);
    }

    #[test]
    fn numbers_out_of_range_are_clamped() {
        assert_eq!(Go::parse("depth 0").limits, Limits::depth(1));
        assert_eq!(Go::parse("depth 99999999999").limits, Limits::depth(u32::MAX));
        assert_eq!(Go::parse("nodes 99999999999999999999").limits, Limits::nodes(u64::MAX));
        assert_eq!(milliseconds("wtime -500", Side::South), Some(0));
        assert_eq!(milliseconds("wtime 1030 movestogo 0", Side::South), Some(900));
    }

    #[test]
    fn each_side_spends_a_share_of_its_own_clock_and_increment() {
        let clocks = "wtime 60000 btime 20000 winc 1000 binc 400";
        assert_eq!(milliseconds(clocks, Side::South), Some(3000 + 750));
        assert_eq!(milliseconds(clocks, Side::North), Some(1000 + 300));
        assert_eq!(milliseconds("btime 20000 movestogo 4", Side::North), Some(5000));
    }

    #[test]
    fn a_large_increment_cannot_overdraw_the_clock() {
        assert_eq!(milliseconds("wtime 130 winc 5000", Side::South), Some(90));
        assert_eq!(milliseconds("wtime 20 winc 5000", Side::South), Some(0));
    }

    #[test]
    fn the_shorter_of_a_movetime_and_a_share_counts() {
        assert_eq!(milliseconds("movetime 50 wtime 20000", Side::South), Some(50));
        assert_eq!(milliseconds("movetime 5000 wtime 20000", Side::South), Some(1000));
    }

    #[test]
    fn the_default_time_is_only_for_a_go_with_no_limit() {
        assert_eq!(milliseconds("", Side::South), Some(1000));
        assert_eq!(milliseconds("btime 5", Side::South), Some(1000));
        for arguments in ["depth 3", "nodes 10", "infinite", "infinite movetime 5 wtime 5"] {
            assert_eq!(milliseconds(arguments, Side::South), None, "{arguments}");
        }
    }
}
