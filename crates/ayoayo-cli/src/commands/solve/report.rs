//! What `ayo solve` has found, for people and for programs.

use std::cmp::Ordering;
use std::io::Write;

use anyhow::Result;
use ayoayo::{Game, Hole, Side};
use ayoayo_engine::solver::Solution;
use ayoayo_engine::tables::Tables;
use serde_json::json;

use crate::json;
use crate::terminal::words::{counted, spaced};
use crate::terminal::{self, board};

pub struct Report {
    pub game: Game,
    pub scope: Scope,
    pub solution: Solution,
    /// For the solution alone, without any check or perfect game.
    pub seconds: f64,
    /// With `--check`.
    pub check: Option<Check>,
    /// With `--line`.
    pub perfect_game: Option<PerfectGame>,
    /// The seeds that the tables on disk go up to. A check trusts those.
    pub seeds_on_disk: u8,
}

/// What was to be valued.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The position's value, with a move that secures it.
    BestMove,
    /// The value of every legal move.
    EveryMove,
}

pub enum Check {
    /// Both strategies hold, over so many positions.
    Passed { positions: u64 },
    /// `cause` begins the sentence "… before the check was done".
    Unfinished { cause: &'static str },
}

pub enum PerfectGame {
    /// The whole game, with the moves that led to the solved position.
    Finished(Game),
    Unfinished,
}

impl Report {
    /// Writes the notes and warnings that go with either form of the answer. The tables are the
    /// solver's, with any that it has built in memory.
    pub fn print_remarks(&self, tables: &Tables) {
        if tables.seeds() > self.seeds_on_disk {
            let command =
                format!("ayo tables build --rules {} --seeds {}", tables.rules(), tables.seeds());
            let seeds = counted(tables.seeds(), "seed");
            terminal::note(format!("built tables to {seeds} in memory; `{command}` keeps them"));
        }
        if self.solution.out_of_memory {
            terminal::warn("memory ran out before the proof was done; give it more with --memory");
        }
        if matches!(self.perfect_game, Some(PerfectGame::Unfinished)) {
            terminal::warn("stopped before the game was played out");
        }
    }

    pub fn print_json(&self) -> Result<()> {
        let Solution { value, best, moves, nodes, out_of_memory, .. } = &self.solution;
        let mut answer = json!({
            "value": value.exact(),
            "lower": value.lower,
            "upper": value.upper,
            "best": best.map(Hole::letter),
            "nodes": nodes,
            "seconds": self.seconds,
            "out_of_memory": out_of_memory,
        });
        if self.scope == Scope::EveryMove {
            answer["moves"] = json!({});
            answer["bounds"] = json!({});
            for (hole, bounds) in moves {
                answer["moves"][hole.to_string()] = json!(bounds.exact());
                answer["bounds"][hole.to_string()] = json!([bounds.lower, bounds.upper]);
            }
        }
        if let Some(check) = &self.check {
            answer["checked"] = json!(matches!(check, Check::Passed { .. }));
            answer["trusted_tables"] = json!(self.seeds_on_disk);
        }
        if let Some(perfect_game) = &self.perfect_game {
            answer["line"] = match perfect_game {
                PerfectGame::Finished(game) => json!(json::letters(self.moves_added_by(game))),
                PerfectGame::Unfinished => json!(null),
            };
        }
        json::print(&answer)
    }

    pub fn print_text(&self, tables: &Tables) -> Result<()> {
        let mut out = terminal::stdout();
        let Solution { value, best, moves, nodes, .. } = &self.solution;
        let Some(best) = best else {
            writeln!(out, "The game is over.\n{}", board::status(&self.game))?;
            return Ok(());
        };

        let mover = self.game.position().turn();
        match value.exact() {
            Some(margin) => {
                writeln!(out, "Value: {value} for {mover} ({})", verdict(mover, margin))?;
                writeln!(out, "Best move: {best}")?;
            }
            None => writeln!(out, "Stopped early. The value for {mover} is from {value}.")?,
        }
        for (hole, bounds) in moves {
            writeln!(out, "  {hole}  {bounds:>3}")?;
        }
        if let Some(PerfectGame::Finished(game)) = &self.perfect_game {
            writeln!(out, "A perfect game:")?;
            writeln!(out, "{}", terminal::wrapped(&spaced(self.moves_added_by(game)), "  "))?;
            writeln!(out, "{}", board::status(game))?;
        }
        if let Some(Check::Passed { positions }) = self.check {
            self.write_passed_check(&mut out, positions)?;
        }
        let positions = counted(*nodes, "position");
        let seeds = counted(tables.seeds(), "seed");
        writeln!(out, "Searched {positions} in {:.2} s, with tables to {seeds}.", self.seconds)?;
        Ok(())
    }

    fn write_passed_check(&self, out: &mut impl Write, positions: u64) -> Result<()> {
        let positions = counted(positions, "position");
        writeln!(out, "Checked: both strategies hold, over {positions} played seed by seed.")?;
        if self.seeds_on_disk > 0 {
            let seeds = counted(self.seeds_on_disk, "seed");
            writeln!(
                out,
                "It trusted the tables on disk, to {seeds}; `ayo tables verify` checks those."
            )?;
        }
        Ok(())
    }

    /// The moves of a perfect game that come after the solved position.
    fn moves_added_by<'a>(&self, perfect_game: &'a Game) -> &'a [Hole] {
        &perfect_game.moves()[self.game.moves().len()..]
    }
}

/// `South wins by 4`, from a final margin for `side`.
fn verdict(side: Side, margin: i32) -> String {
    let winner = match margin.cmp(&0) {
        Ordering::Greater => side,
        Ordering::Less => !side,
        Ordering::Equal => return "a draw".to_owned(),
    };
    format!("{winner} wins by {}", margin.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_margin_below_zero_is_a_win_for_the_other_side() {
        assert_eq!(verdict(Side::North, 4), "North wins by 4");
        assert_eq!(verdict(Side::North, -4), "South wins by 4");
        assert_eq!(verdict(Side::North, 0), "a draw");
    }
}
