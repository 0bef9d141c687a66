//! The project's checks: `cargo xtask test` and `cargo xtask package`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

const USAGE: &str = "usage: cargo xtask <task>

  test      formatting, lints, documentation and every test
  package   package the crates, then install ayo from the last commit and run it";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.join(" ").as_str() {
        "test" => test(),
        "package" => package(),
        _ => bail!("{USAGE}"),
    }
}

fn test() -> Result<()> {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo(tool).arg("--version").output()?.status.success() {
            run(Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    run(&mut cargo("fmt --all --check"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- -D warnings"))?;
    run(cargo("doc --locked --no-deps --lib").env("RUSTDOCFLAGS", "-D warnings"))?;
    run(&mut cargo("test --locked"))
}

fn package() -> Result<()> {
    // A second run at one version would verify against the first run's stale crates.
    let scratch = root().join("target/package-check");
    if scratch.exists() {
        std::fs::remove_dir_all(&scratch)?;
    }
    run(cargo("package --locked --workspace --target-dir").arg(&scratch))?;
    let url = format!("file://{}", root().display());
    run(cargo("install --locked ayoayo-cli --git").arg(url).arg("--root").arg(&scratch))?;
    run(Command::new(scratch.join("bin/ayo")).arg("show").current_dir(std::env::temp_dir()))
}

fn root() -> PathBuf {
    let mut folder = Path::new(env!("CARGO_MANIFEST_DIR")).to_owned();
    folder.pop();
    folder
}

fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(root());
    command
}

fn run(command: &mut Command) -> Result<()> {
    eprintln!("$ {command:?}");
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
}
