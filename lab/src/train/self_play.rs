//! Positions from games with some random moves in them, valued by a table or a search.

use anyhow::{Context, Result};
use ayoayo::fast::Board;
use ayoayo::{BySide, Game, Hole, Position, Rules};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Engine, Evaluation, Limits, Stopwatch};
use fastrand::Rng;

use crate::random_move;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// The mover's, in seeds.
    pub gain: f32,
}

pub struct Teacher {
    pub rules: Rules,
    pub tables: Option<Tables>,
    pub evaluation: Evaluation,
    pub nodes: u64,
}

const RANDOM_MOVES: f32 = 0.15;
const LONGEST_GAME: usize = 250;
/// Play in the tables is cut short, or its cheap samples would crowd out the rest.
const MOVES_IN_TABLES: usize = 16;
/// How much of a position's value is taken from how the game went on, where the best move was played.
const HINDSIGHT: f32 = 0.6;

/// A position of a game, and how the game left it.
struct Turn {
    sample: Sample,
    /// With the best move: what it took, and the sign of the next mover's gain.
    onward: Option<(f32, f32)>,
}

impl Teacher {
    pub fn samples(&self, count: usize, seed: u64) -> Result<Vec<Sample>> {
        let mut engine = Engine::with_hash(2)?;
        engine.use_book(false);
        engine.set_evaluation(self.evaluation.clone());
        self.tables.iter().for_each(|tables| engine.set_tables(tables.clone()));
        let (mut rng, mut samples) = (Rng::with_seed(seed), Vec::new());
        while samples.len() < count {
            self.play(&mut engine, &mut rng, &mut samples)?;
        }
        samples.truncate(count);
        Ok(samples)
    }

    fn play(&self, engine: &mut Engine, rng: &mut Rng, samples: &mut Vec<Sample>) -> Result<()> {
        let seeds = ["3", "4", "4", "4", "4", "4", "4", "4", "5", "6"][usize::from(rng.u8(..10))];
        let mut game = Game::new(self.rules.with_option("seeds", seeds)?);
        let (mut turns, mut in_tables, opening) = (Vec::new(), 0, rng.usize(1..8));
        while game.outcome().is_none() && turns.len() < LONGEST_GAME && in_tables < MOVES_IN_TABLES
        {
            // A search meets mostly positions that nobody would play into.
            let mut aside = game.clone();
            for _ in 0..rng.usize(1..=3) {
                random_move(&aside, rng).map(|hole| aside.play(hole)).transpose()?;
            }
            samples.push(self.value(engine, &Game::from(without_stores(aside.position())?))?.0);

            let (before, is_exact) = (game.position(), self.look_up(game.position())?.is_some());
            let (sample, best) = self.value(engine, &game)?;
            let is_random = turns.len() < opening || rng.f32() < RANDOM_MOVES;
            let hole = if is_random { random_move(&game, rng) } else { best };
            game.play(hole.context("a game that goes on has a move")?)?;
            let after = game.position();
            let taken = after.stores().lead(before.turn()) as f32;
            let sign = if after.turn() == before.turn() { 1.0 } else { -1.0 };
            turns.push(Turn {
                sample,
                onward: (hole == best && !is_exact).then_some((taken, sign)),
            });
            in_tables += usize::from(is_exact);
            if after.stores() != before.stores() {
                game = Game::from(without_stores(after)?);
            }
        }
        let mut later: Option<f32> = None;
        for Turn { mut sample, onward } in turns.into_iter().rev() {
            if let Some(((taken, sign), later)) = onward.zip(later) {
                sample.gain += HINDSIGHT * (taken + sign * later - sample.gain);
            }
            later = Some(sample.gain);
            samples.push(sample);
        }
        Ok(())
    }

    fn value(&self, engine: &mut Engine, game: &Game) -> Result<(Sample, Option<Hole>)> {
        let (position, board) = (game.position(), Board::from(&game.position()));
        if let Some(gain) = self.look_up(position)? {
            let worth = |after: Position| {
                let then = self.look_up(after).ok().flatten().unwrap_or(0);
                let then = if after.turn() == position.turn() { then } else { -then };
                after.stores().lead(position.turn()) + then
            };
            let best = position.successors().max_by_key(|&(_, after)| worth(after));
            return Ok((Sample { board, gain: gain as f32 }, best.map(|(hole, _)| hole)));
        }
        let analysis = engine.search(game, Limits::nodes(self.nodes), &Stopwatch::start())?;
        let sample = Sample { board, gain: analysis.value.seeds() as f32 };
        Ok((sample, analysis.best().map(|best| best.hole)))
    }

    fn look_up(&self, position: Position) -> Result<Option<i32>> {
        Ok(self.tables.as_ref().map(|tables| tables.gain(&position)).transpose()?.flatten())
    }
}

fn without_stores(position: Position) -> Result<Position> {
    let mut setup = position.setup();
    setup.stores = BySide::default();
    Ok(Position::new(position.rules(), setup)?)
}
