//! Reads a recording to its end, with progress on standard error once it has taken long enough.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::report::duration;
use crate::chair::Overview;
use crate::cli::Failure;
use crate::recordings::Recording;
use crate::signal::Pipeline;

/// Even at the slowest rate, this is less pulse than the pipeline holds for the sheet.
const SAMPLES_PER_BATCH: usize = 128;
const BATCHES_BETWEEN_LOOKS: u64 = 32;
const QUIET_START: Duration = Duration::from_millis(500);
/// A log gets no bar, but a line now and then.
const BETWEEN_LOG_LINES: Duration = Duration::from_secs(2);

pub fn read_through(
    recording: &mut Recording,
    pipeline: &mut Pipeline,
    mut overview: Option<&mut Overview>,
) -> Result<(), Failure> {
    let bar = ProgressBar::new_spinner();
    let mut due = Instant::now() + QUIET_START;
    for batches in 1.. {
        let batch: Result<Vec<_>, _> = recording.by_ref().take(SAMPLES_PER_BATCH).collect();
        let batch = batch.map_err(Failure::bad_input)?;
        pipeline.extend(batch.iter().copied());
        if let Some(overview) = &mut overview {
            overview.extend(pipeline.drain_pulse());
        }
        let Some(last) = batch.get(SAMPLES_PER_BATCH - 1) else {
            break;
        };
        if batches % BATCHES_BETWEEN_LOOKS != 0 || Instant::now() < due {
            continue;
        }
        let percent = |share: f64| format!("{:.0}%, ", share * 100.0);
        let share = recording.share_read().map(percent).unwrap_or_default();
        let text = format!("Reading: {share}{} of signal", duration(last.seconds));
        if bar.is_hidden() {
            // Progress that cannot be shown is no reason to stop.
            let _ = writeln!(io::stderr(), "{text}");
            due = Instant::now() + BETWEEN_LOG_LINES;
        } else {
            bar.set_message(text);
            bar.tick();
        }
    }
    pipeline.finish();
    Ok(())
}
