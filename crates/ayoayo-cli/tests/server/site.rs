//! Starting up, the web app and the tables.

use serde_json::json;

use crate::client::{Response, Server, assert_refused, refusal_to_start, serve, text};

#[test]
fn it_serves_the_app_on_loopback_with_a_strict_policy() {
    let server = Server::start("");
    assert!(server.greeting.contains("http://127.0.0.1:"));
    assert!(server.greeting.contains("Only this computer"));

    let page = text(&server.get("/").body);
    let (_, from_header) = page.split_once("content-security-policy: ").unwrap();
    let (policy, _) = from_header.split_once("; frame-ancestors").unwrap();
    assert!(policy.starts_with("default-src 'none'"));
    assert!(page.contains(&format!("content=\"{policy}\"")), "the page carries another policy");

    let healthy = Response { status: 200, body: json!({ "status": "ok" }) };
    assert_eq!(server.get("/api/health"), healthy);
}

#[test]
fn a_port_in_use_and_a_bad_public_address_are_explained() {
    let server = Server::start("--public-url https://ayo.example/club");
    assert_eq!(server.get("/server.json").body["public_url"], "https://ayo.example/club/");
    let port = server.address.split(':').nth(1).unwrap();
    for (flags, cause) in [
        (format!("--port {port}"), "is in use"),
        ("--public-url ayo.example".into(), "not like https://"),
    ] {
        let message = refusal_to_start(serve(&server.folder, &flags));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn tables_are_looked_up_and_never_searched() {
    let server = Server::start("--tables tables");
    let position = "1-0-2-0-1-0-0-1-2-0-1-0-20-20-S";
    let look_up =
        |position: &str| server.get(&format!("/api/tables?rules=kalah&position={position}"));
    assert_eq!(look_up(position).body["moves"], json!({}));
    server.ayo("tables build --rules kalah --seeds 8");
    assert_eq!(
        look_up(position).body["moves"],
        server.ayo(&format!("solve --rules kalah --all-moves --position {position}"))["moves"]
    );
    assert_eq!(look_up("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S").body, json!({ "seeds": 8, "moves": {} }));
    assert_refused(look_up("4-4"), 400, "15 parts");
}

#[test]
fn a_table_that_changes_is_refused_until_it_is_mended() {
    let server = Server::start("--tables tables");
    let build = || server.ayo("tables build --rules kalah --seeds 14");
    let look_up = || server.get("/api/tables?rules=kalah&position=2-1-1-1-1-1-1-1-1-1-1-2-17-17-S");
    build();
    let right = look_up();
    assert_eq!(right.body["moves"].as_object().unwrap().len(), 6);

    let path = server.folder.path().join("tables/kalah/14.ayot");
    let good = std::fs::read(&path).unwrap();
    let mut changed = good.clone();
    changed[256..].reverse();
    for damaged in [vec![], changed, vec![0; good.len()]] {
        std::fs::write(&path, damaged).unwrap();
        assert_refused(look_up(), 503, "tables are damaged");
    }
    build();
    assert_eq!(look_up(), right);
}
