//! A settings file, and the strings, edition and recordings that it names, loaded together. Loading cannot fail.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::staff_files::{self, CLAIMS_KEY};
use super::{ClaimInput, Settings};
use crate::content::document::Document;
use crate::content::strings::Strings;
use crate::content::value::quoted;
use crate::content::voice::Voice;
use crate::content::{Problem, language, translation};
use crate::desk::edition::Edition;
use crate::desk::{Claim, MOST_ROWS};

/// The settings that a web page looks for beside it.
pub(super) const SITE_SETTINGS: &str = "kiosk.toml";

/// What a kiosk opens with, and everything that was wrong with its files.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub settings: Settings,
    /// Before the edition rewords them.
    pub strings: Strings,
    pub edition: Edition,
    pub voice: Voice,
    pub problems: Vec<Problem>,
    pub origin: SettingsOrigin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsOrigin {
    /// No file was named.
    BuiltIn,
    /// A file that cannot be written to, such as a web page's.
    Fetched,
    Disk(PathBuf),
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            strings: Strings::english().clone(),
            edition: Edition::default(),
            voice: Voice::built_in(),
            problems: Vec::new(),
            origin: SettingsOrigin::BuiltIn,
        }
    }
}

impl Setup {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn from_disk(path: &Path) -> Self {
        let mut setup = Self::load(path, staff_files::on_disk);
        setup.origin = SettingsOrigin::Disk(path.to_owned());
        // A mistyped path is no kiosk's folder to leave figures in.
        setup.settings.figures.take_if(|_| !path.is_file());
        if let Some(folder) = &setup.settings.voice_folder {
            let (voice, problems) =
                Voice::from_folder(folder, &setup.edition.reword(&setup.strings));
            setup.voice = voice;
            setup.problems.extend(problems);
        }
        setup
    }

    /// `read` is asked for `path`, and then for the strings file and the edition's, if they are named.
    pub fn load(path: &Path, read: impl Fn(&Path) -> io::Result<Vec<u8>>) -> Self {
        let (name, text) = (path.display().to_string(), staff_files::text(path, &read));
        let mut file = Document::parse(&name, text.as_deref().unwrap_or_default());
        let mut settings = Settings::read(&mut file, path);
        if text.is_err() {
            settings.fail_safe(path, |_| true);
        }
        let (strings, in_strings) = match &settings.strings_file {
            Some(path) => staff_files::strings(path, settings.language, &read),
            None => (translation::built_in(settings.language), Vec::new()),
        };
        let home = path.with_file_name("");
        let (edition, in_edition) = staff_files::edition(&settings.edition, &home, &read);
        let in_settings = text.as_ref().err().cloned().into_iter();
        let mut setup = Self {
            settings,
            strings,
            edition,
            voice: Voice::built_in(),
            problems: in_settings.chain(in_strings).chain(in_edition).collect(),
            origin: SettingsOrigin::Fetched,
        };
        setup.report_mismatches(&mut file);
        #[cfg(not(target_arch = "wasm32"))]
        setup.settings.refuse_clashing_outputs(path, &mut file);
        setup.problems.splice(..0, file.into_problems());
        setup
    }

    /// What the settings ask for and the other files do not have.
    fn report_mismatches(&self, file: &mut Document) {
        // After another mistake, this one may only follow from that.
        let is_sound = file.is_faultless() && self.problems.is_empty();
        let wants_tiles = self.settings.input.is_some_and(ClaimInput::has_tiles);
        if wants_tiles && !self.edition.has_tiles() && is_sound {
            file.reject("claims.input", "asks for tiles, and the edition has none");
        }
        let (named, all) = (self.named_languages(), self.languages());
        let is_known = |code: &str| all.iter().any(|known| known.eq_ignore_ascii_case(code));
        if let Some(code) = named.iter().find(|code| !is_known(code)) {
            let fault = format!(
                "names {}, which is neither built in nor the `language_tag` of the strings file",
                quoted(code)
            );
            file.reject("language.offered", &fault);
        }
        if let Some(code) = named.iter().find(|code| !self.edition.has_language(code)) {
            let fault = format!("lacks the language {}, which is on offer", quoted(code));
            file.reject("claims.edition", &fault);
        }
    }

