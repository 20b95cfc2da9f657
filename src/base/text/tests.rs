use std::collections::VecDeque;
use std::io;

use super::*;

const SAMPLE: &str = "Café “légit” costs €5\r\nWe’re still early\n";

/// Gives one piece a read, then times out like a pipe with nothing in it.
struct Pipe(VecDeque<Vec<u8>>);

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.0.pop_front().ok_or(io::ErrorKind::TimedOut)?;
        piece.as_slice().read(buffer)
    }
}

fn streamed(bytes: &[u8], piece_bytes: usize) -> Vec<String> {
    let pieces = bytes.chunks(piece_bytes).map(<[u8]>::to_vec);
    let pipe = Pipe(pieces.chain(vec![Vec::new(); 4]).collect());
    Lines::new(reader(pipe, None), 80)
        .map(Result::unwrap)
        .collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_encoding_reads_the_same_however_it_is_cut() {
    let marked = format!("\u{FEFF}{SAMPLE}");
    let files = [
        SAMPLE.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(SAMPLE).0.to_vec(),
    ];
    for file in files {
        assert_eq!(decode(&file), SAMPLE);
        for piece_bytes in 20..=file.len() {
            assert!(streamed(&file, piece_bytes).into_iter().eq(SAMPLE.lines()));
        }
    }
}

#[test]
fn cyrillic_and_japanese_files_are_read_in_their_own_encodings() {
    for (text, encoding) in [
        ("Летучие мыши слепы\n", encoding_rs::WINDOWS_1251),
        ("コウモリは目が見えない\n", encoding_rs::SHIFT_JIS),
    ] {
        let file = encoding.encode(text).0;
        assert_eq!(decode(&file), text);
        assert_eq!(streamed(&file, 100), [text.trim()]);
    }
}

#[test]
fn one_western_sign_is_enough_for_windows_1252() {
    for text in ["time,EDA (µS)\n", "It costs £5\n", "Naïve people buy\n"] {
        let file = encoding_rs::WINDOWS_1252.encode(text).0;
        assert_eq!(decode(&file), text);
    }
}

#[test]
fn binary_data_and_unmarked_utf16_are_told_from_text() {
    let mut random = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..4096).map(|_| random.u8(..)).collect();
    assert!(is_binary(&noise) && is_binary(&utf16(SAMPLE, u16::to_be_bytes)));
    assert!(!is_binary(&utf16("\u{FEFF}marked", u16::to_le_bytes)));
    assert!(!is_binary(b"a\0b") && !is_binary(b"a\x01b\x02c\x03d"));
}

#[test]
fn lines_end_in_lf_crlf_or_cr() {
    for capacity in 1..20 {
        let source = io::BufReader::with_capacity(capacity, &b"a\nbb\r\n\r\nc\rd\r\r\ne"[..]);
        let lines: Vec<_> = Lines::new(source, 2).map(Result::unwrap).collect();
        assert_eq!(lines, ["a", "bb", "", "c", "d", "", "e"]);
    }
}

#[test]
fn a_line_is_given_without_waiting_for_more() {
    for piece in ["512\n", "512\r"] {
        let mut lines = Lines::new(reader(Pipe([piece.into()].into()), None), 80);
        assert_eq!(lines.next().unwrap().unwrap(), "512");
        assert!(matches!(lines.next(), Some(Err(LineError::Read(_)))));
    }
}

#[test]
fn a_long_line_is_told_measured_and_passed() {
    let mut lines = Lines::new(&b"abcdefg\r\nok\nabcde\nend"[..], 4);
    let error = lines.next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1 is longer than 4 bytes");
    assert_eq!(lines.measure_long_line(100).unwrap(), Some(7));
    assert_eq!(lines.next().unwrap().unwrap(), "ok");
    assert!(lines.next().unwrap().is_err());
    assert_eq!(lines.next().unwrap().unwrap(), "end");
    assert_eq!(lines.number(), 4);
}

#[test]
fn an_endless_line_is_refused() {
    let mut lines = Lines::new(reader(io::repeat(b'x'), None), 4096);
    assert!(matches!(lines.next(), Some(Err(LineError::TooLong { .. }))));
    assert_eq!(lines.measure_long_line(100_000).unwrap(), None);
}

#[test]
fn a_file_is_judged_by_its_first_accent_however_far_down_or_near_the_end() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for rows in [0, PIECE_BYTES] {
        let text = format!("{}Café", "512\n".repeat(rows));
        std::fs::write(&file, encoding_rs::WINDOWS_1252.encode(&text).0).unwrap();
        let source = reader(File::open(&file).unwrap(), encoding_of_file(file.path()));
        assert_eq!(Lines::new(source, 80).last().unwrap().unwrap(), "Café");
    }
}
