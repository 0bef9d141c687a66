//! Texts made of every kind of line, in random order.

use ayoayo::Variant;
use ayoayo::message::Argument;
use ayoayo::record::Reader;

/// A kind is chosen first and then one of its lines, so that each kind is as common.
const KINDS_OF_LINE: &[&[&str]] = &[
    // Whole games on one line, which are legal apart and not together.
    &["A a B b C c D d", "AaBbCcDd", "aabbccdd"],
    &["A a B b C c D d\nA a B b C c D d\nA a B b C c D d", "FfBe\nFfBe", "6 6 2 5"],
    // Labels.
    &["B", "Ed", "b"],
    // Mistyped moves.
    &["1. S b", "1. S b", "2. S b", "1. F x", "S b", "then C a", "C resigns"],
    // Numbered moves, positions and results.
    &["1. F f", "2. B e", "1... f", "1. f 2. B", "startpos", "F f *", "1-0"],
    // Prose, tags and brackets.
    &["Game two", "Bad face", "Adé v Bọ́lá", "[Event \"x\"]", "{ open", "close }", "( A", ")"],
    &[""],
];

fn random_text(rng: &mut fastrand::Rng) -> String {
    let mut text = String::new();
    for _ in 0..rng.usize(1..=8) {
        let kind = rng.choice(KINDS_OF_LINE).unwrap();
        text.push_str(rng.choice(*kind).unwrap());
        text.push('\n');
    }
    text
}

#[test]
fn any_order_of_lines_is_read_without_a_panic_and_only_its_own_lines_are_named() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..20_000 {
        let text = random_text(&mut rng);
        let reading = std::panic::catch_unwind(|| named_line_numbers(&text));
        let named = reading.unwrap_or_else(|_| panic!("reading {text:?} panicked"));
        let line_numbers = 1..=text.lines().count() as u64;
        assert!(named.iter().all(|named| line_numbers.contains(named)), "{text:?}: {named:?}");
    }
}

/// The line number of each error, warning and note that has one.
fn named_line_numbers(text: &str) -> Vec<u64> {
    let mut named = Vec::new();
    for entry in Reader::new(text.as_bytes(), Variant::Oware.into()) {
        match entry {
            Ok(entry) => {
                named.extend(entry.warnings.iter().map(|warning| warning.line));
                for argument in entry.notes.iter().flat_map(|note| note.arguments()) {
                    if let ("line", Argument::Number(line_number)) = argument {
                        named.push(u64::try_from(*line_number).unwrap());
                    }
                }
            }
            Err(error) => named.push(error.line),
        }
    }
    named
}
