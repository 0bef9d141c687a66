//! How each kind of puzzle is printed, as text and as JSON.

use std::io::Write;

use anyhow::Result;
use ayoayo::{Game, Position};
use ayoayo_engine::puzzle::{ForcedWin, Puzzle, Theme, Try};
use serde::Serialize;
use serde_json::json;

use crate::json::{self, ValuedMove};
use crate::terminal::words::{counted, spaced};
use crate::terminal::{self, board};

/// A puzzle of either kind.
pub trait Printable {
    fn position(&self) -> Position;
    fn print_json(&self) -> Result<()>;
    fn print_text(&self) -> Result<()>;
}

impl Printable for Puzzle {
    fn position(&self) -> Position {
        self.position
    }

    fn print_json(&self) -> Result<()> {
        let steps: Vec<_> = self.steps.iter().map(|step| ValuedMove::list(&step.tries)).collect();
        json::print(&json!({
            "rules": self.position.rules().to_string(),
            "position": self.position.to_string(),
            "goal": goal(self),
            "difficulty": self.difficulty,
            "themes": theme_names(&self.themes),
            "steps": steps,
        }))
    }

    fn print_text(&self) -> Result<()> {
        // A puzzle has at least one step, whose tries are listed best first.
        let best = &self.steps[0].tries[0];
        let answer = format!("{} ({})", spaced(&best.line), best.value);
        print_diagram(self.position, goal(self), self.difficulty, &self.themes, &answer)
    }
}

impl Printable for ForcedWin {
    fn position(&self) -> Position {
        self.position
    }

    fn print_json(&self) -> Result<()> {
        json::print(&json!({
            "rules": self.position.rules().to_string(),
            "position": self.position.to_string(),
            "goal": "win-within",
            "moves": self.moves,
            "difficulty": self.difficulty,
            "themes": theme_names(&self.themes),
            "tries": TryJson::list(&self.tries),
        }))
    }

    fn print_text(&self) -> Result<()> {
        let goal = format!("win in {}", counted(self.moves, "move"));
        let mut main_line = Vec::new();
        let mut tries = &self.tries;
        while let Some(best) = tries.first() {
            main_line.extend_from_slice(&best.line);
            tries = &best.next;
        }
        let mut answer = spaced(main_line);
        for other in self.tries.iter().skip(1).filter(|tried| tried.wins) {
            answer += &format!(" ({} wins too)", other.hole);
        }
        print_diagram(self.position, &goal, self.difficulty, &self.themes, &answer)
    }
}

#[derive(Serialize)]
struct TryJson {
    #[serde(rename = "move")]
    hole: char,
    wins: bool,
    line: Vec<char>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    next: Vec<TryJson>,
}

impl TryJson {
    fn list(tries: &[Try]) -> Vec<TryJson> {
        tries.iter().map(TryJson::from).collect()
    }
}

impl From<&Try> for TryJson {
    fn from(tried: &Try) -> TryJson {
        TryJson {
            hole: tried.hole.letter(),
            wins: tried.wins,
            line: json::letters(&tried.line),
            next: TryJson::list(&tried.next),
        }
    }
}

fn goal(puzzle: &Puzzle) -> &'static str {
    if puzzle.wins { "win" } else { "draw" }
}

fn theme_names(themes: &[Theme]) -> Vec<&'static str> {
    themes.iter().map(|theme| theme.name()).collect()
}

fn print_diagram(
    position: Position,
    goal: &str,
    difficulty: u8,
    themes: &[Theme],
    answer: &str,
) -> Result<()> {
    let player = position.turn();
    let mut out = terminal::stdout();
    writeln!(out, "{player} to play and {goal}. Difficulty {difficulty} of 100.\n")?;
    writeln!(out, "{}\n", board::draw(&Game::from(position), player))?;
    writeln!(out, "Position: {position}")?;
    if !themes.is_empty() {
        writeln!(out, "Themes: {}", spaced(theme_names(themes)))?;
    }
    writeln!(out, "Answer: {answer}\n")?;
    Ok(())
}
