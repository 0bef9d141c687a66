//! Finding, installing and running other programs.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    let mut folder = Path::new(env!("CARGO_MANIFEST_DIR")).to_owned();
    folder.pop();
    folder
}

pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(root());
    command
}

pub fn npm(arguments: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.args(arguments.split(' ')).current_dir(root().join("web"));
    command
}

pub fn run(command: &mut Command) -> Result<()> {
    eprintln!("$ {command:?}");
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH")?;
    let name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&path).map(|folder| folder.join(&name)).find(|file| file.is_file())
}

pub fn install_packages() -> Result<()> {
    ensure!(
        on_path("node").is_some(),
        "the web app's tools need Node.js 20.19 or later, from nodejs.org"
    );
    let changed =
        |file: &str| root().join("web").join(file).metadata().and_then(|it| it.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        run(&mut npm("ci --no-audit --no-fund"))?;
    }
    Ok(())
}

/// The system's Chromium, or `None` for Playwright's own. One of them is installed if need be.
pub fn browser() -> Result<Option<PathBuf>> {
    let find = || {
        let named = std::env::var_os("CHROMIUM").map(PathBuf::from);
        named.or_else(|| {
            ["chromium", "chromium-browser", "google-chrome"].into_iter().find_map(on_path)
        })
    };
    let is_root =
        Command::new("id").arg("-u").output().is_ok_and(|it| it.stdout.trim_ascii() == b"0");
    if find().is_none() && is_root && on_path("apt-get").is_some() {
        for arguments in [
            &["update", "-qq"][..],
            &["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"],
        ] {
            run(Command::new("apt-get").args(arguments).env("DEBIAN_FRONTEND", "noninteractive"))?;
        }
    }
    if find().is_none() {
        run(&mut npm("exec playwright install chromium"))?;
    }
    Ok(find())
}
