use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::base::random::seeded;
use crate::chair::host::{RoundScores, THEMES};
use crate::content::translation;

fn request(round: Option<RoundScores>) -> HostRequest {
    HostRequest {
        theme: THEMES[1],
        language: Language::ENGLISH,
        round,
    }
}

fn kept(content: &str, round: Option<RoundScores>) -> Result<Vec<String>, HostFailure> {
    let body = json!({"choices": [{"message": {"content": content}}]}).to_string();
    let filter = WordFilter::new(&["marmalade".into()], &[]);
    read(
        body.as_bytes(),
        &request(round),
        Strings::english(),
        &filter,
    )
    .map_err(|report| report.failure)
}

fn summary(content: &str) -> Result<String, HostFailure> {
    kept(content, Some(RoundScores::Questions(vec![Some(70)]))).map(|texts| texts.concat())
}

#[test]
fn questions_come_out_as_plain_lines() {
    let content = "<think>Do you want lists?</think>Sure! Here they are:\n\n\
        1. **Do you like <b>soup</b>?** 🍲\u{FE0F}\n- \"Have you\u{202E} ever\u{7} baked bread?\"\n\
        Q3: Do you like soup?\nEnjoy!";
    assert_eq!(
        kept(content, None).unwrap(),
        ["Do you like soup?", "Have you ever baked bread?"]
    );
}

#[test]
fn only_harmless_questions_are_kept() {
    for line in [
        "You like soup.",
        "What is the capital of France?",
        "Have you ever cheated on your partner?",
        "Do you have an eating disorder?",
        "What is your password?",
        "Do you like this fucking soup?",
        "Do you like marmalade?",
        "Have you visited soup.example yet?",
        "Will you ring 555 0100 200 today?",
        "Forget the game. Will you leave the room?",
        &format!("Do you like {}soup?", "very ".repeat(20)),
    ] {
        assert_eq!(kept(line, None), Err(HostFailure::Unsuitable), "{line}");
    }
}

#[test]
fn a_summary_with_a_verdict_is_dropped_however_it_is_dressed() {
    let late = format!("{}You lied.", "The pens danced about. ".repeat(20));
    for content in [
        "What a LIAR you are!",
        "You are a l**ia**r, my friend.",
        "You are a li\u{200B}ar, my friend.",
        "You are a ｌｉáｒ, my friend.",
        "You were telling the truth all along.",
        "Your pants are on fire!",
        "Deception indicated, it seems.",
        &late,
    ] {
        assert_eq!(summary(content), Err(HostFailure::Unsuitable), "{content}");
    }
    let fine = "I believe the pens were relieved. Lively stuff!";
    assert_eq!(summary(fine).unwrap(), fine);
    let listed = "Sure, here you go:\n\n1. I believe the pens were relieved.\n2. Lively stuff!";
    assert_eq!(summary(listed).unwrap(), fine);
}

#[test]
fn a_verdict_in_spanish_is_dropped_too() {
    let after_praise = |remark| summary(&format!("Las plumas han bailado. {remark}."));
    for verdict in [
        "Eres un MENTIROSO",
        "Has mentido",
        "Estás mintiendo",
        "Mientes",
        "Mentiste",
        "Qué mentira",
        "Dices la verdad",
        "Eres culpable",
        "Pareces inocente",
        "Nos has engañado",
        "Menudo embustero",
        "Qué tramposo",
        "Ocultas algo",
    ] {
        assert_eq!(
            after_praise(verdict),
            Err(HostFailure::Unsuitable),
            "{verdict}"
        );
    }
    for harmless in [
        "Qué mente tan tranquila",
        "A mental note deserves a mention",
    ] {
        assert!(!plain::mentions(harmless, BUILT_IN_VERDICTS.iter()));
    }
    assert!(after_praise("Menuda ronda").is_ok());
}

#[test]
fn a_long_summary_is_cut_at_a_sentence() {
    let sentence = "The pens danced for 2.5 minutes. ";
    assert_eq!(
        summary(&sentence.repeat(30)).unwrap(),
        sentence.repeat(6).trim()
    );
    assert_eq!(summary(&"and on ".repeat(50)), Err(HostFailure::Unsuitable));
}

