//! Weighs the evidence that some text, which was taken for prose, was meant as moves.

use std::ops::Range;

use crate::move_text::{
    LONGEST_TYPO, Tokens, alphabetic_words, count_moves, leading_move_number, longest_run_of_moves,
    offset_in,
};

/// Fewer digits than this are more likely to number a game than to list its holes.
const FEWEST_JOINED_HOLES: usize = 3;
const RECENT_YEARS: Range<u32> = 1900..2100;

/// How likely some prose is to be moves, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Suspicion {
    /// One word is a move or a move number, as in much prose: `South played a blunder`.
    Slight,
    /// A line spells moves, or has the short words of a turn: `Bad face`, `6625`, `S b`.
    Possible,
    /// It has two moves in a row, or is a numbered turn with a slip: `then C a`, `2. S b`.
    Probable,
    /// It has three moves in a row, or more: `Rematch: B d A a`.
    Strong,
}

/// The strongest sign that some prose is moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Evidence {
    pub suspicion: Suspicion,
    /// The byte offset in the prose at which the sign is.
    pub offset: usize,
}

impl Evidence {
    /// It is `None` for prose that is nothing like moves.
    pub fn find(prose: &str) -> Option<Evidence> {
        let found = |suspicion, offset| Some(Evidence { suspicion, offset });
        let run = longest_run_of_moves(prose);
        if run.words >= 3 {
            return found(Suspicion::Strong, run.start);
        }
        if run.words == 2 {
            return found(Suspicion::Probable, run.start);
        }
        if is_numbered_turn(prose) {
            return found(Suspicion::Probable, offset_in(prose, prose.trim_start()));
        }
        if let Some(line) = prose.lines().find(|line| may_be_moves(line)) {
            return found(Suspicion::Possible, offset_in(prose, line));
        }
        if run.words == 1 {
            return found(Suspicion::Slight, run.start);
        }
        None
    }
}

/// Whether the first word of some prose is a move, as in "C resigns". That means little in a title,
/// but much directly below other moves.
pub(super) fn starts_with_move(prose: &str) -> bool {
    let first_word = prose.split_whitespace().next().unwrap_or_default();
    // "A" is more often the article.
    matches!(first_word.as_bytes(), [b'B'..=b'F' | b'b'..=b'f'])
}

fn may_be_moves(line: &str) -> bool {
    spells_moves(line) || is_joined_holes(line) || is_numbered_turn(line) || is_bare_turn(line)
}

fn spells_moves(line: &str) -> bool {
    Tokens::new(line).all(|token| token.is_ok()) && count_moves(line) > 0
}

/// Whether a number that is too short to be surely holes, such as "6625", may yet be some.
fn is_joined_holes(line: &str) -> bool {
    let is_year = line.parse().is_ok_and(|year| RECENT_YEARS.contains(&year));
    let is_in_one_row = line.chars().all(|digit| ('0'..='6').contains(&digit));
    line.len() >= FEWEST_JOINED_HOLES && is_in_one_row && !is_year
}

/// Whether a move number has short words after it, as "2. S b" has and "2. My best game" has not.
/// One long word may follow those, as in "2. S resigns".
fn is_numbered_turn(text: &str) -> bool {
    if leading_move_number(text).is_none() {
        return false;
    }
    let mut words = alphabetic_words(text);
    words.next().is_some_and(is_short) && words.filter(|word| !is_short(word)).count() <= 1
}

/// Whether a line with no move number has only short words, of which one is a move: "S b".
fn is_bare_turn(line: &str) -> bool {
    alphabetic_words(line).all(is_short)
        && alphabetic_words(line).any(|word| count_moves(word) > 0)
        && !is_pairing(line)
}

/// Whether a line names two players, as "A v B" does.
fn is_pairing(line: &str) -> bool {
    let Some((south, north)) = line.split_once(" v ").or(line.split_once(" vs ")) else {
        return false;
    };
    [south, north].iter().all(|name| name.trim().chars().all(char::is_alphabetic))
}

fn is_short(word: &str) -> bool {
    word.chars().count() <= LONGEST_TYPO
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suspicion_grows_with_the_likeness_to_moves() {
        for (prose, suspicion) in [
            ("North gave up.", None),
            ("2025", None),
            ("South played a blunder", Some(Suspicion::Slight)),
            ("2. My best game", Some(Suspicion::Slight)),
            ("A v B", Some(Suspicion::Slight)),
            ("A x B", Some(Suspicion::Possible)),
            ("Bad face", Some(Suspicion::Possible)),
            ("6625", Some(Suspicion::Possible)),
            ("then C a", Some(Suspicion::Probable)),
            ("2. S resigns", Some(Suspicion::Probable)),
            ("Rematch: B d\nA", Some(Suspicion::Strong)),
        ] {
            let evidence = Evidence::find(prose);
            assert_eq!(evidence.map(|evidence| evidence.suspicion), suspicion, "{prose}");
        }
    }

    #[test]
    fn the_offset_is_that_of_the_strongest_sign() {
        let prose = "A good game\nS b\nthen C a";
        assert_eq!(Evidence::find(prose).unwrap().offset, prose.find('C').unwrap());
    }
}
