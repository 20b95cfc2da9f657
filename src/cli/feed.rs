//! The flags that describe a sensor, for `listen` and the exhibit alike.

use crate::chair::SkinSite;
use crate::chair::recordings::limits::RATE_HZ;
use crate::sensors::Options;

#[derive(clap::Args)]
#[group(id = "feed")]
pub struct Args {
    /// The serial port's speed [default: 115200]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    baud: Option<u32>,
    /// The columns of a feed that sends no header, such as time,ppg,eda
    #[arg(long, value_name = "COLUMNS")]
    header: Option<String>,
    /// Rows a second, for a feed or a file with no time column
    #[arg(long, value_name = "HZ", value_parser = parse_rate)]
    rate: Option<f64>,
    /// Where skin conductance is measured [default: wrist]
    #[arg(long, value_name = "SITE", value_parser = ["fingers", "wrist"])]
    skin_site: Option<String>,
}

impl Args {
    /// The flags that were given, over what `settings` says.
    pub fn over(&self, settings: Options) -> Options {
        let site = |name: &String| {
            if name == "fingers" {
                SkinSite::Fingers
            } else {
                SkinSite::Wrist
            }
        };
        Options {
            baud: self.baud.unwrap_or(settings.baud),
            header: self.header.clone().or(settings.header),
            rate_hz: self.rate.or(settings.rate_hz),
            skin_site: self.skin_site.as_ref().map(site).or(settings.skin_site),
            seed: settings.seed,
        }
    }
}

fn parse_rate(text: &str) -> Result<f64, String> {
    let rate_hz = text.parse().ok().filter(|hz| RATE_HZ.contains(hz));
    rate_hz.ok_or_else(|| {
        format!(
            "give a rate from {} to {} Hz",
            RATE_HZ.start(),
            RATE_HZ.end()
        )
    })
}
