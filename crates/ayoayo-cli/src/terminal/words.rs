//! Small pieces of English.

use std::fmt::Display;

use indicatif::HumanCount;

/// `1 seed`, `1,200 seeds`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", HumanCount(count))
}

/// `A B C`.
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(items, " ")
}

/// The items, with a separator between each two.
pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_one_of_a_thing_is_singular() {
        assert_eq!(counted(0_u8, "seed"), "0 seeds");
        assert_eq!(counted(1_u8, "seed"), "1 seed");
        assert_eq!(counted(1200_u32, "seed"), "1,200 seeds");
    }
}
