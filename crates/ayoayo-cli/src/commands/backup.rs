use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::{files, terminal};

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the copy. An earlier backup there is replaced
    file: PathBuf,

    /// The database of online games [default: in the platform's data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,
}

pub fn run(options: Options) -> Result<()> {
    ensure!(options.file.as_os_str() != "-", "a backup cannot go to standard output; give a file");
    let database = options.db.map_or_else(files::usual_database, Ok)?;
    let games = terminal::counted(ayoayo_server::back_up(&database, &options.file)?, "game");
    let from_and_to = format!("{} to {}", database.display(), options.file.display());
    Ok(writeln!(io::stdout(), "Copied {games} from {from_and_to}")?)
}
