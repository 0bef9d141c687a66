//! What the web app may ask of the rules and the engine.
//!
//! It is built twice. The rules alone are small, and answer at once on the page's own thread. With
//! the feature `engine`, it also searches and reads records, in a worker.
//!
//! The modules here are plain Rust, and are tested as such. `bindings` hands them to JavaScript, and
//! the test in `typescript` writes the types of all that crosses.

#[cfg(target_family = "wasm")]
mod bindings;
// Each build says only some of these, and only the test lists them.
#[allow(dead_code)]
mod catalogue;
#[cfg(feature = "engine")]
pub mod engine;
mod error;
pub mod matches;
#[cfg(feature = "engine")]
pub mod records;
pub mod rule_sets;
pub mod steps;
#[cfg(all(test, feature = "engine"))]
mod typescript;
pub mod view;

pub use error::{Error, Result};
