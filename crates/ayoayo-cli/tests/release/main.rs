//! Holds today's `ayo` to every release in the folder `releases`. See docs/compatibility.md.
//!
//! A *survey* probes a binary and notes *facts* about its answers. Each release's facts were
//! recorded from its own binary. Today's binary must give them all, and may give more.

mod client;
mod engine;
mod facts;
mod interface;
mod json;
mod record;
mod sandbox;
mod stored;

use std::fs;
use std::path::{Path, PathBuf};

use facts::Facts;
use sandbox::{Sandbox, entries};

type Survey = fn(&Sandbox) -> Facts;

/// Makes a test of each survey, and lists them all for the recorder.
macro_rules! surveys {
    ($($(#[$attribute:meta])* $kind:ident::$name:ident,)*) => {
        const SURVEYS: &[(&str, Survey)] = &[$((stringify!($name), $kind::$name::survey)),*];
        $(
            #[test]
            $(#[$attribute])*
            fn $name() {
                assert_facts_hold(stringify!($name), $kind::$name::survey);
            }
        )*
    };
}

surveys![
    interface::commands,
    interface::flags,
    interface::http,
    interface::uci,
    #[cfg(target_os = "linux")]
    stored::data_folder,
    stored::database,
    stored::network,
    stored::records,
    stored::saved_game,
    stored::tables,
];

fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../releases");
    entries(&folder).into_iter().filter(|entry| entry.is_dir()).collect()
}

fn facts_file(release: &Path, survey_name: &str) -> PathBuf {
    release.join("facts").join(survey_name).with_extension("txt")
}

fn assert_facts_hold(survey_name: &str, survey: Survey) {
    let mut releases = releases();
    // A survey may be younger than a release.
    releases.retain(|release| facts_file(release, survey_name).exists());
    assert!(!releases.is_empty(), "no release has facts for the survey {survey_name}");

    for release in releases {
        let recorded =
            Facts::parse(&fs::read_to_string(facts_file(&release, survey_name)).unwrap());
        let todays = survey(&Sandbox::new(env!("CARGO_BIN_EXE_ayo").as_ref(), &release));
        let commit = release.file_name().unwrap().display();
        if let Some(report) = recorded.report_losses(&todays) {
            panic!("this breaks the release {commit}:\n\n{report}");
        }
    }
}
