//! Favours puzzles with rare themes, so that a set has enough of each to choose by.

use std::collections::HashMap;

use crate::puzzle::Theme;

/// A theme is rare while fewer than one puzzle in this many has it.
const RARE_ONE_IN: usize = 12;
/// Of the puzzles with no rare theme, one in this many is kept.
const KEEP_ONE_IN: usize = 8;

/// What has been kept so far.
#[derive(Default)]
pub(super) struct Variety {
    kept: usize,
    kept_by_theme: HashMap<Theme, usize>,
    /// The puzzles that had no rare theme, kept or not.
    ordinary_seen: usize,
}

impl Variety {
    /// Decides whether to keep a puzzle with these themes, and counts it.
    pub fn admit(&mut self, themes: &[Theme]) -> bool {
        if !themes.iter().any(|&theme| self.is_rare(theme)) {
            self.ordinary_seen += 1;
            if !self.ordinary_seen.is_multiple_of(KEEP_ONE_IN) {
                return false;
            }
        }
        self.kept += 1;
        for &theme in themes {
            *self.kept_by_theme.entry(theme).or_default() += 1;
        }
        true
    }

    fn is_rare(&self, theme: Theme) -> bool {
        self.kept_by_theme.get(&theme).is_none_or(|&count| RARE_ONE_IN * count < self.kept)
    }
}
