//! All that the Chair's sheet is printed from.

use std::ops::Range;

use super::{Label, Overview};
use crate::signal::{Analysis, Pipeline};

pub struct SittingReport<'a> {
    pub analysis: Analysis<Label>,
    pub pipeline: &'a Pipeline,
    pub overview: &'a Overview,
    /// Whose signals these are: a sensor's name or a file's.
    pub source: String,
    /// The stretch that the strip shows.
    pub seconds: Range<f64>,
    /// The examiner's last word, or the AI host's with its label.
    pub remark: Option<String>,
}

impl<'a> SittingReport<'a> {
    /// The report of a whole recording.
    pub fn new(
        analysis: Analysis<impl Clone + Default + Ord + Into<Label>>,
        pipeline: &'a Pipeline,
        overview: &'a Overview,
        source: String,
    ) -> Self {
        Self {
            analysis: analysis.relabelled(Into::into),
            pipeline,
            overview,
            source,
            seconds: 0.0..pipeline.duration_seconds(),
            remark: None,
        }
    }
}
