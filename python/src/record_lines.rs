//! Copies a record's moves, comments and variations to and from Python's `Line` and `Move`.

use ayoayo::Hole;
use ayoayo::record::{Annotated, Fault, Line, MAX_MOVES, MAX_NESTING};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::{from_fault, value_error};

pub fn to_python<'py>(py: Python<'py>, line: &Line) -> PyResult<Bound<'py, PyAny>> {
    let move_class = class(py, "Move")?;
    let mut moves = Vec::new();
    for Annotated { hole, marks, comments, variations, .. } in &line.moves {
        let variations: PyResult<Vec<_>> =
            variations.iter().map(|variation| to_python(py, variation)).collect();
        moves.push(move_class.call1((hole.letter(), marks, comments, variations?))?);
    }
    class(py, "Line")?.call1((moves, &line.comments))
}

pub fn from_python(line: &Bound<'_, PyAny>) -> PyResult<Line> {
    Copier { move_count: 0 }.line(line, 0)
}

/// It keeps to a record's limits as it goes, since a Python line may contain itself.
struct Copier {
    move_count: usize,
}

impl Copier {
    fn line(&mut self, source: &Bound<'_, PyAny>, depth: usize) -> PyResult<Line> {
        if depth > MAX_NESTING {
            return Err(from_fault(Fault::TooDeep));
        }
        require_class(source, "Line")?;
        let mut line = Line::default();
        line.comments = strings(source, "comments")?;
        for annotated in list(source, "moves")? {
            line.moves.push(self.annotated(&annotated, depth)?);
        }
        Ok(line)
    }

    fn annotated(&mut self, source: &Bound<'_, PyAny>, depth: usize) -> PyResult<Annotated> {
        self.move_count += 1;
        if self.move_count > MAX_MOVES {
            return Err(from_fault(Fault::TooManyMoves));
        }
        require_class(source, "Move")?;
        let letter: String = source.getattr("hole")?.extract()?;
        let hole: Hole = letter.parse().map_err(value_error)?;
        let mut annotated = Annotated::from(hole);
        annotated.marks = strings(source, "marks")?;
        annotated.comments = strings(source, "comments")?;
        for variation in list(source, "variations")? {
            annotated.variations.push(self.line(&variation, depth + 1)?);
        }
        Ok(annotated)
    }
}

fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("ayoayo.records")?.getattr(name)
}

fn require_class(value: &Bound<'_, PyAny>, name: &str) -> PyResult<()> {
    if value.is_instance(&class(value.py(), name)?)? {
        return Ok(());
    }
    let found = value.get_type().name()?;
    Err(PyTypeError::new_err(format!("a record has a {found} in place of a {name}")))
}

/// An attribute that is a real list. Any other sequence could claim a length that no memory holds.
fn list<'py>(owner: &Bound<'py, PyAny>, name: &str) -> PyResult<Bound<'py, PyList>> {
    let not_a_list = |_| PyTypeError::new_err(format!("in a record, {name} must be a list"));
    owner.getattr(name)?.cast_into().map_err(not_a_list)
}

fn strings(owner: &Bound<'_, PyAny>, name: &str) -> PyResult<Vec<String>> {
    let not_text = |_| PyTypeError::new_err(format!("in a record, {name} must be text"));
    list(owner, name)?.iter().map(|item| item.extract().map_err(not_text)).collect()
}
