//! An engine's process, which cannot hold up its referee whatever it does.
//!
//! A pipe can block either way, so each has a thread of its own. The referee touches only channels,
//! and waits on them with a time limit.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ayoayo::Quoted;

use crate::interrupt;
use crate::terminal::input::{self, Line};

/// How often a wait looks for Ctrl-C.
const INTERRUPT_POLL: Duration = Duration::from_millis(50);
/// How long an engine has to obey `quit` before it is killed, and how often it is checked on.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);
const EXIT_POLL: Duration = Duration::from_millis(10);
/// An engine that writes without end is made to wait, and cannot fill the memory.
const MAX_UNREAD_LINES: usize = 64;

/// Dropping it ends the process.
pub struct Process {
    child: Child,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
}

impl Process {
    /// Runs a program with its arguments, and no shell.
    pub fn start(command: &[String]) -> Result<Process> {
        let (program, arguments) = command.split_first().context("the command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", Quoted::new(program)))?;
        let stdin = child.stdin.take().expect("its input is piped");
        let stdout = child.stdout.take().expect("its output is piped");

        let (to_engine, lines_to_write) = mpsc::channel();
        let (lines_read, from_engine) = mpsc::sync_channel(MAX_UNREAD_LINES);
        thread::spawn(move || write_lines(lines_to_write, stdin));
        thread::spawn(move || read_lines(stdout, lines_read));
        Ok(Process { child, to_engine, from_engine })
    }

    /// Never waits. If the engine has gone, the next read says so.
    pub fn send(&self, line: &str) {
        let _ = self.to_engine.send(format!("{line}\n"));
    }

    /// Waits for a line that starts with `word`, and gives it.
    pub fn wait_for(&self, word: &str, timeout: Duration) -> Result<String> {
        self.read_until(word, timeout, |_| {})
    }

    /// As [`wait_for`](Self::wait_for), and shows `on_other_line` each line before that one.
    pub fn read_until(
        &self,
        word: &str,
        timeout: Duration,
        mut on_other_line: impl FnMut(&str),
    ) -> Result<String> {
        let started = Instant::now();
        while !interrupt::happened()
            && let Some(time_left) = timeout.checked_sub(started.elapsed())
        {
            match self.from_engine.recv_timeout(time_left.min(INTERRUPT_POLL)) {
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => on_other_line(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("it exited without sending {word}"),
            }
        }
        bail!("it did not send {word} within {:.1} s", timeout.as_secs_f64())
    }

    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + TIME_TO_QUIT;
        while self.is_running() && Instant::now() < deadline {
            thread::sleep(EXIT_POLL);
        }
        // Neither does anything to a process that has been seen to end.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn write_lines(lines: Receiver<String>, mut stdin: ChildStdin) {
    for line in lines {
        let engine_has_gone = stdin.write_all(line.as_bytes()).is_err();
        if engine_has_gone {
            return;
        }
    }
}

fn read_lines(stdout: ChildStdout, lines: SyncSender<String>) {
    let mut stdout = BufReader::new(stdout);
    while let Ok(Some(line)) = input::read_line(&mut stdout) {
        let Line::Text(text) = line else { continue };
        let referee_has_gone = lines.send(text).is_err();
        if referee_has_gone {
            return;
        }
    }
}
