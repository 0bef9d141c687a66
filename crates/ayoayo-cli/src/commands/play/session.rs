//! The conversation of a game: show, ask, answer.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result};
use ayoayo::record::Record;
use ayoayo::{EarlyEnd, Game, Hole, Quoted, Side};
use ayoayo_engine::{Engine, Limits, Stopwatch};

use super::request::{self, Request};
use super::save::SaveFile;
use super::seating::Seating;
use crate::terminal::input::{self, Line};
use crate::terminal::style::{self, paint};
use crate::terminal::{self, board, narrate, spaced, wrapped};

const HINT_NODES: u64 = 1_000_000;

pub struct Session {
    /// The record as it was at the start, whose tags and notes each save keeps.
    record: Record,
    game: Game,
    seating: Seating,
    engine: Engine,
    file: Option<SaveFile>,
    /// Whether the latest change failed to reach the file.
    unsaved: bool,
    /// Whether the player has been told that the winner is certain.
    told_certain: bool,
}

fn say(text: &str) -> Result<()> {
    let mut out = terminal::stdout();
    Ok(text.split('\n').try_for_each(|line| writeln!(out, "{}", wrapped(line, "")))?)
}

impl Session {
    pub fn new(
        record: Record,
        seating: Seating,
        engine: Engine,
        file: Option<SaveFile>,
    ) -> Session {
        let game = record.game().clone();
        Session { record, game, seating, engine, file, unsaved: false, told_certain: false }
    }

    pub fn run(mut self, input: &mut impl BufRead) -> Result<()> {
        self.greet()?;
        self.carry_on()?;
        while let Some(line) = self.ask(input)? {
            let request = match line {
                Line::Text(text) if text.is_empty() => continue,
                Line::Text(text) => Request::read(&text, &self.game.position()),
                Line::TooLong => Err("That line is over the limit of 1 MiB.".to_owned()),
            };
            match request {
                Ok(Request::Quit) => break,
                Ok(request) => self.answer(request)?,
                Err(why) => say(&why)?,
            }
        }
        self.take_leave()
    }

    fn greet(&self) -> Result<()> {
        let rules = self.game.rules();
        let players = match self.seating.computer() {
            Some(side) => {
                let level = self.seating.level;
                format!("You are {}, against {level} ({}).", style::name(!side), level.name())
            }
            None => "Two players.".to_owned(),
        };
        say(&format!("{}. {players}", terminal::title(rules)))?;
        say("Type a hole's letter to play it, or: hint, undo, rules, resign, quit, help.")
    }

    fn ask(&self, input: &mut impl BufRead) -> Result<Option<Line>> {
        let mut out = terminal::stdout();
        match self.game.outcome() {
            Some(_) => write!(out, "undo or quit> ")?,
            None => write!(out, "{}> ", style::name(self.game.position().turn()))?,
        }
        out.flush()?;
        let line = input::read_line(input).context("cannot read the input")?;
        match &line {
            // A terminal has shown what was typed. Through a pipe, this makes a transcript.
            Some(Line::Text(text)) if !io::stdin().is_terminal() => {
                writeln!(out, "{}", Quoted::escape(text))?
            }
            Some(_) if io::stdin().is_terminal() => {}
            _ => writeln!(out)?,
        }
        Ok(line)
    }

    fn answer(&mut self, request: Request) -> Result<()> {
        let position = self.game.position();
        match request {
            Request::Undo => self.undo(),
            Request::Rules => {
                Ok(crate::commands::rules::explain(&mut terminal::stdout(), position.rules())?)
            }
            Request::Board => self.show(),
            Request::Help | Request::Quit => say(&request::help()),
            _ if self.game.outcome().is_some() => say("The game is over."),
            Request::Move(hole) => match position.play(hole) {
                Ok(_) => self.play(hole).and_then(|()| self.carry_on()),
                Err(why) => {
                    let legal = spaced(self.game.legal_moves().iter());
                    say(&format!("{hole} cannot be played: {why}. You can play {legal}."))
                }
            },
            Request::Hint => self.hint(),
            Request::Resign => self.end(EarlyEnd::Resignation(position.turn())),
            Request::Stop => match position.certain_winner() {
                Some(winner) => self.end(EarlyEnd::Agreement(Some(winner))),
                None => say("The winner is not certain yet. You can resign, or quit."),
            },
        }
    }

