//! What a player may be called.

use ayoayo::record::MAX_NAME;

use super::RefereeError;

/// The name without the spaces around it, or nothing if that is all there is.
pub fn validate(given: &str) -> Result<Option<String>, RefereeError> {
    let name = given.trim();
    if name.chars().count() > MAX_NAME {
        return Err(RefereeError::NameTooLong);
    }
    if name.contains(char::is_control) {
        return Err(RefereeError::ControlInName);
    }
    if let Some(character) = given.chars().find(|&character| controls_layout(character)) {
        return Err(RefereeError::LayoutControlInName(character));
    }
    if name.is_empty() {
        return Ok(None);
    }
    Ok(Some(name.into()))
}

/// Unseen characters that can reorder, break or hide the text around a name.
///
/// Unicode's whole class of format characters would be too many: Persian, the Indic scripts and
/// emoji need its two joiners, and some flags need its tags.
fn controls_layout(character: char) -> bool {
    matches!(
        character,
        '\u{061C}' | '\u{200E}' | '\u{200F}' // Direction marks
        | '\u{202A}'..='\u{202E}' // Direction embeddings and overrides
        | '\u{2066}'..='\u{2069}' // Direction isolates
        | '\u{206A}'..='\u{206F}' // Switches for mirroring and shaping
        | '\u{2028}' | '\u{2029}' // Line and paragraph separators
        | '\u{00AD}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}' // Hints on where to break a line
        | '\u{2061}'..='\u{2064}' // Invisible operators
        | '\u{FFF9}'..='\u{FFFB}' // Annotations between lines
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_around_a_name_are_dropped_and_do_not_count_toward_its_length() {
        let longest = "é".repeat(MAX_NAME);
        assert_eq!(validate(&format!(" {longest}\n")), Ok(Some(longest.clone())));
        assert_eq!(validate(&format!("{longest}e")), Err(RefereeError::NameTooLong));
        assert_eq!(validate("  "), Ok(None));
    }

    #[test]
    fn a_name_may_not_break_or_reorder_the_text_around_it() {
        assert_eq!(validate("A\nde"), Err(RefereeError::ControlInName));
        let error = validate("A\u{202E}de").unwrap_err();
        assert_eq!(
            error.to_string(),
            "a name has a control character, U+202E, which changes how text is laid out"
        );
    }
}
