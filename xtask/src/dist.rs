//! Makes the files of a release for this system in `dist`, and tries each.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::tools::{self, cargo, empty_folder, output_of, root, run};
use crate::{bundle, notices, python, toolchain};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The oldest that Rust supports, from 2012. The wheel's tag `manylinux2014` means the same.
const OLDEST_GLIBC: &str = "2.17";
/// What goes beside the command, from the top folder.
const PAPERS: [&str; 5] = ["README.md", "LICENSE-APACHE", "LICENSE-MIT", "docs", "proof"];

pub fn build() -> Result<()> {
    bundle::check()?;
    python::install_tools()?;
    run(&mut python::module("pip install --quiet --requirement python/requirements-dist.txt"))?;
    let target = output_of(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let target = target.trim();
    let dist = root().join("dist");
    let staging = root().join("target/dist-staging");
    empty_folder(&dist)?;
    empty_folder(&staging)?;

    let ayo = build_command(target)?;
    let program_folder = staging.join(format!("ayo-{VERSION}-{target}"));
    stage_command(&ayo, target, &program_folder)?;
    archive(&program_folder, if cfg!(windows) { "zip" } else { "tar.gz" }, &dist)?;

    let site_folder = staging.join(format!("ayoayo-site-{VERSION}"));
    run(Command::new(ayo).args(["serve", "--export"]).arg(&site_folder))?;
    archive(&site_folder, "zip", &dist)?;

    build_wheel(target, &dist)?;
    write_checksums(&dist)?;
    run(Command::new(python::program("python"))
        .arg(root().join("python/tools/try_dist.py"))
        .arg(dist))
}

/// Returns the path of `ayo`.
fn build_command(target: &str) -> Result<PathBuf> {
    let mut build = if cfg!(target_os = "linux") {
        cargo(&format!("zigbuild --target {target}.{OLDEST_GLIBC}"))
    } else {
        cargo(&format!("build --target {target}"))
    };
    build.args(["--locked", "--profile", "dist", "--bin", "ayo"]);
    run(for_other_machines(&mut build))?;
    Ok(root().join("target").join(target).join("dist").join(format!("ayo{EXE_SUFFIX}")))
}

fn build_wheel(target: &str, dist: &Path) -> Result<()> {
    let mut maturin = python::module(&format!("maturin build --locked --target {target} --out"));
    maturin.arg(dist);
    if cfg!(target_os = "linux") {
        maturin.args(["--zig", "--compatibility", "manylinux2014"]);
    }
    // pyproject.toml has the wheel include this file, if it is there.
    let notices = root().join("python/ayoayo/THIRD-PARTY.txt");
    fs::write(&notices, notices::of("ayoayo-python", target)?)?;
    let built = run(for_other_machines(&mut maturin));
    fs::remove_file(notices)?;
    built
}

/// Sets up a build whose result needs nothing of this machine, and tells nothing of it.
fn for_other_machines(build: &mut Command) -> &mut Command {
    let mut flags = toolchain::path_remaps();
    if cfg!(windows) {
        // Otherwise it needs Visual C++'s runtime to be installed.
        flags.push("-Ctarget-feature=+crt-static".to_owned());
    }
    build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    build.env("PATH", tools::path_starting_with(&python::programs_folder()))
}

fn stage_command(ayo: &Path, target: &str, folder: &Path) -> Result<()> {
    fs::create_dir(folder)?;
    fs::copy(ayo, folder.join(format!("ayo{EXE_SUFFIX}")))?;
    fs::write(folder.join("THIRD-PARTY.txt"), notices::of("ayoayo-cli", target)?)?;
    // Git leaves out whatever else lies in those folders.
    let papers = output_of(Command::new("git").arg("ls-files").args(PAPERS).current_dir(root()))?;
    for paper in papers.lines() {
        let copy = folder.join(paper);
        fs::create_dir_all(copy.parent().context("a file is in a folder")?)?;
        fs::copy(root().join(paper), copy)?;
    }
    Ok(())
}

/// Packs a folder, under its own name. Python's library does it, since Python is here for the wheel.
fn archive(folder: &Path, extension: &str, dist: &Path) -> Result<()> {
    let name = folder.file_name().context("a folder has a name")?;
    let packer = if extension == "zip" { "zipfile" } else { "tarfile" };
    let mut pack = python::module(&format!("{packer} --create"));
    pack.arg(dist.join(name).with_added_extension(extension)).arg(name);
    run(pack.current_dir(folder.parent().context("a folder is in another")?))
}

/// In the form that `sha256sum --check` reads.
fn write_checksums(dist: &Path) -> Result<()> {
    let mut lines = Vec::new();
    for entry in fs::read_dir(dist)? {
        let entry = entry?;
        let digest = Sha256::digest(fs::read(entry.path())?);
        lines.push(format!("{digest:x}  {}\n", entry.file_name().display()));
    }
    lines.sort();
    Ok(fs::write(dist.join("SHA256SUMS"), lines.concat())?)
}
