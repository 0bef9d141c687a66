//! Reading a file of records for the page.

mod flat;

use ayoayo::Message;
use ayoayo::record::{Entry, Fault, ReadError, Reader};
use serde::{Deserialize, Serialize};

use crate::Result;
pub use flat::FlatRecord;

/// More games than this would make the list slow, and nobody would scroll through them.
const MOST_LISTED: usize = 2000;

/// How many of a game's first moves the list shows.
const OPENING_MOVES: usize = 6;

/// How to read a file, and which of its games to open.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ReadOptions {
    /// For games that name none.
    rules: String,
    /// Whether the player chose those rules for this file.
    rules_are_chosen: bool,
    /// How holes that are given by number are numbered, such as `1-6`. Without it, as fits.
    numbering: Option<String>,
    /// Which game to open, from 0.
    index: usize,
}

/// The games of a file, with one of them opened.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RecordFile {
    games: Vec<Listing>,
    /// Whether there are more games than are listed.
    more: bool,
    /// The game that was asked for, unless it has an error.
    record: Option<FlatRecord>,
    /// Where that game disagrees with its replay.
    warnings: Vec<Message>,
    /// What had to be worked out to read it.
    notes: Vec<Message>,
    /// Whether it names no rules, and the player chose none.
    rules_are_assumed: bool,
}

/// One game in the list.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Listing {
    south: Option<String>,
    north: Option<String>,
    moves: usize,
    /// Its first moves, which tell apart games that have no names.
    opening: String,
    /// Why it cannot be read.
    error: Option<Message>,
    /// Whether the error may go once a numbering is chosen.
    needs_numbering: bool,
}

/// Lists the games of a file, in whatever encoding, and opens one.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<RecordFile> {
    let numbering = options.numbering.as_deref().map(str::parse).transpose()?;
    let mut reader = Reader::new(bytes, options.rules.parse()?)
        .with_rules_chosen(options.rules_are_chosen)
        .with_numbering(numbering)
        .with_comment_lines(true);

    let mut file = RecordFile::default();
    for (index, entry) in reader.by_ref().take(MOST_LISTED).enumerate() {
        match entry {
            Ok(entry) => {
                file.games.push(Listing::of_game(&entry));
                if index == options.index {
                    file.open(entry);
                }
            }
            Err(error) => file.games.push(Listing::of_error(&error)),
        }
    }
    file.more = reader.next().is_some();
    Ok(file)
}

impl RecordFile {
    fn open(&mut self, mut entry: Entry) {
        entry.keep_prose();
        self.record = Some(FlatRecord::from(&entry.record));
        self.warnings = entry.warnings.iter().map(|warning| warning.to_message()).collect();
        self.notes = entry.notes;
        self.rules_are_assumed = entry.rules_are_assumed;
    }
}

impl Listing {
    fn of_game(entry: &Entry) -> Listing {
        let record = &entry.record;
        // A record has "?" for a player who is not known.
        let name = |tag| record.tag(tag).filter(|&name| name != "?").map(str::to_owned);
        Listing {
            south: name("South"),
            north: name("North"),
            moves: record.game().moves().len(),
            opening: record.game().move_list().chars().take(OPENING_MOVES).collect(),
            ..Listing::default()
        }
    }

    fn of_error(error: &ReadError) -> Listing {
        Listing {
            error: Some(error.message()),
            needs_numbering: matches!(&error.fault, Fault::Move(why) if why.needs_numbering()),
            ..Listing::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::view::GameView;

    fn read_first(bytes: &[u8]) -> Value {
        let rules = "ayoayo".to_owned();
        let options = ReadOptions { rules, rules_are_chosen: false, numbering: None, index: 0 };
        json!(read(bytes, &options).unwrap())
    }

    #[test]
    fn a_game_that_was_drawn_on_time_is_read_and_shown() {
        let mut file = read_first(b"[Termination \"Time forfeit\"]\n1. B b 1/2-1/2");
        let game: ayoayo::GameText = serde_json::from_value(file["record"]["game"].take()).unwrap();
        let view = json!(GameView::of(&game.replay().unwrap()));
        assert_eq!(view["outcome"]["reason"], "time");
        assert_eq!(view["outcome"]["winner"], json!(null));
    }

    #[test]
    fn rules_are_assumed_only_for_a_game_that_names_none() {
        for (text, are_assumed) in [
            ("1. B b", true),
            ("1. C a", true),
            ("1. e1d2", false),
            ("[Variant \"Ayoayo\"]\n1. B b *", false),
            ("[Rules \"kalah\"]\n1. B b *", false),
        ] {
            assert_eq!(read_first(text.as_bytes())["rulesAreAssumed"], are_assumed, "{text}");
        }
    }

    #[test]
    fn a_bad_game_is_listed_with_its_message_and_the_next_with_its_names() {
        let file =
            read_first(b"[Rules \"chess\"]\n1. B *\n\n[South \"Ad\xe9\"][North \"?\"]\n1. B b *");
        assert_eq!(file["record"], json!(null));
        assert!(file["games"][0]["error"].to_string().contains("rules.unknown_name"));
        assert_eq!(file["games"][1]["south"], "Adé");
        assert_eq!(file["games"][1]["north"], json!(null));
        assert_eq!(file["games"][1]["opening"], "Bb");
    }
}
