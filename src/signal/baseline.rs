//! What one person's features look like at rest.

use std::cmp::Reverse;
use std::ops::Range;

use serde::Serialize;

use super::statistics::{deviation, mean};
use super::table::{self, LEAST_REST_WINDOWS, MISSING_SECONDS, REST_STEP_SECONDS, WINDOW_SECONDS};
use super::{PerSignal, Pipeline, Reason, SkinSite, Window};
use crate::content::strings::Strings;

/// One feature at rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Norm {
    pub mean: f64,
    /// The sample standard deviation, or the table's least spread if that is larger.
    pub spread: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Baseline {
    #[serde(rename = "from")]
    pub from_seconds: f64,
    #[serde(rename = "to")]
    pub to_seconds: f64,
    pub valid_windows: usize,
    pub skin_site: SkinSite,
    #[serde(flatten)]
    pub norms: PerSignal<Norm>,
}

/// Why a rest gave no baseline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoBaseline {
    pub valid_windows: usize,
    /// The commonest fault of the invalid windows. With none, the rest was too short.
    pub reason: Option<Reason>,
}

impl Baseline {
    /// From the windows that start every 5 s of `rest` and end within it.
    pub fn of(pipeline: &Pipeline, rest: Range<f64>) -> Result<Self, NoBaseline> {
        let from_seconds = rest.start.max(0.0);
        let last_end = rest
            .end
            .min(pipeline.duration_seconds() + MISSING_SECONDS.invalid);
        let (valid, invalid): (Vec<Window>, Vec<Window>) = (0..u32::MAX)
            .map(|step| from_seconds + f64::from(step) * REST_STEP_SECONDS)
            // The slack keeps rounding from costing a rest its last window.
            .take_while(|at| at + WINDOW_SECONDS <= last_end + 1e-6)
            .map(|at| pipeline.window(at))
            .partition(Window::is_valid);

        let skin_site = pipeline.site;
        let norms = PerSignal::from_fn(|signal| {
            let least_spread = table::rule(signal, skin_site)?.least_spread;
            let values: Vec<f64> = valid
                .iter()
                .filter_map(|window| window.features.get(signal))
                .collect();
            let norm = Norm {
                mean: mean(&values)?,
                spread: deviation(&values)?.max(least_spread),
            };
            (values.len() >= LEAST_REST_WINDOWS).then_some(norm)
        });
        let valid_windows = valid.len();
        if norms.iter().next().is_none() {
            let was_long_enough = valid_windows + invalid.len() >= LEAST_REST_WINDOWS;
            return Err(NoBaseline {
                valid_windows,
                reason: commonest_reason(&invalid).filter(|_| was_long_enough),
            });
        }
        Ok(Self {
            from_seconds,
            to_seconds: rest.end,
            valid_windows,
            skin_site,
            norms,
        })
    }
}

fn commonest_reason(windows: &[Window]) -> Option<Reason> {
    let mut reasons: Vec<Reason> = windows.iter().filter_map(Window::fault).collect();
    reasons.sort_unstable();
    let runs = reasons.chunk_by(Reason::eq);
    Some(runs.min_by_key(|same| Reverse(same.len()))?[0])
}

impl NoBaseline {
    pub fn text(&self, strings: &Strings) -> String {
        let why = strings.get(self.reason.map_or("chair.notice.short_rest", Reason::key));
        strings.fill(
            "chair.notice.no_baseline",
            &[
                ("valid", &self.valid_windows),
                ("needed", &LEAST_REST_WINDOWS),
                ("why", &why),
            ],
        )
    }
}
