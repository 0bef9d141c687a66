//! Settles play that may go in circles, on an explicit graph of boards with one seed count.
//!
//! Endless play gains nothing. So one side, the runner, needs some seeds and must force a capture that
//! secures them, while the other is content to circle. A board is won once the runner has one way to
//! win, or all the opponent's ways lead to wins. When nothing is left to explore, the rest are lost.

use std::collections::VecDeque;

use ayoayo::fast::Board;
use rustc_hash::FxHashMap;

use super::Bounds;
use super::prover::Prover;
use super::step::Step;
use super::team::Halt;
use super::workspace::Loan;
use crate::tables::index::Place;

/// A board has at most this many moves.
const MOST_MOVES: usize = 6;
/// A survey counts no nodes, so it asks whether to stop after this many.
const SURVEYED_BETWEEN_CHECKS: usize = 1 << 12;

/// A board with empty stores, and whether the runner is to move there.
pub(super) type Spot = (Board, bool);

/// What the runner must do.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// The seeds to gain.
    pub need: i32,
    /// A board that is known to give the runner this much is out of reach of every barred spot, so
    /// a route may end there.
    pub clear_gain: i32,
}

/// The runner's move on each board of a way to win that never comes round to a board again.
pub(super) struct Route<'a> {
    columns: FxHashMap<Board, u8>,
    _memory: Loan<'a>,
}

impl Route<'_> {
    pub fn column(&self, board: Board) -> Option<u8> {
        self.columns.get(&board).copied()
    }
}

/// Whether a board's gain reaches a target.
pub(super) fn reaches(prover: &mut Prover<'_>, board: Board, target: i32) -> Result<bool, Halt> {
    let runs = target > 0;
    let need = if runs { target } else { 1 - target };
    let mut race = Race::new(prover, Goal { need, clear_gain: need }, Kind::Value, &[])?;
    let won = race.run((board, runs))?;
    race.remember();
    Ok(won == runs)
}

/// A way for the runner to reach the goal without touching a barred spot, if there is one. With
/// nothing barred, there is one from any board that gives enough.
pub(super) fn route<'p>(
    prover: &mut Prover<'p>,
    start: Spot,
    goal: Goal,
    barred: &[Spot],
) -> Result<Option<Route<'p>>, Halt> {
    let kinds: &[Kind] = match prover.team.tables.layer(start.0.seeds()) {
        // In the tables, every winning move is known already.
        Some(_) => &[Kind::AnyRoute],
        None => &[Kind::KnownRoute, Kind::AnyRoute],
    };
    for &kind in kinds {
        let mut race = Race::new(prover, goal, kind, barred)?;
        if race.run(start)? {
            return race.route().map(Some);
        }
    }
    Ok(None)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Finds who wins. What is known of a board settles it.
    Value,
    /// Finds a route through boards that are won, among the moves already known to win.
    KnownRoute,
    /// The same among all winning moves, which takes more search.
    AnyRoute,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unexplored,
    Open,
    Won,
    Lost,
}

struct Node {
    spot: Spot,
    state: State,
    winning_column: Option<u8>,
    /// The quiet moves, as a range of `Race::edges`.
    edges: std::ops::Range<u32>,
    /// The last edge that leads here.
    last_in: Option<u32>,
    /// The last survey that found it to matter.
    survey: u32,
}

struct Edge {
    from: u32,
    to: u32,
    column: u8,
    /// The edge before it that leads to the same node.
    earlier_in: Option<u32>,
}

struct Race<'a, 'p> {
    prover: &'a mut Prover<'p>,
    need: i32,
    /// A board that gives the runner this much is won, with no need to explore it.
    sure_gain: i32,
    kind: Kind,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Each node's number, by its board's rank and then a bit for who moves.
    numbers: FxHashMap<u64, u32>,
    /// Nodes to explore. It has room for every node, and the next survey finds any that do not fit.
    queue: VecDeque<u32>,
    /// Scratch space for a walk over the graph. It has room for every node.
    visits: Vec<u32>,
    survey: u32,
    memory: Loan<'p>,
}

impl<'a, 'p> Race<'a, 'p> {
    fn new(
        prover: &'a mut Prover<'p>,
        goal: Goal,
        kind: Kind,
        barred: &[Spot],
    ) -> Result<Race<'a, 'p>, Halt> {
        let mut race = Race {
            memory: prover.team.workspace.lend(),
            prover,
            need: goal.need,
            sure_gain: goal.need.max(goal.clear_gain),
            kind,
            nodes: Vec::new(),
            edges: Vec::new(),
            numbers: FxHashMap::default(),
            queue: VecDeque::new(),
            visits: Vec::new(),
            survey: 0,
        };
        race.reserve(barred.len() + 1)?;
        for &spot in barred {
            let number = race.number(spot);
            race.nodes[number as usize].state = State::Lost;
        }
        Ok(race)
    }

