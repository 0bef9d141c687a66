//! The web app's forced wins, proved again by a minimax that shares no code with the engine.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use ayoayo::{Game, Hole, HoleSet, Position, Side};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Puzzle {
    rules: String,
    position: String,
    goal: String,
    moves: u8,
    difficulty: u8,
    themes: Vec<String>,
    tries: Vec<Try>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Try {
    #[serde(rename = "move")]
    hole: String,
    wins: bool,
    line: Vec<String>,
    next: Option<Vec<Try>>,
}

/// A set of the web app's. There is none in a packaged crate, which lacks the folder `web`.
fn shipped(name: &str) -> Option<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"));
    let is_packaged = folder.join("Cargo.toml.orig").exists();
    if is_packaged {
        return None;
    }
    Some(fs::read_to_string(folder.join(format!("../../web/src/puzzles/{name}.jsonl"))).unwrap())
}

fn parse(lines: &str) -> Vec<Puzzle> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn after(game: &Game, hole: Hole) -> Game {
    let mut game = game.clone();
    game.play(hole).unwrap();
    game
}

fn has_won(game: &Game, side: Side) -> bool {
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    winner == Some(side) || game.position().certain_winner() == Some(side)
}

/// Whether the player forces a win within so many plies, of both sides.
fn minimax(game: &mut Game, player: Side, plies: u8) -> bool {
    if has_won(game, player) {
        return true;
    }
    if plies == 0 || game.outcome().is_some() {
        return false;
    }
    let movers_aim = game.position().turn() == player;
    for hole in game.legal_moves() {
        game.play(hole).unwrap();
        let wins = minimax(game, player, plies - 1);
        game.undo();
        if wins == movers_aim {
            return movers_aim;
        }
    }
    !movers_aim
}

/// Asserts every verdict and line of one turn, with `moves` left, and of the turns after it.
fn assert_turn(game: &Game, tries: &[Try], moves: u8) {
    let context = format!("{:?} after {}", game.positions()[0], game.move_list());
    let listed: HoleSet = tries.iter().map(|tried| tried.hole.parse::<Hole>().unwrap()).collect();
    assert_eq!(listed, game.legal_moves(), "{context}");
    assert_eq!(tries.len(), listed.len(), "{context}");
    assert!(tries[0].wins, "{context}");
    assert!(tries.is_sorted_by_key(plies_to_win), "{context}");

    let player = game.position().turn();
    let is_quicker = minimax(&mut game.clone(), player, 2 * (moves - 1));
    assert!(!is_quicker, "{context}: fewer than {moves} moves are enough");
    for tried in tries {
        assert_try(game, tried, moves, &format!("{context}, trying {}", tried.hole));
    }
}

fn assert_try(game: &Game, tried: &Try, moves: u8, context: &str) {
    let player = game.position().turn();
    assert_eq!(tried.line[0], tried.hole, "{context}");
    let mut game = after(game, tried.hole.parse().unwrap());
    assert_eq!(tried.wins, minimax(&mut game, player, 2 * moves - 1), "{context}");

    let is_decided = game.outcome().is_some() || game.position().certain_winner().is_some();
    assert_eq!(tried.line.len(), if is_decided { 1 } else { 2 }, "{context}");
    if let Some(reply) = tried.line.get(1) {
        game.play(reply.parse().unwrap()).unwrap();
    }
    let still_wins = minimax(&mut game, player, 2 * (moves - 1));
    assert_eq!(tried.wins, still_wins, "{context}: the reply does not refute it");

    // A reply that was not the most stubborn would let the win come early.
    assert_eq!(tried.next.is_some(), tried.wins && moves > 1, "{context}");
    if let Some(next) = &tried.next {
        assert_turn(&game, next, moves - 1);
    }
}

fn plies_to_win(tried: &Try) -> usize {
    if !tried.wins {
        return usize::MAX;
    }
    tried.line.len() + tried.next.as_ref().map_or(0, |next| plies_to_win(&next[0]))
}

/// Asserts that each of these JSON lines is a true puzzle under these rules.
pub fn assert_proved(lines: &str, rules: &str) {
    for puzzle in parse(lines) {
        let position = Position::parse(rules.parse().unwrap(), &puzzle.position).unwrap();
        assert_eq!(puzzle.goal, "win-within");
        assert!((1..=4).contains(&puzzle.moves), "{position}");
        assert!(puzzle.difficulty <= 100, "{position}");
        let winning = puzzle.tries.iter().filter(|tried| tried.wins).count();
        assert!(puzzle.tries.len() >= 3 && 2 * winning < puzzle.tries.len(), "{position}");
        assert_turn(&Game::from(position), &puzzle.tries, puzzle.moves);
    }
}

#[test]
fn every_verdict_holds() {
    let sets_and_rules =
        [("jerin", "jerin"), ("twos-and-threes", "twos-and-threes"), ("twos-and-threes", "oware")];
    for (name, rules) in sets_and_rules {
        let Some(lines) = shipped(name) else { return };
        assert_proved(&lines, rules);
    }
}

#[test]
fn each_set_is_large_and_varied() {
    for name in ["jerin", "twos-and-threes"] {
        let Some(lines) = shipped(name) else { return };
        let puzzles = parse(&lines);
        assert!(puzzles.len() >= 150, "{name}");
        assert!(puzzles.iter().all(|puzzle| puzzle.rules == name));

        let positions: HashSet<_> = puzzles.iter().map(|puzzle| &puzzle.position).collect();
        assert_eq!(positions.len(), puzzles.len(), "{name}");
        let lengths: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.moves).collect();
        assert_eq!(lengths.len(), 4, "{name}");

        let mut by_theme: HashMap<&str, usize> = HashMap::new();
        for theme in puzzles.iter().flat_map(|puzzle| &puzzle.themes) {
            *by_theme.entry(theme).or_default() += 1;
        }
        assert!(by_theme.values().all(|&count| count >= 8), "{name}: {by_theme:?}");
        let without_theme = puzzles.iter().filter(|puzzle| puzzle.themes.is_empty()).count();
        assert!(without_theme <= 10, "{name}");
    }
}
