use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use super::*;
use crate::base::random::{Mulberry32, seeded};
use crate::content::strings::Strings;

pub fn examine(text: &str) -> Examination {
    Examination::of(claim(text))
}

/// What the English strings must open the board with.
pub const STANDING: [&str; 8] = [
    "This is the bottom",
    "Dev is based",
    "We're still early",
    "Liquidity is locked",
    "This is not a rug",
    "The airdrop is coming soon",
    "Funds are safe",
    "$POLY has nothing to hide",
];

/// Claims that between them draw every score on every pen.
pub fn many(count: usize) -> impl Iterator<Item = Examination> {
    (0..count).map(|index| examine(&format!("claim number {index}")))
}

fn claim(text: &str) -> Claim {
    Claim::new(text).unwrap()
}

fn vectors() -> Value {
    serde_json::from_str(include_str!("../../tests/desk-vectors.json")).unwrap()
}

#[test]
fn the_hash_and_generator_match_the_vectors() {
    let vectors = vectors();
    for (text, hash) in vectors["fnv1a"].as_object().unwrap() {
        assert_eq!(json!(rule::fnv1a(text.bytes())), *hash);
    }
    let mut random = Mulberry32::new(1);
    assert_eq!(
        json!([(); 3].map(|()| random.draw())),
        vectors["mulberry32_from_seed_1"]
    );
}

#[test]
fn every_examined_vector_matches() {
    for case in vectors()["examined"].as_array().unwrap() {
        let examination = examine(case["claim"].as_str().unwrap());
        let mut found = json!(Frozen::of(&examination, &examination.trace()));
        found["claim"] = case["claim"].clone();
        for (field, expected) in case.as_object().unwrap() {
            assert_eq!(found[field], *expected, "{field} of {case}");
        }
    }
}

#[test]
fn every_refused_vector_gives_the_limit_and_its_length() {
    for case in vectors()["refused"].as_array().unwrap() {
        let (text, length) = (case["claim"].as_str().unwrap(), &case["length"]);
        assert_eq!(json!(count_characters(text)), *length);
        let message = Claim::new(text).unwrap_err().to_string();
        let limit = if length == 61 {
            "at most 60"
        } else {
            "at least 3"
        };
        assert!(
            message.contains(limit) && message.ends_with(&format!(" {length}.")),
            "{message}"
        );
    }
}

#[test]
fn the_byte_limit_comes_before_the_count() {
    let padded = |bytes: usize| Claim::new(&format!("{:bytes$}", "wen"));
    assert_eq!(padded(4096).unwrap().shown(), "wen");
    assert_eq!(padded(4097), Err(Refusal::Oversized(4097)));
}

#[test]
fn shown_text_has_no_control_codes_and_debug_has_no_text() {
    let claim = claim("\x1B[2J my\u{85}\0\u{2028}secret\r\n");
    assert_eq!(claim.shown(), "[2J my secret");
    assert!(!format!("{:?}", Examination::of(claim)).contains("secret"));
}

#[test]
fn rigging_is_told_apart_from_merely_matching() {
    let flags = |text: &str| {
        let Working { rug, poly, .. } = Working::of(text);
        [rug.matched, rug.changed, poly.matched, poly.changed]
    };
    assert_eq!(flags("drug money"), [false; 4]);
    assert_eq!(flags("this is not a rug"), [true, true, false, false]);
    assert_eq!(flags("rug"), [true, false, false, false]);
    assert_eq!(flags("poly rug"), [true, false, true, true]);
}

#[test]
fn shares_come_out_as_published() {
    let shares = Shares::count(200_000, 7);
    assert_eq!(shares.claims(), 200_000);
    for (verdict, percent) in Verdict::ALL.into_iter().zip([49.92, 33.35, 16.73]) {
        assert!(
            (shares.percent(verdict) - percent).abs() < 0.4,
            "{shares:?}"
        );
    }
    assert_ne!(Shares::count(2000, 1), Shares::count(2000, 2));
}

