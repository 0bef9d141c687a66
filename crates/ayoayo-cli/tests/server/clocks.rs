use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Server, assert_refused};

#[test]
fn the_server_ends_a_game_on_time_but_not_while_a_move_is_watched() {
    let server = Server::start("");
    let table = server.game(json!({ "rules": "oware", "clock": { "per_move": 1 } }));
    let mut live = server.follow(&table);
    assert_eq!(server.play(&table, 0, "A").1["clock"]["running"], json!(null));
    let started = Instant::now();
    server.play(&table, 1, "a");
    let end = live.until(|game| game["state"]["over"] == true);
    // A lift and four drops are watched for 1,750 ms.
    assert!(started.elapsed() >= Duration::from_millis(2740));
    assert_eq!(
        (&end["state"]["reason"], &end["state"]["winner"]),
        (&json!("time"), &json!("north"))
    );
    assert_refused(server.play(&table, 2, "B"), 409, "over");
}

#[test]
fn time_that_the_server_is_down_is_not_charged_and_a_move_earns_its_increment() {
    let mut server = Server::start("");
    let table = server.game(json!({ "rules": "oware", "clock": { "total": 3, "increment": 100 } }));
    server.play(&table, 0, "A");
    server.play(&table, 1, "a");
    server.kill();
    std::thread::sleep(Duration::from_secs(5));
    server.restart();
    let (status, game) = server.play(&table, 2, "B");
    assert_eq!((status, &game["clock"]["running"]), (200, &json!("north")));
    assert!(game["clock"]["left"]["south"].as_u64() > Some(100_000));
}
