//! `polygraph-desk config --site`.

use std::path::Path;

use crate::base::files::{FileKind, is_same_file};
use crate::cli::{Failure, print_line};
use crate::kiosk::{Setup, site_files};

pub fn run(setup: &Setup, settings: &Path, folder: &Path) -> Result<(), Failure> {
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
    for (name, content) in site_files::of(setup, settings).map_err(Failure::bad_input)? {
        let path = folder.join(name);
        FileKind::ANY
            .write(&path, &content)
            .map_err(Failure::failed)?;
        print_line(path.display())?;
    }
    Ok(())
}
