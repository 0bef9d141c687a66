//! The explored part of an arena, with its edges listed in both directions.

use std::cell::Cell;
use std::ops::{Index, IndexMut, Range};

use rustc_hash::FxHashMap;

use super::arena::{Move, Vertex};
use super::roles::Role;
use crate::solver::control::Halt;
use crate::solver::working_memory::{Reservation, WorkingMemory};
use crate::tables::index::BoardIndex;

/// Nodes and edges are numbered in 32 bits, since memory is what limits a graph.
pub(super) type NodeId = u32;
type EdgeId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// The vertex's moves have not been looked at.
    Unexpanded,
    /// The vertex has its edges, and no winner yet.
    Open,
    /// The vertex has a winner, which never changes.
    WonBy(Role),
}

pub(super) struct Node {
    pub vertex: Vertex,
    pub state: State,
    /// If the attacker moves here and wins, the column that does it.
    pub winning_column: Option<u8>,
    /// The number of the last survey that reached it.
    pub last_survey: Cell<u32>,
    outgoing: Range<EdgeId>,
    /// The head of a linked list of the edges that lead here.
    first_incoming: Option<EdgeId>,
}

impl Node {
    pub fn winner(&self) -> Option<Role> {
        match self.state {
            State::WonBy(winner) => Some(winner),
            State::Unexpanded | State::Open => None,
        }
    }

    pub fn is_decided(&self) -> bool {
        self.winner().is_some()
    }
}

pub(super) struct Edge {
    from: NodeId,
    pub to: NodeId,
    pub column: u8,
    /// The next edge in the list of those that lead to the same node.
    next_incoming: Option<EdgeId>,
}

pub(super) struct Graph<'a> {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// Each vertex's node, by its [`key`].
    ids: FxHashMap<u64, NodeId>,
    memory: Reservation<'a>,
}

impl<'a> Graph<'a> {
    pub fn new(memory: &'a WorkingMemory) -> Graph<'a> {
        Graph {
            nodes: Vec::new(),
            edges: Vec::new(),
            ids: FxHashMap::default(),
            memory: memory.reservation(),
        }
    }

    /// Makes room for so many more nodes, and as many edges. It must come before they are added.
    pub fn reserve(&mut self, more: usize) -> Result<(), Halt> {
        if self.nodes.len().max(self.edges.len()) + more > u32::MAX as usize {
            return Err(Halt::OutOfMemory);
        }
        self.memory.reserve(&mut self.nodes, more)?;
        self.memory.reserve(&mut self.edges, more)?;
        self.memory.reserve(&mut self.ids, more)
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// A vertex's node, which is added if it is new.
    pub fn find_or_add(&mut self, vertex: Vertex) -> NodeId {
        let new_id = self.nodes.len() as NodeId;
        let id = *self.ids.entry(key(vertex)).or_insert(new_id);
        if id == new_id {
            debug_assert!(self.nodes.len() < self.nodes.capacity(), "room was reserved");
            self.nodes.push(Node {
                vertex,
                state: State::Unexpanded,
                winning_column: None,
                last_survey: Cell::new(0),
                outgoing: 0..0,
                first_incoming: None,
            });
        }
        id
    }

    /// Gives a node its edges, and adds the vertices that they lead to.
    pub fn open(&mut self, from: NodeId, moves: &[Move]) {
        debug_assert_eq!(self[from].state, State::Unexpanded, "a node is opened once");
        let first_edge = self.edges.len() as EdgeId;
        for &Move { column, to } in moves {
            let to = self.find_or_add(to);
            let edge = self.edges.len() as EdgeId;
            let next_incoming = self[to].first_incoming.replace(edge);
            self.edges.push(Edge { from, to, column, next_incoming });
        }
        self[from].outgoing = first_edge..self.edges.len() as EdgeId;
        self[from].state = State::Open;
    }

    pub fn edges_from(&self, id: NodeId) -> &[Edge] {
        let Range { start, end } = self[id].outgoing;
        &self.edges[start as usize..end as usize]
    }

    pub fn predecessors(&self, id: NodeId) -> Predecessors {
        Predecessors { next_edge: self[id].first_incoming }
    }
}

/// Walks the nodes that have an edge to some node. It does not borrow the graph, so that they can
/// be changed on the way.
pub(super) struct Predecessors {
    next_edge: Option<EdgeId>,
}

impl Predecessors {
    pub fn next(&mut self, graph: &Graph<'_>) -> Option<NodeId> {
        let edge = &graph.edges[self.next_edge? as usize];
        self.next_edge = edge.next_incoming;
        Some(edge.from)
    }
}

impl Index<NodeId> for Graph<'_> {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl IndexMut<NodeId> for Graph<'_> {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}

/// A vertex in a third of its size: the board's rank, and then a bit for who moves.
fn key(vertex: Vertex) -> u64 {
    BoardIndex::of(vertex.board).rank() << 1 | u64::from(vertex.mover == Role::Attacker)
}
