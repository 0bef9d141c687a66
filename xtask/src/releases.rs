//! The folder `releases`, which holds each release's fixtures under the name of its commit.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::browsers;
use crate::tools::{self, cargo, on_path, root, run};

pub fn commits() -> Result<Vec<String>> {
    let mut commits = Vec::new();
    for entry in fs::read_dir(root().join("releases"))? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            commits.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    ensure!(!commits.is_empty(), "the folder `releases` holds no release");
    commits.sort();
    Ok(commits)
}

pub fn require_in_history(commit: &str) -> Result<()> {
    let is_hash = commit.len() >= 7 && commit.chars().all(|digit| digit.is_ascii_hexdigit());
    ensure!(is_hash, "a release is named by its commit's hash, and {commit:?} is not one");
    let mut git = Command::new("git");
    git.current_dir(root()).args(["cat-file", "-e", &format!("{commit}^{{commit}}")]);
    run(&mut git).with_context(|| {
        format!("this clone lacks the commit {commit}; a shallow one needs `git fetch --unshallow`")
    })
}

pub fn record(commit: &str, ayo: &Path) -> Result<()> {
    require_in_history(commit)?;
    let ayo = ayo.canonicalize().with_context(|| format!("cannot find {}", ayo.display()))?;
    ensure!(on_path("faketime").is_some(), "recording needs the program `faketime`");
    tools::install_packages()?;
    let browser = browsers::chromium_variable()?;

    // A recording that fails halfway must leave the committed fixtures as they are.
    let draft = root().join("target/release-draft");
    tools::empty_folder(&draft)?;

    // The browser goes first, since the records that it exports are surveyed with the others.
    let mut browser_recorder = Command::new("node");
    browser_recorder.current_dir(root().join("web")).arg("tests/release/record.js").arg(&draft);
    run(browser_recorder.env("AYO", &ayo).envs(browser))?;

    let mut recorder = cargo("test --locked --package ayoayo-cli --test release -- --ignored");
    run(recorder.env("AYO", &ayo).env("FIXTURES", &draft))?;

    let folder = root().join("releases").join(commit);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(root().join("releases"))?;
    Ok(fs::rename(draft, folder)?)
}
