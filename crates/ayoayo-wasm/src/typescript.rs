//! Holds the page's copies of the types and messages to those here and in the library.

use ayoayo::typescript::Module;

use crate::{catalogue, engine, records, rule_sets, steps, view};

const GENERATED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/generated");

#[test]
fn the_page_has_those_of_the_library() {
    Module::library().assert_saved_as(format!("{GENERATED}/library.ts"));
}

#[test]
fn the_page_has_those_of_this_crate() {
    let mut module = Module::beside_library();
    module.add_type::<engine::AnalysisRequest>();
    module.add_type::<engine::MoveRequest>();
    module.add_type::<engine::MoveValues>();
    module.add_type::<engine::ReviewUpdate>();
    module.add_type::<engine::TablesRequest>();
    module.add_type::<records::ReadOptions>();
    module.add_type::<records::RecordFile>();
    module.add_type::<rule_sets::RuleSet>();
    module.add_type::<steps::Step>();
    module.add_type::<view::GameView>();
    module.add_messages(catalogue::TEMPLATES);
    module.assert_saved_as(format!("{GENERATED}/wasm.ts"));
}
