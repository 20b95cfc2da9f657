//! Reading the files that staff write, as a flag or a setting names them: on disk, or beside a web page.

use std::io::{self, Read};
use std::path::Path;

use super::settings::standing;
use crate::base::text;
use crate::content::document::Document;
use crate::content::strings::Strings;
use crate::content::{Problem, translation};
use crate::desk::edition::Edition;

const LARGEST_FILE_BYTES: usize = 1_000_000;
pub(super) const CLAIMS_KEY: &str = "kiosk.claims";

/// Gives a file's bytes.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> io::Result<Vec<u8>>;

/// Reads no more than it takes to tell that a file is too large.
pub fn on_disk(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe waits until something writes to it.
    if !path.metadata()?.is_file() {
        let cause = "it is a folder, a pipe or a device, and not a file";
        return Err(io::Error::other(cause));
    }
    let mut bytes = Vec::new();
    let mut file = std::fs::File::open(path)?.take(LARGEST_FILE_BYTES as u64 + 1);
    file.read_to_end(&mut bytes).map(|_| bytes)
}

pub fn text(path: &Path, read: ReadFile) -> Result<String, Problem> {
    let text = match read(path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            Err("cannot be read: it was not found".to_owned())
        }
        Err(cause) => Err(format!("cannot be read: {cause}")),
        Ok(bytes) if bytes.len() > LARGEST_FILE_BYTES => {
            Err(format!("is larger than {LARGEST_FILE_BYTES} bytes"))
        }
        Ok(bytes) if text::is_binary(&bytes) => Err(text::NOT_TEXT.to_owned()),
        Ok(bytes) => Ok(text::decode(&bytes)),
    };
    // TOML has no lone CR, which is how some old editors end a line.
    text.map(|text| text.replace("\r\n", "\n").replace('\r', "\n"))
        .map_err(|message| Problem::with(path, message))
}

/// Any mistyped name would pass for a file's, so a file's has a dot or a slash.
pub fn is_like_a_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

pub fn check_edition_name(name: &str) -> Result<(), String> {
    if Edition::named(name).is_some() || is_like_a_path(name) {
        return Ok(());
    }
    let in_quotes = |known: &Edition| format!("\"{}\"", known.name);
    let names: Vec<_> = Edition::built_in().iter().map(in_quotes).collect();
    let names = names.join(", ");
    Err(format!(
        "names no edition; give {names} or a file such as \"ours.toml\""
    ))
}

/// A built-in edition, or else a file whose path counts from `home`.
pub fn edition(name: &str, home: &Path, read: ReadFile) -> (Edition, Vec<Problem>) {
    let path = home.join(name);
    let (edition, problems) = match Edition::named(name) {
        Some(built_in) => (Some(built_in.clone()), Vec::new()),
        None => match text(&path, read) {
            Ok(text) => Edition::parse(&path.display().to_string(), &text),
            Err(problem) => (None, vec![problem]),
        },
    };
    (edition.unwrap_or_else(Edition::unreadable), problems)
}

/// A museum's strings, laid over the built-in language `usual` unless they are in another built-in one.
pub fn strings(path: &Path, usual: &'static str, read: ReadFile) -> (Strings, Vec<Problem>) {
    let (name, text) = match text(path, read) {
        Ok(text) => (path.display().to_string(), text),
        Err(problem) => return (translation::built_in(usual), vec![problem]),
    };
    let beneath = translation::built_in(translation::language_beneath(&text, usual));
    let mut file = Document::parse(&name, &text);
    let strings = translation::over(beneath.clone(), &mut file);
    // Its standing claims are also held to what the board can take.
    if strings.list(CLAIMS_KEY) != beneath.list(CLAIMS_KEY) {
        standing(&mut file, CLAIMS_KEY);
    }
    (strings, file.into_problems())
}
