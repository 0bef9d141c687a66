//! One game.

use std::collections::BTreeMap;

use ayoayo::fast::Board;
use ayoayo::{EarlyEnd, GameText, Hole, Position, Rules, Side, State};
use ayoayo_cli::for_python::{board_text, status_text};
use numpy::PyArray1;
use pyo3::exceptions::PyNotImplementedError;
use pyo3::prelude::*;

use crate::errors::{from_illegal_move, from_move_list_error, value_error};
use crate::events::Event;
use crate::observation;

pub fn parse_rules(rules: &str) -> PyResult<Rules> {
    rules.parse().map_err(value_error)
}

/// The position in this notation, or with none the usual start.
pub fn parse_start(rules: &str, position: Option<&str>) -> PyResult<Position> {
    let rules = parse_rules(rules)?;
    match position {
        Some(text) => Position::parse(rules, text).map_err(value_error),
        None => Ok(Position::start(rules)),
    }
}

pub fn letters(holes: impl IntoIterator<Item = Hole>) -> String {
    holes.into_iter().map(Hole::letter).collect()
}

#[pyclass(module = "ayoayo._native", eq)]
#[derive(PartialEq)]
pub struct Game(pub ayoayo::Game);

/// The fields of Python's `Outcome`.
#[derive(IntoPyObject)]
struct Outcome {
    winner: Option<&'static str>,
    reason: &'static str,
    score: (u8, u8),
    sentence: String,
}

#[pymethods]
impl Game {
    #[new]
    fn new(rules: &str, position: Option<&str>) -> PyResult<Game> {
        Ok(Game(parse_start(rules, position)?.into()))
    }

    #[staticmethod]
    fn from_observation(rules: &str, row: Vec<i64>) -> PyResult<Game> {
        let position = observation::read(parse_rules(rules)?, &row).map_err(value_error)?;
        Ok(Game(position.into()))
    }

    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Game> {
        let text: GameText = serde_json::from_str(json).map_err(value_error)?;
        Ok(Game(text.replay().map_err(value_error)?))
    }

    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&GameText::from(&self.0)).map_err(value_error)
    }

    fn state_json(&self) -> PyResult<String> {
        serde_json::to_string(&State::from(&self.0)).map_err(value_error)
    }

    fn copy(&self) -> Game {
        Game(self.0.clone())
    }

    /// A copy without any resignation or other early ending.
    fn reopened(&self) -> Game {
        let mut game = self.0.clone();
        game.reopen();
        Game(game)
    }

    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    fn start(&self) -> String {
        self.0.positions()[0].to_string()
    }

    fn position(&self) -> String {
        self.0.position().to_string()
    }

    fn turn(&self) -> &'static str {
        self.0.position().turn().name()
    }

    fn holes(&self) -> BTreeMap<char, u8> {
        Hole::ALL.map(|hole| (hole.letter(), self.0.position().seeds(hole))).into()
    }

    fn uurs(&self) -> BTreeMap<char, &'static str> {
        let with_owner = |hole: Hole| Some((hole.letter(), self.0.position().uur(hole)?.name()));
        Hole::ALL.into_iter().filter_map(with_owner).collect()
    }

    fn stores(&self) -> (u8, u8) {
        let stores = self.0.position().stores();
        (stores.south, stores.north)
    }

    fn moves(&self) -> String {
        self.0.move_list()
    }

    fn legal_moves(&self) -> String {
        letters(self.0.legal_moves())
    }

    fn is_over(&self) -> bool {
        self.0.outcome().is_some()
    }

    fn outcome(&self) -> Option<Outcome> {
        let outcome = self.0.outcome()?;
        Some(Outcome {
            winner: outcome.winner.map(Side::name),
            reason: outcome.reason.name(),
            score: (outcome.score.south, outcome.score.north),
            sentence: outcome.to_string(),
        })
    }

    fn observation<'py>(&self, py: Python<'py>, side: &str) -> PyResult<Bound<'py, PyArray1<i8>>> {
        let side: Side = side.parse().map_err(value_error)?;
        let position = self.0.position();
        let board = Board::from(&position);
        let mut row = vec![0; observation::size(position.rules())];
        observation::write(if side == position.turn() { board } else { board.flipped() }, &mut row);
        Ok(PyArray1::from_vec(py, row))
    }

    fn board_text(&self) -> String {
        board_text(&self.0)
    }

    fn status_text(&self) -> String {
        status_text(&self.0)
    }

    fn play(&mut self, letter: &str) -> PyResult<()> {
        let hole = letter.parse().map_err(value_error)?;
        self.0.play(hole).map_err(|why| from_illegal_move(hole, why))
    }

    fn play_list(&mut self, moves: &str) -> PyResult<()> {
        self.0.play_list(moves).map_err(from_move_list_error)
    }

    fn events(&mut self, letter: &str) -> PyResult<Vec<Event>> {
        let hole = letter.parse().map_err(value_error)?;
        let mut events = Vec::new();
        let played = self.0.play_with(hole, |event| events.push(Event::of(event)));
        played.map_err(|why| from_illegal_move(hole, why))?;
        self.0.undo();
        let named: Option<Vec<Event>> = events.into_iter().collect();
        named.ok_or_else(|| PyNotImplementedError::new_err("a step of this move has no name yet"))
    }

    fn undo(&mut self) -> Option<char> {
        self.0.undo().map(Hole::letter)
    }

    fn resign(&mut self, side: &str) -> PyResult<()> {
        let side = side.parse().map_err(value_error)?;
        self.0.end_early(EarlyEnd::Resignation(side)).map_err(value_error)
    }
}
