//! `polygraph-desk sheet`: a claim's sheet, rendered with no window.

use std::path::PathBuf;

use super::exhibit_flags::EditionArg;
use super::{Failure, print_line};
use crate::base::files::FileKind;
use crate::content::WordFilter;
use crate::content::strings::Strings;
use crate::desk::{Claim, Examination};
use crate::exhibit;
use crate::print::{can_print, sheets};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  polygraph-desk sheet \"Dev is based\"\n  polygraph-desk sheet \"Funds are safe\" --out funds.png"
)]
pub struct SheetArgs {
    /// The claim, 3 to 60 characters
    #[arg(allow_hyphen_values = true)]
    text: String,
    /// The PNG file to write, or a folder for it [default: the current folder]
    #[arg(long, value_name = "PATH")]
    out: Option<PathBuf>,
    #[command(flatten)]
    edition: EditionArg,
}

pub fn run(args: &SheetArgs) -> Result<(), Failure> {
    let examination = Examination::of(Claim::new(&args.text).map_err(Failure::bad_input)?);
    let edition = args.edition.chosen()?.unwrap_or_default();
    let claim = &examination.claim;
    let is_checked = edition.is_for_families() && !edition.vouches_for(claim);
    if is_checked && !WordFilter::default().allows(claim.shown()) {
        return Err(Failure::bad_input(
            "the word filter refuses this claim in an edition for families",
        ));
    }
    let strings = &edition.reword(Strings::english());
    let facts = edition.facts(strings, std::slice::from_ref(strings));
    let fact = facts.of(claim);
    let path = match &args.out {
        Some(folder) if folder.is_dir() => folder.join(examination.file_name()),
        Some(file) => file.clone(),
        None => examination.file_name().into(),
    };
    FileKind::PNG
        .check_output(&path, [])
        .map_err(Failure::bad_input)?;
    let png = exhibit::render_sheet(sheets::desk_sheet::print(&examination, fact, strings))
        .map_err(Failure::failed)?;
    FileKind::PNG.write(&path, &png).map_err(Failure::failed)?;
    if !can_print(examination.claim.shown()) {
        super::tell(strings.get("overlay.field.unprintable"));
    }
    print_line(path.display())
}
