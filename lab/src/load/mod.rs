//! `cargo lab load`: many live games at once, against a real `ayo serve`. It stops by itself.
//!
//! It measures the latency from when a move is due to when the opponent's socket shows it. Then it
//! kills the server, starts it again, and checks that every move is still there.

mod flood;
mod game;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use fastrand::Rng;
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::time::{Instant, sleep_until};

use crate::harness::{Server, folder_beside, one_thread, print_percentiles};
use flood::Flood;
use game::OnlineGame;

const SECONDS_BETWEEN_MOVES: u32 = 2;
const BETWEEN_MOVES: Duration = Duration::from_secs(SECONDS_BETWEEN_MOVES as u64);
/// So many finished games are really played, and the rest are copies of them.
const GAMES_PLAYED_OUT: u64 = 100;
const GAMES_OPENED_AT_ONCE: usize = 64;
/// Each of two players has a socket and a connection.
const DESCRIPTORS_PER_GAME: u64 = 4;
const SPARE_DESCRIPTORS: u64 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// The program to test
    #[arg(long, default_value = "target/release/ayo")]
    ayo: PathBuf,

    /// Live games, each with two players on a socket and a connection of their own
    #[arg(long, default_value_t = 2000)]
    games: u64,

    /// How long they are played for, at a move every two seconds in each
    #[arg(long, default_value_t = 60)]
    seconds: u32,

    /// Finished games in the database beforehand
    #[arg(long, default_value_t = 0)]
    finished: u64,

    /// Flood the server with requests for proofs meanwhile, giving it this folder of tables
    #[arg(long, value_name = "DIR")]
    flood: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    rlimit::increase_nofile_limit(DESCRIPTORS_PER_GAME * options.games + SPARE_DESCRIPTORS)?;
    let folder = folder_beside(&options.ayo)?;
    one_thread()?.block_on(measure(options, &folder.path().join("games.db")))
}

async fn measure(options: &Options, database: &Path) -> Result<()> {
    if options.finished > 0 {
        add_finished_games(options, database).await?;
    }
    let launched = Instant::now();
    let flags: Vec<&OsStr> = match &options.flood {
        // With a proxy, each client of the flood can name an address of its own.
        Some(tables) => vec!["--tables".as_ref(), tables.as_ref(), "--proxies=1".as_ref()],
        None => Vec::new(),
    };
    let server = Server::start_with(&options.ayo, database, &flags)?;
    println!("Started in {:.0?}, with {} finished games", launched.elapsed(), options.finished);

    let games = stream::iter(0..options.games)
        .map(|_| OnlineGame::open(&server.address))
        .buffer_unordered(GAMES_OPENED_AT_ONCE)
        .try_collect()
        .await?;
    let flood = options.flood.is_some().then(|| Flood::start(&server.address));
    let games = play_all(games, options.seconds / SECONDS_BETWEEN_MOVES).await?;
    if let Some(flood) = flood {
        flood.finish().await?;
    }
    match server.peak_memory_bytes() {
        Some(bytes) => println!("The server's peak memory: {} MB", bytes / 1_000_000),
        None => println!("The server's peak memory: unknown here"),
    }

    drop(server);
    let server = Server::start(&options.ayo, database)?;
    let mut lost = 0;
    for game in &games {
        lost += game.count_missing_moves(&server.address).await?;
    }
    println!("Moves lost after a kill and a restart: {lost}");
    ensure!(lost == 0, "moves were lost");
    Ok(())
}

/// Plays so many moves in every game at once, prints the latencies, and gives the games back.
async fn play_all(games: Vec<OnlineGame>, moves: u32) -> Result<Vec<OnlineGame>> {
    let start = Instant::now() + BETWEEN_MOVES;
    let mut tasks = Vec::new();
    for (seed, mut game) in (0..).zip(games) {
        tasks.push(tokio::spawn(async move {
            let latencies = play_on_schedule(&mut game, start, moves, Rng::with_seed(seed)).await;
            (game, latencies)
        }));
    }

    let mut games = Vec::new();
    let mut latencies = Vec::new();
    for task in tasks {
        let (game, its_latencies) = task.await?;
        games.push(game);
        latencies.extend(its_latencies?);
    }
    println!("{} moves in {} games, over {:.0?}", latencies.len(), games.len(), start.elapsed());
    print_percentiles(latencies)?;
    Ok(games)
}

/// A latency counts from when its move was due, and not from when it was sent, so that a server
/// that falls behind cannot hide it. That error is known as coordinated omission.
async fn play_on_schedule(
    game: &mut OnlineGame,
    start: Instant,
    moves: u32,
    mut rng: Rng,
) -> Result<Vec<Duration>> {
    // A random offset spreads the games' moves evenly over time.
    let mut due = start + BETWEEN_MOVES.mul_f64(rng.f64());
    let mut latencies = Vec::new();
    for _ in 0..moves {
        sleep_until(due).await;
        if !game.is_over() {
            let seen = game.play_random_move(&mut rng).await?;
            latencies.push(seen - due);
        }
        due += BETWEEN_MOVES;
    }
    Ok(latencies)
}

/// Plays some games to their end through a server, and then copies their rows under new ids.
async fn add_finished_games(options: &Options, database: &Path) -> Result<()> {
    const COPY_GAMES: &str = "
        WITH RECURSIVE copies(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies LIMIT :copies)
        INSERT INTO games SELECT lower(hex(randomblob(6))), rules, moves, expires, details, due, listed
        FROM copies JOIN games ON games.rowid = 1 + n % :originals";

    let originals = options.finished.min(GAMES_PLAYED_OUT);
    let server = Server::start(&options.ayo, database)?;
    for seed in 0..originals {
        let mut game = OnlineGame::open(&server.address).await?;
        let mut rng = Rng::with_seed(seed);
        while !game.is_over() {
            game.play_random_move(&mut rng).await?;
        }
    }
    drop(server);

    let counts = rusqlite::named_params! {
        ":copies": i64::try_from(options.finished - originals)?,
        ":originals": i64::try_from(originals)?,
    };
    rusqlite::Connection::open(database)?.execute(COPY_GAMES, counts)?;
    Ok(())
}
