//! Why a recording could not be read. Each message names the flag that would settle it.

use std::io;

use super::limits;
use crate::base::text;

/// A fault, and the file it is in.
#[derive(Debug, thiserror::Error)]
#[error("{file}: {fault}")]
pub struct ReadError {
    pub file: String,
    pub fault: ReadFault,
}

/// A fault has a variant of its own where a screen, which has no flags, must answer it differently.
#[derive(Debug, thiserror::Error)]
pub enum ReadFault {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    NotARecording(&'static str),
    #[error("it holds no readings")]
    Empty,
    #[error("there is no header; name the columns first, as in time,ppg,eda")]
    NoHeader,
    /// `found` are the columns in their order, by name, or by number where there is no header.
    #[error("{why}")]
    NeedsColumn { why: String, found: Vec<String> },
    #[error("there is no column {}; the columns are {}", cited(.wanted), cited_list(.found))]
    NoSuchColumn { wanted: String, found: Vec<String> },
    #[error("{0}")]
    NeedsRate(String),
    #[error(
        "a rate of {0} Hz is outside the limits of {low} to {high} Hz; check --rate or \
         --unit time=UNIT",
        low = limits::RATE_HZ.start(), high = limits::RATE_HZ.end()
    )]
    Rate(f64),
    #[error(
        "line {0} is more than {days} days after the first sample, which is the limit",
        days = limits::DAYS
    )]
    TooLong(u64),
    #[error("line {0}: {1}")]
    BadLine(u64, String),
    #[error(
        "it was saved in format {0}, and this version reads up to format {known}; open it with a \
         newer Polygraph Desk",
        known = super::saved::VERSION
    )]
    LaterFormat(String),
    /// The file or folder is not what was asked for, or a column is not what its name says.
    #[error("{0}")]
    Unsuitable(String),
}

impl ReadFault {
    pub(super) fn no_signal(found: Vec<String>) -> Self {
        let why = format!(
            "no column is named for a signal (ppg, eda, hr, rr, acc_x…); the columns are {}. Choose \
             one with --column SIGNAL=NAME, where SIGNAL is pulse, skin, heart_rate or intervals",
            cited_list(&found)
        );
        Self::NeedsColumn { why, found }
    }

    /// For `width` columns with no names.
    pub(super) fn unnamed(why: impl Into<String>, width: usize) -> Self {
        let (why, found) = (why.into(), numbered(width));
        Self::NeedsColumn { why, found }
    }

    pub(super) fn no_times() -> Self {
        Self::NeedsRate(String::from(
            "there is no time column, and a rate is never guessed. Give --rate HZ, or name the \
             column with --column time=NAME",
        ))
    }

    pub(super) fn useless_times(why: &str) -> Self {
        Self::NeedsRate(format!("{why}. Give --rate HZ to count the rows instead"))
    }

    /// Checked before a table is looked for, since some part of a binary file may pass for one.
    pub(super) fn binary(opening: &str) -> Option<Self> {
        Some(Self::NotARecording(if opening.starts_with("PK\x03\x04") {
            "it is a zip archive or a workbook; unpack it, or save the sheet as CSV"
        } else if text::is_binary(opening.as_bytes()) || opening.starts_with("%PDF") {
            "this is binary data, or UTF-16 with no byte order mark; save it as text in UTF-8"
        } else {
            return None;
        }))
    }

    /// The true cause, for a file that opens with `opening` and has been found to hold no table.
    pub(super) fn markup(opening: &str) -> Option<Self> {
        let first = opening.trim_start_matches(['[', ' ', '\t']).chars().next();
        Some(Self::NotARecording(match first? {
            '<' => "this is XML or HTML, not a table; export the recording as CSV",
            '{' => "this is JSON, not a table; export the recording as CSV",
            _ => return None,
        }))
    }

    pub(super) fn in_file(self, file: &str) -> ReadError {
        ReadError {
            file: printable(file),
            fault: self,
        }
    }
}

/// Text from a file, made safe for one line of a terminal.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c {
        c if c.is_whitespace() => ' ',
        c if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(shown).collect()
}

/// A cell or a name, short enough to cite in a message.
pub fn cited(text: &str) -> String {
    const MOST_CHARACTERS: usize = 40;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("\"{}…\"", printable(&text[..end])),
        None => format!("\"{}\"", printable(text)),
    }
}

pub fn cited_list(names: &[String]) -> String {
    const MOST_NAMES: usize = 16;
    let shown = names.iter().take(MOST_NAMES).map(|name| cited(name));
    let more = (names.len() > MOST_NAMES).then(|| "…".into());
    shown.chain(more).collect::<Vec<_>>().join(", ")
}

/// Stand-in names for columns that have none.
pub fn numbered(width: usize) -> Vec<String> {
    (1..=width).map(|place| place.to_string()).collect()
}

/// A measured figure, to the four digits that a message needs.
pub fn roughly(value: f64) -> f64 {
    format!("{value:.3e}").parse().unwrap_or(value)
}
