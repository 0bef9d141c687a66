//! Punctuation as it arrives from phones and word processors.

/// Whether this is a hyphen, or one of the dashes that a messaging app may turn a hyphen into.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2014}' | '\u{2212}')
}
