//! What a web page opens with: the museum's files beside it, as its address and browser narrow them.

use std::io;
use std::path::Path;

use serde::Deserialize;

use super::setup::SITE_SETTINGS;
use super::{ClaimInput, Settings, SettingsOrigin, Setup, staff_files};
use crate::content::language;
use crate::desk::edition::Edition;

/// As `Request` in `web/src/site-files.js`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageRequest {
    pub is_kiosk: bool,
    edition: Option<String>,
    language: Option<String>,
    tiles_only: bool,
    browser_locale: String,
    /// The edition's file that the site was built with. It outranks the settings'.
    built_edition: Option<String>,
}

impl PageRequest {
    /// There is none if the site lacks the edition that is meant. Any other in its place could
    /// stamp a myth green, with no correction.
    pub fn setup(&self, read: impl Fn(&Path) -> io::Result<Vec<u8>>) -> Option<Setup> {
        let mut setup = Setup::load(Path::new(SITE_SETTINGS), &read);
        if read(Path::new(SITE_SETTINGS)).is_err() {
            // A site need not have the file. The staff screen says that it has none.
            setup = Setup {
                problems: setup.problems,
                ..Setup::default()
            };
        }
        if let Some(file) = &self.built_edition {
            setup.edition = staff_files::edition(file, Path::new(""), &read).0;
        }
        // A kiosk opens on its board, and tells its staff.
        let is_lost = setup.edition == Edition::unreadable() && !self.is_kiosk;
        let had_keyboard = setup.input(self.is_kiosk).has_keyboard();
        match &self.edition {
            Some(name) if is_lost || !name.eq_ignore_ascii_case(&setup.edition.name) => {
                setup.edition = Edition::named(name)?.clone();
            }
            None if is_lost => return None,
            _ => {}
        }
        if self.tiles_only || !had_keyboard {
            setup.settings.input = Some(ClaimInput::Tiles);
        }
        if !self.is_kiosk {
            // These suit the gallery, and not a visitor's own phone.
            let usual = Settings::default();
            setup.settings.volume_percent = usual.volume_percent;
            setup.settings.host = usual.host;
        }
        Some(setup)
    }

    /// The address's, or else the browser's if that is on offer. A kiosk's settings outrank its browser.
    pub fn opening_language(&self, setup: &Setup) -> String {
        let is_settled = self.is_kiosk && setup.origin != SettingsOrigin::BuiltIn;
        let of_browser = language::nearest(&self.browser_locale, setup.offered_languages(None));
        let is_had =
            |asked: &&str| language::nearest(asked, setup.offered_languages(Some(asked))).is_some();
        let asked = self.language.as_deref().filter(is_had);
        setup.offered_languages(asked.or(of_browser.filter(|_| !is_settled)))[0].to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWLS: &str =
        "name = 'owls'\nlanguages = ['cy', 'de']\n[claims.a]\ncy = 'Tylluan'\nde = 'Eule'";
    const OURS: &str = "claims.edition = 'owls.toml'\nlanguage.strings = 'cy.toml'";

    fn open(request: &PageRequest, settings: Option<&str>) -> Option<Setup> {
        request.setup(|path| {
            let text = match path.to_str().unwrap() {
                SITE_SETTINGS => settings,
                "owls.toml" => Some(OWLS),
                "cy.toml" => Some("sitting.host.language_tag = 'cy'"),
                _ => None,
            };
            Ok(text.ok_or(io::ErrorKind::NotFound)?.into())
        })
    }

    #[test]
    fn a_page_opens_in_the_edition_that_is_meant_or_not_at_all() {
        let lost = Some("claims.edition = 'gone.toml'");
        for (asked, settings, expected) in [
            (None, None, Some("crypto")),
            (Some("myths"), None, Some("myths")),
            (Some("owls"), None, None),
            (None, Some(OURS), Some("owls")),
            (Some("owls"), Some(OURS), Some("owls")),
            (Some("myths"), Some(OURS), Some("myths")),
            (Some("bees"), Some(OURS), None),
            (None, lost, None),
            (Some("owls"), lost, None),
        ] {
            let request = PageRequest {
                edition: asked.map(str::to_owned),
                ..PageRequest::default()
            };
            let name = open(&request, settings).map(|setup| setup.edition.name);
            assert_eq!(name.as_deref(), expected, "{asked:?} {settings:?}");
        }
    }

    #[test]
    fn a_link_narrows_the_input_and_never_widens_it() {
        use ClaimInput::{Board, Both, Tiles};
        let myths = Some("claims.edition = 'myths'");
        let tiles = Some("claims.edition = 'myths'\nclaims.input = 'tiles'");
        for (is_kiosk, edition, tiles_only, settings, expected) in [
            (false, "myths", false, None, Both),
            (false, "myths", true, None, Tiles),
            (false, "crypto", true, None, Board),
            (false, "myths", false, tiles, Tiles),
            (false, "crypto", false, tiles, Board),
            (true, "crypto", false, myths, Board),
        ] {
            let edition = Some(edition.to_owned());
            let request = PageRequest {
                is_kiosk,
                edition,
                tiles_only,
                ..PageRequest::default()
            };
            assert_eq!(open(&request, settings).unwrap().input(is_kiosk), expected);
        }
    }

    #[test]
    fn the_address_outranks_the_browser_which_chooses_among_those_on_offer() {
        for (is_kiosk, asked, browser, settings, expected) in [
            (false, None, "fr-CA", None, "fr"),
            (true, None, "fr-CA", None, "fr"),
            (false, Some("xx"), "fr", None, "fr"),
            (false, None, "en-GB", Some(OURS), "cy"),
            (false, None, "de", Some(OURS), "de"),
            (true, None, "de", Some(OURS), "cy"),
            (false, Some("cy"), "de", Some(OURS), "cy"),
        ] {
            let (language, browser_locale) = (asked.map(str::to_owned), browser.to_owned());
            let request = PageRequest {
                is_kiosk,
                language,
                browser_locale,
                ..PageRequest::default()
            };
            assert_eq!(
                request.opening_language(&open(&request, settings).unwrap()),
                expected
            );
        }
    }
}
