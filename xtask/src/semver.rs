//! Checks that Rust programs written against a release still compile.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::tools::{self, cargo, root, run};
use crate::{released_programs, releases};

/// It reads rustdoc's JSON, whose format changes, so a newer Rust may need a newer version.
const CHECKER_VERSION: &str = "0.51.0";

const LIBRARIES: [&str; 3] = ["ayoayo", "ayoayo-engine", "ayoayo-server"];

/// The libraries that have features. An item that moves behind one is a break too.
const LIBRARIES_WITH_FEATURES: [&str; 2] = ["ayoayo", "ayoayo-engine"];

pub fn check() -> Result<()> {
    let commits = releases::commits()?;
    for commit in &commits {
        releases::require_in_history(commit)?;
    }
    let checker = install_checker()?;
    for commit in &commits {
        let release = check_out(commit)?;
        compare_interfaces(&checker, &release, &LIBRARIES, "--all-features")?;
        compare_interfaces(
            &checker,
            &release,
            &LIBRARIES_WITH_FEATURES,
            "--only-explicit-features",
        )?;
        released_programs::compile(&release, &LIBRARIES)
            .with_context(|| format!("the programs of {commit} no longer compile"))?;
    }
    Ok(())
}

fn install_checker() -> Result<PathBuf> {
    let folder = root().join("target/tools").join(format!("semver-checks-{CHECKER_VERSION}"));
    let program = format!("cargo-semver-checks{}", std::env::consts::EXE_SUFFIX);
    let checker = folder.join("bin").join(program);
    if !checker.exists() {
        let mut install = cargo("install cargo-semver-checks --locked --debug");
        install.args(["--version", CHECKER_VERSION]).arg("--root").arg(&folder);
        // Its own debug profile optimises, which takes far longer than it saves on small crates.
        install.args(["--config", r#"profile.dev.package."*".opt-level=0"#]);
        run(install.env("CARGO_PROFILE_DEV_DEBUG", "false"))?;
    }
    Ok(checker)
}

/// A copy of the release's sources that may be changed freely.
fn check_out(commit: &str) -> Result<PathBuf> {
    let folder = root().join("target/released-sources").join(commit);
    tools::empty_folder(&folder)?;
    let mut clone = Command::new("git");
    run(clone.args(["clone", "--quiet", "--shared", "--no-checkout"]).arg(root()).arg(&folder))?;
    let mut checkout = Command::new("git");
    run(checkout.current_dir(&folder).args(["checkout", "--quiet", "--detach", commit]))?;
    Ok(folder)
}

fn compare_interfaces(
    checker: &Path,
    release: &Path,
    libraries: &[&str],
    features: &str,
) -> Result<()> {
    let mut command = Command::new(checker);
    command.current_dir(root()).args(["semver-checks", features]);
    command.arg("--baseline-root").arg(release);
    // Otherwise the version numbers decide what is allowed, and raising one would excuse a break.
    command.args(["--release-type", "minor"]);
    for library in libraries {
        command.args(["--package", library]);
    }
    run(&mut command)
}
