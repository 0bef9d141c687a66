//! Open challenges, an invitation's terms, and who is at the board.

use serde_json::{Value, json};

use crate::client::{Server, assert_refused, game_path, text};

fn listed_ids(server: &Server) -> Vec<Value> {
    let games = server.get("/api/challenges").body["games"].clone();
    games.as_array().unwrap().iter().map(|game| game["id"].clone()).collect()
}

#[test]
fn a_challenge_is_listed_until_it_is_taken_or_cancelled() {
    let mut server = Server::start("");
    let [taken, cancelled, open] = [0; 3].map(|_| server.create(json!({ "listed": true })).body);
    server.invitation();
    assert_eq!(listed_ids(&server), [&open, &cancelled, &taken].map(|game| game["id"].clone()));

    server.post(&format!("{}/join", game_path(&taken["id"])), "", json!({}));
    let path = game_path(&cancelled["id"]);
    server.post(
        &format!("{path}/actions"),
        &text(&cancelled["token"]),
        json!({ "action": "cancel" }),
    );
    server.restart();
    assert_eq!(listed_ids(&server), [open["id"].clone()]);
    assert_eq!(server.get(&path).status, 404);
}

#[test]
fn the_operator_can_turn_the_list_off() {
    let server = Server::start("--no-challenges");
    assert_eq!(server.get("/server.json").body["challenges"], false);
    assert_refused(server.get("/api/challenges"), 403, "no open challenges");
    assert_refused(server.create(json!({ "listed": true })), 403, "no open challenges");
}

#[test]
fn a_start_a_match_and_no_takebacks_outlive_a_restart() {
    let mut server = Server::start("");
    let start = "1-2-3-0-0-0-3-2-1-0-0-0-18-18-N";
    let game = server.game(json!({ "start": start, "takebacks": false, "games": 3 }));
    assert_eq!(server.play(&game, 0, "c").status, 200);
    server.restart();
    let view = server.get(&game.path).body;
    assert_eq!([&view["game"]["start"], &view["match"]["length"]], [&json!(start), &json!(3)]);
    assert_refused(server.act(&game, &game.north, "takeback"), 409, "no takebacks");

    assert_refused(server.create(json!({ "start": "1-2-3" })), 400, "position");
    assert_refused(
        server.create(json!({ "start": "0-0-0-0-0-0-0-0-0-0-0-0-24-24-S" })),
        400,
        "over",
    );
}

#[test]
fn a_player_is_present_while_a_socket_has_shown_their_token_and_can_greet() {
    let server = Server::start("");
    let game = server.game(json!({}));
    let mut onlooker = server.follow(&game);
    let mut north = server.follow(&game);
    for token in ["a stranger's", &game.north] {
        north.socket.send(json!({ "token": token }).to_string().into()).unwrap();
    }
    let view = onlooker.until(|view| view["present"]["north"] == true);
    assert_eq!(view["present"]["south"], false);

    let greet = |greeting| {
        server.post(
            &format!("{}/greetings", game.path),
            &game.north,
            json!({ "greeting": greeting }),
        )
    };
    assert_refused(greet("you are rubbish"), 400, "good-luck");
    assert_eq!(greet("good-luck").body["revision"], view["revision"]);
    assert_refused(greet("hello"), 429, "3 seconds");
    assert_eq!(onlooker.next_view()["greetings"]["north"]["greeting"], "good-luck");

    drop(north);
    assert_eq!(onlooker.next_view()["present"]["north"], false);
}
