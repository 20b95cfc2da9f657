//! A TOML file read key by key, so that every fault in it is named with its line and the rest still holds.

mod syntax;
mod unknown;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::Path;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub use syntax::BACKSLASH_HINT;
pub use unknown::nearest;

use super::value::{Value, count_within, whole};

/// One fault in a file that staff wrote.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {message}", line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub message: String,
}

impl Problem {
    /// A fault of a whole file or folder.
    pub fn with(path: &Path, message: String) -> Self {
        Self {
            file: path.display().to_string().replace(char::is_control, "?"),
            line: None,
            message,
        }
    }
}

#[derive(Default)]
pub struct Document<'a> {
    file: &'a str,
    text: &'a str,
    line_starts: Vec<usize>,
    root: DeTable<'a>,
    /// Every dotted key that was asked for. Any other is unknown.
    known: Vec<String>,
    problems: Vec<Problem>,
    /// Those that are not valid TOML. Their problems come first, one for each.
    broken_lines: BTreeSet<usize>,
    /// Those whose value was accepted.
    sound_lines: BTreeSet<usize>,
}

impl<'a> Document<'a> {
    pub fn parse(file: &'a str, text: &'a str) -> Self {
        let (root, errors) = DeTable::parse_recoverable(text);
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let mut document = Self {
            file,
            text,
            line_starts: std::iter::once(0).chain(breaks).collect(),
            root: root.into_inner(),
            ..Self::default()
        };
        for error in errors {
            let at = error.span().map_or(0, |span| span.start);
            let line = document.line_of(at);
            // One slip sets off several errors, and the first is the one that helps.
            if document.broken_lines.insert(line) {
                let cause = syntax::explain(error.message(), document.line(line));
                document.report(at, format!("not valid TOML: {cause}"));
            }
        }
        document
    }

    /// False when the syntax is broken somewhere. The other lines can still be read.
    pub fn is_toml(&self) -> bool {
        self.broken_lines.is_empty()
    }

    /// Reads `version`, and is false for a file that is newer than the program.
    pub fn is_of_version(&mut self, newest: u32) -> bool {
        let is_newer = self.get_or("version", newest, whole(1..=u32::MAX)) > newest;
        if is_newer {
            let fault = format!("is newer than this program, which reads version {newest}");
            self.reject("version", &fault);
        }
        !is_newer
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// Whether a key holds a value of its own, and not a section.
    pub fn has_value(&self, key: &str) -> bool {
        self.find(key)
            .is_some_and(|found| !found.get_ref().is_table())
    }

    /// The value of a key, if it is there and `read` accepts it. A refusal continues "KEY …".
    pub fn get<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Value) -> Result<T, String>,
    ) -> Option<T> {
        self.known.push(key.to_owned());
        // For a value that is not there, the parser makes up a 0 with no place in the text.
        let found = self.find(key).filter(|found| !found.span().is_empty())?;
        let span = found.span();
        let at = span.start;
        let lines = self.line_of(at)..=self.line_of(span.end);
        if self.broken_lines.range(lines.clone()).next().is_some() {
            let meant = syntax::meant_value(self.line(*lines.start()));
            let meant = Spanned::new(span, meant.filter(|_| lines.count() == 1)?);
            return read(Value::new(&meant, self.text)).ok();
        }
        let value = read(Value::new(found, self.text))
            .map_err(|fault| self.report(at, format!("`{key}` {fault}")))
            .ok()?;
        self.sound_lines.extend(lines);
        Some(value)
    }

    /// As [`Self::get`], for a key that has no default.
    pub fn require<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(Value) -> Result<T, String>,
    ) -> Option<T> {
        if !self.has(key) {
            self.reject(key, "is missing");
        }
        self.get(key, read)
    }

    /// The dotted keys of the sections that the writer named under `key`, in the file's order.
    /// Of too many, the first are given.
    pub fn sections(&mut self, key: &str, counts: RangeInclusive<usize>) -> Vec<String> {
        let table = self.find(key).map(|found| found.get_ref().as_table());
        let names = table.flatten().into_iter().flat_map(DeTable::keys);
        let mut names: Vec<_> = names.collect();
        names.sort_by_key(|name| name.span().start);
        let keys = names.iter().map(|name| format!("{key}.{}", name.get_ref()));
        let mut keys: Vec<_> = keys.collect();
        let sound = match table {
            Some(None) => Err(format!("must be sections, each headed [{key}.NAME]")),
            _ => count_within(keys.len(), &counts, "sections"),
        };
        if keys.is_empty() || keys.len() > *counts.end() {
            self.known.push(key.to_owned());
            keys.truncate(*counts.end());
        }
        if let Err(fault) = sound {
            self.reject(key, &fault);
        }
        keys
    }

    /// As [`Self::get`], for a key that has a default.
    pub fn get_or<T>(
        &mut self,
        key: &str,
        default: T,
        read: impl FnOnce(Value) -> Result<T, String>,
    ) -> T {
        self.get(key, read).unwrap_or(default)
    }

    /// The items of a list that `read` accepts. Each of the others is reported on its own line.
    pub fn list<T>(
        &mut self,
        key: &str,
        mut read: impl FnMut(Value) -> Result<T, String>,
    ) -> Option<Vec<T>> {
        let results = self.get(key, |list| {
            let result = |item: Value| (item.parsed.span().start, read(item));
            Ok(list.items()?.map(result).collect::<Vec<_>>())
        })?;
        let first_line = self.line_of(self.find(key)?.span().start);
        let mut accepted = Vec::new();
        for ((at, result), place) in results.into_iter().zip(1..) {
            match result {
                Ok(item) => accepted.push(item),
                Err(fault) => {
                    self.report(at, format!("item {place} of `{key}` {fault}"));
                    self.sound_lines.remove(&first_line);
                }
            }
        }
        Some(accepted)
    }

    /// Reports a fault that the value of a key does not show by itself. A key that is not there
    /// is reported where it belongs.
    pub fn reject(&mut self, key: &str, fault: &str) {
        let mut homes = std::iter::successors(Some(key), |key| Some(key.rsplit_once('.')?.0));
        let found = homes.find_map(|home| self.find(home));
        let at = found.map_or(0, |found| found.span().start);
        self.report(at, format!("`{key}` {fault}"));
    }

    pub fn is_faultless(&self) -> bool {
        self.problems.is_empty()
    }

    pub fn into_problems(mut self) -> Vec<Problem> {
        // What else seems wrong may only follow from the broken syntax.
        if !self.is_toml() {
            self.problems.truncate(self.broken_lines.len());
        }
        self.problems.sort_by_key(|problem| problem.line);
        self.problems
    }

    fn find(&self, key: &str) -> Option<&Spanned<DeValue<'a>>> {
        let mut names = key.split('.');
        let first = self.root.get(names.next()?)?;
        names.try_fold(first, |found, name| found.get_ref().as_table()?.get(name))
    }

    fn line(&self, number: usize) -> &'a str {
        let rest = &self.text[self.line_starts[number - 1]..];
        rest.lines().next().unwrap_or_default()
    }

    fn line_of(&self, at: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= at)
    }

    fn report(&mut self, at: usize, message: String) {
        self.problems.push(Problem {
            file: self.file.to_owned(),
            line: Some(self.line_of(at)),
            message,
        });
    }
}
