//! Numbers under no known name: a list of beat intervals, or columns chosen by position.

use super::{Found, opening};
use crate::recordings::fault::{cited, numbered};
use crate::recordings::input::{Line, texts};
use crate::recordings::spelling::cells::{self, Grid, MARKS, Separator, has_number};
use crate::recordings::spelling::names::{self, Role};
use crate::recordings::spelling::numbers;
use crate::recordings::spelling::stamps::Stamp;
use crate::recordings::table::{Layout, shape};
use crate::recordings::{ReadFault, ReadOptions, limits};

/// Among more columns than this, one that looks like a pulse may do so by chance.
const MOST_COLUMNS: usize = 8;

/// A list written on one line, with a line for each of its numbers.
pub fn unfolded_list(head: &[Line]) -> Option<Vec<Line>> {
    const LEAST_NUMBERS: usize = 10;
    let mut filled = head.iter().filter(|line| cells::has_content(&line.text));
    let only = filled.next().filter(|_| filled.next().is_none())?;
    let mut items = pieces(cells::trim(&only.text).trim_matches(['[', ']']));
    items.retain(|item| !item.is_empty());
    let is_list = items.len() >= LEAST_NUMBERS && items.iter().all(|item| numbers::is_number(item));
    let line = |text| Line { text, ..*only };
    is_list.then(|| items.into_iter().map(line).collect())
}

pub fn recognise(head: &[Line], stem: &str, options: &ReadOptions) -> Found {
    let starts = |is_row: fn(&str) -> bool| opening(head).find(|(_, text)| is_row(text));
    opening(head).next().ok_or(ReadFault::Empty)?;
    if let Some((index, _)) = starts(|text| pieces(text).len() > limits::COLUMNS) {
        let (line, limit) = (head[index].number, limits::COLUMNS);
        let why = format!("line {line} has more than {limit} columns, which is the limit");
        return Err(ReadFault::Unsuitable(why));
    }
    // Where words outnumber the readings on every line, any number is a sign of a row.
    let (mut first, _) = starts(is_data)
        .or_else(|| starts(|text| has_number(&Separator::of(text).split(text))))
        .ok_or(ReadFault::NotARecording("it holds no table of numbers"))?;
    let above = opening(&head[..first]).last();
    // A capture from a serial port may start with the tail of a row.
    if let [tail, second, third, ..] = &head[first..] {
        let [tail, width, next] = [tail, second, third].map(|line| pieces(&line.text).len());
        first += usize::from(is_data(&second.text) && width > tail.max(2) && width == next);
    }
    let separator = separator(&head[first..], above.map_or("", |(_, text)| text));
    let row = separator.split(&head[first].text);
    let width = 1 + row.iter().rposition(|cell| !cell.is_empty()).unwrap_or(0);
    // A title stands apart or has several words. A column's name does neither.
    let header = above.map(|(index, text)| (index + 1 == first, separator.split(text)));
    let header = header.filter(|(is_next, names)| match (width, &names[0]) {
        (1, name) => {
            *is_next
                && !name.contains(' ')
                && name.starts_with(char::is_alphabetic)
                && !numbers::is_missing(name)
        }
        _ => names.iter().filter(|name| !name.is_empty()).count() + 1 >= width.max(3),
    });
    let grid = Grid::new(separator, texts(&head[first..]));
    let is_chosen = options.chosen_columns().next().is_some();
    let layout = match header.map(|(_, names)| names) {
        // Under one unknown word, only milliseconds are distinct enough to pass for intervals.
        Some(names) if width == 1 && !is_chosen && options.rate_hz.is_none() => {
            let values = grid.numbers(0);
            if values.first() < Some(&200.0) || one_column(&values, "", None).is_err() {
                return Err(ReadFault::no_signal(names));
            }
            let mut layout = Layout::fixed(separator, &[Role::Intervals], options);
            layout.notes.remark(format!(
                "The numbers under {} were read as beat intervals; --column SIGNAL=1 says otherwise.",
                cited(&names[0])
            ));
            layout
        }
        Some(names) => Layout::named(separator, names, options, stem)?,
        None if is_chosen => Layout::named(separator, numbered(width), options, "")?,
        None if width > 1 => several_columns(&grid, separator, width, options)?,
        None => {
            let (role, remark) = one_column(&grid.numbers(0), stem, options.rate_hz)?;
            let mut layout = match role {
                // Under this name, it may yet turn out to be a heart rate.
                Role::Pulse => Layout::named(separator, vec!["pulse".into()], options, "")?,
                _ => Layout::fixed(separator, &[role], options),
            };
            if let Some(remark) = remark {
                (layout.notes).remark(format!("The file has no header, and was read as {remark}."));
            }
            layout
        }
    };
    Ok((layout, first))
}

fn pieces(line: &str) -> Vec<String> {
    Separator::or_spaces(line).split(line)
}

fn is_data(line: &str) -> bool {
    let mostly_values = |separator: Separator| {
        let mut cells = separator.split(line);
        cells.retain(|cell| !cell.is_empty());
        let is_value: Vec<_> = cells
            .iter()
            .map(|cell| Stamp::lone(cell).is_some())
            .collect();
        let values = is_value.iter().filter(|&&is| is).count();
        has_number(&cells)
            && values * 2 + usize::from(is_value[0] && separator != Separator::Spaces) > cells.len()
    };
    mostly_values(Separator::of(line)) || mostly_values(Separator::Spaces)
}

