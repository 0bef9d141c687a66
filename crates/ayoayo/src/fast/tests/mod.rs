//! Tests that need rule sets or instruction sets which the public interface cannot make.

mod cases;
mod every_part;
mod four_lanes;
