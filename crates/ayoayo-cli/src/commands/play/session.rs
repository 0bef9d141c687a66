//! The conversation of a game: show the board, ask the player, and answer.

use std::io::{BufRead, Write};

use anyhow::{Context, Result, bail};
use ayoayo::record::Record;
use ayoayo::{EarlyEnd, Game, Hole, Quoted, Side};
use ayoayo_engine::{Engine, Limits, Stopwatch, Value};

use super::console::{ask, say};
use super::request::{self, Request};
use super::save::SaveFile;
use super::seating::Seating;
use crate::shell::Shell;
use crate::terminal::input::Line;
use crate::terminal::style::{self, paint};
use crate::terminal::words::spaced;
use crate::terminal::{self, board, narrate};

/// A hint is a search at full strength, whatever the opponent's level.
const HINT_NODES: u64 = 1_000_000;

pub struct Session {
    /// The record as it was at the start, whose tags and notes each save keeps.
    first_record: Record,
    game: Game,
    seating: Seating,
    engine: Engine,
    file: Option<SaveFile>,
    last_save_failed: bool,
    has_announced_winner: bool,
}

impl Session {
    pub fn new(
        record: Record,
        seating: Seating,
        engine: Engine,
        file: Option<SaveFile>,
    ) -> Session {
        Session {
            game: record.game().clone(),
            first_record: record,
            seating,
            engine,
            file,
            last_save_failed: false,
            has_announced_winner: false,
        }
    }

    /// Plays until the player quits or the input ends. A finished game stays open, for `undo`.
    pub fn run(mut self, input: &mut impl BufRead) -> Result<()> {
        self.greet()?;
        self.advance_to_a_persons_turn()?;
        while let Some(line) = ask(&self.prompt(), input)? {
            let Line::Text(text) = line else {
                say("That line is over the limit of 1 MiB.")?;
                continue;
            };
            if text.is_empty() {
                continue;
            }
            match Request::parse(&text, &self.game.position()) {
                Ok(Request::Quit) => break,
                Ok(request) => self.answer(request)?,
                Err(_) if self.is_over() => say("The game is over. Type undo, quit or help.")?,
                Err(why) => say(&why)?,
            }
        }
        self.say_goodbye()
    }

    fn greet(&self) -> Result<()> {
        let level = self.seating.level;
        let players = match self.seating.computer() {
            Some(computer) => {
                format!("You are {}, against {level} ({}).", style::name(!computer), level.name())
            }
            None => "Two players.".to_owned(),
        };
        say(&format!("{}. {players}", terminal::rules::title(self.game.rules())))?;
        say("Type a hole's letter to play it, or: hint, undo, rules, resign, quit, help.")
    }

    fn prompt(&self) -> String {
        if self.is_over() { "undo or quit".to_owned() } else { style::name(self.turn()) }
    }

    fn answer(&mut self, request: Request) -> Result<()> {
        if request.needs_unfinished_game() && self.is_over() {
            return say("The game is over.");
        }
        match request {
            Request::Move(hole) => self.try_move(hole),
            Request::Hint => self.hint(),
            Request::Undo => self.undo(),
            Request::Rules => self.explain_rules(),
            Request::Board => self.show_board_and_status(),
            Request::Stop => self.stop(),
            Request::Resign => self.end_early(EarlyEnd::Resignation(self.turn())),
            Request::Help => say(&request::help()),
            Request::Quit => unreachable!("`run` ends before it would answer this"),
        }
    }

    fn try_move(&mut self, hole: Hole) -> Result<()> {
        if let Err(why) = self.game.position().play(hole) {
            let legal = spaced(self.game.legal_moves());
            return say(&format!("{hole} cannot be played: {why}. You can play {legal}."));
        }
        self.play(hole)?;
        self.advance_to_a_persons_turn()
    }

    fn play(&mut self, hole: Hole) -> Result<()> {
        let sentences = narrate::play(&mut self.game, hole)?;
        self.save();
        say(&sentences.join("\n"))
    }

    /// Lets the computer move, which may be several times, and shows where that leaves the game.
    fn advance_to_a_persons_turn(&mut self) -> Result<()> {
        let Seating { level, seed, .. } = self.seating;
        while !self.is_over() && self.is_computer(self.turn()) {
            self.show_board()?;
            let analysis = self.engine.choose(&self.game, level, seed, &Stopwatch::start())?;
            let choice = analysis.best().context("the computer found no move")?;
            self.play(choice.hole)?;
        }
        self.show_board_and_status()?;
        self.announce_certain_winner()
    }

