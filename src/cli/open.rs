//! `polygraph-desk` with no command: the exhibit itself.

use std::path::PathBuf;

use super::Failure;
use super::exhibit_flags::{EditionArg, QualityArg, choose_language, parse_size, strings_in};
use crate::content::voice::Voice;
use crate::desk::Claim;
use crate::exhibit::{self, Options};
use crate::kiosk::Setup;
use crate::sensors::SensorChoice;

#[derive(clap::Args)]
pub struct OpenArgs {
    /// Examine this claim as soon as the exhibit opens
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    claim: Option<String>,
    #[command(flatten)]
    edition: EditionArg,
    /// Open with the sound off
    #[arg(long)]
    mute: bool,
    #[command(flatten)]
    quality: QualityArg,
    /// The language to open in: a code such as en, or a strings file [default: the kiosk's, or else the system's]
    #[arg(long, value_name = "CODE|FILE")]
    language: Option<String>,
    /// A folder of your own recordings of the examiner, in the language that it opens in
    #[arg(long, value_name = "FOLDER")]
    voice: Option<PathBuf>,
    /// The window's size [default: 1280x720]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<[u32; 2]>,
    /// Open in the Chair with a sensor: strap, a serial port, - for standard input, a recording, or simulated
    #[arg(long, conflicts_with = "claim")]
    sensor: Option<SensorChoice>,
    #[command(flatten)]
    feed: super::sensor_flags::FeedArgs,
    /// Run unattended, full screen; Ctrl+Alt+Shift+Q leaves, unless the settings say otherwise
    #[arg(long)]
    kiosk: bool,
    /// The kiosk's settings file; `config --example` prints one
    #[arg(long, value_name = "FILE", requires = "kiosk")]
    config: Option<PathBuf>,
    /// Print the screen's controls as they change, for the tests. Its format may change.
    #[arg(long, hide = true)]
    narrate: bool,
    /// For development: use the shaders and words of this checkout, and follow their changes
    #[arg(long, value_name = "FOLDER", hide = true)]
    from_disk: Option<PathBuf>,
}

pub fn run(args: &OpenArgs) -> Result<(), Failure> {
    if let Some(text) = &args.claim {
        Claim::new(text).map_err(Failure::bad_input)?;
    }
    let edition = args.edition.chosen()?;
    let settings_file = args.config.as_deref();
    let mut setup = settings_file.map(Setup::from_disk).unwrap_or_default();
    let feed = setup.settings.chair.options.clone();
    let language = match &args.language {
        Some(name) => Some(choose_language(name, &mut setup)?),
        None => sys_locale::get_locale().filter(|_| args.config.is_none()),
    };
    let shown = Setup {
        edition: edition.clone().unwrap_or_else(|| setup.edition.clone()),
        ..setup.clone()
    };
    let opening = shown.offered_languages(language.as_deref())[0];
    if args.language.is_some() && language.as_deref() != Some(opening) {
        super::tell(&format!(
            "the edition lacks that language, so it opens in `{opening}`"
        ));
    }
    let voice = args.voice.as_deref().map(|folder| {
        let strings = shown.edition.reword(&strings_in(opening, &shown));
        let (voice, problems) = Voice::from_folder(folder, &strings);
        for problem in problems {
            super::tell(&problem.to_string());
        }
        voice
    });
    let options = Options {
        language,
        edition,
        voice,
        claim: args.claim.clone(),
        muted: args.mute,
        quality: args.quality.chosen,
        size: args.size,
        kiosk: args.kiosk.then(|| setup.clone()),
        own_files: Some(setup),
        feed: args.feed.over(feed),
        sensor: args.sensor.clone(),
        narrate: args.narrate,
        from_disk: args.from_disk.clone(),
        ..Options::default()
    };
    exhibit::open(options).map_err(Failure::failed)
}
