//! The licences of the crates in a binary, which must go wherever it does.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::tools::{cargo, output_of};

/// For what one of our packages links: each licence text once, under the crates that carry it.
pub fn of(our_package: &str, target: &str) -> Result<String> {
    let tree = "tree --locked --edges normal,no-proc-macro --prefix none --target";
    let linked = output_of(cargo(tree).args([target, "--package", our_package]))?;
    let metadata =
        output_of(cargo("metadata --locked --format-version 1 --filter-platform").arg(target))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut crates_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("Cargo listed no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        let is_ours = package["source"].is_null();
        if is_ours || !linked.lines().any(|line| line == name) {
            continue;
        }
        let mut texts = licence_texts(&Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            texts.push(format!("Under {}. See {}\n", field("license"), field("repository")));
        }
        for text in texts {
            crates_by_text.entry(text).or_default().push(name.clone());
        }
    }
    let sections = crates_by_text
        .iter()
        .map(|(text, crates)| format!("== {} ==\n\n{text}\n", crates.join(", ")));
    Ok(sections.collect())
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        let is_licence = ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start));
        if is_licence && path.is_file() {
            texts.push(String::from_utf8_lossy(&fs::read(path)?).into_owned());
        }
    }
    Ok(texts)
}
