//! Matches between engines.

mod openings;
mod player;
mod process;
mod referee;
mod report;
mod statistics;

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::time::Duration;

use anyhow::{Context, Result};

use crate::options::{self, GameOptions, LimitOptions, TablesOption};
use crate::terminal::{self, progress};
use crate::{files, interrupt};
use openings::Openings;
use player::{Entrant, Terms};
use referee::Referee;
use report::Standing;
use statistics::Hypotheses;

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
    #[arg(value_parser = Entrant::read)]
    first: Entrant,

    /// Its opponent
    #[arg(value_parser = Entrant::read)]
    second: Entrant,

    #[command(flatten)]
    game: GameOptions,

    /// How many games, an even number: each opening is played from both sides
    #[arg(long, value_name = "N", default_value = "100", value_parser = even)]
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
    #[arg(long, value_name = "NAME=VALUE", value_parser = player::setting)]
    first_option: Vec<(String, String)>,

    /// A UCI option for the second player; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = player::setting)]
    second_option: Vec<(String, String)>,

    /// Stop once a sequential test says which of two Elo differences fits, wrong 5% of the time
    #[arg(long, value_name = "LOW,HIGH", value_parser = Hypotheses::read, allow_hyphen_values = true)]
    sprt: Option<Hypotheses>,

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

fn even(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .ok()
        .filter(|games| *games > 0 && games % 2 == 0)
        .ok_or("give an even number, from 2")
}

pub fn run(options: &Options) -> Result<()> {
    let start = options.game.get()?;
    let tables = options.tables.find(start.rules())?;
    let openings = Openings::new(start, options.opening_moves, options.seed)?;
    let terms = &Terms {
        tables,
        limits: options.limits.or_movetime(100, NonZeroUsize::MIN),
        timeout: options.timeout,
    };
    let entrants = [
        options.first.clone().with_settings(&options.first_option)?,
        options.second.clone().with_settings(&options.second_option)?,
    ];
    let referees = (0..options.threads.get()).map(|_| Referee::new(&entrants, terms));
    let referees = referees.collect::<Result<Vec<_>>>()?;
    let create = |path: &PathBuf| {
        File::create_new(path)
            .with_context(|| format!("cannot make the new file {}", path.display()))
    };
    let mut file = options.save.as_ref().map(create).transpose()?;
    interrupt::catch()?;

    let mut standing = Standing::new(&entrants, options.sprt);
    let bar = progress::bar(options.games.into(), "{pos}/{len} games");
    bar.tick();
    let openings = &Mutex::new(openings.take(options.games as usize / 2));
    let played = std::thread::scope(|scope| {
        let (sender, pairs) = mpsc::sync_channel(0);
        for (mut referee, sender) in referees.into_iter().zip(std::iter::repeat(sender)) {
            scope.spawn(move || {
                let next = || openings.lock().ok()?.next();
                let mut pairs = std::iter::from_fn(next).map_while(|it| referee.play_pair(&it));
                pairs.try_for_each(|pair| sender.send(pair).ok());
            });
        }
        for pair in pairs {
            for played in &pair {
                played.forfeit.iter().for_each(|why| bar.suspend(|| terminal::warn(why)));
                if let Some(file) = &mut file {
                    let text = format!("{}\n", played.record(&entrants, &files::today())?);
                    file.write_all(text.as_bytes()).context("cannot save the games")?;
                }
            }
            standing.add(&pair);
            bar.inc(2);
            bar.set_message(standing.brief());
            if standing.is_decided() {
                break;
            }
        }
        anyhow::Ok(())
    });
    bar.finish_and_clear();
    // Even if saving failed, the results so far are worth having.
    played.and(standing.print(options.json))
}
