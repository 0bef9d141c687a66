//! Ayo.
fn main() {}
