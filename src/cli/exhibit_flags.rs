//! The flags that the window shares with `sheet`, `bench` and `screens`.

use std::ops::RangeInclusive;
use std::path::Path;

use super::Failure;
use super::config::check::refuse;
use crate::content::strings::Strings;
use crate::content::{language, translation};
use crate::desk::edition::Edition;
use crate::exhibit::GraphicsQuality;
use crate::kiosk::Setup;
use crate::kiosk::staff_files::{self, is_like_a_path, on_disk};

/// The least and the most pixels to a side of the window.
const SIDES: RangeInclusive<u32> = 1..=8192;

#[derive(clap::Args)]
pub struct EditionArg {
    /// The subject: crypto, myths, or an edition's file [default: the kiosk's, or else crypto]
    #[arg(long, value_name = "NAME|FILE")]
    edition: Option<String>,
}

impl EditionArg {
    /// A file with any mistake is refused.
    pub fn chosen(&self) -> Result<Option<Edition>, Failure> {
        let Some(name) = &self.edition else {
            return Ok(None);
        };
        staff_files::check_edition_name(name)
            .map_err(|fault| Failure::bad_input(format!("--edition {fault}")))?;
        let (edition, problems) = staff_files::edition(name, Path::new(""), &on_disk);
        refuse(&problems).map(|()| Some(edition))
    }
}

#[derive(clap::Args)]
pub struct QualityArg {
    /// How richly to draw [default: by the graphics adapter and measured frames]
    #[arg(long = "quality", value_name = "QUALITY")]
    pub chosen: Option<GraphicsQuality>,
}

/// Gives the code of the language that `--language` names. A file becomes the setup's strings,
/// and is refused if it has any mistake.
pub fn choose_language(name: &str, setup: &mut Setup) -> Result<String, Failure> {
    if let Some(code) = language::nearest(name, setup.languages())
        && !Path::new(name).is_file()
        && !name.to_lowercase().ends_with("toml")
    {
        return Ok(code.to_owned());
    }
    if !is_like_a_path(name) {
        let codes = setup.languages().join(", ");
        return Err(Failure::bad_input(format!(
            "--language names no language; give {codes} or a strings file such as \"ours.toml\""
        )));
    }
    let (strings, problems) = staff_files::strings(Path::new(name), language::ENGLISH, &on_disk);
    refuse(&problems)?;
    setup.strings = strings;
    Ok(setup.strings.language_tag().to_owned())
}

/// The words of one of a setup's languages.
pub fn strings_in(code: &str, setup: &Setup) -> Strings {
    if code == setup.strings.language_tag() {
        setup.strings.clone()
    } else {
        translation::built_in(code)
    }
}

pub fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side = |side: &str| side.trim().parse().ok().filter(|it| SIDES.contains(it));
    let (least, most) = SIDES.into_inner();
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or_else(|| format!("give a width and a height from {least} to {most}, as in 1280x720"))
}
