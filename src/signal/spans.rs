//! The stretches of time in which something held.

use std::ops::Range;

/// Spans in time order, none overlapping.
#[derive(Clone, Debug, Default)]
pub struct Spans(Vec<Range<f64>>);

impl Spans {
    /// Adds a span, joining it to the last if no more than `bridge_seconds` lie between them.
    #[inline]
    pub fn add(&mut self, span: Range<f64>, bridge_seconds: f64) {
        match self.0.last_mut() {
            Some(last) if span.start - last.end <= bridge_seconds => {
                last.end = last.end.max(span.end);
            }
            _ => self.0.push(span),
        }
    }

    pub fn starts_before(&self, seconds: f64) -> bool {
        self.0.first().is_some_and(|span| span.start < seconds)
    }

    pub fn end_seconds(&self) -> Option<f64> {
        self.0.last().map(|span| span.end)
    }

    /// How much of `range` the spans cover.
    pub fn seconds_in(&self, range: &Range<f64>) -> f64 {
        let first = self.0.partition_point(|span| span.end <= range.start);
        self.0[first..]
            .iter()
            .take_while(|span| span.start < range.end)
            .map(|span| span.end.min(range.end) - span.start.max(range.start))
            .sum()
    }

    /// How much of `range` the spans leave out.
    pub fn missing_seconds_in(&self, range: &Range<f64>) -> f64 {
        range.end - range.start - self.seconds_in(range)
    }

    /// What lies between one span and the next.
    pub fn gaps(&self) -> Vec<Range<f64>> {
        let pairs = self.0.windows(2);
        pairs.map(|pair| pair[0].end..pair[1].start).collect()
    }
}

/// The items that lie in `range`, from a list in time order.
pub fn within<'a, T>(items: &'a [T], range: &Range<f64>, seconds: impl Fn(&T) -> f64) -> &'a [T] {
    let from = &items[items.partition_point(|item| seconds(item) < range.start)..];
    &from[..from.partition_point(|item| seconds(item) < range.end)]
}
