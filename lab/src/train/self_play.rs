//! Training samples: positions from self-play, each labelled by a table or a short search.
//!
//! A label is the mover's *gain*: how many more of the seeds on the board they will take than the
//! opponent will. The stores are emptied after each capture, so that a position's value is its gain.

use anyhow::{Context, Result};
use ayoayo::fast::Board;
use ayoayo::{BySide, Game, Hole, Position, Rules};
use ayoayo_engine::tables::Tables;
use ayoayo_engine::{Engine, Evaluation, Limits, Stopwatch};
use fastrand::Rng;

use crate::random::random_move;

/// The searches are a few hundred nodes each.
const HASH_MB: u32 = 2;
/// The seeds in each hole at the start, one of which is drawn for each game. A rule set with
/// options uses its game's network, which must therefore have seen other sizes too.
const SEEDS_PER_HOLE: [&str; 10] = ["3", "4", "4", "4", "4", "4", "4", "4", "5", "6"];
/// A game opens with at least one random move, and at most this many.
const MAX_OPENING_MOVES: usize = 7;
/// The chance that any later move is random too: the ε of ε-greedy exploration.
const EXPLORATION_RATE: f32 = 0.15;
/// An off-policy sample is up to this many random moves away from the game.
const MAX_DETOUR_MOVES: usize = 3;
const MAX_GAME_MOVES: usize = 250;
/// Play in the tables is cut short, or its cheap samples would crowd out the rest.
const MAX_MOVES_IN_TABLES: usize = 16;
/// The λ of TD(λ): how much of a label is taken from how the game went on.
const LAMBDA: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: Board,
    /// The mover's, in seeds.
    pub gain: f32,
}

pub struct SelfPlay {
    pub rules: Rules,
    pub tables: Option<Tables>,
    pub evaluation: Evaluation,
    /// Of the search that labels a position.
    pub nodes: u64,
}

/// What a table or a search says of a position.
struct Label {
    sample: Sample,
    /// `None` if the game is over.
    best_move: Option<Hole>,
    is_from_table: bool,
}

/// A position that a game went through.
struct Step {
    sample: Sample,
    /// How it left, if what followed may correct the label. A random move says nothing of best
    /// play, and a table's label needs no correcting.
    transition: Option<Transition>,
}

#[derive(Clone, Copy)]
struct Transition {
    /// The seeds that the move took, less any that it gave to the opponent.
    reward: f32,
    again: bool,
}

impl SelfPlay {
    /// Plays games until it has this many samples.
    pub fn samples(&self, count: usize, seed: u64) -> Result<Vec<Sample>> {
        let mut engine = Engine::with_hash(HASH_MB)?;
        engine.use_book(false);
        engine.set_evaluation(self.evaluation.clone());
        if let Some(tables) = &self.tables {
            engine.set_tables(tables.clone());
        }
        let mut rng = Rng::with_seed(seed);
        let mut samples = Vec::new();
        while samples.len() < count {
            samples.extend(self.play_game(&mut engine, &mut rng)?);
        }
        samples.truncate(count);
        Ok(samples)
    }

    /// Gives two samples for each move: its position, and one off to the side of the game.
    fn play_game(&self, engine: &mut Engine, rng: &mut Rng) -> Result<Vec<Sample>> {
        let seeds = SEEDS_PER_HOLE[usize::from(rng.u8(..SEEDS_PER_HOLE.len() as u8))];
        let mut game = Game::new(self.rules.with_option("seeds", seeds)?);
        let opening_moves = rng.usize(1..=MAX_OPENING_MOVES);

        let mut samples = Vec::new();
        let mut steps = Vec::new();
        let mut moves_in_tables = 0;
        while game.outcome().is_none()
            && steps.len() < MAX_GAME_MOVES
            && moves_in_tables < MAX_MOVES_IN_TABLES
        {
            // A search meets mostly positions that nobody would play into.
            let off_policy = random_detour(&game, rng)?;
            samples.push(self.label(engine, &off_policy)?.sample);

            let label = self.label(engine, &game)?;
            let explores = steps.len() < opening_moves || rng.f32() < EXPLORATION_RATE;
            let hole = if explores { random_move(&game, rng) } else { label.best_move };
            let transition = play(&mut game, hole.context("a game that goes on has a move")?)?;

            let may_correct_label = hole == label.best_move && !label.is_from_table;
            let transition = if may_correct_label { Some(transition) } else { None };
            steps.push(Step { sample: label.sample, transition });
            moves_in_tables += usize::from(label.is_from_table);
        }
        samples.extend(lambda_returns(steps));
        Ok(samples)
    }

