//! Lints and tests the proof's checker, with tools in a virtual environment under `target`.

use std::process::Command;

use anyhow::{Context, Result};

use crate::tools::{apt_get, can_use_apt, empty_folder, last_changed, on_path, root, run};

const ENVIRONMENT: &str = "target/python";
const REQUIREMENTS: &str = "proof/requirements-dev.txt";
/// It is written once the tools are installed.
const STAMP: &str = "target/python/installed";

pub fn check() -> Result<()> {
    install_tools()?;
    run(&mut module("ruff format --no-cache --check proof"))?;
    run(&mut module("ruff check --no-cache proof"))?;
    run(&mut module("mypy --strict --cache-dir target/mypy proof/check.py"))?;
    run(&mut module("unittest discover --start-directory proof"))
}

/// Runs a module in the environment, with these arguments, parted by spaces.
fn module(arguments: &str) -> Command {
    let python = if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" };
    let mut command = Command::new(root().join(ENVIRONMENT).join(python));
    command.arg("-m").args(arguments.split(' ')).current_dir(root());
    command
}

fn install_tools() -> Result<()> {
    if last_changed(STAMP) > last_changed(REQUIREMENTS) {
        return Ok(());
    }
    if let Err(error) = create_environment() {
        if !can_use_apt() {
            return Err(error);
        }
        // Debian's Python comes without the module that makes an environment.
        apt_get("update -qq")?;
        apt_get("install -y -qq --no-install-recommends python3 python3-venv")?;
        create_environment()?;
    }
    run(&mut module(&format!("pip install --quiet --requirement {REQUIREMENTS}")))?;
    Ok(std::fs::write(root().join(STAMP), "")?)
}

fn create_environment() -> Result<()> {
    let python = on_path("python3").or_else(|| on_path("python"));
    let python = python.context("the tests need Python 3.10 or later, from python.org")?;
    let folder = root().join(ENVIRONMENT);
    empty_folder(&folder)?;
    run(Command::new(python).args(["-m", "venv"]).arg(folder))
}
