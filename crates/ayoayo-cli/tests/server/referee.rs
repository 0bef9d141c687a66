use serde_json::json;

use crate::client::{Server, Table, assert_refused, post, request, text};

#[test]
fn only_a_seats_token_moves_and_only_in_its_turn() {
    let server = Server::start("");
    let (_, created) = server.post("/api/games", "", json!({ "rules": "ayoayo", "name": " Adé " }));
    let (path, south) = (format!("/api/games/{}", text(&created["id"])), text(&created["token"]));
    let play = |token: &str, ply: u32, letter: &str| {
        server.post(&format!("{path}/moves"), token, json!({ "ply": ply, "move": letter }))
    };
    assert_refused(play(&south, 0, "C"), 409, "not joined");
    let join = |key: &str| server.post(&format!("{path}/join"), "", json!({ "key": key }));
    let north = text(&join("k1").1["token"]);
    assert_eq!(join("k1").1["token"], north);
    assert_refused(join("k2"), 409, "taken");

    assert_refused(play("", 0, "C"), 401, "Authorization");
    assert_refused(play(&server.game(json!({})).south, 0, "C"), 403, "no seat");
    assert_refused(play(&north, 0, "C"), 409, "not your turn");
    assert_refused(play(&south, 0, "c"), 400, "other player's row");
    assert_refused(play(&south, 1, "C"), 409, "stale");
    let played = play(&south, 0, "C");
    assert_eq!(
        (played.0, &played.1["moves"], &played.1["state"]["score"]),
        (200, &json!(["C"]), &json!([6, 0]))
    );
    assert_eq!([play(&south, 0, "C"), server.get(&path)], [played.clone(), played.clone()]);
    assert_refused(play(&south, 0, "D"), 409, "stale");
    assert_eq!(
        played.1["players"],
        json!({ "south": { "name": "Adé" }, "north": { "name": null } })
    );

    let files =
        ["games.db", "games.db-wal", "log"].map(|name| std::fs::read(server.file(name)).unwrap());
    let everything = String::from_utf8_lossy(&files.concat()).into_owned() + &played.1.to_string();
    assert!(everything.contains("ayoayo,grand-slam=allowed,seeds=4,skip=lap,take-last-seed=no"));
    assert!(!everything.contains(&south) && !everything.contains(&north));
}

#[test]
fn bad_requests_name_their_cause() {
    let server = Server::start("");
    for (body, cause) in [
        (json!({ "rules": "chess" }), "no rule set"),
        (json!({ "name": "x".repeat(65) }), "limit of 64"),
        (json!({ "side": "east" }), "east"),
        (json!({ "clock": { "per_move": 0 } }), "1 to 3600"),
        (json!({ "clock": { "minutes": 3 } }), "minutes"),
        (json!([]), "JSON object"),
    ] {
        assert_refused(server.post("/api/games", "", body), 400, cause);
    }
    assert_refused(request(&server.address, "POST", "/api/games", "", "{").unwrap(), 400, "EOF");
    assert_refused(server.get("/api/games/%27%20OR%201=1"), 404, "no such game");
    assert_refused(server.get("/api/games/%ff"), 404, "no such game");
    assert_refused(server.get("/api/games"), 405, "method");
    assert_refused(server.get("/../Cargo.toml"), 404, "nothing");
}

#[test]
fn of_racing_joins_and_moves_exactly_one_wins() {
    let server = Server::start("");
    let winners = |attempt: &(dyn Fn(usize) -> u16 + Sync)| {
        std::thread::scope(|scope| {
            let racers: Vec<_> = (0..6).map(|at| scope.spawn(move || attempt(at))).collect();
            racers.into_iter().map(|it| it.join().unwrap()).filter(|&status| status == 200).count()
        })
    };
    for _ in 0..10 {
        let join =
            format!("/api/games/{}/join", text(&server.post("/api/games", "", json!({})).1["id"]));
        assert_eq!(winners(&|_| post(&server.address, &join, "", json!({})).unwrap().0), 1);
        let table = server.game(json!({}));
        assert_eq!(winners(&|at| server.play(&table, 0, &"ABCDEF"[at..=at]).0), 1);
    }
}

