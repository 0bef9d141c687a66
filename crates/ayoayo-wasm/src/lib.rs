//! What the web app may ask of the rules and the engine. A question and its answer are JSON, whose
//! TypeScript types a test writes from the types here.

#[cfg(target_family = "wasm")]
mod exports;
mod game;
#[cfg(feature = "engine")]
mod records;
mod rule_sets;
mod steps;
#[cfg(all(test, feature = "engine"))]
mod tests;
#[cfg(feature = "engine")]
mod thinking;
#[cfg(all(test, feature = "engine"))]
mod typescript;

use serde::{Deserialize, Serialize};

/// The message is for people.
type Answer<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Question {
    Variants(()),
    Explain(String),
    View(game::GameText),
    /// Those of the game's last move.
    Steps(game::GameText),
    #[cfg(feature = "engine")]
    Prepare(thinking::Prepare),
    /// The file of the network to think with from now on.
    #[cfg(feature = "engine")]
    Network(String),
    #[cfg(feature = "engine")]
    Choose(thinking::Choose),
    #[cfg(feature = "engine")]
    Analyse(thinking::Think),
    /// The game's last move.
    #[cfg(feature = "engine")]
    Judge(thinking::Think),
    #[cfg(feature = "engine")]
    Read(records::Read),
    #[cfg(feature = "engine")]
    Write(records::Sheet),
}

/// Answers questions, and keeps an engine between them.
pub struct Oracle {
    #[cfg(feature = "engine")]
    thinker: thinking::Thinker,
}

impl Oracle {
    /// `clock` gives milliseconds from any fixed time.
    #[cfg_attr(not(feature = "engine"), expect(unused_variables))]
    pub fn new(clock: fn() -> f64) -> Oracle {
        Oracle {
            #[cfg(feature = "engine")]
            thinker: thinking::Thinker::new(clock),
        }
    }

    /// Gives `{"answer": …}` or `{"error": "…"}`.
    pub fn ask(&mut self, question: &[u8]) -> String {
        match self.answer(question) {
            Ok(answer) => format!("{{\"answer\":{answer}}}"),
            Err(error) => format!("{{\"error\":{}}}", json(error.to_string()).unwrap_or_default()),
        }
    }

    fn answer(&mut self, question: &[u8]) -> Answer<String> {
        match serde_json::from_slice(question)? {
            Question::Variants(()) => json(rule_sets::all()),
            Question::Explain(rules) => {
                json(rule_sets::RuleSet::from(rules.parse::<ayoayo::Rules>()?))
            }
            Question::View(game) => json(game::View::from(&game.play()?)),
            Question::Steps(game) => json(steps::of_last_move(game.play()?)?),
            #[cfg(feature = "engine")]
            Question::Prepare(it) => json(self.thinker.prepare(&it)?),
            #[cfg(feature = "engine")]
            Question::Network(it) => json(self.thinker.set_network(&bytes(&it))?),
            #[cfg(feature = "engine")]
            Question::Choose(it) => json(self.thinker.choose(&it)?),
            #[cfg(feature = "engine")]
            Question::Analyse(it) => json(self.thinker.analyse(&it)?),
            #[cfg(feature = "engine")]
            Question::Judge(it) => json(self.thinker.judge(&it)?),
            #[cfg(feature = "engine")]
            Question::Read(it) => json(it.contents()?),
            #[cfg(feature = "engine")]
            Question::Write(it) => json(it.record()?.to_ogn()?),
        }
    }
}

/// A file travels as text with a character for each byte.
#[cfg(feature = "engine")]
fn bytes(text: &str) -> Vec<u8> {
    text.chars().map(|byte| byte as u8).collect()
}

fn json(value: impl Serialize) -> Answer<String> {
    Ok(serde_json::to_string(&value)?)
}
