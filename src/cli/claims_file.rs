//! A file of claims, one to a line, as `examine --file` and `config --try-filter` take it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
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
    let mut source = BufReader::with_capacity(text::FIRST_READ_BYTES, source);
    if text::is_binary(source.fill_buf().unwrap_or_default()) {
        return Err(Failure::bad_input(format!("{name} {}", text::NOT_TEXT)));
    }
    Ok((name, Lines::new(text::reader(source), MAX_INPUT_BYTES)))
}
