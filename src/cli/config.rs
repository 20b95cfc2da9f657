//! `polygraph-desk config`: the files that staff write for a kiosk.

pub mod check;

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use clap::builder::PossibleValuesParser;
use serde::Serialize;

use super::examine::open_claims;
use super::{Failure, print_json, print_line};
use crate::base::direction::steers_direction;
use crate::base::files::{FileKind, is_same_file};
use crate::base::text::LineError;
use crate::content::{WordFilter, language};
use crate::desk::edition::Edition;
use crate::kiosk::{EXAMPLE, site_files};
use check::{check, faultless};

const EXAMPLES: &str = "\
Examples:
  polygraph-desk config --example > kiosk.toml    start a settings file
  polygraph-desk config --check kiosk.toml        name each mistake in it, with its line
  polygraph-desk config --strings > words.toml    start a translation
  polygraph-desk config --edition myths > a.toml  start an edition
  polygraph-desk config --check words.toml        see how much of it is untranslated
  polygraph-desk config --try-filter claims.txt   see which lines the word filter refuses
  polygraph-desk config --site www --config kiosk.toml    give a web site the kiosk's files";

const OTHER_ACTIONS: [&str; 4] = ["example", "check", "strings", "edition"];
/// In characters.
const SHOWN_OF_LONG_LINE: usize = 60;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("action").required(true)))]
pub struct ConfigArgs {
    /// Print a commented settings file that holds every default
    #[arg(long, group = "action")]
    example: bool,
    /// Check an edition, a strings file, or a settings file and all that it names; the status is 2 if any has a mistake
    #[arg(long, value_name = "FILE", group = "action")]
    check: Option<PathBuf>,
    /// Print a built-in language's strings file, to translate or reword
    #[arg(
        long,
        value_name = "LANGUAGE",
        group = "action",
        num_args = 0..=1,
        default_missing_value = "en",
        value_parser = PossibleValuesParser::new(language::codes()),
    )]
    strings: Option<String>,
    /// Print a built-in edition's file, to make your own from
    #[arg(long, value_name = "NAME", group = "action", value_parser = edition_parser())]
    edition: Option<String>,
    /// Say whether the kiosk's word filter allows each line of a file; - is standard input
    #[arg(long, value_name = "FILE", group = "action")]
    try_filter: Option<PathBuf>,
    /// Copy what visitors meet of a kiosk's files into a web site's folder, without the PIN
    #[arg(
        long,
        value_name = "FOLDER",
        group = "action",
        requires = "config",
        conflicts_with = "json"
    )]
    site: Option<PathBuf>,
    /// The settings file for --site, or the one whose blocked and allowed words --try-filter uses
    #[arg(long, value_name = "FILE", conflicts_with_all = OTHER_ACTIONS)]
    config: Option<PathBuf>,
    /// With --try-filter: print {"claim", "allowed"} for each line
    #[arg(long, conflicts_with_all = OTHER_ACTIONS)]
    json: bool,
}

fn edition_parser() -> PossibleValuesParser {
    PossibleValuesParser::new(Edition::built_in().iter().map(|known| known.name.as_str()))
}

pub fn run(args: &ConfigArgs) -> Result<(), Failure> {
    if let Some(lines) = &args.try_filter {
        let setup = args.config.as_deref().map(faultless).transpose()?;
        let settings = setup.map(|setup| setup.settings).unwrap_or_default();
        return try_filter(lines, settings.filter.as_ref(), args.json);
    }
    if let Some((folder, settings)) = args.site.as_ref().zip(args.config.as_ref()) {
        return copy_to_site(settings, folder);
    }
    if let Some(path) = &args.check {
        return print_line(format!("{} is {}", path.display(), check(path)?));
    }
    let strings = args.strings.as_deref().and_then(language::file_text);
    let edition = args.edition.as_deref().and_then(Edition::named);
    let file = strings.or(edition.and_then(Edition::file_text));
    print_line(file.unwrap_or(EXAMPLE).trim_end())
}

fn copy_to_site(settings: &Path, folder: &Path) -> Result<(), Failure> {
    let setup = faultless(settings)?;
    let (shown, index) = (folder.display(), folder.join("index.html"));
    if !index.is_file() {
        return Err(Failure::bad_input(format!(
            "{shown} is not the site's folder: it has no index.html"
        )));
    }
    if is_same_file(&settings.with_file_name("index.html"), &index) {
        return Err(Failure::bad_input(format!(
            "the settings are in {shown}, where anyone could read them; keep them outside the site"
        )));
    }
    for (name, content) in site_files::of(&setup, settings).map_err(Failure::bad_input)? {
        let path = folder.join(name);
        FileKind::ANY
            .write(&path, &content)
            .map_err(Failure::failed)?;
        print_line(path.display())?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Tried<'a> {
    claim: &'a str,
    allowed: bool,
}

/// Blank lines are skipped. One that is too long to type is refused, even with the filter switched off.
fn try_filter(path: &Path, filter: Option<&WordFilter>, as_json: bool) -> Result<(), Failure> {
    let (name, lines) = open_claims(path)?;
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
        if as_json {
            print_json(&Tried { claim, allowed })?;
        } else {
            let verdict = if allowed { "allowed" } else { "refused" };
            print_line(format!("{verdict}  {plain}"))?;
        }
    }
    Ok(())
}
