//! Finds a Rust that can build for another target: by rustup, or failing that from conda-forge.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::tools::{self, root};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";

const CONDA_VERSION: &str = "1.96.0";
/// conda-forge's newest for [`ARM_LINUX`] is one release older than the project asks for.
const CONDA_VERSION_FOR_ARM: &str = "1.94.0";
/// This lets that release use what became stable in the next.
const FLAG_FOR_OLDER_RUST: &str = "-Zcrate-attr=feature(atomic_try_update,cfg_select,cold_path)";

pub struct Toolchain {
    target: &'static str,
    /// Where its programs are, unless they are the ones that run this program.
    conda_programs: Option<PathBuf>,
}

impl Toolchain {
    /// Installs what is missing.
    pub fn for_target(target: &'static str) -> Result<Toolchain> {
        let added = Command::new("rustup").args(["target", "add", target]).output();
        if added.is_ok_and(|output| output.status.success()) {
            return Ok(Toolchain { target, conda_programs: None });
        }
        let version = if target == ARM_LINUX { CONDA_VERSION_FOR_ARM } else { CONDA_VERSION };
        let host = format!("{}-unknown-linux-gnu", std::env::consts::ARCH);
        let packages =
            ["rust".to_owned(), format!("rust-std-{host}"), format!("rust-std-{target}")];
        let packages = packages.map(|package| format!("{package}={version}"));
        let programs = tools::conda_programs(&format!("rust-{version}-{target}"), &packages)
            .with_context(|| format!("`rustup target add {target}` failed"))?;
        Ok(Toolchain { target, conda_programs: Some(programs) })
    }

    /// Cargo in the top folder, with these arguments, parted by spaces, and then the target.
    pub fn cargo(&self, arguments: &str) -> Command {
        let Some(programs) = &self.conda_programs else {
            let mut command = tools::cargo(arguments);
            command.args(["--target", self.target]);
            return command;
        };
        let mut command = Command::new(programs.join("cargo"));
        command.args(arguments.split(' ')).args(["--target", self.target]).current_dir(root());
        command.env("RUSTC", programs.join("rustc"));
        // Cargo finds Clippy on the path.
        command.env("PATH", tools::path_starting_with(programs));
        if self.target == ARM_LINUX {
            command.arg("--ignore-rust-version").env("RUSTC_BOOTSTRAP", "1");
            command.env("RUSTFLAGS", FLAG_FOR_OLDER_RUST);
        }
        command
    }
}

/// Keeps the builder's own paths out of panic messages. A later one wins.
pub fn path_remaps() -> Vec<String> {
    let home = std::env::home_dir().unwrap_or_default();
    let cargo_home = std::env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src"));

    let mut folders = vec![home, cargo_home, root()];
    if let Ok(registries) = registries {
        folders.extend(registries.flatten().map(|registry| registry.path()));
    }
    folders.iter().map(|folder| format!("--remap-path-prefix={}=.", folder.display())).collect()
}
