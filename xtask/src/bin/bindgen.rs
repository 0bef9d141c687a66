//! Runs wasm-bindgen on one module: `bindgen MODULE NAME FOLDER`.
//!
//! It is a program of its own so that the other tasks need not compile wasm-bindgen, and is not the
//! official one so that `Cargo.lock` keeps it at exactly the version of the library.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, name, folder] = &arguments[..] else {
        bail!("usage: bindgen MODULE NAME FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name);
    bindgen.web(true)?.typescript(true);
    // The app fetches each module itself.
    bindgen.omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)
}
