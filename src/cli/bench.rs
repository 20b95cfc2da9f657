//! `polygraph-desk bench`.

use std::io::Write;

use super::Failure;
use super::open::QualityArg;
use crate::exhibit::bench;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  polygraph-desk bench\n  polygraph-desk bench --quality low --json"
)]
pub struct Args {
    #[command(flatten)]
    quality: QualityArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let report = bench::measure_frames(args.quality.chosen()).map_err(Failure::failed)?;
    print(
        &report
            .ok_or_else(|| Failure::failed("the window was closed before the benchmark ended"))?,
        args.json,
    )
}

/// Prints a report as JSON, or as its fields one to a line.
fn print(report: &impl serde::Serialize, json: bool) -> Result<(), Failure> {
    let text = if json {
        serde_json::to_string(report).map_err(Failure::failed)?
    } else {
        toml::to_string(report).map_err(Failure::failed)?
    };
    writeln!(std::io::stdout(), "{}", text.trim_end()).map_err(Failure::output)
}
