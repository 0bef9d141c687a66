//! Every error, warning and note about moves and records can be translated.

use std::collections::BTreeSet;
use std::io::{self, Read};

use ayoayo::message::{Argument, templates};
use ayoayo::record::{Fault, Line, MAX_MOVES, Reader, Record};
use ayoayo::{Game, Message, MoveListError, Numbering, Variant};

use super::long_game;
use crate::common::hole;

/// The id of a message that is only some English.
const CALLERS_TEXT: &str = "move_list.callers_text";

const FINISHED_GAME: &str = "EbAfCaEdDdFfBcBfEdFbCeFaAcBdA e";
const ONE_MOVE_FROM_THE_END: &str = "[FEN \"0-0-0-0-1-1-1-0-0-0-0-3-23-19-S\"]";

/// Each is read as a record, and played as a list.
const BAD_TEXTS: &[&str] = &[
    "",
    "*",
    "6-6 2-5",
    "{ only a comment }",
    "{ F f }",
    "F f { never closed",
    "F f Black",
    "F F f",
    "F f F",
    "F f * B e",
    "F f; B e is not a move; moves are the letters",
    "F ( B",
    "F ) f",
    "! F",
    "1. f f 2. b 3. c d",
    "1. F f B 2. e",
    "1. F f 2. B e 1. A d",
    "3. 6. 1.",
    "1. F f 4294967295. B",
    "3 4 2",
    "0 11 3",
    "6 6 2 14",
    "1\t6\t6\n2\t2\t5",
    "e1d2 d2c1",
    "F+1 f+1 B+1 e+1 A+9 c+9 C+9 +9 +9 +9 +9",
    "4-4-4-4-4-4-4-S moves C",
    "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S moves A",
    "Face to face\nF f B e",
    "Bad face\n1. F f * bad face",
    "F f B e B c x\n1. B d",
    "1. F f\nA resigns\n\n1. C a",
    "1. F f\n\nB e",
    "Ed\nF f B e",
    "FfBe\nAdCa",
    "FfBe\nFfBe",
    "F f 0-0\nB e 0-0",
    "1. F f 2. B 0-0\n2... e 3. A a",
    "[Site \"open]",
    "[Site \"a\"][Site \"b\"]",
    "[AyoFormat \"2\"]",
    "[Variant \"Bao\"]",
    "[Rules \"chess\"]",
    "[FEN \"4-4\"]",
    "[Result \"won\"]",
    "[Result \"25-23\"]",
    "[Termination \"resignation\"]",
    "[Termination \"adjudication\"] 1-0",
];

fn generated_bad_texts() -> Vec<String> {
    vec![
        format!("{FINISHED_GAME} B"),
        format!("{FINISHED_GAME} B c"),
        format!("{ONE_MOVE_FROM_THE_END} F 0-1"),
        format!("{ONE_MOVE_FROM_THE_END} F 1/2-1/2"),
        format!("{ONE_MOVE_FROM_THE_END} E ( F f )"),
        format!("{ONE_MOVE_FROM_THE_END} [Termination \"North resigned\"] F"),
        format!("[North \"{}\"]", "n".repeat(65)),
        format!("B {}", "( A ".repeat(65)),
        "x".repeat(2 << 20),
    ]
}

struct BrokenInput;

impl Read for BrokenInput {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("broken"))
    }
}

/// The ids of the messages that have been checked.
#[derive(Default)]
struct Checked {
    ids: BTreeSet<&'static str>,
}

impl Checked {
    fn read(&mut self, reader: Reader<impl Read>) {
        for entry in reader {
            match entry {
                Ok(entry) => {
                    for warning in &entry.warnings {
                        assert_eq!(warning.to_message().to_string(), warning.to_string());
                        self.check(&warning.to_message());
                    }
                    entry.notes.iter().for_each(|note| self.check(note));
                }
                Err(error) => self.check(&error.message()),
            }
        }
    }

    fn check(&mut self, message: &Message) {
        assert_ne!(message.id(), CALLERS_TEXT, "{message}");
        self.ids.insert(message.id());
        for (_, argument) in message.arguments() {
            match argument {
                Argument::Message(phrase) => self.check(phrase),
                Argument::Text(text) => {
                    let is_quoted_input = text.starts_with('\'');
                    assert!(is_quoted_input || !text.contains(' '), "English in {message:?}");
                }
                _ => {}
            }
        }
    }
}

#[test]
fn every_message_is_reached_and_none_is_only_english() {
    let mut checked = Checked::default();
    let generated = generated_bad_texts();
    for text in BAD_TEXTS.iter().copied().chain(generated.iter().map(String::as_str)) {
        checked.read(Reader::new(text.as_bytes(), Variant::Ayoayo.into()));
        checked.read(Reader::new(text.as_bytes(), Variant::Oware.into()));
        checked.read(Reader::new(text.as_bytes(), Variant::Oware.into()).with_rules_chosen(true));
        if let Err(error) = Game::new(Variant::Oware.into()).play_any_list(text, None) {
            checked.check(&error.message());
        }
    }
    checked.read(Reader::new(BrokenInput, Variant::Oware.into()));
    checked.check(&"2-7".parse::<Numbering>().unwrap_err().message());
    checked.check(&Record::new(&long_game(MAX_MOVES + 1)).to_ogn().unwrap_err().message());

    let mut record = Record::new(&Game::default());
    checked.check(&record.set_tag("Rules", "oware").unwrap_err().message());
    let mut line = Line::from_iter([hole('B')]);
    line.moves[0].marks.push("good".to_owned());
    checked.check(&record.set_line(line).unwrap_err().message());

    let unreached: Vec<&str> = templates()
        .map(|template| template.id)
        .filter(|id| id.starts_with("move_list.") || id.starts_with("record."))
        .filter(|id| !checked.ids.contains(id))
        .collect();
    assert_eq!(unreached, [CALLERS_TEXT]);
}

#[test]
fn the_variants_that_hold_english_have_ids_and_arguments_too() {
    let error = Game::default().play_list("B b Black").unwrap_err();
    assert!(matches!(&error, MoveListError::Unreadable(why) if why.starts_with("'Black' is not")));
    assert_eq!(error.message().id(), "move_list.not_a_move");
    assert_eq!(error.message().arguments(), [("word", Argument::from("'Black'"))]);

    let error = Reader::new("B ) b".as_bytes(), Default::default()).next().unwrap().unwrap_err();
    assert!(matches!(error.fault, Fault::Misplaced("a ')' closes no variation")));
    assert_eq!(error.fault.message().id(), "record.unopened_variation");
}

#[test]
fn what_a_caller_writes_into_an_error_or_a_warning_prints_as_it_is() {
    for text in ["", "my own {words}", "the variant {name} is unknown, so it is read as {rules}"] {
        assert_eq!(MoveListError::Unreadable(text.to_owned()).to_string(), text);
        assert_eq!(Fault::Misplaced(text).to_string(), text);
    }
    let mut warning = super::read_one("B+1").warnings.remove(0);
    warning.message = "my own words".to_owned();
    assert_eq!(warning.to_string(), "game 1, line 1: my own words");
}
