//! A passing message, such as where a file was saved.

use std::fmt::Display;

use crate::content::strings::Strings;

/// A strings key and what fills its blank, so that it can be worded in any language.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub struct Notice {
    key: String,
    blank: Option<(String, String)>,
}

impl Notice {
    pub fn new(key: &str) -> Self {
        Self {
            key: key.to_owned(),
            blank: None,
        }
    }

    pub fn with(self, blank: &str, value: impl Display) -> Self {
        Self {
            blank: Some((blank.to_owned(), value.to_string())),
            ..self
        }
    }

    pub fn not_saved(cause: impl Display) -> Self {
        Self::new("overlay.save.failed").with("cause", cause)
    }

    pub fn words(&self, strings: &Strings) -> String {
        match &self.blank {
            Some((blank, value)) => strings.fill(&self.key, &[(blank, value)]),
            None => strings.get(&self.key).to_owned(),
        }
    }
}
