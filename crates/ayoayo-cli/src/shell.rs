//! Words as this system's shell writes them.

use std::borrow::Cow;

use anyhow::Result;

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    /// There, a backslash parts folders and escapes nothing.
    Windows,
}

impl Shell {
    pub const HERE: Shell = if cfg!(windows) { Shell::Windows } else { Shell::Posix };

    /// `None` if a quote is left open.
    pub fn split(self, command: &str) -> Option<Vec<String>> {
        match self {
            Shell::Posix => shlex::split(command),
            Shell::Windows => split_at_unquoted_spaces(command),
        }
    }

    /// A path as one word that can be pasted into a command.
    pub fn quote(self, path: &str) -> Result<Cow<'_, str>> {
        match self {
            Shell::Posix => Ok(shlex::try_quote(path)?),
            // No path there can hold a double quote.
            Shell::Windows => Ok(format!("\"{path}\"").into()),
        }
    }
}

/// Double quotes keep spaces. So do single ones that begin a word, since they are easier to nest.
fn split_at_unquoted_spaces(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in command.chars() {
        let opens_quote = character == '"' || (character == '\'' && word.is_none());
        match open_quote {
            Some(quote) if character == quote => open_quote = None,
            None if opens_quote => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            None if character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_windows_a_backslash_is_kept() {
        let split = |command| Shell::Windows.split(command);
        assert_eq!(split(r".\bin\ayo.exe  uci").unwrap(), [r".\bin\ayo.exe", "uci"]);
        assert_eq!(split(r"'C:\My games\a.exe' ''").unwrap(), [r"C:\My games\a.exe", ""]);
        assert_eq!(split(r#"a --in="\\host\a b\""#).unwrap(), ["a", r"--in=\\host\a b\"]);
        assert_eq!(split(r"C:\O'Neil\a.exe uci").unwrap(), [r"C:\O'Neil\a.exe", "uci"]);
        assert_eq!(split(r#""C:\a b"#), None);
    }

    #[test]
    fn a_quoted_path_is_one_word() {
        let path = r"C:\Adé's games\one.ogn";
        for shell in [Shell::Posix, Shell::Windows] {
            assert_eq!(shell.split(&shell.quote(path).unwrap()).unwrap(), [path]);
        }
    }
}
