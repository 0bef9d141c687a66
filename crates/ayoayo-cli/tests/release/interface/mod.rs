//! Surveys of what programs rely on. None notes an estimate, a node count, a time or a sentence.

pub mod commands;
pub mod flags;
pub mod http;
pub mod uci;
