//! The flags that describe a sensor, for `listen` and the exhibit alike. `analyze` shares two.

use crate::recordings::limits;
use crate::sensors::SensorOptions;
use crate::signal::SkinSite;

#[derive(clap::Args)]
#[group(id = "feed")]
pub struct FeedArgs {
    /// The serial port's speed [default: 115200, then 9600 and 57600 if that gives noise]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    baud: Option<u32>,
    /// The columns of a feed that sends no header, such as time,ppg,eda
    #[arg(long, value_name = "COLUMNS")]
    header: Option<String>,
    /// Rows a second, for a file or a pipe with no time column; a live feed's is measured
    #[arg(long, value_name = "HZ", value_parser = rate_hz, allow_negative_numbers = true)]
    rate: Option<f64>,
    /// Where skin conductance is measured [default: wrist]
    #[arg(long, value_name = "fingers|wrist", value_parser = skin_site)]
    skin_site: Option<SkinSite>,
}

impl FeedArgs {
    /// The flags that were given, over what `settings` says.
    pub fn over(&self, settings: SensorOptions) -> SensorOptions {
        SensorOptions {
            baud: self.baud.unwrap_or(settings.baud),
            header: self.header.clone().or(settings.header),
            rate_hz: self.rate.or(settings.rate_hz),
            skin_site: self.skin_site.or(settings.skin_site),
            seed: settings.seed,
        }
    }
}

pub fn rate_hz(text: &str) -> Result<f64, String> {
    let lower = text.to_lowercase();
    let number = lower.trim_end_matches("hz").trim();
    // `62,5` has a decimal comma, but `1,000` may not.
    let is_grouped = number
        .split_once(',')
        .is_some_and(|(_, after)| after.len() == 3);
    let rate_hz = number
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|hz| !is_grouped && limits::RATE_HZ.contains(hz));
    let (least, most) = limits::RATE_HZ.into_inner();
    rate_hz.ok_or_else(|| format!("a rate is a plain number from {least} to {most}"))
}

pub fn skin_site(text: &str) -> Result<SkinSite, &'static str> {
    match &*text.to_lowercase() {
        "fingers" | "finger" => Ok(SkinSite::Fingers),
        "wrist" => Ok(SkinSite::Wrist),
        _ => Err("the site is fingers or wrist"),
    }
}
