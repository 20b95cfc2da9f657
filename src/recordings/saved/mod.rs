//! The saved recording: one CSV file that holds a whole sitting exactly.

mod reader;

use std::fmt::Write;
use std::ops::Range;

pub use reader::{SavedReader, recognise};

use super::spelling::cells;
use crate::signal::{CardHeart, Mark, MarkKind, Reading, Sample, SkinSite, word_for};

pub const VERSION: u32 = 3;
const SIGNATURE: &str = "# polygraph-desk recording";
const COLUMNS: [&str; 6] = ["time", "kind", "value", "y", "z", "label"];

/// The file's text. Samples keep their order, and every number reads back bit for bit.
pub fn write(
    samples: &[Sample],
    marks: &[Mark],
    rest: Option<Range<f64>>,
    site: SkinSite,
    card_heart: CardHeart,
) -> String {
    let (site, card_heart) = (word_for(site), word_for(card_heart));
    let (header, count) = (COLUMNS.join(","), samples.len());
    // Releases that know nothing of tasks can still open a sitting that has none.
    let has_task = marks.iter().any(|mark| mark.kind == MarkKind::Task);
    let version = if has_task { VERSION } else { 2 };
    let mut text = format!(
        "{SIGNATURE} {version}\n{header}\n,samples,{count},,,\n,skin_site,,,,{site}\n\
         ,card_heart,,,,{card_heart}\n"
    );
    // Writing to a string cannot fail.
    if let Some(Range { start, end }) = rest {
        let _ = writeln!(text, "{start},rest,{end},,,");
    }
    for mark in marks {
        let (kind, label) = (word_for(mark.kind), guarded(&mark.label));
        let _ = writeln!(text, "{},{kind},,,,\"{label}\"", mark.seconds);
    }
    for &Sample { seconds, reading } in samples {
        let _ = match reading {
            Reading::Pulse(value) => writeln!(text, "{seconds},pulse,{value},,,"),
            Reading::Skin(value) => writeln!(text, "{seconds},skin,{value},,,"),
            Reading::Acceleration([x, y, z]) => {
                writeln!(text, "{seconds},acceleration,{x},{y},{z},")
            }
            Reading::HeartRate(value) => writeln!(text, "{seconds},heart_rate,{value},,,"),
            Reading::Interval(value) => writeln!(text, "{seconds},interval,{value},,,"),
            Reading::Contact(touching) => {
                writeln!(text, "{seconds},contact,{},,,", u8::from(touching))
            }
        };
    }
    text
}

/// A label for use between quotes, which reads back exactly and stays text in a spreadsheet.
fn guarded(label: &str) -> String {
    let is_truth_value = ["true", "false"]
        .iter()
        .any(|word| label.eq_ignore_ascii_case(word));
    let is_plain = label.chars().next().is_none_or(char::is_alphabetic) && !is_truth_value;
    let mut text = String::from(if is_plain { "" } else { "'" });
    for (at, c) in label.char_indices() {
        let after = &label[at + c.len_utf8()..];
        let would_be_trimmed = after.is_empty() && cells::trim(&label[at..]).is_empty();
        // Where semicolons separate cells, a spreadsheet would start a new one here.
        let starts_cell = c == ';' && !after.trim_start().starts_with(char::is_alphabetic);
        match c {
            '"' => text.push_str("\"\""),
            _ if c == '\\' || c.is_control() || starts_cell || would_be_trimmed => {
                text.extend(c.escape_unicode());
            }
            _ => text.push(c),
        }
    }
    text
}

fn unguarded(cell: &str) -> String {
    let mut rest = cell.strip_prefix('\'').unwrap_or(cell);
    let mut label = String::new();
    while let Some((before, after)) = rest.split_once('\\') {
        let (c, after) = escaped(after).unwrap_or(('\\', after));
        label.push_str(before);
        label.push(c);
        rest = after;
    }
    label + rest
}

fn escaped(text: &str) -> Option<(char, &str)> {
    let (hex, rest) = text.strip_prefix("u{")?.split_once('}')?;
    Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, rest))
}