    /// Lets the computer move until a person is wanted.
    fn carry_on(&mut self) -> Result<()> {
        while self.game.outcome().is_none() && self.is_computers_turn() {
            self.draw()?;
            let Seating { level, seed, .. } = self.seating;
            let choice = self.engine.choose(&self.game, level, seed, &Stopwatch::start())?;
            self.play(choice.best().context("the computer found no move")?.hole)?;
        }
        self.show()?;
        let winner =
            self.game.position().certain_winner().filter(|_| self.game.outcome().is_none());
        let told = std::mem::replace(&mut self.told_certain, winner.is_some());
        match winner.filter(|_| !told) {
            Some(winner) => say(&format!(
                "{} has over half of the seeds and is certain to win. Type stop to end the game \
                 here, or play on.",
                style::name(winner)
            )),
            None => Ok(()),
        }
    }

    fn is_computers_turn(&self) -> bool {
        self.seating.computer() == Some(self.game.position().turn())
    }

    fn play(&mut self, hole: Hole) -> Result<()> {
        let story = narrate::play(&mut self.game, hole)?;
        self.save();
        say(&story.join("\n"))
    }

    fn draw(&self) -> Result<()> {
        let near = self.seating.computer().map_or(Side::South, |computer| !computer);
        Ok(writeln!(terminal::stdout(), "\n{}\n", board::draw(&self.game, near))?)
    }

    fn show(&self) -> Result<()> {
        self.draw()?;
        say(&board::status(&self.game))
    }

    fn hint(&mut self) -> Result<()> {
        self.engine.clear();
        let analysis =
            self.engine.search(&self.game, Limits::nodes(HINT_NODES), &Stopwatch::start())?;
        let best = analysis.best().context("the computer found no move")?;
        let (side, seeds) = (best.hole.side(), best.value.seeds().round());
        let about = if best.value.is_exact() { "" } else { "about " };
        let outlook = match seeds {
            0.0 => format!("the game ends {about}level"),
            _ => {
                format!("{} wins by {about}{}", if seeds > 0.0 { side } else { !side }, seeds.abs())
            }
        };
        say(&format!("Hint: play {}. With best play, {outlook}.", paint(style::STRONG, best.hole)))
    }

    /// Takes back a resignation, or else every move since a person last chose one.
    fn undo(&mut self) -> Result<()> {
        if self.game.reopen() {
            say("The game goes on.")?;
        } else {
            let by_person = |hole: &Hole| self.seating.computer() != Some(hole.side());
            let Some(kept) = self.game.moves().iter().rposition(by_person) else {
                return say("There is no move of yours to take back.");
            };
            say(&format!("Took back {}.", spaced(&self.game.moves()[kept..])))?;
            while self.game.moves().len() > kept {
                self.game.undo();
            }
        }
        self.save();
        self.carry_on()
    }

    fn end(&mut self, how: EarlyEnd) -> Result<()> {
        self.game.end_early(how)?;
        self.save();
        say(&board::status(&self.game))
    }

    /// A failure is reported and play goes on, since the next save may work.
    fn save(&mut self) {
        if let Some(file) = &mut self.file {
            self.unsaved =
                file.write(&self.record.continued(&self.game)).map_err(terminal::warn).is_err();
        }
    }

    fn take_leave(&self) -> Result<()> {
        let mut out = terminal::stdout();
        if self.unsaved {
            writeln!(out, "Here is the game, since it is not saved:\n")?;
            for line in self.record.continued(&self.game).to_string().lines() {
                writeln!(out, "{}", Quoted::escape(line))?;
            }
            anyhow::bail!("the game could not be saved");
        }
        if !self.game.moves().is_empty() {
            writeln!(out, "Moves: {}", self.game.move_list())?;
        }
        if let Some(path) =
            self.file.as_ref().and_then(SaveFile::path).map(|it| it.to_string_lossy())
        {
            let path = shlex::try_quote(&path)?;
            match self.game.outcome() {
                Some(_) => writeln!(out, "Saved in {}", Quoted::escape(&path))?,
                None => writeln!(out, "To go on: ayo play --resume {}", Quoted::escape(&path))?,
            }
        }
        Ok(())
    }
}
