//! Puts samples of any rate, even or not, on the grid.
//!
//! Each cell takes the mean of the line through the samples. That interpolates a slow sensor, and
//! averages a fast one so that its noise and mains hum do not fold into the pulse's band.

use super::run::Run;
use super::shape::RawSteps;
use super::{Findings, GRID_HZ};

#[derive(Clone, Copy, Debug)]
pub struct Resampler {
    /// Taken off every sample, so that a high level does not ring the filters.
    first_value: f64,
    /// The last point reached: its time in cells, and its value.
    position: f64,
    value: f64,
    cell_end: f64,
    twice_area: f64,
    steps: RawSteps,
}

impl Resampler {
    /// Starts from the beginning of `cell`.
    pub fn new(cell: u32, first_value: f64) -> Self {
        let position = f64::from(cell);
        Self {
            first_value,
            position,
            value: 0.0,
            cell_end: position + 1.0,
            twice_area: 0.0,
            steps: RawSteps::default(),
        }
    }

    /// Draws the line on to a sample, and gives `run` each cell that it completes.
    #[expect(
        clippy::inline_always,
        reason = "a call would put the state back in memory"
    )]
    #[inline(always)]
    pub fn push(&mut self, seconds: f64, value: f64, run: &mut Run, findings: &mut Findings) {
        let (position, value) = (seconds * GRID_HZ, value - self.first_value);
        self.steps.sum += (value - self.value).abs();
        self.steps.count = self.steps.count.wrapping_add(1);
        while position >= self.cell_end {
            let share = (self.cell_end - self.position) / (position - self.position);
            self.draw_to(self.cell_end, self.value + (value - self.value) * share);
            self.cell_end += 1.0;
            if run.add_cell(0.5 * std::mem::take(&mut self.twice_area)) {
                let level = self.first_value + self.value;
                run.end_second(std::mem::take(&mut self.steps), level, findings);
            }
        }
        self.draw_to(position, value);
    }

    #[inline]
    fn draw_to(&mut self, position: f64, value: f64) {
        self.twice_area += (position - self.position) * (self.value + value);
        (self.position, self.value) = (position, value);
    }
}
