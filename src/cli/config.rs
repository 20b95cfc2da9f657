//! `polygraph-desk config`: the files that staff write for a kiosk.

mod progress;
mod site;
mod try_filter;

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use clap::builder::PossibleValuesParser;

use self::progress::progress;
use super::{Failure, print_line};
use crate::content::filter::has_patterns;
use crate::content::{Problem, language, translation};
use crate::desk::edition::Edition;
use crate::kiosk::staff_files::{self, on_disk};
use crate::kiosk::{EXAMPLE, Setup};
use crate::sensors::SensorChoice;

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
const MOST_PROBLEMS_SHOWN: usize = 100;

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
        return try_filter::run(lines, settings.filter.as_ref(), args.json);
    }
    if let Some((folder, settings)) = args.site.as_ref().zip(args.config.as_ref()) {
        return site::run(&faultless(settings)?, settings, folder);
    }
    if let Some(path) = &args.check {
        return print_line(format!("{} is {}", path.display(), check(path)?));
    }
    let strings = args.strings.as_deref().and_then(language::file_text);
    let edition = args.edition.as_deref().and_then(Edition::named);
    let file = strings.or(edition.and_then(Edition::file_text));
    print_line(file.unwrap_or(EXAMPLE).trim_end())
}

fn faultless(path: &Path) -> Result<Setup, Failure> {
    let setup = Setup::from_disk(path);
    refuse(&setup.problems).map(|()| setup)
}

pub fn refuse(problems: &[Problem]) -> Result<(), Failure> {
    let mut lines = vec![match problems.len() {
        0 => return Ok(()),
        1 => "found 1 mistake".to_owned(),
        count @ ..=MOST_PROBLEMS_SHOWN => format!("found {count} mistakes"),
        count => format!("found {count} mistakes; these are the first {MOST_PROBLEMS_SHOWN}"),
    }];
    let shown = problems.iter().take(MOST_PROBLEMS_SHOWN);
    lines.extend(shown.map(Problem::to_string));
    Err(Failure::bad_input(lines.join("\n")))
}

/// What it gives continues "FILE is …".
fn check(path: &Path) -> Result<String, Failure> {
    // A file that cannot be read is reported as a settings file.
    let text = staff_files::text(path, &on_disk).unwrap_or_default();
    if Edition::is_meant_by(&text) {
        refuse(&Edition::parse(&path.display().to_string(), &text).1)?;
        return Ok("a valid edition.".to_owned());
    }
    if translation::is_meant_by(&text) {
        let (words, problems) = staff_files::strings(path, language::ENGLISH, &on_disk);
        refuse(&problems)?;
        return Ok(format!("a valid strings file. {}", progress(&words)));
    }
    let lines = [vec!["valid.".to_owned()], notes(&faultless(path)?)].concat();
    Ok(lines.join("\nNote: "))
}

/// Not mistakes, since the file may be meant for another PC, but worth a look before walking away.
fn notes(setup: &Setup) -> Vec<String> {
    let (settings, mut notes) = (&setup.settings, Vec::new());
    let mut offered = setup.named_languages();
    offered.retain(|code| settings.filter.is_some() && !has_patterns(code));
    notes.extend(offered.iter().map(|code| {
        format!("the word filter has no patterns for the language \"{code}\": offer tiles, or fill `filter.blocked`.")
    }));
    if settings.staff.pin.is_none() {
        notes.push(match settings.staff.chord {
            Some(_) => "no PIN is set, so staff can leave only by the key chord.".to_owned(),
            None => "neither a PIN nor a chord is set, so staff cannot leave from the screen."
                .to_owned(),
        });
    }
    if let Some(sheets) = &settings.sheets
        && sheets.path.ancestors().any(Path::is_file)
    {
        notes.push("on this PC a file is in the way of the sheets folder.".to_owned());
    }
    let figures = settings.figures.as_ref();
    notes.extend(figures.and_then(|files| files.describe(chrono::Local::now().date_naive())));
    let main = figures.map(|files| &files.main);
    for file in main.into_iter().chain(&settings.status_file) {
        if !file.with_file_name(".").is_dir() {
            notes.push(format!("this PC has no folder for {}.", file.display()));
        }
    }
    if let Some(SensorChoice::File(recording)) = &settings.chair.sensor
        && !recording.is_file()
    {
        notes.push("the sensor names a recording that is not on this PC.".to_owned());
    }
    if !setup.strings.untranslated.is_empty() {
        notes.push(progress(&setup.strings));
    }
    notes
}
