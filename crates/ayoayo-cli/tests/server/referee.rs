//! Games from end to end. The referee's own tests, in the server's crate, cover its rules in full.

use serde_json::json;

use crate::client::{Game, Response, Server, assert_refused, game_path, request, text};

#[test]
fn only_a_seats_token_moves_and_only_in_its_turn() {
    let server = Server::start("");
    let created = server.create(json!({ "rules": "ayoayo", "name": " Adé " })).body;
    let path = game_path(&created["id"]);
    let south = text(&created["token"]);
    let play = |token: &str, ply: u32, letter: &str| {
        server.post(&format!("{path}/moves"), token, json!({ "ply": ply, "move": letter }))
    };
    assert_refused(play(&south, 0, "C"), 409, "not joined");
    let join = |key: &str| server.post(&format!("{path}/join"), "", json!({ "key": key }));
    let north = text(&join("k1").body["token"]);
    assert_eq!(join("k1").body["token"], north);
    assert_refused(join("k2"), 409, "taken");

    assert_refused(play("", 0, "C"), 401, "Authorization");
    assert_refused(play(&server.game(json!({})).south, 0, "C"), 403, "no seat");
    assert_refused(play(&north, 0, "C"), 409, "not your turn");
    assert_refused(play(&south, 0, "c"), 400, "other player's row");
    assert_refused(play(&south, 0, "CD"), 400, "a hole's letter");
    assert_refused(play(&south, 1, "C"), 409, "stale");
    let played = play(&south, 0, "C");
    assert_eq!(played.status, 200);
    assert_eq!(played.body["moves"], json!(["C"]));
    assert_eq!(played.body["state"]["score"], json!([6, 0]));
    assert_eq!(play(&south, 0, "C"), played);
    assert_eq!(server.get(&path), played);
    assert_refused(play(&south, 0, "D"), 409, "stale");
    assert_eq!(
        played.body["players"],
        json!({ "south": { "name": "Adé" }, "north": { "name": null } })
    );

    let files =
        ["games.db", "games.db-wal", "log"].map(|name| std::fs::read(server.file(name)).unwrap());
    let everything =
        String::from_utf8_lossy(&files.concat()).into_owned() + &played.body.to_string();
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
        (json!({ "clock": { "per_move": 0 } }), "1 to 1209600"),
        (json!({ "clock": { "minutes": 3 } }), "minutes"),
        (json!([]), "JSON object"),
    ] {
        assert_refused(server.create(body), 400, cause);
    }
    assert_refused(request(&server.address, "POST", "/api/games", "", "{").unwrap(), 400, "EOF");
    assert_refused(server.get("/api/games/%27%20OR%201=1"), 404, "no such game");
    assert_refused(server.get("/api/games/%ff"), 404, "no such game");
    assert_refused(server.get("/api/games"), 405, "method");
    assert_refused(server.get("/../Cargo.toml"), 404, "nothing");
}

#[test]
fn an_error_has_its_english_and_a_message_that_can_be_translated() {
    let server = Server::start("");
    let game = server.game(json!({}));
    let refused =
        server.post(&format!("{}/moves", game.path), &game.south, json!({ "ply": 0, "move": "a" }));
    let reason = json!({ "id": "game.other_row", "arguments": {} });
    let expected = json!({
        "error": "a cannot be played: that hole is in the other player's row",
        "message": { "id": "server.illegal_move", "arguments": { "hole": "a", "reason": reason } },
    });
    assert_eq!(refused.body, expected);
}

/// Sends six requests at once, each given its own number, and counts those that succeed.
fn successes_in_race(send: impl Fn(usize) -> Response + Sync) -> usize {
    let send = &send;
    let responses: Vec<Response> = std::thread::scope(|scope| {
        let racers: Vec<_> = (0..6).map(|number| scope.spawn(move || send(number))).collect();
        racers.into_iter().map(|racer| racer.join().unwrap()).collect()
    });
    responses.iter().filter(|response| response.status == 200).count()
}

#[test]
fn of_racing_joins_and_moves_exactly_one_wins() {
    let server = Server::start("");
    let holes = ["A", "B", "C", "D", "E", "F"];
    for _ in 0..10 {
        let join = format!("{}/join", server.invitation());
        assert_eq!(successes_in_race(|_| server.post(&join, "", json!({}))), 1);
        let game = server.game(json!({}));
        assert_eq!(successes_in_race(|number| server.play(&game, 0, holes[number])), 1);
    }
}

#[test]
fn a_late_copy_cannot_replay_a_move_that_was_taken_back() {
    let server = Server::start("");
    let game = server.game(json!({}));
    let mut follower = server.follow(&game);
    let first = json!({ "ply": 0, "move": "B", "revision": follower.next_view()["revision"] });
    let send_first = || server.post(&format!("{}/moves", game.path), &game.south, first.clone());
    assert_refused(server.act(&game, &game.south, "takeback"), 409, "no move");
    assert_eq!(send_first().status, 200);
    server.play(&game, 1, "b");
    follower.until(|view| view["moves"] == json!(["B", "b"]));
    // Asking twice is not an agreement.
    server.act(&game, &game.south, "takeback");
    assert_eq!(server.act(&game, &game.south, "takeback").body["moves"], json!(["B", "b"]));
    server.act(&game, &game.north, "takeback");
    follower.until(|view| view["moves"] == json!([]));
    assert_refused(send_first(), 409, "stale");
}

#[test]
fn a_rematch_swaps_the_seats_and_keeps_the_score() {
    let server = Server::start("");
    let game = server.game(json!({ "rules": "kalah,seeds=3" }));
    assert_refused(server.act(&game, &game.south, "rematch"), 409, "not over");
    let state = &server.act(&game, &game.north, "resign").body["state"];
    assert_eq!(state["winner"], "south");
    assert_eq!(state["reason"], "resignation");
    assert_refused(server.play(&game, 0, "A"), 409, "over");
    server.act(&game, &game.north, "rematch");
    let id = text(&server.act(&game, &game.south, "rematch").body["rematch"]);
    assert_eq!(server.act(&game, &game.south, "rematch").body["rematch"], id);
    let next = Game { path: format!("/api/games/{id}"), south: game.north, north: game.south };
    let Response { status, body: view } = server.play(&next, 0, "A");
    let one_to_north = json!({ "south": 0, "north": 1 });
    assert_eq!(status, 200);
    assert_eq!(view["rules"], "kalah,seeds=3");
    assert_eq!(view["series"], one_to_north);
    assert_eq!(view["standing"], json!({ "wins": one_to_north, "streaks": one_to_north }));
}

#[test]
fn a_name_may_be_in_any_script_but_may_not_disturb_the_text_around_it() {
    let server = Server::start("");
    let create = |name: &str| server.create(json!({ "name": name }));
    let join = format!("{}/join", server.invitation());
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
        let game = server.game(json!({ "name": name }));
        assert_eq!(server.get(&game.path).body["players"]["south"]["name"], name);
    }
}

#[test]
fn a_stored_game_keeps_a_name_that_a_new_game_may_not_have() {
    let mut server = Server::start("");
    let game = server.game(json!({ "name": "Ade" }));
    server.kill();
    let rename = "UPDATE games SET details = json_set(details, '$.seats.south.name', ?1)";
    server.database().execute(rename, ["A\u{202E}de"]).unwrap();
    server.restart();
    let Response { status, body: view } = server.play(&game, 0, "C");
    assert_eq!(status, 200);
    assert_eq!(view["players"]["south"]["name"], "A\u{202E}de");
}
