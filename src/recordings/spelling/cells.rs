//! Cutting a line into cells.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use super::names;
use super::numbers::{self, Style};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    Mark(char),
    Spaces,
    /// One column, in which a comma is part of the number.
    #[default]
    None,
}

/// In order of trust: a comma is the likeliest to be there for another reason.
pub const MARKS: [char; 4] = ['\t', ';', '|', ','];

impl Separator {
    /// The most trusted mark that `line` has outside its quotes.
    pub fn of(line: &str) -> Self {
        let cuts = |&mark: &char| line.split('"').step_by(2).any(|bare| bare.contains(mark));
        MARKS.into_iter().find(cuts).map_or(Self::None, Self::Mark)
    }

    /// For a line that is known to hold several cells.
    pub fn or_spaces(line: &str) -> Self {
        match Self::of(line) {
            Self::None => Self::Spaces,
            mark => mark,
        }
    }

    /// For one line. A [`Cutter`] is quicker for many.
    pub fn split(self, line: &str) -> Vec<String> {
        let mut cutter = Cutter::new(self);
        cutter.cut(line).into_iter().map(String::from).collect()
    }
}

/// Gives `csv` a line at a time. On a whole stream it would pass over the empty rows, which may be
/// missing samples, and a stray quote would swallow the rest of the file.
pub struct Cutter {
    separator: Separator,
    reader: csv::Reader<Cursor<Vec<u8>>>,
    record: StringRecord,
}

impl Cutter {
    pub fn new(separator: Separator) -> Self {
        let mut builder = ReaderBuilder::new();
        if let Separator::Mark(mark) = separator {
            builder.delimiter(mark as u8);
        }
        Self {
            separator,
            reader: builder.flexible(true).from_reader(Cursor::default()),
            record: StringRecord::new(),
        }
    }

    /// The cells, trimmed and out of their quotes.
    pub fn cut<'a>(&'a mut self, line: &'a str) -> Vec<&'a str> {
        let unquoted = |cell| trim(trim(cell).trim_matches('"'));
        let mut cells = Vec::with_capacity(8);
        match self.separator {
            Separator::Mark(_) if line.contains('"') => {
                cells.extend(self.record_of(line).iter().map(trim));
            }
            // Python prints a list of intervals as `[812, 790]`, with no quotes round it.
            Separator::Mark(',') if line.contains(']') => {
                let (mut start, mut list_end) = (0, 0);
                for (at, mark) in line.match_indices([',', '[']) {
                    if mark == "[" {
                        list_end = at + 1 + list_length(&line[at + 1..]).unwrap_or(0);
                    } else if at >= list_end {
                        cells.push(trim(&line[start..at]));
                        start = at + 1;
                    }
                }
                cells.push(trim(&line[start..]));
            }
            // Starting `csv` afresh on each line would add a fifth to the time of a long file.
            Separator::Mark(mark) => cells.extend(line.split([mark]).map(trim)),
            Separator::Spaces => cells.extend(line.split_whitespace().map(unquoted)),
            Separator::None => cells.push(unquoted(trim(line).trim_end_matches(MARKS))),
        }
        cells
    }

    fn record_of(&mut self, line: &str) -> &StringRecord {
        let bytes = self.reader.get_mut().get_mut();
        bytes.clear();
        // `csv` takes no quote that follows a space, so the space is left out.
        for (index, part) in line.split('"').enumerate() {
            let (is_quoted, trimmed) = (index % 2 == 1, part.trim_end_matches(' '));
            bytes.extend(if is_quoted { part } else { trimmed }.as_bytes());
            bytes.push(b'"');
        }
        bytes.pop();
        // Valid text in memory can fail neither step.
        let _ = self.reader.seek_raw(SeekFrom::Start(0), Position::new());
        let _ = self.reader.read_record(&mut self.record);
        &self.record
    }
}

/// How far it is to the closing bracket, if only numbers come first. Other brackets are text.
fn list_length(text: &str) -> Option<usize> {
    let end = text.find(|c: char| !c.is_ascii_digit() && !",; .-".contains(c))?;
    text[end..].starts_with(']').then_some(end)
}

/// The cells of a table's first lines, enough to judge its columns by.
pub struct Grid(pub Vec<StringRecord>);

impl Grid {
    pub fn new<'a>(separator: Separator, lines: impl IntoIterator<Item = &'a str>) -> Self {
        let mut cutter = Cutter::new(separator);
        let lines = lines
            .into_iter()
            .take(3000)
            .filter(|line| has_content(line));
        Self(lines.map(|line| cutter.cut(line).into()).collect())
    }

    pub fn column(&self, index: usize) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(move |row| row.get(index))
    }

    pub fn numbers(&self, index: usize) -> Vec<f64> {
        let style = Style::of(self.column(index));
        let numbers = self.column(index).filter_map(|cell| style.read(cell));
        numbers.collect()
    }
}

pub fn has_number(cells: &[String]) -> bool {
    cells.iter().any(|cell| numbers::is_number(cell))
}

/// Joined files leave a BOM inside, and DOS left an end-of-file code.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'))
}

/// Whether the last cell opens with a quote that this text does not close.
pub fn leaves_quote_open(text: &str) -> bool {
    let opens_cell = |(before, _): (&str, _)| before.trim_end_matches(' ').ends_with(MARKS);
    (text.starts_with('"') || text.split_once('"').is_some_and(opens_cell))
        && text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1
}

/// Nothing but spaces, separators and quotes.
pub fn is_empty(line: &str) -> bool {
    let is_filler = |c: char| c == '"' || c.is_whitespace() || MARKS.contains(&c);
    trim(line).chars().all(is_filler)
}

/// A remark (but not a spreadsheet's `#N/A`), Excel's `sep=;`, or the fence of a pasted table.
pub fn is_comment(line: &str) -> bool {
    let line = trim(line).trim_start_matches('"');
    let opens = |starts: &[&str]| starts.iter().any(|start| line.starts_with(start));
    !line.starts_with(|c: char| c.is_ascii_digit())
        && opens(&["#", "//", "sep=", "```"])
        && !opens(&["#N/A", "#DIV/0", "#VALUE", "#REF", "#NUM"])
}

pub fn has_content(line: &str) -> bool {
    !is_empty(line) && !is_comment(line)
}

/// Whether a row that opens with this cell is a spreadsheet's summary, which is no sample.
pub fn is_summary(first: &str) -> bool {
    const WORDS: [&str; 6] = ["total", "totals", "sum", "mean", "average", "count"];
    first.starts_with(char::is_alphabetic) && WORDS.contains(&&*names::squashed(first))
}
