//! The order of the source's folders, as docs/architecture.md gives it.

#![expect(clippy::unwrap_used, reason = "a test may fail by panicking")]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const TOP: [&str; 12] = [
    "base",
    "content",
    "signal",
    "recordings",
    "sensors",
    "desk",
    "examiner",
    "chair",
    "print",
    "kiosk",
    "exhibit",
    "cli",
];
const EXHIBIT: [&str; 9] = [
    "workarounds",
    "examination",
    "display",
    "input",
    "views",
    "platform",
    "bench",
    "tour",
    "tests",
];

fn under(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                [under(&path), vec![path]].concat()
            } else {
                vec![path]
            }
        })
        .collect()
}

/// A module's place in the order: its top folder, then its folder within the exhibit.
fn rank(module: &[&str]) -> (Option<usize>, Option<usize>) {
    let place = |order: &[&str], index| {
        order
            .iter()
            .position(|name| Some(name) == module.get(index))
    };
    (
        place(&TOP, 0),
        place(&EXHIBIT, 1).filter(|_| module[0] == "exhibit"),
    )
}

/// What a file names that comes after it, by `crate::` or by `super::`.
fn against_the_order(module: &[&str], code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let paths = code.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c)));
    let is_wrong = |path: &&str| {
        let names: Vec<&str> = path.split("::").collect();
        let ups = names.iter().take_while(|name| **name == "super").count();
        let named = match (names[0], ups) {
            ("crate", _) => names[1..].to_vec(),
            ("bevy", _) => return names.len() > 1 && module[0] != "exhibit",
            (_, 0) => return false,
            _ => [&module[..module.len().saturating_sub(ups)], &names[ups..]].concat(),
        };
        let (own, named) = (rank(module), rank(&named));
        // `crate::{…}` would hide what is named.
        path.ends_with("crate::") || (named > own && (own.1.is_some() || named.0 > own.0))
    };
    paths.filter(is_wrong).map(str::to_owned).collect()
}

#[test]
fn no_module_imports_from_a_later_folder() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in under(&source)
        .iter()
        .filter(|path| path.extension().is_some_and(|ending| ending == "rs"))
    {
        let inner = path.strip_prefix(&source).unwrap().with_extension("");
        let module: Vec<&str> = inner
            .iter()
            .map(|name| name.to_str().unwrap())
            .filter(|name| *name != "mod")
            .collect();
        // A test may use whatever it needs.
        if !["lib", "main"].contains(&module[0]) && !module.contains(&"tests") {
            assert!(
                TOP.contains(&module[0]),
                "{} has no place in the order",
                module[0]
            );
            let wrong = against_the_order(&module, &std::fs::read_to_string(path).unwrap());
            assert!(wrong.is_empty(), "{} imports {wrong:?}", inner.display());
        }
    }
}

#[test]
fn an_import_against_the_order_is_seen() {
    for (module, code) in [
        (&["signal", "beats"][..], "use crate::chair::Card;"),
        (&["signal", "beats"], "use super::super::desk::Claim;"),
        (&["desk"], "use crate::{base, print};"),
        (&["desk"], "use bevy::prelude::*;"),
        (
            &["exhibit", "examination", "desk"],
            "crate::exhibit::display::Awake",
        ),
    ] {
        assert_eq!(against_the_order(module, code).len(), 1, "{code}");
    }
}

#[test]
fn each_folder_has_a_name_of_its_own() {
    let mut seen = BTreeMap::new();
    for folder in under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
        .into_iter()
        .filter(|path| path.is_dir())
    {
        let name = folder.file_name().unwrap().to_str().unwrap().to_owned();
        if !["tests", "native"].contains(&name.as_str()) {
            assert_eq!(
                seen.insert(name, folder.clone()),
                None,
                "{}",
                folder.display()
            );
        }
    }
}
