//! Runs one `ayo` binary in a temporary folder that holds a copy of a release's files.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::facts::Facts;
use crate::json::json_facts;

pub struct Sandbox {
    ayo: PathBuf,
    folder: TempDir,
}

pub struct Run {
    /// None, if a signal ended it.
    pub status: Option<i32>,
    pub output: String,
}

impl Sandbox {
    pub fn new(ayo: &Path, release: &Path) -> Sandbox {
        let folder = tempfile::tempdir().unwrap();
        copy(&release.join("files"), folder.path());
        Sandbox { ayo: ayo.to_owned(), folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    /// The names of what is in one of its folders.
    pub fn list(&self, name: &str) -> Vec<String> {
        let file_name = |path: PathBuf| path.file_name().unwrap().display().to_string();
        entries(&self.path(name)).into_iter().map(file_name).collect()
    }

    /// The arguments are split as by a shell, and `$AYO` in them stands for the binary.
    pub fn command(&self, arguments: &str) -> Command {
        let ayo = shlex::try_quote(self.ayo.to_str().unwrap()).unwrap();
        let words = shlex::split(arguments).unwrap();
        let mut command = Command::new(&self.ayo);
        command.args(words.iter().map(|word| word.replace("$AYO", &ayo)));
        command.current_dir(self.folder.path());
        command.env("HOME", self.path("home")).env("XDG_DATA_HOME", self.path("data"));
        command.env("NO_COLOR", "1");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        // It may exit without reading, and its status then says why.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let finished = child.wait_with_output().unwrap();
        Run { status: finished.status.code(), output: String::from_utf8(finished.stdout).unwrap() }
    }

    /// The output of a run that must succeed.
    pub fn output(&self, arguments: &str, input: &str) -> String {
        let run = self.run(arguments, input);
        assert_eq!(run.status, Some(0), "ayo {arguments}");
        run.output
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.output(arguments, "").parse().unwrap()
    }

    /// Notes a command's exit status, and with `--json` its fields.
    pub fn probe(&self, facts: &mut Facts, arguments: &str, pinned: &[&str]) {
        let probe = format!("ayo {arguments}");
        let run = self.run(arguments, "");
        facts.add(&probe, run.status_fact());
        if !arguments.contains("--json") {
            return;
        }
        let lines: Result<Vec<Value>, _> = run.output.lines().map(str::parse).collect();
        match lines {
            Ok(documents) => facts.add_all(&probe, json_facts(&documents, pinned)),
            Err(_) => facts.add(&probe, "prints a line that is not JSON"),
        }
    }
}

impl Run {
    pub fn status_fact(&self) -> String {
        match self.status {
            Some(status) => format!("exits with {status}"),
            None => "is ended by a signal".to_owned(),
        }
    }
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Copies a file, or a folder with all that is in it.
pub fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in entries(from) {
        copy(&entry, &to.join(entry.file_name().unwrap()));
    }
}
