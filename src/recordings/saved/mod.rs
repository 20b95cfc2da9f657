//! The saved recording: one CSV file that holds a whole sitting exactly.

mod label;
mod reader;

use std::fmt::Write;
use std::ops::Range;

pub use reader::{Details, SavedReader, recognise};

use super::marks;
use crate::signal::{CardHeart, Mark, MarkKind, Reading, Sample, SkinSite};
use label::guarded;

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
    let site = match site {
        SkinSite::Fingers => "fingers",
        SkinSite::Wrist => "wrist",
    };
    let (header, count) = (COLUMNS.join(","), samples.len());
    // Releases that know nothing of tasks can still open a sitting that has none.
    let has_task = marks.iter().any(|mark| mark.kind == MarkKind::Task);
    let version = if has_task { VERSION } else { 2 };
    let mut text = format!(
        "{SIGNATURE} {version}\n{header}\n,samples,{count},,,\n,skin_site,,,,{site}\n\
         ,card_heart,,,,{}\n",
        card_heart.word()
    );
    // Writing to a string cannot fail.
    if let Some(Range { start, end }) = rest {
        let _ = writeln!(text, "{start},rest,{end},,,");
    }
    for mark in marks {
        let (kind, label) = (marks::word(mark.kind), guarded(&mark.label));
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
