//! Puts a feed's samples on the sitting's clock.
//!
//! A board's clock drifts, a pipe keeps a backlog from before the sitting, and a file comes all at
//! once. Marks are timed by the sitting, so none of those may shift the signal against them.

use std::collections::VecDeque;

use crate::signal::Sample;

/// A feed this far from the sitting's clock is out of step, and its samples wait.
const STRAYED_SECONDS: f64 = 2.0;
/// A feed that still trickles in out of step after this long is set right at a stroke.
const PATIENCE_SECONDS: f64 = 0.7;
/// Smaller errors are the jitter of arrival.
const JITTER_SECONDS: f64 = 0.25;
/// The most that time is stretched or squeezed to take up drift.
const SLEW_SHARE: f64 = 0.03;
/// A file is out of step at once. A feed that has kept in step this long is a device.
const IN_STEP_SECONDS: f64 = 2.0 * STRAYED_SECONDS;
/// No backlog is this large, so a feed that gets so far ahead is a file or a flood.
const MOST_HELD: usize = 200_000;

#[derive(Debug, Default)]
pub struct FeedClock {
    /// On the feed's own clock.
    held: VecDeque<Sample>,
    /// The feed's time when it was first heard.
    first_seconds: f64,
    /// The feed's latest time, and when it arrived.
    newest: Option<(f64, f64)>,
    /// Added to the feed's times.
    offset_seconds: f64,
    /// What is still to be added to the offset, a little at a time.
    drift_seconds: f64,
    strayed_since_seconds: Option<f64>,
    /// The feed's time of the last sample given out.
    given_seconds: f64,
    is_file: bool,
    /// It is a device, so whatever it sends ahead of time is a flood and no recording.
    pub is_device: bool,
}

impl FeedClock {
    /// Only the last of `rows` arrived at this time. Any before it were held back by the parser.
    pub fn push(&mut self, rows: Vec<Sample>, arrival_seconds: f64) {
        let Some((first, last)) = rows.first().zip(rows.last()) else {
            return;
        };
        if self.newest.is_none() {
            self.offset_seconds = (arrival_seconds - last.seconds).max(-first.seconds);
            (self.first_seconds, self.given_seconds) = (last.seconds, first.seconds);
        }
        self.newest = Some((last.seconds, arrival_seconds));
        self.held.extend(rows);
    }

    pub fn is_full(&self) -> bool {
        self.held.len() >= MOST_HELD
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether the feed has turned out to be a recording, which is then played at its own pace.
    pub fn is_playing(&self) -> bool {
        self.is_file && !self.is_empty()
    }

    /// Gives out the samples that are due.
    pub fn release(&mut self, now_seconds: f64, queue: QueueState, samples: &mut Vec<Sample>) {
        let Some(offset_seconds) = self.settle(now_seconds, queue) else {
            return;
        };
        self.offset_seconds = offset_seconds;
        while let Some(mut sample) =
            (self.held).pop_front_if(|next| next.seconds + self.offset_seconds <= now_seconds)
        {
            let most = SLEW_SHARE * (sample.seconds - self.given_seconds).max(0.0);
            let slew = self.drift_seconds.clamp(-most, most);
            self.drift_seconds -= slew;
            self.offset_seconds += slew;
            self.given_seconds = self.given_seconds.max(sample.seconds);
            sample.seconds = (sample.seconds + self.offset_seconds).max(0.0);
            samples.push(sample);
        }
    }

    /// The offset to go by, or `None` while that is in doubt.
    fn settle(&mut self, now_seconds: f64, queue: QueueState) -> Option<f64> {
        let (newest, arrival) = self.newest?;
        let offset = self.offset_seconds;
        let late = arrival - (newest + offset);
        if self.is_file {
            return Some(offset);
        }
        if late.abs() <= STRAYED_SECONDS {
            self.strayed_since_seconds = None;
            self.is_device |= newest - self.first_seconds > IN_STEP_SECONDS;
            self.drift_seconds = late - late.clamp(-JITTER_SECONDS, JITTER_SECONDS);
            return Some(offset);
        }
        self.drift_seconds = 0.0;
        let cannot_wait = queue == QueueState::Ended || self.is_full();
        if cannot_wait && !self.is_device {
            self.is_file = true;
            return Some(offset.max(now_seconds - self.held.front()?.seconds));
        }
        let since = *self.strayed_since_seconds.get_or_insert(arrival);
        if !cannot_wait && (queue == QueueState::Busy || arrival - since < PATIENCE_SECONDS) {
            return None;
        }
        // Whatever is older than the newest row cannot be dated, so it is left as a gap.
        self.held.retain(|sample| sample.seconds >= newest);
        self.strayed_since_seconds = None;
        Some(offset + late)
    }
}

/// How the feed stood once this frame's rows were taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QueueState {
    Drained,
    /// More rows are waiting.
    Busy,
    Ended,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signal::Reading;

