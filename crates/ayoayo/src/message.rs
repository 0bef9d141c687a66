//! Sentences that can be put into another language.
//!
//! A [`Message`] is an id with named arguments. It prints in English, and a front end can word it
//! from its id instead. Errors give theirs by a method called `message`.
//!
//! ```
//! use ayoayo::Rules;
//! use ayoayo::message::Argument;
//!
//! let error = "oware,seeds=3,seeds=5".parse::<Rules>().unwrap_err();
//! let message = error.message();
//! assert_eq!(message.id(), "rules.repeated_option");
//! assert_eq!(message.arguments(), [("option", Argument::from("seeds"))]);
//! assert_eq!(message.to_string(), "the option seeds is given twice");
//! ```

use std::fmt;

use crate::Quoted;

/// Something to tell a person: an id with named arguments. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    #[cfg_attr(feature = "serde", serde(rename = "id", serialize_with = "json::id"))]
    #[cfg_attr(feature = "typescript", ts(rename = "id", type = "string"))]
    template: &'static Template,
    #[cfg_attr(feature = "serde", serde(serialize_with = "json::map"))]
    #[cfg_attr(feature = "typescript", ts(as = "std::collections::BTreeMap<String, Argument>"))]
    arguments: Vec<(&'static str, Argument)>,
}

/// A value that stands in a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(untagged))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Argument {
    /// Text that is the same in every language, such as a hole's letter or someone's input.
    Text(String),
    /// A count, or a place in a list.
    Number(i32),
    /// A phrase that needs translating too.
    Message(Message),
    /// Several values. English prints them with commas between.
    List(Vec<Argument>),
}

/// A message's id, and its English with `{name}` for each argument. This is not stable.
#[doc(hidden)]
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Template {
    pub id: &'static str,
    pub english: &'static str,
}

/// Every message of this library. This is not stable.
#[doc(hidden)]
pub fn templates() -> impl Iterator<Item = &'static Template> {
    crate::catalogue::AREAS.iter().flat_map(|area| area.iter())
}

/// Declares the messages of one area. This is not stable.
///
/// Under `area "rules";`, the entry `repeated_option(option) = "… {option} …";` makes a function of
/// that name, whose message has the id `rules.repeated_option`. `TEMPLATES` lists them all.
#[doc(hidden)]
#[macro_export]
macro_rules! messages {
    (
        area $area:literal;
        $( $(#[$attribute:meta])* $name:ident($($argument:ident),*) = $english:literal; )*
    ) => {
        pub(crate) const TEMPLATES: &[$crate::message::Template] = &[$(
            $crate::message::Template {
                id: concat!($area, ".", stringify!($name)),
                english: $english,
            }
        ),*];

        $(
            $(#[$attribute])*
            pub(crate) fn $name(
                $($argument: impl Into<$crate::message::Argument>),*
            ) -> $crate::Message {
                const TEMPLATE: $crate::message::Template = $crate::message::Template {
                    id: concat!($area, ".", stringify!($name)),
                    english: $english,
                };
                // This makes the compiler check that the English names exactly these arguments.
                let _ = || format!($english, $($argument = ""),*);
                let arguments = vec![$((stringify!($argument), $argument.into())),*];
                $crate::Message::new(&TEMPLATE, arguments)
            }
        )*
    };
}

impl Message {
    /// For the `messages!` macro. This is not stable.
    #[doc(hidden)]
    pub fn new(template: &'static Template, arguments: Vec<(&'static str, Argument)>) -> Message {
        Message { template, arguments }
    }

    /// Which message this is, such as `rules.unknown_name`. Ids may be added and dropped as wording
    /// changes, so a front end that meets one that it does not know can print the message instead.
    pub fn id(&self) -> &'static str {
        self.template.id
    }

    /// Each argument's name and value.
    pub fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// The English of a message that has no arguments.
    pub(crate) fn plain_english(&self) -> &'static str {
        debug_assert!(self.arguments.is_empty(), "{} has arguments to fill in", self.id());
        self.template.english
    }

    fn argument(&self, name: &str) -> Option<&Argument> {
        let (_, value) = self.arguments.iter().find(|(own_name, _)| *own_name == name)?;
        Some(value)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.template.english;
        while let Some((before, name, after)) = split_at_placeholder(rest) {
            f.write_str(before)?;
            match self.argument(name) {
                Some(argument) => write!(f, "{argument}")?,
                None => write!(f, "{{{name}}}")?,
            }
            rest = after;
        }
        f.write_str(rest)
    }
}

