//! Competitions over HTTP: the routes, who may use them, the limits, and what outlives a kill.

use std::time::Duration;

use serde_json::{Value, json};

use crate::client::{Game, Response, Server, assert_refused, eventually, game_path, request, text};

struct Event {
    path: String,
    code: String,
    organiser: String,
    /// Player `n`'s is at `n - 1`.
    tokens: Vec<String>,
}

impl Event {
    /// A Swiss, unless `terms` says otherwise.
    fn create(server: &Server, mut terms: Value, names: &[&str]) -> Event {
        terms["name"] = json!("Schools cup");
        terms.as_object_mut().unwrap().entry("format").or_insert(json!("swiss"));
        let created = server.post("/api/events", "", terms).body;
        let path = format!("/api/events/{}", text(&created["id"]));
        let enter = |name| server.post(&format!("{path}/players"), "", json!({ "name": name }));
        let tokens = names.iter().map(|name| text(&enter(name).body["token"])).collect();
        Event { code: text(&created["code"]), organiser: text(&created["token"]), tokens, path }
    }

    fn begun(server: &Server, terms: Value, names: &[&str]) -> Event {
        let event = Event::create(server, terms, names);
        event.change(server, "/rounds", json!({ "round": 1 }));
        event
    }

    fn route(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    #[track_caller]
    fn change(&self, server: &Server, route: &str, body: Value) -> Value {
        let Response { status, body } = server.post(&self.route(route), &self.organiser, body);
        assert_eq!(status, 200, "{body}");
        body
    }

    fn first_match(&self, server: &Server) -> Value {
        server.get(&self.path).body["rounds"][0][0].clone()
    }

    /// The latest game of a match in which no game has been replayed.
    fn game_in(&self, pairing: &Value) -> Game {
        let games = pairing["games"].as_array().unwrap();
        let token = |place: usize| {
            let player = pairing["players"][place % 2].as_u64().unwrap();
            self.tokens[player as usize - 1].clone()
        };
        Game {
            path: game_path(games.last().unwrap()),
            south: token(games.len() + 1),
            north: token(games.len()),
        }
    }
}

const TWO: &[&str] = &["Adé", "Bọ́lá"];

fn body_of(response: Response) -> String {
    text(&response.body).split_once("\r\n\r\n").unwrap().1.to_owned()
}

#[test]
fn a_wooden_event_runs_from_its_roster_to_its_standings() {
    let server = Server::start("");
    let event = Event::create(
        &server,
        json!({ "format": "knockout", "boards": "wooden" }),
        &["=Adé, \"Jr\""],
    );
    let roster = json!({ "players": [{ "name": "Bọ́lá", "team": "Ìkẹjà" }, { "name": "Chidi" }] });
    event.change(&server, "/roster", roster);
    let begun = event.change(&server, "/rounds", json!({ "round": 1 }));
    assert_eq!(event.change(&server, "/rounds", json!({ "round": 1 })), begun);
    let [bye, played] = [0, 1].map(|index| &begun["rounds"][0][index]);
    assert_eq!([&bye["players"], &bye["points"]], [&json!([1, null]), &json!([1, 0])]);
    assert_eq!(
        [&played["players"], &played["points"], &played["games"]],
        [&json!([2, 3]), &json!(null), &json!([])]
    );
    let too_soon = server.post(&event.route("/rounds"), &event.organiser, json!({ "round": 2 }));
    assert_refused(too_soon, 409, "round 1 is not finished");

    let enter = |round, index, scores| {
        event.change(
            &server,
            "/results",
            json!({ "round": round, "match": index, "scores": scores }),
        )
    };
    enter(1, 1, json!([[22, 26], [24, 24]]));
    event.change(&server, "/rounds", json!({ "round": 2 }));
    let corrected = enter(1, 1, json!([[26, 22], [24, 24]]));
    assert_eq!(corrected["rounds"][1][0]["players"], json!([1, 2]));
    assert_eq!(enter(2, 0, json!([[30, 18], [30, 18]]))["over"], true);

    assert_eq!(
        body_of(server.get(&event.route("/standings.csv"))),
        "\u{FEFF}place,name,team,points,opponents_points,head_to_head,seed_margin,won,drawn,lost,byes,withdrawn,player\r\n\
         1,\"'=Adé, \"\"Jr\"\"\",,2,,,24,1,0,0,1,no,1\r\n\
         2,Bọ́lá,Ìkẹjà,1,,,-20,1,0,1,0,no,2\r\n\
         3,Chidi,,0,,,-4,0,0,1,0,no,3\r\n"
    );
}

#[test]
fn an_online_match_opens_its_games_and_exports_them() {
    let server = Server::start("");
    let event = Event::begun(&server, json!({ "rules": "oware" }), TWO);
    for name in TWO {
        let game = event.game_in(&event.first_match(&server));
        let next = server.send("GET", &event.route("/next"), &game.south).body;
        assert_eq!(
            [game_path(&next["game"]["id"]), text(&next["you"]["label"])],
            [&game.path, *name]
        );
        assert_eq!(next["game"]["side"], "south");
        assert_refused(server.post(&format!("{}/join", game.path), "", json!({})), 409, "taken");
        assert_eq!(server.play(&game, 0, "C").status, 200);
        assert_refused(server.act(&game, &game.south, "takeback"), 409, "no takebacks");
        server.act(&game, &game.north, "resign");
    }
    let pairing = event.first_match(&server);
    assert_eq!(
        [&pairing["scores"], &pairing["points"]],
        [&json!([[48, 0], [0, 48]]), &json!([0.5, 0.5])]
    );

    let ogn = body_of(server.get(&event.route("/games.ogn")));
    let records = ayoayo::record::Reader::new(ogn.as_bytes(), Default::default());
    let tags = records.map(|entry| {
        let record = entry.unwrap().record;
        assert_eq!(record.game().outcome().unwrap().to_string(), "South wins: North resigned");
        ["Event", "Round", "South"].map(|tag| record.tag(tag).unwrap().to_owned())
    });
    assert_eq!(
        tags.collect::<Vec<_>>(),
        [["Schools cup", "1.1.1", "Adé"], ["Schools cup", "1.1.2", "Bọ́lá"]]
    );
}

#[test]
fn only_the_organisers_token_changes_an_event_and_only_a_players_own_moves() {
    let server = Server::start("");
    let event = Event::begun(&server, json!({}), &["A", "B", "C", "D"]);
    let other = Event::create(&server, json!({}), &[]);
    let before = server.get(&event.path);
    for (method, route) in [
        ("POST", ""),
        ("DELETE", ""),
        ("POST", "/roster"),
        ("POST", "/players/1"),
        ("DELETE", "/players/1"),
        ("POST", "/players/1/pass"),
        ("GET", "/passes"),
        ("POST", "/rounds"),
        ("DELETE", "/rounds/1"),
        ("POST", "/results"),
        ("POST", "/boards"),
    ] {
        assert_refused(
            request(&server.address, method, &event.route(route), "", "").unwrap(),
            401,
            "Bearer",
        );
        for token in [&event.tokens[0], &event.code, &other.organiser] {
            assert_refused(server.send(method, &event.route(route), token), 403, "organiser");
        }
    }
    let game = event.game_in(&before.body["rounds"][0][0]);
    let elsewhere = event.game_in(&before.body["rounds"][0][1]);
    for token in [&event.organiser, &event.code, &elsewhere.south] {
        assert_refused(server.act(&game, token, "resign"), 403, "no seat");
    }
    assert_refused(
        server.post(&event.route("/seat"), "", json!({ "pass": event.code })),
        403,
        "personal code",
    );
    assert_eq!(server.get(&event.path), before);
}

#[test]
fn a_pass_moves_a_seat_to_another_phone_in_mid_game() {
    let server = Server::start("");
    let event = Event::begun(&server, json!({}), TWO);
    let mut game = event.game_in(&event.first_match(&server));
    let pass = text(&event.change(&server, "/players/1/pass", json!({}))["pass"]);
    assert!(!server.get(&event.path).body.to_string().contains(&pass));

    let typed =
        json!({ "pass": format!(" {}-{}", &pass[..3], &pass[3..]).to_lowercase(), "key": "k" });
    let claimed = server.post(&event.route("/seat"), "", typed.clone());
    assert_eq!(server.post(&event.route("/seat"), "", typed), claimed);
    assert_refused(server.play(&game, 0, "C"), 403, "no seat");
    assert_refused(server.send("GET", &event.route("/next"), &game.south), 403, "no player");
    game.south = text(&claimed.body["token"]);
    assert_eq!(server.play(&game, 0, "C").status, 200);
}

#[test]
fn a_result_is_refused_if_a_game_has_ended_since_its_sender_looked() {
    let server = Server::start("");
    let event = Event::begun(&server, json!({}), TWO);
    let game = event.game_in(&event.first_match(&server));
    server.act(&game, &game.north, "resign");
    let result = |seen| json!({ "round": 1, "match": 0, "scores": [[20, 28]], "seen": seen });
    let stale = server.post(&event.route("/results"), &event.organiser, result(json!([])));
    assert_refused(stale, 409, "just changed");
    for _ in 0..2 {
        event.change(&server, "/results", result(json!([[48, 0]])));
    }
}

#[test]
fn someone_who_is_withdrawn_in_mid_game_keeps_the_seeds_that_they_have_stored() {
    let server = Server::start("");
    let event = Event::begun(&server, json!({}), TWO);
    let game = event.game_in(&event.first_match(&server));
    server.play(&game, 0, "B");
    server.play(&game, 1, "b");
    let after = event.change(&server, "/players/2", json!({ "withdrawn": true }));
    // North has stored 10, and the second game goes 48 to nothing.
    assert_eq!(after["rounds"][0][0]["seeds"], json!([38 + 48, 10]));
    let unchanged = json!({ "round": 1, "match": 0, "scores": [], "absent": [false, true] });
    assert_eq!(event.change(&server, "/results", unchanged), after);
}

#[test]
fn a_phone_is_shared_only_by_those_whose_tokens_it_shows() {
    let server = Server::start("");
    let event = Event::create(&server, json!({ "format": "knockout" }), &["A", "B", "C", "D"]);
    let set_phone = |tokens| server.post(&event.route("/phone"), "", json!({ "tokens": tokens }));
    let playing =
        || [0, 1].map(|index| server.get(&event.path).body["rounds"][0][index]["playing"] == true);
    assert_refused(set_phone(vec![&event.code]), 403, "no player");
    assert_eq!(set_phone(vec![&event.tokens[0], &event.tokens[1], &event.code]).status, 200);
    event.change(&server, "/rounds", json!({ "round": 1 }));
    assert_eq!(playing(), [true, false]);
    set_phone(vec![&event.tokens[1]]);
    assert_eq!(playing(), [true, true]);
}

#[test]
fn someone_who_does_not_turn_up_loses_with_nobody_looking_at_the_game() {
    let server = Server::start("");
    let event = Event::create(&server, json!({ "wait": 3 }), TWO);
    let game =
        event.game_in(&event.change(&server, "/rounds", json!({ "round": 1 }))["rounds"][0][0]);
    server.send("GET", &format!("{}/seat", game.path), &game.north);
    eventually(|| server.get(&event.path).body["over"] == true);
    let pairing = event.first_match(&server);
    assert_eq!([&pairing["absent"], &pairing["points"]], [&json!([true, false]), &json!([0, 1])]);
}

#[test]
fn a_result_that_a_kill_kept_from_its_event_arrives_after_the_restart_and_only_once() {
    let mut server = Server::start("");
    let event = Event::begun(&server, json!({}), TWO);
    let game = event.game_in(&event.first_match(&server));
    let broken =
        "CREATE TRIGGER broken BEFORE UPDATE ON rounds BEGIN SELECT raise(ABORT, 'no'); END";
    server.database().execute_batch(broken).unwrap();
    assert_eq!(server.act(&game, &game.north, "resign").status, 200);
    assert_eq!(event.first_match(&server)["scores"], json!([]));
    server.kill();
    server.database().execute_batch("DROP TRIGGER broken").unwrap();

    for _ in 0..2 {
        server.restart();
        eventually(|| server.query_number("SELECT count(*) FROM games WHERE due = 0") == 0);
        server.act(&game, &game.north, "resign");
        assert_eq!(event.first_match(&server)["scores"], json!([[48, 0]]));
        assert_eq!(server.query_number("SELECT count(*) FROM games"), 2);
    }
}

/// The second player resigns game after game, until the server stops answering or the match ends.
fn resign_all(address: &str, event: &Event, index: usize) -> Option<()> {
    loop {
        let pairing =
            request(address, "GET", &event.path, "", "")?.body["rounds"][0][index].clone();
        if pairing["playing"] != true {
            return Some(());
        }
        let second = &event.tokens[pairing["players"][1].as_u64()? as usize - 1];
        let actions = format!("{}/actions", event.game_in(&pairing).path);
        let token = format!("Authorization: Bearer {second}\r\n");
        request(address, "POST", &actions, &token, r#"{"action":"resign"}"#)?;
    }
}

#[test]
fn kills_at_any_moment_lose_no_result_and_count_none_twice() {
    let mut server = Server::start("");
    let event = &Event::begun(&server, json!({ "games": 25 }), &["A", "B", "C", "D", "E", "F"]);
    for milliseconds in [5, 11, 17, 23, 29, 37, 41, 47] {
        let address = &server.address.clone();
        std::thread::scope(|scope| {
            for index in 0..3 {
                scope.spawn(move || resign_all(address, event, index));
            }
            std::thread::sleep(Duration::from_millis(milliseconds));
            server.kill();
        });
        server.restart();
    }
    for index in 0..3 {
        resign_all(&server.address, event, index).unwrap();
        let pairing = &server.get(&event.path).body["rounds"][0][index];
        assert_eq!(pairing["scores"], json!(vec![[48, 0]; 25]));
    }
    assert_eq!(server.query_number("SELECT count(*) FROM games"), 75);
}

#[test]
fn deleting_an_event_leaves_its_names_in_no_file() {
    let server = Server::start("");
    let event = Event::begun(&server, json!({}), &["Zebedee Rude", "Quentin"]);
    let kept = Event::begun(&server, json!({}), &["Kept Player", "Other"]);
    let game = event.game_in(&event.first_match(&server));
    server.act(&game, &game.north, "resign");
    event.change(&server, "/players/1", json!({ "name": "Zebedee Polite" }));
    let mut follower = server.follow(&game);
    assert_eq!(follower.next_view()["players"]["south"]["name"], "Zebedee Polite");

    assert_eq!(server.send("DELETE", &event.path, &event.organiser).status, 200);
    for path in [&event.path, &game.path, &format!("/api/codes/{}", event.code)] {
        assert_eq!(server.get(path).status, 404);
    }
    assert_eq!(server.get(&kept.path).status, 200);
    let files =
        ["games.db", "games.db-wal", "log"].map(|name| std::fs::read(server.file(name)).unwrap());
    let everything = String::from_utf8_lossy(&files.concat()).into_owned();
    assert!(everything.contains("Kept Player"));
    assert!(!everything.contains("Zebedee") && !everything.contains("Quentin"));
}

#[test]
fn events_and_wrong_codes_are_limited() {
    let server =
        Server::start("--max-events 2 --max-client-events 1 --max-client-guesses 2 --proxies 1");
    let from = |client: u8, method, path: &str, body| {
        request(
            &server.address,
            method,
            path,
            &format!("X-Forwarded-For: 192.0.2.{client}\r\n"),
            body,
        )
        .unwrap()
    };
    let create = |client| from(client, "POST", "/api/events", r#"{"name":"Cup","format":"swiss"}"#);
    let created = create(1).body;
    assert_refused(create(1), 429, "1 new competitions an hour");
    assert_eq!(create(2).status, 200);
    assert_refused(create(3), 429, "limit of 2 competitions");

    let right = format!("/api/codes/{}", text(&created["code"]).to_lowercase());
    for _ in 0..3 {
        assert_eq!(from(1, "GET", &right, "").body, json!({ "id": created["id"] }));
    }
    let seat = format!("/api/events/{}/seat", text(&created["id"]));
    assert_refused(from(1, "GET", "/api/codes/AAAAAA", ""), 404, "code");
    assert_refused(from(1, "POST", &seat, r#"{"pass":"AAAAAA"}"#), 403, "code");
    assert_refused(from(1, "GET", &right, ""), 429, "2 wrong codes");
    assert_refused(from(1, "POST", &seat, r#"{"pass":"AAAAAA"}"#), 429, "2 wrong codes");
    assert_eq!(from(2, "GET", &right, "").status, 200);
}

#[test]
fn an_unchanged_event_is_not_sent_again() {
    let server = Server::start("");
    let event = Event::create(&server, json!({}), TWO);
    let ask = |headers: &str| request(&server.address, "GET", &event.path, headers, "").unwrap();
    let compressed = text(&ask("Accept-Encoding: br, gzip\r\n").body);
    assert!(compressed.contains("content-encoding: gzip"));
    let tag = compressed.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_eq!(ask(&format!("If-None-Match: {tag}\r\n")).status, 304);
    assert_eq!(event.change(&server, "", json!({ "open": false }))["open"], false);
    assert_eq!(ask(&format!("If-None-Match: {tag}\r\n")).status, 200);
}

#[test]
fn bad_terms_are_refused_with_their_cause() {
    let server = Server::start("");
    for (change, cause) in [
        (json!({ "name": " " }), "a name is needed"),
        (json!({ "format": "ladder" }), "round-robin"),
        (json!({ "rules": "chess" }), "chess"),
        (json!({ "games": 0 }), "games must be from 1 to 25"),
        (json!({ "rounds": 41 }), "rounds must be from 1 to 40"),
        (json!({ "clock": { "per_move": 0 } }), "per_move"),
        (json!({ "third_place": true }), "only a knockout"),
        (json!({ "format": "knockout", "rounds": 3 }), "only a Swiss"),
    ] {
        let mut terms = json!({ "name": "Cup", "format": "swiss" });
        terms.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        assert_refused(server.post("/api/events", "", terms), 400, cause);
    }
}
