//! Builds the web app, which is committed so that Rust alone can install the product.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::tools::{self, npm, on_path, root, run};

const TARGET: &str = "wasm32-unknown-unknown";
const STAMP: &str = "crates/ayoayo-server/app.hash";

/// Everything that the app is built from.
const INPUTS: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "crates/ayoayo/Cargo.toml",
    "crates/ayoayo/src",
    "crates/ayoayo-engine/Cargo.toml",
    "crates/ayoayo-engine/book",
    "crates/ayoayo-engine/networks",
    "crates/ayoayo-engine/src",
    "crates/ayoayo-wasm/Cargo.toml",
    "crates/ayoayo-wasm/src",
    "web/index.html",
    "web/package-lock.json",
    "web/public",
    "web/src",
    "web/vite.config.ts",
    "xtask/src/bundle.rs",
];

/// The name, Cargo's arguments and the compiler's.
const MODULES: [(&str, &str, &[&str]); 3] = [
    ("rules", "--profile wasm-small --no-default-features", &[]),
    ("engine", "--profile wasm", &[]),
    ("engine-simd", "--profile wasm", &["-Ctarget-feature=+simd128"]),
];

pub fn build() -> Result<()> {
    let (toolchain, modules) = (toolchain()?, root().join("web/wasm"));
    fs::create_dir_all(&modules)?;
    for (name, arguments, flags) in MODULES {
        let folder = root().join("target/wasm").join(name);
        let mut cargo =
            Command::new(toolchain.as_ref().map_or(env!("CARGO").into(), |it| it.join("cargo")));
        cargo.current_dir(root()).envs(toolchain.as_ref().map(|it| ("RUSTC", it.join("rustc"))));
        cargo.args([
            "rustc",
            "--locked",
            "--package",
            "ayoayo-wasm",
            "--crate-type",
            "cdylib",
            "--target",
            TARGET,
        ]);
        cargo.args(arguments.split(' ')).arg("--target-dir").arg(&folder);
        let flags: Vec<String> = flags.iter().map(|&it| it.into()).chain(path_remaps()).collect();
        run(cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
        let profile = arguments.split(' ').nth(1).unwrap_or_default();
        fs::copy(
            folder.join(TARGET).join(profile).join("ayoayo_wasm.wasm"),
            modules.join(name).with_extension("wasm"),
        )?;
    }
    tools::install_packages()?;
    run(&mut npm("run build"))?;
    Ok(fs::write(root().join(STAMP), hash()?)?)
}

pub fn check() -> Result<()> {
    let is_fresh = fs::read_to_string(root().join(STAMP))?.trim() == hash()?.trim();
    ensure!(is_fresh, "the web app is older than its sources; run `cargo xtask bundle`");
    Ok(())
}

/// The programs of a Rust that can build WebAssembly, unless this one can.
fn toolchain() -> Result<Option<PathBuf>> {
    let own = root().join("target/wasm/rust");
    let add_target = || Command::new("rustup").args(["target", "add", TARGET]).output();
    if !own.exists() && add_target().is_ok_and(|it| it.status.success()) {
        return Ok(None);
    }
    if !own.exists() {
        ensure!(
            on_path("micromamba").is_some(),
            "`rustup target add {TARGET}` failed, and there is no micromamba"
        );
        let host = format!("rust-std-{}-unknown-linux-gnu", std::env::consts::ARCH);
        let packages =
            ["rust".into(), host, format!("rust-std-{TARGET}")].map(|it| format!("{it}=1.96.0"));
        let mut create = Command::new("micromamba");
        run(create
            .args(["create", "-y", "--no-deps", "-c", "conda-forge", "-p"])
            .arg(&own)
            .args(packages))?;
    }
    Ok(Some(own.join("bin")))
}

/// Keeps the builder's own paths out of panic messages. A later one wins.
fn path_remaps() -> impl Iterator<Item = String> {
    let home = std::env::home_dir().unwrap_or_default();
    let cargo_home = std::env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let folders = [home, cargo_home, root()].into_iter().chain(registries.map(|it| it.path()));
    folders.map(|folder| format!("--remap-path-prefix={}=.", folder.display()))
}

fn hash() -> Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    INPUTS.iter().try_for_each(|input| add(&mut hasher, &root().join(input)))?;
    Ok(format!("{:08x}\n", hasher.finalize()))
}

fn add(hasher: &mut crc32fast::Hasher, path: &Path) -> Result<()> {
    hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
    if path.is_file() {
        hasher.update(&fs::read(path)?);
        return Ok(());
    }
    let mut entries = fs::read_dir(path)?.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    entries.sort();
    entries.iter().try_for_each(|entry| add(hasher, entry))
}
