//! The lines that `listen` prints. Their JSON is a public format.

use serde_json::{Value, json};

use crate::cli::{Failure, print_json, print_line};
use crate::content::strings::Strings;
use crate::recordings::printable;
use crate::sensors::{Sensor, Status};
use crate::signal::Pipeline;

const QUALITY_EVERY_SECONDS: f64 = 5.0;
/// The first seconds go to finding which way up the pulse is, and would read as missing.
const FIRST_QUALITY_SECONDS: f64 = 7.0;

pub struct Transcript {
    json: bool,
    beat_seconds: f64,
    next_quality_seconds: f64,
    status: Option<Status>,
}

impl Transcript {
    /// Begins with the kind of sensor.
    pub fn open(sensor: &dyn Sensor, json: bool) -> Result<Self, Failure> {
        let transcript = Self {
            json,
            beat_seconds: f64::NEG_INFINITY,
            next_quality_seconds: FIRST_QUALITY_SECONDS,
            status: None,
        };
        let key = sensor.kind().key();
        transcript.line(&json!({"sensor": code(key)}), Strings::english().get(key))?;
        Ok(transcript)
    }

    /// The beats that are new, and the quality if it is due.
    pub fn progress(&mut self, pipeline: &Pipeline) -> Result<(), Failure> {
        let beats = pipeline.beats();
        let fresh = (beats.iter().rev()).take_while(|&&beat| beat > self.beat_seconds);
        for &beat in &beats[beats.len() - fresh.count()..] {
            self.line(&json!({"beat": beat}), &format!("{beat:9.3} s  beat"))?;
            self.beat_seconds = beat;
        }
        let seconds = pipeline.duration_seconds();
        if seconds < self.next_quality_seconds {
            return Ok(());
        }
        self.next_quality_seconds = seconds.floor() + QUALITY_EVERY_SECONDS;
        self.quality(pipeline, seconds)
    }

    fn quality(&self, pipeline: &Pipeline, seconds: f64) -> Result<(), Failure> {
        let strings = Strings::english();
        let window = pipeline.live_quality(seconds);
        let mut reasons = window.english_reasons();
        let (bpm, skin) = (pipeline.heart_rate_at(seconds), pipeline.skin_at(seconds));
        let mut object = json!({
            "quality": window.quality, "at": seconds, "reasons": reasons,
            "reason_codes": window.reasons, "heart_rate": bpm, "skin_conductance": skin,
        });
        if pipeline.has_rate_only() {
            let notice = strings.get("chair.notice.rate_only");
            object["notice"] = notice.into();
            reasons.push(notice);
        }
        let quality = code(window.quality.key());
        let mut parts = vec![format!("{seconds:9.3} s  quality {quality}")];
        parts.extend(bpm.map(|bpm| format!("{bpm:.0} bpm")));
        parts.extend(skin.map(|level| format!("{level:.2} µS")));
        parts.extend((!reasons.is_empty()).then(|| reasons.join(" ")));
        self.line(&object, &parts.join("  "))
    }

    /// The sensor's status, if it has changed.
    pub fn status(&mut self, sensor: &dyn Sensor) -> Result<(), Failure> {
        let status = sensor.status();
        if self.status.replace(status) == Some(status) {
            return Ok(());
        }
        let object = json!({
            "status": code(status.key()),
            "message": Strings::english().get(status.key()),
            "detail": sensor.detail(),
        });
        self.line(&object, &status_line(sensor))
    }

    fn line(&self, object: &Value, words: &str) -> Result<(), Failure> {
        if self.json {
            print_json(object)
        } else {
            print_line(words)
        }
    }
}

/// The status in words. A device chooses its own name, so that is kept from driving the terminal.
pub fn status_line(sensor: &dyn Sensor) -> String {
    let message = Strings::english().get(sensor.status().key());
    let detail = sensor.detail().map(|detail| format!(" ({detail})"));
    printable(&format!("{message}{}", detail.unwrap_or_default()))
}

/// The last part of a strings key, which names the thing for programs.
fn code(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}
