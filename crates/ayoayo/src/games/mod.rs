//! Many games at once, on the vector path: an environment for reinforcement learning.

mod children;
mod error;
mod history;

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::Range;

use crate::fast::{Batch, Board, Moves, Sower};
use crate::{Game, Hole, Position, Rules, Side};
use children::Children;
pub use error::GamesError;
use history::History;

/// The games that are sown together. This many fill the vectors, and their moves stay in cache.
const CHUNK: usize = 256;

/// Many games by one rule set, which all move together. A game that ends starts again at once, so
/// each always has a legal move.
///
/// They go exactly as a [`Game`] would, repetition included. A move is a *column*: a hole's place
/// in the mover's row, 0 to 5.
///
/// ```
/// use ayoayo::{Games, Position, Side};
///
/// let mut games = Games::new(2, Position::start("kalah".parse()?))?;
/// let results = games.step(&[0, 2])?;
/// // C ends in the store, which gains a seed and earns another move.
/// assert_eq!([results[0].gain, results[1].gain], [0, 1]);
/// assert_eq!(games.turns(), [Side::North, Side::South]);
/// assert_eq!(games.legal_bits(), [0b11_1111, 0b11_1011]);
///
/// let error = games.step(&[0, 2]).unwrap_err();
/// assert_eq!(error.to_string(), "game 1: column 2, which is C, is illegal: that hole is empty");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Games {
    start: Position,
    first_moves: Moves,
    sower: Sower,
    batch: Batch,
    // The rest have an entry for each game.
    boards: Vec<Board>,
    turns: Vec<Side>,
    legal_bits: Vec<u8>,
    /// To know which moves are legal is to have played them, so a step only picks one of these.
    children: Vec<Children>,
    histories: Vec<History>,
    results: Vec<StepResult>,
}

/// What a step did in one of the [`Games`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepResult {
    /// Who made the move.
    pub mover: Side,
    /// The seeds that the mover got, less those that the opponent got. If the move ended the game,
    /// the leftovers count too.
    pub gain: i8,
    /// South's final score less North's, if the move ended the game.
    pub margin: Option<i8>,
}

impl Games {
    /// The most games in a batch. A few thousand are quickest.
    pub const MAX: usize = 1 << 20;

    /// So many games, which all start from one position.
    pub fn new(count: usize, start: Position) -> Result<Games, GamesError> {
        if count > Games::MAX {
            return Err(GamesError::TooManyGames(count));
        }
        if start.outcome().is_some() {
            return Err(GamesError::FinishedStart(start));
        }
        let sower = Sower::new(start.rules());
        let no_result = StepResult { mover: start.turn(), gain: 0, margin: None };
        let mut games = Games {
            start,
            first_moves: sower.moves(Board::from(&start)),
            sower,
            batch: Batch::default(),
            boards: vec![Board::default(); count],
            turns: vec![Side::South; count],
            legal_bits: vec![0; count],
            children: vec![Children::default(); count],
            histories: vec![History::default(); count],
            results: vec![no_result; count],
        };
        games.reset();
        Ok(games)
    }

    /// Games that have played these columns from one position, as [`columns`](Self::columns) gave
    /// them.
    pub fn resume(start: Position, columns_of_each: &[Vec<u8>]) -> Result<Games, GamesError> {
        let mut games = Games::new(columns_of_each.len(), start)?;
        for (index, columns) in columns_of_each.iter().enumerate() {
            for &column in columns {
                games.require_legal(index, column)?;
                games.step_chunk(index, &[column]);
            }
        }
        Ok(games)
    }

