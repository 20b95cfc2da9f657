//! `polygraph-desk bench`.

use super::exhibit_flags::{QualityArg, parse_size};
use super::{Failure, print_line};
use crate::exhibit::{Options, bench};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  polygraph-desk bench\n  polygraph-desk bench --quality low --json\n  polygraph-desk bench --soak 2000"
)]
pub struct BenchArgs {
    #[command(flatten)]
    quality: QualityArg,
    /// The window's size [default: 1280x720, or 480x270 for a soak]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u32; 2]>,
    /// Run N kiosk visits on a fast clock instead, and count memory, entities and assets
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    soak: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// For development: use the shaders and words of this checkout
    #[arg(long, value_name = "FOLDER", hide = true)]
    from_disk: Option<std::path::PathBuf>,
}

pub fn run(args: &BenchArgs) -> Result<(), Failure> {
    let options = Options {
        quality: args.quality.chosen,
        size: args.size,
        from_disk: args.from_disk.clone(),
        ..Options::default()
    };
    let closed = || Failure::failed("the window was closed before the benchmark ended");
    if let Some(visits) = args.soak {
        let sheets = tempfile::tempdir().map_err(Failure::failed)?;
        let report = bench::soak(visits, options, sheets.path()).map_err(Failure::failed)?;
        return print(&report.ok_or_else(closed)?, args.json);
    }
    let report = bench::measure_frames(options).map_err(Failure::failed)?;
    print(&report.ok_or_else(closed)?, args.json)
}

/// Prints a report as JSON, or as its fields one to a line.
fn print(report: &impl serde::Serialize, json: bool) -> Result<(), Failure> {
    let text = if json {
        serde_json::to_string(report).map_err(Failure::failed)?
    } else {
        toml::to_string(report).map_err(Failure::failed)?
    };
    print_line(text.trim_end())
}
