//! `ayo proof`: writes a winning strategy for a whole game, and checks one.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use ayoayo_engine::Host;
use ayoayo_engine::proof::{self, ProofError, Proved};
use indicatif::DecimalBytes;
use serde_json::json;

use crate::monitor::Monitor;
use crate::options::{RulesOption, SolverOptions};
use crate::terminal::words::counted;
use crate::{draft, files, interrupt, json, terminal};

/// Checking a file of this size takes some gigabytes of memory.
const MOST_BYTES: u64 = 64 << 20;
/// How every proof begins, whatever its version.
const TITLE: &[u8] = b"ayoayo proof ";

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Find a strategy for whichever side wins. Ayoayo's takes a minute or two
    Write(WriteOptions),
    /// Play a strategy against every reply, with the seed-by-seed rules alone
    Check(CheckOptions),
}

#[derive(clap::Args)]
struct WriteOptions {
    /// Where to write it. An earlier proof there is replaced
    file: PathBuf,

    #[command(flatten)]
    rules: RulesOption,

    #[command(flatten)]
    solver: SolverOptions,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct CheckOptions {
    /// The proof, or - for standard input
    file: PathBuf,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(options: &Options) -> Result<()> {
    match &options.action {
        Action::Write(options) => write(options),
        Action::Check(options) => check(options),
    }
}

fn write(options: &WriteOptions) -> Result<()> {
    let path = &options.file;
    let rules = options.rules.resolve()?;
    let mut solver = options.solver.build(rules)?;
    ensure_replaceable(path)?;
    let cannot_write = || format!("cannot write {}", path.display());
    let absolute = std::path::absolute(path).with_context(cannot_write)?;
    let folder = absolute.parent().with_context(cannot_write)?;
    // A trial draft finds a bad folder before the work. It is not kept, since a kill would leave it.
    drop(draft::create_in(folder).with_context(cannot_write)?);
    interrupt::catch()?;

    let monitor = Monitor::with_spinner();
    let (text, proved) = match proof::write(rules, &mut solver, &monitor) {
        Err(error @ ProofError::TooLittleMemory) => {
            bail!("{error} (see --memory and --table-seeds)")
        }
        written => written?,
    };
    monitor.clear();
    let mut draft = draft::create_in(folder).with_context(cannot_write)?;
    draft.write_all(text.as_bytes()).with_context(cannot_write)?;
    draft.as_file().sync_all().with_context(cannot_write)?;
    draft.persist(path).with_context(cannot_write)?;

    if options.json {
        return print_json(proved);
    }
    print_text(proved, &monitor)?;
    let size = DecimalBytes(text.len() as u64);
    writeln!(terminal::stdout(), "The strategy takes {size}, in {}", path.display())?;
    Ok(())
}

/// Refuses to write over anything but an earlier proof or an empty file.
fn ensure_replaceable(path: &Path) -> Result<()> {
    ensure!(path.as_os_str() != "-", "a proof cannot go to standard output; give a file");
    if !path.exists() {
        return Ok(());
    }
    ensure!(path.is_file(), "{} is not a file", path.display());
    let start = read_up_to(path, TITLE.len() as u64)?;
    ensure!(TITLE.starts_with(&start), "{} is not a proof, so it is left as it is", path.display());
    Ok(())
}

fn check(options: &CheckOptions) -> Result<()> {
    let path = &options.file;
    let name = if path == "-" { "standard input".to_owned() } else { path.display().to_string() };
    let bytes = read_up_to(path, MOST_BYTES + 1)?;
    if bytes.len() as u64 > MOST_BYTES {
        bail!("{name} is over the limit of {} MiB", MOST_BYTES >> 20);
    }
    let monitor = Monitor::with_spinner();
    // A byte that is not text becomes a character that no line allows, and so is named by its line.
    let proved = proof::check(&String::from_utf8_lossy(&bytes), &monitor)
        .with_context(|| format!("{name} proves nothing"))?;
    monitor.clear();
    if options.json { print_json(proved) } else { print_text(proved, &monitor) }
}

fn read_up_to(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = files::open(path)?.take(most_bytes).read_to_end(&mut bytes);
    read.with_context(|| format!("cannot read {}", path.display()))?;
    Ok(bytes)
}

fn print_json(Proved { rules, winner, positions, .. }: Proved) -> Result<()> {
    json::print(&json!({ "rules": rules.to_string(), "winner": winner, "positions": positions }))
}

fn print_text(Proved { rules, winner, positions, .. }: Proved, monitor: &Monitor) -> Result<()> {
    let positions = counted(positions, "position");
    let seconds = monitor.elapsed().as_secs_f64();
    let mut out = terminal::stdout();
    writeln!(out, "{winner} wins {rules}, whatever {} plays.", !winner)?;
    writeln!(
        out,
        "Every line was played by the seed-by-seed rules: {positions} ({seconds:.1} s)."
    )?;
    Ok(())
}
