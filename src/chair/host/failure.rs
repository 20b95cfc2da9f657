//! Why a request came to nothing: a few words for the visitor, and the cause for the owner.

use serde_json::Value;

use super::LONGEST_REPLY_BYTES;
use crate::recordings::printable;

const LONGEST_CAUSE_CHARS: usize = 300;
/// Servers that quote a key often hide all but its ends.
const KEY_END_CHARS: usize = 4;

/// Why the built-in texts stood in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostFailure {
    Unreachable,
    TimedOut,
    RateLimited,
    Refused,
    /// Empty, huge or malformed.
    Unreadable,
    /// Nothing in it passed the checks.
    Unsuitable,
}

impl HostFailure {
    pub fn key(self) -> &'static str {
        match self {
            Self::Unreachable => "host.failure.unreachable",
            Self::TimedOut => "host.failure.timed_out",
            Self::RateLimited => "host.failure.rate_limited",
            Self::Refused => "host.failure.refused",
            Self::Unreadable => "host.failure.unreadable",
            Self::Unsuitable => "host.failure.unsuitable",
        }
    }

    pub(super) fn because(self, cause: impl Into<String>) -> FailureReport {
        FailureReport {
            failure: self,
            cause: cause.into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FailureReport {
    pub failure: HostFailure,
    /// For the log alone.
    pub cause: String,
}

impl FailureReport {
    /// As one short line, with no word that shows either end of `key`.
    pub(super) fn fit_for_log(self, key: &str) -> Self {
        let letters: Vec<char> = key.chars().collect();
        let mut pieces = letters.windows(KEY_END_CHARS.min(letters.len()).max(1));
        let ends = [pieces.next(), pieces.next_back()].map(|end| end.map(String::from_iter));
        let shown = |word| {
            let is_key = ends.iter().flatten().any(|end| str::contains(word, end));
            if is_key { "[key]" } else { word }
        };
        let words: Vec<&str> = self.cause.split_whitespace().map(shown).collect();
        let line: String = words.join(" ").chars().take(LONGEST_CAUSE_CHARS).collect();
        self.failure.because(printable(&line))
    }
}

/// The body, if the status is 200. There is none if it was too long or was cut short.
pub fn checked(status: u16, body: Option<Vec<u8>>) -> Result<Vec<u8>, FailureReport> {
    let failure = match status {
        200 => {
            let cause = format!("the reply was cut short, or is over {LONGEST_REPLY_BYTES} bytes");
            return body.ok_or_else(|| HostFailure::Unreadable.because(cause));
        }
        201..=299 => HostFailure::Unreadable,
        429 => HostFailure::RateLimited,
        _ => HostFailure::Refused,
    };
    let body = body.unwrap_or_default();
    let json: Value = serde_json::from_slice(&body).unwrap_or_default();
    let text = String::from_utf8_lossy(&body);
    let said = match status {
        300..=399 => "a redirect, which is never followed",
        _ => (json["error"]["message"].as_str())
            .or(json["error"].as_str())
            .unwrap_or(&text),
    };
    Err(failure.because(format!("status {status}: {said}")))
}
