//! Arguments, and the commands that they choose.

mod analyze;
mod config;
mod examine;
mod failure;
mod listen;
mod shares;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

#[derive(Parser)]
#[command(name = "polygraph-desk", version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a claim's examination; needs no display
    Examine(examine::Args),
    /// Count the verdicts over random claims
    Shares(shares::Args),
    /// Score a recording of pulse, skin conductance or movement
    Analyze(analyze::Args),
    /// Check a sensor: print its beats and quality as they come
    Listen(listen::Args),
    /// Print or check a kiosk settings file
    Config(config::Args),
}

/// Runs the command line, and gives the process's exit status.
#[must_use]
pub fn run() -> ExitCode {
    let outcome = match Arguments::parse().command {
        Command::Examine(args) => examine::run(&args),
        Command::Shares(args) => shares::run(&args),
        Command::Analyze(args) => analyze::run(&args),
        Command::Listen(args) => listen::run(&args),
        Command::Config(args) => config::run(&args),
    };
    let Err(Failure { status, message }) = outcome else {
        return ExitCode::SUCCESS;
    };
    if !message.is_empty() {
        // With standard error gone too, the status is all that is left to tell.
        let _ = writeln!(std::io::stderr(), "polygraph-desk: {message}");
    }
    ExitCode::from(status)
}
