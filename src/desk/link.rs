//! A claim as a link. It rides in the fragment, which a browser sends to no server.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::Claim;

const KEY: &str = "claim=";

/// The link that runs a claim on the site at `address`.
pub fn to(claim: &Claim, address: &str) -> String {
    // Even a full stop is encoded, or chat programs would take it for the end of the sentence.
    let text = utf8_percent_encode(claim.shown(), NON_ALPHANUMERIC);
    format!("{address}#{KEY}{text}")
}

/// The text in a fragment, if that is about a claim at all. A broken one holds no text.
#[cfg(any(target_arch = "wasm32", test))]
pub fn text_in(fragment: &str) -> Option<String> {
    let encoded = fragment.strip_prefix(KEY)?;
    let is_whole = encoded.split('%').skip(1).all(|escape| {
        let digits = escape.bytes().take(2).filter(u8::is_ascii_hexdigit);
        digits.count() == 2
    });
    let text = percent_encoding::percent_decode_str(encoded).decode_utf8();
    Some(text.ok().filter(|_| is_whole).unwrap_or_default().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_spelled_as_published() {
        let claim = Claim::new("Dev is based").unwrap();
        let link = to(&claim, "https://example.org/desk/");
        assert_eq!(link, "https://example.org/desk/#claim=Dev%20is%20based");
    }

    #[test]
    fn any_claim_comes_back_from_its_link() {
        for text in ["100% sure", "a+b & c=#d.", "<b>Правда</b> 🚀", "%41%42"] {
            let link = to(&Claim::new(text).unwrap(), "");
            assert_eq!(text_in(&link[1..]).as_deref(), Some(text));
        }
    }

    #[test]
    fn a_broken_fragment_is_empty_and_another_is_ignored() {
        for broken in [
            "claim=",
            "claim=%E0%A4%A",
            "claim=abc%",
            "claim=%ZZabc",
            "claim=abc%FF",
        ] {
            assert_eq!(text_in(broken).as_deref(), Some(""), "{broken}");
        }
        assert_eq!(text_in("top"), None);
    }
}
