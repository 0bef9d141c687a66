//! Reads an input's games one at a time, and gives each the prose that belongs to it.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;

use super::assemble::{Assembled, assemble};
use super::bare::{self, BareGame};
use super::diagnostics::{Doubt, LastDoubt};
use super::entry::Entry;
use super::error::{Fault, ReadError};
use super::located::Located;
use super::prose::{Evidence, Suspicion};
use super::section::{Section, SectionEnd};
use super::splitter::Splitter;
use super::start::Settings;
use crate::catalogue::record as say;
use crate::move_text::is_blank;
use crate::{Numbering, Position, Rules};

/// Reads the games of a record one at a time, in constant memory. It yields at least one item.
///
/// ```
/// use ayoayo::record::Reader;
///
/// let text = "Round one\n1. F f 2. B e\n\nRound two\n1. C C a";
/// let games: Vec<_> = Reader::new(text.as_bytes(), "oware".parse()?).collect();
/// let [Ok(first), Err(second)] = &games[..] else { panic!() };
/// assert_eq!(first.title, "Round one");
/// assert_eq!(first.record.game().move_list(), "FfBe");
/// assert_eq!(second.line, 5);
/// # Ok::<(), ayoayo::RulesError>(())
/// ```
pub struct Reader<R> {
    input: Input<R>,
    settings: Settings,
    /// How many items it has yielded, errors included.
    games_read: u64,
    /// Games that have been found in text with no tags, and not yet read.
    bare_games: VecDeque<BareGame>,
    /// The prose above the next game that has tags.
    next_title: Located<String>,
    last_doubt: LastDoubt,
}

enum Input<R> {
    /// Opening reads some bytes and may fail, so it waits for the first call of `next`.
    Unopened(R),
    Open(Splitter<R>),
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader that uses `rules` for games that name none, unless they are in PlayStrategy's
    /// notation, which means Oware.
    pub fn new(input: R, rules: Rules) -> Reader<R> {
        Reader::starting_from(input, Position::start(rules))
    }

    /// As [`new`](Self::new), and games by the same rules that give no position start from `start`.
    pub fn starting_from(input: R, start: Position) -> Reader<R> {
        Reader {
            input: Input::Unopened(input),
            settings: Settings {
                start,
                rules_are_chosen: false,
                numbering: None,
                keeps_comment_lines: false,
            },
            games_read: 0,
            bare_games: VecDeque::new(),
            next_title: Located::default(),
            last_doubt: LastDoubt::default(),
        }
    }

    /// Sets whether someone chose its rules for this very input. If so, they also stand for a
    /// `Variant` that is unknown, and for PlayStrategy's notation.
    pub fn with_rules_chosen(mut self, are_chosen: bool) -> Reader<R> {
        self.settings.rules_are_chosen = are_chosen;
        self
    }

    /// Sets how holes that are given by number are numbered. With `None`, each game is read in the
    /// numbering that makes it legal.
    pub fn with_numbering(mut self, numbering: Option<Numbering>) -> Reader<R> {
        self.settings.numbering = numbering;
        self
    }

    /// Sets whether each line of a comment becomes a comment of its own, and a blank line an empty
    /// one. Even then, a break is a space if wrapping at 79 columns explains it. By default, every
    /// break is a space.
    pub fn with_comment_lines(mut self, are_kept: bool) -> Reader<R> {
        self.settings.keeps_comment_lines = are_kept;
        self
    }

    fn read_game(&mut self) -> Result<Option<Entry>, Located<Fault>> {
        loop {
            if let Some(game) = self.bare_games.pop_front() {
                return self.read_bare_game(game).map(Some);
            }
            // The input stays finished unless it is put back, so a fault that belongs to no one
            // game ends the reading.
            let mut splitter = match std::mem::replace(&mut self.input, Input::Finished) {
                Input::Unopened(input) => Splitter::new(input)?,
                Input::Open(splitter) => splitter,
                Input::Finished => return Ok(None),
            };
            let Some(section) = splitter.next_section()? else {
                return if self.games_read == 0 { Err(Fault::Empty.at(1)) } else { Ok(None) };
            };
            if section.has_tags {
                self.input = Input::Open(splitter);
                return self.read_tagged_game(section).map(Some);
            }
            self.queue_bare_games(section, &mut splitter)?;
            self.input = Input::Open(splitter);
        }
    }

