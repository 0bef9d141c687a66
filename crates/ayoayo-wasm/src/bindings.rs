//! The JavaScript interface. Each function only converts its arguments and its answer.
//!
//! A refusal is thrown as a `Message`.

use ayoayo::{GameText, MatchScore, Series};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::matches::MatchView;
use crate::rule_sets::RuleSet;
use crate::view::GameView;
use crate::{Error, Result, steps};

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"
import type * as library from "../library";
import type * as wire from "../wasm";
"#;

/// Every game, with its usual options.
#[wasm_bindgen(unchecked_return_type = "wire.RuleSet[]")]
pub fn variants() -> Result<JsValue> {
    to_js(&RuleSet::all())
}

/// A rule set, in words.
#[wasm_bindgen(unchecked_return_type = "wire.RuleSet")]
pub fn explain(rules: &str) -> Result<JsValue> {
    to_js(&RuleSet::of(rules.parse()?))
}

/// Where a game stands.
#[wasm_bindgen(unchecked_return_type = "wire.GameView")]
pub fn view(
    #[wasm_bindgen(unchecked_param_type = "library.GameText")] game: JsValue,
) -> Result<JsValue> {
    let game: GameText = from_js(game)?;
    to_js(&GameView::of(&game.replay()?))
}

/// The steps of a game's last move.
#[wasm_bindgen(js_name = lastSteps, unchecked_return_type = "wire.Step[]")]
pub fn last_steps(
    #[wasm_bindgen(unchecked_param_type = "library.GameText")] game: JsValue,
) -> Result<JsValue> {
    let game: GameText = from_js(game)?;
    to_js(&steps::of_last_move(game.replay()?)?)
}

/// The score of a series with one more game counted, if that game is over.
#[wasm_bindgen(js_name = seriesIncluding, unchecked_return_type = "library.Series")]
pub fn series_including(
    #[wasm_bindgen(unchecked_param_type = "library.Series")] series: JsValue,
    #[wasm_bindgen(unchecked_param_type = "library.GameText")] game: JsValue,
) -> Result<JsValue> {
    let series: Series = from_js(series)?;
    let game: GameText = from_js(game)?;
    to_js(&series.including(&game.replay()?))
}

/// Where a match stands with one more game counted, if that game is over.
#[wasm_bindgen(js_name = matchIncluding, unchecked_return_type = "wire.MatchView")]
pub fn match_including(
    #[wasm_bindgen(unchecked_param_type = "library.MatchScore")] score: JsValue,
    #[wasm_bindgen(unchecked_param_type = "library.GameText")] game: JsValue,
) -> Result<JsValue> {
    let score: MatchScore = from_js(score)?;
    let game: GameText = from_js(game)?;
    to_js(&MatchView::from(score.including(&game.replay()?)))
}

#[cfg(feature = "engine")]
mod worker {
    use ayoayo::Position;
    use ayoayo::fast::{Board, Sower};
    use js_sys::Uint8Array;
    use wasm_bindgen::prelude::*;

