//! Numbers, with either decimal mark, grouped digits, any minus sign, or a unit after them.

use unicode_normalization::UnicodeNormalization;

use super::{names, units};

/// Larger than any clock's nanoseconds. Beyond it lie only the values that stand for "none".
const LARGEST: f64 = 1e20;

/// How one column means `1,234` and `1.234`, the only spellings that do not speak for themselves.
#[derive(Clone, Copy, Debug, Default)]
pub enum Style {
    #[default]
    Decimal,
    GroupedBy(char),
    /// Only whole numbers so far, about this large, so the nearer reading is taken.
    Whole(f64),
}

impl Style {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let (mut largest_whole, mut doubtful) = (0.0_f64, None);
        // A garbled cell gets no vote.
        for (digits, value) in cells.filter_map(|cell| digits(cell).zip(lone(cell))) {
            match grouping(&digits) {
                None => largest_whole = largest_whole.max(value.abs()),
                Some((mark, true)) => return Self::GroupedBy(mark),
                Some((mark, false)) => doubtful = Some(mark),
            }
        }
        match doubtful {
            None if largest_whole >= 100.0 => Self::Whole(largest_whole),
            // The mark shows only once the whole numbers have passed 999.
            Some(mark) if (100.0..1000.0).contains(&largest_whole) => Self::GroupedBy(mark),
            _ => Self::Decimal,
        }
    }

    pub fn read(self, cell: &str) -> Option<f64> {
        let plain = match self {
            Self::GroupedBy('.') | Self::Whole(_) if cell.contains('.') => None,
            Self::GroupedBy('.') => cell.replace(',', ".").parse().ok(),
            _ => cell.parse().ok(),
        };
        let value = plain.or_else(|| self.read_respelt(cell))?;
        (f64::abs(value) < LARGEST).then_some(value)
    }

    fn read_respelt(self, cell: &str) -> Option<f64> {
        let digits = digits(cell)?;
        let (mark, is_sure) = grouping(&digits).unwrap_or((',', true));
        let is_grouped = is_sure
            || match self {
                Self::Decimal => false,
                Self::GroupedBy(known) => known == mark,
                Self::Whole(size) => value(&digits, other(mark))?.abs() * 30.0 < size,
            };
        value(&digits, if is_grouped { mark } else { other(mark) })
    }
}

/// A cell on its own, with no column to show its style.
pub fn lone(cell: &str) -> Option<f64> {
    Style::Decimal.read(cell)
}

pub fn is_number(cell: &str) -> bool {
    lone(cell).is_some()
}

pub fn is_missing(cell: &str) -> bool {
    ["", "na", "nan", "nat", "null", "none", "nil", "missing"].contains(&&*names::squashed(cell))
}

fn other(mark: char) -> char {
    if mark == '.' { ',' } else { '.' }
}

/// The cell in ASCII, without its unit, and with any minus sign in front.
fn digits(cell: &str) -> Option<String> {
    let plain = |c| match c {
        '\u{2212}' | '\u{2013}' => '-',
        '\'' | '\u{2019}' => ' ',
        c => c,
    };
    let text: String = cell.nfkc().map(plain).collect();
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'e' | 'E');
    let (text, unit) = text.split_at(text.find(is_letter).unwrap_or(text.len()));
    let text = text.trim();
    let bracketed = || text.strip_prefix('(')?.strip_suffix(')');
    let negated = text.strip_suffix('-').or_else(bracketed);
    (unit.is_empty() || units::is_unit(&names::squashed(unit)))
        .then(|| negated.map_or_else(|| text.to_owned(), |size| format!("-{size}")))
}

/// The mark that groups the digits, or would, and whether they leave no doubt of it.
fn grouping(digits: &str) -> Option<(char, bool)> {
    let digits = digits.trim_start_matches(['-', '+']);
    let (before, after) = digits.rsplit_once(['.', ','])?;
    let mark = char::from(digits.as_bytes()[before.len()]);
    let could_lead = (1..=3).contains(&before.len()) && !before.starts_with('0');
    Some(if before.contains(mark) {
        (mark, true)
    } else if could_lead && after.len() == 3 && !after.contains(['e', 'E']) {
        (mark, false)
    } else {
        (other(mark), true)
    })
}

fn value(digits: &str, grouping: char) -> Option<f64> {
    let (whole, rest) = digits.split_at(digits.find(other(grouping)).unwrap_or(digits.len()));
    let mut groups = whole.trim_start_matches(['-', '+']).split([grouping, ' ']);
    let lead = groups.next()?;
    if !groups.all(|group| group.len() == 3 && (1..=3).contains(&lead.len())) {
        return None;
    }
    let plain = whole.replace([grouping, ' '], "") + &rest.replace(',', ".");
    plain.parse().ok()
}
