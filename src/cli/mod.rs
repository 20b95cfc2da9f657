//! Arguments, the commands that they choose, and the status that those end with.

mod analyze;
#[cfg(feature = "exhibit")]
mod bench;
mod config;
mod examine;
#[cfg(feature = "exhibit")]
mod exhibit_flags;
mod listen;
#[cfg(feature = "exhibit")]
mod open;
mod output;
#[cfg(feature = "exhibit")]
mod screens;
mod sensor_flags;
mod shares;
#[cfg(feature = "exhibit")]
mod sheet;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::{hanging, print_json, print_line, tell};

const EXAMPLES: &str = "\
Examples:
  polygraph-desk                                Open the exhibit
  polygraph-desk --claim \"Dev is based\"         Open it and examine a claim
  polygraph-desk --sensor simulated             Try the Chair with no hardware
  polygraph-desk --kiosk --config kiosk.toml    Run unattended
  polygraph-desk examine \"Funds are safe\"       Print an examination
  polygraph-desk sheet \"Funds are safe\"         Save its chart as a picture
  polygraph-desk analyze pulse.csv --rate 100   Score a recording

Exit status: 0 done, 1 failed, 2 bad input or usage.";

#[derive(Parser)]
#[command(name = "polygraph-desk", version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[cfg(feature = "exhibit")]
    #[command(flatten)]
    open: open::OpenArgs,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Print a claim's examination; needs no display
    Examine(examine::ExamineArgs),
    /// Count the verdicts over random claims
    Shares(shares::SharesArgs),
    /// Save a claim's sheet as a PNG, with no window
    #[cfg(feature = "exhibit")]
    Sheet(sheet::SheetArgs),
    /// Score a recording of pulse, skin conductance or movement
    Analyze(analyze::AnalyzeArgs),
    /// Check a sensor: print its beats and quality as they come
    Listen(listen::ListenArgs),
    /// Print or check a kiosk settings file
    Config(config::ConfigArgs),
    /// Measure frame times, or memory over many kiosk visits
    #[cfg(feature = "exhibit")]
    Bench(bench::BenchArgs),
    /// For development: draw and audit every screen
    #[cfg(feature = "exhibit")]
    #[command(hide = true)]
    Screens(screens::ScreensArgs),
    /// For development: print a recording's samples, trimmed and levelled, as little-endian floats
    #[command(hide = true)]
    LevelVoice {
        /// A WAV or Ogg Vorbis file
        path: PathBuf,
    },
}

/// Runs the command line, and gives the process's exit status.
#[must_use]
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match &arguments.command {
        Some(CliCommand::Examine(args)) => examine::run(args),
        Some(CliCommand::Shares(args)) => shares::run(args),
        Some(CliCommand::Analyze(args)) => analyze::run(args),
        Some(CliCommand::Listen(args)) => listen::run(args),
        Some(CliCommand::Config(args)) => config::run(args),
        Some(CliCommand::LevelVoice { path }) => level_voice(path),
        #[cfg(feature = "exhibit")]
        Some(CliCommand::Sheet(args)) => sheet::run(args),
        #[cfg(feature = "exhibit")]
        Some(CliCommand::Bench(args)) => bench::run(args),
        #[cfg(feature = "exhibit")]
        Some(CliCommand::Screens(args)) => screens::run(args),
        #[cfg(feature = "exhibit")]
        None => open::run(&arguments.open),
        #[cfg(not(feature = "exhibit"))]
        None => Err(Failure::bad_input(
            "this build has only the text commands; `--help` lists them",
        )),
    };
    let Err(Failure { status, message }) = outcome else {
        return ExitCode::SUCCESS;
    };
    if !message.is_empty() {
        tell(&message);
    }
    ExitCode::from(status)
}

/// Why a command stopped, and the exit status that says so.
#[derive(Debug)]
struct Failure {
    status: u8,
    /// Empty when the cause has been told already.
    message: String,
}

impl Failure {
    /// The work could not be done: status 1.
    fn failed(cause: impl Display) -> Self {
        Self {
            status: 1,
            message: cause.to_string(),
        }
    }

    /// Bad input or usage: status 2.
    fn bad_input(cause: impl Display) -> Self {
        Self {
            status: 2,
            message: cause.to_string(),
        }
    }

    fn unreadable(name: &str, cause: impl Display) -> Self {
        Self::bad_input(format!("cannot read {name}: {cause}"))
    }

    /// Standard output could not be written. A reader that has had enough, like `head`, is no fault.
    fn output(cause: io::Error) -> Self {
        if cause.kind() == io::ErrorKind::BrokenPipe {
            return Self {
                status: 0,
                message: String::new(),
            };
        }
        Self::failed(format!("cannot write the output: {cause}"))
    }
}

/// `scripts/voice` calls this, so that the built-in voice is trimmed and levelled as an owner's recordings are.
fn level_voice(path: &Path) -> Result<(), Failure> {
    let samples = crate::content::voice::recording(path, f32::MAX)
        .map_err(|fault| Failure::bad_input(format!("{} {fault}", path.display())))?;
    let bytes: Vec<_> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    io::stdout().write_all(&bytes).map_err(Failure::output)
}
