//! Builds the WebAssembly modules into `web/wasm`, and their JavaScript bindings into the web app's
//! sources. The bindings are committed, so that the app can be checked without building a module.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::notices;
use crate::toolchain::{Toolchain, WASM, path_remaps};
use crate::tools::{self, cargo, root, run};

pub const SIMD_FLAG: &str = "-Ctarget-feature=+simd128";
const MODULES_FOLDER: &str = "web/wasm";
const BINDINGS_FOLDER: &str = "web/src/generated/bindings";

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

const ENGINE_SIMD: Module = Module { name: "engine-simd", compiler_flags: &[SIMD_FLAG], ..ENGINE };

pub fn build() -> Result<()> {
    let toolchain = Toolchain::for_target(WASM)?;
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
    // The app's own list of licences ends with these.
    fs::write(root().join(MODULES_FOLDER).join("licences.txt"), notices::of("ayoayo-wasm", WASM)?)?;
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

        let mut cargo = toolchain.cargo("rustc --locked --package ayoayo-wasm --crate-type cdylib");
        cargo.args(["--profile", self.profile]);
        cargo.args(["--no-default-features", "--features", self.features]);
        cargo.arg("--target-dir").arg(self.target_folder());
        // This form of RUSTFLAGS allows spaces in a path.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        // The bindings are compiled nowhere else, so this is where a warning in them is caught.
        cargo.args(["--", "-Dwarnings"]);
        run(&mut cargo)?;
        Ok(self.target_folder().join(WASM).join(self.profile).join("ayoayo_wasm.wasm"))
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