    /// The codes that the settings offer, known or not, or else that of the strings' language.
    pub fn named_languages(&self) -> Vec<&str> {
        match &self.settings.offered_languages[..] {
            [] => vec![self.strings.language_tag()],
            codes => codes.iter().map(String::as_str).collect(),
        }
    }

    /// The code of the strings' language, then each built-in one that it is not.
    pub fn languages(&self) -> Vec<&str> {
        let own = self.strings.language_tag();
        let mut codes: Vec<&str> = language::codes().collect();
        codes.retain(|code| !code.eq_ignore_ascii_case(own));
        codes.insert(0, own);
        codes
    }

    /// Those that a visitor can choose, with the opening one first. With no known one in the settings,
    /// they are all. Those that the edition lacks are left out, if any is left.
    pub fn offered_languages(&self, asked: Option<&str>) -> Vec<&str> {
        let all = self.languages();
        let known = |code: &String| all.iter().find(|known| known.eq_ignore_ascii_case(code));
        let offered = self.settings.offered_languages.iter();
        let mut codes: Vec<_> = offered.filter_map(known).copied().collect();
        if codes.is_empty() {
            codes.clone_from(&all);
        }
        let is_had = |code: &&str| self.edition.has_language(code);
        if codes.iter().any(is_had) {
            codes.retain(is_had);
        }
        let had = all.into_iter().filter(is_had);
        codes.splice(..0, asked.and_then(|asked| language::nearest(asked, had)));
        let mut seen = BTreeSet::new();
        codes.retain(|code| seen.insert(*code));
        codes
    }

    /// Where tiles were meant and there are none, visitors get only the board, and never the keyboard.
    pub fn input(&self, is_kiosk: bool) -> ClaimInput {
        // Whoever is at their own keyboard may use it.
        let usual = if is_kiosk {
            ClaimInput::Tiles
        } else {
            ClaimInput::Both
        };
        match self.settings.input {
            chosen if self.edition.has_tiles() => chosen.unwrap_or(usual),
            Some(ClaimInput::Tiles) => ClaimInput::Board,
            None if self.edition.lost_tiles => ClaimInput::Board,
            _ => ClaimInput::Keyboard,
        }
    }

