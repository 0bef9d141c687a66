//! `ayo match`: referees a match between two engines or levels.
//!
//! A match is made of *pairs*: two games from one opening, with the players changing sides, so that
//! a lopsided opening favours neither. Each thread has a [`Referee`] with its own two players. The
//! main thread takes the pairs as they finish, saves them, and adds them to the [`Standing`].

mod entrant;
mod openings;
mod player;
mod process;
mod referee;
mod report;
mod standing;
mod statistics;
mod uci_player;

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use anyhow::{Context, Result};
use ayoayo_engine::Limits;

use crate::options::{self, GameOptions, LimitOptions, TablesOption};
use crate::terminal::{self, progress};
use crate::{interrupt, records};
use entrant::Entrant;
use openings::{Opening, Openings};
use player::Conditions;
use referee::{Pair, PlayedGame, Referee};
use report::Report;
use standing::Standing;
use statistics::Sprt;
use uci_player::UciSetting;

const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(100);

const AFTER_HELP: &str = "\
A player is a level from 1 to 8, `random`, or the command that starts a UCI engine.
Limits apply to UCI engines and to level 8; the default is 100 ms a move.

Examples:
  ayo match 4 3 --games 400
  ayo match 'ayo uci' './other-engine' --rules oware --second-option OwnBook=false
  ayo match './new uci' './old uci' --nodes 50000 --games 20000 --sprt 0,10";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Options {
    /// The player whose results are given
    #[arg(value_parser = Entrant::parse)]
    first: Entrant,

    /// Its opponent
    #[arg(value_parser = Entrant::parse)]
    second: Entrant,

    #[command(flatten)]
    game: GameOptions,

    /// How many games, an even number: each opening is played from both sides
    #[arg(long, value_name = "N", default_value = "100", value_parser = parse_games)]
    games: u32,

    /// The random moves that make an opening
    #[arg(long, value_name = "N", default_value_t = 4)]
    opening_moves: u8,

    /// Chooses the openings and the moves of levels
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    limits: LimitOptions,

    /// Seconds that an engine may take, beyond any --movetime, before it forfeits
    /// [default: 5, or 60 for a move with no --movetime]
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    timeout: Option<Duration>,

    /// A UCI option for the first player; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = UciSetting::parse)]
    first_option: Vec<UciSetting>,

    /// A UCI option for the second player; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = UciSetting::parse)]
    second_option: Vec<UciSetting>,

    /// Stop once a sequential test says which of two Elo differences fits, wrong 5% of the time
    #[arg(long, value_name = "LOW,HIGH", value_parser = Sprt::parse, allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// Write the games to this new file, as OGN
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = options::threads)]
    threads: NonZeroUsize,

    #[command(flatten)]
    tables: TablesOption,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_games(text: &str) -> Result<u32, &'static str> {
    match text.parse::<u32>() {
        Ok(games) if games > 0 && games % 2 == 0 => Ok(games),
        _ => Err("give an even number, from 2"),
    }
}

pub fn run(options: &Options) -> Result<()> {
    let start = options.game.resolve()?;
    let conditions = Conditions {
        tables: options.tables.open_if_any(start.rules())?,
        limits: options.limits.or(Limits::time(DEFAULT_MOVE_TIME)),
        timeout: options.timeout,
    };
    let openings = Openings::new(start, options.opening_moves, options.seed)?;
    let first = options.first.clone().with_settings(&options.first_option)?;
    let second = options.second.clone().with_settings(&options.second_option)?;
    let mut referees = Vec::new();
    for _ in 0..options.threads.get() {
        referees.push(Referee::new(first.enter(&conditions)?, second.enter(&conditions)?));
    }
    let save_file = options.save.as_deref().map(create_save_file).transpose()?;
    interrupt::catch()?;

    let mut standing = Standing::default();
    let openings = &Mutex::new(openings.take(options.games as usize / 2));
    let saved = std::thread::scope(|scope| {
        // With no buffer, no referee gets more than one pair ahead of the tally.
        let (sender, finished_pairs) = mpsc::sync_channel(0);
        for referee in referees {
            let sender = sender.clone();
            scope.spawn(move || play_pairs(referee, openings, sender));
        }
        drop(sender);
        tally_pairs(finished_pairs, &mut standing, save_file, options)
    });

    // Even if saving failed, the results so far are worth having.
    let printed = print_results(&standing, options);
    saved.and(printed)
}

/// Plays until the openings run out, an interrupt comes, or nobody wants the results.
fn play_pairs(
    mut referee: Referee,
    openings: &Mutex<impl Iterator<Item = Opening>>,
    finished_pairs: SyncSender<Pair>,
) {
    loop {
        let opening = openings.lock().expect("drawing an opening does not panic").next();
        let Some(opening) = opening else { return };
        let pair = referee.play_pair(&opening);
        // An interrupt cuts games short, so their results mean nothing.
        if interrupt::happened() {
            return;
        }
        let is_match_over = finished_pairs.send(pair).is_err();
        if is_match_over {
            return;
        }
    }
}

/// Takes pairs until there are no more, or the sequential test is decided, or a save fails.
fn tally_pairs(
    finished_pairs: Receiver<Pair>,
    standing: &mut Standing,
    mut save_file: Option<File>,
    options: &Options,
) -> Result<()> {
    let bar = progress::bar(options.games.into(), "{pos}/{len} games");
    bar.tick();
    for pair in finished_pairs {
        for played in &pair {
            if let Some(notice) = &played.forfeit_notice {
                bar.suspend(|| terminal::warn(notice));
            }
            if let Some(file) = &mut save_file {
                save(file, played)?;
            }
        }
        standing.add(&pair);
        bar.inc(pair.len() as u64);
        bar.set_message(standing.to_string());
        if options.sprt.is_some_and(|sprt| sprt.is_decided(standing.pairs)) {
            break;
        }
    }
    Ok(())
}

fn create_save_file(path: &Path) -> Result<File> {
    File::create_new(path).with_context(|| format!("cannot make the new file {}", path.display()))
}

fn save(file: &mut File, played: &PlayedGame) -> Result<()> {
    let text = format!("{}\n", played.to_record(&records::today())?);
    file.write_all(text.as_bytes()).context("cannot save the games")
}

fn print_results(standing: &Standing, options: &Options) -> Result<()> {
    let names = [options.first.to_string(), options.second.to_string()];
    let report = Report::new(names, standing, options.sprt)?;
    if options.json { report.print_json() } else { report.print_text() }
}