    /// Speaks once, and again only if an undo has put the result back in doubt.
    fn announce_certain_winner(&mut self) -> Result<()> {
        let winner = if self.is_over() { None } else { self.game.position().certain_winner() };
        let Some(winner) = winner else {
            self.has_announced_winner = false;
            return Ok(());
        };
        if self.has_announced_winner {
            return Ok(());
        }
        self.has_announced_winner = true;
        say(&format!(
            "{} has over half of the seeds and is certain to win. Type stop to end the game here, \
             or play on.",
            style::name(winner)
        ))
    }

    fn hint(&mut self) -> Result<()> {
        // With nothing remembered, the same position always gets the same hint.
        self.engine.clear();
        let limits = Limits::nodes(HINT_NODES);
        let analysis = self.engine.search(&self.game, limits, &Stopwatch::start())?;
        let best = analysis.best().context("the computer found no move")?;
        let hole = paint(style::STRONG, best.hole);
        say(&format!("Hint: play {hole}. With best play, {}.", outlook(self.turn(), best.value)))
    }

    /// Takes back an early ending, or else every move since a person last chose one.
    fn undo(&mut self) -> Result<()> {
        if self.game.early_end().is_some() {
            self.game.reopen();
            say("The game goes on.")?;
        } else {
            let moves = self.game.moves();
            let Some(kept) = moves.iter().rposition(|hole| !self.is_computer(hole.side())) else {
                return say("There is no move of yours to take back.");
            };
            say(&format!("Took back {}.", spaced(&moves[kept..])))?;
            while self.game.moves().len() > kept {
                self.game.undo();
            }
        }
        self.save();
        self.advance_to_a_persons_turn()
    }

    fn stop(&mut self) -> Result<()> {
        match self.game.position().certain_winner() {
            Some(winner) => self.end_early(EarlyEnd::Agreement(Some(winner))),
            None => say("The winner is not certain yet. You can resign, or quit."),
        }
    }

    fn end_early(&mut self, how: EarlyEnd) -> Result<()> {
        self.game.end_early(how)?;
        self.save();
        say(&board::status(&self.game))
    }

    fn explain_rules(&self) -> Result<()> {
        terminal::rules::explain(&mut terminal::stdout(), self.game.rules())?;
        Ok(())
    }

    fn show_board(&self) -> Result<()> {
        let near = if self.is_computer(Side::South) { Side::North } else { Side::South };
        writeln!(terminal::stdout(), "\n{}\n", board::draw(&self.game, near))?;
        Ok(())
    }

    fn show_board_and_status(&self) -> Result<()> {
        self.show_board()?;
        say(&board::status(&self.game))
    }

    /// A failure is reported and play goes on, since the next save may work.
    fn save(&mut self) {
        let Some(file) = &mut self.file else { return };
        let saved = file.write(&self.first_record.continued(&self.game));
        self.last_save_failed = saved.is_err();
        if let Err(error) = saved {
            terminal::warn(error);
        }
    }

    /// Says where the game is kept, or prints all of it if it could not be saved.
    fn say_goodbye(&self) -> Result<()> {
        let mut out = terminal::stdout();
        if self.last_save_failed {
            writeln!(out, "Here is the game, since it is not saved:\n")?;
            for line in self.first_record.continued(&self.game).to_string().lines() {
                writeln!(out, "{}", Quoted::escape(line))?;
            }
            bail!("the game could not be saved");
        }
        if !self.game.moves().is_empty() {
            writeln!(out, "Moves: {}", self.game.move_list())?;
        }
        if let Some(path) = self.file.as_ref().and_then(SaveFile::path) {
            let path = path.to_string_lossy();
            let shell_word = Shell::HERE.quote(&path)?;
            let lead_in = if self.is_over() { "Saved in" } else { "To go on: ayo play --resume" };
            writeln!(out, "{lead_in} {}", Quoted::escape(&shell_word))?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn turn(&self) -> Side {
        self.game.position().turn()
    }

    fn is_computer(&self, side: Side) -> bool {
        self.seating.computer() == Some(side)
    }
}

/// `South wins by about 4`, from a value for `side`.
fn outlook(side: Side, value: Value) -> String {
    let about = if value.is_exact() { "" } else { "about " };
    let margin = value.seeds().round() as i32;
    if margin == 0 {
        return format!("the game ends {about}level");
    }
    let winner = if margin > 0 { side } else { !side };
    format!("{winner} wins by {about}{}", margin.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_rounds_an_estimate_and_says_that_it_is_one() {
        assert_eq!(outlook(Side::North, Value::Exact(6)), "North wins by 6");
        assert_eq!(outlook(Side::North, Value::Estimate(-250)), "South wins by about 3");
        assert_eq!(outlook(Side::North, Value::Estimate(-49)), "the game ends about level");
        assert_eq!(outlook(Side::North, Value::Exact(0)), "the game ends level");
    }
}
