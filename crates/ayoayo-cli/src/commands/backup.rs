//! `ayo backup`: copies the database of online games.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files;
use crate::terminal::words::counted;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the copy. An earlier backup there is replaced
    file: PathBuf,

    /// The database of online games [default: in the platform's data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let copy = &options.file;
    ensure!(copy.as_os_str() != "-", "a backup cannot go to standard output; give a file");
    let database = match &options.db {
        Some(path) => path.clone(),
        None => files::default_database()?,
    };
    let games = ayoayo_server::back_up(&database, copy)?;
    let games = counted(games, "game");
    writeln!(io::stdout(), "Copied {games} from {} to {}", database.display(), copy.display())?;
    Ok(())
}
