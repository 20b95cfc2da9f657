//! The Rust side of `benches/beats.py`: times beat detection on a wave that is already in memory.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use polygraph_desk::bench::count_beats;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [path, rate_hz, repeats, runs] = arguments.as_slice() else {
        println!("Run benches/beats.py, which drives this benchmark.");
        return Ok(());
    };
    let (rate_hz, repeats, runs): (f64, u32, u32) =
        (rate_hz.parse()?, repeats.parse()?, runs.parse()?);
    let wave: Vec<f64> = fs::read(path)?
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(f64::from_le_bytes)
        .collect();

    let (mut beats, mut seconds) = (0, f64::INFINITY);
    for _ in 0..runs {
        let start = Instant::now();
        beats = black_box(count_beats(black_box(&wave), rate_hz, repeats));
        seconds = seconds.min(start.elapsed().as_secs_f64());
    }
    println!(
        "{}",
        serde_json::json!({"beats": beats, "seconds": seconds, "peak_kib": peak_kib()})
    );
    Ok(())
}

/// The most memory this process has held, where Linux says.
fn peak_kib() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    line.split_whitespace().nth(1)?.parse().ok()
}
