//! Child processes that are spoken to a line at a time.

use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::Value;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_polygraph-desk"))
}

pub fn listen(arguments: &[&str]) -> Command {
    let mut command = program();
    command
        .args(["listen", "--json", "--sensor"])
        .args(arguments);
    command
}

/// Rows of `milliseconds,pulse` at 50 a second, from a heart that beats once in `period_ms`.
pub fn rows(from_ms: u32, seconds: u32, period_ms: u32) -> String {
    let mut rows = String::new();
    for ms in (from_ms..from_ms + 1000 * seconds).step_by(20) {
        let since = f64::from(ms % period_ms) / 110.0;
        writeln!(
            rows,
            "{ms},{:.1}\r",
            500.0 + 400.0 * since * since * (-since).exp()
        )
        .unwrap();
    }
    rows
}

/// Killed when dropped.
pub struct Process {
    pub child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(bytes.as_ref())
            .unwrap();
    }

    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    /// Reads until the status is `code`, and gives that line with the beats that came before it.
    pub fn until(&self, code: &str) -> (Value, Vec<f64>) {
        let mut beats = Vec::new();
        loop {
            let line: Value = serde_json::from_str(&self.line()).unwrap();
            println!("{line}");
            beats.extend(line["beat"].as_f64());
            if line["status"] == code {
                return (line, beats);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.child.kill());
        drop(self.child.wait());
    }
}

/// How many of the steps from beat to beat are `seconds` long.
pub fn steps_of(beats: &[f64], seconds: f64) -> usize {
    let steps = beats.windows(2).map(|pair| pair[1] - pair[0]);
    steps.filter(|step| (step - seconds).abs() < 0.015).count()
}
