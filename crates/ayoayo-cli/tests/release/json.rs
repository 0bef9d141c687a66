//! Facts about JSON: the type of every field, and the values of chosen ones.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

/// A path is written as in jq, such as `.moves[].value`. Only `pinned` paths give their values.
pub fn json_facts(documents: &[Value], pinned: &[&str]) -> BTreeSet<String> {
    let mut values_by_path = BTreeMap::new();
    for document in documents {
        collect(String::new(), document, &mut values_by_path);
    }
    let mut facts = BTreeSet::new();
    for (path, values) in values_by_path {
        // The whole document has no name, and its fields say what it is.
        if path.is_empty() {
            continue;
        }
        if pinned.contains(&path.as_str()) {
            facts.extend(values.iter().map(|value| format!("{path} = {value}")));
            continue;
        }
        let types: BTreeSet<&str> = values.iter().map(|value| type_name(value)).collect();
        facts.insert(format!("{path}: {}", Vec::from_iter(types).join(" or ")));
        // A fact of its own, so that an estimate may become exact but not the reverse.
        let has_number = values.iter().any(|value| value.is_number());
        let has_fraction = values.iter().any(|value| value.is_f64());
        if has_number && !has_fraction {
            facts.insert(format!("{path}: whole"));
        }
    }
    facts
}

fn collect<'a>(path: String, value: &'a Value, found: &mut BTreeMap<String, Vec<&'a Value>>) {
    match value {
        Value::Object(fields) => {
            for (name, field) in fields {
                collect(format!("{path}.{name}"), field, found);
            }
        }
        Value::Array(items) => {
            for item in items {
                collect(format!("{path}[]"), item, found);
            }
        }
        _ => {}
    }
    found.entry(path).or_default().push(value);
}

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    }
}

#[test]
fn only_a_change_that_breaks_a_reader_loses_a_fact() {
    let facts = |text: &str| json_facts(&[text.parse().unwrap()], &[".side"]);
    for (before, after, is_compatible) in [
        (r#"{"nodes": 1}"#, r#"{"nodes": 2, "warnings": []}"#, true),
        (r#"{"value": 1.5}"#, r#"{"value": 2}"#, true),
        (r#"{"line": []}"#, r#"{"line": ["A"]}"#, true),
        (r#"{"value": 2}"#, r#"{"value": 2.0}"#, false),
        (r#"{"nodes": 1}"#, r#"{"nodes": "1"}"#, false),
        (r#"{"nodes": 1}"#, r#"{"count": 1}"#, false),
        (r#"{"side": "south"}"#, r#"{"side": "South"}"#, false),
        (r#"{"line": ["A"]}"#, r#"{"line": ["A", null]}"#, false),
        (r#"[{"mark": null}, {"mark": "?"}]"#, r#"[{}, {"mark": "?"}]"#, false),
    ] {
        assert_eq!(facts(before).is_subset(&facts(after)), is_compatible, "{before} to {after}");
    }
}
