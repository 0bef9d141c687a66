//! Lets a solver read large tables through a map of their files, and still never trust a file that
//! has changed.

use super::Solver;
use crate::tables::Tables;

impl Solver {
    /// Maps the files of its large tables into memory, if they fit in its limit. That saves copying
    /// from them, which can double the time of a first short proof. Call it after
    /// [`set_memory`](Self::set_memory).
    ///
    /// Values stay right if a file changes: the solver notices, and goes back to copying.
    ///
    /// # Safety
    ///
    /// If a file is cut short while the solver lives, the process gets `SIGBUS`. The caller must
    /// rule that out, or handle the signal by ending the process.
    #[cfg(not(target_family = "wasm"))]
    pub unsafe fn map_tables(&mut self) {
        // SAFETY: the caller has promised the same, and the map never leaves this solver.
        self.mapped_tables = unsafe { self.tables.mapped(self.plan.table_cache) };
    }

    /// The tables that look-ups use. Work on them must go through
    /// [`with_unchanged_tables`](Self::with_unchanged_tables).
    pub(super) fn quickest_tables(&self) -> &Tables {
        self.mapped_tables.as_ref().unwrap_or(&self.tables)
    }

    /// Does some work that looks up tables. If a mapped file has changed meanwhile, all that was
    /// proved may be wrong, so it is forgotten and the work is done again without the map.
    pub(super) fn with_unchanged_tables<T>(&mut self, work: impl Fn(&mut Solver) -> T) -> T {
        let result = work(self);
        let has_changed = self.mapped_tables.as_ref().and_then(Tables::changed_file).is_some();
        if !has_changed {
            return result;
        }
        self.mapped_tables = None;
        self.search_tables.transpositions.clear();
        work(self)
    }
}
