//! What the place that shows the exhibit has settled for every visitor.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::visitor::Preferences;
use super::{FrameStep, Options, Visitor};
use crate::chair::{self, host::Host};
use crate::content::strings::{NAME_KEY, Strings};
use crate::content::voice::Voice;
use crate::content::{WordFilter, translation};
use crate::desk::edition::{Edition, Facts, Tiles};
use crate::desk::{Claim, Shares};
use crate::kiosk::{ClaimInput, SettingChange, Settings, Setup};

pub fn plugin(app: &mut App) {
    let venue = Venue::new(app.world().resource());
    app.insert_resource(Words(venue.languages[venue.offered[0]].strings.clone()))
        .insert_resource(venue)
        .add_systems(Update, follow_language.in_set(FrameStep::Measure));
}

#[derive(Resource)]
pub struct Venue {
    /// Unattended: large type, and no way out.
    pub kiosk: bool,
    pub languages: Vec<Translation>,
    /// The places of those that a visitor can choose. There is at least one, and a visit opens in the first.
    pub offered: Vec<usize>,
    pub voice: Voice,
    pub filter: Option<WordFilter>,
    pub input: ClaimInput,
    pub typing: Typing,

    pub preferences: Preferences,
    pub saves_sheets: bool,

    pub chair: chair::ChairSetup,
    /// Those that staff can choose, each with what the settings call it.
    pub editions: Vec<(String, Edition)>,
    /// How often each verdict comes up, counted over fresh random claims once it is asked for.
    pub shares: LazyLock<Shares>,
    /// It follows the changes that staff make.
    pub setup: Setup,
}

/// One language's words, standing claims, facts and tiles.
pub struct Translation {
    pub strings: Arc<Strings>,
    pub standing: Vec<Claim>,
    pub facts: Facts,
    pub tiles: Option<Tiles>,
}

/// Where the claim field's text comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// A real keyboard, through egui.
    Keys,
    /// An input that the web page lays over the field.
    Page,
    /// The kiosk's keyboard, which a touch on the field opens.
    OnScreen,
}

impl Venue {
    fn new(options: &Options) -> Self {
        let kiosk = options.kiosk.is_some();
        let given = options.kiosk.as_ref().or(options.own_files.as_ref());
        let mut setup = given.cloned().unwrap_or_default();
        let built_in = Edition::built_in().iter();
        let mut editions: Vec<_> = built_in
            .map(|known| (known.name.clone(), known.clone()))
            .collect();
        if !Edition::built_in().contains(&setup.edition) {
            editions.push((setup.settings.edition.clone(), setup.edition.clone()));
        }
        if let Some(edition) = &options.edition {
            setup.edition = edition.clone();
        }
        let (settings, languages) = (&setup.settings, Translation::all(&setup));
        let offered = offered(&setup, options.language.as_deref(), &languages);
        Self {
            kiosk,
            offered,
            languages,
            voice: options.voice.as_ref().unwrap_or(&setup.voice).clone(),
            filter: (settings.filter.clone()).filter(|_| kiosk || setup.edition.is_for_families()),
            input: setup.input(kiosk),
            typing: match (kiosk, options.in_page) {
                (true, _) => Typing::OnScreen,
                (false, true) => Typing::Page,
                (false, false) => Typing::Keys,
            },

            preferences: Preferences {
                muted: options.muted,
                motion_paused: options.motion_paused,
                reach_low: false,
            },
            saves_sheets: !kiosk || (settings.sheets.is_some() && !options.in_page),

            chair: chair_setup(options, &setup),
            editions,
            shares: LazyLock::new(|| Shares::count(Shares::USUAL_CLAIMS, fastrand::u64(..))),
            setup,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    /// Where the volume knob stands when a visit begins, from 0 to 1.
    pub fn volume(&self) -> f32 {
        self.setup.settings.volume_percent as f32 / 100.0
    }

    pub fn edition(&self) -> &Edition {
        &self.setup.edition
    }

    /// Whether a claim is one that a visitor could make here, and so one that a link may bring.
    #[cfg(target_arch = "wasm32")]
    pub fn offers(&self, claim: &Claim) -> bool {
        let is_in = |language: &Translation| {
            let tiles = language.tiles.iter();
            let built = tiles.flat_map(|tiles| tiles.choices().filter_map(|it| tiles.claim(it)));
            let rewords = language.facts.rewords(claim);
            built
                .chain(language.standing.clone())
                .any(|known| rewords(&known))
        };
        self.input.has_keyboard() || self.languages.iter().any(is_in)
    }

    pub(super) fn follow(&mut self, change: &SettingChange) {
        self.setup.settings.change(change.clone());
        if let SettingChange::Edition(chosen) = change
            && let Some((_, edition)) = self.editions.iter().find(|(name, _)| name == chosen)
        {
            self.setup.edition = edition.clone();
            self.languages = Translation::all(&self.setup);
            self.input = self.setup.input(true);
        }
        if let SettingChange::Edition(_) | SettingChange::Languages(_) = change {
            self.offered = offered(&self.setup, None, &self.languages);
        }
    }
}

fn offered(setup: &Setup, asked: Option<&str>, languages: &[Translation]) -> Vec<usize> {
    let codes = setup.offered_languages(asked).into_iter();
    let place_of = |code| languages.iter().position(|known| known.code() == code);
    codes.filter_map(place_of).collect()
}

impl Translation {
    pub fn code(&self) -> &str {
        self.strings.language_tag()
    }

    /// As its own speakers write it.
    pub fn name(&self) -> &str {
        self.strings.get(NAME_KEY)
    }

    /// Each of the setup's languages.
    pub fn all(setup: &Setup) -> Vec<Self> {
        let others = (setup.languages().into_iter().skip(1)).map(translation::built_in);
        let all = [setup.strings.clone()].into_iter().chain(others);
        let all: Vec<_> = all.map(|strings| setup.edition.reword(&strings)).collect();
        all.iter()
            .map(|strings| Self {
                strings: Arc::new(strings.clone()),
                standing: setup.standing_in(strings),
                facts: setup.edition.facts(strings, &all),
                tiles: setup.edition.tiles(strings).cloned(),
            })
            .collect()
    }
}

/// A flag outranks the kiosk's settings, which outrank the environment.
fn chair_setup(options: &Options, Setup { settings, .. }: &Setup) -> chair::ChairSetup {
    let is_kiosk = options.kiosk.is_some();
    let (sensor, feed) = if is_kiosk && options.sensor.is_none() {
        (&settings.chair.sensor, &settings.chair.options)
    } else {
        (&options.sensor, &options.feed)
    };
    let host = Host::new(&settings.host)
        .transpose()
        .or_else(|| Host::from_platform().transpose());
    chair::ChairSetup {
        sensor: sensor.clone(),
        options: feed.clone(),
        host: host.and_then(|host| {
            host.inspect_err(|cause| warn!("the AI host is off: {cause}"))
                .ok()
        }),
        filter: settings.filter.clone().unwrap_or_default(),
        is_kiosk,
        web_address: (settings.web_address.clone()).or_else(|| options.web_address.clone()),
    }
}

/// The words of the visitor's language. It changes only when they do.
#[derive(Resource, Clone, Deref)]
pub struct Words(Arc<Strings>);

fn follow_language(mut words: ResMut<Words>, visitor: Res<Visitor>, venue: Res<Venue>) {
    let wanted = &venue.languages[visitor.language].strings;
    if !Arc::ptr_eq(&words.0, wanted) {
        words.0 = wanted.clone();
    }
}