#[test]
fn a_late_copy_cannot_replay_a_move_that_was_taken_back() {
    let server = Server::start("");
    let table = server.game(json!({}));
    let mut live = server.follow(&table);
    let first = json!({ "ply": 0, "move": "B", "revision": live.until(|_| true)["revision"] });
    let send_first = || server.post(&format!("{}/moves", table.path), &table.south, first.clone());
    assert_refused(server.act(&table, &table.south, "takeback"), 409, "no move");
    assert_eq!(send_first().0, 200);
    server.play(&table, 1, "b");
    live.until(|game| game["moves"] == json!(["B", "b"]));
    // Asking twice is not an agreement.
    server.act(&table, &table.south, "takeback");
    assert_eq!(server.act(&table, &table.south, "takeback").1["moves"], json!(["B", "b"]));
    server.act(&table, &table.north, "takeback");
    live.until(|game| game["moves"] == json!([]));
    assert_refused(send_first(), 409, "stale");
}

#[test]
fn a_rematch_swaps_the_seats_and_keeps_the_score() {
    let server = Server::start("");
    let table = server.game(json!({ "rules": "kalah,seeds=3" }));
    assert_refused(server.act(&table, &table.south, "rematch"), 409, "not over");
    let state = &server.act(&table, &table.north, "resign").1["state"];
    assert_eq!((&state["winner"], &state["reason"]), (&json!("south"), &json!("resignation")));
    assert_refused(server.play(&table, 0, "A"), 409, "over");
    server.act(&table, &table.north, "rematch");
    let id = text(&server.act(&table, &table.south, "rematch").1["rematch"]);
    assert_eq!(server.act(&table, &table.south, "rematch").1["rematch"], id);
    let next = Table { path: format!("/api/games/{id}"), south: table.north, north: table.south };
    let (status, game) = server.play(&next, 0, "A");
    assert_eq!(
        (status, &game["rules"], &game["series"]),
        (200, &json!("kalah,seeds=3"), &json!({ "south": 0, "north": 1 }))
    );
}

#[test]
fn a_name_may_be_in_any_script_but_may_not_disturb_the_text_around_it() {
    let server = Server::start("");
    let create = |name: &str| server.post("/api/games", "", json!({ "name": name }));
    let join = format!("/api/games/{}/join", text(&create("").1["id"]));
    let refused = "\u{202E}\u{202A}\u{2066}\u{2069}\u{200E}\u{200F}\u{61C}\u{2028}\u{2029}\
        \u{85}\u{200B}\u{2060}\u{FEFF}\u{FFF9}\u{206C}";
    for character in refused.chars() {
        let name = format!("A{character}de");
        assert_refused(create(&name), 400, "control character");
        assert_refused(server.post(&join, "", json!({ "name": name })), 400, "control character");
    }
    for name in [
        "O\u{323}\u{300}s\u{323}un",
        "علی\u{200C}رضا",
        "👩\u{200D}👧 ❤\u{FE0F}",
        "🏴\u{E0067}\u{E0062}\u{E0077}\u{E006C}\u{E0073}\u{E007F}",
    ] {
        let table = server.game(json!({ "name": name }));
        assert_eq!(server.get(&table.path).1["players"]["south"]["name"], name);
    }
}

#[test]
fn a_stored_game_keeps_a_name_that_would_now_be_refused() {
    let mut server = Server::start("");
    let table = server.game(json!({ "name": "Ade" }));
    server.kill();
    let rename = "UPDATE games SET details = json_set(details, '$.seats.south.name', ?1)";
    server.database().execute(rename, ["A\u{202E}de"]).unwrap();
    server.restart();
    let (status, game) = server.play(&table, 0, "C");
    assert_eq!(status, 200);
    assert_eq!(game["players"]["south"]["name"], "A\u{202E}de");
}