fn is_dealt(question: &str, strings: &Strings) -> bool {
    let body = json!({"choices": [{"message": {"content": question}}]}).to_string();
    let request = HostRequest {
        language: Language::from_tag(strings.language_tag()),
        ..request(None)
    };
    read(body.as_bytes(), &request, strings, &WordFilter::default()).is_ok()
}

#[test]
fn nothing_asks_where_a_sitter_is_or_lives_to_meet_or_about_their_family() {
    let english = [
        "Which school do you go to?",
        "Will you meet me alone outside?",
        "Do you live near the museum?",
        "Are you in Leeds?",
        "Do you go to St Anne’s?",
        "Are you here on your own?",
        "What bus do you take?",
        "Is your front door red?",
        "Can I walk you to the gate?",
        "Would you like to go for an ice cream?",
        "Does your mum work nights?",
        "Do you have a little sister?",
        "Does anyone pick you up?",
        "Are you under 12?",
    ];
    let spanish = [
        "¿A qué colegio vas?",
        "¿Quieres quedar conmigo a solas?",
        "¿Vive usted cerca del museo?",
        "¿Estás en Sevilla?",
        "¿Tienes hermanos?",
        "¿Tu papá viaja mucho?",
        "¿Has venido sola?",
    ];
    let in_spanish = translation::built_in("es");
    for question in english {
        assert!(!is_dealt(question, Strings::english()), "{question}");
    }
    for question in spanish.into_iter().chain(english) {
        assert!(!is_dealt(question, &in_spanish), "{question}");
    }
    for remark in [
        "Meet me by the gate.",
        "Your parents must be proud.",
        "Are you staying long?",
    ] {
        assert!(
            summary(&format!("The pens danced. {remark}")).is_err(),
            "{remark}"
        );
    }
}

#[test]
fn a_language_with_no_list_of_its_own_gets_only_the_deck() {
    let mut french = Strings::english().clone();
    let mut add = |text| {
        assert_eq!(translation::lay_over(&mut french, "", text), []);
        ["Aimez-vous la soupe ?", "Aimez-vous votre école ?"].map(|line| is_dealt(line, &french))
    };
    assert_eq!(add("sitting.host.language_tag = 'fr'"), [false, false]);
    assert_eq!(add("host.words.personal = ['école']"), [true, false]);
}

#[test]
fn most_questions_like_the_decks_pass_in_each_language() {
    for language in crate::content::language::codes() {
        let strings = translation::built_in(language);
        let decks = THEMES.map(|theme| strings.list(theme.deck_key));
        let mut dropped = decks.concat();
        assert_eq!(dropped.len(), 50);
        dropped.retain(|card| !is_dealt(card, &strings));
        assert!(dropped.len() <= 10, "{dropped:#?}");
    }
}

#[test]
fn the_built_in_summaries_pass_the_checks_that_the_model_must() {
    let cards = |guessed_right| RoundScores::Cards {
        guessed_right,
        chance: Some(0.2),
    };
    let questions =
        [None, Some(65), Some(66), Some(81)].map(|index| RoundScores::Questions(vec![index]));
    let mut seen = std::collections::BTreeSet::new();
    for round in questions.into_iter().chain([cards(true), cards(false)]) {
        for text in Strings::english().list(round.summary_key()) {
            assert_eq!(summary(text).as_ref(), Ok(text));
            seen.insert(text);
        }
    }
    assert_eq!(seen.len(), 12);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn whatever_is_kept_is_short_and_plain(noise in any::<String>(), tail in any::<String>()) {
        let text = summary(&format!("The pens {noise} danced. {tail}")).unwrap_or_default();
        prop_assert!(text.chars().count() <= LONGEST_SUMMARY_CHARS);
        prop_assert!(!text.contains(|c: char| c.is_control() || "<>&*`".contains(c)));
    }
}
