//! Finds or installs the browsers that the web app is tested in.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::tools::{apt_install, can_use_apt, npm, on_path, run};

/// The variable that points Playwright to a Chromium, which is installed if need be. There is none if
/// it is to use its own.
pub fn chromium_variable() -> Result<Option<(&'static str, PathBuf)>> {
    if system_chromium().is_none() && can_use_apt() {
        apt_install("chromium-headless-shell fonts-dejavu-core")?;
    }
    if let Some(chromium) = system_chromium() {
        return Ok(Some(("CHROMIUM", chromium)));
    }
    run(&mut npm("exec playwright install chromium"))?;
    Ok(None)
}

/// The program of a Firefox, which is installed if need be.
pub fn firefox() -> Result<PathBuf> {
    if system_firefox().is_none() && can_use_apt() {
        apt_install("firefox-esr")?;
    }
    system_firefox().context("the tests need Firefox; install it, or set FIREFOX to its program")
}

fn system_firefox() -> Option<PathBuf> {
    const USUAL_PLACES: [&str; 2] = [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ];
    if let Some(named) = std::env::var_os("FIREFOX") {
        return Some(named.into());
    }
    let installed = USUAL_PLACES.into_iter().map(PathBuf::from).find(|place| place.is_file());
    installed.or_else(|| ["firefox-esr", "firefox"].into_iter().find_map(on_path))
}

fn system_chromium() -> Option<PathBuf> {
    if let Some(named) = std::env::var_os("CHROMIUM") {
        return Some(named.into());
    }
    // The tests take a third less time in the headless shell, which has no windows to set up.
    let names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    names.into_iter().find_map(on_path)
}
