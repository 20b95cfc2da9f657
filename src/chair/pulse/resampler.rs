//! Puts samples of any rate, even or not, on the grid.
//!
//! Each cell takes the mean of the line through the samples. That interpolates a slow sensor, and
//! averages a fast one so that its noise and mains hum do not fold into the pulse's band.

use super::GRID_HZ;

#[derive(Clone, Debug)]
pub struct Resampler {
    /// The last point reached: its time in cells, and its value.
    position: f64,
    value: f64,
    cell_end: f64,
    area: f64,
}

impl Resampler {
    /// Starts at zero, from the beginning of `cell`.
    pub fn new(cell: u32) -> Self {
        let position = f64::from(cell);
        Self {
            position,
            value: 0.0,
            cell_end: position + 1.0,
            area: 0.0,
        }
    }

    /// Draws the line on towards a sample, and stops to return each cell that it completes.
    #[inline]
    pub fn advance(&mut self, seconds: f64, value: f64) -> Option<f64> {
        let position = seconds * GRID_HZ;
        if position < self.cell_end {
            self.area += (position - self.position) * (self.value + value) * 0.5;
            (self.position, self.value) = (position, value);
            return None;
        }
        let width = self.cell_end - self.position;
        let at_end = self.value + (value - self.value) * (width / (position - self.position));
        let mean = self.area + width * (self.value + at_end) * 0.5;
        *self = Self {
            position: self.cell_end,
            value: at_end,
            cell_end: self.cell_end + 1.0,
            area: 0.0,
        };
        Some(mean)
    }
}
