//! Finding the header below any titles, remarks and export details.

use super::Layout;
use crate::recordings::input::{Line, top};
use crate::recordings::spelling::cells::{self, Separator, has_number};
use crate::recordings::spelling::{names, numbers, units};
use crate::recordings::{ReadOptions, limits};

/// A line followed by this many rows of readings is the header, whatever comes later.
const ROWS_THAT_SETTLE_IT: usize = 3;

/// The header's layout, and how many lines come before the readings.
pub fn find(head: &[Line], options: &ReadOptions, stem: &str) -> Option<(Layout, usize)> {
    let (mut best, mut start, mut rows) = (None::<Layout>, 0, 0);
    for (index, text) in top(head).filter(|(_, text)| !cells::is_empty(text)) {
        let next = head.get(index + 1).map(|line| &*line.text);
        if rows == ROWS_THAT_SETTLE_IT {
            break;
        } else if best.as_ref().is_some_and(|best| holds_reading(best, text)) {
            rows += 1;
        } else if rows == 0 && best.as_mut().is_some_and(|best| take_units(best, text)) {
            start = index + 1;
        } else if let Some(found) = of_line(text, next, options, stem) {
            // NumPy writes its header as a comment, which counts only right above the readings.
            let fills = |next| found.separator.split(next).len() == found.names.len();
            let is_above = next.is_some_and(|next| holds_reading(&found, next) && fills(next));
            let is_new = match &best {
                Some(best) => cells::has_content(text) && (rows == 0 || best.names != found.names),
                None => cells::has_content(text) || is_above,
            };
            if is_new {
                (best, start, rows) = (Some(found), index + 1, 0);
            }
        } else if let Some(next) = next.filter(|_| rows == 0) {
            // A title may name a signal, above a wider header whose names are not known.
            let [names, row] = [text, next].map(|line| Separator::of(text).split(line));
            let is_header = names.len() == row.len() && !has_number(&names) && has_number(&row);
            best.take_if(|title| is_header && names.len() > title.names.len());
        }
    }
    best.map(|layout| (layout, start))
}

/// The line as a header, if it names a signal. `next` is the line below it.
pub fn of_line(
    line: &str,
    next: Option<&str>,
    options: &ReadOptions,
    stem: &str,
) -> Option<Layout> {
    let line = line.trim_start_matches(['#', ' ', '\u{feff}']);
    let is_chosen = |name: &str| {
        let mut chosen = options.columns.iter().map(|choice| &choice.name);
        // A position fits any line at all, so it is no sign of a header.
        chosen.any(|chosen| {
            !numbers::is_number(chosen)
                && names::squashed(name).starts_with(&names::squashed(chosen))
        })
    };
    let is_named = |name: &str| names::meaning(name).is_some() || names::is_anonymous(name);
    let cut_by = |separator: Separator| {
        let mut names = separator.split(line);
        let width = next.map_or(names.len(), |next| separator.split(next).len());
        // R numbers its rows in quotes, under no heading.
        let has_row_name = next.is_some_and(|row| row.starts_with("\"1\"") && !row.ends_with('"'));
        if has_row_name && width == names.len() + 1 {
            names.insert(0, String::new());
        }
        if names.len() > limits::COLUMNS || (separator == Separator::Spaces && names.len() != width)
        {
            return None;
        }
        let least = 1 + usize::from(has_number(&names));
        let layout = Layout::named(separator, names, options, stem).ok()?;
        let taken = layout.columns.iter().map(|column| &column.name);
        let named = taken
            .filter(|name| is_named(name) || is_chosen(name))
            .count();
        (named >= least).then_some((named, layout))
    };
    // With no mark, it is one name unless its words name more.
    let ways = [Separator::or_spaces(line), Separator::of(line)];
    let best = ways.into_iter().filter_map(cut_by).max_by_key(|way| way.0);
    best.map(|(_, layout)| layout)
}

fn holds_reading(layout: &Layout, line: &str) -> bool {
    let cells = layout.separator.split(line);
    let signals = layout
        .columns
        .iter()
        .filter(|column| column.role.is_signal());
    let mut readings = signals.filter_map(|column| cells.get(column.index));
    readings.any(|cell| numbers::is_number(cell.trim_matches(['[', ']'])))
}

/// Takes the units from a row of them below the header, and says if `line` is one.
pub fn take_units(layout: &mut Layout, line: &str) -> bool {
    let cells = layout.separator.split(line);
    let is_units = is_units_row(&cells);
    for column in layout.columns.iter_mut().filter(|_| is_units) {
        let written = || units::written(column.role, cells.get(column.index)?);
        column.unit = column.unit.or_else(written);
    }
    is_units
}

pub fn is_units_row(cells: &[String]) -> bool {
    let is_unit = |cell: &String| cell == "-" || units::is_unit(&names::squashed(cell));
    let is_name =
        |cell: &String| !is_unit(cell) && names::meaning(&names::squashed(cell)).is_some();
    !has_number(cells) && !cells.iter().any(is_name) && cells.iter().any(is_unit)
}
