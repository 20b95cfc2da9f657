//! `polygraph-desk listen`.

use std::io;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Failure, print_json, print_line, sensor_flags};
use crate::content::strings::Strings;
use crate::recordings::printable;
use crate::sensors::{self, Fault, OpenError, Sensor, SensorChoice, SensorOptions, Status};
use crate::signal::Pipeline;

const IDLE_TIME: Duration = Duration::from_millis(10);
const QUALITY_EVERY_SECONDS: f64 = 5.0;
/// The first seconds go to finding which way up the pulse is, and would read as missing.
const FIRST_QUALITY_SECONDS: f64 = 7.0;

const EXAMPLES: &str = "\
Examples:
  polygraph-desk listen --sensor simulated --seconds 10
  polygraph-desk listen --sensor strap
  polygraph-desk listen --sensor /dev/ttyACM0
  polygraph-desk listen --sensor /dev/ttyACM0 --header ppg,eda --rate 100
  polygraph-desk listen --sensor - --json < recording.csv

It waits for a sensor that is unplugged or out of range; Ctrl+C stops it.
Exit status: 0 if samples came, 1 if the sensor gave none or cannot be used, 2 for bad input.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ListenArgs {
    /// strap, strap:NAME-OR-ADDRESS, a serial port, - for standard input, a recording, or simulated
    #[arg(long)]
    sensor: SensorChoice,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Ask before taking a strap that was not named; answer y or n
    #[arg(long)]
    confirm: bool,
    #[command(flatten)]
    feed: sensor_flags::FeedArgs,
    /// Stop after this many seconds
    #[arg(long, value_parser = positive)]
    seconds: Option<f64>,
}

fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok();
    (number.filter(|&number: &f64| number > 0.0 && number.is_finite()))
        .ok_or("expected a number above 0")
}

pub fn run(args: &ListenArgs) -> Result<(), Failure> {
    let options = args.feed.over(SensorOptions::default());
    let mut sensor = sensors::open(&args.sensor, &options).map_err(|cause| match cause {
        OpenError::Unavailable(_) => Failure::failed(cause),
        OpenError::BadInput(_) | OpenError::Recording(_) => Failure::bad_input(cause),
    })?;
    sensor.keep_own_clock();
    if args.confirm {
        sensor.ask_first();
    }
    let heard = follow(sensor.as_mut(), args);
    sensor.close();
    conclude(sensor.as_ref(), heard?)
}

/// Reports until the sensor or the time is over, and tells whether any sample came.
fn follow(sensor: &mut dyn Sensor, args: &ListenArgs) -> Result<bool, Failure> {
    let limit_seconds = args.seconds.unwrap_or(f64::INFINITY);
    let mut report = Transcript::open(sensor, args.json)?;
    let mut pipeline = Pipeline::new(sensor.skin_site());
    let (started, mut samples, mut heard) = (Instant::now(), Vec::new(), false);
    loop {
        let now_seconds = started.elapsed().as_secs_f64();
        samples.clear();
        sensor.poll(now_seconds, &mut samples);
        let status = sensor.status();
        heard |= !samples.is_empty();
        // Good news comes before the beats that it brings, and bad news after the last of them.
        if status == Status::Live {
            report.status(sensor)?;
        }
        for &sample in samples
            .iter()
            .filter(|sample| sample.seconds <= limit_seconds)
        {
            pipeline.push(sample);
            report.progress(&pipeline)?;
        }
        if status == Status::Ended {
            pipeline.finish();
            report.progress(&pipeline)?;
        }
        report.status(sensor)?;
        if sensor.offer().is_some() {
            let Some(Ok(answer)) = io::stdin().lines().next() else {
                return Ok(heard);
            };
            sensor.answer(answer.trim_start().starts_with(['y', 'Y']));
            report.status(sensor)?;
        }
        let reached_seconds = samples.last().map_or(0.0, |sample| sample.seconds);
        if status == Status::Ended
            || matches!(status, Status::Fault(fault) if fault.is_final())
            || now_seconds.max(reached_seconds) > limit_seconds
        {
            return Ok(heard);
        }
        if samples.is_empty() {
            std::thread::sleep(IDLE_TIME);
        }
    }
}

fn conclude(sensor: &dyn Sensor, heard: bool) -> Result<(), Failure> {
    let told = status_line(sensor);
    match sensor.status() {
        Status::Fault(Fault::NoRate | Fault::Unreadable) => Err(Failure::bad_input(told)),
        Status::Fault(fault) if fault.is_final() => Err(Failure::failed(told)),
        _ if heard => Ok(()),
        Status::Ended => Err(Failure::bad_input(format!("no samples came. {told}"))),
        _ => Err(Failure::failed(format!("no samples came. {told}"))),
    }
}

/// The lines that are printed. Their JSON is a public format.
struct Transcript {
    json: bool,
    beat_seconds: f64,
    next_quality_seconds: f64,
    status: Option<Status>,
}

impl Transcript {
    /// Begins with the kind of sensor.
    fn open(sensor: &dyn Sensor, json: bool) -> Result<Self, Failure> {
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
    fn progress(&mut self, pipeline: &Pipeline) -> Result<(), Failure> {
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
    fn status(&mut self, sensor: &dyn Sensor) -> Result<(), Failure> {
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
fn status_line(sensor: &dyn Sensor) -> String {
    let message = Strings::english().get(sensor.status().key());
    let detail = sensor.detail().map(|detail| format!(" ({detail})"));
    printable(&format!("{message}{}", detail.unwrap_or_default()))
}

/// The last part of a strings key, which names the thing for programs.
fn code(key: &str) -> &str {
    key.rsplit('.').next().unwrap_or(key)
}
