//! Makes a release's fixtures with its own binary. `cargo xtask record-release` runs it.

mod database;
mod files;

use std::fs;
use std::path::PathBuf;

use crate::facts::Facts;
use crate::sandbox::{Sandbox, copy};
use crate::{SURVEYS, facts_file};

#[test]
#[ignore = "it makes fixtures, and is run by `cargo xtask record-release`"]
fn record() {
    let variable = |name| PathBuf::from(std::env::var_os(name).expect(name));
    let ayo = variable("AYO");
    let release = variable("FIXTURES");
    fs::create_dir_all(release.join("files/records")).unwrap();
    fs::create_dir_all(release.join("facts")).unwrap();

    let workshop = Sandbox::new(&ayo, &release);
    for name in files::make(&workshop).into_iter().chain(database::make(&workshop)) {
        copy(&workshop.path(name), &release.join("files").join(name));
    }

    for (name, survey) in SURVEYS {
        let facts = survey(&Sandbox::new(&ayo, &release));
        let text = facts.to_string();
        // A fact that chance decides would fail some later run for no reason.
        let again = survey(&Sandbox::new(&ayo, &release));
        if let Some(report) = Facts::parse(&text).report_losses(&again) {
            panic!("the survey {name} is not repeatable:\n\n{report}");
        }
        fs::write(facts_file(&release, name), text).unwrap();
    }
}
