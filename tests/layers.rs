//! The order of the source's folders, and who may change the state, as docs/architecture.md gives them.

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

/// Each file under a folder of `src` with its code, tests left out.
fn product_code(folder: &str) -> Vec<(PathBuf, String)> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = under(&source.join(folder)).into_iter().filter_map(|path| {
        let inner = path.strip_prefix(&source).unwrap().with_extension("");
        let text = std::fs::read_to_string(&path).ok()?;
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        (!inner.iter().any(|name| name == "tests")).then(|| (inner, code.to_owned()))
    });
    files.collect()
}

/// The name that follows each of these openings.
fn named_after<'a>(code: &'a str, openings: &[&str]) -> Vec<&'a str> {
    let rests = (openings.iter()).flat_map(|opening| code.split(opening).skip(1));
    let names = rests.filter_map(|rest| {
        let mut words = rest.split(|c: char| !(c.is_alphanumeric() || c == '\''));
        words.find(|word| word.starts_with(char::is_uppercase))
    });
    names.collect()
}

const WRITING: [&str; 3] = ["ResMut<", "resource_mut::<", "resource_scope::<"];

#[test]
fn only_the_examination_changes_the_state() {
    let examination = product_code("exhibit/examination");
    let resources =
        (examination.iter()).flat_map(|(_, code)| code.split("#[derive(Resource").skip(1));
    let mut state: Vec<_> = (resources
        .map(|rest| named_after(rest.split_once("\npub").unwrap().1, &[" "])[0]))
    .collect();
    // These two are measured from the frames.
    state.retain(|name| !["Clock", "GraphicsQuality"].contains(name));
    assert!(
        state.contains(&"Visitor") && state.contains(&"Venue"),
        "{state:?}"
    );
    let mut writers = product_code("exhibit");
    writers
        .retain(|(_, code)| (named_after(code, &WRITING).iter()).any(|name| state.contains(name)));
    let mut outside: Vec<_> = writers.into_iter().map(|(path, _)| path).collect();
    outside.retain(|path| !path.starts_with("exhibit/examination"));
    // A tour has no real sensor to open.
    assert_eq!(outside, [Path::new("exhibit/tour/stand_in")]);
}

#[test]
fn the_overlay_keeps_nothing_outside_eguis_memory_and_has_one_way_out() {
    let code = product_code("exhibit/views/overlay");
    let files_with = |sign: &str| {
        let found = code.iter().filter(|(_, code)| code.contains(sign));
        let mut names: Vec<_> = (found.map(|(path, _)| path.file_name().unwrap())).collect();
        names.sort();
        names
    };
    // The digests of the last frame's pixels, and the handle of egui itself.
    assert_eq!(files_with("Local<"), ["repainting"]);
    assert_eq!(files_with("derive(Resource"), ["screen"]);
    assert_eq!(files_with("ResMut<"), ["output", "repainting"]);
    assert_eq!(files_with("MessageWriter<"), ["output"]);
}
