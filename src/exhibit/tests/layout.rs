//! The layout audit, over every screen at every stated size.

use std::collections::BTreeSet;

use crate::content::{language, translation};
use crate::desk::edition::Edition;
use crate::exhibit::tour::{SIZES, Setting, Tour};

/// The narrowest screen and the lowest, where long words tell first.
const SMALLEST: [[u32; 2]; 2] = [[320, 568], [844, 390]];

/// Every language is walked on the smallest screens. The other sizes are dealt out among them,
/// differently in each setting.
fn assert_flawless(edition: Option<&Edition>, others: &[[u32; 2]], setting: Setting) {
    let codes: Vec<_> = language::codes().collect();
    let dealt = (others.iter().filter(|size| !SMALLEST.contains(size)))
        .zip(codes.iter().cycle().skip(setting as usize));
    let smallest = SMALLEST
        .iter()
        .flat_map(|size| codes.iter().map(move |code| (size, code)));
    let mut found = BTreeSet::new();
    for (&size, code) in smallest.chain(dealt) {
        let tour = Tour {
            size,
            strings: translation::built_in(code),
            setting,
            edition: edition.cloned(),
            claim: Tour::LONG_CLAIM.to_owned(),
            only: String::new(),
            quality: None,
            from_disk: None,
        };
        tour.walk(false, |stop| {
            found.extend(
                stop.flaws
                    .iter()
                    .map(|(kind, words)| format!("{code} {size:?} {}: {kind}: {words}", stop.name)),
            );
        });
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn on_a_desktop_or_a_phone() {
    assert_eq!(crate::desk::count_characters(Tour::LONG_CLAIM), 60);
    assert_flawless(None, &SIZES, Setting::Desktop);
}

#[test]
fn in_the_kiosk() {
    assert_flawless(None, &SIZES, Setting::Kiosk);
}

#[test]
fn with_lowered_controls() {
    assert_flawless(None, &SIZES, Setting::Lowered);
}

#[test]
fn with_tiles_and_facts() {
    for setting in [Setting::Desktop, Setting::Lowered] {
        assert_flawless(Edition::named("myths"), &[[1280, 720]], setting);
    }
}

#[test]
fn the_audit_sees_a_screen_that_is_too_small() {
    let (claim, only) = (Tour::LONG_CLAIM.to_owned(), "desk".to_owned());
    let tour = Tour {
        size: [150, 200],
        strings: translation::built_in("en"),
        setting: Setting::Desktop,
        edition: None,
        claim,
        only,
        quality: None,
        from_disk: None,
    };
    let mut kinds = BTreeSet::new();
    tour.walk(false, |stop| {
        kinds.extend(stop.flaws.iter().map(|(kind, _)| *kind));
    });
    assert!(
        kinds.contains("small") && kinds.contains("tiny"),
        "{kinds:?}"
    );
}
