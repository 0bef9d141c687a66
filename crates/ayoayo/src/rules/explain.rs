//! The rules in words, composed from the same parts that the game is played by.

use super::Rules;
use super::parts::{Capture, Ending, Feeding, LastSeed, Leftovers, Skip, Sowing, Stop};
use crate::MAX_LAPS;

/// One paragraph of a rule set's explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// A heading, such as `Sowing`.
    pub topic: &'static str,
    /// The rule, in English.
    pub text: String,
    /// Whether this project made the rule up, because no source covers the case.
    pub house_rule: bool,
}

impl Rules {
    /// How to play by exactly these rules, options included.
    pub fn explain(self) -> Vec<Rule> {
        let parts = self.parts;
        let relay = matches!(parts.sowing, Sowing::Relay(_));
        let rule = |topic, text, house_rule| Rule { topic, text, house_rule };
        let mut rules = vec![
            rule("Aim", aim(parts.seeds), false),
            rule("Sowing", sowing(parts.sowing), false),
            rule("Capturing", capture(parts.capture), false),
        ];
        rules.extend(feeding(parts.feeding).map(|text| rule("Feeding", text.into(), false)));
        rules.push(rule("The end", ending(parts.ending, parts.capture), false));
        if relay {
            let text = format!("A relay that has not stopped after {MAX_LAPS} laps is illegal.");
            rules.push(rule("Endless relay", text, true));
        }
        // Seeds that must pass a store cannot come round again.
        if parts.sowing != Sowing::ThroughStore {
            let text = format!(
                "The game also ends when a position occurs for the second time. {}",
                leftovers(parts.ending.on_repetition, parts.capture)
            );
            rules.push(rule("Repetition", text, relay));
        }
        rules
    }
}

fn aim(seeds: u8) -> String {
    let plural = if seeds == 1 { "" } else { "s" };
    format!(
        "End with more seeds than your opponent. Each hole starts with {seeds} seed{plural}. \
         South owns A to F and moves first; North owns a to f."
    )
}

fn sowing(sowing: Sowing) -> String {
    const LAP: &str = "Lift all the seeds of one of your holes and drop them one by one, \
                       anticlockwise: A to F, then a to f. That is a lap.";
    const RELAY: &str = "If the last seed falls on other seeds, in either row, lift that hole \
                         and sow another lap. This relay stops when a last seed falls in an \
                         empty hole.";
    const OWN_HOLE: &str = "A lap of twelve or more skips the hole that it came from.";
    match sowing {
        Sowing::Relay(Skip::Lap) => format!("{LAP} {RELAY} {OWN_HOLE}"),
        Sowing::Relay(Skip::Move) => {
            format!("{LAP} {RELAY} Every lap skips the hole that the move began from.")
        }
        Sowing::Relay(Skip::None) => format!("{LAP} {RELAY} No hole is skipped."),
        Sowing::OneLap => format!("{LAP} A move is one lap. {OWN_HOLE}"),
        Sowing::ThroughStore => format!(
            "{LAP} A move is one lap. It includes your store, after your last hole, but not \
             your opponent's. If the last seed falls in your store, move again."
        ),
    }
}

fn capture(capture: Capture) -> String {
    const FACING: &str = "If your last seed falls in an empty hole of your own row, you capture \
                          the seeds in the facing hole.";
    const TAKEN: &str = "If there are any, you take the last seed too.";
    const RUN: &str = "If your last seed makes two or three in your opponent's row, you capture \
                       that hole, and the unbroken run of twos and threes before it in that row.";
    match capture {
        Capture::Facing(LastSeed::Stays) => format!("{FACING} The last seed stays."),
        Capture::Facing(LastSeed::Taken) => format!("{FACING} {TAKEN}"),
        Capture::Facing(LastSeed::AlwaysTaken) => {
            format!("{FACING} You take the last seed too, even if it faces nothing.")
        }
        Capture::FacingOrUur => format!(
            "{FACING} {TAKEN} If there are exactly three, one crosses over instead, leaving two \
             and two, and both holes become your uurs. An uur is sown into but never lifted, and \
             a last seed that falls in one ends the move."
        ),
        Capture::Fours => "A seed that brings a hole to four captures it at once. A lap's last \
             seed captures for you and ends your move; any other captures for the owner of the \
             row. When a capture leaves four seeds or fewer in play, they go with it and the \
             game ends."
            .into(),
        Capture::TwosAndThrees { spares_whole_row: false } => RUN.into(),
        Capture::TwosAndThrees { spares_whole_row: true } => {
            format!("{RUN} A move that would capture their whole row captures nothing.")
        }
    }
}

fn feeding(feeding: Feeding) -> Option<&'static str> {
    match feeding {
        Feeding::Never => None,
        Feeding::WhenEmpty => Some(
            "If your opponent's row is empty when your turn starts, you must leave them a seed \
             if any move does. If none does, play any move.",
        ),
        Feeding::WhenEmptyOrEnd => Some(
            "If your opponent's row is empty when your turn starts, you must give them a seed. \
             If you cannot, you have no move.",
        ),
        Feeding::Always => Some(
            "You must leave your opponent a seed, after your captures, if any move does. If none \
             does, play any move.",
        ),
    }
}

fn ending(ending: Ending, capture: Capture) -> String {
    let when = match ending.also_when {
        Stop::Never => "when the player to move has no move",
        Stop::OverHalf => {
            "when a store holds over half of all seeds, or the player to move has no move"
        }
        Stop::EmptyRow => "as soon as either row is empty",
    };
    format!("The game ends {when}. {}", leftovers(ending.leftovers, capture))
}

fn leftovers(leftovers: Leftovers, capture: Capture) -> &'static str {
    match (leftovers, capture) {
        (Leftovers::Neither, _) => "The seeds on the board count for neither player.",
        (Leftovers::Opponent, _) => "The other player takes every seed on the board.",
        (Leftovers::Owners, Capture::FacingOrUur) => {
            "Each player takes their uurs, and the other holes of their own row."
        }
        (Leftovers::Owners, _) => "Each player takes the seeds in their own row.",
    }
}
