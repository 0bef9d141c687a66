//! Builds the web app, which is committed so that Rust alone can install the product.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::tools::{self, npm, root, run};
use crate::wasm;

/// The file that holds a checksum of the inputs that the committed app was built from.
const STAMP: &str = "crates/ayoayo-server/app.hash";

/// Everything that the app is built from.
const INPUTS: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "crates/ayoayo/Cargo.toml",
    "crates/ayoayo/src",
    "crates/ayoayo-engine/Cargo.toml",
    "crates/ayoayo-engine/book",
    "crates/ayoayo-engine/networks",
    "crates/ayoayo-engine/src",
    "crates/ayoayo-wasm/Cargo.toml",
    "crates/ayoayo-wasm/src",
    "web/floor",
    "web/index.html",
    "web/package-lock.json",
    "web/package.json",
    "web/public",
    "web/src",
    "web/svelte.config.js",
    "web/tsconfig.json",
    "web/vite.config.ts",
    "xtask/src/bin/bindgen.rs",
    "xtask/src/bundle.rs",
    "xtask/src/notices.rs",
    "xtask/src/toolchain.rs",
    "xtask/src/wasm.rs",
];

pub fn build() -> Result<()> {
    wasm::build()?;
    tools::install_packages()?;
    run(&mut npm("run build"))?;
    fs::write(root().join(STAMP), checksum_of_inputs()? + "\n")?;
    Ok(())
}

pub fn check() -> Result<()> {
    let stamp = fs::read_to_string(root().join(STAMP))?;
    let is_fresh = stamp.trim() == checksum_of_inputs()?;
    ensure!(is_fresh, "the web app is older than its sources; run `cargo xtask bundle`");
    Ok(())
}

fn checksum_of_inputs() -> Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    for input in INPUTS {
        hash_path(&mut hasher, &root().join(input))?;
    }
    Ok(format!("{:08x}", hasher.finalize()))
}

/// Adds a file's name and contents, or those of everything in a folder.
fn hash_path(hasher: &mut crc32fast::Hasher, path: &Path) -> Result<()> {
    hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
    if path.is_file() {
        hasher.update(&fs::read(path)?);
        return Ok(());
    }
    let mut children = Vec::new();
    for entry in fs::read_dir(path)? {
        children.push(entry?.path());
    }
    // Systems list a folder in different orders.
    children.sort();
    for child in &children {
        hash_path(hasher, child)?;
    }
    Ok(())
}
