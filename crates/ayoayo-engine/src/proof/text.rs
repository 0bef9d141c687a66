//! Reads and writes a proof's text, format 1.
//!
//! ```text
//! ayoayo proof 1
//! rules kalah,seeds=1
//! winner south
//! FEFD…
//! end
//! ```

use std::fmt;
use std::str::FromStr;

use ayoayo::{Hole, Quoted, Rules, Side};

use super::error::ProofError;
use super::walk::Claim;

const TITLE: &str = "ayoayo proof";
const VERSION: &str = "1";
const LAST_LINE: &str = "end";
const MOVES_IN_LINE: usize = 100;

pub(super) struct Strategy {
    pub claim: Claim,
    /// The winner's moves, in the order of the walk.
    pub moves: Vec<Hole>,
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} {VERSION}")?;
        writeln!(f, "rules {}", self.claim.rules)?;
        writeln!(f, "winner {}", self.claim.winner.name())?;
        for holes in self.moves.chunks(MOVES_IN_LINE) {
            let letters: String = holes.iter().map(|hole| hole.letter()).collect();
            writeln!(f, "{letters}")?;
        }
        writeln!(f, "{LAST_LINE}")
    }
}

impl FromStr for Strategy {
    type Err = ProofError;

    fn from_str(text: &str) -> Result<Strategy, ProofError> {
        let mut lines = (1..).zip(text.strip_prefix('\u{feff}').unwrap_or(text).lines());
        read_field(lines.next(), TITLE, read_version)?;
        let rules = read_field(lines.next(), "rules", Rules::from_str)?;
        let winner = read_field(lines.next(), "winner", Side::from_str)?;

        let mut moves = Vec::new();
        loop {
            let (number, line) = lines.next().ok_or(ProofError::CutShort)?;
            if line == LAST_LINE {
                break;
            }
            let is_start_of_last_line = LAST_LINE.starts_with(line) && !text.ends_with('\n');
            if is_start_of_last_line {
                return Err(ProofError::CutShort);
            }
            read_moves(line, &mut moves).map_err(|fault| ProofError::BadLine(number, fault))?;
        }
        if let Some((number, _)) = lines.next() {
            return Err(ProofError::BadLine(number, "it is left over, after \"end\"".into()));
        }
        if !text.ends_with('\n') {
            return Err(ProofError::CutShort);
        }
        Ok(Strategy { claim: Claim { rules, winner }, moves })
    }
}

/// Reads a line that has a name, a space and a value.
fn read_field<T, E: ToString>(
    line: Option<(usize, &str)>,
    name: &str,
    read_value: impl Fn(&str) -> Result<T, E>,
) -> Result<T, ProofError> {
    let (number, line) = line.ok_or(ProofError::CutShort)?;
    let Some(value) = line.strip_prefix(&format!("{name} ")) else {
        let fault = format!("it should start with \"{name}\", but is {}", Quoted::new(line));
        return Err(ProofError::BadLine(number, fault));
    };
    read_value(value).map_err(|fault| ProofError::BadLine(number, fault.to_string()))
}

fn read_version(version: &str) -> Result<(), String> {
    if version == VERSION {
        return Ok(());
    }
    Err(format!("this program reads proof format {VERSION}, not {}", Quoted::new(version)))
}

fn read_moves(line: &str, moves: &mut Vec<Hole>) -> Result<(), String> {
    if line.is_empty() {
        return Err("it is empty".into());
    }
    for letter in line.chars() {
        let Some(hole) = Hole::from_letter(letter) else {
            return Err(format!("{} is not a hole", Quoted::new(&letter.to_string())));
        };
        moves.push(hole);
    }
    Ok(())
}
