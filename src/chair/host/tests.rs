//! The whole client, against a mock server on loopback.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use serde_json::json;

use super::*;

const QUESTIONS: HostRequest = HostRequest {
    theme: THEMES[1],
    language: Language::ENGLISH,
    round: None,
};

struct Mock {
    listener: TcpListener,
    host: Host,
}

impl Mock {
    fn new(key_variable: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let settings = HostSettings {
            endpoint: format!("http://{}/v1", listener.local_addr().unwrap()),
            model: "small".into(),
            timeout_seconds: 60,
            key_variable: key_variable.into(),
        };
        let host = Host::new(&settings).unwrap().unwrap();
        Self { listener, host }
    }

    /// The next request's connection, head in lower case, and body.
    fn accept(&self) -> (TcpStream, String, String) {
        let mut stream = BufReader::new(self.listener.accept().unwrap().0);
        let mut head = String::new();
        while stream.read_line(&mut head).unwrap() > 2 {}
        let head = head.to_lowercase();
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).unwrap();
        (stream.into_inner(), head, String::from_utf8(body).unwrap())
    }

    fn exchange(&self, request: HostRequest, reply: &str) -> (Reply, String, String) {
        let pending = self.host.ask(request);
        let (mut stream, head, body) = self.accept();
        // The client hangs up on a reply that is too large.
        drop(stream.write_all(reply.as_bytes()));
        drop(stream);
        (wait_for(pending), head, body)
    }

    fn has_no_caller(&self) -> bool {
        self.listener.set_nonblocking(true).unwrap();
        let outcome = self.listener.accept();
        self.listener.set_nonblocking(false).unwrap();
        outcome.is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }
}

fn poll(pending: &mut PendingReply, passed_seconds: f64) -> Option<Reply> {
    pending.poll(passed_seconds, Strings::english(), &WordFilter::default())
}