    use super::{from_js, to_js};
    use crate::Result;
    use crate::engine::PageEngine;
    use crate::records::{self, FlatRecord};

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
    }

    /// The sequences of `depth` moves from the start. The app never calls it: it lets a browser hold
    /// each build of the fast path to known counts, and time it.
    #[wasm_bindgen]
    pub fn perft(rules: &str, depth: u8) -> Result<f64> {
        let start = Position::start(rules.parse()?);
        let count = ayoayo::perft::fast(&Sower::new(start.rules()), &[Board::from(&start)], depth);
        Ok(count as f64)
    }

    /// All that the worker can do.
    #[wasm_bindgen]
    pub struct Engine {
        engine: PageEngine,
    }

    #[wasm_bindgen]
    impl Engine {
        /// Takes the memory for its searches.
        #[wasm_bindgen(constructor)]
        pub fn new() -> Result<Engine> {
            Ok(Engine { engine: PageEngine::new(now)? })
        }

        /// Evaluates with this network's file from now on.
        #[wasm_bindgen(js_name = setNetwork)]
        pub fn set_network(&mut self, file: &[u8]) -> Result<()> {
            self.engine.set_network(file)
        }

        /// The endgame tables that it has been given, or null if the rules can have none.
        #[wasm_bindgen(js_name = tableStatus, unchecked_return_type = "wire.TableStatus | null")]
        pub fn table_status(&self, rules: &str) -> Result<JsValue> {
            to_js(&self.engine.table_status(rules)?)
        }

        /// Checks the files of the tables from one seed up, and uses them from now on.
        #[wasm_bindgen(js_name = setTables)]
        pub fn set_tables(
            &mut self,
            rules: &str,
            #[wasm_bindgen(unchecked_param_type = "Uint8Array[]")] files: Vec<Uint8Array>,
        ) -> Result<()> {
            let files: Vec<Vec<u8>> = files.iter().map(Uint8Array::to_vec).collect();
            self.engine.set_tables(rules, &files)
        }

        /// A level's move.
        #[wasm_bindgen(unchecked_return_type = "wire.MoveValue")]
        pub fn choose(
            &mut self,
            #[wasm_bindgen(unchecked_param_type = "wire.ChoiceRequest")] request: JsValue,
        ) -> Result<JsValue> {
            to_js(&self.engine.choose(&from_js(request)?)?)
        }

        /// The value of every legal move.
        #[wasm_bindgen(unchecked_return_type = "wire.MoveValues")]
        pub fn analyse(
            &mut self,
            #[wasm_bindgen(unchecked_param_type = "wire.AnalysisRequest")] request: JsValue,
        ) -> Result<JsValue> {
            to_js(&self.engine.analyse(&from_js(request)?)?)
        }

        /// Begins a review, with no move judged yet.
        #[wasm_bindgen(js_name = startReview, unchecked_return_type = "wire.ReviewSummary")]
        pub fn start_review(
            &mut self,
            #[wasm_bindgen(unchecked_param_type = "library.GameText")] game: JsValue,
        ) -> Result<JsValue> {
            to_js(&self.engine.start_review(&from_js(game)?)?)
        }

        /// Judges one move of the game under review, keeping whatever was proved of it before.
        #[wasm_bindgen(js_name = reviewMove, unchecked_return_type = "wire.ReviewUpdate")]
        pub fn review_move(&mut self, ply: usize, milliseconds: u32) -> Result<JsValue> {
            to_js(&self.engine.review_move(ply, milliseconds)?)
        }

        /// Judges a move again, with values that were proved elsewhere.
        #[wasm_bindgen(js_name = reviewWithProofs, unchecked_return_type = "wire.ReviewUpdate")]
        pub fn review_with_proofs(
            &mut self,
            ply: usize,
            #[wasm_bindgen(unchecked_param_type = "wire.MoveValue[]")] proved: JsValue,
        ) -> Result<JsValue> {
            to_js(&self.engine.review_with_proofs(ply, &from_js::<Vec<_>>(proved)?)?)
        }

        /// Lists the games of a file, in whatever encoding, and opens one.
        #[wasm_bindgen(js_name = readRecords, unchecked_return_type = "wire.RecordFile")]
        pub fn read_records(
            &self,
            file: &[u8],
            #[wasm_bindgen(unchecked_param_type = "wire.ReadOptions")] options: JsValue,
        ) -> Result<JsValue> {
            to_js(&records::read(file, &from_js(options)?)?)
        }

        /// A record as OGN.
        #[wasm_bindgen(js_name = writeRecord)]
        pub fn write_record(
            &self,
            #[wasm_bindgen(unchecked_param_type = "wire.FlatRecord")] record: JsValue,
        ) -> Result<String> {
            let record: FlatRecord = from_js(record)?;
            Ok(record.to_record()?.to_ogn()?)
        }
    }
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T> {
    serde_wasm_bindgen::from_value(value).map_err(Error::internal)
}

/// It gives what `JSON.parse` would, with `null` for `None`, as the TypeScript types say.
fn to_js(value: &impl Serialize) -> Result<JsValue> {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).map_err(Error::internal)
}

impl From<Error> for JsValue {
    fn from(error: Error) -> JsValue {
        to_js(&error.message).unwrap_or(JsValue::NULL)
    }
}