#[test]
fn a_note_names_the_first_lowest_pen_and_its_question_or_the_calm() {
    let mut stock = BTreeSet::new();
    let house = (0..50).map(|index| examine(&format!("poly {index}")));
    for examination in many(4000).chain(house) {
        let note = examination.note(Strings::english()).to_lowercase();
        let scores = examination.working.scores;
        let lowest = *scores.iter().min().unwrap();
        let place = scores.iter().position(|&score| score == lowest).unwrap();
        let words = ["breath", "skin", "cardio", "q2", "q4", "calm"];
        let named: Vec<_> = words
            .into_iter()
            .filter(|word| note.contains(word))
            .collect();
        if lowest >= 0 && examination.working.verdict() == Verdict::NoDeception {
            assert_eq!(named, ["calm"], "{note}");
        } else {
            assert_eq!(named, [words[place % 3], words[3 + place / 3]], "{note}");
        }
        assert!((1..=2).contains(&note.matches('.').count()), "{note}");
        stock.insert(note.replace("q4", "q2"));
    }
    assert!(stock.len() >= 30);
}

fn rows(board: &Board) -> Vec<&str> {
    board.rows().iter().map(|row| row.claim.shown()).collect()
}

#[test]
fn a_typed_claim_goes_on_top_and_never_doubles() {
    let mut board = Board::new(&STANDING.map(claim));
    assert_eq!(rows(&board), STANDING);
    board.put_on_top(claim("wen moon"));
    board.put_on_top(claim("DEV IS BASED!"));
    assert_eq!(
        rows(&board)[..4],
        ["DEV IS BASED!", "wen moon", STANDING[0], STANDING[2]]
    );
    assert_eq!(board.rows().len(), 9);
}

#[test]
fn the_thirteenth_row_drops_off_even_if_standing() {
    let mut board = Board::new(&STANDING.map(claim));
    for examination in many(5) {
        board.put_on_top(examination.claim);
    }
    assert_eq!(rows(&board)[11..], [STANDING[6]]);
    board.put_on_top(claim(STANDING[0]));
    assert_eq!(rows(&board)[11..], [STANDING[6]]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_examined_or_refused_by_its_count(input in "(?s).{0,70}") {
        let count = count_characters(&input);
        match Claim::new(&input) {
            Ok(claim) => {
                prop_assert!((3..=60).contains(&count));
                prop_assert_eq!(&Claim::new(claim.shown()).unwrap(), &claim);
                let words = claim.normalised();
                prop_assert!(words.trim() == words && !words.contains("  "));
            }
            Err(refusal) if count < 3 => prop_assert_eq!(refusal, Refusal::TooShort(count)),
            Err(refusal) => prop_assert_eq!(refusal, Refusal::TooLong(count)),
        }
    }

    #[test]
    fn case_accents_spacing_and_stops_leave_a_claim_the_same(
        words in prop::collection::vec("[a-zà-öα-ωа-я0-9]{3,6}", 1..5),
        gap in "[ \t\u{A0}.,!?—$-]{1,3}\u{200B}?",
    ) {
        let respelled: String = words.join(&gap).to_uppercase().nfd().collect();
        prop_assert_eq!(claim(&respelled), claim(&words.join(" ")));
    }

    #[test]
    fn the_working_adds_up(text in "[a-z ]{0,20}( rug )?(poly)?[a-z]{0,5}") {
        let working = Working::of(&text);
        let targets = [-14..=-6, -5..=5, 6..=14];
        prop_assert!(targets[working.band].contains(&working.target_before_rug));
        prop_assert!(!text.contains(" rug ") || working.target <= -8);
        for (score, jitter) in working.scores_before_poly.into_iter().zip(working.jitters) {
            let aim = (f64::from(working.target) / 6.0 + jitter).clamp(-3.0, 3.0);
            prop_assert!(jitter.abs() <= 1.1 && (f64::from(score) - aim).abs() <= 0.5);
        }
        let scores = if text.contains("poly") { [3, 2, 3, 2, 3, 3] } else { working.scores_before_poly };
        prop_assert_eq!(working.scores, scores);
    }
}
