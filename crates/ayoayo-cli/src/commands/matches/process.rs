//! An engine's process, which cannot hold up its referee whatever it does.

use std::io::{BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use ayoayo::Quoted;

use crate::interrupt;
use crate::terminal::input::{self, Line};

const POLL: Duration = Duration::from_millis(50);

pub struct Process {
    child: Child,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
}

impl Process {
    pub fn start(command: &[String]) -> Result<Process> {
        let (program, arguments) = command.split_first().context("the command is empty")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start {}", Quoted::new(program)))?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (to_engine, to_write) = mpsc::channel::<String>();
        let (was_read, from_engine) = mpsc::sync_channel(64);
        std::thread::spawn(move || {
            to_write.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        std::thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(Some(line)) = input::read_line(&mut stdout) {
                if let Line::Text(text) = line
                    && was_read.send(text).is_err()
                {
                    break;
                }
            }
        });
        Ok(Process { child, to_engine, from_engine })
    }

    /// If the engine has gone, the next `expect` says so.
    pub fn send(&self, line: String) {
        let _ = self.to_engine.send(line + "\n");
    }

    /// Waits for a line that starts with `word`, and shows `others` the lines before it.
    pub fn expect(
        &mut self,
        word: &str,
        patience: Duration,
        mut others: impl FnMut(&str),
    ) -> Result<String> {
        let started = Instant::now();
        while let Some(left) =
            patience.checked_sub(started.elapsed()).filter(|_| !interrupt::happened())
        {
            match self.from_engine.recv_timeout(left.min(POLL)) {
                Ok(line) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => others(&line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => bail!("it exited without sending {word}"),
            }
        }
        bail!("it did not send {word} within {:.1} s", patience.as_secs_f64())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit".into());
        for _ in 0..20 {
            if !matches!(self.child.try_wait(), Ok(None)) {
                return;
            }
            std::thread::sleep(POLL / 5);
        }
        // Both fail only if the process has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
