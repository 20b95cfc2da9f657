//! What the owner sets to switch the host on.

use std::ops::RangeInclusive;

/// In seconds.
pub const TIMEOUTS: RangeInclusive<u32> = 1..=120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HostSettings {
    /// The base address of an OpenAI-compatible server. Empty leaves the host off.
    pub endpoint: String,
    /// Empty leaves the choice to the server.
    pub model: String,
    pub timeout_seconds: u32,
    /// The name of the environment variable that holds the key, never the key itself.
    pub key_variable: String,
}

impl Default for HostSettings {
    fn default() -> Self {
        Self {
            endpoint: String::new(),
            model: String::new(),
            timeout_seconds: 15,
            key_variable: "POLYGRAPH_DESK_HOST_KEY".into(),
        }
    }
}

/// None of these repeats the value, which might be a key put in the wrong place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error(
        "the AI host's endpoint must be an http:// or https:// address with no password, \
         query or spaces, such as http://127.0.0.1:8080/v1"
    )]
    Endpoint,
    #[error("the AI host's timeout must be a whole number of seconds from 1 to {}", TIMEOUTS.end())]
    Timeout,
    #[error("the AI host's key_variable must be the name of an environment variable, not the key")]
    KeyVariable,
}

impl HostSettings {
    /// Reads the `POLYGRAPH_DESK_HOST_*` variables through `lookup`.
    pub(super) fn from_variables(
        lookup: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, SettingsError> {
        let set = |name| lookup(name).filter(|value| !value.trim().is_empty());
        let usual = Self::default();
        Ok(Self {
            endpoint: set("POLYGRAPH_DESK_HOST_ENDPOINT").unwrap_or_default(),
            model: set("POLYGRAPH_DESK_HOST_MODEL").unwrap_or_default(),
            timeout_seconds: set("POLYGRAPH_DESK_HOST_TIMEOUT_SECONDS")
                .map_or(Ok(usual.timeout_seconds), |text| text.trim().parse())
                .map_err(|_| SettingsError::Timeout)?,
            key_variable: set("POLYGRAPH_DESK_HOST_KEY_VARIABLE").unwrap_or(usual.key_variable),
        })
    }

    /// Empty if there is none. A page has no environment, and so never has one.
    pub(super) fn key(&self) -> String {
        let key = std::env::var(&self.key_variable).unwrap_or_default();
        key.trim().to_owned()
    }
}

pub fn check_variable(name: &str) -> Result<(), SettingsError> {
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then_some(()).ok_or(SettingsError::KeyVariable)
}

/// The address to post to, unless the endpoint is empty.
pub fn url_of(endpoint: &str) -> Result<Option<String>, SettingsError> {
    if endpoint.trim().is_empty() {
        return Ok(None);
    }
    let base = endpoint.trim().trim_end_matches('/');
    let address = (base.strip_prefix("http://"))
        .or_else(|| base.strip_prefix("https://"))
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '['))
        .filter(|rest| (rest.chars()).all(|c| c.is_ascii_graphic() && !"@?#\\".contains(c)))
        .ok_or(SettingsError::Endpoint)?;
    let path = match address.split_once('/') {
        _ if address.ends_with("/chat/completions") => "",
        Some(_) => "/chat/completions",
        None => "/v1/chat/completions",
    };
    Ok(Some(format!("{base}{path}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chair::host::Host;

    fn url(variables: &[(&str, &str)]) -> Result<Option<String>, SettingsError> {
        let lookup = |name: &str| {
            let short = name.strip_prefix("POLYGRAPH_DESK_HOST_")?;
            let (_, value) = variables.iter().find(|(known, _)| *known == short)?;
            Some((*value).to_owned())
        };
        let host = Host::new(&HostSettings::from_variables(lookup)?)?;
        Ok(host.map(|host| host.url))
    }

    #[test]
    fn the_host_is_off_until_an_endpoint_is_set() {
        assert!(Host::new(&HostSettings::default()).unwrap().is_none());
        assert_eq!(url(&[("MODEL", "small"), ("KEY", "secret")]), Ok(None));
    }

    #[test]
    fn each_usual_spelling_of_an_endpoint_leads_to_the_same_address() {
        for path in ["", "/", "/v1", "/v1/", "/v1/chat/completions"] {
            let found = url(&[("ENDPOINT", &format!("http://127.0.0.1:8080{path}"))]);
            let expected = "http://127.0.0.1:8080/v1/chat/completions";
            assert_eq!(found.unwrap().unwrap(), expected);
        }
    }

    #[test]
    fn bad_settings_are_named() {
        for bad in [
            "localhost:80",
            "http://",
            "http://a:b@localhost",
            "http://localhost/?key=1",
        ] {
            assert_eq!(url(&[("ENDPOINT", bad)]), Err(SettingsError::Endpoint));
        }
        for bad in ["0", "121", "soon"] {
            assert_eq!(
                url(&[("TIMEOUT_SECONDS", bad)]),
                Err(SettingsError::Timeout)
            );
        }
        assert_eq!(
            url(&[("KEY_VARIABLE", "sk-123")]),
            Err(SettingsError::KeyVariable)
        );
    }
}
