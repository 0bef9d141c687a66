//! The `go` command: its limits, and the search that it starts.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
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

pub struct Go<'a> {
    pub limits: Limits,
    infinite: bool,
    ponder: bool,
    signals: &'a Signals,
    started: Instant,
    /// When the time limit began to run, which pondering puts off.
    on_the_clock: OnceLock<Instant>,
}

impl<'a> Go<'a> {
    pub fn read(text: &str, turn: Side, signals: &'a Signals) -> Result<Go<'a>> {
        let (mut limits, mut infinite, mut ponder) = (Limits::default(), false, false);
        let (mut clocks, mut increments) = (BySide::default(), BySide::<Duration>::default());
        let mut moves_to_go = MOVES_TO_GO;
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            let mut number = || {
                let number = words.next().and_then(|it| it.parse::<i64>().ok());
                // An overdrawn clock is sent as a negative time.
                number
                    .map(|it| it.max(0).unsigned_abs())
                    .with_context(|| format!("{word} needs a number"))
            };
            let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX).max(1);
            match word {
                "infinite" => infinite = true,
                "ponder" => ponder = true,
                "depth" => limits.depth = Some(small(number()?)),
                "nodes" => limits.nodes = Some(number()?),
                "movetime" => limits.time = Some(Duration::from_millis(number()?)),
                "movestogo" => moves_to_go = small(number()?),
                "wtime" => clocks.south = Some(Duration::from_millis(number()?)),
                "btime" => clocks.north = Some(Duration::from_millis(number()?)),
                "winc" => increments.south = Duration::from_millis(number()?),
                "binc" => increments.north = Duration::from_millis(number()?),
                _ => bail!("go does not take {}", Quoted::new(word)),
            }
        }
        let share = clocks[turn].map(|left| {
            (left / moves_to_go + increments[turn] * 3 / 4)
                .min(left.saturating_sub(RESERVE) * 9 / 10)
        });
        limits.time = limits.time.into_iter().chain(share).min();
        if infinite {
            limits.time = None;
        } else if limits == Limits::default() {
            limits.time = Some(DEFAULT_TIME);
        }
        Ok(Go {
            limits,
            infinite,
            ponder,
            signals,
            started: Instant::now(),
            on_the_clock: OnceLock::new(),
        })
    }

    /// The protocol forbids an answer to an open-ended search until it is asked for.
    pub fn wait_to_answer(&self) {
        while self.is_open_ended() && !self.stop_requested() {
            std::thread::sleep(Duration::from_millis(2));
        }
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
        match self.ponder {
            false => self.started.elapsed(),
            true if self.signals.is_hit() => self.on_the_clock.get_or_init(Instant::now).elapsed(),
            true => Duration::ZERO,
        }
    }

    fn stop_requested(&self) -> bool {
        self.signals.is_stopped() || (self.is_open_ended() && self.signals.is_closed())
    }

    fn progress(&self, analysis: &Analysis) {
        if self.info(analysis).is_some_and(|info| send(&info).is_err()) {
            self.signals.stop();
        }
    }
}
