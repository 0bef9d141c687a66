//! Runs `ayo`, and reads what it says.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

pub const AYO: &str = env!("CARGO_BIN_EXE_ayo");

/// `ayo` with arguments as a shell would split them, and a data folder that is not the user's.
pub fn command(arguments: &str) -> Command {
    let home = Path::new(env!("CARGO_TARGET_TMPDIR")).join("home");
    let mut command = Command::new(AYO);
    command.args(shlex::split(arguments).unwrap());
    command.env("HOME", &home).env("XDG_DATA_HOME", &home);
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// How a process ended, and what it wrote.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// Runs a command to its end, with this on its standard input.
pub fn finish(command: &mut Command, input: impl Into<Vec<u8>>) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.into();
    // On its own thread, since the child may fill its output before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    finish(&mut command(arguments), input)
}

/// The output of a run that succeeds with nothing on standard error.
pub fn output(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!(run.err, "", "ayo {arguments}");
    assert_eq!(run.status, 0, "ayo {arguments}");
    run.out
}

/// The answer of such a run, with `--json`.
pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&output(&format!("{arguments} --json"), "")).unwrap()
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The name of every rule set that `ayo rules` lists.
pub fn rule_sets() -> Vec<String> {
    let listed = json("rules");
    let rule_sets = listed["rule_sets"].as_array().unwrap();
    assert!(!rule_sets.is_empty());
    rule_sets.iter().map(|rule_set| rule_set["rules"].as_str().unwrap().to_owned()).collect()
}

/// The most memory that a process has held so far, unless it has ended.
#[cfg(target_os = "linux")]
pub fn peak_memory_kb(process: &Child) -> Option<u32> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"))?;
    Some(peak.trim().parse().unwrap())
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// Asserts that it exits with status 1, prints no answer, and names the cause.
#[track_caller]
pub fn assert_refused(arguments: &str, cause: &str) {
    let run = run(arguments, "");
    assert_eq!(run.status, 1, "ayo {arguments}");
    assert_eq!(run.out, "", "ayo {arguments}");
    assert_has(&run.err, cause);
}

/// A path as one argument.
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(path.to_str().unwrap()).unwrap().into_owned()
}

/// A running `ayo` that is spoken to a line at a time, and killed when dropped.
pub struct Dialogue {
    pub child: Child,
    out: BufReader<ChildStdout>,
}

impl Dialogue {
    pub fn start(arguments: &str) -> Dialogue {
        let mut child = command(arguments).spawn().unwrap();
        Dialogue { out: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn say(&mut self, text: &str) -> &mut Dialogue {
        writeln!(self.child.stdin.as_ref().unwrap(), "{text}").unwrap();
        self
    }

    /// Everything up to the end of the first line that has `part`.
    pub fn until(&mut self, part: &str) -> String {
        let mut text = String::new();
        while !text.contains(part) {
            let bytes_read = self.out.read_line(&mut text).unwrap();
            assert!(bytes_read > 0, "no {part:?} in:\n{text}");
        }
        text
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
