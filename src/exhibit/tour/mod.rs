//! A tour of every screen by finger, for the layout audit and the contact sheet. The UI tests use its driver.

mod audit;
mod driver;
mod gestures;
mod lettering;
mod route;
mod stand_in;

use std::path::{Path, PathBuf};

#[cfg(test)]
pub use audit::uncorrected;
pub use driver::Exhibit;
#[cfg(test)]
pub use lettering::{PaintedLine, PaintedLines};
#[cfg(test)]
pub use stand_in::SensorSwitch;

use super::examination::{GraphicsQuality, Options};
use crate::content::strings::Strings;
use crate::desk::edition::Edition;
use crate::kiosk::Setup;

pub const SIZES: [[u32; 2]; 8] = [
    [320, 568],
    [360, 640],
    [390, 844],
    [844, 390],
    [800, 480],
    [1280, 720],
    [1920, 1080],
    [1080, 1920],
];

const MUSEUM: &str = "staff.pin = '2580'\ntake_home.web_address = 'https://museum.example/'\nsheets.folder = 'sheets'\ntimeouts.idle_seconds = 3000\n";
/// So quick that a test hardly moves on while one of its screens is swiped through.
const FRAMES_PER_SECOND: f64 = 120.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Setting {
    Desktop,
    Kiosk,
    /// The kiosk, with its controls lowered
    Lowered,
}

#[derive(Clone, Debug)]
pub struct Tour {
    pub size: [u32; 2],
    /// The words of the language that it is walked in, built in or a museum's.
    pub strings: Strings,
    pub setting: Setting,
    /// With one that has tiles, only the screens that it changes are walked.
    pub edition: Option<Edition>,
    /// The claim that is typed.
    pub claim: String,
    /// Only screens whose names start so are stopped at.
    pub only: String,
    pub quality: Option<GraphicsQuality>,
    pub from_disk: Option<PathBuf>,
}

/// A screen that a tour stopped at.
pub struct Stop {
    pub name: &'static str,
    pub flaws: audit::Flaws,
    /// RGBA, if the tour is drawn.
    pub picture: Option<Vec<u8>>,
}

impl Tour {
    /// Sixty characters, with a word as long as a phone is wide.
    pub const LONG_CLAIM: &str = "My uncle's Worldwide Megacorporation will make WAGMI by June";

    /// Gives each stop as it is reached. If the way on can't be found, that is the last stop's flaw.
    pub fn walk(&self, is_drawn: bool, mut each: impl FnMut(Stop)) {
        // The simulated subject and its cards are drawn from this thread's generator.
        fastrand::seed(7);
        let setup = |given: Setup| Setup {
            strings: self.strings.clone(),
            ..given
        };
        let museum = Setup::load(Path::new("kiosk.toml"), |_| Ok(MUSEUM.into()));
        let options = Options {
            size: Some(self.size),
            own_files: Some(setup(Setup::default())),
            edition: self.edition.clone(),
            kiosk: (self.setting != Setting::Desktop).then(|| setup(museum)),
            quality: self.quality,
            from_disk: self.from_disk.clone(),
            ..Options::default()
        };
        let exhibit = if is_drawn {
            Exhibit::drawn(options, FRAMES_PER_SECOND)
        } else {
            Exhibit::with(options, FRAMES_PER_SECOND)
        };
        route::walk(exhibit, self, &mut each);
    }
}
