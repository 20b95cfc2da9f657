//! `polygraph-desk screens`: every screen on one contact sheet, with what the layout audit finds.

use std::path::PathBuf;

use image::{RgbaImage, imageops};

use super::exhibit_flags::{EditionArg, QualityArg, choose_language, parse_size, strings_in};
use super::{Failure, print_line};
use crate::base::files::FileKind;
use crate::exhibit::tour::{SIZES, Setting, Tour};
use crate::kiosk::Setup;
use crate::print::encode_png;

const SHEET_WIDTH: u32 = 2000;
const GAP: u32 = 8;

#[derive(clap::Args)]
pub struct ScreensArgs {
    /// Draw each screen, and a contact sheet of each tour, into this folder [default: only audit]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// [default: the eight sizes of the audit]
    #[arg(long, value_name = "WxH", value_parser = parse_size, value_delimiter = ',')]
    size: Vec<[u32; 2]>,
    /// Codes, or strings files
    #[arg(
        long,
        value_name = "CODE|FILE",
        default_value = "en",
        value_delimiter = ','
    )]
    language: Vec<String>,
    #[arg(long, default_value = "desktop", value_delimiter = ',')]
    setting: Vec<Setting>,
    #[arg(long, default_value = Tour::LONG_CLAIM)]
    claim: String,
    #[command(flatten)]
    edition: EditionArg,
    #[command(flatten)]
    quality: QualityArg,
    /// Only the screens whose names start so, such as `desk` or `chair rest`
    #[arg(long, default_value = "")]
    only: String,
    /// Use the shaders and words of this checkout
    #[arg(long, value_name = "FOLDER")]
    from_disk: Option<PathBuf>,
}

pub fn run(args: &ScreensArgs) -> Result<(), Failure> {
    let edition = args.edition.chosen()?;
    let mut languages = Vec::new();
    for name in &args.language {
        let mut setup = Setup::default();
        let code = choose_language(name, &mut setup)?;
        if edition.as_ref().is_some_and(|it| !it.has_language(&code)) {
            return Err(Failure::bad_input(format!(
                "the edition lacks the language `{code}`"
            )));
        }
        languages.push(strings_in(&code, &setup));
    }
    let sizes = Some(&args.size[..]).filter(|sizes| !sizes.is_empty());
    for &size in sizes.unwrap_or(&SIZES) {
        for strings in &languages {
            for &setting in &args.setting {
                let tour = Tour {
                    size,
                    strings: strings.clone(),
                    setting,
                    edition: edition.clone(),
                    claim: args.claim.clone(),
                    only: args.only.clone(),
                    quality: args.quality.chosen,
                    from_disk: args.from_disk.clone(),
                };
                walk(&tour, args.out.as_ref())?;
            }
        }
    }
    Ok(())
}

fn walk(tour: &Tour, out: Option<&PathBuf>) -> Result<(), Failure> {
    let [width, height] = tour.size;
    let language = tour.strings.language_tag().replace(['/', '\\'], "-");
    let title = format!("{width}x{height}-{language}-{:?}", tour.setting).to_lowercase();
    let mut stops = Vec::new();
    tour.walk(out.is_some(), |stop| stops.push(stop));
    for stop in &stops {
        for (kind, words) in &stop.flaws {
            print_line(format!("{title} {}: {kind}: {words}", stop.name))?;
        }
    }
    let Some(out) = out else { return Ok(()) };
    std::fs::create_dir_all(out).map_err(Failure::failed)?;
    let save = |name: &str, picture: &RgbaImage| {
        let png = encode_png(picture, picture.dimensions().into()).map_err(Failure::failed)?;
        FileKind::PNG
            .write(&out.join(format!("{name}.png")), &png)
            .map_err(Failure::failed)
    };
    let columns = if width > height { 3 } else { 5 };
    let cell_width = (SHEET_WIDTH / columns).min(width + GAP);
    let cell_height = (cell_width - GAP) * height / width + GAP;
    let rows = (stops.len() as u32).div_ceil(columns).max(1);
    let mut sheet =
        RgbaImage::from_pixel(columns * cell_width, rows * cell_height, [128; 4].into());
    for (index, stop) in (0..).zip(stops) {
        let picture = RgbaImage::from_raw(width, height, stop.picture.unwrap_or_default())
            .ok_or_else(|| Failure::failed(format!("{} was not drawn", stop.name)))?;
        save(
            &format!("{title}-{}", stop.name.replace(' ', "-")),
            &picture,
        )?;
        let small = imageops::thumbnail(&picture, cell_width - GAP, cell_height - GAP);
        let corner = [index % columns * cell_width, index / columns * cell_height]
            .map(|side| i64::from(side + GAP / 2));
        imageops::replace(&mut sheet, &small, corner[0], corner[1]);
    }
    save(&title, &sheet)
}
