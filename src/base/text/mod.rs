//! Reading text as people save it. A BOM names the encoding, and without one `chardetng` finds it.

mod lines;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use lines::{LineError, Lines};

/// How much is read at a time while an encoding is judged, and how many times.
pub const PIECE_BYTES: usize = 256 * 1024;
const MOST_PIECES: usize = 256;

/// A whole file as a string, without its BOM.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes, true).decode(bytes).0.into_owned()
}

/// A stream for [`Lines`], in UTF-8 and without its BOM. With no `encoding`, it is judged by its first read.
pub fn reader<R: Read>(source: R, encoding: Option<&'static Encoding>) -> impl BufRead {
    let mut source = BufReader::with_capacity(PIECE_BYTES, source);
    // A source that cannot be read says so again when its first line is asked for.
    let encoding =
        encoding.unwrap_or_else(|| encoding_of(source.fill_buf().unwrap_or_default(), false));
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding)).bom_override(true);
    BufReader::new(builder.build(source))
}

/// `None` for a pipe, which can be read only once.
pub fn encoding_of_file(path: &Path) -> Option<&'static Encoding> {
    let file = path.is_file().then(|| File::open(path))?.ok()?;
    Some(encoding_of(file, true))
}

/// Judged by the first piece that is not plain ASCII, which in a recording may be far down.
pub fn encoding_of(mut source: impl Read, is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut piece = Vec::new();
    for _ in 0..MOST_PIECES {
        piece.clear();
        let read = (&mut source)
            .take(PIECE_BYTES as u64)
            .read_to_end(&mut piece);
        let is_last = read.ok() != Some(PIECE_BYTES);
        if detector.feed(&piece, is_last && is_whole) || is_last {
            break;
        }
    }
    // A Western domain tips a close call to Windows-1252. With none, a header's `µS` reads as Chinese.
    detector.guess(Some(b"uk"), Utf8Detection::Allow)
}

pub const NOT_TEXT: &str =
    "is binary data, or UTF-16 with no byte order mark; save it as text in UTF-8";

/// For readers that would make something of any bytes at all. A stray control code is let through.
pub fn is_binary(bytes: &[u8]) -> bool {
    let opening = &bytes[..bytes.len().min(1024)];
    let is_code = |byte: &&u8| matches!(byte, 0x00..=0x08 | 0x0E..=0x19);
    Encoding::for_bom(opening).is_none()
        && opening.contains(&0)
        && opening.iter().filter(is_code).count() > (opening.len() / 40).max(2)
}
