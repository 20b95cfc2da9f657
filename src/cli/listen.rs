//! `polygraph-desk listen`.

mod report;

use std::io;
use std::time::{Duration, Instant};

use report::Transcript;

use super::{Failure, sensor_flags};
use crate::sensors::{self, Fault, OpenError, Sensor, SensorChoice, SensorOptions, Status};
use crate::signal::Pipeline;

const IDLE_TIME: Duration = Duration::from_millis(10);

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
    let told = report::status_line(sensor);
    match sensor.status() {
        Status::Fault(Fault::NoRate | Fault::Unreadable) => Err(Failure::bad_input(told)),
        Status::Fault(fault) if fault.is_final() => Err(Failure::failed(told)),
        _ if heard => Ok(()),
        Status::Ended => Err(Failure::bad_input(format!("no samples came. {told}"))),
        _ => Err(Failure::failed(format!("no samples came. {told}"))),
    }
}