    /// Makes room for so many more nodes and edges.
    fn reserve(&mut self, more: usize) -> Result<(), Halt> {
        // Nodes and edges are numbered in 32 bits.
        if self.nodes.len().max(self.edges.len()) + more > u32::MAX as usize {
            return Err(Halt::OutOfMemory);
        }
        self.memory.reserve(&mut self.nodes, more)?;
        self.memory.reserve(&mut self.edges, more)?;
        self.memory.reserve(&mut self.numbers, more)?;
        let all_nodes = self.nodes.len() + more;
        let not_queued = all_nodes.saturating_sub(self.queue.len());
        self.memory.reserve(&mut self.queue, not_queued)?;
        self.visits.clear();
        self.memory.reserve(&mut self.visits, all_nodes)
    }

    fn route(&self) -> Result<Route<'p>, Halt> {
        let moves = self.nodes.iter().filter_map(|node| Some((node.spot.0, node.winning_column?)));
        let mut columns = FxHashMap::default();
        let mut memory = self.prover.team.workspace.lend();
        memory.reserve(&mut columns, moves.clone().count())?;
        columns.extend(moves);
        Ok(Route { columns, _memory: memory })
    }

    fn run(&mut self, start: Spot) -> Result<bool, Halt> {
        let start = self.number(start);
        while !self.is_settled(start) {
            // Surveys drop work that has ceased to matter, and cost a fixed share of the time.
            let surveyed = self.survey_from(start)?;
            if self.queue.is_empty() {
                let (survey, nodes) = (self.survey, self.nodes.iter_mut());
                nodes.filter(|it| it.survey == survey).for_each(|it| it.state = State::Lost);
            }
            for _ in 0..=surveyed / 8 {
                let Some(next) = self.queue.pop_front().filter(|_| !self.is_settled(start)) else {
                    break;
                };
                self.explore(next)?;
            }
        }
        Ok(self.node(start).state == State::Won)
    }

    /// Queues the unexplored nodes that the start waits for, nearest first. Returns how many it saw.
    fn survey_from(&mut self, start: u32) -> Result<usize, Halt> {
        self.survey += 1;
        self.queue.clear();
        self.nodes[start as usize].survey = self.survey;
        self.visits.clear();
        self.visits.push(start);
        let mut next = 0;
        while let Some(&number) = self.visits.get(next) {
            next += 1;
            if next % SURVEYED_BETWEEN_CHECKS == 0 {
                self.prover.team.go_on()?;
            }
            if self.node(number).state == State::Unexplored {
                self.queue.push_back(number);
            }
            for edge in self.awaited(number) {
                let to = self.edges[edge as usize].to;
                if !self.is_settled(to) && self.node(to).survey != self.survey {
                    self.nodes[to as usize].survey = self.survey;
                    self.visits.push(to);
                }
            }
        }
        Ok(self.visits.len())
    }

    /// The runner tries every move at once. The opponent keeps to one until it is refuted.
    fn awaited(&self, number: u32) -> std::ops::Range<u32> {
        let Node { spot: (_, runs), edges, .. } = self.node(number);
        let unsettled = |edge: &u32| !self.is_settled(self.edges[*edge as usize].to);
        match edges.clone().find(unsettled) {
            Some(first) if !runs => first..first + 1,
            _ => edges.clone(),
        }
    }

    fn explore(&mut self, number: u32) -> Result<(), Halt> {
        if self.node(number).state != State::Unexplored {
            return Ok(());
        }
        self.prover.count_node()?;
        self.reserve(MOST_MOVES)?;
        let (board, runs) = self.node(number).spot;
        let first = self.edges.len() as u32;
        let (state, column) = match self.options(board, runs)? {
            Options::Succeeds(column) if runs => (State::Won, column),
            Options::Succeeds(_) => (State::Lost, None),
            Options::Quiet(steps) => {
                for Step { board, column, .. } in steps {
                    let to = self.number((board, !runs));
                    let earlier_in =
                        self.nodes[to as usize].last_in.replace(self.edges.len() as u32);
                    self.edges.push(Edge { from: number, to, column, earlier_in });
                }
                (State::Open, None)
            }
        };
        let node = &mut self.nodes[number as usize];
        (node.state, node.winning_column, node.edges) =
            (state, column, first..self.edges.len() as u32);
        self.pass_back(number);
        Ok(())
    }

    /// Whether the mover succeeds without a quiet move, and if not, the quiet moves that might do.
    fn options(&mut self, board: Board, runs: bool) -> Result<Options, Halt> {
        let target = if runs { self.need } else { 1 - self.need };
        let moves = self.prover.team.sower.moves(board);
        if moves.is_empty() && self.prover.team.sower.final_lead(board) >= target {
            return Ok(Options::Succeeds(None));
        }
        let mut steps: Vec<Step> = moves.iter().map(Step::new).collect();
        steps.iter().for_each(|step| self.prover.prefetch(step.place));
        steps.sort_by_key(|step| -step.taken);
        let chosen = match self.kind {
            Kind::KnownRoute if runs => self.prover.choose(board, target)?.column,
            _ => None,
        };
        let mut quiet = Vec::new();
        for step in steps {
            let bounds = step.bounds(self.prover.look_up(step.place)?);
            if runs && bounds.lower >= self.sure_gain {
                return Ok(Options::Succeeds(Some(step.column)));
            } else if !runs && -bounds.upper >= self.sure_gain {
                continue;
            }
            let succeeds = match (self.kind, bounds.answer(target)) {
                // On a route the opponent is lost, unless a quiet move runs into a barred spot.
                (Kind::KnownRoute | Kind::AnyRoute, _) if !runs => step.is_quiet(),
                (_, Some(worth)) => worth >= target,
                (Kind::KnownRoute, None) => chosen == Some(step.column),
                (Kind::Value, None) if step.is_quiet() => {
                    quiet.push(step);
                    continue;
                }
                _ => self.prover.worth(step, target)? >= target,
            };
            if succeeds && (self.kind == Kind::Value || !step.is_quiet()) {
                return Ok(Options::Succeeds(Some(step.column)));
            } else if succeeds {
                quiet.push(step);
            }
        }
        Ok(Options::Quiet(quiet))
    }

    /// Judges a node by its moves, and if that settles it, the nodes that lead to it.
    fn pass_back(&mut self, number: u32) {
        self.judge(number);
        self.visits.clear();
        if self.is_settled(number) {
            self.visits.push(number);
        }
        while let Some(number) = self.visits.pop() {
            let mut next = self.node(number).last_in;
            while let Some(edge) = next {
                let Edge { from, earlier_in, .. } = self.edges[edge as usize];
                next = earlier_in;
                if !self.is_settled(from) {
                    self.judge(from);
                    if self.is_settled(from) {
                        self.visits.push(from);
                    }
                }
            }
        }
    }

    fn judge(&mut self, number: u32) {
        let Node { spot: (_, runs), edges, state: State::Open, .. } = self.node(number) else {
            return;
        };
        let (good, bad) = if *runs { (State::Won, State::Lost) } else { (State::Lost, State::Won) };
        let mut edges = self.edges[edges.start as usize..edges.end as usize].iter();
        let (state, column) = match edges.clone().find(|edge| self.node(edge.to).state == good) {
            Some(edge) => (good, runs.then_some(edge.column)),
            None if edges.all(|edge| self.node(edge.to).state == bad) => (bad, None),
            None => {
                let awaited = self.awaited(number).map(|edge| self.edges[edge as usize].to);
                let nodes = &self.nodes;
                let is_new = |to: &u32| nodes[*to as usize].state == State::Unexplored;
                let room = self.queue.capacity() - self.queue.len();
                return self.queue.extend(awaited.filter(is_new).take(room));
            }
        };
        let node = &mut self.nodes[number as usize];
        (node.state, node.winning_column) = (state, column);
    }

    fn remember(&self) {
        for Node { spot: (board, runs), state, .. } in &self.nodes {
            let for_runner = match state {
                State::Won => Bounds { lower: self.need, ..Bounds::ANY },
                State::Lost => Bounds { upper: self.need - 1, ..Bounds::ANY },
                State::Unexplored | State::Open => continue,
            };
            let proved = if *runs { for_runner } else { for_runner.negated() };
            self.prover.team.known.put(Place::of(*board).rank(), proved);
        }
    }

    fn number(&mut self, spot: Spot) -> u32 {
        let (board, runs) = spot;
        let key = Place::of(board).rank() << 1 | u64::from(runs);
        *self.numbers.entry(key).or_insert_with(|| {
            let state = State::Unexplored;
            let node =
                Node { spot, state, winning_column: None, edges: 0..0, last_in: None, survey: 0 };
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        })
    }

    fn node(&self, number: u32) -> &Node {
        &self.nodes[number as usize]
    }

    fn is_settled(&self, number: u32) -> bool {
        matches!(self.node(number).state, State::Won | State::Lost)
    }
}

enum Options {
    /// By this column, unless the game is over.
    Succeeds(Option<u8>),
    Quiet(Vec<Step>),
}
