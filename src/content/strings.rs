//! Every word a visitor reads, looked up by key in `assets/strings`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::{Arc, LazyLock};

use super::language;

pub const TAG_KEY: &str = "sitting.host.language_tag";
pub const NAME_KEY: &str = "overlay.language";

/// One language: dotted keys, each with a text or a list of texts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Strings {
    entries: BTreeMap<String, Wording>,
    /// The keys that a translation has left in the language beneath it.
    pub untranslated: BTreeSet<String>,
    pub(super) beneath: Option<Arc<Strings>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Wording {
    Text(String),
    List(Vec<String>),
}

impl Strings {
    pub fn english() -> &'static Self {
        static PARSED: LazyLock<Strings> = LazyLock::new(|| {
            // Every test that reads a word holds the file to parsing.
            let text = language::file_text(language::ENGLISH).unwrap_or_default();
            let mut strings = Strings::default();
            strings.add("", text.parse().unwrap_or_default());
            strings
        });
        &PARSED
    }

    fn add(&mut self, prefix: &str, table: toml::Table) {
        for (name, value) in table {
            let key = format!("{prefix}{name}");
            match value {
                toml::Value::Table(inner) => self.add(&format!("{key}."), inner),
                toml::Value::String(text) => self.set(key, Wording::Text(text)),
                toml::Value::Array(items) => {
                    let texts = items.iter().filter_map(toml::Value::as_str);
                    self.set(key, Wording::List(texts.map(str::to_owned).collect()));
                }
                _ => {}
            }
        }
    }

    pub fn set(&mut self, key: String, entry: Wording) {
        self.untranslated.remove(&key);
        self.entries.insert(key, entry);
    }

    pub fn extend(&mut self, other: &Self) {
        for (key, entry) in &other.entries {
            self.set(key.clone(), entry.clone());
        }
    }

    /// The words for a sentence that is put together from the keys that start so. If any of those is
    /// untranslated they are the language's beneath, so that it does not come out half in each.
    pub fn for_sentence(&self, parts: &[&str]) -> &Self {
        let is_part = |key: &String| parts.iter().any(|part| key.starts_with(part));
        match &self.beneath {
            Some(beneath) if self.untranslated.iter().any(is_part) => beneath,
            _ => self,
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Wording)> {
        self.entries
            .iter()
            .map(|(key, entry)| (key.as_str(), entry))
    }

    /// Such as `en`. A strings file in another language gives its own.
    pub fn language_tag(&self) -> &str {
        self.get(TAG_KEY)
    }

    /// The text of a key. An unknown key stands for itself.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.list(key).first().map_or(key, String::as_str)
    }

    /// The texts of a key that holds a list.
    pub fn list(&self, key: &str) -> &[String] {
        match self.entries.get(key) {
            Some(Wording::Text(text)) => std::slice::from_ref(text),
            Some(Wording::List(texts)) => texts,
            None => &[],
        }
    }

    /// Whether the language gives every noun a capital, and not only names.
    pub fn capitalises_nouns(&self) -> bool {
        self.get("host.words.capitals") == "nouns"
    }

    /// A noun that is written to stand alone, as it goes inside a sentence.
    pub fn within_sentence(&self, key: &str) -> String {
        if self.capitalises_nouns() {
            self.get(key).to_owned()
        } else {
            self.get(key).to_lowercase()
        }
    }

    /// A number, with the language's own decimal mark.
    pub fn decimal(&self, number: impl Display) -> String {
        number
            .to_string()
            .replace('.', self.get("overlay.decimal_mark"))
    }

    /// A count of less than a million, with its thousands set apart.
    pub fn grouped(&self, count: impl Into<u64>) -> String {
        let count = count.into();
        match count / 1000 {
            0 => count.to_string(),
            thousands => {
                let mark = self.get("overlay.thousands");
                format!("{thousands}{mark}{:03}", count % 1000)
            }
        }
    }

    /// The text of a key with its `{name}` blanks filled.
    pub fn fill(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        fill_blanks(self.get(key), values)
    }
}

/// Fills `{name}` blanks in one pass, so braces in a visitor's own words stay as typed.
pub fn fill_blanks(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let blank = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some(format!("{value}{rest}"))
        });
        filled += &blank.unwrap_or_else(|| format!("{{{piece}"));
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_filled_value_is_never_read_as_a_blank() {
        let filled = fill_blanks(
            "{claim} = {total} {x}",
            &[("claim", &"{total}"), ("total", &7)],
        );
        assert_eq!(filled, "{total} = 7 {x}");
    }
}
