//! What nobody asked a file for: unknown keys, and which known ones they may be slips for.

use std::collections::BTreeSet;

use toml::de::{DeTable, DeValue};

use super::Document;
use crate::content::value::quoted;

impl Document<'_> {
    /// Reports every key that nobody has asked for.
    pub fn refuse_unknown_keys(&mut self) {
        let root = std::mem::take(&mut self.root);
        self.refuse_unknown_in(&root, "");
        self.root = root;
    }

    /// Whether a mistake may have changed or hidden the value of a key. Ask once all have been read.
    ///
    /// It goes by the lines that gave nothing sound, since the parser may have lost them altogether.
    pub fn doubts(&self, key: &str) -> bool {
        if self.is_faultless() {
            return false;
        }
        let (own_section, own_name) = split(key);
        let faulty: BTreeSet<_> = self.problems.iter().filter_map(|it| it.line).collect();
        let mut section = "";
        (1..).zip(self.text.lines()).any(|(number, line)| {
            let line = line.split('#').next().unwrap_or_default().trim();
            if line.starts_with('[') {
                section = line.trim_matches(['[', ']', ' ']);
            }
            let is_cut = self.broken_lines.contains(&(number + 1))
                && !self.line(number + 1).contains(['=', '[']);
            if self.sound_lines.contains(&number) && !faulty.contains(&number) && !is_cut {
                return false;
            }
            let name = line.split_once('=').map(|(name, _)| name.trim());
            let typed = format!("{section}.{}", name.unwrap_or_default());
            let typed = typed.trim_start_matches('.');
            // Two lines may have run together.
            if line.matches('=').count() == 1 && self.known.iter().any(|known| known == typed) {
                return typed == key;
            }
            let mut words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
            let is_its_name = |word| nearest(word, [own_name].into_iter()).is_some();
            let is_beside_it = name.is_some() && split(typed).0 == own_section;
            words.any(is_its_name)
                || (is_beside_it && !self.has(key) && self.key_hint(typed).is_empty())
        })
    }

    fn refuse_unknown_in(&mut self, table: &DeTable, prefix: &str) {
        for (name, value) in table {
            let key = format!("{prefix}{}", name.get_ref());
            let inside = format!("{key}.");
            let is_section = self.known.iter().any(|known| known.starts_with(&inside));
            let shown = quoted(&key);
            let message = match value.get_ref() {
                _ if name.get_ref().contains('.') => {
                    format!("unknown key {shown}: write a dotted key without quotes")
                }
                _ if self.known.contains(&key) => continue,
                DeValue::Table(inner) if is_section => {
                    self.refuse_unknown_in(inner, &inside);
                    continue;
                }
                DeValue::Table(_) => format!("unknown section {shown}{}", self.section_hint(&key)),
                _ if is_section && self.key_hint(&key).is_empty() => {
                    format!("`{key}` must be a section, written [{key}] on a line of its own")
                }
                _ => format!("unknown key {shown}{}", self.key_hint(&key)),
            };
            self.report(name.span().start, message);
        }
    }

    fn section_hint(&self, section: &str) -> String {
        let sections = self.known.iter().map(|key| split(key).0);
        nearest(section, sections.filter(|known| !known.is_empty()))
            .map_or_else(String::new, |known| format!("; did you mean [{known}]?"))
    }

    fn key_hint(&self, key: &str) -> String {
        let (section, name) = split(key);
        let known = || self.known.iter().map(|key| split(key));
        let siblings = known()
            .filter(|(home, _)| *home == section)
            .map(|(_, name)| name);
        if let Some(meant) = nearest(name, siblings) {
            return format!("; did you mean `{meant}`?");
        }
        let meant = nearest(name, known().map(|(_, name)| name));
        match known().find(|(_, name)| Some(*name) == meant) {
            Some(("", meant)) => format!("; `{meant}` belongs at the top, above every section"),
            Some((home, meant)) => format!("; `{meant}` belongs under [{home}]"),
            None => String::new(),
        }
    }
}

fn split(key: &str) -> (&str, &str) {
    key.rsplit_once('.').unwrap_or(("", key))
}

/// The known word that `typed` is most likely a slip for, or the start of.
pub fn nearest<'k>(typed: &str, known: impl Iterator<Item = &'k str>) -> Option<&'k str> {
    if typed.len() > 80 {
        return None;
    }
    let typed = typed.to_lowercase().replace(['-', ' '], "_");
    known
        .filter_map(|word| {
            let edits = strsim::levenshtein(&typed, word);
            let shares_a_stem =
                typed.len() >= 4 && (word.starts_with(&typed) || typed.starts_with(word));
            (edits <= word.len().div_ceil(3) || shares_a_stem).then_some((edits, word))
        })
        .min()
        .map(|(_, word)| word)
}
