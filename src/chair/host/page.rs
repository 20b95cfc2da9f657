//! The host's client in a browser: the page's `fetch`.

use wasm_bindgen::prelude::wasm_bindgen;

use super::{FailureReport, HostFailure, HostSettings, LONGEST_REPLY_BYTES, failure};

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// A setting that the site was built with.
    #[wasm_bindgen(js_name = hostSetting)]
    pub fn variable(name: &str) -> Option<String>;
    /// Nothing while another is in flight, or while the page lacks what checks a reply.
    #[wasm_bindgen(js_name = startExchange)]
    fn start_exchange(url: &str, body: &str, longest_bytes: u32, seconds: u32) -> Option<u32>;
    /// Nothing until the exchange is over, and 0 if no server answered.
    #[wasm_bindgen(js_name = replyStatus)]
    fn reply_status(id: u32) -> Option<u16>;
    /// Nothing if it was too long or was cut short.
    #[wasm_bindgen(js_name = replyBody)]
    fn reply_body(id: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = endExchange)]
    fn end_exchange(id: u32);
}

/// The page knows whether a request is in flight.
#[derive(Clone, Debug, Default)]
pub struct Client {}

impl Client {
    #[allow(clippy::unused_self, reason = "a desktop's client has state")]
    pub fn start(&self, url: &str, body: String, settings: &HostSettings) -> Option<Exchange> {
        let longest_bytes = LONGEST_REPLY_BYTES as u32;
        // The caller's own deadline comes first, and names the cause.
        start_exchange(url, &body, longest_bytes, settings.timeout_seconds + 1).map(Exchange)
    }
}

/// One POST of JSON. The page ends it a second after the timeout at the latest.
pub struct Exchange(u32);

impl Exchange {
    /// The body of a reply with status 200, once it has come.
    pub fn poll(&self) -> Option<Result<Vec<u8>, FailureReport>> {
        Some(match reply_status(self.0)? {
            0 => Err(HostFailure::Unreachable.because(
                "no answer that the page may read; check the address, and that the server allows \
                 this site's origin",
            )),
            status => failure::checked(status, reply_body(self.0)),
        })
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        end_exchange(self.0);
    }
}