/// `0,812` is one number, and `10,512` may be two.
fn separator(lines: &[Line], above: &str) -> Separator {
    let (several, first) = (Separator::or_spaces(&lines[0].text), &lines[0].text);
    let whole = Grid::new(Separator::None, texts(lines));
    let (count, middle) = (whole.0.len(), whole.column(0).nth(whole.0.len() / 2));
    let groups = |text| str::split(text, [',', ' ']);
    // Only a first column that climbs is a clock.
    let lead = |text: &str| text.split_once([',', ' '])?.0.parse().ok();
    let leads: Vec<u64> = whole.column(0).filter_map(lead).collect();
    let climbs = leads.len() * 2 > count.max(4) && leads.is_sorted_by(|a, b| a < b);
    let named_apart = above.trim_end_matches(MARKS).contains(',') && first.contains(',');
    // `72,833,512` is three numbers. Were it one, a group would now and then start with a 0.
    let is_padded = |group: &str| group.len() == 3 && group.starts_with('0');
    let has_columns = middle.is_some_and(|text| groups(text).count() > 2)
        && !whole.column(0).flat_map(groups).any(is_padded);
    if whole.numbers(0).len() * 10 < count * 8 || climbs || named_apart || has_columns {
        return several;
    }
    Separator::None
}

fn could_be_intervals(values: &[f64]) -> bool {
    shape::quantile(values, 0.05) > Some(0.0)
        && shape::interval_unit(shape::median(values)) > Some(1e-4)
}

fn not_intervals(width: usize) -> ReadFault {
    let why = format!(
        "there is no header, and the numbers are not beat intervals. Say what they are by \
         position, as in --column pulse={width}, with --rate HZ or --column time=N"
    );
    ReadFault::unnamed(why, width)
}

/// The signal, and what to tell of it if that is a guess.
fn one_column(
    values: &[f64],
    stem: &str,
    rate_hz: Option<f64>,
) -> Result<(Role, Option<&'static str>), ReadFault> {
    const AS_PULSE: &str =
        "a pulse; --column SIGNAL=1 says otherwise, and beat intervals need no --rate";
    const AS_BEATS: &str =
        "beat intervals; for another signal give --column SIGNAL=1 and --rate HZ";
    let is_smooth = shape::smoothness(values) > 0.4;
    match names::file_role(stem) {
        Some(role @ (Role::Skin | Role::Intervals)) => Ok((role, None)),
        _ if rate_hz.is_some() => Ok((Role::Pulse, Some(AS_PULSE))),
        role if shape::is_wave(values) || (is_smooth && role == Some(Role::Pulse)) => {
            Err(ReadFault::NeedsRate(String::from(
                "there is no header, and the numbers look like a wave. For a pulse wave give \
                 --rate HZ; for beat intervals give --column intervals=1",
            )))
        }
        _ if !could_be_intervals(values) => Err(not_intervals(1)),
        _ if shape::is_steadier_than_a_heart(values) => Err(ReadFault::unnamed(
            "there is no header, and no heart is as steady as these numbers, so they were not \
             taken for beat intervals. Say what they are with --column SIGNAL=1 and --rate HZ",
            1,
        )),
        _ => Ok((Role::Intervals, is_smooth.then_some(AS_BEATS))),
    }
}

/// Beat times and their intervals, or columns of which just one could be a pulse.
fn several_columns(
    grid: &Grid,
    separator: Separator,
    width: usize,
    options: &ReadOptions,
) -> Result<Layout, ReadFault> {
    let first = grid.numbers(0);
    if width == 2 && is_running_total(&first, &grid.numbers(1)) {
        return Ok(Layout::fixed(
            separator,
            &[Role::Time, Role::Intervals],
            options,
        ));
    }
    let is_pulse = |&index: &usize| {
        let values = grid.numbers(index);
        let beats = |hz| shape::oscillates(&values, hz) == Some(true);
        shape::could_be_pulse(&values) && options.rate_hz.is_none_or(beats)
    };
    let waves = (0..width).filter(|index| width <= MOST_COLUMNS && is_pulse(index));
    match (&waves.collect::<Vec<_>>()[..], options.rate_hz) {
        (&[index], Some(_)) => {
            let mut names = numbered(width);
            let place = std::mem::replace(&mut names[index], "ppg".into());
            let mut layout = Layout::named(separator, names, options, "")?;
            layout.notes.remark(format!(
                "The file has no header, and column {place} was read as a pulse; --column \
                 SIGNAL=N says otherwise."
            ));
            Ok(layout)
        }
        ([_], None) if !first.is_sorted_by(|a, b| a < b) => Err(ReadFault::no_times()),
        _ => Err(not_intervals(width)),
    }
}

/// Whether `times` climb by about one interval a row, in seconds or in milliseconds.
fn is_running_total(times: &[f64], intervals: &[f64]) -> bool {
    let steps: Vec<_> = shape::steps(times).collect();
    let ratio = shape::median(&steps) / shape::median(intervals);
    could_be_intervals(intervals)
        && shape::quantile(&steps, 0.9) > shape::quantile(&steps, 0.1).map(|low| low * 1.001)
        && [1.0, 1e3, 1e-3]
            .iter()
            .any(|scale| (ratio * scale - 1.0).abs() < 0.05)
}
