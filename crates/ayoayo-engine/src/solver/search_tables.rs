//! What a solver remembers from one question to the next, and how that shares its memory.

use ayoayo::Rules;

use super::proof_number::ProofNumberTable;
use super::transposition::TranspositionTable;
use crate::{Host, OutOfMemory};

/// Where proof numbers are used, they take one part in so many.
const PROOF_NUMBER_SHARE: u64 = 4;

pub(super) struct SearchTables {
    pub transpositions: TranspositionTable,
    pub proof_numbers: ProofNumberTable,
    bytes: u64,
    rules: Rules,
}

impl SearchTables {
    pub fn new(bytes: u64, rules: Rules) -> Result<SearchTables, OutOfMemory> {
        let proof_number_bytes = if rules.can_repeat() { bytes / PROOF_NUMBER_SHARE } else { 0 };
        Ok(SearchTables {
            transpositions: TranspositionTable::new(bytes - proof_number_bytes)?,
            proof_numbers: ProofNumberTable::new(proof_number_bytes)?,
            bytes,
            rules,
        })
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// Larger tables, with the bounds that have been proved. The proof numbers start afresh.
    pub fn grown(&self, bytes: u64, host: &dyn Host) -> Result<SearchTables, OutOfMemory> {
        let larger = SearchTables::new(bytes, self.rules)?;
        self.transpositions.copy_into(&larger.transpositions, host);
        Ok(larger)
    }
}
