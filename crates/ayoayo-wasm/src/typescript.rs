//! Holds the page's copies of the types and messages to those here and in the library.

use ayoayo::message::{self, Template};
use ayoayo::typescript::Module;

use crate::{catalogue, engine, matches, records, rule_sets, steps, view};

const GENERATED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/src/generated");

/// The areas of the library's messages that Play words. The rest load with the later pages.
const FIRST_AREAS: [&str; 3] = ["common.", "game.", "rules."];

#[test]
fn the_page_has_those_of_the_library() {
    let (first, later): (Vec<&Template>, Vec<&Template>) = message::templates()
        .partition(|template| FIRST_AREAS.iter().any(|area| template.id.starts_with(area)));

    let mut library = Module::library();
    library.add_messages(first);
    library.assert_saved_as(format!("{GENERATED}/library.ts"));

    let mut later_messages = Module::default();
    later_messages.add_messages(later);
    later_messages.assert_saved_as(format!("{GENERATED}/later.ts"));
}

#[test]
fn the_page_has_those_of_this_crate() {
    let mut module = Module::beside_library();
    module.add_type::<engine::AnalysisRequest>();
    module.add_type::<engine::ChoiceRequest>();
    module.add_type::<engine::MoveValues>();
    module.add_type::<engine::ReviewUpdate>();
    module.add_type::<engine::TableStatus>();
    module.add_type::<matches::MatchView>();
    module.add_type::<records::ReadOptions>();
    module.add_type::<records::RecordFile>();
    module.add_type::<rule_sets::RuleSet>();
    module.add_type::<steps::Step>();
    module.add_type::<view::GameView>();
    module.add_messages(catalogue::TEMPLATES);
    module.assert_saved_as(format!("{GENERATED}/wasm.ts"));
}
