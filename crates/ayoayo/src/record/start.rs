//! Where a game starts and by what rules: from its tags, from a position written before its moves,
//! or from what the reader was given.

use super::error::{AtLine, Remarks};
use super::{Fault, tags};
use crate::move_text::{is_blank, words};
use crate::punctuation::is_dash;
use crate::rules::parts::Capture;
use crate::setup;
use crate::{Numbering, Position, Quoted, Rules, Setup, Variant};

/// What the reader was given, for games that do not say.
#[derive(Clone, Copy)]
pub(super) struct Defaults {
    pub start: Position,
    /// Whether the rules were chosen for this input, and are not just the usual ones.
    pub rules_are_chosen: bool,
    pub numbering: Option<Numbering>,
}

/// What may stand before a bare list of moves, as in `position fen POSITION moves`.
#[derive(Clone, Copy)]
pub(super) struct Preamble<'a> {
    /// It is `None` for `startpos`.
    pub position: Option<&'a str>,
    pub moves: &'a str,
}

impl<'a> Preamble<'a> {
    /// The one that `text` starts with, if any. It ends on its first line.
    pub fn of(text: &'a str) -> Option<Preamble<'a>> {
        let text = without_word(text, "position").unwrap_or(text);
        let (position, rest) = match without_word(text, "startpos") {
            Some(rest) => (None, rest),
            None => {
                let text = without_word(text, "fen").unwrap_or(text);
                let (position, rest) = text.split_at(position_length(text)?);
                (Some(position), rest)
            }
        };
        let after_spaces = rest.trim_start_matches(is_space);
        Some(Preamble { position, moves: without_word(after_spaces, "moves").unwrap_or(rest) })
    }
}

fn is_space(letter: char) -> bool {
    is_blank(letter) && letter != '\n'
}

/// The text after `word` and the spaces that follow it, if it starts with that word.
fn without_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let rest = text.strip_prefix(word)?;
    (rest.is_empty() || rest.starts_with(is_blank)).then(|| rest.trim_start_matches(is_space))
}

/// The length of the position that `text` starts with. It need only look like one, so that the
/// message for a faulty one speaks of positions.
fn position_length(text: &str) -> Option<usize> {
    let line = text.split('\n').next()?;
    let end_of = |word: &str| word.as_ptr().addr() - line.as_ptr().addr() + word.len();
    let first_word = words(line).next()?;
    if setup::is_playstrategy(first_word) {
        let most_fields = if first_word.contains('_') { 1 } else { 5 };
        let is_field =
            |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit() || b"SNsn".contains(&byte));
        let last_field = words(line).skip(1).take(most_fields - 1).take_while(is_field).last();
        return Some(end_of(last_field.unwrap_or(first_word)));
    }
    let has_dashes = first_word.matches(is_dash).count() >= 5;
    if has_dashes
        && first_word.starts_with(char::is_numeric)
        && first_word.ends_with(char::is_alphabetic)
    {
        return Some(end_of(first_word));
    }
    // A position may have spaces around its dashes.
    let before_moves = line.split(" moves").next()?;
    let is_position = before_moves.contains(is_dash) && before_moves.parse::<Setup>().is_ok();
    is_position.then_some(before_moves.len())
}

/// The first position of a game. `position` is what its preamble gives.
pub(super) fn first_position(
    tags: &tags::List,
    position: Option<AtLine<&str>>,
    moves: &str,
    defaults: Defaults,
    remarks: &mut Remarks,
) -> Result<Position, AtLine<Fault>> {
    let fen = tags::find(tags, "FEN");
    let named = named_rules(tags, defaults, remarks)?;
    let implied = Rules::implied_by(moves).or_else(|| Rules::implied_by(fen.or(position)?.1));
    let given = defaults.start.rules();
    // PlayStrategy's notation suits any game that is sown as Oware is.
    let given_will_do =
        defaults.rules_are_chosen || matches!(given.parts.capture, Capture::TwosAndThrees { .. });
    let rules = match (named, implied) {
        (Some(named), _) => named,
        (None, Some(implied)) if !given_will_do => {
            remarks.notes.push(format!("PlayStrategy's notation is read as {implied}"));
            implied
        }
        (None, _) => given,
    };
    if let Some((line, text)) = fen {
        return Position::parse(rules, text).map_err(|error| (line, Fault::Position(error)));
    } else if let Some((line, text)) = position {
        return Position::parse(rules, text).map_err(|error| (line, Fault::Start(error)));
    }
    let start_was_given = defaults.start != Position::start(given);
    match rules == given || (start_was_given && named.is_none()) {
        true => {
            Position::new(rules, defaults.start.setup()).map_err(|error| (1, Fault::Start(error)))
        }
        false => Ok(Position::start(rules)),
    }
}

fn named_rules(
    tags: &tags::List,
    defaults: Defaults,
    remarks: &mut Remarks,
) -> Result<Option<Rules>, AtLine<Fault>> {
    if let Some((line, rules)) = tags::find(tags, "Rules") {
        return rules.parse().map(Some).map_err(|error| (line, Fault::Rules(error)));
    }
    let Some((line, name)) = tags::find(tags, "Variant") else { return Ok(None) };
    if let Some(variant) = Variant::named(name) {
        return Ok(Some(variant.into()));
    }
    let name = Quoted::new(name);
    if !defaults.rules_are_chosen {
        return Err((line, Fault::UnknownVariant(name)));
    }
    let rules = defaults.start.rules();
    remarks.warn(line, format!("the variant {name} is unknown, so it is read as {rules}"));
    Ok(Some(rules))
}
