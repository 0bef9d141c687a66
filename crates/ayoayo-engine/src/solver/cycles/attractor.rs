//! Finds who wins a reachability game from one vertex, by computing the attacker's attractor.
//!
//! The attractor is the least set that holds the attacker's outright wins, every attacker's vertex
//! with some move into the set, and every defender's vertex whose moves all lead into it. The
//! textbook algorithm works backward over the whole arena, as retrograde analysis does. Here the
//! arena is far too large, so it is explored forward from the start, on the fly:
//!
//! 1. A *survey* walks the undecided nodes that the start depends on, and queues the unexpanded
//!    ones. It follows all of the attacker's moves, but only the defender's first that has not
//!    lost, since one way to hold is enough.
//! 2. Queued nodes are expanded. Each win, for either side, is propagated backward.
//! 3. If a survey finds nothing to expand, its nodes are a *trap*: the attacker has no way out
//!    except to lose, and the defender always has a move that stays in. The defender wins them all.
//!
//! Invariants: a node is decided once, and rightly, whatever is still unexplored. The attacker wins
//! a node only through nodes that were won before it, so the winning moves form no cycle.

use std::collections::VecDeque;

use ayoayo::fast::Board;

use super::arena::{Arena, Expansion, Vertex};
use super::graph::{Edge, Graph, NodeId, State};
use super::roles::Role;
use crate::row::COLUMNS;
use crate::solver::control::{Halt, NodeCounter};
use crate::solver::working_memory::{Reservation, WorkingMemory};

/// After a survey, one node is expanded for every so many that it visited. So surveys take a fixed
/// share of the time, and still drop queued nodes soon after they cease to matter.
const SURVEYED_PER_EXPANSION: usize = 8;
/// A survey counts no nodes, so it asks whether to halt after visiting this many.
const SURVEYED_BETWEEN_POLLS: usize = 1 << 12;

pub(super) struct Attractor<'a> {
    graph: Graph<'a>,
    /// Nodes to expand. One may be listed twice, or left out until the next survey finds it.
    frontier: VecDeque<NodeId>,
    /// The nodes of the survey or the propagation that is under way.
    worklist: Vec<NodeId>,
    surveys: u32,
    /// It covers `frontier` and `worklist`, which both have room for every node.
    memory: Reservation<'a>,
}

