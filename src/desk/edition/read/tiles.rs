//! An edition's `[tiles]`. A faulty word is left out in every language, and the others stay.

use std::ops::RangeInclusive;

use super::{EditionReader, distinct, line};
use crate::content::value::{Value, quoted};
use crate::desk::edition::Tiles;
use crate::desk::{MAX_CHARACTERS, count_characters};

/// How many subjects, and how many endings.
const TILES: RangeInclusive<usize> = 2..=6;
/// In characters.
const LONGEST_TILE: usize = 24;

/// A verb or an ending that is sound in every language.
struct TileWord {
    /// In the file's list.
    place: usize,
    /// In each language.
    said: Vec<String>,
}

impl EditionReader<'_, '_> {
    pub(super) fn tiles(&mut self) {
        let verbs = self.tile_list("tiles.verbs", 2..=2);
        let endings = self.tile_list("tiles.endings", TILES);
        // As written, since a subject may name one that has been left out.
        let key = format!("tiles.endings.{}", self.versions[0].language);
        let as_written = |list: Value| Ok(texts(list).unwrap_or_default());
        let named = self.file.get_or(&key, Vec::new(), as_written);
        let true_endings = |list: Value| {
            let places = texts(list)?.into_iter().map(|ending| {
                let place = named.iter().position(|known| *known == ending);
                let ending = quoted(&ending);
                place.ok_or(format!(
                    "names {ending}, which is not an ending in the first language"
                ))
            });
            places.collect::<Result<Vec<_>, _>>()
        };
        for key in self.file.sections("tiles.subjects", TILES) {
            let subject = self.in_each(&key, line(LONGEST_TILE));
            let fact = self.fact(&key, "true_endings", true_endings);
            let Some((subject, own_verbs)) = subject.zip(self.verbs_of(&key, &verbs)) else {
                continue;
            };
            // In each language, the tiles of this subject alone.
            let in_language = |(language, (subject, verbs)): (usize, _)| Tiles {
                subjects: vec![subject],
                verbs: vec![verbs],
                endings: endings.iter().map(|it| it.said[language].clone()).collect(),
            };
            let each = subject.into_iter().zip(own_verbs).enumerate();
            let each: Vec<_> = each.map(in_language).collect();
            if verbs.is_empty() || endings.is_empty() || !self.sentences_fit(&key, &each) {
                continue;
            }
            for (language, own) in each.into_iter().enumerate() {
                for choice @ [_, verb, ending] in own.choices() {
                    if let (Some((places, reasons)), Some(claim)) = (&fact, own.claim(choice)) {
                        let is_so = places.contains(&endings[ending].place);
                        self.establish(&key, &claim, is_so == (verbs[verb].place == 0), reasons);
                    }
                }
                let tiles = self.versions[language].tiles.get_or_insert_default();
                tiles.subjects.extend(own.subjects);
                tiles.verbs.extend(own.verbs);
                tiles.endings = own.endings;
            }
        }
    }

    /// In each language, a subject's own verbs or else the usual ones.
    fn verbs_of(&mut self, subject: &str, usual: &[TileWord]) -> Option<Vec<Vec<String>>> {
        let in_each = self.versions.iter().enumerate().map(|(language, version)| {
            let key = format!("{subject}.verbs.{}", version.language);
            let is_given = self.file.has(&key);
            let own: Option<Vec<String>> = self.file.get(&key, |list| {
                Result::from_iter(distinct(list, 2..=2, line(LONGEST_TILE))?)
            });
            let said = |verb: &TileWord| match &own {
                Some(own) => own[verb.place].clone(),
                None => verb.said[language].clone(),
            };
            (own.is_some() == is_given).then(|| usual.iter().map(said).collect())
        });
        // All are read, so that each fault is named.
        in_each.collect::<Vec<_>>().into_iter().collect()
    }

    /// Whether every sentence about a subject is short enough for a claim.
    fn sentences_fit(&mut self, key: &str, in_each_language: &[Tiles]) -> bool {
        for (tiles, version) in in_each_language.iter().zip(&self.versions) {
            let sentences = tiles.choices().filter_map(|choice| tiles.words(choice));
            let longest = sentences.map(|it| count_characters(&it.join(" "))).max();
            if let Some(count) = longest.filter(|&count| count > MAX_CHARACTERS) {
                let fault = format!(
                    "makes a sentence of {count} characters, and a claim holds {MAX_CHARACTERS}"
                );
                self.file
                    .reject(&format!("{key}.{}", version.language), &fault);
                return false;
            }
        }
        true
    }

    /// Lists of different lengths give nothing, since it is not known which words go together.
    fn tile_list(&mut self, section: &str, mut counts: RangeInclusive<usize>) -> Vec<TileWord> {
        let lists = self.in_each(section, |list| {
            let words = distinct(list, counts.clone(), line(LONGEST_TILE))?;
            counts = words.len()..=words.len();
            Ok(words)
        });
        let Some(lists) = lists else {
            return Vec::new();
        };
        for (version, list) in self.versions.iter().zip(&lists) {
            for fault in list.iter().filter_map(|word| word.as_ref().err()) {
                self.file
                    .reject(&format!("{section}.{}", version.language), fault);
            }
        }
        let word_at = |place: usize| {
            let words = lists.iter().map(|list| list[place].clone().ok());
            let said = words.collect::<Option<_>>()?;
            Some(TileWord { place, said })
        };
        (0..*counts.end()).filter_map(word_at).collect()
    }
}

fn texts(list: Value) -> Result<Vec<String>, String> {
    let texts = list.items()?.map(|item| Ok(item.text()?.trim().to_owned()));
    texts.collect()
}
