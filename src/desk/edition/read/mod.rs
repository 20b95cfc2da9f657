//! From the text of an edition's file to an edition. A faulty part is reported and left out.

mod tiles;

use std::ops::RangeInclusive;

use super::{Edition, Fact, Truth, Version};
use crate::content::document::{Document, Problem};
use crate::content::strings::Wording;
use crate::content::translation;
use crate::content::value::{Value, count_within, quoted, switch};
use crate::desk::board::MOST_ROWS;
use crate::desk::{Claim, count_characters};

const FORMAT_VERSION: u32 = 1;
const MOST_LANGUAGES: usize = 8;
// In characters.
const LONGEST_NAME: usize = 24;
const LONGEST_WHY: usize = 140;
const LONGEST_SOURCE: usize = 60;

impl Edition {
    /// There is none if the file is of a later version, or its languages cannot be read.
    pub fn parse(file_name: &str, text: &str) -> (Option<Self>, Vec<Problem>) {
        let mut file = Document::parse(file_name, text);
        let is_readable = file.is_of_version(FORMAT_VERSION);
        let edition = is_readable.then(|| read(&mut file)).flatten();
        (edition, file.into_problems())
    }

    /// Whether a file is meant as an edition, rather than as a kiosk's settings.
    pub fn is_meant_by(text: &str) -> bool {
        let file = Document::parse("", text);
        file.has("name") || file.has("languages")
    }
}

fn read(file: &mut Document) -> Option<Edition> {
    let name = file.require("name", code);
    let has_texts = ["languages", "title", "claims", "tiles", "words"].map(|key| file.has(key));
    let versions = if has_texts.contains(&true) {
        versions(file)?
    } else {
        Vec::new()
    };
    file.refuse_unknown_keys();
    // With no name, it may be another file altogether, or cut short.
    let meant_tiles = file.has("tiles") || file.doubts("tiles") || name.is_none();
    Some(Edition {
        name: name.unwrap_or_else(|| "unnamed".to_owned()),
        lost_tiles: meant_tiles && versions.iter().all(|version| version.tiles.is_none()),
        versions,
    })
}

fn versions(file: &mut Document) -> Option<Vec<Version>> {
    let codes = file.require("languages", |list| {
        Result::<Vec<_>, _>::from_iter(distinct(list, 1..=MOST_LANGUAGES, code)?)
    })?;
    let blank = |language| Version {
        language,
        ..Version::default()
    };
    let versions = codes.into_iter().map(blank).collect();
    let mut reader = EditionReader { file, versions };
    reader.words();
    for claim in reader.file.sections("claims", 0..=MOST_ROWS) {
        reader.claim(&claim);
    }
    if reader.file.has("tiles") {
        reader.tiles();
    }
    Some(reader.versions)
}

struct EditionReader<'a, 'text> {
    file: &'a mut Document<'text>,
    versions: Vec<Version>,
}

/// The `why` and the source, in each language.
type Reasons = (Vec<String>, Vec<String>);

impl EditionReader<'_, '_> {
    fn words(&mut self) {
        let has_title = self.file.has("title");
        let titles = has_title.then(|| self.in_each("title", line(LONGEST_NAME)));
        let mut titles = titles.flatten().into_iter().flatten().map(Wording::Text);
        for version in &mut self.versions {
            if let Some(title) = titles.next() {
                for key in ["overlay.title", "desk.sheet.title", "page.title"] {
                    version.words.set(key.into(), title.clone());
                }
            }
            let prefix = format!("words.{}.", version.language);
            translation::read_into(&mut version.words, self.file, &prefix);
        }
    }

    fn claim(&mut self, key: &str) -> Option<()> {
        let claims = self.in_each(key, Claim::read);
        let fact = self.fact(key, "is_true", switch);
        let claims = claims?;
        let mut pairs = self.versions.iter().zip(&claims);
        if let Some((version, _)) = pairs.find(|(version, claim)| version.standing.contains(claim))
        {
            let key = format!("{key}.{}", version.language);
            self.file
                .reject(&key, "is the same claim as an earlier one");
            return None;
        }
        for (version, claim) in self.versions.iter_mut().zip(&claims) {
            version.standing.push(claim.clone());
        }
        let (is_true, reasons) = fact?;
        for claim in &claims {
            self.establish(key, claim, is_true, &reasons);
        }
        Some(())
    }

