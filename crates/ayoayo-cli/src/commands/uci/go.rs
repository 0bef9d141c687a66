//! The `go` command: its limits, and the search that it starts.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use ayoayo::{BySide, Quoted, Side};
use ayoayo_engine::{Analysis, Host, Limits};

use super::send;
use super::signals::Signals;

/// For a `go` that sets no limit.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// Kept on the clock, for the time that a reply takes to arrive.
const RESERVE: Duration = Duration::from_millis(30);
/// How many more moves a clock is expected to last for.
const MOVES_TO_GO: u32 = 20;

/// What a `go` says.
#[derive(Default)]
struct Words {
    limits: Limits,
    infinite: bool,
    ponder: bool,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
    moves_to_go: Option<u32>,
    /// Lines that tell of what was skipped.
    complaints: Vec<String>,
}

impl Words {
    /// The protocol says to skip whatever is not understood, and to search all the same.
    fn read(text: &str) -> Words {
        let mut read = Words::default();
        let mut unknown = Vec::new();
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            if word == "infinite" {
                read.infinite = true;
            } else if word == "ponder" {
                read.ponder = true;
            } else if let Some(set) = setter(word) {
                match words.next_if_map(|word| word.parse::<i128>().map_err(|_| word)) {
                    // An overdrawn clock is sent as a negative time.
                    Some(number) => {
                        set(&mut read, u64::try_from(number.max(0)).unwrap_or(u64::MAX))
                    }
                    None => {
                        read.complaints.push(format!("info string error: {word} needs a number"))
                    }
                }
            } else {
                unknown.push(word);
            }
        }
        if !unknown.is_empty() {
            read.complaints
                .push(format!("info string go skips {}", Quoted::new(&unknown.join(" "))));
        }
        read
    }

    /// The time for this move, if it is limited.
    fn time(&self, turn: Side) -> Option<Duration> {
        let share_of_clock = self.clocks[turn].map(|left| {
            let share =
                left / self.moves_to_go.unwrap_or(MOVES_TO_GO) + self.increments[turn] * 3 / 4;
            share.min(left.saturating_sub(RESERVE) * 9 / 10)
        });
        match self.limits.time.into_iter().chain(share_of_clock).min() {
            _ if self.infinite => None,
            None if self.limits == Limits::default() => Some(DEFAULT_TIME),
            time => time,
        }
    }
}

/// What to do with the number after a word, if the word takes one.
fn setter(word: &str) -> Option<fn(&mut Words, u64)> {
    fn count(number: u64) -> u32 {
        u32::try_from(number).unwrap_or(u32::MAX).max(1)
    }
    Some(match word {
        "depth" => |go, number| go.limits.depth = Some(count(number)),
        "nodes" => |go, number| go.limits.nodes = Some(number),
        "movetime" => |go, number| go.limits.time = Some(Duration::from_millis(number)),
        "movestogo" => |go, number| go.moves_to_go = Some(count(number)),
        "wtime" => |go, number| go.clocks.south = Some(Duration::from_millis(number)),
        "btime" => |go, number| go.clocks.north = Some(Duration::from_millis(number)),
        "winc" => |go, number| go.increments.south = Duration::from_millis(number),
        "binc" => |go, number| go.increments.north = Duration::from_millis(number),
        _ => return None,
    })
}

pub struct Go<'a> {
    pub limits: Limits,
    /// Lines that tell of what was skipped.
    pub complaints: Vec<String>,
    infinite: bool,
    ponder: bool,
    signals: &'a Signals,
    started: Instant,
    /// How long a pondering search may go on once its move has been played, and when that was.
    time_after_hit: Option<Duration>,
    hit_at: OnceLock<Instant>,
}

impl<'a> Go<'a> {
    pub fn read(text: &str, turn: Side, signals: &'a Signals) -> Go<'a> {
        let words = Words::read(text);
        let time = words.time(turn);
        let mut limits = words.limits;
        // Nobody knows how long pondering will last, so the engine must not plan on any time.
        limits.time = if words.ponder { None } else { time };
        Go {
            limits,
            complaints: words.complaints,
            infinite: words.infinite,
            ponder: words.ponder,
            signals,
            started: Instant::now(),
            time_after_hit: if words.ponder { time } else { None },
            hit_at: OnceLock::new(),
        }
    }

    /// The protocol forbids an answer to an open-ended search until it is asked for.
    pub fn wait_to_answer(&self) {
        while self.is_open_ended() && !self.stop_requested() {
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Whether a clock or the other side ends the search, and not a count of its own.
    pub fn has_clock(&self) -> bool {
        self.limits.time.is_some() || self.ponder || self.infinite
    }

    fn is_open_ended(&self) -> bool {
        self.infinite || (self.ponder && !self.signals.is_hit())
    }

    pub fn info(&self, analysis: &Analysis) -> Option<String> {
        let Analysis { depth, nodes, value, .. } = *analysis;
        let line: String = analysis.best()?.line.iter().map(|hole| hole.letter()).collect();
        let (score, time) = (value.hundredths(), self.started.elapsed());
        let (milliseconds, rate) = (time.as_millis(), (nodes as f64 / time.as_secs_f64()) as u64);
        Some(format!(
            "info depth {depth} score cp {score} nodes {nodes} time {milliseconds} nps {rate} pv {line}"
        ))
    }
}

impl Host for Go<'_> {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn stop_requested(&self) -> bool {
        let is_up =
            |time| self.signals.is_hit() && self.hit_at.get_or_init(Instant::now).elapsed() >= time;
        self.signals.is_stopped()
            || self.time_after_hit.is_some_and(is_up)
            || (self.is_open_ended() && self.signals.is_closed())
    }

    fn progress(&self, analysis: &Analysis) {
        if self.info(analysis).is_some_and(|info| send(&info).is_err()) {
            self.signals.stop();
        }
    }
}
