//! A file of claims, one to a line, as `examine --file` and `config --try-filter` take it.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use super::Failure;
use crate::base::text::{self, Lines};
use crate::desk::MAX_INPUT_BYTES;

/// Its name, for messages, and its lines. `-` is standard input.
pub fn open(path: &Path) -> Result<(String, Lines<impl BufRead>), Failure> {
    let name = path.display().to_string();
    let (name, source): (_, Box<dyn Read>) = if name == "-" {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let file = File::open(path).map_err(|cause| Failure::unreadable(&name, cause))?;
        (name, Box::new(file))
    };
    Ok((name, Lines::new(text::reader(source), MAX_INPUT_BYTES)))
}
