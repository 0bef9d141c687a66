//! Finds forced wins in the games of the middle levels.

use std::fmt;

use ayoayo::{Game, HoleSet, MAX_SEEDS, Position, Rules};

use super::proof::moves_to_win;
use super::variety::Variety;
use super::{ForcedWin, Try, tree};
use crate::puzzle::difficulty::{self, Turn};
use crate::puzzle::self_play::{SelfPlay, is_candidate};
use crate::puzzle::{Theme, play};
use crate::solver::SolveError;
use crate::{Host, OutOfMemory};

/// Each game is searched for a win in the next of these numbers of moves. Taking any win would give
/// mostly the longest, since a win in four comes earlier in a game than the shorter ones.
const MOVES_BY_GAME: [u8; 8] = [2, 3, 1, 2, 3, 4, 2, 3];

/// Has the middle levels play each other, and looks for forced wins in their games.
///
/// It favours the themes that it has found least. The same rules and seed give the same puzzles.
///
/// ```
/// use ayoayo_engine::Stopwatch;
/// use ayoayo_engine::puzzle::ForcedWinFinder;
///
/// let mut finder = ForcedWinFinder::new("jerin".parse()?, 7)?;
/// // Not every game has a puzzle in it.
/// let puzzle = loop {
///     if let Some(puzzle) = finder.search_a_game(&Stopwatch::start())? {
///         break puzzle;
///     }
/// };
/// assert!(puzzle.tries[0].wins);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct ForcedWinFinder {
    self_play: SelfPlay,
    games_played: usize,
    variety: Variety,
    most_seeds: u8,
    second_rules: Option<Rules>,
}

impl ForcedWinFinder {
    /// A finder for any rule set.
    pub fn new(rules: Rules, seed: u64) -> Result<ForcedWinFinder, OutOfMemory> {
        Ok(ForcedWinFinder {
            self_play: SelfPlay::new(rules, seed)?,
            games_played: 0,
            variety: Variety::default(),
            most_seeds: MAX_SEEDS,
            second_rules: None,
        })
    }

    /// Sets the most seeds on a puzzle's board. At first there is no limit.
    pub fn set_most_seeds(&mut self, seeds: u8) {
        self.most_seeds = seeds;
    }

    /// Keeps only puzzles with the same moves, verdicts, lines and boards under these rules too.
    pub fn set_second_rules(&mut self, rules: Rules) {
        self.second_rules = Some(rules);
    }

    /// Plays one more game, and returns a puzzle from it, if it has one.
    pub fn search_a_game(&mut self, host: &dyn Host) -> Result<Option<ForcedWin>, SolveError> {
        let moves = MOVES_BY_GAME[self.games_played % MOVES_BY_GAME.len()];
        self.games_played += 1;
        // Every game starts alike, so its first position is passed over.
        for position in self.self_play.play_a_game(host)?.into_iter().skip(1) {
            if let Some(puzzle) = self.puzzle_at(position, moves, host)? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// The puzzle that starts here, if the win takes exactly `moves` and most moves miss it.
    fn puzzle_at(
        &mut self,
        position: Position,
        moves: u8,
        host: &dyn Host,
    ) -> Result<Option<ForcedWin>, SolveError> {
        if !is_candidate(position, self.most_seeds) {
            return Ok(None);
        }
        let Some(tries) = prove(position, moves) else {
            return Ok(None);
        };
        let most_moves_fail = 2 * winning_moves(&tries).len() < tries.len();
        if !most_moves_fail || !self.holds_under_second_rules(position, moves, &tries) {
            return Ok(None);
        }

        let (main_line, turns) = follow_main_line(position, &tries);
        let themes = Theme::of_forced_win(&main_line);
        if !self.variety.admit(&themes) {
            return Ok(None);
        }
        let difficulty = difficulty::grade(&turns, &mut self.self_play, host)?;
        Ok(Some(ForcedWin { position, moves, tries, difficulty, themes }))
    }

    fn holds_under_second_rules(&self, position: Position, moves: u8, tries: &[Try]) -> bool {
        let Some(rules) = self.second_rules else {
            return true;
        };
        let Ok(position) = Position::new(rules, position.setup()) else {
            return false;
        };
        prove(position, moves).as_deref() == Some(tries)
    }
}

impl fmt::Debug for ForcedWinFinder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ForcedWinFinder")
            .field("rules", &self.self_play.rules())
            .field("second_rules", &self.second_rules)
            .field("most_seeds", &self.most_seeds)
            .finish_non_exhaustive()
    }
}

/// The tree of tries, if the side to move wins in this many moves and no fewer.
fn prove(position: Position, moves: u8) -> Option<Vec<Try>> {
    let mut game = Game::from(position);
    if moves_to_win(&mut game, position.turn(), moves) != Some(moves) {
        return None;
    }
    Some(tree::tries(&game, moves))
}

fn winning_moves(tries: &[Try]) -> HoleSet {
    tries.iter().filter(|tried| tried.wins).map(|tried| tried.hole).collect()
}

/// Plays the first try of each turn. Returns the game at the win, and the player's turns in it.
fn follow_main_line(position: Position, mut tries: &[Try]) -> (Game, Vec<Turn>) {
    let mut game = Game::from(position);
    let mut turns = Vec::new();
    while let Some(best) = tries.first() {
        turns.push(Turn { game: game.clone(), accepted: winning_moves(tries) });
        for &hole in &best.line {
            play(&mut game, hole);
        }
        tries = &best.next;
    }
    (game, turns)
}
