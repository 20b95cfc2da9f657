//! The optional AI host. It writes party questions and a summary of a round, and never a score.

mod failure;
mod plain;
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
mod platform;
mod reply;
mod request;
pub mod settings;
#[cfg(test)]
#[cfg(feature = "http")]
mod tests;

use crate::content::WordFilter;
use crate::content::strings::Strings;

pub use failure::{FailureReport, HostFailure};
pub use request::{HostRequest, Language, RoundScores, THEMES, Theme};
pub use settings::{HostSettings, SettingsError};
use settings::{TIMEOUTS, check_variable, url_of};

/// A longer reply is given up on.
const LONGEST_REPLY_BYTES: u64 = 64 * 1024;

/// The fit questions, or the one summary, that the model wrote. Never empty.
pub type Reply = Result<Vec<String>, FailureReport>;

/// An endpoint that the owner has set. Making one sends nothing. It and its clones have one request
/// in flight between them, whether or not anyone still wants the reply.
#[derive(Clone, Debug)]
pub struct Host {
    /// Where requests go.
    pub url: String,
    settings: HostSettings,
    client: platform::Client,
}

impl Host {
    /// Checks every setting. `None` while no endpoint is set, as by default.
    pub fn new(settings: &HostSettings) -> Result<Option<Self>, SettingsError> {
        if !TIMEOUTS.contains(&settings.timeout_seconds) {
            return Err(SettingsError::Timeout);
        }
        check_variable(&settings.key_variable)?;
        Ok(url_of(&settings.endpoint)?.map(|url| Self {
            url,
            settings: settings.clone(),
            client: platform::Client::default(),
        }))
    }

    /// The host named by the environment or, in a browser, by the site's build.
    pub fn from_platform() -> Result<Option<Self>, SettingsError> {
        Self::new(&HostSettings::from_variables(platform::variable)?)
    }

    /// What [`Host::ask`] would send, byte for byte.
    pub fn body(&self, request: &HostRequest) -> String {
        request.body(&self.settings.model)
    }

    /// Sends the request in the background, now or when its turn comes.
    pub(super) fn ask(&self, request: HostRequest) -> PendingReply {
        PendingReply {
            exchange: self.start(&request),
            host: self.clone(),
            left_seconds: self.settings.timeout_seconds.into(),
            request,
        }
    }

    /// `None` while another request is in flight.
    fn start(&self, request: &HostRequest) -> Option<platform::Exchange> {
        (self.client).start(&self.url, self.body(request), &self.settings)
    }
}

/// A request on its way. Dropping it abandons the reply, or withdraws it if it is still waiting.
pub struct PendingReply {
    host: Host,
    exchange: Option<platform::Exchange>,
    /// Until the timeout.
    left_seconds: f64,
    request: HostRequest,
}

impl PendingReply {
    /// Never blocks, and answers by the timeout whatever the server does.
    pub fn poll(
        &mut self,
        passed_seconds: f64,
        strings: &Strings,
        filter: &WordFilter,
    ) -> Option<Reply> {
        self.left_seconds -= passed_seconds;
        let settings = &self.host.settings;
        let overdue = (self.left_seconds <= 0.0).then(|| Err(too_late(settings)));
        if self.exchange.is_none() && overdue.is_none() {
            self.exchange = self.host.start(&self.request);
        }
        let reply = (self.exchange.as_ref())
            .and_then(platform::Exchange::poll)
            .or(overdue)?;
        let written = reply.and_then(|body| reply::read(&body, &self.request, strings, filter));
        Some(written.map_err(|report| report.fit_for_log(&settings.key())))
    }
}

fn too_late(settings: &HostSettings) -> FailureReport {
    let seconds = settings.timeout_seconds;
    HostFailure::TimedOut.because(format!("no reply within the timeout of {seconds} s"))
}
