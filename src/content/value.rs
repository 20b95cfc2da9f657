//! One value of a TOML file, read as the type that its key needs.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use toml::Spanned;
use toml::de::DeValue;

use super::document::BACKSLASH_HINT;

/// Each refusal is the end of a sentence that starts with the key.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(super) parsed: &'a Spanned<DeValue<'a>>,
    file_text: &'a str,
}

impl<'a> Value<'a> {
    pub fn new(parsed: &'a Spanned<DeValue<'a>>, file_text: &'a str) -> Self {
        Self { parsed, file_text }
    }

    pub fn text(self) -> Result<&'a str, String> {
        self.parsed
            .get_ref()
            .as_str()
            .ok_or_else(|| self.must_be("a text in quotes"))
    }

    /// A text, or the digits of a whole number just as they were written.
    pub fn text_or_digits(self) -> Option<&'a str> {
        let value = self.parsed.get_ref();
        value
            .as_str()
            .or_else(|| value.is_integer().then(|| self.as_written()))
    }

    pub fn number(self, range: RangeInclusive<f64>) -> Result<f64, String> {
        let number = match self.parsed.get_ref() {
            DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix())
                .ok()
                .map(|n| n as f64),
            DeValue::Float(digits) => digits.as_str().parse().ok(),
            _ => None,
        };
        let (low, high) = (range.start(), range.end());
        let number = number.filter(|number| range.contains(number));
        number.ok_or_else(|| self.must_be(&format!("a number from {low} to {high}")))
    }

    pub fn items(self) -> Result<impl Iterator<Item = Self>, String> {
        let list = self.parsed.get_ref().as_array();
        let list = list.ok_or_else(|| self.must_be("a list in square brackets"))?;
        Ok(list.iter().map(move |item| Self::new(item, self.file_text)))
    }

    pub fn must_be(self, wanted: &str) -> String {
        let found = match self.parsed.get_ref() {
            DeValue::Table(_) => "a section".to_owned(),
            DeValue::Array(_) => "a list".to_owned(),
            DeValue::String(text) => format!("the text \"{}\"", printable(text)),
            _ => printable(self.as_written()),
        };
        format!("must be {wanted}, not {found}")
    }

    fn as_written(self) -> &'a str {
        self.file_text.get(self.parsed.span()).unwrap_or_default()
    }
}

pub fn switch(value: Value) -> Result<bool, String> {
    let switch = value.parsed.get_ref().as_bool();
    switch.ok_or_else(|| value.must_be("true or false, without quotes"))
}

pub fn whole(range: RangeInclusive<u32>) -> impl Fn(Value) -> Result<u32, String> {
    let (low, high) = range.into_inner();
    move |value| match value.number(low.into()..=high.into()) {
        Ok(number) if number.fract() == 0.0 => Ok(number as u32),
        _ => Err(value.must_be(&format!("a whole number from {low} to {high}"))),
    }
}

pub fn one_of<T: Copy>(choices: &[(&str, T)]) -> impl Fn(Value) -> Result<T, String> {
    move |value| {
        let typed = value.text().unwrap_or_default().trim();
        let chosen = choices.iter().find(|it| it.0.eq_ignore_ascii_case(typed));
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|it| format!("\"{}\"", it.0)).collect();
            value.must_be(&format!("one of {}", names.join(", ")))
        })
    }
}

/// An empty text turns the setting off. The error of `T` says what any other should have been.
pub fn optional<T: FromStr<Err: Display>>(value: Value) -> Result<Option<T>, String> {
    let text = Some(value.text()?.trim()).filter(|text| !text.is_empty());
    let parsed = text.map(str::parse::<T>).transpose();
    parsed.map_err(|form| value.must_be(&form.to_string()))
}

/// As [`optional`], for a text that may be a path. In double quotes, `D:\totals` is valid TOML, and holds a tab.
pub fn optional_path(value: Value) -> Result<Option<String>, String> {
    if value.text()?.contains(char::is_control) {
        return Err(format!(
            "holds a tab, a new line or the like, which a backslash in double quotes makes; {BACKSLASH_HINT}"
        ));
    }
    optional(value)
}

/// The refusal for a list of the wrong length.
pub fn count_within(
    count: usize,
    counts: &RangeInclusive<usize>,
    things: &str,
) -> Result<(), String> {
    let wanted = match (counts.start(), counts.end()) {
        _ if counts.contains(&count) => return Ok(()),
        (fewest, most) if fewest == most => most.to_string(),
        (fewest, most) => format!("{fewest} to {most}"),
    };
    Err(format!("must hold {wanted} {things}, not {count}"))
}

/// A name from a file, fit for a message.
pub fn quoted(name: &str) -> String {
    format!("`{}`", printable(name))
}

/// Short, and with nothing in it that a terminal would obey or hide.
fn printable(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    let mut shown = String::new();
    for c in text.chars().take(MOST_CHARACTERS) {
        match c {
            '\'' | '"' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        shown.push('…');
    }
    shown
}
