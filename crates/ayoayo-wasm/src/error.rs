//! Refusals, as messages for the page to word.

use std::fmt::Display;

use ayoayo::{IllegalMove, Message, ReplayError, RulesError};

use crate::catalogue;

/// Why a request was refused.
#[derive(Debug, PartialEq, Eq)]
pub struct Error {
    /// What the page is given.
    pub message: Message,
}

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// A failure that only a fault in the app itself can cause.
    pub fn internal(cause: impl Display) -> Error {
        catalogue::internal(cause.to_string()).into()
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Error {
        Error { message }
    }
}

/// Lets `?` pass on each of these errors of the library, as its message.
macro_rules! from_library_errors {
    ($($error:ty),*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Error {
                error.message().into()
            }
        }
    )*};
}

from_library_errors!(IllegalMove, ReplayError, RulesError);

#[cfg(feature = "engine")]
from_library_errors!(ayoayo::ParseHoleError, ayoayo::UnknownNumbering, ayoayo::record::Fault);

#[cfg(feature = "engine")]
impl From<ayoayo_engine::OutOfMemory> for Error {
    fn from(_: ayoayo_engine::OutOfMemory) -> Error {
        catalogue::out_of_memory().into()
    }
}

#[cfg(feature = "engine")]
impl From<ayoayo_engine::tables::TableError> for Error {
    fn from(error: ayoayo_engine::tables::TableError) -> Error {
        match error {
            ayoayo_engine::tables::TableError::Memory(cause) => cause.into(),
            ayoayo_engine::tables::TableError::File(..) => catalogue::damaged_table().into(),
            other => Error::internal(other),
        }
    }
}
