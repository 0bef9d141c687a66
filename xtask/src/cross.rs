//! Checks the code that this machine does not run: other processors' back ends, and other systems'
//! branches. It needs an x86-64 Linux.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::toolchain::{ARM_LINUX, Toolchain, WASM};
use crate::tools::{
    apt_install, can_use_apt, conda_programs, on_path, path_starting_with, root, run,
};
use crate::wasm::SIMD_FLAG;

const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];
const ARM_LINKER: &str = "aarch64-linux-gnu-gcc";
const ARM_EMULATOR: &str = "qemu-aarch64";

pub fn check() -> Result<()> {
    test_in_webassembly()?;
    lint_webassembly()?;
    test_on_arm()?;
    for target in OTHER_SYSTEMS {
        lint(target)?;
    }
    lint_workflow()
}

/// Cargo for a target, with a folder of its own, since other compilers would rebuild what is shared.
fn cargo_for(target: &'static str, arguments: &str) -> Result<Command> {
    let mut cargo = Toolchain::for_target(target)?.cargo(arguments);
    cargo.env("CARGO_TARGET_DIR", root().join("target/cross").join(target));
    Ok(cargo)
}

fn test_in_webassembly() -> Result<()> {
    let mut test = cargo_for(WASM, "test --locked --package ayoayo --lib")?;
    test.env("RUSTFLAGS", SIMD_FLAG);
    // The tests run in their crate's folder.
    test.env(
        "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER",
        "node ../../web/tests/run-wasm-tests.js",
    );
    run(&mut test)
}

fn lint_webassembly() -> Result<()> {
    let mut clippy = cargo_for(WASM, "clippy --locked -p ayoayo -p ayoayo-engine -p ayoayo-wasm")?;
    run(clippy.args(["--", "-D", "warnings"]).env("RUSTFLAGS", SIMD_FLAG))
}

fn test_on_arm() -> Result<()> {
    if on_path(ARM_LINKER).is_none() || on_path(ARM_EMULATOR).is_none() {
        ensure!(can_use_apt(), "the tests for ARM need {ARM_LINKER} and {ARM_EMULATOR}");
        apt_install("gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user")?;
    }
    // Emulation is slow, so only what has vector code is tested: sowing, and the networks. The
    // walk over every small board would take many minutes.
    let filters = ["fast", "vectors::", "evaluation::network"];
    let mut test = cargo_for(ARM_LINUX, "test --locked -p ayoayo -p ayoayo-engine --tests")?;
    test.arg("--").args(filters).args(["--skip", "all_boards"]);
    test.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", ARM_LINKER);
    test.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", ARM_EMULATOR);
    test.env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu");
    run(&mut test)
}

fn lint(target: &'static str) -> Result<()> {
    let mut clippy = cargo_for(target, "clippy --locked --workspace")?;
    clippy.args(["--", "-D", "warnings"]);
    // Nothing is linked, so neither that system's C compiler nor its Python is needed.
    clippy.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("PYO3_NO_PYTHON", "1");
    run(&mut clippy)
}

fn lint_workflow() -> Result<()> {
    let mut actionlint = Command::new("actionlint");
    if on_path("actionlint").is_none() {
        // It uses ShellCheck if that is on the path.
        let programs = conda_programs("actionlint", &["actionlint", "shellcheck"])?;
        actionlint.env("PATH", path_starting_with(&programs));
    }
    run(actionlint.arg(".github/workflows/release.yml").current_dir(root()))
}
