//! Walks a side's strategy with the seed-by-seed rules, against every reply.
//!
//! The search only suggests moves here, and a bad suggestion can only make the check fail. The walk
//! trusts nothing but the reference rules, the tables and its own notes.

use ayoayo::fast::Board;
use ayoayo::{Hole, Position, Side};
use rustc_hash::FxHashMap;

use super::Bounds;
use super::history::{self, History};
use super::known::Known;
use super::prover::Prover;
use super::race::Route;
use super::step::Step;
use super::team::Halt;
use super::workspace::Loan;
use crate::tables::index::Place;

/// One to leave it, and one for each move.
const MOST_TASKS_FOR_A_POSITION: usize = 7;

/// That a side ends at least so many seeds ahead.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub side: Side,
    pub least: i32,
}

pub(super) enum Fault {
    /// The strategy fails at this position, for this reason.
    Hole(Position, &'static str),
    Halted(Halt),
}

impl From<Halt> for Fault {
    fn from(halt: Halt) -> Fault {
        Fault::Halted(halt)
    }
}

pub(super) struct Walker<'a> {
    pub adviser: Prover<'a>,
    /// What the walks have shown, or are showing and will fail without.
    pub notes: &'a Known,
    /// Threads take the replies in different orders, so that they share the work.
    pub first_reply: usize,
    pub positions: u64,
}

/// Play from one capture to the next.
struct Run<'a, 'h> {
    claim: Claim,
    /// The seeds that the side has yet to gain. If there are none, a repetition will do.
    need: i32,
    history: History<'h>,
    route: Option<Route<'a>>,
    /// Whether the walk has finished with each position that it has met.
    met: FxHashMap<(Board, Side), bool>,
    /// It pays for `met` and for the list of tasks.
    memory: Loan<'a>,
}

enum Task {
    Enter(Position),
    Leave(Position),
}

impl Walker<'_> {
    /// `history` holds the earlier positions that `start` may lead back to.
    pub fn walk(
        &mut self,
        start: Position,
        claim: Claim,
        history: History<'_>,
    ) -> Result<(), Fault> {
        let need = claim.least - start.stores().lead(claim.side);
        let memory = self.adviser.team.workspace.lend();
        let mut run = Run { claim, need, history, route: None, met: FxHashMap::default(), memory };
        if self.is_shown(start, &run)? {
            return Ok(());
        } else if need > 0 {
            run.route = history.whole_route(&mut self.adviser, &start, claim.side, need)?;
        }
        run.memory.reserve(&mut run.met, history.0.len() + 1)?;
        run.met.extend(history.0.iter().map(|it| ((Board::from(it), it.turn()), false)));
        let mut tasks = Vec::new();
        run.memory.reserve(&mut tasks, 1)?;
        tasks.push(Task::Enter(start));
        while let Some(task) = tasks.pop() {
            match task {
                Task::Enter(position) => self.enter(position, &mut run, &mut tasks)?,
                Task::Leave(position) => {
                    run.met.insert((Board::from(&position), position.turn()), true);
                    self.note(position, &run);
                }
            }
        }
        Ok(())
    }

    fn enter(
        &mut self,
        position: Position,
        run: &mut Run<'_, '_>,
        tasks: &mut Vec<Task>,
    ) -> Result<(), Fault> {
        let key = (Board::from(&position), position.turn());
        match run.met.get(&key) {
            Some(false) if run.need > 0 => return Err(Fault::Hole(position, "it repeats")),
            Some(_) => return Ok(()),
            None if self.is_shown(position, run)? => return Ok(()),
            None => run.met.insert(key, false),
        };
        self.adviser.count_node()?;
        self.positions += 1;
        run.memory.reserve(&mut run.met, 1)?;
        run.memory.reserve(tasks, MOST_TASKS_FOR_A_POSITION)?;
        tasks.push(Task::Leave(position));
        let mut afters: Vec<Position> = match position.turn() == run.claim.side {
            true => {
                Vec::from_iter(self.advice(position, run)?.and_then(|it| position.play(it).ok()))
            }
            false => position.successors().map(|(_, after)| after).collect(),
        };
        if afters.is_empty() {
            return match position.outcome().map(|it| it.score.lead(run.claim.side)) {
                Some(lead) if lead >= run.claim.least => Ok(()),
                Some(_) => Err(Fault::Hole(position, "the game ends worse")),
                None => Err(Fault::Hole(position, "it has no move")),
            };
        }
        let shift = self.first_reply % afters.len();
        afters.rotate_left(shift);
        afters.iter().for_each(|after| self.adviser.prefetch(Place::of(Board::from(after))));
        for after in afters {
            match after.stores() == position.stores() {
                true => tasks.push(Task::Enter(after)),
                false => self.walk(after, run.claim, History::default())?,
            }
        }
        Ok(())
    }

    /// Whether the claim holds with no need to play on.
    fn is_shown(&self, position: Position, run: &Run<'_, '_>) -> Result<bool, Fault> {
        let place = Place::of(Board::from(&position));
        if run.need > 0 && !run.history.0.is_empty() {
            return Ok(false);
        }
        let table = self.adviser.team.tables.layer(place.seeds);
        let gain = match table {
            Some(layer) => Bounds::around(layer.gain(place.index).map_err(Halt::from)?, 0),
            None => self.notes.get(place.rank()).and(Bounds::around(0, place.seeds.into())),
        };
        let least = if position.turn() == run.claim.side { gain.lower } else { -gain.upper };
        if least < run.need && table.is_some() && run.history.0.is_empty() {
            return Err(Fault::Hole(position, "the tables give less"));
        }
        Ok(least >= run.need)
    }

    fn note(&self, position: Position, run: &Run<'_, '_>) {
        if run.history.0.is_empty() {
            let gain = Bounds { lower: run.need, ..Bounds::ANY };
            let gain = if position.turn() == run.claim.side { gain } else { gain.negated() };
            self.notes.put(Place::of(Board::from(&position)).rank(), gain);
        }
    }

    fn advice(&mut self, position: Position, run: &Run<'_, '_>) -> Result<Option<Hole>, Halt> {
        let (board, mover) = (history::board(&position), position.turn());
        let mut column = match run.need > 0 {
            true => run.route.as_ref().and_then(|route| route.column(board)),
            false => self.adviser.choose(board, run.need)?.column,
        };
        if column.is_none() && run.need <= 0 {
            for step in self.adviser.team.sower.moves(board).iter().map(Step::new) {
                if run.history.worth(&mut self.adviser, (mover, step), run.need)? >= run.need {
                    column = Some(step.column);
                    break;
                }
            }
        }
        Ok(column.map(|column| Hole::row(mover)[usize::from(column)]))
    }
}
