//! Reading text as people save it. A BOM names the encoding, and without one `chardetng` finds it.

mod lines;
#[cfg(test)]
mod tests;

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
pub use lines::{LineError, Lines};

/// A stream's encoding is judged by its first read, of up to this much.
pub const FIRST_READ_BYTES: usize = 256 * 1024;

/// A whole file as a string, without its BOM.
pub fn decode(bytes: &[u8]) -> String {
    encoding_of(bytes, true).decode(bytes).0.into_owned()
}

/// A stream for [`Lines`], in UTF-8 and without its BOM.
pub fn reader<R: Read>(source: R) -> impl BufRead {
    let mut source = BufReader::with_capacity(FIRST_READ_BYTES, source);
    // A source that cannot be read says so again when its first line is asked for.
    let encoding = encoding_of(source.fill_buf().unwrap_or_default(), false);
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(Some(encoding)).bom_override(true);
    BufReader::new(builder.build(source))
}

fn encoding_of(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, is_whole);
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
