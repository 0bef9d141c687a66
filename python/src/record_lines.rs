//! Copies a record's moves, comments and variations to and from Python's `Line` and `Move`.

use ayoayo::Hole;
use ayoayo::record::{Annotated, Fault, Line, MAX_MOVES, MAX_NESTING};
use pyo3::prelude::*;

use crate::errors::{bad_value, unwritable_record};

pub fn to_python<'py>(py: Python<'py>, line: &Line) -> PyResult<Bound<'py, PyAny>> {
    let classes = py.import("ayoayo.records")?;
    let move_class = classes.getattr("Move")?;
    let mut moves = Vec::new();
    for Annotated { hole, marks, comments, variations, .. } in &line.moves {
        let variations: PyResult<Vec<_>> =
            variations.iter().map(|variation| to_python(py, variation)).collect();
        moves.push(move_class.call1((hole.letter(), marks, comments, variations?))?);
    }
    classes.getattr("Line")?.call1((moves, &line.comments))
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
            return Err(unwritable_record(Fault::TooDeep));
        }
        let mut line = Line::default();
        line.comments = source.getattr("comments")?.extract()?;
        for annotated in source.getattr("moves")?.try_iter()? {
            line.moves.push(self.annotated(&annotated?, depth)?);
        }
        Ok(line)
    }

    fn annotated(&mut self, source: &Bound<'_, PyAny>, depth: usize) -> PyResult<Annotated> {
        self.move_count += 1;
        if self.move_count > MAX_MOVES {
            return Err(unwritable_record(Fault::TooManyMoves));
        }
        let letter: String = source.getattr("hole")?.extract()?;
        let hole: Hole = letter.parse().map_err(bad_value)?;
        let mut annotated = Annotated::from(hole);
        annotated.marks = source.getattr("marks")?.extract()?;
        annotated.comments = source.getattr("comments")?.extract()?;
        let variations: Vec<Bound<'_, PyAny>> = source.getattr("variations")?.extract()?;
        for variation in &variations {
            annotated.variations.push(self.line(variation, depth + 1)?);
        }
        Ok(annotated)
    }
}
