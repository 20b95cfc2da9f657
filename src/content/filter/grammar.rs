//! The patterns of unkind sentences, as the files in `assets/filter` write them.
//!
//! A rule is `NAME = pattern, pattern, …`, and runs on over indented lines. A sentence is refused
//! if the rule `REFUSED` matches anywhere in it. A pattern is terms with spaces between them:
//!
//! | term | matches |
//! |---|---|
//! | `word` | that word, written in lower case with no accents; an apostrophe parts words |
//! | `wor*`, `*ord`, `*or*`, `*` | a word with any ending, beginning or both, and any word at all |
//! | `tont@` | a word with any of the language's `ENDINGS`, where `-` is none |
//! | `NAME` | another rule |
//! | `^`, `$` | the start and the end of a clause |
//! | `a\|b` | either |
//! | `a?`, `!a` | that or nothing; nothing, unless that comes next |
//! | `~a`, `!~a` | the rest of the text, if that is anywhere in it; nothing, unless it is |
//!
//! Some rules are plain lists that the code reads: `en.txt` says what each is for.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::sentence::Word;
use super::spelling::sound;

#[derive(Default)]
pub struct Grammar {
    /// The first is `REFUSED`.
    rules: Vec<Vec<Pattern>>,
    /// Each rule's name and patterns.
    written: Vec<(&'static str, Vec<&'static str>)>,
    /// The words that it names, and the beginnings of words.
    vocabulary: BTreeSet<String>,
    pub by_sound: HashMap<String, String>,
}

type Pattern = Vec<Term>;

struct Term {
    choices: Vec<Atom>,
    is_optional: bool,
    is_negated: bool,
    is_anywhere: bool,
}

enum Atom {
    Word(String),
    Rule(usize),
    ClauseEdge,
}

impl Grammar {
    pub fn parse(files: &[&'static str]) -> Self {
        let mut grammar = Self::default();
        let written = &mut grammar.written;
        let lines = files.iter().flat_map(|text| text.lines());
        for line in lines.filter(|line| !line.trim().starts_with('#')) {
            let named = line.split_once(" =");
            written.extend(named.map(|(name, _)| (name, Vec::new())));
            if let Some((_, patterns)) = written.last_mut() {
                let listed = named.map_or(line, |(_, rest)| rest).split(',');
                patterns.extend(listed.map(str::trim).filter(|pattern| !pattern.is_empty()));
            }
        }
        let written = &grammar.written;
        let inflect = |stem| {
            grammar
                .list("ENDINGS")
                .map(move |end| format!("{stem}{end}"))
        };
        let atoms = |text: &'static str| match written.iter().position(|rule| rule.0 == text) {
            Some(rule) => vec![Atom::Rule(rule)],
            None if matches!(text, "^" | "$") => vec![Atom::ClauseEdge],
            None => match text.strip_suffix('@') {
                Some(stem) => inflect(stem).map(Atom::Word).collect(),
                None => vec![Atom::Word(text.to_owned())],
            },
        };
        let choices = |text: &'static str| text.trim_matches(['!', '~', '?']).split('|');
        let term = |text: &'static str| Term {
            choices: choices(text).flat_map(atoms).collect(),
            is_optional: text.ends_with('?'),
            is_negated: text.starts_with('!'),
            is_anywhere: text.contains('~'),
        };
        let pattern = |text: &&'static str| text.split_whitespace().map(term).collect();
        let rule = |(_, patterns): &(_, Vec<_>)| patterns.iter().map(pattern).collect();
        grammar.rules = written.iter().map(rule).collect();
        let terms = grammar.rules.iter().flatten().flatten();
        let named = terms.flat_map(|term| &term.choices);
        let words = named.filter_map(|atom| match atom {
            Atom::Word(word) if !word.starts_with('*') => Some(word.replace('*', "")),
            _ => None,
        });
        grammar.vocabulary = words.collect();
        let sounds = (grammar.vocabulary.iter()).map(|word| (sound(word), word.clone()));
        grammar.by_sound = sounds.collect();
        grammar
    }

    /// The entries of the rule of that name, if it has one.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &'static str> {
        let named = self.written.iter().filter(move |rule| rule.0 == name);
        named.flat_map(|rule| rule.1.iter().map(|entry| entry.trim_matches('-')))
    }

    pub fn lists(&self, name: &str, word: &str) -> bool {
        self.list(name).any(|entry| entry == word)
    }

    pub fn knows(&self, word: &str) -> bool {
        self.vocabulary.contains(word)
    }

    /// Every run of words that is refused.
    pub fn refused(&self, words: &[Word]) -> Vec<Range<usize>> {
        let mut search = Search {
            rules: &self.rules,
            words,
            known: vec![vec![None; words.len() + 1]; self.rules.len()],
        };
        let mut runs = Vec::new();
        for start in 0..words.len() {
            runs.extend(search.rule(0, start).iter().map(|&end| start..end));
        }
        runs
    }
}

