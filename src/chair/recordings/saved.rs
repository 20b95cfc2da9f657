//! The saved recording: one CSV file that holds a whole sitting exactly.

use std::fmt::Write;
use std::ops::Range;

use super::fault::cited;
use super::notes::{Notes, Trouble};
use super::source::Line;
use super::spelling::cells::{self, Separator};
use super::spelling::names::squashed;
use super::spelling::numbers::{Cell, Style};
use super::{Fault, limits, marks};
use crate::chair::{Mark, Reading, Sample, SkinSite};

pub const VERSION: u32 = 1;
const SIGNATURE: &str = "# polygraph-desk recording";
const COLUMNS: [&str; 6] = ["time", "kind", "value", "y", "z", "label"];

pub fn signature() -> String {
    format!("{SIGNATURE} {VERSION}")
}

/// The file's text. Samples keep their order, and every number reads back bit for bit.
pub fn write(
    samples: &[Sample],
    marks: &[Mark],
    rest: Option<Range<f64>>,
    site: SkinSite,
) -> String {
    let site = match site {
        SkinSite::Fingers => "fingers",
        SkinSite::Wrist => "wrist",
    };
    let (header, count) = (COLUMNS.join(","), samples.len());
    let mut text = format!(
        "{}\n{header}\n,samples,{count},,,\n,skin_site,,,,{site}\n",
        signature()
    );
    // Writing to a string cannot fail.
    if let Some(Range { start, end }) = rest {
        let _ = writeln!(text, "{start},rest,{end},,,");
    }
    for Mark {
        seconds,
        kind,
        label,
    } in marks
    {
        let _ = writeln!(
            text,
            "{seconds},{},,,,\"{}\"",
            marks::word(*kind),
            guarded(label)
        );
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

/// A label that stays on its line, and that no spreadsheet takes for a formula or a number.
fn guarded(label: &str) -> String {
    let is_plain = label.chars().next().is_none_or(char::is_alphabetic);
    let mut text = String::from(if is_plain { "" } else { "'" });
    let visible_bytes = cells::trim(label).len() + label.find(cells::trim(label)).unwrap_or(0);
    for (at, c) in label.char_indices() {
        // Where semicolons separate cells, a spreadsheet would start a new one there.
        let starts_cell = c == ';'
            && !label[at + 1..]
                .trim_start()
                .starts_with(char::is_alphabetic);
        match c {
            '"' => text.push_str("\"\""),
            _ if c == '\\' || c.is_control() || starts_cell || at >= visible_bytes => {
                text.extend(c.escape_unicode())
            }
            _ => text.push(c),
        }
    }
    text
}

fn unguarded(cell: &str) -> String {
    let mut pieces = cell.strip_prefix('\'').unwrap_or(cell).split("\\u{");
    let mut label = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let escaped = piece.split_once('}').and_then(|(hex, rest)| {
            Some((char::from_u32(u32::from_str_radix(hex, 16).ok()?)?, rest))
        });
        let (c, rest) = escaped.unwrap_or(('\\', ""));
        label.push(c);
        label.push_str(rest);
        if escaped.is_none() {
            label.push_str("u{");
            label.push_str(piece);
        }
    }
    label
}

/// Whether `line` opens a saved recording. A version that is not this one is a fault.
pub fn is_signature(line: &str) -> Result<bool, Fault> {
    let line =
        cells::trim(line).trim_matches(|c: char| c == '"' || c == ' ' || cells::MARKS.contains(&c));
    let opens = line
        .get(..SIGNATURE.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(SIGNATURE));
    if !opens {
        return Ok(false);
    }
    let version = line[SIGNATURE.len()..]
        .split(['"', ',', ';', '\t'])
        .next()
        .unwrap_or_default()
        .trim();
    if version.parse() == Ok(VERSION) {
        Ok(true)
    } else {
        Err(Fault::LaterFormat(cited(version)))
    }
}

/// Whether `line` is the header of a saved recording.
pub fn is_header(line: &str) -> bool {
    places(line).is_some()
}

fn places(line: &str) -> Option<(Separator, [usize; 6])> {
    let separator = Separator::of(line);
    let names: Vec<_> = separator
        .split(line)
        .iter()
        .map(|name| squashed(name))
        .collect();
    let places = COLUMNS.map(|column| names.iter().position(|name| name == column));
    places
        .iter()
        .all(Option::is_some)
        .then(|| (separator, places.map(|place| place.unwrap_or(0))))
}

/// What a sitting holds besides its samples.
#[derive(Clone, Debug, Default)]
pub struct Details {
    pub marks: Vec<Mark>,
    pub rest: Option<Range<f64>>,
    pub skin_site: Option<SkinSite>,
}

/// Reads the lines that follow the signature.
#[derive(Default)]
pub struct SavedReader {
    pub details: Details,
    pub notes: Notes,
    columns: Option<(Separator, [usize; 6])>,
    samples_promised: Option<u64>,
    samples_found: u64,
}

impl SavedReader {
    pub fn read(&mut self, line: &Line) -> Result<Option<Sample>, Fault> {
        let Some((separator, places)) = self.columns else {
            self.columns = places(&line.text);
            return Ok(None);
        };
        let cells = separator.split(&line.text);
        if !cells::has_content(&line.text)
            || cells.first().is_some_and(|cell| cells::is_summary(cell))
        {
            return Ok(None);
        }
        let [time, kind, value, y, z, label] =
            places.map(|place| cells.get(place).map_or("", |cell| cell));
        let bad = |cause: String| Fault::BadLine {
            line: line.number,
            cause,
        };
        let number = |cell: &str| {
            Style::Decimal
                .read(cell)
                .number()
                .ok_or_else(|| bad(format!("{} is not a number", cited(cell))))
        };
        let seconds = |cell: &str| match number(cell)? {
            seconds if seconds.abs() > limits::SECONDS => Err(Fault::TooLong(line.number)),
            seconds => Ok(seconds),
        };
        let read = |cell| Style::Decimal.read(cell).number();
        let reading = match &*squashed(kind) {
            "pulse" => read(value).map(Reading::Pulse),
            "skin" => read(value).map(Reading::Skin),
            "acceleration" => read(value)
                .zip(read(y))
                .zip(read(z))
                .map(|((x, y), z)| Reading::Acceleration([x, y, z])),
            "heartrate" => read(value).map(Reading::HeartRate),
            "interval" => read(value).map(Reading::Interval),
            "contact" => read(value).map(|value| Reading::Contact(value > 0.0)),
            other => {
                match other {
                    "samples" => self.samples_promised = Some(number(value)? as u64),
                    "rest" => self.details.rest = Some(seconds(time)?..seconds(value)?),
                    "skinsite" => self.details.skin_site = Some(site(label).map_err(bad)?),
                    _ if self.details.marks.len() == limits::MARKS => return Err(marks::too_many()),
                    _ => {
                        let kind = marks::kind(kind).ok_or_else(|| {
                            bad(format!(
                                "{} is no kind of row in a saved recording",
                                cited(kind)
                            ))
                        })?;
                        self.details.marks.push(Mark {
                            seconds: seconds(time)?,
                            kind,
                            label: unguarded(label),
                        });
                    }
                }
                return Ok(None);
            }
        };
        self.samples_found += 1;
        if reading.is_none() {
            let is_missing = Style::Decimal.read(value) == Cell::Missing;
            self.notes.count(
                if is_missing {
                    Trouble::MissingValue
                } else {
                    Trouble::UnreadableCell
                },
                line.number,
            );
        }
        let seconds = seconds(time)?;
        Ok(reading.map(|reading| Sample { seconds, reading }))
    }

    pub fn finish(&mut self) -> Result<(), Fault> {
        if self.columns.is_none() {
            return Err(Fault::Unsuitable(format!(
                "this saved recording has lost its header, {}",
                COLUMNS.join(",")
            )));
        }
        if let Some(promised) = self
            .samples_promised
            .filter(|&promised| promised != self.samples_found)
        {
            let found = self.samples_found;
            self.notes.remark(format!("The recording was saved with {promised} samples and now has {found}, so it has been cut short or edited."));
        }
        Ok(())
    }
}

fn site(word: &str) -> Result<SkinSite, String> {
    match &*squashed(word) {
        "fingers" => Ok(SkinSite::Fingers),
        "wrist" => Ok(SkinSite::Wrist),
        _ => Err(format!(
            "the skin site is fingers or wrist, not {}",
            cited(word)
        )),
    }
}