    /// The museum's own standing claims, or else the edition's, or else a language's.
    pub fn standing_in(&self, strings: &Strings) -> Vec<Claim> {
        let of = |strings: &Strings| -> Vec<Claim> {
            let texts = strings.list(CLAIMS_KEY).iter();
            let claims = texts.flat_map(|text| Claim::new(text));
            claims.take(MOST_ROWS).collect()
        };
        let choices = [
            self.settings.standing.clone(),
            self.edition.standing(strings).to_vec(),
            of(strings),
        ];
        let chosen = choices.into_iter().find(|claims| !claims.is_empty());
        chosen.unwrap_or_else(|| of(Strings::english()))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::base::random::Mulberry32;
    use crate::chair::Card;

    #[test]
    fn the_examiner_can_name_every_card_that_is_dealt() {
        let Setup { voice, strings, .. } = Setup::default();
        let hands = (0..20).flat_map(|seed| Card::deal(9, &mut Mulberry32::new(seed)));
        let cards: std::collections::HashSet<_> = hands.chain([Card::BUFFER]).collect();
        assert_eq!(cards.len(), 37);
        for name in cards.iter().map(|card| card.name(&strings)) {
            assert!(voice.clip(&name).is_some(), "{name}");
        }
    }

    #[test]
    fn an_unusable_claim_in_a_strings_file_is_named_and_the_rest_stand() {
        let setup = Setup::load(Path::new("k.toml"), |path| {
            Ok(match path.to_str() {
                Some("k.toml") => "language.strings = 'w.toml'".into(),
                _ => "[kiosk]\nclaims = ['Bats are blind',\n'no']".into(),
            })
        });
        let [problem] = &setup.problems[..] else {
            panic!("{:?}", setup.problems);
        };
        let told = problem.to_string();
        assert!(
            told.starts_with("w.toml, line 3: item 2 of `kiosk.claims` is refused"),
            "{told}"
        );
        assert_eq!(setup.standing_in(&setup.strings).len(), 1);
    }

    #[test]
    fn settings_that_do_not_fit_their_edition_are_named() {
        let ours = "name = 'ours'\nlanguages = ['en']\nclaims.a.en = 'Owls hoot'";
        for (settings, expected) in [
            ("claims.edition = 'ours.toml'", None),
            ("claims.edition = 'Myths'\nclaims.input = 'both'", None),
            (
                "language.built_in = 'es'\nclaims.edition = 'ours.toml'",
                Some("etc/k.toml, line 2: `claims.edition` lacks the language `es`"),
            ),
            (
                "claims.input = 'tiles'",
                Some("etc/k.toml, line 1: `claims.input` asks for tiles"),
            ),
            (
                "claims.edition = 'myth'",
                Some("etc/k.toml, line 1: `claims.edition` names no edition"),
            ),
            (
                "claims.edition = 'gone.toml'",
                Some("etc/gone.toml: cannot be read"),
            ),
        ] {
            let setup = Setup::load(Path::new("etc/k.toml"), |path| match path.to_str() {
                Some("etc/k.toml") => Ok(settings.into()),
                Some("etc/ours.toml") => Ok(ours.into()),
                _ => Err(io::ErrorKind::NotFound.into()),
            });
            let told: Vec<_> = setup.problems.iter().map(Problem::to_string).collect();
            assert_eq!(told.len(), usize::from(expected.is_some()), "{told:?}");
            assert!(
                told.concat().starts_with(expected.unwrap_or("")),
                "{told:?}"
            );
            assert!(!setup.standing_in(&setup.strings).is_empty());
        }
    }

    #[test]
    fn a_translation_has_as_many_neutral_questions_as_are_asked() {
        let questions = Strings::english().list("sitting.neutral.questions");
        assert_eq!(questions.len(), crate::chair::NEUTRAL_QUESTIONS);
    }

    #[test]
    fn recordings_beside_the_settings_speak_the_strings_files_words() {
        let home = tempfile::tempdir().unwrap();
        let write = |name: &str, bytes: &[u8]| fs::write(home.path().join(name), bytes).unwrap();
        fs::create_dir(home.path().join("takes")).unwrap();
        write(
            "k.toml",
            b"sound.voice = 'takes'\nlanguage.strings = 'fr.toml'",
        );
        write("fr.toml", b"desk.question.money = 'Vous pariez ?'");
        write("takes/notes.txt", b"");
        let reel = include_bytes!("../../assets/voice/desk.ogg");
        let second_clip = reel[1..]
            .windows(6)
            .position(|bytes| bytes == b"OggS\0\x02");
        write(
            "takes/desk.question.money.ogg",
            &reel[..=second_clip.unwrap()],
        );

        let setup = Setup::from_disk(&home.path().join("k.toml"));
        assert!(setup.voice.clip("Vous pariez ?").is_some());
        assert!(matches!(&setup.problems[..], [problem] if problem.file.ends_with("notes.txt")));

        let files = crate::kiosk::site_files::of(&setup, &home.path().join("k.toml")).unwrap();
        let (_, reel) = files
            .iter()
            .find(|(name, _)| *name == "voice.reel")
            .unwrap();
        let mut on_the_web = Voice::default();
        on_the_web.add_own_recordings(&reel[..reel.len() - 1]);
        assert_eq!(on_the_web, Voice::default());
        on_the_web.add_own_recordings(reel);
        let [here, there] =
            [setup.voice, on_the_web].map(|voice| voice.clip("Vous pariez ?").unwrap());
        assert_eq!(here.len(), there.len());
        assert!(
            here.iter()
                .zip(there.iter())
                .all(|(a, b)| (a - b).abs() < 1e-4)
        );
    }
}