/// Each step gives the places at which something, begun at the word `at`, can end.
struct Search<'a> {
    rules: &'a [Vec<Pattern>],
    words: &'a [Word],
    /// By rule and then by start, so that nothing is tried twice.
    known: Vec<Vec<Option<Vec<usize>>>>,
}

impl Search<'_> {
    fn rule(&mut self, rule: usize, at: usize) -> &[usize] {
        if self.known[rule][at].is_none() {
            let mut ends = Vec::new();
            for pattern in &self.rules[rule] {
                self.follow(pattern, at, &mut ends);
            }
            ends.sort_unstable();
            ends.dedup();
            self.known[rule][at] = Some(ends);
        }
        self.known[rule][at].as_deref().unwrap_or_default()
    }

    fn follow(&mut self, terms: &[Term], at: usize, found: &mut Vec<usize>) {
        let Some((term, rest)) = terms.split_first() else {
            return found.push(at);
        };
        let length = self.words.len();
        let mut ends = if term.is_anywhere {
            let is_found = (0..length).any(|start| !self.choose(term, start).is_empty());
            Vec::from_iter(is_found.then_some(length))
        } else {
            self.choose(term, at)
        };
        if term.is_negated && !ends.is_empty() {
            return;
        }
        ends.extend((term.is_optional || term.is_negated).then_some(at));
        for end in ends {
            self.follow(rest, end, found);
        }
    }

    fn choose(&mut self, term: &Term, at: usize) -> Vec<usize> {
        let (word, mut ends) = (self.words.get(at), Vec::new());
        for atom in &term.choices {
            match atom {
                Atom::Word(wanted) if word.is_some_and(|word| word.is(wanted)) => ends.push(at + 1),
                Atom::ClauseEdge if word.is_none_or(|word| word.opens_clause) => ends.push(at),
                Atom::Rule(rule) => ends.extend(self.rule(*rule, at)),
                _ => {}
            }
        }
        ends
    }
}

#[cfg(test)]
mod tests {
    use super::super::{GRAMMARS, sentence};
    use super::*;

    #[test]
    fn each_kind_of_term_matches_as_the_table_says() {
        let grammar = Grammar::parse(&[
            "REFUSED = ^ PET is !not *? gr*|*ish $, ^ so !~not ~PET\nPET = cat@,\n  my dog\nENDINGS = -, s",
        ]);
        for (text, runs) in [
            ("Cat is grey", vec![(0, 3)]),
            ("Yes, my dog is so reddish. Odd!", vec![(1, 6)]),
            ("Cats is grey", vec![(0, 3)]),
            ("Cate is grey", vec![]),
            ("cat is not grey", vec![]),
            ("a cat is grey", vec![]),
            ("cat is grey today", vec![]),
            ("So there is my dog too", vec![(0, 6)]),
            ("So a cat it is not", vec![]),
        ] {
            let words = sentence::words(&sentence::fold(text));
            let found: Vec<_> = grammar
                .refused(&words)
                .into_iter()
                .map(|run| (run.start, run.end))
                .collect();
            assert_eq!(found, runs, "{text}");
        }
    }

    /// A misspelt rule's name would be read as a word in capitals, which nothing matches.
    #[test]
    fn every_word_can_match_and_every_rule_is_used() {
        let lists = "ENDINGS EVERYDAY HARMLESS JOINERS OPENERS COPULA BEFORE_CURSE AFTER_CURSE";
        for Grammar { rules, written, .. } in &*GRAMMARS {
            let mut unused: Vec<_> = written[1..].iter().map(|rule| rule.0).collect();
            unused.retain(|name| !lists.split(' ').any(|list| list == *name));
            for atom in rules
                .iter()
                .flatten()
                .flatten()
                .flat_map(|term| &term.choices)
            {
                match atom {
                    Atom::Word(word) => {
                        let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
                        assert!(
                            word.trim_matches(['*', '-']).chars().all(is_plain),
                            "{word}"
                        );
                    }
                    Atom::Rule(rule) => unused.retain(|name| *name != written[*rule].0),
                    Atom::ClauseEdge => {}
                }
            }
            assert_eq!(unused, [""; 0]);
        }
    }
}
