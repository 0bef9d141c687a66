//! The rules in words, composed from the same parts that the game is played by.

use super::Rules;
use super::parts::{Capture, Feeding, LastSeed, Leftovers, Skip, Sowing, Stop};
use crate::catalogue::explanation as say;
use crate::{MAX_LAPS, Message};

/// One paragraph of a rule set's explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// A heading in English, such as `Sowing`.
    pub topic: &'static str,
    /// The rule, in English.
    pub text: String,
    /// Whether this project made the rule up, because no source covers the case.
    pub house_rule: bool,
    /// The [`topic`](Self::topic), for translating.
    pub heading: Message,
    /// The [`text`](Self::text), for translating.
    pub sentences: Vec<Message>,
}

impl Rule {
    fn new(heading: Message, sentences: Vec<Message>) -> Rule {
        let english: Vec<String> = sentences.iter().map(Message::to_string).collect();
        let text = english.join(" ");
        Rule { topic: heading.plain_english(), text, house_rule: false, heading, sentences }
    }
}

impl Rules {
    /// How to play by exactly these rules, options included.
    ///
    /// ```
    /// let rules: ayoayo::Rules = "ayoayo,skip=none".parse()?;
    /// let sowing = &rules.explain()[1];
    /// assert_eq!(sowing.topic, "Sowing");
    /// assert!(sowing.text.ends_with("No hole is skipped."));
    /// # Ok::<(), ayoayo::RulesError>(())
    /// ```
    pub fn explain(self) -> Vec<Rule> {
        let parts = self.parts;
        let mut paragraphs = vec![
            Rule::new(say::aim(), aim(parts.seeds)),
            Rule::new(say::sowing(), sowing(parts.sowing)),
            Rule::new(say::capturing(), capture(parts.capture, parts.feeding)),
        ];
        if let Some(duty) = feeding(parts.feeding) {
            paragraphs.push(Rule::new(say::feeding(), vec![duty]));
        }
        let ending = vec![stop(parts.ending.also_when), self.leftovers(parts.ending.leftovers)];
        paragraphs.push(Rule::new(say::the_end(), ending));
        if self.has_relays() {
            let endless_relay = Rule::new(say::endless_relay(), vec![say::most_laps(MAX_LAPS)]);
            paragraphs.push(Rule { house_rule: true, ..endless_relay });
        }
        if self.can_repeat() {
            let leftovers = self.leftovers(parts.ending.on_repetition);
            let repetition =
                Rule::new(say::repetition(), vec![say::end_on_repetition(), leftovers]);
            // The sources cover repetition only for the games of one lap.
            paragraphs.push(Rule { house_rule: self.has_relays(), ..repetition });
        }
        paragraphs
    }

    fn leftovers(self, leftovers: Leftovers) -> Message {
        match leftovers {
            Leftovers::Neither => say::leftovers_to_neither(),
            Leftovers::Opponent => say::leftovers_to_opponent(),
            Leftovers::Owners if self.has_uurs() => say::leftovers_and_uurs_to_owners(),
            Leftovers::Owners => say::leftovers_to_owners(),
        }
    }
}

fn aim(seeds: u8) -> Vec<Message> {
    let start = if seeds == 1 { say::one_seed_each() } else { say::seeds_each(seeds) };
    vec![say::goal(), start, say::rows()]
}

fn sowing(sowing: Sowing) -> Vec<Message> {
    match sowing {
        Sowing::Relay(Skip::Lap) => vec![say::lap(), say::relay(), say::skip_own_hole()],
        Sowing::Relay(Skip::Move) => vec![say::lap(), say::relay(), say::skip_first_hole()],
        Sowing::Relay(Skip::None) => vec![say::lap(), say::relay(), say::skip_no_hole()],
        Sowing::OneLap => vec![say::lap(), say::one_lap(), say::skip_own_hole()],
        Sowing::ThroughStore => vec![say::lap(), say::one_lap(), say::through_store()],
    }
}

fn capture(capture: Capture, feeding: Feeding) -> Vec<Message> {
    match capture {
        Capture::Facing(LastSeed::Stays) => vec![say::capture_facing(), say::last_seed_stays()],
        Capture::Facing(LastSeed::Taken) => vec![say::capture_facing(), say::last_seed_taken()],
        Capture::Facing(LastSeed::AlwaysTaken) => {
            vec![say::capture_facing(), say::last_seed_always_taken()]
        }
        Capture::FacingOrUur => vec![say::capture_facing(), say::last_seed_taken(), say::uurs()],
        Capture::Fours => vec![say::capture_fours()],
        // This duty to feed bars a grand slam, and has its own paragraph.
        Capture::TwosAndThrees { spares_whole_row: false } if feeding == Feeding::Always => {
            vec![say::capture_twos_and_threes()]
        }
        Capture::TwosAndThrees { spares_whole_row: false } => {
            vec![say::capture_twos_and_threes(), say::whole_row_allowed()]
        }
        Capture::TwosAndThrees { spares_whole_row: true } => {
            vec![say::capture_twos_and_threes(), say::whole_row_spared()]
        }
    }
}

fn feeding(feeding: Feeding) -> Option<Message> {
    match feeding {
        Feeding::Never => None,
        Feeding::WhenEmpty => Some(say::feed_when_empty()),
        Feeding::WhenEmptyOrEnd => Some(say::feed_when_empty_or_end()),
        Feeding::Always => Some(say::feed_always()),
    }
}

fn stop(stop: Stop) -> Message {
    match stop {
        Stop::Never => say::end_with_no_move(),
        Stop::OverHalf => say::end_over_half(),
        Stop::EmptyRow => say::end_with_empty_row(),
    }
}

#[cfg(test)]
mod tests {
    use crate::Rules;

    #[test]
    fn a_game_of_twos_and_threes_says_if_it_allows_a_grand_slam() {
        let cases = [
            ("twos-and-threes,grand-slam=allowed", true),
            ("twos-and-threes", false),
            ("awari", false),
            ("oware", false),
        ];
        for (name, is_allowed) in cases {
            let paragraphs = name.parse::<Rules>().unwrap().explain();
            let says_so = paragraphs[2].text.ends_with("You may capture their whole row.");
            assert_eq!(says_so, is_allowed, "{name}");
        }
    }
}
