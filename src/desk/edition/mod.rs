//! An edition: one subject's title, wording, standing claims, facts and word tiles. The rule is the same in all.

mod facts;
mod read;
#[cfg(test)]
mod tests;
mod tiles;

use std::sync::LazyLock;

pub use facts::{Fact, Facts, Truth};
pub use tiles::{SLOTS, TileChoice, Tiles};

use super::Claim;
use crate::content::strings::Strings;

/// Each one's file, comments and all. The first is the default.
const FILES: [&str; 2] = [
    include_str!("../../../assets/editions/crypto.toml"),
    include_str!("../../../assets/editions/myths.toml"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Edition {
    /// Small letters, digits and hyphens, so that it can stand in a link as it is.
    pub name: String,
    /// With none, it changes nothing, and so suits every language.
    versions: Vec<Version>,
    /// Whether its file may have meant to have tiles, and a mistake has left it none.
    pub lost_tiles: bool,
}

/// An edition in one of its languages.
#[derive(Clone, Debug, Default, PartialEq)]
struct Version {
    language: String,
    words: Strings,
    standing: Vec<Claim>,
    /// For the claims of every language, since a visitor may switch with a claim on the desk.
    facts: Vec<(Claim, Fact)>,
    tiles: Option<Tiles>,
}

impl Default for Edition {
    fn default() -> Self {
        Self::built_in()[0].clone()
    }
}

impl Edition {
    pub fn built_in() -> &'static [Self] {
        // The tests hold the built-in files to having no problems.
        static PARSED: LazyLock<Vec<Edition>> = LazyLock::new(|| {
            let parsed = FILES.iter().filter_map(|text| Edition::parse("", text).0);
            parsed.collect()
        });
        &PARSED
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        (Self::built_in().iter()).find(|edition| edition.name.eq_ignore_ascii_case(name))
    }

    /// Stands in for a file that is past reading.
    pub fn unreadable() -> Self {
        Self {
            lost_tiles: true,
            ..Self::default()
        }
    }

    /// A built-in edition's file.
    pub fn file_text(&self) -> Option<&'static str> {
        let place = Self::built_in().iter().position(|known| known == self)?;
        Some(FILES[place])
    }

    pub fn is_default(&self) -> bool {
        self.name == Self::built_in()[0].name
    }

    pub fn has_language(&self, tag: &str) -> bool {
        self.versions.is_empty() || self.version_in(tag).is_some()
    }

    pub fn has_tiles(&self) -> bool {
        self.versions.iter().any(|version| version.tiles.is_some())
    }

    /// One with facts or tiles is taken to be, and has the word filter wherever it runs.
    pub fn is_for_families(&self) -> bool {
        self.has_tiles() || self.versions.iter().any(|it| !it.facts.is_empty())
    }

    /// Whether its own file gives this claim a fact, which the word filter may then not overrule.
    pub fn vouches_for(&self, claim: &Claim) -> bool {
        let mut facts = self.versions.iter().flat_map(|version| &version.facts);
        facts.any(|(known, _)| known.shown() == claim.shown())
    }

    /// These strings, with the edition's wording in their language laid over them.
    pub fn reword(&self, strings: &Strings) -> Strings {
        let mut reworded = strings.clone();
        if let Some(version) = self.version_in(strings.language_tag()) {
            reworded.extend(&version.words);
        }
        reworded
    }

    /// Empty if it leaves them to the strings.
    pub fn standing(&self, strings: &Strings) -> &[Claim] {
        self.nearest_version(strings)
            .map_or(&[], |version| &version.standing)
    }

    pub fn tiles(&self, strings: &Strings) -> Option<&Tiles> {
        self.nearest_version(strings)?.tiles.as_ref()
    }

    fn version_in(&self, tag: &str) -> Option<&Version> {
        (self.versions.iter()).find(|version| version.language.eq_ignore_ascii_case(tag))
    }

    /// In a language that it lacks, its first stands in.
    fn nearest_version(&self, strings: &Strings) -> Option<&Version> {
        self.version_in(strings.language_tag())
            .or(self.versions.first())
    }
}
