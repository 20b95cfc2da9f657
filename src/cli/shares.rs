//! `polygraph-desk shares`.

use super::{Failure, print_line};
use crate::content::strings::Strings;
use crate::desk::{Shares, Verdict};

/// A few minutes' work, by which time the shares are settled to the last digit printed.
const MAX_CLAIMS: u64 = 1_000_000_000;

const EXAMPLES: &str =
    "Each claim is 20 fresh random characters, put through the same rule as a typed one.

Examples:
  polygraph-desk shares
  polygraph-desk shares --count 3000000 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SharesArgs {
    /// How many claims to examine, from 1 to 1000000000
    #[arg(long, value_name = "N", default_value_t = Shares::USUAL_CLAIMS)]
    #[arg(value_parser = parse_count, allow_negative_numbers = true)]
    count: u64,
    /// Print the counts as one object: {"count", "DI", "INC", "NDI"}
    #[arg(long)]
    json: bool,
}

fn parse_count(text: &str) -> Result<u64, String> {
    let count = text.parse().ok();
    count
        .filter(|count| (1..=MAX_CLAIMS).contains(count))
        .ok_or_else(|| format!("give a whole number from 1 to {MAX_CLAIMS}, in digits only"))
}

pub fn run(args: &SharesArgs) -> Result<(), Failure> {
    let shares = Shares::count(args.count, fastrand::u64(..));
    if args.json {
        let [di, inc, ndi] = Verdict::ALL.map(|verdict| shares.of(verdict));
        let count = shares.claims();
        return print_line(format!(
            r#"{{"count":{count},"DI":{di},"INC":{inc},"NDI":{ndi}}}"#
        ));
    }
    let strings = Strings::english();
    print_line("Verdict                      Total           Claims    Share")?;
    for verdict in Verdict::ALL {
        print_line(format!(
            "{:<5}{:<24}{:<12}{:>10}{:>8.2}%",
            verdict.code(),
            strings.get(verdict.key()),
            verdict.totals(strings),
            shares.of(verdict),
            shares.percent(verdict),
        ))?;
    }
    print_line(format!("Random claims examined{:>29}", shares.claims()))
}
