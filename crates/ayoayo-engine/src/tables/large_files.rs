//! How [`Tables`] hold their large files.
//!
//! Such a file starts out behind a cache. It is loaded whole for work that reads all of it, and is
//! mapped only for a caller that accepts the danger.

use std::path::Path;
use std::sync::Arc;

use super::Tables;
use super::error::TableError;
use super::layer::Layer;
#[cfg(not(target_family = "wasm"))]
use super::storage::MappedFile;
use super::storage::{Cache, CachedFile};
use crate::Host;

impl Tables {
    /// The most bytes that are kept of large files, unless [another limit](Self::set_cache_limit)
    /// is set.
    pub const DEFAULT_CACHE_LIMIT: u64 = 1 << 30;

    /// Sets the most bytes that are kept of what has been read from large files, and forgets what
    /// is kept now. Once they are used, other look-ups read their file each time, which is much
    /// slower.
    pub fn set_cache_limit(&mut self, bytes: u64) {
        let useful_bytes = self.cached_files().map(|cached| Cache::bytes_for(cached.file())).sum();
        let cache = Arc::new(Cache::new(bytes.min(useful_bytes)));
        for layer in &mut self.layers {
            if let Some(cached) = layer.cached_file() {
                *layer = Arc::new(Layer::cached(cached.file().clone(), cache.clone()));
            }
        }
    }

    /// The memory that they take once their cache is full.
    pub(crate) fn memory(&self) -> u64 {
        let in_memory = self.layers.iter().filter_map(|layer| layer.bytes());
        let table_bytes: usize = in_memory.map(<[u8]>::len).sum();
        // All the files share one cache.
        let cache_bytes = self.cached_files().next().map_or(0, |cached| cached.cache().bytes());
        table_bytes as u64 + cache_bytes
    }

    /// Reads the large files into memory, for work that looks at all of them.
    pub(super) fn load_files(&mut self, host: &dyn Host) -> Result<(), TableError> {
        for layer in &mut self.layers {
            let Some(cached) = layer.cached_file() else { continue };
            if host.stop_requested() {
                return Err(TableError::Stopped);
            }
            *layer = Arc::new(Layer::loaded(cached.file())?);
        }
        Ok(())
    }

    /// The same tables with their large files mapped, if those all can be, within `most_bytes`.
    /// They are only for look-ups, and what is worked out from them holds only if no file
    /// [has changed](Self::changed_file).
    ///
    /// # Safety
    ///
    /// If a file is cut short while the result lives, a look-up raises `SIGBUS`. That must end the
    /// process.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) unsafe fn mapped(&self, most_bytes: u64) -> Option<Tables> {
        let bytes: u64 = self.cached_files().map(|cached| cached.file().layout().total_bytes).sum();
        if bytes > most_bytes {
            return None;
        }
        let mut tables = self.clone();
        for layer in &mut tables.layers {
            let Some(cached) = layer.cached_file() else { continue };
            // SAFETY: the caller has promised the same.
            let map = unsafe { MappedFile::new(cached.file().clone()) }?;
            *layer = Arc::new(Layer::mapped(map));
        }
        Some(tables)
    }

    /// A file that has changed since it was mapped, if there is one.
    pub(crate) fn changed_file(&self) -> Option<&Path> {
        self.layers.iter().find_map(|layer| layer.changed_file())
    }

    fn cached_files(&self) -> impl Iterator<Item = &CachedFile> {
        self.layers.iter().filter_map(|layer| layer.cached_file())
    }
}
