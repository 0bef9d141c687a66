//! Builds the WebAssembly modules into `web/wasm`, and their JavaScript bindings into the web app's
//! sources. The bindings are committed, so that the app can be checked without building a module.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::tools::{self, cargo, on_path, root, run};

const TARGET: &str = "wasm32-unknown-unknown";
const MODULES_FOLDER: &str = "web/wasm";
const BINDINGS_FOLDER: &str = "web/src/generated/bindings";

/// What is taken from conda-forge, where rustup cannot add the target.
const CONDA_RUST_VERSION: &str = "1.96.0";

/// One build of the crate `ayoayo-wasm`.
struct Module {
    name: &'static str,
    /// The name of its JavaScript bindings. Builds with the same features share them.
    bindings: &'static str,
    profile: &'static str,
    features: &'static str,
    compiler_flags: &'static [&'static str],
}

const RULES: Module = Module {
    name: "rules",
    bindings: "rules",
    profile: "wasm-small",
    features: "",
    compiler_flags: &[],
};

const ENGINE: Module = Module {
    name: "engine",
    bindings: "engine",
    profile: "wasm",
    features: "engine",
    compiler_flags: &[],
};

const ENGINE_SIMD: Module =
    Module { name: "engine-simd", compiler_flags: &["-Ctarget-feature=+simd128"], ..ENGINE };

pub fn build() -> Result<()> {
    let toolchain = Toolchain::find()?;
    let modules = [RULES, ENGINE, ENGINE_SIMD];
    for module in &modules {
        let compiled = module.compile(&toolchain)?;
        module.bind(&compiled)?;
    }
    // Only now that all have built are the committed files replaced.
    tools::empty_folder(&root().join(MODULES_FOLDER))?;
    tools::empty_folder(&root().join(BINDINGS_FOLDER))?;
    for module in &modules {
        module.install()?;
    }
    Ok(())
}

impl Module {
    /// Each has its own, since their flags differ, and they would rebuild one another.
    fn target_folder(&self) -> PathBuf {
        root().join("target/wasm").join(self.name)
    }

    /// Returns the compiler's output.
    fn compile(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        let mut flags = path_remaps();
        flags.extend(self.compiler_flags.iter().map(|flag| flag.to_string()));

        let mut cargo = toolchain.cargo();
        cargo.args(["rustc", "--locked", "--package", "ayoayo-wasm", "--crate-type", "cdylib"]);
        cargo.args(["--target", TARGET, "--profile", self.profile]);
        cargo.args(["--no-default-features", "--features", self.features]);
        cargo.arg("--target-dir").arg(self.target_folder());
        // This form of RUSTFLAGS allows spaces in a path.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        // The bindings are compiled nowhere else, so this is where a warning in them is caught.
        cargo.args(["--", "-Dwarnings"]);
        run(&mut cargo)?;
        Ok(self.target_folder().join(TARGET).join(self.profile).join("ayoayo_wasm.wasm"))
    }

    fn bindgen_output(&self) -> PathBuf {
        self.target_folder().join("bound")
    }

    /// Runs wasm-bindgen.
    fn bind(&self, compiled: &Path) -> Result<()> {
        let mut bindgen = cargo("run --locked --package xtask --features bindgen --bin bindgen --");
        run(bindgen.arg(compiled).arg(self.bindings).arg(self.bindgen_output()))
    }

    /// Puts the module and its bindings in their places.
    fn install(&self) -> Result<()> {
        let output = self.bindgen_output();
        let module = root().join(MODULES_FOLDER).join(format!("{}.wasm", self.name));
        fs::copy(output.join(format!("{}_bg.wasm", self.bindings)), module)?;
        for extension in ["js", "d.ts"] {
            let name = format!("{}.{extension}", self.bindings);
            let text = fs::read_to_string(output.join(&name))?;
            let destination = root().join(BINDINGS_FOLDER).join(&name);
            if let Ok(shared) = fs::read_to_string(&destination) {
                ensure!(shared == text, "{} cannot share {name} with another build", self.name);
            }
            fs::write(destination, text)?;
        }
        Ok(())
    }
}

/// Keeps the builder's own paths out of panic messages. A later one wins.
fn path_remaps() -> Vec<String> {
    let home = std::env::home_dir().unwrap_or_default();
    let cargo_home = std::env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src"));

    let mut folders = vec![home, cargo_home, root()];
    if let Ok(registries) = registries {
        folders.extend(registries.flatten().map(|registry| registry.path()));
    }
    folders.iter().map(|folder| format!("--remap-path-prefix={}=.", folder.display())).collect()
}

/// A Rust that can build WebAssembly.
enum Toolchain {
    /// The one that runs this program.
    Current,
    /// One from conda-forge, with its programs in this folder.
    Conda(PathBuf),
}

impl Toolchain {
    /// Installs what is missing.
    fn find() -> Result<Toolchain> {
        let prefix = root().join("target/wasm/rust");
        if prefix.exists() {
            return Ok(Toolchain::Conda(prefix.join("bin")));
        }
        let added = Command::new("rustup").args(["target", "add", TARGET]).output();
        if added.is_ok_and(|output| output.status.success()) {
            return Ok(Toolchain::Current);
        }
        ensure!(
            on_path("micromamba").is_some(),
            "`rustup target add {TARGET}` failed, and there is no micromamba"
        );
        let host = format!("{}-unknown-linux-gnu", std::env::consts::ARCH);
        let packages =
            ["rust".to_owned(), format!("rust-std-{host}"), format!("rust-std-{TARGET}")];
        let mut create = Command::new("micromamba");
        create.args(["create", "-y", "--no-deps", "-c", "conda-forge", "-p"]).arg(&prefix);
        create.args(packages.map(|package| format!("{package}={CONDA_RUST_VERSION}")));
        run(&mut create)?;
        Ok(Toolchain::Conda(prefix.join("bin")))
    }

    fn cargo(&self) -> Command {
        let mut command = match self {
            Toolchain::Current => Command::new(env!("CARGO")),
            Toolchain::Conda(programs) => {
                let mut command = Command::new(programs.join("cargo"));
                command.env("RUSTC", programs.join("rustc"));
                command
            }
        };
        command.current_dir(root());
        command
    }
}
