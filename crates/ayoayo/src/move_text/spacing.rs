//! White space, and the words between it.

/// White space, and the invisible marks that pasting leaves behind or old editors end a file with.
pub(crate) fn is_blank(character: char) -> bool {
    let is_invisible_mark = matches!(
        character,
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\x1a'
    );
    character.is_whitespace() || is_invisible_mark
}

/// What may stand between any two tokens, and means nothing.
pub(super) fn is_separator(character: char) -> bool {
    is_blank(character) || character == ','
}

/// The parts of a text between its blanks.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// The runs of letters in a text, without any digits or punctuation.
pub(crate) fn alphabetic_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The letters that a text starts with, if any.
pub(super) fn leading_letters(text: &str) -> &str {
    let end = text.find(|character: char| !character.is_alphabetic());
    &text[..end.unwrap_or(text.len())]
}

/// The words of a text, with one space between each and the next.
pub(crate) fn single_spaced(text: &str) -> String {
    words(text).collect::<Vec<_>>().join(" ")
}

/// The byte offset of `part`, which must be a slice of `text`.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    let offset = part.as_ptr().addr() - text.as_ptr().addr();
    debug_assert!(offset + part.len() <= text.len(), "the part must lie in the text");
    offset
}