fn wait_for(mut pending: PendingReply) -> Reply {
    loop {
        if let Some(answer) = poll(&mut pending, 0.0) {
            return answer;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

fn http(status: &str, body: &str) -> String {
    format!(
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

fn completion(content: &str) -> String {
    http(
        "200 OK",
        &json!({"choices": [{"message": {"content": content}}]}).to_string(),
    )
}

fn summary() -> HostRequest {
    HostRequest {
        round: Some(RoundScores::Questions(vec![Some(58), None, Some(84)])),
        ..QUESTIONS
    }
}

fn failure_of(reply: Reply) -> (HostFailure, String) {
    let report = reply.unwrap_err();
    (report.failure, report.cause)
}

#[test]
fn what_is_sent_is_exactly_what_is_shown() {
    let mock = Mock::new("");
    let (answer, head, body) = mock.exchange(summary(), &completion("The pens loved it!"));
    assert!(
        head.starts_with("post /v1/chat/completions http/1.1\r\n"),
        "{head}"
    );
    assert!(!head.contains("authorization"), "{head}");
    assert_eq!(body, mock.host.body(&summary()));
    let expected = r#"{
  "model": "small",
  "messages": [
    {
      "role": "user",
      "content": "PROMPT"
    }
  ]
}"#;
    let prompt = "You host a party game in which a machine measures how excited a player gets. \
        On questions about food, where 50 is calm and 100 is very excited, the player scored: \
        58, unclear, 84. Tell the player how it went in two short, funny, kind sentences, in \
        English. Say nothing about lying, honesty or health.";
    assert_eq!(body, expected.replace("PROMPT", prompt));
    assert_eq!(answer.unwrap(), ["The pens loved it!"]);
}

#[test]
fn the_key_comes_from_the_named_variable_and_stays_out_of_the_body() {
    // Cargo sets this variable for every test.
    let (_, head, body) = Mock::new("CARGO_PKG_NAME").exchange(QUESTIONS, &completion(""));
    assert!(
        head.contains("authorization: bearer polygraph-desk\r\n"),
        "{head}"
    );
    assert!(!body.contains("polygraph-desk"));
}

#[test]
fn showing_a_body_sends_nothing() {
    let mock = Mock::new("");
    assert!(mock.host.body(&QUESTIONS).contains("about food"));
    let (.., first_body) = mock.exchange(summary(), &completion(""));
    assert_eq!(first_body, mock.host.body(&summary()));
    assert!(mock.has_no_caller());
}

#[test]
fn a_language_tag_cannot_carry_words() {
    assert_eq!(Language::from_tag("PT-br"), Language::from_tag("pt"));
    assert_ne!(Language::from_tag("pt"), Language::ENGLISH);
    assert_eq!(Language::from_tag("my name is Ada"), Language::ENGLISH);
}

#[test]
fn every_bad_reply_is_named_as_its_kind_of_failure() {
    let elsewhere = Mock::new("");
    let redirect = format!("302 Found\r\nLocation: {}", elsewhere.host.url);
    let refusal = r#"{"choices": [{"message": {"content": null, "refusal": "No."}}]}"#;
    let fit = json!({"choices": [{"message": {"content": "Do you like soup?"}}]});
    let replies = [
        (
            http("429 Too Many Requests", "{}"),
            HostFailure::RateLimited,
        ),
        (http("401 Unauthorized", "{}"), HostFailure::Refused),
        (http("500 Internal Server Error", ""), HostFailure::Refused),
        (http(&redirect, ""), HostFailure::Refused),
        (http("200 OK", refusal), HostFailure::Refused),
        (
            completion("I’m sorry, but would you ask another?"),
            HostFailure::Refused,
        ),
        (http("200 OK", ""), HostFailure::Unreadable),
        (completion(" \n"), HostFailure::Unreadable),
        (http("200 OK", "<html>"), HostFailure::Unreadable),
        (http("200 OK", r#"{"choices": 7}"#), HostFailure::Unreadable),
        (http("200 OK", &"[".repeat(50_000)), HostFailure::Unreadable),
        (
            http("200 OK", &format!("{fit}{}", " ".repeat(1 << 20))),
            HostFailure::Unreadable,
        ),
        (
            completion(&"Do you like soup?\n".repeat(500)),
            HostFailure::Unreadable,
        ),
        (
            completion("Do you like soup?")[..50].to_owned(),
            HostFailure::Unreadable,
        ),
        ("hello\r\n\r\n".to_owned(), HostFailure::Unreadable),
        (String::new(), HostFailure::Unreachable),
        (completion("Are you a liar?"), HostFailure::Unsuitable),
    ];
    let mock = Mock::new("");
    for (case, (reply, failure)) in replies.iter().enumerate() {
        for request in [QUESTIONS, summary()] {
            let (answer, ..) = mock.exchange(request.clone(), reply);
            assert_eq!(failure_of(answer).0, *failure, "case {case}");
        }
    }
    assert!(elsewhere.has_no_caller());
}

#[test]
fn a_silent_server_stalls_no_poll_and_is_given_up_on() {
    let mut mock = Mock::new("");
    let mut pending = mock.host.ask(QUESTIONS);
    let held_open = mock.accept();
    assert_eq!(poll(&mut pending, 59.0), None);
    let answer = poll(&mut pending, 1.0).unwrap();
    assert_eq!(failure_of(answer).0, HostFailure::TimedOut);
    drop(held_open);

    // The thread gives up by itself too, with the caller's clock standing still.
    mock.host.settings.timeout_seconds = 1;
    let pending = mock.host.ask(QUESTIONS);
    let cause = "no reply within the timeout of 1 s".into();
    assert_eq!(
        failure_of(wait_for(pending)),
        (HostFailure::TimedOut, cause)
    );
}

#[test]
fn the_owner_is_told_the_status_and_the_cause_but_never_the_key() {
    let error = |status, error| http(status, &json!({"error": error}).to_string());
    let thought = json!({"choices": [{"finish_reason": "length", "message": {"content": ""}}]});
    let flood = format!("status 502: {}", "x".repeat(288));
    let replies = [
        (
            error("404 Not Found", json!("model 'small' not found")),
            "status 404: model 'small' not found",
        ),
        (
            error(
                "401 Unauthorized",
                json!({"message": "Wrong: 'polygraph-desk', poly*** or ***desk."}),
            ),
            "status 401: Wrong: [key] [key] or [key]",
        ),
        (
            http("503 Unavailable", "Loading\r\n\x1b[2J"),
            "status 503: Loading \u{fffd}[2J",
        ),
        (http("502 Bad Gateway", &"x".repeat(9000)), &flood),
        (
            http("200 OK", &thought.to_string()),
            "the reply holds no answer, and its finish_reason is \"length\"",
        ),
    ];
    let mock = Mock::new("CARGO_PKG_NAME");
    for (reply, cause) in replies {
        let (answer, ..) = mock.exchange(QUESTIONS, &reply);
        assert_eq!(failure_of(answer).1, cause);
    }
}

#[test]
fn requests_wait_for_the_one_in_flight_and_only_those_still_wanted_are_sent() {
    let mock = Mock::new("");
    let ask = |request| mock.host.clone().ask(request);
    drop(ask(QUESTIONS));
    let in_flight = mock.accept();
    for theme in THEMES.repeat(2) {
        let mut pending = ask(HostRequest { theme, ..QUESTIONS });
        assert!(poll(&mut pending, 0.0).is_none() && pending.exchange.is_none());
    }
    let last = ask(summary());
    drop(in_flight);
    let waiting = std::thread::spawn(|| wait_for(last));
    let (mut stream, _, body) = mock.accept();
    stream
        .write_all(completion("The pens loved it!").as_bytes())
        .unwrap();
    assert_eq!(body, mock.host.body(&summary()));
    assert!(waiting.join().unwrap().is_ok() && mock.has_no_caller());
}
