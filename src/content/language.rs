//! The built-in languages: one for each file in `assets/strings`, named by its code.

/// The language of the keys' own wording, which lies beneath every other.
pub const ENGLISH: &str = "en";

/// Each one's code and file, with English first. In a web page, only English has its text here.
const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/strings.rs"));

#[cfg(target_arch = "wasm32")]
static SUPPLIED: std::sync::Mutex<Vec<(String, &str)>> = std::sync::Mutex::new(Vec::new());

pub fn codes() -> impl Iterator<Item = &'static str> + Clone {
    FILES.iter().map(|(code, _)| *code)
}

/// A language's strings file, comments and all.
pub fn file_text(code: &str) -> Option<&'static str> {
    #[cfg(target_arch = "wasm32")]
    if let Some((_, text)) = SUPPLIED.lock().ok()?.iter().rfind(|file| file.0 == code) {
        return Some(text);
    }
    Some(FILES.iter().find(|file| file.0 == code)?.1)
}

/// A page gives each language's code and name at first, and its whole file once that is fetched.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_name = supplyLanguage)]
pub fn supply(code: String, file_text: String) {
    if let Ok(mut files) = SUPPLIED.lock() {
        files.push((code, file_text.leak()));
    }
}

/// The code that suits a locale such as `pt`, `pt-BR` or `pt_BR.UTF-8`: its own, or else its language's.
pub fn nearest<'a>(locale: &str, codes: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = locale.split('.').next()?.replace('_', "-").to_lowercase();
    let language = |code: &str| code.split('-').next().map(str::to_lowercase);
    (codes.into_iter())
        .filter(|code| language(code) == language(&wanted))
        .min_by_key(|code| !code.eq_ignore_ascii_case(&wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_own_code_before_its_languages() {
        for (locale, expected) in [
            ("pt_BR.UTF-8", Some("pt-BR")),
            ("PT", Some("pt")),
            ("pt-AO", Some("pt")),
            ("cy-GB", Some("cy")),
            ("c", None),
            ("", None),
        ] {
            assert_eq!(nearest(locale, ["pt", "pt-BR", "cy"]), expected);
        }
    }
}
