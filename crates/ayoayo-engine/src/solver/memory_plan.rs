//! How a solver's memory is shared out.
//!
//! The search tables may take half. The endgame tables may take half while one is being
//! built, and a quarter between builds. The [working memory](super::working_memory) is whatever
//! those two do not hold, and never less than a quarter.

use super::transposition::TranspositionTable;

/// With less in all, not even small endings could be solved. The extra is working memory.
const LEAST_TOTAL: u64 = 9 << 20;
/// An engine's solver has at least this much working memory, however small its hash is.
const LEAST_ENGINE_WORKING_MEMORY: u64 = 64 << 20;

/// The limits, in bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct MemoryPlan {
    total: u64,
    least_working_memory: u64,
    pub search_tables: u64,
    /// For the endgame tables while one is being built, with that work.
    pub table_building: u64,
    /// For what is kept or mapped of the endgame tables' files.
    pub table_cache: u64,
}

impl MemoryPlan {
    pub fn within(bytes: u64) -> MemoryPlan {
        let total = bytes.max(LEAST_TOTAL);
        MemoryPlan {
            total,
            least_working_memory: total / 4,
            search_tables: TranspositionTable::largest_size_within(bytes / 2),
            table_building: bytes / 2,
            table_cache: bytes / 4,
        }
    }

    /// For an engine's solver, which uses the engine's tables and builds none.
    pub fn for_engine(hash_bytes: u64) -> MemoryPlan {
        let working_memory = hash_bytes.max(LEAST_ENGINE_WORKING_MEMORY);
        MemoryPlan {
            total: hash_bytes + working_memory,
            least_working_memory: working_memory,
            search_tables: TranspositionTable::largest_size_within(hash_bytes),
            table_building: 0,
            table_cache: 0,
        }
    }

    /// The working memory, while the search tables and the endgame tables hold so many bytes.
    pub fn working_memory(self, held_bytes: u64) -> u64 {
        self.total.saturating_sub(held_bytes).max(self.least_working_memory)
    }
}
