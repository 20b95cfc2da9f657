//! The optional AI host. It writes party questions and a summary of a round, and never a score.

mod deck;
mod failure;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod page;
mod plain;
mod reply;
mod request;
pub mod settings;
#[cfg(test)]
#[cfg(feature = "http")]
mod tests;

use crate::content::WordFilter;
use crate::content::strings::Strings;

pub use deck::built_in;
pub use failure::{Failure, FailureReport};
#[cfg(not(target_arch = "wasm32"))]
use native as platform;
#[cfg(target_arch = "wasm32")]
use page as platform;
pub use request::{Language, Request, Round, Theme};
pub use settings::{HostSettings, SettingsError};

/// A longer reply is given up on.
const LONGEST_REPLY_BYTES: u64 = 64 * 1024;

/// A question or a summary, as plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub words: String,
    /// If so, it must be shown with [`Text::AI_LABEL_KEY`].
    pub ai_generated: bool,
}

impl Text {
    pub const AI_LABEL_KEY: &str = "host.ai_label";
}

/// One summary, or a pile of questions with the fresh ones on top. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub texts: Vec<Text>,
    pub report: Option<FailureReport>,
}

/// One visitor's agreement. It cannot be copied or stored, so it ends with the visit that holds it.
#[derive(Debug)]
pub struct Consent(());

impl Consent {
    /// For the consent screen alone, when the visitor says yes.
    pub fn given() -> Self {
        Self(())
    }
}

/// An endpoint that the owner has set. Making one sends nothing. It and its clones have one request
/// in flight between them, whether or not anyone still wants the reply.
#[derive(Clone, Debug)]
pub struct Host {
    url: String,
    settings: HostSettings,
    client: platform::Client,
}

impl Host {
    /// `None` while no endpoint is set, as by default.
    pub fn new(settings: &HostSettings) -> Result<Option<Self>, SettingsError> {
        Ok(settings.url()?.map(|url| Self {
            url,
            settings: settings.clone(),
            client: platform::Client::default(),
        }))
    }

    /// The host named by the environment or, in a browser, by the site's build.
    pub fn from_platform() -> Result<Option<Self>, SettingsError> {
        Self::new(&platform::settings()?)
    }

    /// Where requests go.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// What [`Host::ask`] would send, byte for byte.
    pub fn body(&self, request: &Request) -> String {
        request.body(&self.settings.model)
    }

    /// Sends the request in the background, now or when its turn comes. `now_seconds` is on any
    /// clock that runs in real time, and `seed` picks the built-in texts.
    pub fn ask(&self, _: &Consent, request: Request, now_seconds: f64, seed: u32) -> Pending {
        Pending {
            exchange: self.start(&request),
            host: self.clone(),
            deadline_seconds: now_seconds + f64::from(self.settings.timeout_seconds),
            request,
            seed,
        }
    }

    /// `None` while another request is in flight.
    fn start(&self, request: &Request) -> Option<platform::Exchange> {
        (self.client).start(&self.url, self.body(request), &self.settings)
    }
}

/// A request on its way. Dropping it abandons the reply, or withdraws it if it is still waiting.
pub struct Pending {
    host: Host,
    exchange: Option<platform::Exchange>,
    deadline_seconds: f64,
    request: Request,
    seed: u32,
}

impl Pending {
    /// Never blocks, and answers by the timeout whatever the server does.
    pub fn poll(
        &mut self,
        now_seconds: f64,
        strings: &Strings,
        filter: &WordFilter,
    ) -> Option<Answer> {
        let overdue =
            (now_seconds >= self.deadline_seconds).then(|| Err(too_late(&self.host.settings)));
        if self.exchange.is_none() && overdue.is_none() {
            self.exchange = self.host.start(&self.request);
        }
        let reply = (self.exchange.as_ref())
            .and_then(platform::Exchange::poll)
            .or(overdue)?;
        let written = reply.and_then(|body| reply::read(&body, &self.request, strings, filter));
        let report = (written.as_ref().err().cloned())
            .map(|report| report.fit_for_log(&platform::key(&self.host.settings)));
        let mut texts: Vec<Text> = (written.into_iter().flatten())
            .map(|words| Text {
                words,
                ai_generated: true,
            })
            .collect();
        if texts.is_empty() || self.request.round.is_none() {
            let mut spare = built_in(&self.request, strings, self.seed);
            spare.retain(|card| texts.iter().all(|fresh| fresh.words != card.words));
            texts.extend(spare);
        }
        Some(Answer { texts, report })
    }
}

fn too_late(settings: &HostSettings) -> FailureReport {
    let seconds = settings.timeout_seconds;
    Failure::TimedOut.because(format!("no reply within the timeout of {seconds} s"))
}
