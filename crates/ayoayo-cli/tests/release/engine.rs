//! A running `ayo uci`, spoken to a line at a time.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::sandbox::Sandbox;

const PATIENCE: Duration = Duration::from_secs(60);

pub const ERROR: &str = "info string error:";

pub struct Engine {
    process: Child,
    lines: Receiver<String>,
}

impl Engine {
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Engine {
        let mut process = sandbox.command(arguments).spawn().unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        // A thread reads, so that an engine which never answers fails the test and does not hang it.
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Engine { process, lines }
    }

    /// Sends commands, and gives the answers up to the first that starts with `last`, or an error.
    pub fn ask(&mut self, commands: &[&str], last: &str) -> Vec<String> {
        for command in commands {
            writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
        }
        let mut answers = Vec::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            let is_last = line.starts_with(last) || line.starts_with(ERROR);
            answers.push(line);
            if is_last {
                break;
            }
        }
        answers
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn word_after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    line.split_whitespace().skip_while(|&word| word != keyword).nth(1)
}
