//! What is wrong with a file that staff wrote, and what is worth a look: `config --check`.

use std::path::Path;

use crate::cli::Failure;
use crate::content::filter::has_patterns;
use crate::content::strings::Strings;
use crate::content::{Problem, language, translation};
use crate::desk::edition::Edition;
use crate::kiosk::Setup;
use crate::kiosk::staff_files::{self, on_disk};
use crate::sensors::SensorChoice;

const MOST_PROBLEMS_SHOWN: usize = 100;
/// How the comment begins that follows the sections which every visit to the Desk shows.
const DIVIDER: &str = "# All that a visit to the Desk must show";
const MOST_KEYS_NAMED: usize = 5;

pub fn faultless(path: &Path) -> Result<Setup, Failure> {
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
pub fn check(path: &Path) -> Result<String, Failure> {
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

/// How far a translation has got. The English file is in the order to work in.
fn progress(strings: &Strings) -> String {
    let code = strings.language_tag().escape_debug();
    if language::nearest(strings.language_tag(), language::codes()).is_some() {
        return format!(
            "It rewords `{code}`. For another language, set `language_tag` under [sitting.host]."
        );
    }
    let all = Strings::english().entries().count();
    let english = language::file_text(language::ENGLISH).unwrap_or_default();
    let place = |key: &str| english.find(&format!("\n[{}]", key.rsplit_once('.')?.0));
    let mut keys: Vec<_> = strings.untranslated.iter().map(String::as_str).collect();
    let left = keys.len();
    if left == 0 {
        return format!("All {all} keys are translated into `{code}`.");
    }
    keys.sort_by_cached_key(|key| place(key));
    // The first section is there only for the language's code.
    let is_shown = |key: &&str| !key.starts_with("sitting.") && place(key) < english.find(DIVIDER);
    let shown = keys.iter().copied().filter(is_shown).count();
    keys.retain(|key| shown == 0 || !key.starts_with("sitting.host."));
    let next = keys[..keys.len().min(MOST_KEYS_NAMED)].join(", ");
    format!(
        "In `{code}`, {left} of {all} keys are untranslated, and every visit to the Desk shows {shown} of those. Next: {next}."
    )
}
