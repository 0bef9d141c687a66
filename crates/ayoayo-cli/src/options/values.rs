//! Parsers for the values of flags. Each error says what would be accepted.

use std::time::Duration;

use ayoayo::MAX_SEEDS;
use ayoayo_engine::Level;
use clap::builder::TypedValueParser;

/// A level, by its number.
pub fn level(text: &str) -> Result<Level, String> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or_else(|| format!("levels are 1 to {}", Level::TOP.number()))
}

/// A time in seconds, which may have a fraction.
pub fn seconds(text: &str) -> Result<Duration, String> {
    /// Short enough that adding it to the time of day cannot overflow.
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if time <= YEAR => Ok(time),
        _ => Err("give seconds, up to a year's".to_owned()),
    }
}

/// A number of seeds that a board could hold.
pub fn seeds() -> impl TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(..=i64::from(MAX_SEEDS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_1_to_8() {
        assert_eq!(level("8"), Ok(Level::TOP));
        for text in ["0", "9", "top", ""] {
            assert_eq!(level(text), Err("levels are 1 to 8".to_owned()), "{text}");
        }
    }

    #[test]
    fn seconds_run_from_nothing_to_a_year() {
        assert_eq!(seconds("0"), Ok(Duration::ZERO));
        assert_eq!(seconds("0.25"), Ok(Duration::from_millis(250)));
        assert_eq!(seconds("31536000"), Ok(Duration::from_secs(31_536_000)));
        for text in ["31536001", "-1", "nan", "inf", "soon"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}
