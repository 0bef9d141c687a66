//! The file that a game is kept in.
//!
//! Two things always hold. The file has a whole game, since each save is written to a
//! [draft](crate::draft) and renamed into place. And nothing is replaced but what this process
//! itself last read or wrote.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ayoayo::record::{Entry, MAX_GAME_BYTES, Record};

use crate::draft;
use crate::options::{self, StartOptions};
use crate::{files, records, terminal};

/// Room for a title and one game, in UTF-16.
const MAX_FILE_BYTES: u64 = 4 * MAX_GAME_BYTES as u64;

pub struct SaveFile {
    path: PathBuf,
    /// What the file held when it was last read or written, or `None` until there is a file.
    last_seen: Option<Vec<u8>>,
    /// The prose above a resumed game, which stays there.
    title: String,
}

impl SaveFile {
    /// Writes the first save, where there is no file or only an empty one.
    pub fn create(path: &Path, record: &Record) -> Result<SaveFile> {
        let mut file = SaveFile::at(path);
        if let Ok(existing) = path.metadata() {
            if !existing.is_file() || existing.len() > 0 {
                bail!(
                    "{} exists already; use --resume to go on with a game in it, or choose \
                     another name",
                    path.display()
                );
            }
            file.last_seen = Some(Vec::new());
        }
        file.clear_abandoned_drafts();
        file.write(record)?;
        Ok(file)
    }

    /// A file that is named after the time, and made when it is first written.
    pub fn in_data_folder() -> Result<SaveFile> {
        let folder = files::data_folder()?.join("games");
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let name = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S.ogn").to_string();
        let file = SaveFile::at(&folder.join(name));
        file.clear_abandoned_drafts();
        Ok(file)
    }

    /// Reads the one game in a file, and shows the reader's notes and warnings.
    pub fn resume(path: &Path, start: &StartOptions) -> Result<(Record, SaveFile)> {
        let contents = read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut entry = only_game(&contents, path, start)?;
        for note in records::texts(&entry.notes) {
            terminal::note(note);
        }
        for warning in &entry.warnings {
            terminal::warn(warning);
        }
        // With the title taken out, only the prose after the game goes into the record.
        let title = std::mem::take(&mut entry.title);
        entry.keep_prose();

        let file = SaveFile { path: path.to_owned(), last_seen: Some(contents), title };
        file.clear_abandoned_drafts();
        Ok((entry.record, file))
    }

    fn at(path: &Path) -> SaveFile {
        SaveFile { path: path.to_owned(), last_seen: None, title: String::new() }
    }

    /// Whether a path leads to this very file.
    pub fn is_at(&self, path: &Path) -> bool {
        match (self.path.canonicalize(), path.canonicalize()) {
            (Ok(own), Ok(other)) => own == other,
            _ => false,
        }
    }

    /// The path, once there is a file.
    pub fn path(&self) -> Option<&Path> {
        if self.last_seen.is_some() { Some(&self.path) } else { None }
    }

    /// Saves the game, whole or not at all.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        let game = record.to_ogn().context("cannot save")?;
        let text = if self.title.is_empty() { game } else { format!("{}\n\n{game}", self.title) };
        self.replace_with(text.as_bytes())
            .with_context(|| format!("cannot save to {}", self.path.display()))?;
        self.last_seen = Some(text.into_bytes());
        Ok(())
    }

    fn replace_with(&self, bytes: &[u8]) -> Result<()> {
        let existing = read_if_present(&self.path)?;
        if existing.is_some() && existing != self.last_seen {
            bail!("something else has changed the file");
        }

        let target = self.target()?;
        let folder = target.parent().context("it is not a file")?;
        let mut draft = draft::create_in(folder)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;

        if existing.is_none() {
            draft.persist_noclobber(&target)?;
            return Ok(());
        }
        // A rename would ignore the old file's permissions, and lose them.
        let permissions = target.metadata()?.permissions();
        ensure!(!permissions.readonly(), "it is read-only");
        draft.as_file().set_permissions(permissions)?;
        draft.persist(&target)?;
        Ok(())
    }

    /// The absolute path. Through a link, it is the link's target that must be replaced.
    fn target(&self) -> io::Result<PathBuf> {
        self.path.canonicalize().or_else(|_| std::path::absolute(&self.path))
    }

    fn clear_abandoned_drafts(&self) {
        if let Ok(target) = self.target() {
            draft::clear_abandoned(&target);
        }
    }
}

/// A file of several games is refused, since saving one of them would lose the rest.
fn only_game(contents: &[u8], path: &Path, start: &StartOptions) -> Result<Entry> {
    let path = path.display();
    let mut games = start.reader(contents)?;
    let first = games.next().context("there is no game")?;
    let entry = first.map_err(|error| anyhow!("{path}: {}", options::with_advice(&error)))?;

    let is_cut_short = contents.len() as u64 > MAX_FILE_BYTES;
    if is_cut_short || games.next().is_some() {
        bail!("{path} holds more than one game; copy the one to resume into a file of its own");
    }
    Ok(entry)
}

/// Reads at most one byte more than [`MAX_FILE_BYTES`], which shows that the file is too long.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}
