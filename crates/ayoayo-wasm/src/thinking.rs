//! Questions for the engine.

use std::time::Duration;

use ayoayo_engine::review::MoveReview;
use ayoayo_engine::tables::TableError;
use ayoayo_engine::{Analysis, Engine, Evaluation, Host, Level, Limits, MoveValue, Network};
use serde::{Deserialize, Serialize};

use crate::Answer;
use crate::game::GameText;

/// Builds tables, if that can be done in the time.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prepare {
    rules: String,
    seeds: u8,
    milliseconds: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choose {
    game: GameText,
    level: u8,
    seed: u32,
    /// Only the top level heeds it, so that the others are as strong on any device.
    milliseconds: u32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Think {
    game: GameText,
    milliseconds: u32,
}

/// The mover's final margin in seeds, after a move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Valued {
    hole: usize,
    value: f64,
    exact: bool,
    line: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Values {
    /// The best first.
    moves: Vec<Valued>,
    depth: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judgement {
    played: Valued,
    best: Valued,
    moves: Vec<Valued>,
    loss: f64,
    exact: bool,
    #[cfg_attr(test, ts(type = r#""slip" | "mistake" | "blunder" | null"#))]
    severity: Option<&'static str>,
}

impl From<&MoveValue> for Valued {
    fn from(it: &MoveValue) -> Valued {
        let line = it.line.iter().map(|hole| hole.letter()).collect();
        Valued { hole: it.hole.index(), value: it.value.seeds(), exact: it.value.is_exact(), line }
    }
}

fn valued(analysis: &Analysis) -> Vec<Valued> {
    analysis.moves.iter().map(Valued::from).collect()
}

pub struct Thinker {
    clock: fn() -> f64,
    engine: Option<Engine>,
}

struct Timer {
    clock: fn() -> f64,
    started: f64,
    limit: Option<Duration>,
}

impl Host for Timer {
    fn elapsed(&self) -> Duration {
        Duration::try_from_secs_f64(((self.clock)() - self.started) / 1000.0).unwrap_or_default()
    }

    fn stop_requested(&self) -> bool {
        self.limit.is_some_and(|limit| self.elapsed() >= limit)
    }
}

fn time(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

impl Thinker {
    pub fn new(clock: fn() -> f64) -> Thinker {
        Thinker { clock, engine: None }
    }

    pub fn set_network(&mut self, bytes: &[u8]) -> Answer<bool> {
        self.engine()?.set_evaluation(Evaluation::Network(Network::from_bytes(bytes)?));
        Ok(true)
    }

    /// Says whether the tables are ready.
    pub fn prepare(&mut self, it: &Prepare) -> Answer<bool> {
        let timer = self.timer(Some(time(it.milliseconds)));
        match self.engine()?.prepare(it.rules.parse()?, it.seeds, &timer) {
            Err(TableError::Stopped) => Ok(false),
            built => Ok(built.map(|()| true)?),
        }
    }

    pub fn choose(&mut self, it: &Choose) -> Answer<Valued> {
        let level = Level::new(it.level).ok_or("levels are 1 to 8")?;
        let (game, timer) = (it.game.play()?, self.timer(None));
        let limits = Limits::time(time(it.milliseconds));
        let seed = it.seed.into();
        let analysis = self.engine()?.choose_within(&game, level, limits, seed, &timer)?;
        Ok(analysis.best().ok_or("the game is over")?.into())
    }

    pub fn analyse(&mut self, it: &Think) -> Answer<Values> {
        let (game, timer) = (it.game.play()?, self.timer(None));
        let analysis =
            self.engine()?.analyse(&game, Limits::time(time(it.milliseconds)), &timer)?;
        Ok(Values { moves: valued(&analysis), depth: analysis.depth })
    }

    pub fn judge(&mut self, it: &Think) -> Answer<Judgement> {
        let (mut game, timer) = (it.game.play()?, self.timer(None));
        game.reopen();
        let hole = game.undo().ok_or("no move has been played")?;
        let analysis =
            self.engine()?.analyse(&game, Limits::time(time(it.milliseconds)), &timer)?;
        let review = MoveReview::new(&analysis, hole).ok_or("the move was not analysed")?;
        Ok(Judgement {
            played: (&review.played).into(),
            best: (&review.best).into(),
            moves: valued(&analysis),
            loss: review.loss.seeds(),
            exact: review.loss.is_exact(),
            severity: review.severity().map(|it| it.name()),
        })
    }

    fn timer(&self, limit: Option<Duration>) -> Timer {
        Timer { clock: self.clock, started: (self.clock)(), limit }
    }

    fn engine(&mut self) -> Answer<&mut Engine> {
        let engine = self.engine.take().map_or_else(|| Engine::with_hash(8), Ok)?;
        Ok(self.engine.insert(engine))
    }
}
