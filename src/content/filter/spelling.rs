//! What a text may stand for, if its words are disguised, misspelt, split or run together.
//!
//! A word is changed only into words that one language knows, and only if no language knows it.

use std::ops::RangeInclusive;

use super::{GRAMMARS, Grammar};

/// Marks that pass for letters, and those letters. The last are Cyrillic.
const MASKS: [&str; 2] = ["013457@$!|аеорсухкі", "oieastasiiaeopcyxki"];
const VOWELS: [&str; 5] = ["a", "e", "i", "o", "u"];
/// A shorter word is too often one slip away from another honest word.
const SHORTEST_MISSPELT: usize = 5;
const RUN_TOGETHER_LETTERS: RangeInclusive<usize> = 7..=60;

impl Grammar {
    pub fn respell(&self, folded: &str) -> String {
        let is_spelling = |c: char| c.is_alphanumeric() || c == '*' || MASKS[0].contains(c);
        let is_after_word = |c| c == '!' || !is_spelling(c);
        let mut pieces = (folded.split_inclusive(|c| !is_spelling(c)))
            .map(|piece| piece.split_at(piece.trim_end_matches(is_after_word).len()))
            .peekable();
        let mut text = String::new();
        while let Some((word, mut after)) = pieces.next() {
            let mut word = word.to_owned();
            if let Some(rest) = pieces.next_if(|(next, _)| self.is_split(&word, next)) {
                word += rest.0;
                after = rest.1;
            }
            text += &self.mended(&word);
            text += after;
        }
        text
    }

    fn is_split(&self, first: &str, second: &str) -> bool {
        let knows = |word: &str| self.knows(word);
        let whole = [first, second].concat();
        let is_two = !first.is_empty() && !second.is_empty();
        is_two && whole.len() > 3 && knows(&whole) && !(knows(first) && knows(second))
    }

    fn mended(&self, word: &str) -> String {
        if GRAMMARS.iter().any(|it| it.knows(word)) || !word.contains(char::is_alphabetic) {
            return word.to_owned();
        }
        let plain = unmasked(word);
        let guesses = [plain.clone(), unmasked(&word.replace('1', "l"))].into_iter();
        let mut guesses = guesses.chain(VOWELS.map(|vowel| plain.replace('*', vowel)));
        (guesses.find(|guess| self.knows(guess)))
            .or_else(|| self.sounding_like(&plain))
            .or_else(|| slips(&plain).find(|slip| self.knows(slip)))
            .or_else(|| self.parted(&plain))
            .unwrap_or(plain)
    }

    /// One doubled letter in a short word is no disguise: `Leela` is not `lela`.
    fn sounding_like(&self, word: &str) -> Option<String> {
        let known = self.by_sound.get(&sound(word))?;
        (word.len() > SHORTEST_MISSPELT || word.len() != known.len() + 1).then(|| known.clone())
    }

    /// The fewest known words that make it up. Before a `COPULA`, anything may be a name.
    fn parted(&self, word: &str) -> Option<String> {
        let may_part = self.list("JOINERS").next().is_some() && word.is_ascii();
        if !may_part || !RUN_TOGETHER_LETTERS.contains(&word.len()) {
            return None;
        }
        let mut best: Vec<Option<Vec<&str>>> = vec![Some(Vec::new())];
        for end in 1..=word.len() {
            let ways = (0..end).rev().filter_map(|start| {
                let part = &word[start..end];
                let is_word = self.knows(part)
                    && (part.len() > 2
                        || self.lists("JOINERS", part)
                        || (start == 0 && self.lists("OPENERS", part)));
                let is_copula = |next| self.lists("COPULA", next);
                let is_name =
                    start == 0 && end > 2 && word.get(end..end + 2).is_some_and(is_copula);
                let before = best[start].as_deref().filter(|_| is_word || is_name)?;
                Some([before, &[part]].concat())
            });
            best.push(ways.min_by_key(Vec::len));
        }
        Some(best.pop()??.join(" "))
    }
}

fn unmasked(word: &str) -> String {
    let masks = || MASKS[0].chars().zip(MASKS[1].chars());
    let unmask = |c| masks().find(|pair| pair.0 == c).map_or(c, |pair| pair.1);
    word.chars().map(unmask).collect()
}

/// The same for `uglyyy` as for `ugly`, and for `kiero` as for `quiero`.
pub fn sound(word: &str) -> String {
    let mut letters: Vec<_> = word.replace("qu", "k").replace('z', "s").chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

/// What it would be with two letters swapped back, or with a vowel put back where one is wanting.
fn slips(word: &str) -> impl Iterator<Item = String> {
    let may_slip = word.is_ascii() && word.len() >= SHORTEST_MISSPELT;
    let vowels = word.matches(['a', 'e', 'i', 'o', 'u']).count();
    let wanting = VOWELS.iter().filter(move |_| 3 * vowels < word.len());
    (1..if may_slip { word.len() - 1 } else { 0 }).flat_map(move |at| {
        let (head, tail) = word.split_at(at);
        let swapped = [head, &tail[1..2], &tail[..1], &tail[2..]].concat();
        let filled = wanting.clone().map(move |it| [head, it, tail].concat());
        std::iter::once(swapped).chain(filled)
    })
}
