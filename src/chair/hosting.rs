//! Who writes the questions and the last word: the built-in deck, or the AI host with consent.

use super::Label;
use super::host::{
    Host, HostFailure, HostRequest, Language, PendingReply, RoundScores, THEMES, Theme,
};
use crate::base::random::Mulberry32;
use crate::content::WordFilter;
use crate::content::strings::Strings;

pub struct Hosting {
    pub theme: Theme,
    /// Whether the screen that asks for consent is on show.
    pub is_offering: bool,
    /// Why the deck stood in for the host's last reply.
    pub failure: Option<HostFailure>,
    /// `None` unless the owner has set one.
    pub host: Option<Host>,
    pub has_consent: bool,
    /// The host's questions that have yet to be dealt. The next is last.
    written: Vec<Label>,
    dealt: Vec<Label>,
    /// A built-in one, until the host's takes its place.
    summary: Option<Label>,
    for_questions: Option<PendingReply>,
    for_summary: Option<PendingReply>,
    random: Mulberry32,
}

/// The host as a game meets it, in the visitor's language.
pub struct Dealer<'a>(pub &'a mut Hosting, pub &'a Strings);

impl Dealer<'_> {
    /// Never waits: while the host is still writing, the deck deals. Once the whole deck has been
    /// asked, it goes round again.
    pub fn deal(self) -> Option<Label> {
        let Self(hosting, strings) = self;
        let asked: Vec<_> = hosting.dealt.iter().map(|it| it.words(strings)).collect();
        let last_asked = |label: &Label| asked.iter().rposition(|it| *it == label.words(strings));
        hosting.written.retain(|label| last_asked(label).is_none());
        let key = hosting.theme.deck_key;
        let deck = (0..strings.list(key).len()).map(|place| Label::Listed(key, place));
        let from_deck = || deck.min_by_key(|it| (last_asked(it), hosting.random.seed()));
        let label = hosting.written.pop().or_else(from_deck)?;
        hosting.dealt.push(label.clone());
        if hosting.written.is_empty() && hosting.for_questions.is_none() {
            hosting.for_questions = hosting.send(None, strings);
        }
        Some(label)
    }

    /// Has the last word on a round written.
    pub fn sum_up(self, round: RoundScores) {
        let Self(hosting, strings) = self;
        let key = round.summary_key();
        let place = hosting.random.index(strings.list(key).len());
        hosting.summary = Some(Label::Listed(key, place));
        hosting.for_summary = hosting.send(Some(round), strings);
    }
}

impl Hosting {
    pub(super) fn new(host: Option<Host>, seed: u32) -> Self {
        Self {
            theme: THEMES[0],
            is_offering: false,
            failure: None,
            host,
            has_consent: false,
            written: Vec::new(),
            dealt: Vec::new(),
            summary: None,
            for_questions: None,
            for_summary: None,
            random: Mulberry32::new(seed),
        }
    }

    pub fn is_writing(&self) -> bool {
        self.for_questions.is_some() || self.for_summary.is_some()
    }

    /// The last word on the round just played, once there is one.
    pub fn summary(&self) -> Option<&Label> {
        self.summary.as_ref().filter(|_| self.for_summary.is_none())
    }

    /// The very bytes that would ask for questions, or for a summary of `round`.
    pub fn body(&self, round: Option<RoundScores>, strings: &Strings) -> Option<String> {
        Some(self.host.as_ref()?.body(&self.request(round, strings)))
    }

    fn request(&self, round: Option<RoundScores>, strings: &Strings) -> HostRequest {
        HostRequest {
            theme: self.theme,
            language: Language::from_tag(strings.language_tag()),
            round,
        }
    }

    /// The one place that anything is sent from.
    fn send(&mut self, round: Option<RoundScores>, strings: &Strings) -> Option<PendingReply> {
        let host = self.host.as_ref().filter(|_| self.has_consent)?;
        self.failure = None;
        Some(host.ask(self.request(round, strings)))
    }

    pub(super) fn allow(&mut self, allowed: bool, strings: &Strings) {
        let was_offering = std::mem::take(&mut self.is_offering);
        if !allowed {
            (self.has_consent, self.failure) = (false, None);
            (self.for_questions, self.for_summary) = (None, None);
            self.written.clear();
        } else if was_offering {
            self.has_consent = true;
            self.for_questions = self.send(None, strings);
        }
    }

    pub(super) fn choose_theme(&mut self, theme: Theme, strings: &Strings) {
        if theme != self.theme {
            self.theme = theme;
            self.written.clear();
            self.for_questions = self.send(None, strings);
        }
    }

    pub(super) fn forget_summary(&mut self) {
        (self.summary, self.for_summary) = (None, None);
    }

    pub(super) fn advance(&mut self, real_seconds: f64, strings: &Strings, filter: &WordFilter) {
        let mut written_for = |pending: &mut Option<PendingReply>| {
            let reply = pending.as_mut()?.poll(real_seconds, strings, filter)?;
            (*pending, self.failure) = (None, reply.as_ref().err().map(|it| it.failure));
            #[cfg(feature = "exhibit")]
            if let Err(report) = &reply {
                tracing::warn!("the AI host failed: {}", report.cause);
            }
            Some(reply.ok()?.into_iter().map(Label::FromHost))
        };
        if let Some(questions) = written_for(&mut self.for_questions) {
            self.written = questions.rev().collect();
        }
        if let Some(mut summary) = written_for(&mut self.for_summary) {
            self.summary = summary.next();
        }
    }
}
