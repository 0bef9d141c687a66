//! Builds the Python package's wheel, and checks and tests all the Python, in a virtual environment
//! under `target`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::tools::{apt_install, can_use_apt, empty_folder, last_changed, on_path, root, run};

const ENVIRONMENT: &str = "target/python";
const REQUIREMENTS: &str = "python/requirements-dev.txt";
/// It is written once the tools are installed.
const STAMP: &str = "target/python/installed";
/// All the Python but the tests, and the two scripts that are kept as they were released.
const TYPED_SOURCES: &str = "proof/check.py python/ayoayo python/examples python/tools";

/// The tools must be [installed](install_tools).
pub fn check() -> Result<()> {
    run(&mut module("ruff format --no-cache --check ."))?;
    run(&mut module("ruff check --no-cache ."))?;
    run(&mut module(&format!("mypy {TYPED_SOURCES}")))?;
    run(&mut module("unittest discover --start-directory proof"))?;

    // The debug profile shares what the Rust tests have compiled, and checks more as it runs.
    let wheel = build("build --locked --profile dev")?;
    run(module("pip install --quiet --force-reinstall --no-deps").arg(wheel))?;
    run(&mut module("mypy.stubtest --mypy-config-file pyproject.toml ayoayo._native"))?;
    run(&mut module("pytest --quiet"))
}

/// Installs the package from its source distribution, as a user would, and gives the path of the
/// `ayo` that comes with it.
pub fn install_from_sdist() -> Result<PathBuf> {
    install_tools()?;
    let sdist = build("sdist")?;
    run(module("pip install --force-reinstall --no-deps --no-cache-dir").arg(sdist))?;
    Ok(program("ayo"))
}

/// Runs maturin with these arguments, and gives the file that it makes.
fn build(arguments: &str) -> Result<PathBuf> {
    let folder = root().join("target/python-dist");
    empty_folder(&folder)?;
    let mut maturin = module(&format!("maturin {arguments} --out"));
    run(maturin.arg(&folder))?;
    Ok(fs::read_dir(folder)?.next().context("maturin made no file")??.path())
}

/// Runs a module in the environment, with these arguments, parted by spaces.
pub fn module(arguments: &str) -> Command {
    let mut command = Command::new(program("python"));
    command.arg("-m").args(arguments.split(' ')).current_dir(root());
    command
}

/// The path of a program in the environment.
pub fn program(name: &str) -> PathBuf {
    programs_folder().join(format!("{name}{EXE_SUFFIX}"))
}

pub fn programs_folder() -> PathBuf {
    root().join(ENVIRONMENT).join(if cfg!(windows) { "Scripts" } else { "bin" })
}

pub fn install_tools() -> Result<()> {
    if last_changed(STAMP) > last_changed(REQUIREMENTS) {
        return Ok(());
    }
    if let Err(error) = create_environment() {
        if !can_use_apt() {
            return Err(error);
        }
        // Debian's Python comes without the module that makes an environment.
        apt_install("python3 python3-venv")?;
        create_environment()?;
    }
    run(&mut module(&format!("pip install --quiet --requirement {REQUIREMENTS}")))?;
    Ok(fs::write(root().join(STAMP), "")?)
}

fn create_environment() -> Result<()> {
    let python = on_path("python3").or_else(|| on_path("python"));
    let python = python.context("the tests need Python 3.10 or later, from python.org")?;
    let folder = root().join(ENVIRONMENT);
    empty_folder(&folder)?;
    run(Command::new(python).args(["-m", "venv"]).arg(folder))
}