    /// Runs 50 rows a second through 300 s of frames. Each row's value is its number, `arrival`
    /// says when it comes, and the result is each row given out with its time.
    fn run(rows: u32, arrival: impl Fn(f64) -> f64) -> Vec<(f64, f64)> {
        let (mut clock, mut samples) = (FeedClock::default(), Vec::new());
        let mut waiting = (0..rows).map(|row| f64::from(row) / 50.0).peekable();
        for frame in 0..9000 {
            let now = f64::from(frame) / 30.0;
            while let Some(seconds) = waiting.next_if(|&seconds| arrival(seconds) <= now) {
                let reading = Reading::Pulse(seconds);
                clock.push(vec![Sample { seconds, reading }], arrival(seconds));
            }
            let queue = waiting
                .peek()
                .map_or(QueueState::Ended, |_| QueueState::Drained);
            clock.release(now, queue, &mut samples);
            assert!(samples.last().is_none_or(|last| last.seconds <= now + 0.01));
        }
        assert!(samples.is_sorted_by(|a, b| a.seconds < b.seconds));
        let pair = |sample: &Sample| match sample.reading {
            Reading::Pulse(own_seconds) => (own_seconds, sample.seconds),
            _ => unreachable!(),
        };
        samples.iter().map(pair).collect()
    }

    #[test]
    fn a_drifting_board_stays_in_step_and_loses_no_row() {
        for pace in [0.98, 1.0, 1.02] {
            let given = run(14_000, |own| 1.0 + own * pace);
            assert_eq!(given.len(), 14_000);
            assert!(
                given
                    .iter()
                    .all(|(own, at)| (1.0 + own * pace - at).abs() < 0.35)
            );
        }
    }

    #[test]
    fn a_backlog_from_before_the_sitting_is_never_shown() {
        let given = run(5000, |own| (own - 60.0).max(0.0));
        assert!(given.len() > 1900);
        assert!(given.iter().all(|(own, at)| (own - 60.0 - at).abs() < 0.1));
    }

    #[test]
    fn a_pause_that_the_feed_did_not_count_becomes_a_gap() {
        let arrival = |own: f64| if own < 20.0 { own } else { own + 30.0 };
        let given = run(5000, arrival);
        assert!(given.len() > 4900);
        assert!(
            given
                .iter()
                .all(|&(own, at)| (arrival(own) - at).abs() < 0.1)
        );
    }

    #[test]
    fn rows_that_were_held_up_keep_their_times() {
        let given = run(5000, |own| {
            if (20.0..25.0).contains(&own) {
                25.0
            } else {
                own
            }
        });
        assert_eq!(given.len(), 5000);
        assert!(given.iter().all(|(own, at)| (own - at).abs() < 1e-9));
    }

    #[test]
    fn rows_that_were_held_to_learn_from_are_dated_back() {
        let (mut clock, mut samples) = (FeedClock::default(), Vec::new());
        let reading = Reading::Pulse(0.0);
        clock.push(
            [0.0, 1.0, 2.5]
                .map(|seconds| Sample { seconds, reading })
                .into(),
            4.0,
        );
        clock.release(4.0, QueueState::Drained, &mut samples);
        let times: Vec<f64> = samples.iter().map(|sample| sample.seconds).collect();
        assert_eq!(times, [1.5, 2.5, 4.0]);
    }

    #[test]
    fn a_flood_from_a_device_is_never_played_later() {
        for rows in [5000, 250_000] {
            let given = run(rows, |own| own.min(20.0));
            assert!(given.len() > 990 && given.iter().all(|&(_, at)| at < 20.1));
        }
    }

    #[test]
    fn a_file_is_played_whole_at_its_own_pace() {
        let given = run(5000, |_| 0.0);
        assert_eq!(given.len(), 5000);
        assert!(given.iter().all(|(own, at)| (own - at).abs() < 1e-9));
    }
}