/// The text before the first `{name}`, that name, and the text after it.
fn split_at_placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    let (name, after) = rest.split_once('}')?;
    Some((before, name, after))
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Argument::Text(text) => f.write_str(text),
            Argument::Number(number) => write!(f, "{number}"),
            Argument::Message(message) => write!(f, "{message}"),
            Argument::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    let separator = if index == 0 { "" } else { ", " };
                    write!(f, "{separator}{item}")?;
                }
                Ok(())
            }
        }
    }
}

/// As JSON, a message is `{"id": "…", "arguments": {"name": value}}`.
#[cfg(feature = "serde")]
mod json {
    use serde::Serializer;

    use super::{Argument, Template};

    pub fn id<S: Serializer>(template: &Template, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(template.id)
    }

    pub fn map<S: Serializer>(
        pairs: &[(&str, Argument)],
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Argument {
        Argument::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Argument {
        Argument::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Argument {
        Argument::Text(text.to_owned())
    }
}

impl From<&Quoted> for Argument {
    fn from(quoted: &Quoted) -> Argument {
        Argument::Text(quoted.to_string())
    }
}

impl From<Quoted> for Argument {
    fn from(quoted: Quoted) -> Argument {
        Argument::from(&quoted)
    }
}

impl<T: Into<Argument>> FromIterator<T> for Argument {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Argument {
        Argument::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! argument_from_integers {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Argument {
            fn from(number: $integer) -> Argument {
                match i32::try_from(number) {
                    Ok(number) => Argument::Number(number),
                    // Only someone's input is this large, and it must be shown as it was given.
                    Err(_) => Argument::Text(number.to_string()),
                }
            }
        }
    )*};
}

argument_from_integers!(u8, u16, u32, u64, usize, i32, i64);

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    crate::messages! {
        area "test";
        took(name, count, holes) = "{name} took {count} from {holes}.";
        somebody() = "somebody";
    }

    #[test]
    fn every_kind_of_argument_prints_in_its_place() {
        let message = took(somebody(), 5_u8, Argument::from_iter(["a", "b"]));
        assert_eq!(message.id(), TEMPLATES[0].id);
        assert_eq!(message.to_string(), "somebody took 5 from a, b.");
    }

    #[test]
    fn an_argument_is_never_read_as_a_template() {
        let message = took("{count}", u64::MAX, "}{");
        assert_eq!(message.to_string(), "{count} took 18446744073709551615 from }{.");
    }

    #[cfg(feature = "serde")]
    #[test]
    fn json_has_the_id_and_the_arguments_but_no_english() {
        let message = took(somebody(), 5_u8, Argument::from_iter(["a", "b"]));
        let name = serde_json::json!({"id": "test.somebody", "arguments": {}});
        let arguments = serde_json::json!({"name": name, "count": 5, "holes": ["a", "b"]});
        let expected = serde_json::json!({"id": "test.took", "arguments": arguments});
        assert_eq!(serde_json::to_value(&message).unwrap(), expected);
    }

    #[test]
    fn ids_are_unique_and_braces_only_mark_arguments() {
        let mut ids = HashSet::new();
        for template in templates() {
            assert!(ids.insert(template.id), "{} is declared twice", template.id);
            let has_escape = template.english.contains("{{") || template.english.contains("}}");
            assert!(!has_escape, "{} must take its brace as an argument", template.id);
        }
        assert!(ids.contains("rules.unknown_name"));
    }
}
