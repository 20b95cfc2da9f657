//! Lays a strings file over a language. A faulty entry is reported, and the words beneath it stay.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::document::{Document, Problem};
use super::value::{Value, quoted};
use crate::content::language;
use crate::content::strings::{NAME_KEY, Strings, TAG_KEY, Wording};

const LONGEST_TEXT_CHARACTERS: usize = 2000;

const RETIRED: &str = include_str!("../../assets/strings/retired.txt");

/// Lists in which each place has a meaning, so that a translation must be as long as the English.
const FIXED_LISTS: [&str; 2] = ["overlay.how.pens", "sitting.neutral.questions"];

/// English stands in for a language that is not built in, or that a page has yet to fetch.
pub fn built_in(code: &str) -> Strings {
    let mut strings = Strings::english().clone();
    if let Some(text) = language::file_text(code).filter(|_| code != language::ENGLISH) {
        // The tests hold the built-in files to having no problems.
        lay_over(&mut strings, "", text);
    }
    strings
}

/// Whether a file is meant as a strings file, rather than as a kiosk's settings.
pub fn is_meant_by(text: &str) -> bool {
    let file = Document::parse("", text);
    Strings::english().entries().any(|(key, _)| file.has(key))
}

/// The built-in language that a museum's file is laid over: the one that it is in, or else `usual`.
pub fn language_beneath(text: &str, usual: &'static str) -> &'static str {
    let tag = Document::parse("", text).get(TAG_KEY, |value| Ok(value.text()?.to_owned()));
    (tag.and_then(|tag| language::nearest(&tag, language::codes()))).unwrap_or(usual)
}

/// A museum's file over a built-in language. It rewords that one, or gives a code of its own.
pub fn over(beneath: Strings, file: &mut Document) -> Strings {
    let mut own = Strings::default();
    read_into(&mut own, file, "");
    file.refuse_unknown_keys();
    let mut strings = beneath.clone();
    strings.extend(&own);
    let tag = strings.language_tag().to_owned();
    if language::nearest(&tag, [beneath.language_tag()]).is_none() {
        if strings.get(NAME_KEY) == beneath.get(NAME_KEY) {
            strings.set(NAME_KEY.to_owned(), Wording::Text(tag.to_uppercase()));
        }
        strings.untranslated = untranslated(&own, &beneath);
        strings.beneath = Some(Arc::new(beneath));
    }
    strings
}

/// The keys that are left out, or copied as they were. A single word, such as "Cardio", may be the
/// same in two languages, so it counts as translated once another key of its section is.
fn untranslated(own: &Strings, beneath: &Strings) -> BTreeSet<String> {
    let section = |key: &str| key.rsplit_once('.').map(|(section, _)| section.to_owned());
    let is_changed = |key: &&str| own.list(key) != beneath.list(key);
    let own_keys = own.entries().map(|(key, _)| key);
    let begun: BTreeSet<_> = own_keys.filter(is_changed).map(section).collect();
    let is_left = |key: &&str| {
        let words = own.list(key).iter().flat_map(|text| text.split(' '));
        let words = words.filter(|word| word.starts_with(char::is_alphabetic));
        let most_alike = usize::from(begun.contains(&section(key)));
        own.list(key).is_empty() || (!is_changed(key) && words.count() > most_alike)
    };
    let keys = beneath.entries().map(|(key, _)| key);
    keys.filter(is_left).map(str::to_owned).collect()
}

pub fn lay_over(strings: &mut Strings, file_name: &str, text: &str) -> Vec<Problem> {
    let mut file = Document::parse(file_name, text);
    read_into(strings, &mut file, "");
    file.refuse_unknown_keys();
    file.into_problems()
}

/// Takes each key of the strings that a file has under `prefix`.
pub fn read_into(strings: &mut Strings, file: &mut Document, prefix: &str) {
    for (key, english) in Strings::english().entries() {
        let place = format!("{prefix}{key}");
        let entry = match english {
            Wording::Text(english) => file
                .get(&place, |value| single(value, english))
                .map(Wording::Text),
            Wording::List(english) => {
                list(file, &place, english, FIXED_LISTS.contains(&key)).map(Wording::List)
            }
        };
        if let Some(entry) = entry {
            strings.set(key.to_owned(), entry);
        }
    }
    for key in retired() {
        file.get(&format!("{prefix}{key}"), |_| Ok(()));
    }
}

fn retired() -> impl Iterator<Item = &'static str> {
    RETIRED.lines().filter(|line| !line.starts_with('#'))
}

fn single(value: Value, english: &str) -> Result<String, String> {
    let wanted = blanks(english).collect();
    // Many languages set thousands apart by a space, where English has a mark.
    let is_a_mark = english.len() == 1;
    let text = with_known_blanks(value, &wanted, is_a_mark)?;
    match wanted.difference(&blanks(&text).collect()).next() {
        Some(missing) => Err(format!("lacks the blank {{{missing}}}")),
        None => Ok(text.clone()),
    }
}

/// A list is taken whole or not at all, since an item's place can carry its meaning.
fn list(file: &mut Document, key: &str, english: &[String], is_fixed: bool) -> Option<Vec<String>> {
    let known = english.iter().flat_map(|text| blanks(text)).collect();
    let mut count = 0;
    let texts = file.list(key, |value| {
        count += 1;
        with_known_blanks(value, &known, false)
    })?;
    let fault = if is_fixed && count != english.len() {
        format!("must hold {} texts, not {count}", english.len())
    } else if count == 0 {
        "must hold at least one text".to_owned()
    } else {
        return (texts.len() == count).then_some(texts);
    };
    file.reject(key, &fault);
    None
}

fn with_known_blanks(
    value: Value,
    known: &BTreeSet<&str>,
    may_be_a_space: bool,
) -> Result<String, String> {
    let text = value.text()?;
    if text.is_empty() || (text.trim().is_empty() && !may_be_a_space) {
        return Err("is empty; leave it out to keep the built-in words".to_owned());
    }
    if text.chars().count() > LONGEST_TEXT_CHARACTERS {
        return Err(format!(
            "is longer than {LONGEST_TEXT_CHARACTERS} characters"
        ));
    }
    let Some(unknown) = blanks(text).find(|name| !known.contains(name)) else {
        return Ok(text.to_owned());
    };
    let mut known: Vec<_> = known.iter().map(|name| format!("{{{name}}}")).collect();
    known.extend(known.is_empty().then(|| "none".to_owned()));
    let known = known.join(", ");
    let unknown = quoted(&format!("{{{unknown}}}"));
    Err(format!("has the unknown blank {unknown}; it takes {known}"))
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    let pieces = text.split('{').skip(1);
    pieces.filter_map(|piece| Some(piece.split_once('}')?.0))
}
