//! `cargo lab event`: a whole competition against a real `ayo serve`. It stops by itself.
//!
//! It times the pairing of the largest field. Then scripted players play a Swiss, watched by
//! onlookers, while the server is killed again and again. Last, every result is checked against
//! the games as their players saw them.

mod audit;
mod hall;
mod onlooker;
mod pairing;
mod player;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};
use fastrand::Rng;
use serde_json::{Value, json};
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep};

use crate::harness::{
    Connection, Server, folder_beside, one_thread, print_percentiles, text_field,
};
use hall::Hall;

const ORGANISERS_INTERVAL: Duration = Duration::from_secs(1);
const BETWEEN_KILLS: Duration = Duration::from_secs(15);
const DESCRIPTORS: u64 = 10_000;

#[derive(clap::Args)]
pub struct Options {
    /// The program to test
    #[arg(long, default_value = "target/release/ayo")]
    ayo: PathBuf,

    /// In the Swiss, each with a socket and a connection of their own
    #[arg(long, default_value_t = 256)]
    players: u64,

    /// On the projector's page, each with its live boards
    #[arg(long, default_value_t = 50)]
    onlookers: usize,

    /// The most times that the server is killed
    #[arg(long, default_value_t = 10)]
    kills: usize,
}

pub fn run(options: &Options) -> Result<()> {
    rlimit::increase_nofile_limit(DESCRIPTORS)?;
    let folder = folder_beside(&options.ayo)?;
    let database = folder.path().join("games.db");
    let server = Server::start(&options.ayo, &database)?;
    one_thread()?.block_on(async {
        pairing::time_largest_field(&server.address).await?;
        play_swiss(options, server, &database).await
    })
}

/// Returns the event's path, the organiser's connection, and each player's token.
async fn create_event(
    address: &str,
    terms: Value,
    players: u64,
) -> Result<(String, Connection, Vec<String>)> {
    let mut organiser = Connection::open(address).await?;
    let created = organiser.post("/api/events", terms).await?;
    let path = format!("/api/events/{}", text_field(&created, "id")?);
    let mut tokens = Vec::new();
    for number in 0..players {
        let entry = json!({ "name": format!("Player {number}"), "team": format!("School {}", number % 20) });
        let entered = organiser.post(&format!("{path}/players"), entry).await?;
        tokens.push(text_field(&entered, "token")?);
    }
    organiser.token = text_field(&created, "token")?;
    Ok((path, organiser, tokens))
}

async fn play_swiss(options: &Options, mut server: Server, database: &Path) -> Result<()> {
    let terms = json!({ "name": "Benchmark", "format": "swiss", "clock": { "per_move": 30 } });
    let (path, organiser, tokens) = create_event(&server.address, terms, options.players).await?;
    let hall = Arc::new(Hall::new(&server.address, path));
    let started = Instant::now();

    // Reading the standings takes a while, which on the players' thread would count as a delay.
    let onlookers = thread::spawn({
        let hall = hall.clone();
        let count = options.onlookers;
        move || one_thread()?.block_on(onlooker::watch_all(hall, count))
    });
    let mut everyone = JoinSet::new();
    everyone.spawn(organise(hall.clone(), organiser.token));
    for (seed, token) in (0..).zip(tokens) {
        everyone.spawn(player::play_event(hall.clone(), token, Rng::with_seed(seed)));
    }

    let mut owed_results = Vec::new();
    let mut all_finished = std::pin::pin!(everyone.join_all());
    let outcomes = loop {
        tokio::select! {
            outcomes = &mut all_finished => break outcomes,
            () = moment_to_kill(&hall), if owed_results.len() < options.kills => {}
        }
        drop(server);
        let ayo = options.ayo.clone();
        let database = database.to_owned();
        let owed;
        (server, owed) = spawn_blocking(move || restart(&ayo, &database)).await??;
        hall.move_to(&server.address);
        owed_results.push(owed);
    };
    outcomes.into_iter().collect::<Result<()>>()?;
    let views = onlookers.join().expect("the onlookers' thread does not panic")?;

    println!("{} players finished in {:.0?}", options.players, started.elapsed());
    println!("{} onlookers fetched the event {views} times", options.onlookers);
    println!("At each kill, the results that had yet to reach the event: {owed_results:?}");
    let log = hall.take_log();
    println!("{} moves were played, and {} were timed", log.moves.len(), log.latencies.len());
    let faults = audit::count_faults(&hall, &log).await?;
    print_percentiles(log.latencies)?;
    ensure!(faults == 0, "{faults} moves or results were lost, or counted twice");
    Ok(())
}

/// The worst one: a game has just ended, and its event may not yet know.
async fn moment_to_kill(hall: &Hall) {
    sleep(BETWEEN_KILLS).await;
    hall.game_ended.notified().await;
}

/// Also counts the games that the killed server left owing their results.
fn restart(ayo: &Path, database: &Path) -> Result<(Server, u32)> {
    let query = "SELECT count(*) FROM games WHERE due = 0";
    let owed = rusqlite::Connection::open(database)?.query_row(query, [], |row| row.get(0))?;
    Ok((Server::start(ayo, database)?, owed))
}

/// Begins each round once the one before is finished.
async fn organise(hall: Arc<Hall>, token: String) -> Result<()> {
    let take_turn = async || -> Result<bool> {
        let mut connection = hall.connect(&token).await?;
        let event = connection.get(&hall.path).await?;
        if event["over"] == true {
            return Ok(true);
        }
        let rounds = audit::list(&event["rounds"]);
        let latest = rounds.last().map_or(&[][..], audit::list);
        if latest.iter().all(|pairing| !pairing["points"].is_null()) {
            let next = json!({ "round": rounds.len() + 1 });
            connection.post(&format!("{}/rounds", hall.path), next).await?;
        }
        Ok(false)
    };
    loop {
        match take_turn().await {
            Ok(true) => return Ok(()),
            Ok(false) => sleep(ORGANISERS_INTERVAL).await,
            Err(error) => hall::wait_out(error).await?,
        }
    }
}
