//! The host's client on a desktop: one thread for each request.

use std::sync::{Arc, Mutex, OnceLock};

use super::{FailureReport, HostFailure, HostSettings};

pub fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok()
}

/// Holds the latest exchange, to know when it is over.
#[derive(Clone, Debug, Default)]
pub struct Client(Arc<Mutex<Option<Exchange>>>);

impl Client {
    pub fn start(&self, url: &str, body: String, settings: &HostSettings) -> Option<Exchange> {
        let mut latest = self.0.lock().ok()?;
        if latest.as_ref().is_some_and(|last| last.0.get().is_none()) {
            return None;
        }
        let exchange = latest.insert(Exchange::default()).clone();
        let (slot, url, settings) = (Arc::clone(&exchange.0), url.to_owned(), settings.clone());
        let thread = std::thread::Builder::new().name("host".into());
        if let Err(cause) = thread.spawn(move || drop(slot.set(post(&url, &body, &settings)))) {
            (exchange.0).get_or_init(|| Err(HostFailure::Unreachable.because(cause.to_string())));
        }
        Some(exchange)
    }
}

/// One POST of JSON. Its thread ends by the timeout at the latest.
#[derive(Clone, Debug, Default)]
pub struct Exchange(Arc<OnceLock<Result<Vec<u8>, FailureReport>>>);

impl Exchange {
    /// The body of a reply with status 200, once it has come.
    pub fn poll(&self) -> Option<Result<Vec<u8>, FailureReport>> {
        self.0.get().cloned()
    }
}

#[cfg(not(feature = "http"))]
fn post(_: &str, _: &str, _: &HostSettings) -> Result<Vec<u8>, FailureReport> {
    Err(HostFailure::Unreachable.because("this build lacks the `http` feature"))
}

#[cfg(feature = "http")]
fn post(url: &str, body: &str, settings: &HostSettings) -> Result<Vec<u8>, FailureReport> {
    #[expect(deprecated, reason = "ring builds anywhere with a C compiler alone")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = ureq::tls::TlsConfig::builder().unversioned_rustls_crypto_provider(provider);
    let timeout = std::time::Duration::from_secs(settings.timeout_seconds.into());
    // The visitor agreed to one address, so no redirect or proxy may take the request elsewhere.
    let agent = ureq::Agent::config_builder()
        .max_redirects(0)
        .proxy(None)
        .http_status_as_error(false)
        .timeout_global(Some(timeout))
        .user_agent("polygraph-desk")
        .tls_config(tls.build())
        .build()
        .new_agent();
    let mut request = agent.post(url).content_type("application/json");
    let key = settings.key();
    if !key.is_empty() {
        request = request.header("Authorization", format!("Bearer {key}"));
    }
    let mut reply = request.send(body).map_err(|cause| match cause {
        ureq::Error::Timeout(_) => super::too_late(settings),
        ureq::Error::Protocol(_) => HostFailure::Unreadable.because(cause.to_string()),
        _ => HostFailure::Unreachable.because(cause.to_string()),
    })?;
    let body = reply.body_mut().with_config();
    match body.limit(super::LONGEST_REPLY_BYTES).read_to_vec() {
        Err(ureq::Error::Timeout(_)) => Err(super::too_late(settings)),
        body => super::failure::checked(reply.status().as_u16(), body.ok()),
    }
}
