//! Reading and writing records.

use std::io::{self, Cursor, Read};

use ayoayo::record;
use pyo3::prelude::*;

use crate::errors::{from_fault, from_read_error, value_error};
use crate::exclusive::Exclusive;
use crate::game::{Game, parse_rules};
use crate::record_lines;

/// A record as it was read or made. Python keeps its tags and its line, which a user may change,
/// and passes them back when it needs the result.
#[pyclass(module = "ayoayo._native", frozen)]
pub struct Record(record::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(game: &Game) -> Record {
        Record(record::Record::new(&game.0))
    }

    fn game(&self) -> Game {
        Game(self.0.game().clone())
    }

    fn tags(&self) -> Vec<(&str, &str)> {
        self.0.tags().collect()
    }

    fn line<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        record_lines::to_python(py, self.0.line())
    }

    fn with_line(&self, line: &Bound<'_, PyAny>) -> PyResult<Record> {
        let mut record = self.0.clone();
        record.set_line(record_lines::from_python(line)?).map_err(from_fault)?;
        Ok(Record(record))
    }

    /// A copy with just these tags.
    fn with_tags(&self, tags: Vec<(String, String)>) -> PyResult<Record> {
        let mut record = self.0.clone();
        for (old_name, _) in self.0.tags() {
            if tags.iter().all(|(name, _)| name != old_name) {
                record.remove_tag(old_name);
            }
        }
        for (name, value) in &tags {
            record.set_tag(name, value).map_err(from_fault)?;
        }
        Ok(Record(record))
    }

    fn to_ogn(&self) -> PyResult<String> {
        self.0.to_ogn().map_err(from_fault)
    }
}

#[pyclass(module = "ayoayo._native", frozen)]
pub struct Reader(Exclusive<record::Reader<Chunks>>);

#[pymethods]
impl Reader {
    /// `next_chunk` gives some more bytes each time that it is called, and none at the end.
    #[new]
    fn new(next_chunk: Py<PyAny>, rules: Option<&str>, numbers: Option<&str>) -> PyResult<Reader> {
        let chosen_rules = rules.map(parse_rules).transpose()?;
        let numbering = numbers.map(str::parse).transpose().map_err(value_error)?;
        let input = Chunks { next_chunk, chunk: Cursor::default() };
        let reader = record::Reader::new(input, chosen_rules.unwrap_or_default())
            .with_rules_chosen(chosen_rules.is_some())
            .with_numbering(numbering);
        Ok(Reader(Exclusive::new("reader", reader)))
    }

    /// The next record, with the notes and warnings about it. Reading can go on after an error.
    fn read(&self) -> PyResult<Option<(Record, Vec<String>)>> {
        let Some(entry) = self.0.lock()?.next() else { return Ok(None) };
        let mut entry = entry.map_err(from_read_error)?;
        entry.keep_prose();
        let notes = entry.notes.iter().map(ToString::to_string);
        let warnings = entry.warnings.iter().map(ToString::to_string);
        Ok(Some((Record(entry.record), notes.chain(warnings).collect())))
    }
}

/// The bytes that a Python function gives.
struct Chunks {
    next_chunk: Py<PyAny>,
    chunk: Cursor<Vec<u8>>,
}

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_used_up = self.chunk.position() == self.chunk.get_ref().len() as u64;
        if is_used_up {
            let bytes: PyResult<Vec<u8>> =
                Python::attach(|py| self.next_chunk.call0(py)?.extract(py));
            self.chunk = Cursor::new(bytes.map_err(io::Error::other)?);
        }
        self.chunk.read(buffer)
    }
}
