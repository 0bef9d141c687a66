use std::fs;
use std::path::Path;

use ayoayo_engine::Stopwatch;
use ayoayo_engine::tables::{FileFault, Folder, TableError};

use crate::common::{TWO, tables};

fn built(root: &Path, rules: &str, seeds: u8) -> Folder {
    let folder = Folder::new(root, rules.parse().unwrap()).unwrap();
    folder.build(seeds, TWO, &Stopwatch::start()).unwrap();
    folder
}

fn fault(folder: &Folder, seeds: u8) -> FileFault {
    match folder.open() {
        Err(TableError::File(path, fault)) if path == folder.file(seeds) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn files_hold_what_memory_does() {
    let root = tempfile::tempdir().unwrap();
    let opened = built(root.path(), "kalah,seeds=3", 8).open().unwrap();
    assert_eq!((opened.seeds(), opened.rules().to_string()), (8, "kalah".into()));
    assert_eq!(opened.counts(8, TWO), tables("kalah", 8).counts(8, TWO));
}

#[test]
fn a_file_of_format_1_still_opens() {
    let folder = Folder::new(Path::new("tests/data/format-1"), Default::default()).unwrap();
    let opened = folder.open().unwrap();
    assert_eq!((opened.seeds(), opened.verify(0, TWO, &Stopwatch::start())), (5, Ok(())));
}

#[test]
fn any_changed_or_lost_byte_is_noticed_and_a_build_mends_it() {
    let root = tempfile::tempdir().unwrap();
    let folder = built(root.path(), "ayoayo", 4);
    let good = fs::read(folder.file(3)).unwrap();
    for at in 0..good.len() {
        let mut changed = good.clone();
        changed[at] ^= 0x10;
        for bytes in [&changed[..], &good[..at]] {
            fs::write(folder.file(3), bytes).unwrap();
            assert!(matches!(fault(&folder, 3), FileFault::Damaged(_) | FileFault::Foreign(_)));
        }
    }
    built(root.path(), "ayoayo", 4);
    assert_eq!(fs::read(folder.file(3)).unwrap(), good);
    fs::remove_file(folder.file(2)).unwrap();
    assert_eq!(fault(&folder, 2), FileFault::Missing);
}

#[test]
fn a_foreign_file_is_named_and_never_overwritten() {
    let root = tempfile::tempdir().unwrap();
    let (folder, awari) = (built(root.path(), "ayoayo", 4), built(root.path(), "awari", 4));
    let others = [awari.file(4), folder.file(3)].map(|path| fs::read(path).unwrap());
    for bytes in others.iter().map(Vec::as_slice).chain([&b"my notes"[..]]) {
        fs::write(folder.file(4), bytes).unwrap();
        assert!(matches!(fault(&folder, 4), FileFault::Foreign(_)));
        assert!(folder.build(4, TWO, &Stopwatch::start()).is_err());
        assert_eq!(fs::read(folder.file(4)).unwrap(), bytes);
    }
}
