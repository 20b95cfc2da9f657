//! Reading a saved recording, also after a spreadsheet has saved it again.

use std::ops::Range;

use super::{COLUMNS, SIGNATURE, VERSION, unguarded};
use crate::recordings::fault::cited;
use crate::recordings::input::{self, Line};
use crate::recordings::notes::{Notes, Trouble};
use crate::recordings::spelling::cells::{self, Cutter, Separator};
use crate::recordings::spelling::names::{self, squashed};
use crate::recordings::spelling::numbers::{self, lone};
use crate::recordings::table::header::is_units_row;
use crate::recordings::{ReadFault, ReadOptions, limits, marks};
use crate::signal::{CardHeart, Mark, Reading, Sample, SkinSite};

/// A reader, if a file that opens with `head` is a saved recording.
pub fn recognise(head: &[Line], options: &ReadOptions) -> Result<Option<SavedReader>, ReadFault> {
    for (_, line) in input::top(head) {
        if let Some(mut reader) = SavedReader::after(line)? {
            if options.rate_hz.is_some() || !options.columns.is_empty() || !options.units.is_empty()
            {
                reader.notes.remark(
                    "A saved recording names its own signals and times, so --rate, --column and \
                     --unit were not used.",
                );
            }
            return Ok(Some(reader));
        } else if places(line).is_some() {
            // Format 1 has no `card_heart` row.
            let version = 1 + u8::from(input::texts(head).any(|line| line.contains("card_heart")));
            return Err(ReadFault::Unsuitable(format!(
                "this saved recording has lost its first line; put back \"{SIGNATURE} {version}\" \
                 above the header"
            )));
        }
    }
    Ok(None)
}

/// Where each of the columns is, if `line` is the header.
fn places(line: &str) -> Option<[usize; 6]> {
    let names = Separator::of(line).split(line);
    let place = |column: &&str| names.iter().position(|name| squashed(name) == *column);
    let places: Option<Vec<_>> = COLUMNS.iter().map(place).collect();
    places?.try_into().ok()
}

#[derive(Default)]
pub struct SavedReader {
    // What a sitting holds besides its samples.
    pub marks: Vec<Mark>,
    pub rest: Option<Range<f64>>,
    pub skin_site: Option<SkinSite>,
    pub card_heart: CardHeart,
    pub notes: Notes,
    columns: Option<(Cutter, [usize; 6])>,
    samples_promised: Option<u64>,
    samples_found: u64,
}

impl SavedReader {
    /// A reader for what follows, if `line` opens a saved recording. An unknown format is a fault.
    pub fn after(line: &str) -> Result<Option<Self>, ReadFault> {
        let line =
            cells::trim(line).trim_matches(|c| c == '"' || c == ' ' || cells::MARKS.contains(&c));
        let (opening, rest) = line.split_at_checked(SIGNATURE.len()).unwrap_or_default();
        if !opening.eq_ignore_ascii_case(SIGNATURE) {
            return Ok(None);
        }
        let version = rest
            .split(['"', ',', ';', '\t'])
            .next()
            .unwrap_or(rest)
            .trim();
        let mut reader = Self::default();
        match version.parse() {
            // It does not name its rule for cards, as there was only one.
            Ok(1) => reader.card_heart = CardHeart::Faster,
            Ok(2..=VERSION) => {}
            _ => return Err(ReadFault::LaterFormat(cited(version))),
        }
        Ok(Some(reader))
    }

    pub fn push(&mut self, line: &Line, out: &mut Vec<Sample>) -> Result<(), ReadFault> {
        let Some((cutter, places)) = &mut self.columns else {
            let cutter = Cutter::new(Separator::of(&line.text));
            self.columns = places(&line.text).map(|places| (cutter, places));
            return Ok(());
        };
        let cells = cutter.cut(&line.text);
        if !cells::has_content(&line.text) || cells::is_summary(cells[0]) {
            return Ok(());
        }
        let [time, kind, value, y, z, label] = places.map(|at| *cells.get(at).unwrap_or(&""));
        let bad = |cell, why| ReadFault::BadLine(line.number, format!("{} is {why}", cited(cell)));
        let number = |cell| lone(cell).ok_or_else(|| bad(cell, "not a number"));
        let seconds = |cell| match number(cell)? {
            seconds if seconds.abs() > limits::SECONDS => Err(ReadFault::TooLong(line.number)),
            seconds => Ok(seconds),
        };
        let is_plain = kind.bytes().all(|byte| byte.is_ascii_lowercase());
        let respelt = (!is_plain).then(|| squashed(kind));
        let reading = match respelt.as_deref().unwrap_or(kind) {
            "pulse" => lone(value).map(Reading::Pulse),
            "skin" => lone(value).map(Reading::Skin),
            "acceleration" => {
                lone(value).and_then(|x| Some(Reading::Acceleration([x, lone(y)?, lone(z)?])))
            }
            "heartrate" => lone(value).map(Reading::HeartRate),
            "interval" => lone(value).map(Reading::Interval),
            "contact" => lone(value).map(|value| Reading::Contact(value > 0.0)),
            other => {
                match other {
                    "" if is_units_row(&[time, value].map(String::from)) => {}
                    "samples" => self.samples_promised = Some(number(value)? as u64),
                    "rest" => self.rest = Some(seconds(time)?..seconds(value)?),
                    "skinsite" => {
                        let refusal = || bad(label, "no skin site; that is fingers or wrist");
                        self.skin_site = Some(names::variant(label).ok_or_else(refusal)?);
                    }
                    "cardheart" => {
                        let refusal = |_| bad(label, "no rule for cards; that is faster or slower");
                        self.card_heart = label.parse().map_err(refusal)?;
                    }
                    _ if self.marks.len() == limits::MARKS => return Err(marks::too_many()),
                    _ => self.marks.push(Mark {
                        kind: names::variant(kind)
                            .ok_or_else(|| bad(kind, "no kind of row in a saved recording"))?,
                        seconds: seconds(time)?,
                        label: unguarded(label),
                    }),
                }
                return Ok(());
            }
        };
        self.samples_found += 1;
        let seconds = seconds(time)?;
        match reading {
            Some(reading) => out.push(Sample { seconds, reading }),
            None if numbers::is_missing(value) => {
                self.notes.count(Trouble::MissingValue, line.number);
            }
            None => self.notes.count(Trouble::UnreadableCell, line.number),
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result<(), ReadFault> {
        let found = self.samples_found;
        if self.columns.is_none() {
            let why = format!(
                "this saved recording has lost its header, {}",
                COLUMNS.join(",")
            );
            return Err(ReadFault::Unsuitable(why));
        } else if let Some(promised) = self.samples_promised.filter(|&count| count != found) {
            self.notes.remark(format!(
                "The recording was saved with {promised} samples and now has {found}, so it \
                 has been cut short or edited."
            ));
        }
        Ok(())
    }
}
