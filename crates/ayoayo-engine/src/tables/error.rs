//! The errors that work on tables makes of a failed read or write.

use std::io;
use std::path::Path;

pub use crate::table_error::{FileFault, TableError};

impl TableError {
    pub(super) fn io(path: &Path, error: io::Error) -> TableError {
        TableError::File(path.to_owned(), FileFault::Io(error.to_string()))
    }

    pub(super) fn bad_block(path: &Path) -> TableError {
        let fault = FileFault::Damaged("a block cannot be read or fails its checksum");
        TableError::File(path.to_owned(), fault)
    }
}
