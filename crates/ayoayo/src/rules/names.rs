//! The names that people and other programs give the games.

use std::str::FromStr;

use super::{RulesError, Variant};
use crate::Quoted;
use crate::punctuation::is_dash;

/// Each is spelt as [`normalise`] leaves it.
const OTHER_NAMES: [(&str, Variant); 7] = [
    ("abapa", Variant::Oware),
    ("awale", Variant::Oware),
    ("awele", Variant::Oware),
    ("wari", Variant::Oware),
    ("warri", Variant::Oware),
    ("namnam", Variant::Jerin),
    ("kalaha", Variant::Kalah),
];

impl Variant {
    /// The game with this name, title or other name, whatever its case, accents and spacing.
    pub(crate) fn named(name: &str) -> Option<Variant> {
        // A program gives the exact name, once for each game of a large file.
        if let Some(&variant) = Variant::ALL.iter().find(|variant| variant.name() == name) {
            return Some(variant);
        }
        let name = normalise(name);
        for &variant in Variant::ALL {
            if normalise(variant.name()) == name || normalise(variant.title()) == name {
                return Some(variant);
            }
        }
        let (_, variant) = OTHER_NAMES.iter().find(|(other_name, _)| *other_name == name)?;
        Some(*variant)
    }
}

/// Reads a game's name, its title or another name for it, whatever the case, accents and spacing.
impl FromStr for Variant {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Variant, RulesError> {
        Variant::named(name).ok_or_else(|| RulesError::UnknownName(Quoted::new(name)))
    }
}

/// Only the letters and digits of a name, in lower case and with no accents.
fn normalise(name: &str) -> String {
    name.chars().filter(|&character| is_significant(character)).map(plain_lowercase).collect()
}

fn is_significant(character: char) -> bool {
    if character.is_ascii() {
        return character.is_ascii_alphanumeric();
    }
    let is_combining_accent = matches!(character, '\u{300}'..='\u{36f}');
    !is_combining_accent && !character.is_whitespace() && !is_dash(character)
}

/// It knows only the accented letters that the games' names have.
fn plain_lowercase(character: char) -> char {
    match character {
        'à' | 'á' | 'À' | 'Á' => 'a',
        'è' | 'é' | 'ẹ' | 'È' | 'É' | 'Ẹ' => 'e',
        'ì' | 'í' | 'Ì' | 'Í' => 'i',
        'ò' | 'ó' | 'ọ' | 'Ò' | 'Ó' | 'Ọ' => 'o',
        _ => character.to_ascii_lowercase(),
    }
}
