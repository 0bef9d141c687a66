//! The embedded app is read by a macro, which Cargo cannot see into.

fn main() {
    println!("cargo::rerun-if-changed=app");
}
