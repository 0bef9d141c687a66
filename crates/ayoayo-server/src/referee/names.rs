//! What a player may be called.

use ayoayo::record::MAX_NAME;

use crate::refusal::{Answer, Refusal};

/// The name without the spaces around it, or nothing if that is all there is.
pub fn tidy(name: Option<&str>) -> Answer<Option<String>> {
    let given = name.unwrap_or_default();
    let name = given.trim();
    if name.chars().count() > MAX_NAME {
        return Err(Refusal::bad(format!("a name is over the limit of {MAX_NAME} characters")));
    }
    if name.contains(char::is_control) {
        return Err(Refusal::bad("a name has a control character"));
    }
    if let Some(character) = given.chars().find(|&character| controls_layout(character)) {
        let code = u32::from(character);
        return Err(Refusal::bad(format!(
            "a name has a control character, U+{code:04X}, which changes how text is laid out"
        )));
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
