//! `ayo tables`, and what other commands make of its files.

use std::fs;

use crate::common::{assert_has, assert_refused, command, json, output, quoted};

#[test]
fn tables_are_built_counted_verified_and_used() {
    let folder = tempfile::tempdir().unwrap();
    let tables = format!("--tables {}", quoted(folder.path()));
    assert_eq!(json(&format!("tables stats {tables}"))["layers"], serde_json::json!({}));
    assert_refused(&format!("tables verify {tables}"), "there are no tables");
    assert_eq!(json(&format!("tables build --seeds 8 {tables}"))["boards"], 125_970);
    assert_eq!(json(&format!("tables stats {tables}"))["layers"]["8"]["-8"], 3494);
    assert_has(&output(&format!("tables verify {tables}"), ""), "right in every entry");
    let position = "--position 1-0-2-0-1-0-0-1-2-0-1-0-20-20-S";
    let best = json(&format!("best --nodes 1 {position} {tables}"));
    assert_eq!(best["exact"], true);
    assert_eq!(best["value"], json(&format!("solve {position} {tables}"))["value"]);

    let file = folder.path().join("ayoayo/07.ayot");
    let mut bytes = fs::read(&file).unwrap();
    bytes[3000] ^= 1;
    fs::write(&file, bytes).unwrap();
    for command in ["tables verify", "tables stats", "best", "solve", "play", "match 8 1", "uci"] {
        assert_refused(&format!("{command} {tables}"), "07.ayot: it is damaged");
    }
}

/// A file this large is checked a block at a time, as it is read.
#[test]
fn damage_in_a_large_file_stops_the_search_that_meets_it() {
    let folder = tempfile::tempdir().unwrap();
    let options = format!("--rules kalah --tables {}", quoted(folder.path()));
    json(&format!("tables build --seeds 17 {options}"));
    let file = folder.path().join("kalah/17.ayot");
    let mut bytes = fs::read(&file).unwrap();
    assert!(bytes.len() > 8 << 20);
    // Every block is damaged, but not the header.
    for byte in bytes[256..].iter_mut().step_by(2000) {
        *byte ^= 1;
    }
    fs::write(&file, bytes).unwrap();
    for command in ["best --depth 8", "solve"] {
        let position = "--position 2-1-2-1-2-2-1-2-1-2-1-2-0-0-S";
        assert_refused(&format!("{command} {position} {options}"), "17.ayot: it is damaged");
    }
}

#[test]
fn killed_and_simultaneous_builds_leave_sound_tables() {
    let folder = tempfile::tempdir().unwrap();
    let tables = format!("--tables {}", quoted(folder.path()));
    let mut killed = command(&format!("tables build --seeds 18 {tables}")).spawn().unwrap();
    let finished = folder.path().join("ayoayo/10.ayot");
    while !finished.exists() {
        assert_eq!(killed.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    killed.kill().unwrap();
    killed.wait().unwrap();

    let written = || finished.metadata().unwrap().modified().unwrap();
    let before = written();
    let builds =
        [12, 13].map(|seeds| command(&format!("tables build --seeds {seeds} {tables}")).spawn());
    for build in builds {
        assert!(build.unwrap().wait().unwrap().success());
    }
    assert_eq!(written(), before);
    assert!(json(&format!("tables verify {tables}"))["seeds"].as_u64() >= Some(13));
}

#[test]
fn what_cannot_be_built_is_refused_at_once() {
    assert_refused("tables build --seeds 60", "of memory and");
    assert_refused("tables build --seeds 73", "over the limit of 72");
    assert_refused("tables build --seeds 4 --rules oware", "where the cycle closes");
    assert_refused("solve --rules layli-goobalay", "uurs");
    assert_refused("solve --rules jerin", "`ayo best` analyses any rule set");
}
