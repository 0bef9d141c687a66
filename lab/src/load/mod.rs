//! Many live games at once, against a real `ayo serve`. It stops by itself.

mod client;

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use futures_util::{StreamExt, TryStreamExt, stream};

use client::Table;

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
}

const BETWEEN_MOVES: Duration = Duration::from_secs(2);
/// So many finished games are really played, and the rest are copies of them.
const PLAYED_OUT: u64 = 100;

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(ayo: &Path, database: &Path) -> Result<Server> {
        let mut command = Command::new(ayo);
        // All of the load comes from one address.
        command.args([
            "serve",
            "--port",
            "0",
            "--max-client-games",
            "1000000",
            "--max-client-connections",
            "1000000",
        ]);
        command.arg("--db").arg(database).stdout(Stdio::piped()).stderr(Stdio::null());
        let child = command.spawn().with_context(|| format!("cannot start {}", ayo.display()))?;
        let (mut server, mut line) = (Server { child, address: String::new() }, String::new());
        BufReader::new(server.child.stdout.take().context("it has no output")?)
            .read_line(&mut line)?;
        server.address = line.split('/').nth(2).context("it printed no address")?.into();
        Ok(server)
    }

    fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes: u64 =
            status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
        Some(format!("{} MB", kilobytes * 1024 / 1_000_000))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn run(options: &Options) -> Result<()> {
    rlimit::increase_nofile_limit(4 * options.games + 100)?;
    // Beside the program, since a system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(options.ayo.parent().unwrap_or(Path::new(".")))?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(measure(options, &folder.path().join("games.db")))
}

async fn measure(options: &Options, database: &Path) -> Result<()> {
    if options.finished > 0 {
        fill(options, database).await?;
    }
    let started = Instant::now();
    let server = Server::start(&options.ayo, database)?;
    println!("Started in {:.0?}, with {} finished games", started.elapsed(), options.finished);
    let opening = stream::iter(0..options.games).map(|_| Table::open(&server.address));
    let tables: Vec<Table> = opening.buffer_unordered(64).try_collect().await?;
    let (start, moves) = (tokio::time::Instant::now() + BETWEEN_MOVES, options.seconds / 2);
    let games: Vec<_> = (tables.into_iter().zip(0..))
        .map(|(table, seed)| tokio::spawn(play(table, start, moves, Rng::with_seed(seed))))
        .collect();
    let (mut delays, mut tables) = (Vec::new(), Vec::new());
    for game in games {
        let (table, own) = game.await??;
        delays.extend(own);
        tables.push(table);
    }
    delays.sort();
    ensure!(!delays.is_empty(), "no move was played");
    let [median, late, worst] =
        [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    println!("{} moves in {} games, over {:.0?}", delays.len(), options.games, start.elapsed());
    println!(
        "The opponent saw a move in {median:.1?} (median), {late:.1?} (99th percentile), {worst:.1?} (worst)"
    );
    println!("The server's peak memory: {}", server.peak_memory().unwrap_or("unknown here".into()));

    drop(server);
    let (server, mut lost) = (Server::start(&options.ayo, database)?, 0);
    for table in &tables {
        lost += table.missing_moves(&server.address).await?;
    }
    println!("Moves lost after a kill and a restart: {lost}");
    ensure!(lost == 0, "moves were lost");
    Ok(())
}

/// A delay counts from when its move was due, so a server that falls behind cannot hide it.
async fn play(
    mut table: Table,
    start: tokio::time::Instant,
    moves: u32,
    mut rng: Rng,
) -> Result<(Table, Vec<Duration>)> {
    let (first, mut delays) = (start + BETWEEN_MOVES.mul_f64(rng.f64()), Vec::new());
    for due in (0..moves).map(|number| first + number * BETWEEN_MOVES) {
        tokio::time::sleep_until(due).await;
        delays.extend(table.play(&mut rng).await?.map(|seen| seen - due));
    }
    Ok((table, delays))
}

async fn fill(options: &Options, database: &Path) -> Result<()> {
    let server = Server::start(&options.ayo, database)?;
    for seed in 0..PLAYED_OUT.min(options.finished) {
        let (mut table, mut rng) = (Table::open(&server.address).await?, Rng::with_seed(seed));
        while table.play(&mut rng).await?.is_some() {}
    }
    drop(server);
    let copy = "WITH RECURSIVE copies(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies LIMIT ?1)
        INSERT INTO games SELECT lower(hex(randomblob(6))), rules, moves, expires, details
        FROM copies JOIN games ON games.rowid = 1 + n % ?2";
    let counts = [options.finished.saturating_sub(PLAYED_OUT), PLAYED_OUT].map(|it| it as i64);
    rusqlite::Connection::open(database)?.execute(copy, counts)?;
    Ok(())
}
