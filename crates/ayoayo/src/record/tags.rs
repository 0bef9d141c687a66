//! The `[Name "value"]` pairs above the moves.

use super::MAX_NAME;
use super::error::Fault;
use super::located::Located;
use crate::Side;

/// Written first, in this order, even when unknown. It is OGN's form of PGN's seven tag roster.
pub(super) const ROSTER: [&str; 8] =
    ["Variant", "Event", "Site", "Date", "Round", "South", "North", "Result"];
/// Written from the game, whatever was read.
pub(super) const DERIVED: [&str; 4] = ["Variant", "Rules", "FEN", "AyoFormat"];
/// Written from the game if it shows how it ended.
pub(super) const ENDING: [&str; 2] = ["Result", "Termination"];

#[derive(Clone, Debug)]
pub(super) struct Tag {
    /// A known name has its [usual spelling](usual_spelling).
    pub name: String,
    pub value: String,
}

impl Tag {
    pub fn new(name: &str, value: String) -> Tag {
        Tag { name: name.to_owned(), value }
    }

    /// Reads the tag that `text` starts with, and returns it with the text after it.
    pub fn parse(text: &str) -> Option<(Tag, &str)> {
        let (name, after_name) = split_name(text)?;
        let (value, rest) = if after_name.starts_with(is_quote) {
            split_quoted_value(after_name)?
        } else if known_names().any(|known| known == name) {
            split_unquoted_value(after_name)?
        } else {
            // "[Round two]" is a tag, but "[Game two]" is more likely a title.
            return None;
        };
        Some((Tag::new(name, with_plain_spaces(&value)), rest.trim_start()))
    }
}

/// Whether a line starts with a name and an opening quote, and so was surely meant as a tag.
pub(super) fn starts_like_a_tag(line: &str) -> bool {
    split_name(line).is_some_and(|(_, after_name)| after_name.starts_with(is_quote))
}

/// A tag's value, unless it says that it is unknown.
pub(super) fn find<'a>(tags: &'a [Located<Tag>], name: &str) -> Option<Located<&'a str>> {
    let tag = tags.iter().find(|tag| tag.value.name == name)?;
    match tag.value.value.trim() {
        "" | "?" | "-" => None,
        value => Some(tag.with(value)),
    }
}

/// A known name in its usual case, or any other as it is. PlayStrategy calls the players P1 and P2.
pub(super) fn usual_spelling(name: &str) -> &str {
    match name {
        "P1" | "p1" => "South",
        "P2" | "p2" => "North",
        _ => known_names().find(|known| known.eq_ignore_ascii_case(name)).unwrap_or(name),
    }
}

fn known_names<'a>() -> impl Iterator<Item = &'a str> {
    ROSTER.into_iter().chain(DERIVED).chain(ENDING)
}

/// Checks the length of a value, if its tag names a player.
pub(super) fn check_player_name(tag_name: &str, value: &str) -> Result<(), Fault> {
    let side = match tag_name {
        "South" => Side::South,
        "North" => Side::North,
        _ => return Ok(()),
    };
    if value.chars().count() > MAX_NAME {
        return Err(Fault::LongName(side));
    }
    Ok(())
}

/// A value on one line, with the no-break spaces of messaging apps made plain.
pub(super) fn with_plain_spaces(value: &str) -> String {
    value.replace(['\n', '\r', '\u{a0}', '\u{202f}'], " ")
}

pub(super) fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(is_name_character)
}

fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '-')
}

/// A straight double quote, or one that a word processor may have made of it.
fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '«' | '»')
}

/// The name after a `[`, and the text after that name.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let rest = inside.trim_start_matches(is_name_character);
    let name = inside.strip_suffix(rest)?;
    is_name(name).then(|| (usual_spelling(name), rest.trim_start()))
}

/// The value up to the first `]`, without any single quotes around it, and the text after the `]`.
fn split_unquoted_value(text: &str) -> Option<(String, &str)> {
    let (value, rest) = text.split_once(']')?;
    Some((value.trim().trim_matches(['\'', '‘', '’']).to_owned(), rest))
}

/// The value that starts at an opening quote, with its escapes undone, and the text after its `]`.
/// Only a quote with a `]` after it closes the value, since people leave inner quotes unescaped.
fn split_quoted_value(text: &str) -> Option<(String, &str)> {
    let mut characters = text.chars();
    let opening_quote = characters.next()?;
    let mut value = String::new();
    loop {
        let character = characters.next()?;
        let rest = characters.as_str();
        if character == '\\' && rest.starts_with(|next| next == '\\' || is_quote(next)) {
            let escaped = characters.next()?;
            value.push(if is_quote(escaped) { '"' } else { escaped });
            continue;
        }
        if is_quote(character)
            && let Some(after_tag) = rest.trim_start().strip_prefix(']')
        {
            // A curly quote inside straight ones is the writer's own, unless nothing follows it.
            let is_curly_in_straight = opening_quote == '"' && character != '"';
            if !is_curly_in_straight || after_tag.trim_start().is_empty() {
                return Some((value, after_tag));
            }
        }
        value.push(character);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_read_however_it_is_quoted() {
        for (text, parts) in [
            (r#"[p1 "a \"b\" \\ \c"] 1. B"#, ["South", r#"a "b" \ \c"#, "1. B"]),
            (r#"[Note "the "final"" ]"#, ["Note", r#"the "final""#, ""]),
            (r#"[Note "“a”] b"]"#, ["Note", "“a”] b", ""]),
            (r#"[Note "a”]"#, ["Note", "a", ""]),
            ("[ event «a» ][x", ["Event", "a", "[x"]),
            ("[round 'two']", ["Round", "two", ""]),
        ] {
            let (tag, rest) = Tag::parse(text).unwrap();
            assert_eq!([&tag.name, &tag.value, rest], parts);
        }
    }

    #[test]
    fn other_text_in_brackets_is_no_tag() {
        for text in ["[Game two]", "[2 \"x\"]", "[Event \"x]", "[Event"] {
            assert!(Tag::parse(text).is_none(), "{text}");
        }
    }
}