    fn label(&self, engine: &mut Engine, game: &Game) -> Result<Label> {
        let position = game.position();
        let board = Board::from(&position);
        if let Some(tables) = &self.tables
            && let Some(gain) = tables.gain(&position)?
        {
            return Ok(Label {
                sample: Sample { board, gain: gain as f32 },
                best_move: best_move_in_tables(tables, &position)?,
                is_from_table: true,
            });
        }
        let analysis = engine.search(game, Limits::nodes(self.nodes), &Stopwatch::start())?;
        Ok(Label {
            sample: Sample { board, gain: analysis.value.seeds() as f32 },
            best_move: analysis.best().map(|best| best.hole),
            is_from_table: false,
        })
    }
}

/// Of equal moves, it gives the last.
fn best_move_in_tables(tables: &Tables, position: &Position) -> Result<Option<Hole>> {
    let mover = position.turn();
    let mut gains = Vec::new();
    for (hole, after) in position.successors() {
        let next_gain = tables.gain(&after)?.unwrap_or(0);
        let later_gain = if after.turn() == mover { next_gain } else { -next_gain };
        gains.push((hole, after.stores().lead(mover) + later_gain));
    }
    let best = gains.into_iter().max_by_key(|&(_, gain)| gain);
    Ok(best.map(|(hole, _)| hole))
}

/// A game that starts a few random moves on from this one's position.
fn random_detour(game: &Game, rng: &mut Rng) -> Result<Game> {
    let mut detour = game.clone();
    for _ in 0..rng.usize(1..=MAX_DETOUR_MOVES) {
        if let Some(hole) = random_move(&detour, rng) {
            detour.play(hole)?;
        }
    }
    with_empty_stores(detour.position())
}

/// Plays a move in a game whose stores are empty, and leaves them empty again.
fn play(game: &mut Game, hole: Hole) -> Result<Transition> {
    debug_assert_eq!(game.position().stores(), BySide::default(), "a value here is a gain");
    let mover = hole.side();
    game.play(hole)?;
    let after = game.position();
    // The history goes too, but no position from before a capture could come again.
    if after.stores() != BySide::default() {
        *game = with_empty_stores(after)?;
    }
    Ok(Transition { reward: after.stores().lead(mover) as f32, again: after.turn() == mover })
}

fn with_empty_stores(position: Position) -> Result<Game> {
    let mut setup = position.setup();
    setup.stores = BySide::default();
    Ok(Game::from(Position::new(position.rules(), setup)?))
}

/// Moves each label toward its move's reward plus the next label, working back from the end of the
/// game. The samples come out in that order, the last first.
fn lambda_returns(steps: Vec<Step>) -> Vec<Sample> {
    let mut samples: Vec<Sample> = Vec::new();
    for Step { mut sample, transition } in steps.into_iter().rev() {
        if let Some(Transition { reward, again }) = transition
            && let Some(next) = samples.last()
        {
            let later_gain = if again { next.gain } else { -next.gain };
            sample.gain += LAMBDA * (reward + later_gain - sample.gain);
        }
        samples.push(sample);
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    fn step(gain: f32, transition: Option<Transition>) -> Step {
        Step { sample: Sample { board: Board::from(&Position::default()), gain }, transition }
    }

    #[test]
    fn a_label_moves_toward_what_followed_but_not_across_a_random_move() {
        let steps = vec![
            step(4.0, None),
            step(1.0, Some(Transition { reward: 2.0, again: true })),
            step(0.0, Some(Transition { reward: 5.0, again: false })),
            step(-10.0, Some(Transition { reward: 3.0, again: false })),
        ];
        let tenths: Vec<f32> =
            lambda_returns(steps).iter().map(|sample| (10.0 * sample.gain).round()).collect();
        // 0 + 0.6 × (5 + 10 − 0) = 9, and then 1 + 0.6 × (2 + 9 − 1) = 7.
        assert_eq!(tenths, [-100.0, 90.0, 70.0, 40.0]);
    }
}
