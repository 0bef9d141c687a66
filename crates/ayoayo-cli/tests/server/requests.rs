//! Unknown fields, and which pages may post.

use serde_json::{Value, json};

use crate::client::{Response, Server, assert_refused, game_path, request, text};

#[test]
fn an_unknown_field_is_ignored_with_a_warning() {
    let server = Server::start("");
    let accepted = |path: &str, token: &str, body: Value, fields: &[&str]| {
        let Response { status, body: response } = server.post(path, token, body);
        let warnings: Vec<_> =
            fields.iter().map(|field| format!("the unknown field '{field}' was ignored")).collect();
        assert_eq!(status, 200, "{response}");
        assert_eq!(response["warnings"], json!(warnings));
        response
    };
    let invitation = json!({ "clock": { "total": 60, "incremnt": 2 }, "rule": "oware" });
    let created = accepted("/api/games", "", invitation, &["clock.incremnt", "rule"]);
    let path = game_path(&created["id"]);
    let south = text(&created["token"]);
    let joining = json!({ "nmae": { "first": "Adé" }, "retry_key": "k" });
    accepted(&format!("{path}/join"), "", joining, &["nmae"]);
    let first_move = json!({ "ply": 0, "move": "C", "rev": null });
    accepted(&format!("{path}/moves"), &south, first_move, &["rev"]);
    let offer = json!({ "action": "draw", "why": 1 });
    let view = accepted(&format!("{path}/actions"), &south, offer, &["why"]);
    assert_eq!(view["rules"], "ayoayo");
    assert_eq!(view["moves"], json!(["C"]));

    let misspelt = json!({ "ply": 1, "mvoe": "a" });
    assert_refused(server.post(&format!("{path}/moves"), &south, misspelt), 400, "'mvoe'");
    assert_eq!(server.create(json!({ "rules": "oware" })).body.get("warnings"), None);
    let trailing = request(&server.address, "POST", "/api/games", "", "{} {}").unwrap();
    assert_refused(trailing, 400, "trailing");
}

#[test]
fn warnings_are_few_and_short() {
    let server = Server::start("");
    let body: Value = (0..30).map(|number| (format!("{number:x>400}"), 0)).collect();
    let warnings = &server.create(body).body["warnings"];
    assert_eq!(warnings[10], "more unknown fields were ignored");
    assert!(warnings.to_string().len() < 1500, "{warnings}");
}

/// Posts with each case's headers, which `|` separates.
#[track_caller]
fn assert_statuses(flags: &str, cases: &[(u16, &str)]) {
    let server = Server::start(flags);
    for (status, headers) in cases {
        let lines = headers.replace("OWN", &server.address).replace(" | ", "\r\n") + "\r\n";
        let response = request(&server.address, "POST", "/api/games", &lines, "{}").unwrap();
        assert_eq!(response.status, *status, "{headers}: {}", response.body);
    }
}

#[test]
fn only_the_servers_own_page_or_no_page_may_post() {
    assert_statuses(
        "",
        &[
            (200, "User-Agent: a bot"),
            (200, "Origin: http://OWN"),
            // As the development proxy passes it on.
            (200, "Origin: http://localhost:5173 | Host: localhost:5173"),
            (200, "Origin: http://[::1]:4848 | Host: [::1]:4848"),
            (200, "Origin: http://ayo.example | Host: AYO.example:80"),
            (403, "Origin: http://other.example"),
            (403, "Origin: http://other.example | Content-Type: application/json"),
            (403, "Origin: http://ayo.example.other.example | Host: ayo.example"),
            (403, "Origin: http://ayo.example:8080 | Host: ayo.example"),
            (403, "Origin: http://127.0.0.1:1 | Sec-Fetch-Site: same-site"),
            (403, "Origin: null | Host: null"),
            (403, "Origin: é"),
            (403, "Sec-Fetch-Site: cross-site"),
        ],
    );
}

#[test]
fn behind_a_proxy_the_public_address_is_the_servers_own() {
    assert_statuses(
        "--proxies 1 --public-url https://ayo.example:443/club",
        &[
            (200, "X-Forwarded-For: 10.0.0.1 | Origin: https://ayo.example"),
            (200, "Origin: http://OWN"),
            (200, "Origin: http://www.ayo.example | X-Forwarded-Host: www.ayo.example, inner"),
            (200, "Origin: https://www.ayo.example | Sec-Fetch-Site: same-origin"),
            (
                403,
                "X-Forwarded-For: 10.0.0.1 | Origin: http://other.example | Content-Type: application/json",
            ),
        ],
    );
}

#[test]
fn behind_a_proxy_that_hides_the_address_a_page_must_pass_a_preflight() {
    let proxied = "X-Forwarded-For: 10.0.0.1 | Origin: http://ayo.example";
    let json = "Content-Type: application/json";
    assert_statuses(
        "--proxies 1",
        &[
            (200, &format!("{proxied} | {json}")),
            (403, proxied),
            (403, &format!("{proxied} | Content-Type: text/plain; application/json")),
            (403, &format!("{proxied} | {json}, text/plain")),
            (403, &format!("{proxied} | {json} | X-Forwarded-Host: other.example")),
        ],
    );
    let server = Server::start("");
    let preflight = "Origin: http://other.example\r\nAccess-Control-Request-Method: POST\r\n";
    assert_eq!(
        request(&server.address, "OPTIONS", "/api/games", preflight, "").unwrap().status,
        405
    );
}
