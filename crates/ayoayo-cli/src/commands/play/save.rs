//! The file that a game is kept in.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use ayoayo::record::{MAX_GAME_BYTES, Record};

use super::draft;
use crate::options::{self, StartOptions};
use crate::{files, terminal};

/// Room for a title and one game, in UTF-16.
const LARGEST_FILE: u64 = 4 * MAX_GAME_BYTES as u64;

pub struct SaveFile {
    path: PathBuf,
    /// What the file held when it was last read or written. Nothing else is ever replaced.
    contents: Option<Vec<u8>>,
    title: String,
    /// Whether its folder has been cleared of the drafts of killed games.
    is_tidied: bool,
}

impl SaveFile {
    fn new(path: PathBuf, contents: Option<Vec<u8>>, title: String) -> SaveFile {
        SaveFile { path, contents, title, is_tidied: false }
    }

    /// Starts a file, where there is none or only an empty one.
    pub fn create(path: &Path, record: &Record) -> Result<SaveFile> {
        let shown = path.display();
        let is_empty_file = |it: fs::Metadata| it.is_file() && it.len() == 0;
        let contents = match path.metadata().map(is_empty_file) {
            Ok(true) => Some(Vec::new()),
            Ok(false) => bail!(
                "{shown} exists already; use --resume to go on with a game in it, or choose another name"
            ),
            Err(_) => None,
        };
        let mut file = SaveFile::new(path.to_owned(), contents, String::new());
        file.write(record)?;
        Ok(file)
    }

    /// A file in the data folder, made when it is first written.
    pub fn automatic() -> Option<SaveFile> {
        let folder = files::data_folder().and_then(|data| {
            let folder = data.join("games");
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            Ok(folder)
        });
        let folder = folder.context("the game will not be saved").map_err(terminal::warn).ok()?;
        let name = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S.ogn").to_string();
        Some(SaveFile::new(folder.join(name), None, String::new()))
    }

    pub fn resume(path: &Path, start: &StartOptions) -> Result<(Record, SaveFile)> {
        let shown = path.display();
        let contents = read(path).with_context(|| format!("cannot read {shown}"))?;
        let mut games = start.reader(&contents[..])?;
        let entry = games.next().context("there is no game")?;
        let mut entry =
            entry.map_err(|error| anyhow!("{shown}: {}", options::with_advice(&error)))?;
        let alone = games.next().is_none() && contents.len() as u64 <= LARGEST_FILE;
        ensure!(
            alone,
            "{shown} holds more than one game; copy the one to resume into a file of its own"
        );
        entry.notes.iter().for_each(terminal::note);
        entry.warnings.iter().for_each(terminal::warn);
        // The title stays above the game, and only the prose after it goes into the record.
        let title = std::mem::take(&mut entry.title);
        entry.keep_prose();
        let mut file = SaveFile::new(path.to_owned(), Some(contents), title);
        file.tidy();
        Ok((entry.record, file))
    }

    pub fn is_at(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.path.canonicalize().is_ok_and(|own| own == path))
    }

    /// The path, once there is a file.
    pub fn path(&self) -> Option<&Path> {
        self.contents.as_ref().map(|_| self.path.as_path())
    }

    /// Replaces the file in one step, so that it always holds a whole game.
    pub fn write(&mut self, record: &Record) -> Result<()> {
        let gap = if self.title.is_empty() { "" } else { "\n\n" };
        let text = format!("{}{gap}{}", self.title, record.to_ogn().context("cannot save")?);
        self.tidy();
        self.replace(text.as_bytes())
            .with_context(|| format!("cannot save to {}", self.path.display()))?;
        self.contents = Some(text.into_bytes());
        Ok(())
    }

    fn tidy(&mut self) {
        if !self.is_tidied
            && let Ok(path) = self.target()
        {
            draft::clear_abandoned(&path);
        }
        self.is_tidied = true;
    }

    /// Through a link, it is the target that must be replaced.
    fn target(&self) -> io::Result<PathBuf> {
        self.path.canonicalize().or_else(|_| std::path::absolute(&self.path))
    }

    fn replace(&self, bytes: &[u8]) -> Result<()> {
        let existing = match read(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            found => Some(found?),
        };
        ensure!(
            existing.is_none() || existing == self.contents,
            "something else has changed the file"
        );
        let path = self.target()?;
        let mut draft = draft::create_in(path.parent().context("it is not a file")?)?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        if existing.is_none() {
            draft.persist_noclobber(&path)?;
        } else {
            let permissions = path.metadata()?.permissions();
            ensure!(!permissions.readonly(), "it is read-only");
            draft.as_file().set_permissions(permissions)?;
            draft.persist(&path)?;
        }
        Ok(())
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