    /// A fact is whole or absent. `truth` is the key that says what is so.
    fn fact<T>(
        &mut self,
        section: &str,
        truth: &str,
        read: impl FnOnce(Value) -> Result<T, String>,
    ) -> Option<(T, Reasons)> {
        let [truth, why, source] = [truth, "why", "source"].map(|key| format!("{section}.{key}"));
        if ![&truth, &why, &source].iter().any(|key| self.file.has(key)) {
            return None;
        }
        let truth = self.file.require(&truth, read);
        let why = self.in_each(&why, line(LONGEST_WHY));
        let source = if self.file.has(&source) && !self.file.has_value(&source) {
            self.in_each(&source, line(LONGEST_SOURCE))
        } else {
            let for_all = self.file.require(&source, line(LONGEST_SOURCE));
            for_all.map(|source| vec![source; self.versions.len()])
        };
        Some((truth?, (why?, source?)))
    }

    fn establish(&mut self, key: &str, claim: &Claim, is_true: bool, (whys, sources): &Reasons) {
        let truth = if is_true { Truth::True } else { Truth::False };
        let mut earlier = self.versions[0].facts.iter();
        if earlier.any(|(known, fact)| known == claim && fact.truth != truth) {
            let fault = format!("makes {} both true and false", quoted(claim.shown()));
            return self.file.reject(key, &fault);
        }
        for ((version, why), source) in self.versions.iter_mut().zip(whys).zip(sources) {
            let (why, source) = (why.clone(), Some(source.clone()));
            let fact = Fact { truth, why, source };
            version.facts.push((claim.clone(), fact));
        }
    }

    /// What a section gives for each language, if that is all there and all sound.
    fn in_each<T>(
        &mut self,
        section: &str,
        mut read: impl FnMut(Value) -> Result<T, String>,
    ) -> Option<Vec<T>> {
        if self.file.has_value(section) {
            let first = &self.versions[0].language;
            let fault = format!("must be given for each language, as in `{section}.{first}`");
            return self.file.get(section, |_| Err(fault));
        }
        let found = self.versions.iter().map(|version| {
            let key = format!("{section}.{}", version.language);
            self.file.require(&key, &mut read)
        });
        // All are read, so that each fault is named.
        Option::from_iter(found.collect::<Vec<_>>())
    }
}

fn code(value: Value) -> Result<String, String> {
    let text = value.text()?;
    let is_plain = |c| matches!(c, 'a'..='z' | '0'..='9' | '-');
    if (1..=LONGEST_NAME).contains(&text.len()) && text.chars().all(is_plain) {
        return Ok(text.to_owned());
    }
    Err(value.must_be(&format!(
        "1 to {LONGEST_NAME} small letters, digits or hyphens"
    )))
}

fn line(longest: usize) -> impl Fn(Value) -> Result<String, String> + Copy {
    move |value| {
        let text = value.text()?;
        match count_characters(text) {
            0 => Err("is empty".to_owned()),
            count if count > longest => Err(format!(
                "has {count} characters, and there is room for {longest}"
            )),
            _ => Ok(text.split_whitespace().collect::<Vec<_>>().join(" ")),
        }
    }
}

/// Each text of a list, or what is wrong with it.
fn distinct(
    list: Value,
    counts: RangeInclusive<usize>,
    read: impl Fn(Value) -> Result<String, String>,
) -> Result<Vec<Result<String, String>>, String> {
    count_within(list.items()?.count(), &counts, "texts")?;
    let mut texts = Vec::new();
    for item in list.items()? {
        texts.push(match read(item) {
            Err(fault) => Err(format!("has an item that {fault}")),
            Ok(text) if texts.contains(&Ok(text.clone())) => {
                Err(format!("has {} twice", quoted(&text)))
            }
            sound => sound,
        });
    }
    Ok(texts)
}
