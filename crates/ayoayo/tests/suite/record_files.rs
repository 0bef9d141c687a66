//! Records as people save, paste and damage them.

use std::io::Read;

use ayoayo::Rules;
use ayoayo::record::Reader;

use crate::records::{EXAMPLE, read_all, read_one};

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn error(text: impl AsRef<[u8]>) -> String {
    read_all(text).remove(0).unwrap_err()
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let marked = format!("\u{feff}{EXAMPLE}");
    let curly = EXAMPLE.replace(" \"", " “").replace("\"]", "”]");
    let files: [Vec<u8>; 14] = [
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(EXAMPLE, u16::to_le_bytes),
        marked.into(),
        curly.into(),
        EXAMPLE.replace('\n', "\r\n").into(),
        EXAMPLE.replace('\n', "\r").into(),
        EXAMPLE.replace('\n', "\n\n").into(),
        EXAMPLE.replace('\n', " ").into(),
        EXAMPLE.replace('\n', "  \n\t").into(),
        EXAMPLE.replace(' ', "\u{a0}").into(),
        EXAMPLE.replace("South", "SOUTH").replace("Rules", "rules").into(),
        format!("Game 3 of the final\n\n{EXAMPLE}").into(),
        format!("a bad face\n{EXAMPLE}\x1a").into(),
    ];
    for file in files {
        let shown = String::from_utf8_lossy(&file).into_owned();
        assert_eq!(read_one(file).record.to_string(), EXAMPLE, "{shown}");
    }
    let windows = read_one(b"[South \x93Ad\xe9\x94]\r\n1.\xa0B { \x80 }").record;
    assert_eq!(windows.tag("South"), Some("Adé"));
    assert_eq!(windows.line().moves[0].comments, ["€"]);
}

#[test]
fn a_bare_move_list_has_a_title_only_if_it_is_numbered() {
    for list in ["BbB", "b b b\n", "1. B+6, b+10\n2. B+5"] {
        assert_eq!(read_one(list).record.game().move_list(), "BbB");
    }
    assert!(error("My game\nBbB").starts_with("game 1, line 1: 'My' is not a move"));
    assert_eq!(error(" \n"), "game 1, line 1: there is no game here");
}

#[test]
fn a_bad_game_names_its_line_and_cause_and_hides_no_other() {
    let deep = format!("B {}{}", "( A ".repeat(65), ")".repeat(65));
    let long = format!("B {{ {} }}", "x".repeat(1 << 20));
    let named = format!("[North \"{}\"]", "n".repeat(65));
    for (text, cause) in [
        ("1. B B b", "North is to move"),
        ("1. B x", "'x' is not a move"),
        ("1. B { never closed", "never closed"),
        ("1. B ( A", "the '(' here is never closed"),
        ("1. B ) b", "closes no variation"),
        ("( A ) B", "has no move before it"),
        ("1. B * b", "goes on after the result"),
        ("[Rules \"chess\"]", "no rule set is called 'chess'"),
        ("[Variant \"Bao\"]", "the variant 'Bao' is unknown"),
        ("[FEN \"4-4\"]", "the FEN tag: a position has 15 parts"),
        ("[Event \"y\"]", "given twice"),
        ("[Site \"open]", "is not a tag"),
        ("[AyoFormat \"2\"]", "needs a newer version"),
        (&named, "limit of 64 characters"),
        (&deep, "limit of 64 deep"),
        (&long, "limit of 1 MiB"),
    ] {
        let bad = format!("[Variant \"?\"]\n[Event \"x\"]\n{text}\n");
        let bad =
            if text.starts_with("[Variant") { bad.replacen("Variant", "Round", 1) } else { bad };
        let entries = read_all(format!("{EXAMPLE}\n{bad}\n[Event \"last\"]\n1. C *"));
        let [Ok(first), Err(why), Ok(last)] = &entries[..] else { panic!("{cause}: {entries:?}") };
        assert!(why.starts_with("game 2, line 15: ") && why.contains(cause), "{cause}: {why}");
        assert_eq!(first.record.to_string(), EXAMPLE);
        assert_eq!((last.number, last.record.game().move_list().as_str()), (3, "C"));
    }
}

#[test]
fn variations_may_nest_to_the_limit() {
    let record = read_one(format!("B {}{}", "( A ".repeat(64), ")".repeat(64))).record;
    assert_eq!(read_one(record.to_string()).record.to_string().matches('(').count(), 64);
}

#[test]
fn games_are_read_as_they_arrive() {
    let endless = std::io::repeat(b'\n');
    let text = format!("{EXAMPLE}{EXAMPLE}");
    let first = Reader::new(text.as_bytes().chain(endless), Rules::default()).next();
    assert_eq!(first.unwrap().unwrap().record.to_string(), EXAMPLE);

    let errors: Vec<_> = Reader::new(std::io::repeat(0), Rules::default()).collect();
    let [Err(error)] = &errors[..] else { panic!("{errors:?}") };
    assert!(error.to_string().contains("limit of 1 MiB"));
}
