//! `polygraph-desk config --try-filter`.

use std::path::Path;

use serde::Serialize;

use crate::base::direction::steers_direction;
use crate::base::text::LineError;
use crate::cli::{Failure, claims_file, json, print_line};
use crate::content::WordFilter;

/// In characters.
const SHOWN_OF_LONG_LINE: usize = 60;

#[derive(Serialize)]
struct Tried<'a> {
    claim: &'a str,
    allowed: bool,
}

/// Blank lines are skipped. One that is too long to type is refused, even with the filter switched off.
pub fn run(path: &Path, filter: Option<&WordFilter>, as_json: bool) -> Result<(), Failure> {
    let (name, lines) = claims_file::open(path)?;
    for line in lines {
        let (claim, fits) = &match line {
            Ok(claim) => (claim, true),
            Err(LineError::TooLong { start, .. }) => {
                (format!("{start:.SHOWN_OF_LONG_LINE$}…"), false)
            }
            Err(cause) => return Err(Failure::unreadable(&name, cause)),
        };
        let plain = claim.replace(|c: char| c.is_control() || steers_direction(c), " ");
        if plain.trim().is_empty() {
            continue;
        }
        let allowed = *fits && filter.is_none_or(|filter| filter.allows(claim));
        print_line(if as_json {
            json::line(&Tried { claim, allowed }).map_err(Failure::failed)?
        } else {
            format!("{}  {plain}", if allowed { "allowed" } else { "refused" })
        })?;
    }
    Ok(())
}