    fn read_tagged_game(&mut self, section: Section) -> Result<Entry, Located<Fault>> {
        let title = std::mem::take(&mut self.next_title);
        if let Some(fault) = section.fault {
            return Err(fault);
        }
        let mut game = assemble(&section.tags, section.body.as_str(), self.settings)?;
        check_prose(&mut game, title.as_str());
        // A paragraph just above the next game is its title, as when two files are joined.
        if section.end == SectionEnd::Tags
            && let Some(gap) = game.afterword.value.rfind("\n\n")
        {
            self.next_title = game.afterword.tail(gap + "\n\n".len()).into_owned();
            game.afterword.value = &game.afterword.value[..gap];
        }
        Ok(self.entry(game, title.value))
    }

    /// Queues the games of a section that has no tags, and keeps whatever follows them for later.
    fn queue_bare_games(
        &mut self,
        section: Section,
        splitter: &mut Splitter<R>,
    ) -> Result<(), Located<Fault>> {
        if let Some(fault) = section.fault {
            return Err(fault);
        }
        let division = bare::divide(section.body.as_str(), section.end, self.settings);
        let rest = division.rest;
        match section.end {
            SectionEnd::Tags => self.next_title = rest.with(rest.value.trim_end().to_owned()),
            // Over a megabyte with no second game is no record, and may never end.
            SectionEnd::SizeLimit if division.games.is_empty() => {
                return Err(Fault::TooLong.at(splitter.last_line_number()));
            }
            SectionEnd::SizeLimit => splitter.put_back(rest),
            SectionEnd::Input => debug_assert_eq!(rest.value, "", "no text may be dropped"),
        }
        self.bare_games.extend(division.games);
        Ok(())
    }

    fn read_bare_game(&mut self, bare: BareGame) -> Result<Entry, Located<Fault>> {
        let mut game = match assemble(&[], bare.moves.as_str(), self.settings) {
            Ok(game) => game,
            // The second half of a game is seldom legal from the start, so say why it was tried.
            Err(Located { line_number, value: Fault::Move(error) }) if bare.starts_mid_game => {
                return Err(Fault::StartsMidGame(error).at(line_number));
            }
            Err(fault) => return Err(fault),
        };
        if bare.starts_mid_game {
            game.diagnostics.warn_first(game.line_number, say::starts_mid_game());
        }
        for doubt in bare.doubts {
            game.diagnostics.doubt(doubt.line_number, doubt.value);
        }
        check_prose(&mut game, bare.title.as_str());
        Ok(self.entry(game, bare.title.value))
    }

    fn entry(&mut self, mut game: Assembled<'_>, title: String) -> Entry {
        let game_number = self.games_read + 1;
        Entry {
            number: game_number,
            title,
            afterword: game.afterword.value.trim_matches(is_blank).to_owned(),
            record: game.record,
            rules_are_assumed: game.rules_are_assumed,
            warnings: game.diagnostics.take_warnings(game_number),
            notes: game.diagnostics.into_notes(&mut self.last_doubt),
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader")
            .field("settings", &self.settings)
            .field("games_read", &self.games_read)
            .finish_non_exhaustive()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.read_game().transpose()?;
        self.games_read += 1;
        let game = self.games_read;
        Some(entry.map_err(|fault| ReadError { game, line: fault.line_number, fault: fault.value }))
    }
}

/// Tells of a title or an afterword that may be moves, so that none is lost in silence.
fn check_prose(game: &mut Assembled<'_>, title: Located<&str>) {
    let places = [
        (title, say::title_has_moves(), Doubt::TitleMayBeMoves),
        (game.afterword, say::afterword_may_be_moves(), Doubt::AfterwordMayBeMoves),
    ];
    for (prose, warning, doubt) in places {
        let Some(evidence) = Evidence::find(prose.value) else { continue };
        match evidence.suspicion {
            Suspicion::Strong => game.diagnostics.warn(game.line_number, warning),
            Suspicion::Probable | Suspicion::Possible => {
                game.diagnostics.doubt(prose.line_number_at(evidence.offset), doubt);
            }
            Suspicion::Slight => {}
        }
    }
}
