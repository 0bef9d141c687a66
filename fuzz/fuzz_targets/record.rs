//! Any bytes are read without a panic, and every game that is read can be written and read back.
#![no_main]

use ayoayo::Rules;
use ayoayo::record::{Reader, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes, Rules::default()) {
        match entry {
            Ok(mut entry) => {
                entry.keep_prose();
                assert_round_trip(&entry.record);
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn assert_round_trip(record: &Record) {
    let text = record.to_string();
    let entries: Vec<_> = Reader::new(text.as_bytes(), Rules::default()).collect();
    let [Ok(again)] = &entries[..] else { panic!("{text}\nreads as {entries:?}") };
    assert_eq!(again.record.game(), record.game());
    assert_eq!(again.record.line(), record.line());
    assert_eq!(again.record.to_string(), text);
}
