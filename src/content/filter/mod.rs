//! Keeps foul language, threats, self-harm, hatred and insults off a public screen.

mod curses;
mod grammar;
mod sentence;
mod spelling;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use grammar::Grammar;
use sentence::{Word, fold, joined_up, words};

/// Each language's code and patterns. All apply, whatever language the screen is in.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/filter.rs"));
const NAMES: &str = include_str!("../../../assets/filter/names.txt");

static GRAMMARS: LazyLock<[Grammar; FILES.len()]> =
    LazyLock::new(|| std::array::from_fn(|place| Grammar::parse(&[FILES[place].1, NAMES])));

static HARMLESS: LazyLock<Vec<Phrase>> =
    LazyLock::new(|| phrases(GRAMMARS.iter().flat_map(|grammar| grammar.list("HARMLESS"))));

/// Stands in for an excused word, so that its neighbours do not run together.
const FILLER: &str = "item";

type Phrase = Vec<String>;

/// The built-in judgement, with a museum's own words on top. A blocked word outranks an allowed one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordFilter {
    blocked: Vec<Phrase>,
    allowed: Vec<Phrase>,
}

impl WordFilter {
    /// Each entry is a whole word or a phrase, matched whatever its case, accents and punctuation.
    pub fn new(blocked: &[String], allowed: &[String]) -> Self {
        let [blocked, allowed] =
            [blocked, allowed].map(|list| phrases(list.iter().map(String::as_str)));
        Self { blocked, allowed }
    }

    pub fn allows(&self, text: &str) -> bool {
        let folded = fold(text);
        let words = words(&folded);
        let languages = likeliest_languages(&words);
        let joined = joined_up(&words, &folded);
        let mut readings = vec![folded.clone(), joined.clone()];
        readings.extend(languages.iter().map(|&it| GRAMMARS[it].respell(&joined)));
        readings.dedup();
        let is_refused = readings.iter().any(|reading| {
            let words = sentence::words(reading);
            runs_of(&self.blocked, &words).next().is_some() || self.is_unkind(&words, &languages)
        });
        !is_refused && !curses::has_curse(&self.without_excused(&folded, &words, &languages))
    }

    fn excused(&self, words: &[Word]) -> Vec<Range<usize>> {
        runs_of(&self.allowed, words)
            .chain(runs_of(&HARMLESS, words))
            .collect()
    }

    /// A phrase excuses only what lies wholly inside it, and never the sentence round it.
    /// A language that the text is not in may not read its everyday words: "Die Erde ist rund".
    fn is_unkind(&self, words: &[Word], languages: &[usize]) -> bool {
        let excused = self.excused(words);
        GRAMMARS.iter().enumerate().any(|(language, grammar)| {
            let is_foreign = !languages.contains(&language);
            grammar.refused(words).into_iter().any(|run| {
                let holds_it = |it: &Range<usize>| it.start <= run.start && run.end <= it.end;
                let mut its_words = words[run.clone()].iter();
                let is_misread = is_foreign && its_words.any(|it| is_everyday(it, languages));
                !is_misread && !excused.iter().any(holds_it)
            })
        })
    }

    fn without_excused(&self, folded: &str, words: &[Word], languages: &[usize]) -> String {
        let excused = self.excused(words);
        let mut text = folded.to_owned();
        for (index, word) in words.iter().enumerate().rev() {
            let is_excused = excused.iter().any(|run| run.contains(&index));
            if is_excused || is_everyday(word, languages) || is_plain_number(words, index) {
                text.replace_range(word.place.clone(), FILLER);
            }
        }
        text
    }
}

/// Whether the filter knows the language of this code. A region, as in `de-AT`, makes no difference.
pub fn has_patterns(code: &str) -> bool {
    let language = code.split(['-', '_']).next().unwrap_or(code);
    FILES.iter().any(|it| it.0.eq_ignore_ascii_case(language))
}

/// The places in `FILES` of those that know the most of the words.
fn likeliest_languages(words: &[Word]) -> Vec<usize> {
    let known = |grammar: &Grammar| words.iter().filter(|it| grammar.knows(&it.text)).count();
    let counts = GRAMMARS.each_ref().map(known);
    let is_unbeaten = |&it: &usize| counts.iter().all(|&rival| rival <= counts[it]);
    (0..counts.len()).filter(is_unbeaten).collect()
}

fn is_everyday(word: &Word, languages: &[usize]) -> bool {
    (languages.iter()).all(|&language| GRAMMARS[language].lists("EVERYDAY", &word.text))
}

/// Where any of the phrases stands among the words.
fn runs_of(phrases: &[Phrase], words: &[Word]) -> impl Iterator<Item = Range<usize>> {
    phrases.iter().flat_map(move |phrase| {
        let runs = words.windows(phrase.len()).enumerate();
        runs.filter(move |(_, run)| run.iter().map(|word| &word.text).eq(phrase))
            .map(|(start, run)| start..start + run.len())
    })
}

/// Digits can pass for letters, so a figure is excused unless it sits among letters spelled out singly.
fn is_plain_number(words: &[Word], index: usize) -> bool {
    let is_lone_letter =
        |word: &&Word| word.text.len() == 1 && word.text.starts_with(char::is_alphabetic);
    let near = words.iter().take(index + 3).skip(index.saturating_sub(2));
    words[index].text.bytes().all(|byte| byte.is_ascii_digit())
        && near.filter(is_lone_letter).count() < 2
}

/// Whether a list entry has anything in it that could match.
pub fn holds_a_word(entry: &str) -> bool {
    !words(&fold(entry)).is_empty()
}

fn phrases<'a>(entries: impl Iterator<Item = &'a str>) -> Vec<Phrase> {
    let texts = |entry| words(&fold(entry)).into_iter().map(|word| word.text);
    entries
        .map(|entry| texts(entry).collect())
        .filter(|phrase: &Phrase| !phrase.is_empty())
        .collect()
}
