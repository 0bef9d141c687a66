//! Decides what a `;` means. In OGN it starts a comment, but people also put it between moves.
//!
//! Two things decide: what the text after it resembles, and whether it has a space before it.
//! People attach a separator to the move before it (`F f; B e`), and set a comment apart
//! (`F f ; risky`).

use super::resemblance::{DOUBTFUL_RUN, Resemblance, longest_run_of_moves};
use super::scanner::Scanner;
use super::spacing::is_blank;
use super::token::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Separator,
    Comment,
    /// It starts a comment, which may have been meant as moves.
    DoubtfulComment,
}

/// Judges the semicolons of one text, in order.
#[derive(Default)]
pub(super) struct SemicolonJudge {
    /// The byte offset at which the line of the latest one ends. This and `last_brace` are found
    /// once for each line, so that a long line of semicolons takes linear time.
    line_end: usize,
    /// The byte offset of the last `}` on that line.
    last_brace: Option<usize>,
    has_seen_separator: bool,
}

impl SemicolonJudge {
    /// The byte offset at which the line of the latest `;` ends.
    pub fn line_end(&self) -> usize {
        self.line_end
    }

    /// The meaning of the `;` at which a scanner has stopped.
    pub fn judge(&mut self, scanner: &Scanner<'_>) -> Meaning {
        debug_assert!(scanner.rest().starts_with(';'), "the scanner must be at a semicolon");
        let offset = scanner.token_start();
        if offset >= self.line_end {
            let rest_of_line = scanner.rest().split('\n').next().unwrap_or_default();
            self.line_end = offset + rest_of_line.len();
            self.last_brace = rest_of_line.rfind('}').map(|brace| offset + brace);
        }
        let after = &scanner.rest()[1..self.line_end - offset];
        if after.starts_with(';') {
            return Meaning::Comment;
        }
        let before = scanner.before_token();
        let resemblance = Resemblance::of(after, scanner.digits());
        let meaning = if before.is_empty() || before.ends_with(is_blank) {
            self.judge_set_apart(scanner, after, resemblance)
        } else {
            judge_attached(after, resemblance)
        };
        self.has_seen_separator |= meaning == Meaning::Separator;
        meaning
    }

    fn judge_set_apart(
        &self,
        scanner: &Scanner<'_>,
        after: &str,
        resemblance: Resemblance,
    ) -> Meaning {
        match resemblance {
            Resemblance::Moves => self.judge_set_apart_from_moves(scanner, after),
            Resemblance::MistypedMoves => Meaning::DoubtfulComment,
            Resemblance::Words if is_one_word(after) => Meaning::DoubtfulComment,
            Resemblance::Words | Resemblance::Prose => Meaning::Comment,
        }
    }

    /// The hard case: it stands as a comment does, but what follows it scans.
    fn judge_set_apart_from_moves(&self, scanner: &Scanner<'_>, after: &str) -> Meaning {
        if after.trim().is_empty() {
            return Meaning::Separator;
        }
        let tokens_after = || Scanner::new(after, scanner.digits());
        if !tokens_after().any(|token| matches!(token, Ok(Token::Move(_)))) {
            return Meaning::Comment;
        }
        let before = scanner.before_token().trim_end_matches([' ', '\t']);
        let starts_line = before.is_empty() || before.ends_with('\n');
        // A comment that has a `}` in it can only be written after a `;`.
        let has_brace = self.last_brace.is_some_and(|brace| brace > scanner.token_start());
        if starts_line || has_brace {
            return Meaning::DoubtfulComment;
        }
        if self.has_seen_separator {
            return Meaning::Separator;
        }
        let is_lower_case_word = after.trim().bytes().all(|byte| byte.is_ascii_lowercase());
        let has_number = matches!(tokens_after().next(), Some(Ok(Token::MoveNumber(_))));
        let lacks_number = scanner.has_read_move_number() && !has_number;
        if is_lower_case_word || lacks_number {
            return Meaning::DoubtfulComment;
        }
        Meaning::Separator
    }
}

fn judge_attached(after: &str, resemblance: Resemblance) -> Meaning {
    match resemblance {
        Resemblance::Moves => Meaning::Separator,
        Resemblance::MistypedMoves | Resemblance::Words => Meaning::DoubtfulComment,
        Resemblance::Prose if longest_run_of_moves(after).words >= DOUBTFUL_RUN => {
            Meaning::DoubtfulComment
        }
        Resemblance::Prose => Meaning::Comment,
    }
}

/// Whether a text has one word before its first `;`.
fn is_one_word(text: &str) -> bool {
    let before_semicolon = text.split(';').next().unwrap_or_default();
    !before_semicolon.trim().contains(' ')
}
