//! Writing a file whole or not at all, and never over a file of another kind.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// How much of a file is read to tell its kind.
const OPENING_BYTES: u64 = 4096;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A file that could not be written, with the reason.
#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}", path.display())]
pub struct WriteError {
    pub path: PathBuf,
    pub cause: io::Error,
}

/// What is being written, which is also all that it may replace.
#[derive(Clone, Copy)]
pub struct FileKind {
    /// With its article, as in "a PNG picture".
    pub name: &'static str,
    /// Whether a file that opens with these bytes is one.
    pub recognises: fn(&[u8]) -> bool,
    /// Whether it may go to a pipe or a device, where writing can wait for ever.
    pub may_stream: bool,
}

impl FileKind {
    pub const PNG: Self = Self {
        name: "a PNG picture",
        recognises: |opening| opening.starts_with(b"\x89PNG"),
        may_stream: true,
    };

    /// For a file that the caller has just read whole and edited, or whose name is the program's own.
    pub const ANY: Self = Self {
        name: "a file",
        recognises: |_| true,
        may_stream: false,
    };

    /// Refuses, before any work is done, an output that is one of `inputs` or that [`Self::write`] would refuse.
    pub fn check_output<'a>(
        self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<(), WriteError> {
        if inputs.into_iter().any(|input| is_same_file(input, path)) {
            return Err(failure(path)(refusal("it is also being read")));
        }
        self.check(path).map_err(failure(path))
    }

    /// A file that is replaced keeps its mode and owner. A failure or a kill leaves it as it was.
    pub fn write(self, path: &Path, bytes: &[u8]) -> Result<(), WriteError> {
        let written = self.check(path).and_then(|()| replace(path, bytes));
        written.map_err(failure(path))
    }

    fn check(self, path: &Path) -> io::Result<()> {
        // With nothing to be seen there, writing gives the truer error.
        let Ok(found) = path.metadata() else {
            return Ok(());
        };
        if found.is_dir() {
            return Err(refusal("it is a folder"));
        }
        if !found.is_file() {
            let streams = self.may_stream.then_some(());
            return streams.ok_or_else(|| refusal("it is a pipe or a device"));
        }
        let mut opening = Vec::new();
        let mut file = File::open(path)?.take(OPENING_BYTES);
        file.read_to_end(&mut opening)?;
        if !opening.is_empty() && !(self.recognises)(&opening) {
            return Err(refusal(&format!("the file there is not {}", self.name)));
        }
        // Replacing needs leave to change only the folder, so the system would not object.
        if found.permissions().readonly() {
            let cause = "the file is read-only";
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
        }
        Ok(())
    }
}

/// For a file whose name nobody chose. If that is taken by anything else, it gets a number, as in `sheet-2.png`.
pub fn save_new(wanted: &Path, bytes: &[u8]) -> Result<PathBuf, WriteError> {
    let mut path = wanted.to_owned();
    for number in 2_u64.. {
        let Ok(found) = path.symlink_metadata() else {
            break;
        };
        let is_as_long = found.is_file() && found.len() == bytes.len() as u64;
        if is_as_long && fs::read(&path).is_ok_and(|held| held == bytes) {
            return Ok(path);
        }
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}."));
        name.push(wanted.extension().unwrap_or_default());
        path.set_file_name(name);
    }
    replace(&path, bytes).map_err(failure(&path))?;
    Ok(path)
}

/// Whether two paths lead to one file, by any spelling or link. It need not exist yet.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // The library opens both, and opening a pipe waits for its other end.
    if a.is_file() && b.is_file() {
        return same_file::is_same_file(a, b).unwrap_or(false);
    }
    let place = |path| {
        let path = std::path::absolute(behind_links(path)).ok()?;
        let folder = path.parent()?;
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        Some(folder.join(path.file_name()?))
    };
    place(a).is_some_and(|a| Some(a) == place(b))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming over a device or a pipe, such as /dev/stdout, would remove it.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(behind_links(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Where a link leads, even if nothing is there yet. The link itself must stay a link.
fn behind_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn refusal(reason: &str) -> io::Error {
    let message = format!("{reason}; give another name");
    io::Error::new(io::ErrorKind::AlreadyExists, message)
}

fn failure(path: &Path) -> impl FnOnce(io::Error) -> WriteError {
    |cause| WriteError {
        path: path.to_owned(),
        cause,
    }
}

#[cfg(all(test, unix))]
mod tests;
