//! Reads a message back from its English: the inverse of printing one.

use crate::Message;
use crate::message::{Argument, Template};

/// The message of this template that prints as `english`, if there is one. Each argument is taken
/// to be a number or plain text, never a phrase.
///
/// With the template `no hole is {digits} in the numbering {numbering}`, the text
/// `no hole is '14' in the numbering 1-6` gives the arguments `'14'` and `1-6`.
pub(super) fn parse(template: &'static Template, english: &str) -> Option<Message> {
    // Every piece but the first is a name, a `}`, and the words that follow that argument.
    let mut pieces = template.english.split('{').peekable();
    let mut rest = english.strip_prefix(pieces.next()?)?;
    let mut arguments = Vec::new();
    while let Some(piece) = pieces.next() {
        let (name, words) = piece.split_once('}')?;
        // The last words are matched at the end, since the argument itself may contain them.
        let is_last = pieces.peek().is_none();
        let length = if is_last { rest.strip_suffix(words)?.len() } else { rest.find(words)? };
        arguments.push((name, argument(&rest[..length])));
        rest = &rest[length + words.len()..];
    }
    rest.is_empty().then(|| Message::new(template, arguments))
}

fn argument(text: &str) -> Argument {
    match text.parse::<i32>() {
        // "007" and "+7" would not print as they were written.
        Ok(number) if number.to_string() == text => Argument::Number(number),
        _ => Argument::from(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::messages! {
        area "test";
        took(count, hole) = "took {count} from {hole}";
        is_wrong(text) = "{text} is wrong";
    }

    #[test]
    fn a_message_comes_back_from_its_english() {
        for message in [took(5_u8, "B"), took("007", "b")] {
            assert_eq!(parse(&TEMPLATES[0], &message.to_string()), Some(message));
        }
        let message = is_wrong("'this is wrong'");
        assert_eq!(parse(&TEMPLATES[1], &message.to_string()), Some(message));
    }

    #[test]
    fn other_english_is_refused() {
        for english in ["", "took 5", "he took 5 from B", "this is wrong too"] {
            assert!(TEMPLATES.iter().all(|template| parse(template, english).is_none()));
        }
    }
}
