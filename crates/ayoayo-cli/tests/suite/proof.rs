//! `ayo proof`, and the proof that comes with the project.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::common::{assert_has, assert_refused, json, output, quoted, run};

#[test]
fn the_first_player_wins_ayoayo() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../proof/ayoayo.txt");
    assert!(file.metadata().unwrap().len() <= 2_000_000);
    // The checker in Python counts as many positions.
    let expected = json!({ "rules": "ayoayo", "winner": "south", "positions": 204_700 });
    assert_eq!(json(&format!("proof check {}", quoted(&file))), expected);
}

#[test]
fn a_proof_that_is_written_checks_until_it_is_spoiled() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.txt");
    let written = json(&format!("proof write {} --rules kalah,seeds=2", quoted(&file)));
    assert_eq!(json(&format!("proof check {}", quoted(&file))), written);

    let text = fs::read_to_string(&file).unwrap();
    assert_has(&output("proof check -", &text), "South wins kalah,seeds=2, whatever North plays.");
    for (spoiled, cause) in [
        (text[..text.len() / 2].to_owned(), "cut short"),
        (text.replace("\nend", "A\nend"), "left over"),
        (text.replace("south\n", "south\na"), "illegal"),
        (text.replace("proof 1", "proof 2"), "reads proof format 1"),
        (String::new(), "cut short"),
    ] {
        let refusal = run("proof check -", spoiled);
        assert_eq!((refusal.status, refusal.out.as_str()), (1, ""), "{cause}");
        assert_has(&refusal.err, "standard input proves nothing");
        assert_has(&refusal.err, cause);
    }
}

#[test]
fn nothing_is_lost_when_no_proof_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file.txt");
    let write = |rules: &str| format!("proof write {} --rules {rules}", quoted(&file));

    fs::write(&file, "my notes").unwrap();
    assert_refused(&write("kalah,seeds=1"), "is not a proof");
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes");

    fs::write(&file, "ayoayo proof 1\n").unwrap();
    assert_refused(&write("ayoayo,seeds=1,skip=move"), "is a draw");
    assert_refused(&write("awari --memory 2"), "see --memory");
    assert_eq!(fs::read_to_string(&file).unwrap(), "ayoayo proof 1\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_writer_that_is_killed_leaves_no_file() {
    use crate::common::{Dialogue, peak_memory_kb};

    /// It holds less than this until it is searching.
    const AT_WORK_KB: u32 = 60_000;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof.txt");
    let writer = Dialogue::start(&format!("proof write {} --rules awari", quoted(&file)));
    while peak_memory_kb(&writer.child).unwrap() < AT_WORK_KB {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    drop(writer);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
