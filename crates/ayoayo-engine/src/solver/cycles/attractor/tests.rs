//! The attractor, on small arenas that are written out in full.

use super::super::arena::Move;
use super::Role::{Attacker, Defender};
use super::*;
use crate::host::NeverStops;
use crate::solver::control::Control;

/// Each row is a vertex's name, its mover, and the names that its moves lead to, by column. A `!`
/// is a move that wins outright.
type Rows = [(char, Role, &'static str)];

/// The example in the documentation of `cycles`, with South as the attacker.
const EXAMPLE: &Rows =
    &[('P', Attacker, "Q!"), ('Q', Defender, "P"), ('R', Defender, "PS"), ('S', Attacker, "R")];

struct ToyArena<'a> {
    rows: &'a Rows,
    nodes: NodeCounter<'a>,
}

impl ToyArena<'_> {
    /// The board has as many seeds as the vertex has rows before it.
    fn vertex(&self, name: char) -> Vertex {
        let index = self.rows.iter().position(|&(other, ..)| other == name).unwrap();
        let (_, mover, _) = self.rows[index];
        Vertex { board: Board::from_rows([index as u64, 0]).unwrap(), mover }
    }

    fn name(&self, board: Board) -> char {
        let (name, ..) = self.rows[usize::from(board.seeds())];
        name
    }
}

impl<'a> Arena<'a> for ToyArena<'a> {
    fn expand(&mut self, vertex: Vertex) -> Result<Expansion, Halt> {
        let (.., successors) = self.rows[usize::from(vertex.board.seeds())];
        let mut moves = Vec::new();
        for (column, name) in (0..).zip(successors.chars()) {
            if name == '!' {
                return Ok(Expansion::MoverWins(Some(column)));
            }
            moves.push(Move { column, to: self.vertex(name) });
        }
        Ok(Expansion::Moves(moves))
    }

    fn nodes(&mut self) -> &mut NodeCounter<'a> {
        &mut self.nodes
    }
}

struct Solved {
    winner: Role,
    winners: Vec<(char, Role)>,
    winning_moves: Vec<(char, u8)>,
}

fn solve(rows: &Rows, start: char, forbidden: &str) -> Solved {
    let control = Control::new(&NeverStops, u64::MAX);
    let memory = WorkingMemory::new(1 << 20);
    let mut arena = ToyArena { rows, nodes: NodeCounter::new(&control) };
    let start = arena.vertex(start);
    let forbidden: Vec<Vertex> = forbidden.chars().map(|name| arena.vertex(name)).collect();

    let mut attractor = Attractor::new(&memory, &forbidden).unwrap();
    let winner = attractor.solve(&mut arena, start).unwrap();
    let winners = attractor.winners().map(|(vertex, winner)| (arena.name(vertex.board), winner));
    let moves = attractor.winning_moves().map(|(board, column)| (arena.name(board), column));
    Solved { winner, winners: winners.collect(), winning_moves: moves.collect() }
}

#[test]
fn the_attacker_wins_where_the_defender_cannot_avoid_the_capture() {
    let solved = solve(EXAMPLE, 'Q', "");
    assert_eq!(solved.winners, [('Q', Attacker), ('P', Attacker)]);
    assert_eq!(solved.winning_moves, [('P', 1)]);
}

#[test]
fn the_defender_wins_a_trap_and_nothing_outside_it() {
    let solved = solve(EXAMPLE, 'S', "");
    assert_eq!(solved.winners, [('S', Defender), ('R', Defender), ('P', Attacker)]);
}

#[test]
fn reaching_a_forbidden_vertex_wins_for_the_defender() {
    assert_eq!(solve(EXAMPLE, 'Q', "P").winner, Defender);
}

#[test]
fn the_attacker_goes_round_a_forbidden_vertex() {
    let rows = [
        ('A', Attacker, "BD"),
        ('B', Defender, "C"),
        ('C', Attacker, "!"),
        ('D', Defender, "E"),
        ('E', Attacker, "!"),
    ];
    assert!(solve(&rows, 'A', "").winning_moves.contains(&('A', 0)));
    assert!(solve(&rows, 'A', "C").winning_moves.contains(&('A', 1)));
    assert_eq!(solve(&rows, 'A', "CE").winner, Defender);
}

#[test]
fn a_winning_move_makes_progress() {
    // B is in the attractor too, but only through A, so moving there would go round for ever.
    let rows =
        [('A', Attacker, "BC"), ('B', Defender, "A"), ('C', Defender, "D"), ('D', Attacker, "!")];
    let solved = solve(&rows, 'A', "");
    assert!(solved.winners.contains(&('B', Attacker)));
    assert_eq!(solved.winning_moves, [('A', 1), ('D', 0)]);
}

#[test]
fn a_defender_who_holds_with_one_move_leaves_the_others_undecided() {
    let rows = [('A', Defender, "BC"), ('B', Attacker, "A"), ('C', Attacker, "!")];
    assert_eq!(solve(&rows, 'A', "").winners, [('A', Defender), ('B', Defender)]);
}

#[test]
fn a_player_with_no_move_that_might_win_has_lost() {
    assert_eq!(solve(&[('A', Attacker, "")], 'A', "").winner, Defender);
    assert_eq!(solve(&[('A', Defender, "")], 'A', "").winner, Attacker);
}

#[test]
fn a_graph_that_does_not_fit_halts() {
    let memory = WorkingMemory::new(100);
    assert!(matches!(Attractor::new(&memory, &[]), Err(Halt::OutOfMemory)));
}
