//! The project's checks, and the build of its web app.

mod browsers;
mod bundle;
mod cross;
mod dist;
mod notices;
mod python;
mod released_programs;
mod releases;
mod semver;
mod toolchain;
mod tools;
mod wasm;

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};

use tools::{cargo, npm, root, run};

const USAGE: &str = "usage: cargo xtask <task>

  test           formatting, lints, documentation and every test, the browser's too
  bundle         build the web app into crates/ayoayo-server/app
  bundle --check say whether that was built from today's sources
  cross          test the vector back ends of ARM and WebAssembly, and lint other systems' code
                 and the release workflow
  dist           make a release's files for this system in dist, and try each
  package        package the crates, then install ayo from the last commit and from the Python
                 source distribution, and run each
  semver         check the libraries against every release
  record-release COMMIT AYO
                 make the fixtures in releases/COMMIT with that release's binary";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match words[..] {
        ["test"] => test(),
        ["bundle"] => bundle::build(),
        ["bundle", "--check"] => bundle::check(),
        ["cross"] => cross::check(),
        ["dist"] => dist::build(),
        ["package"] => package(),
        ["semver"] => semver::check(),
        ["record-release", commit, ayo] => releases::record(commit, ayo.as_ref()),
        _ => bail!("{USAGE}"),
    }
}

fn test() -> Result<()> {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !cargo(tool).arg("--version").output()?.status.success() {
            run(Command::new("rustup").args(["component", "add", component]))?;
        }
    }
    tools::install_packages()?;
    python::install_tools()?;
    let chromium = browsers::chromium_variable()?;
    let firefox = browsers::firefox()?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut npm("run check"))?;
    let mut clippy = cargo("clippy --locked --workspace --all-targets -- -D warnings");
    run(clippy.env("PYO3_PYTHON", python::program("python")))?;
    run(cargo("doc --locked --no-deps --lib").env("RUSTDOCFLAGS", "-D warnings"))?;
    run(&mut cargo("test --locked"))?;
    python::check()?;
    run(&mut npm("run test:unit"))?;
    // The Rust tests have built it, beside this program.
    let ayo = std::env::current_exe()?.with_file_name(format!("ayo{EXE_SUFFIX}"));
    run(npm("test").env("AYO", ayo).env("FIREFOX", firefox).envs(chromium))
}

fn package() -> Result<()> {
    // A second run at one version would verify against the first run's stale crates.
    let scratch = root().join("target/package-check");
    tools::empty_folder(&scratch)?;
    let crates = "-p ayoayo -p ayoayo-engine -p ayoayo-server -p ayoayo-cli";
    run(cargo(&format!("package --locked {crates} --target-dir")).arg(&scratch))?;
    let url = format!("file://{}", root().display());
    run(cargo("install --locked ayoayo-cli --git").arg(url).arg("--root").arg(&scratch))?;
    export_app(&scratch.join("bin/ayo"), &scratch.join("app"))?;
    export_app(&python::install_from_sdist()?, &scratch.join("app-from-python"))
}

fn export_app(ayo: &Path, folder: &Path) -> Result<()> {
    let mut export = Command::new(ayo);
    export.args(["serve", "--export"]).arg(folder);
    // Away from the checkout, it can only use what was built into it.
    run(export.current_dir(std::env::temp_dir()))
}