    /// The position that each game starts from.
    pub fn start(&self) -> Position {
        self.start
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// Each game's board, seen from its side to move.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Each game's side to move.
    pub fn turns(&self) -> &[Side] {
        &self.turns
    }

    /// For each game, a bit for each column that may be played. No entry is zero.
    pub fn legal_bits(&self) -> &[u8] {
        &self.legal_bits
    }

    /// For each game, the columns that it has played since it last started.
    pub fn columns(&self) -> impl Iterator<Item = &[u8]> {
        self.histories.iter().map(History::columns)
    }

    /// A copy of one game, with its moves so far, if there is one at this index.
    pub fn game(&self, index: usize) -> Option<Game> {
        let mut game = Game::from(self.start);
        for &column in self.histories.get(index)?.columns() {
            let hole = Hole::row(game.position().turn())[usize::from(column)];
            game.play(hole).expect("a step plays only legal moves");
        }
        Some(game)
    }

    /// Starts every game again.
    pub fn reset(&mut self) {
        for index in 0..self.boards.len() {
            self.restart(index);
        }
    }

    /// Plays one column in each game. If any is illegal, it names the first and changes nothing.
    pub fn step(&mut self, columns: &[u8]) -> Result<&[StepResult], GamesError> {
        let games = self.boards.len();
        if columns.len() != games {
            return Err(GamesError::ColumnCount { games, columns: columns.len() });
        }
        for (index, &column) in columns.iter().enumerate() {
            self.require_legal(index, column)?;
        }
        for (number, chunk) in columns.chunks(CHUNK).enumerate() {
            self.step_chunk(number * CHUNK, chunk);
        }
        Ok(&self.results)
    }

    /// Plays a legal column in each of the games from `first` on.
    fn step_chunk(&mut self, first: usize, columns: &[u8]) {
        let chunk = first..first + columns.len();
        for (index, &column) in chunk.clone().zip(columns) {
            self.play(index, column);
        }
        self.find_children(chunk.clone());
        for index in chunk {
            if self.legal_bits[index] == 0 {
                self.finish(index, self.sower.final_lead(self.boards[index]));
            }
        }
    }

    #[inline]
    fn require_legal(&self, index: usize, column: u8) -> Result<(), GamesError> {
        let is_legal = column < 6 && self.legal_bits[index] & (1 << column) != 0;
        if is_legal { Ok(()) } else { Err(self.why_illegal(index, column)) }
    }

    /// Only the reference rules can say why.
    #[cold]
    fn why_illegal(&self, index: usize, column: u8) -> GamesError {
        let Some(&hole) = Hole::row(self.turns[index]).get(usize::from(column)) else {
            return GamesError::NoSuchColumn { game: index, column };
        };
        let mut game = self.game(index).expect("each column has its game");
        let why = game.play(hole).expect_err("the fast rules and the reference agree");
        GamesError::Illegal { game: index, hole, why }
    }

    /// Plays a legal move. It ends the game only for a repetition, since any other ending shows
    /// when the new board turns out to have no children.
    #[inline]
    fn play(&mut self, index: usize, column: u8) {
        let before = self.boards[index];
        let after = self.children[index].boards[usize::from(column)];
        let again = self.children[index].again[usize::from(column)];
        let after_for_mover = select_unpredictable(again, after, after.flipped());
        let mover = self.turns[index];
        let gain = after_for_mover.lead() - before.lead();

        self.boards[index] = after;
        self.turns[index] = select_unpredictable(again, mover, !mover);
        self.results[index] = StepResult { mover, gain: gain as i8, margin: None };

        let is_quiet = after_for_mover.stores() == before.stores();
        debug_assert!(!(is_quiet && again), "a quiet move passes the turn");
        let is_repetition = self.histories[index].push(column, after, is_quiet, &self.sower);
        if is_repetition {
            self.finish(index, self.sower.repetition_lead(after));
        }
    }

    /// Plays every legal move of these games' boards.
    fn find_children(&mut self, chunk: Range<usize>) {
        self.sower.play_all(&self.boards[chunk.clone()], &mut self.batch);
        let legal_bits = &mut self.legal_bits[chunk.clone()];
        let children = &mut self.children[chunk];
        legal_bits.fill(0);
        for (parent, played) in self.batch.iter() {
            legal_bits[parent] |= 1 << played.column;
            children[parent].set(played);
        }
    }

    /// Scores a game that has ended with this margin for its side to move, and starts it again.
    #[cold]
    fn finish(&mut self, index: usize, final_lead: i32) {
        let turn = self.turns[index];
        let from_leftovers = final_lead - self.boards[index].lead();

        let result = &mut self.results[index];
        result.gain += lead_for(result.mover, turn, from_leftovers);
        result.margin = Some(lead_for(Side::South, turn, final_lead));
        self.restart(index);
    }

    fn restart(&mut self, index: usize) {
        let board = Board::from(&self.start);
        self.boards[index] = board;
        self.turns[index] = self.start.turn();
        self.legal_bits[index] = self.first_moves.columns();
        for played in &self.first_moves {
            self.children[index].set(played);
        }
        self.histories[index].restart(board);
    }
}

/// A side's lead, given that of the side to move.
fn lead_for(side: Side, turn: Side, turns_lead: i32) -> i8 {
    let lead = if side == turn { turns_lead } else { -turns_lead };
    lead as i8
}

impl fmt::Debug for Games {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games")
            .field("count", &self.boards.len())
            .field("start", &self.start)
            .finish_non_exhaustive()
    }
}
