//! Finding, installing and running other programs.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

/// The repository's top folder.
pub fn root() -> PathBuf {
    let mut folder = Path::new(env!("CARGO_MANIFEST_DIR")).to_owned();
    folder.pop();
    folder
}

/// Cargo in the top folder, with these arguments, parted by spaces.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(root());
    command
}

/// npm in the folder `web`, with these arguments, parted by spaces.
pub fn npm(arguments: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.args(arguments.split(' ')).current_dir(root().join("web"));
    command
}

/// Shows a command and runs it. It is an error if the command fails.
pub fn run(command: &mut Command) -> Result<()> {
    eprintln!("$ {command:?}");
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

/// Runs a command, and gives what it prints. It is an error if the command fails.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let name = format!("{name}{EXE_SUFFIX}");
    std::env::split_paths(&path).map(|folder| folder.join(&name)).find(|file| file.is_file())
}

/// The value of `PATH`, with this folder first.
pub fn path_starting_with(folder: &Path) -> OsString {
    let mut path = folder.as_os_str().to_owned();
    path.push(if cfg!(windows) { ";" } else { ":" });
    path.push(std::env::var_os("PATH").unwrap_or_default());
    path
}

/// Makes a folder, in place of whatever was there.
pub fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Installs the web app's packages, unless those that are there are newer than the lock file.
pub fn install_packages() -> Result<()> {
    ensure!(
        on_path("node").is_some(),
        "the web app's tools need Node.js 20.19 or later, from nodejs.org"
    );
    let installed = last_changed("web/node_modules/.package-lock.json");
    let wanted = last_changed("web/package-lock.json");
    if installed.is_none() || installed < wanted {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    Ok(())
}

pub fn last_changed(file: &str) -> Option<SystemTime> {
    root().join(file).metadata().ok()?.modified().ok()
}

/// Installs packages from conda-forge under a name in `target`, once. Returns their programs' folder.
pub fn conda_programs(name: &str, packages: &[impl AsRef<OsStr>]) -> Result<PathBuf> {
    let prefix = root().join("target/conda").join(name);
    let programs = prefix.join("bin");
    if !programs.exists() {
        ensure!(on_path("micromamba").is_some(), "{name} is missing, and so is micromamba");
        let mut create = Command::new("micromamba");
        create.args(["create", "-y", "--no-deps", "-c", "conda-forge", "-p"]).arg(&prefix);
        run(create.args(packages))?;
    }
    Ok(programs)
}

pub fn can_use_apt() -> bool {
    let user_id = Command::new("id").arg("-u").output();
    let is_root = user_id.is_ok_and(|output| output.stdout.trim_ascii() == b"0");
    is_root && on_path("apt-get").is_some()
}

/// Installs Debian packages, whose names are parted by spaces.
pub fn apt_install(packages: &str) -> Result<()> {
    apt_get("update -qq")?;
    apt_get(&format!("install -y -qq --no-install-recommends {packages}"))
}

fn apt_get(arguments: &str) -> Result<()> {
    let mut command = Command::new("apt-get");
    run(command.args(arguments.split(' ')).env("DEBIAN_FRONTEND", "noninteractive"))
}
