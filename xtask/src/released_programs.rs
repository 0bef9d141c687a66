//! Compiles a release's own programs and library tests against today's libraries.
//!
//! cargo-semver-checks does not compare the types of arguments, results or fields. This does, for
//! all that those programs use.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Item, value};

use crate::tools::{cargo, root, run};

/// `release` is a copy of the release's sources, which this changes.
pub fn compile(release: &Path, libraries: &[&str]) -> Result<()> {
    depend_on_todays(release, libraries)?;
    for library in libraries {
        keep_only_tests(release, library)?;
    }
    fs::copy(root().join("Cargo.lock"), release.join("Cargo.lock"))?;

    let mut check = cargo("check --workspace --all-targets --target-dir");
    check.arg(root().join("target/released-programs")).current_dir(release);
    // Deprecating an item is no break.
    run(check.env("RUSTFLAGS", "--cap-lints=allow"))
}

fn depend_on_todays(release: &Path, libraries: &[&str]) -> Result<()> {
    edit_manifest(release, |manifest| {
        // `lab` is left out, since it uses hidden items that are not promised.
        manifest["workspace"]["members"] = value(Array::from_iter(["crates/*"]));
        for library in libraries {
            let todays = root().join("crates").join(library);
            let dependency = &mut manifest["workspace"]["dependencies"][library];
            dependency["path"] = value(todays.to_str().context("the path is not UTF-8")?);
            dependency["version"] = value("*");
        }
        Ok(())
    })
}

/// Turns a released library into a package of its integration tests alone.
fn keep_only_tests(release: &Path, library: &str) -> Result<()> {
    let package = release.join("crates").join(library);
    fs::remove_dir_all(package.join("src"))?;
    fs::create_dir(package.join("src"))?;
    fs::write(package.join("src/lib.rs"), "")?;
    edit_manifest(&package, |manifest| {
        manifest["package"]["name"] = value(format!("{library}-tests"));
        manifest["package"]["build"] = value(false);
        manifest["dependencies"][library] = "{ workspace = true }".parse::<Item>()?;
        Ok(())
    })
}

fn edit_manifest(folder: &Path, edit: impl FnOnce(&mut DocumentMut) -> Result<()>) -> Result<()> {
    let path = folder.join("Cargo.toml");
    let mut manifest: DocumentMut = fs::read_to_string(&path)?.parse()?;
    edit(&mut manifest)?;
    Ok(fs::write(path, manifest.to_string())?)
}
