//! The AI host's part in a visit, against a mock server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::time::Duration;

use super::*;
use crate::chair::host::{Host, HostFailure, HostSettings, RoundScores, THEMES};
use crate::chair::hosting::Dealer;
use crate::content::strings::Wording;
use crate::content::translation;
use crate::signal::ScoredWindow;

fn hosted() -> (Sitter, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let settings = HostSettings {
        endpoint: format!("http://{}/v1", listener.local_addr().unwrap()),
        timeout_seconds: 100,
        key_variable: String::new(),
        ..HostSettings::default()
    };
    let setup = ChairSetup {
        host: Host::new(&settings).unwrap(),
        ..ChairSetup::default()
    };
    (Sitter::on(SIMULATED, setup, 1).calibrated(), listener)
}

/// Answers the next request, lets the visit take the answer, and gives the request's body.
fn serve(listener: &TcpListener, content: &str, visitor: &mut Sitter) -> Option<String> {
    let mut stream = BufReader::new(listener.accept().unwrap().0);
    let mut head = String::new();
    while stream.read_line(&mut head).unwrap() > 2 {}
    let head = head.to_lowercase();
    let length = (head.lines()).find_map(|line| line.strip_prefix("content-length: "));
    let mut body = vec![0; length.unwrap().parse().unwrap()];
    stream.read_exact(&mut body).unwrap();
    let reply = serde_json::json!({"choices": [{"message": {"content": content}}]}).to_string();
    let head = format!("HTTP/1.1 200 OK\r\nContent-Length: {}", reply.len());
    write!(stream.get_mut(), "{head}\r\n\r\n{reply}").unwrap();
    while visitor.0.hosting.is_writing() {
        std::thread::sleep(Duration::from_millis(5));
        visitor.0.advance(0.0, Strings::english());
    }
    String::from_utf8(body).ok()
}

#[test]
fn the_host_is_sent_what_was_shown_only_after_consent_and_its_words_are_labelled() {
    let (mut visitor, listener) = hosted();
    visitor.act(Action::AllowHost(true));
    visitor.play_questions(1);
    visitor.act(Action::Back);
    visitor.act(Action::ReadHostOffer);
    visitor.act(Action::ChooseTheme(THEMES[1]));
    assert!(!visitor.0.hosting.has_consent && !visitor.0.hosting.is_writing());

    // Had anything been sent before, it would be first in line.
    let shown = visitor.0.hosting.body(None, Strings::english());
    visitor.act(Action::AllowHost(true));
    let written = "Do you like cold toast?\nDo you butter both sides?";
    assert_eq!(serve(&listener, written, &mut visitor), shown);
    visitor.play_questions(1);
    assert_eq!(
        visitor.seat.round()[0].label.text(Strings::english()),
        "[AI-generated] Do you like cold toast?"
    );

    let round = RoundScores::Questions(
        visitor
            .seat
            .round()
            .iter()
            .map(ScoredWindow::index)
            .collect(),
    );
    let expected = visitor.0.hosting.body(Some(round), Strings::english());
    assert_eq!(
        serve(&listener, "The pens loved it!", &mut visitor),
        expected
    );
    assert!(matches!(
        visitor.0.hosting.summary(),
        Some(Label::FromHost(_))
    ));
    visitor.insist(Action::Leave);
    assert!(!visitor.0.hosting.has_consent && visitor.0.hosting.summary().is_none());
}

#[test]
fn a_silent_host_holds_nothing_up() {
    let (mut visitor, _listener) = hosted();
    visitor.act(Action::ReadHostOffer);
    visitor.act(Action::AllowHost(true));
    visitor.play_questions(1);
    assert!(
        !visitor.seat.round()[0]
            .label
            .text(Strings::english())
            .contains("AI-generated")
    );
    visitor.wait(101.0);
    let hosting = &visitor.0.hosting;
    assert_eq!(hosting.failure, Some(HostFailure::TimedOut));
    assert!(matches!(hosting.summary(), Some(Label::Listed(..))));
}

#[test]
fn the_deck_stands_in_for_a_reply_with_nothing_fit_in_it() {
    let (mut visitor, listener) = hosted();
    visitor.act(Action::ReadHostOffer);
    visitor.act(Action::AllowHost(true));
    serve(&listener, "Are you a liar?", &mut visitor);
    assert_eq!(visitor.0.hosting.failure, Some(HostFailure::Unsuitable));
    visitor.play_questions(1);
    assert!(matches!(visitor.seat.round()[0].label, Label::Listed(..)));
}

#[test]
fn the_deck_repeats_nothing_until_it_is_spent_whatever_the_language() {
    let languages = ["en", "de"].map(translation::built_in);
    let mut hosting = Hosting::new(None, 1);
    let deal = |turn: usize| Dealer(&mut hosting, &languages[turn % 2]).deal().unwrap();
    let dealt: Vec<_> = (0..20).map(deal).collect();
    for ten in dealt.windows(10) {
        assert_eq!(std::collections::BTreeSet::from_iter(ten).len(), 10);
    }
}

#[test]
fn a_museums_deck_of_one_question_never_runs_out_or_blanks_an_earlier_one() {
    let (key, mut strings) = (THEMES[0].deck_key, translation::built_in("es"));
    strings.set(key.into(), Wording::List(vec!["¿Te gusta el pan?".into()]));
    let mut hosting = Hosting::new(None, 1);
    for _ in 0..3 {
        let dealt = Dealer(&mut hosting, &strings).deal().unwrap();
        assert_eq!(dealt.words(&strings), "¿Te gusta el pan?");
    }
    let english = Strings::english().list(key);
    assert_eq!(Label::Listed(key, 7).words(&strings), english[7]);
}
