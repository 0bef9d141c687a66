//! Any bytes are read without a panic, and every game that is read can be written and read back.
#![no_main]

use ayoayo::Rules;
use ayoayo::record::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in Reader::new(bytes, Rules::default()) {
        let record = match entry {
            Ok(mut entry) => {
                entry.keep_prose();
                entry.record
            }
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control));
                continue;
            }
        };
        let text = record.to_string();
        let again: Vec<_> = Reader::new(text.as_bytes(), Rules::default()).collect();
        let [Ok(again)] = &again[..] else { panic!("{text}\nreads as {again:?}") };
        assert_eq!((again.record.game(), again.record.line()), (record.game(), record.line()));
        assert_eq!(again.record.to_string(), text);
    }
});
