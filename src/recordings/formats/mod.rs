//! Telling from its first lines what kind of table a file is.

mod devices;
mod unnamed;

use super::input::{Input, Line, top};
use super::spelling::cells;
use super::table::{Layout, Parsed, Row, Steps, Table, header};
use super::{ReadFault, ReadOptions};

/// A layout, and how many lines come before its readings.
type Found = Result<(Layout, usize), ReadFault>;

/// Leaves `input` at the first reading. `stem` is the file's name, which may tell its signal.
pub fn open(input: &mut Input, stem: &str, options: &ReadOptions) -> Result<Table, ReadFault> {
    if let Some(lines) = unnamed::unfolded_list(input.head.make_contiguous()) {
        input.head = lines.into();
    }
    let head = &*input.head.make_contiguous();
    let (mut layout, preamble_lines) = devices::polar_hrm(head, options)
        .or_else(|| devices::empatica_e4(head, stem, options))
        .or_else(|| header::find(head, options, stem).map(Ok))
        .unwrap_or_else(|| unnamed::recognise(head, stem, options))?;
    input.head.drain(..preamble_lines);
    let head = input.head.make_contiguous();
    let mut first = first_rows(layout.clone(), head)?;
    if input.head_is_all && Steps::of(&first.1).is_some_and(|steps| steps.run_backward()) {
        head.reverse();
        (layout.notes).remark("The rows run from newest to oldest, and were read from the end.");
        first = first_rows(layout, head)?;
    }
    Table::new(first.0, first.1)
}

/// The layout as the head bears it out, and the head's rows, unless most cannot be read.
fn first_rows(mut layout: Layout, head: &[Line]) -> Result<(Layout, Vec<Row>), ReadFault> {
    let (mut rows, mut ragged, mut unreadable) = (Vec::new(), Vec::new(), Vec::new());
    for (parsed, line) in layout.learn_from(head).into_iter().zip(head) {
        let flaw = parsed.flaw(&layout).map(|flaw| (line.number, flaw));
        match &parsed {
            Parsed::Ragged => ragged.extend(flaw),
            Parsed::Row(row) if row.unreadable.is_some() && !row.has_values() => {
                unreadable.extend(flaw);
            }
            _ => {}
        }
        rows.extend(parsed.row());
    }
    let ((line, flaw), advice) = if ragged.len() * 4 > rows.len() {
        let advice = ". If those are decimal commas, save the file with semicolons or tabs between \
            its columns";
        (&ragged[0], advice)
    } else if unreadable.len() * 2 > rows.len() {
        (&unreadable[0], ", and nor are most cells below it")
    } else if rows.is_empty() {
        return Err(ReadFault::Empty);
    } else {
        return Ok((layout, rows));
    };
    Err(ReadFault::BadLine(*line, format!("{flaw}{advice}")))
}

/// The lines near the top that are neither empty nor remarks, with their places.
fn opening(head: &[Line]) -> impl Iterator<Item = (usize, &str)> {
    top(head).filter(|(_, text)| cells::has_content(text))
}