impl<'a> Attractor<'a> {
    /// A game in which the defender wins as soon as play reaches a forbidden vertex.
    pub fn new(memory: &'a WorkingMemory, forbidden: &[Vertex]) -> Result<Attractor<'a>, Halt> {
        let mut attractor = Attractor {
            graph: Graph::new(memory),
            frontier: VecDeque::new(),
            worklist: Vec::new(),
            surveys: 0,
            memory: memory.reservation(),
        };
        // One more node is for the start.
        attractor.reserve(forbidden.len() + 1)?;
        for &vertex in forbidden {
            let id = attractor.graph.find_or_add(vertex);
            attractor.graph[id].state = State::WonBy(Role::Defender);
        }
        Ok(attractor)
    }

    /// Explores until the winner from `start` is known.
    pub fn solve(&mut self, arena: &mut dyn Arena<'_>, start: Vertex) -> Result<Role, Halt> {
        debug_assert_eq!(self.surveys, 0, "a graph is solved for one start");
        let start = self.graph.find_or_add(start);
        loop {
            if let Some(winner) = self.graph[start].winner() {
                return Ok(winner);
            }
            let surveyed = self.survey(start, arena.nodes())?;
            if self.frontier.is_empty() {
                self.award_trap_to_defender();
            } else {
                self.expand_frontier(arena, start, 1 + surveyed / SURVEYED_PER_EXPANSION)?;
            }
        }
    }

    /// Each vertex that has been decided, with its winner.
    pub fn winners(&self) -> impl Iterator<Item = (Vertex, Role)> {
        self.graph.nodes().iter().filter_map(|node| Some((node.vertex, node.winner()?)))
    }

    /// Each board where the attacker has a move and wins, with that move's column.
    pub fn winning_moves(&self) -> impl Iterator<Item = (Board, u8)> {
        self.graph.nodes().iter().filter_map(|node| Some((node.vertex.board, node.winning_column?)))
    }

    /// Refills the frontier by a breadth-first walk, so that short wins are found first. Leaves the
    /// nodes that it visited in the worklist, and returns their number.
    fn survey(&mut self, start: NodeId, counter: &NodeCounter<'_>) -> Result<usize, Halt> {
        self.surveys += 1;
        self.frontier.clear();
        self.worklist.clear();
        self.graph[start].last_survey.set(self.surveys);
        self.worklist.push(start);

        let mut visited = 0;
        while let Some(&id) = self.worklist.get(visited) {
            visited += 1;
            if visited % SURVEYED_BETWEEN_POLLS == 0 {
                counter.poll()?;
            }
            if self.graph[id].state == State::Unexpanded {
                self.frontier.push_back(id);
                continue;
            }
            for edge in awaited_edges(&self.graph, id) {
                let successor = &self.graph[edge.to];
                if !successor.is_decided() && successor.last_survey.get() != self.surveys {
                    successor.last_survey.set(self.surveys);
                    self.worklist.push(edge.to);
                }
            }
        }
        Ok(visited)
    }

    /// Ends the game after a survey that found nothing to expand.
    fn award_trap_to_defender(&mut self) {
        debug_assert!(self.is_survey_a_trap(), "the defender can keep play among these nodes");
        for &id in &self.worklist {
            self.graph[id].state = State::WonBy(Role::Defender);
        }
    }

    fn is_survey_a_trap(&self) -> bool {
        let suits_defender = |edge: &Edge| {
            let successor = &self.graph[edge.to];
            successor.last_survey.get() == self.surveys
                || successor.winner() == Some(Role::Defender)
        };
        self.worklist.iter().all(|&id| {
            let node = &self.graph[id];
            let edges = self.graph.edges_from(id);
            let holds = match node.vertex.mover {
                Role::Attacker => edges.iter().all(suits_defender),
                Role::Defender => edges.iter().any(suits_defender),
            };
            node.state == State::Open && holds
        })
    }

    /// Takes up to `limit` nodes from the frontier, and stops early once the start is decided.
    fn expand_frontier(
        &mut self,
        arena: &mut dyn Arena<'_>,
        start: NodeId,
        limit: usize,
    ) -> Result<(), Halt> {
        for _ in 0..limit {
            let Some(id) = self.frontier.pop_front() else { break };
            if self.graph[id].state == State::Unexpanded {
                self.expand(arena, id)?;
            }
            if self.graph[start].is_decided() {
                break;
            }
        }
        Ok(())
    }

    fn expand(&mut self, arena: &mut dyn Arena<'_>, id: NodeId) -> Result<(), Halt> {
        arena.nodes().count()?;
        self.reserve(COLUMNS)?;
        match arena.expand(self.graph[id].vertex)? {
            Expansion::MoverWins(column) => self.award_to_mover(id, column),
            Expansion::Moves(moves) => {
                self.graph.open(id, &moves);
                self.update(id);
            }
        }
        if self.graph[id].is_decided() {
            self.propagate_from(id);
        }
        Ok(())
    }

    /// Updates the predecessors of a node that has just been decided, and theirs in turn.
    fn propagate_from(&mut self, decided: NodeId) {
        self.worklist.clear();
        self.worklist.push(decided);
        while let Some(decided) = self.worklist.pop() {
            let mut predecessors = self.graph.predecessors(decided);
            while let Some(id) = predecessors.next(&self.graph) {
                if self.graph[id].is_decided() {
                    continue;
                }
                self.update(id);
                if self.graph[id].is_decided() {
                    self.worklist.push(id);
                }
            }
        }
    }

    /// Decides an open node if its successors allow. If not, queues those that it waits for.
    fn update(&mut self, id: NodeId) {
        debug_assert_eq!(self.graph[id].state, State::Open, "it has edges and no winner");
        let mover = self.graph[id].vertex.mover;
        let edges = self.graph.edges_from(id);
        let winner_after = |edge: &Edge| self.graph[edge.to].winner();

        if let Some(edge) = edges.iter().find(|edge| winner_after(edge) == Some(mover)) {
            self.award_to_mover(id, Some(edge.column));
        } else if edges.iter().all(|edge| winner_after(edge) == Some(!mover)) {
            self.graph[id].state = State::WonBy(!mover);
        } else {
            self.queue_awaited(id);
        }
    }

    fn award_to_mover(&mut self, id: NodeId, column: Option<u8>) {
        let node = &mut self.graph[id];
        debug_assert!(!node.is_decided(), "a node is decided once");
        node.state = State::WonBy(node.vertex.mover);
        if node.vertex.mover == Role::Attacker {
            node.winning_column = column;
        }
    }

    fn queue_awaited(&mut self, id: NodeId) {
        for edge in awaited_edges(&self.graph, id) {
            let has_room = self.frontier.len() < self.frontier.capacity();
            if has_room && self.graph[edge.to].state == State::Unexpanded {
                self.frontier.push_back(edge.to);
            }
        }
    }

    /// Makes room for so many more nodes and edges. It empties the worklist.
    fn reserve(&mut self, more: usize) -> Result<(), Halt> {
        self.graph.reserve(more)?;
        let all_nodes = self.graph.nodes().len() + more;
        let not_in_frontier = all_nodes.saturating_sub(self.frontier.len());
        self.memory.reserve(&mut self.frontier, not_in_frontier)?;
        self.worklist.clear();
        self.memory.reserve(&mut self.worklist, all_nodes)
    }
}

/// The moves whose results an open node waits for. The attacker tries them all at once, and the
/// defender keeps to one until it loses.
fn awaited_edges<'g>(graph: &'g Graph<'_>, id: NodeId) -> &'g [Edge] {
    let edges = graph.edges_from(id);
    if graph[id].vertex.mover == Role::Attacker {
        return edges;
    }
    let undecided = edges.iter().find(|edge| !graph[edge.to].is_decided());
    std::slice::from_ref(undecided.expect("an open node has an undecided successor"))
}

#[cfg(test)]
mod tests;
