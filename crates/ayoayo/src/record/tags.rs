//! The `[Name "value"]` lines above the moves.

use super::error::AtLine;
use crate::{BySide, Side};

/// A game's tags, each a name and a value.
pub(super) type List = [AtLine<(String, String)>];

/// Written first, in this order, even when unknown.
pub(super) const ROSTER: [&str; 8] =
    ["Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"];
/// Written from the game, whatever was read.
pub(super) const DERIVED: [&str; 4] = ["Variant", "Rules", "FEN", "AyoFormat"];
/// Written from the game if it shows how it ended.
pub(super) const ENDING: [&str; 2] = ["Result", "Termination"];

/// A tag's value, unless it says that it is unknown.
pub(super) fn find<'a>(tags: &'a List, wanted: &str) -> Option<AtLine<&'a str>> {
    let (line, (_, value)) = tags.iter().find(|(_, (name, _))| name == wanted)?;
    Some((*line, value.trim())).filter(|(_, value)| !matches!(*value, "" | "?" | "-"))
}

pub(super) fn player(side: Side) -> &'static str {
    BySide { south: "South", north: "North" }[side]
}

/// A known tag's usual spelling. PlayStrategy calls the players P1 and P2.
pub(super) fn canonical(name: &str) -> &str {
    let known = ROSTER.iter().chain(&DERIVED).chain(&ENDING).map(|&name| (name, name));
    let mut spellings = known.chain([("P1", "South"), ("P2", "North")]);
    spellings.find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)).map_or(name, |it| it.1)
}

/// A value on one line, with the no-break spaces of messaging apps made plain.
pub(super) fn tidy(value: &str) -> String {
    value.replace(['\n', '\r', '\u{a0}', '\u{202f}'], " ")
}

pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.chars().all(in_name)
}

fn in_name(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '_' | '-')
}

fn is_curly_quote(letter: char) -> bool {
    matches!(letter, '“' | '”' | '„' | '«' | '»')
}

/// Whether a line starts with a name and an opening quote, and so was surely meant as a tag.
pub(super) fn is_begun(line: &str) -> bool {
    let quote = |letter| letter == '"' || is_curly_quote(letter);
    split_name(line).is_some_and(|(_, rest)| rest.starts_with(quote))
}

fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let rest = inside.trim_start_matches(in_name);
    let name = &inside[..inside.len() - rest.len()];
    is_name(name).then_some((canonical(name), rest.trim_start()))
}

/// Reads the tag that `text` starts with, and gives its name, its value and the text after it.
pub(super) fn read(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = split_name(text)?;
    let mut letters = rest.chars();
    let opening = letters.next()?;
    if opening != '"' && !is_curly_quote(opening) {
        // Without quotes only a known name is a tag, since "[Round two]" could be a title too.
        let (value, after) = rest.split_once(']')?;
        let known = ROSTER.contains(&name) || DERIVED.contains(&name) || ENDING.contains(&name);
        let value = value.trim().trim_matches(['\'', '‘', '’']);
        return known.then(|| (name, tidy(value), after.trim_start()));
    }
    let mut value = String::new();
    loop {
        let letter = letters.next()?;
        let next = letters.clone().next();
        if letter == '\\'
            && next.is_some_and(|next| matches!(next, '"' | '\\') || is_curly_quote(next))
        {
            value.push(if letters.next() == Some('\\') { '\\' } else { '"' });
            continue;
        }
        // A curly quote inside straight ones is the writer's own, unless nothing else closes them.
        if (letter == '"' || is_curly_quote(letter))
            && let Some(after) = letters.as_str().trim_start().strip_prefix(']')
            && (letter == '"' || opening != '"' || after.trim_start().is_empty())
        {
            return Some((name, tidy(&value), after.trim_start()));
        }
        value.push(letter);
    }
}
