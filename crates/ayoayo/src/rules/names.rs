//! The names that people and other programs give the games.

use super::{Rules, Variant};
use crate::move_text::has_squares;
use crate::setup;

/// Each is spelt as [`plain`] leaves it.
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
        if let Some(&variant) = Variant::ALL.iter().find(|variant| variant.name() == name) {
            return Some(variant);
        }
        let name = plain(name);
        let has_name =
            |variant: &Variant| plain(variant.name()) == name || plain(variant.title()) == name;
        let other = OTHER_NAMES.iter().find(|(other_name, _)| *other_name == name);
        Variant::ALL.iter().copied().find(has_name).or(other.map(|&(_, variant)| variant))
    }
}

impl Rules {
    /// The rules that the notation of a position or a move list implies, if any. PlayStrategy's
    /// forms exist only for Oware.
    pub fn implied_by(notation: &str) -> Option<Rules> {
        let is_playstrategy = setup::is_playstrategy(notation) || has_squares(notation);
        is_playstrategy.then(|| Variant::Oware.into())
    }
}

/// Only the letters and digits, in lower case, and with no accents on those that the names have.
fn plain(name: &str) -> String {
    let without_accent = |letter: char| match letter {
        'à' | 'á' | 'À' | 'Á' => 'a',
        'è' | 'é' | 'ẹ' | 'È' | 'É' | 'Ẹ' => 'e',
        'ì' | 'í' | 'Ì' | 'Í' => 'i',
        'ò' | 'ó' | 'ọ' | 'Ò' | 'Ó' | 'Ọ' => 'o',
        _ => letter.to_ascii_lowercase(),
    };
    let is_combining_accent = |letter: char| matches!(letter, '\u{300}'..='\u{36f}');
    let is_kept = |&letter: &char| match letter.is_ascii() {
        true => letter.is_ascii_alphanumeric(),
        false => !is_combining_accent(letter) && !letter.is_whitespace() && !setup::is_dash(letter),
    };
    name.chars().filter(is_kept).map(without_accent).collect()
}
