//! What a sitting has to show, print and save.

use std::ops::Range;

use super::{Ending, Sitting};
use crate::chair::chart::{self, Tags};
use crate::chair::playback::Playback;
use crate::chair::{Card, Holding, Label, Needle, NeedleResult, NeedleStep, Overview, Step};
use crate::content::strings::Strings;
use crate::recordings;
use crate::signal::{
    Analysis, Baseline, Mark, MarkKind, Pipeline, ScoredWindow, Signal, WINDOW_SECONDS, Window,
};

/// Paper left on the sheet before the rest and after the last window.
const MARGIN_SECONDS: f64 = 3.0;

impl Sitting {
    /// The keys of the one or two sentences that say why a recording shows no index, so far or in the end.
    pub fn no_scores(&self) -> Option<Vec<&'static str>> {
        let rest = self.game::<Playback>()?.rest.clone();
        let (windows, pipeline) = (&self.seat.windows, &self.seat.hookup.pipeline);
        if windows.iter().any(|scored| scored.score.is_some()) || !self.seat.tries().is_empty() {
            return None;
        }
        if windows.is_empty() && self.ending != Some(Ending::SignalEnded) {
            let key = (self.ending).map_or("sitting.playback.lead", |_| "sitting.playback.stopped");
            return Some(vec![key]);
        }
        if (pipeline.signals().iter()).all(|signal| *signal == Signal::Movement) {
            return Some(vec!["chair.notice.no_signal"]);
        }
        let first_whole = (windows.iter().map(|scored| &scored.window))
            .find(|window| window.at_seconds + WINDOW_SECONDS <= pipeline.duration_seconds());
        let first_fault = first_whole.and_then(Window::fault);
        let (rough, reason) = match Baseline::of(pipeline, rest) {
            Err(failure) => ("sitting.playback.rough_rest", failure.reason),
            Ok(_) => ("sitting.playback.rough_windows", first_fault),
        };
        let why = reason.map(|reason| vec![rough, reason.key()]);
        Some(why.unwrap_or_else(|| vec!["sitting.playback.too_short"]))
    }

    /// The windows to list with their indexes. The buffer card has none, nor has a task.
    pub fn rows(&self) -> Vec<&ScoredWindow<Label>> {
        // The cards of earlier rounds are filed as buffers too.
        let is_listed = |scored: &&ScoredWindow<Label>| match scored.label {
            Label::Card(card) => card != Card::BUFFER,
            _ => scored.kind != Some(MarkKind::Buffer) && NeedleResult::of(scored).is_none(),
        };
        self.seat.windows.iter().filter(is_listed).collect()
    }

    /// All that would be lost with the sitting.
    pub fn holdings(&self) -> Vec<Holding> {
        let counted =
            |count: usize, holding: fn(usize) -> Holding| (count > 0).then(|| holding(count));
        // The cards that were dealt here are named by their round.
        let is_named = |scored: &&ScoredWindow<Label>| !matches!(scored.label, Label::Card(_));
        let scores = self.rows().into_iter().filter(is_named).count();
        let all = [
            counted(self.seat.tries().len(), Holding::NeedleCharts),
            (self.is_calibrated() && self.game::<Playback>().is_none())
                .then_some(Holding::Calibration),
            counted(scores, Holding::Scores),
            counted(self.seat.card_rounds.len(), Holding::CardResults),
            self.at_stake(),
        ];
        all.into_iter().flatten().collect()
    }

    /// The recording's mark that is being answered this moment.
    pub fn playing_mark(&self) -> Option<&Mark<Label>> {
        let now = self.seat.hookup.now_seconds;
        let mark = self.game::<Playback>()?.marks_by(now).last()?;
        (now < mark.seconds + WINDOW_SECONDS).then_some(mark)
    }

    /// Tags the paper afresh from the record, so that it follows a cancel or a change of language.
    pub(in crate::chair) fn tag_paper(&mut self, strings: &Strings) {
        let (mut tags, mut marks) = (Tags::default(), Vec::new());
        let oldest_seconds = self.trace().seconds().start - WINDOW_SECONDS;
        let mut tag = |seconds, kind, label: &Label| {
            if seconds < oldest_seconds {
                tags.pass(kind);
            } else {
                marks.push(chart::mark(seconds, kind, tags.next(kind, label, strings)));
            }
        };
        if let Some(playback) = self.game::<Playback>() {
            for mark in playback.marks_by(self.seat.hookup.now_seconds) {
                tag(mark.seconds, mark.kind, &mark.label);
            }
        } else {
            for mark in self.marks(|label| label) {
                tag(mark.seconds, mark.kind, mark.label);
            }
        }
        if let Step::Turn(turn) = self.step()
            && turn.is_put
        {
            tag(turn.at_seconds, turn.prompt.kind(), &turn.label);
        }
        if let Some(needle) = self.game::<Needle>()
            && let NeedleStep::Task(_) = needle.step
        {
            tag(needle.seconds.start, MarkKind::Task, &Label::default());
        }
        self.seat.hookup.pens.trace.marks = marks;
    }

    /// Whether there is something to save, with no game half played.
    pub fn has_results(&self) -> bool {
        let is_between_games = !self.is_measuring() && self.at_stake().is_none();
        is_between_games && !self.seat.windows.is_empty()
    }

    /// Not in a kiosk, nor for a sitting with too many samples to hold.
    pub fn has_recording(&self) -> bool {
        self.has_results() && self.seat.hookup.kept.is_some()
    }

    fn marks<'a, L>(&'a self, label: impl Fn(&'a Label) -> L) -> Vec<Mark<L>> {
        let mark = |scored: &'a ScoredWindow<Label>| {
            Some(Mark {
                seconds: scored.window.at_seconds,
                kind: scored.kind?,
                label: label(&scored.label),
            })
        };
        self.seat.windows.iter().filter_map(mark).collect()
    }

    fn rest(&self) -> Option<Range<f64>> {
        match (self.game::<Playback>(), &self.seat.baseline) {
            (Some(playback), _) => Some(playback.rest.clone()),
            (None, Some(baseline)) => Some(baseline.from_seconds..baseline.to_seconds),
            (None, None) => None,
        }
    }

    pub fn analysis(&self) -> Analysis<Label> {
        let marks = self.marks(Label::clone);
        Analysis::of(&self.seat.hookup.pipeline, &marks, self.rest())
    }

    /// The samples and their marks, as a file that `analyze` scores the same.
    pub fn recording(&self, strings: &Strings) -> Option<String> {
        let hookup = &self.seat.hookup;
        let samples = hookup.kept.as_ref().filter(|_| self.has_results())?;
        let (site, heart) = (hookup.pipeline.site, hookup.pipeline.card_heart);
        let marks = self.marks(|label| label.text(strings));
        Some(recordings::write(samples, &marks, self.rest(), site, heart))
    }

    pub(in crate::chair) fn report(&self, strings: &Strings) -> Option<SittingReport<'_>> {
        let last = self.seat.windows.last().filter(|_| self.has_results())?;
        let (source, analysis) = (self.source_name(strings), self.analysis());
        let (pipeline, overview) = (&self.seat.hookup.pipeline, &self.seat.hookup.overview);
        let mut report = SittingReport::new(analysis, pipeline, overview, source);
        if self.game::<Playback>().is_none() {
            let first_try = self.seat.tries().first().map(|first| first.seconds());
            let starts = first_try.into_iter().chain(self.rest());
            let start = starts.map(|stretch| stretch.start).reduce(f64::min)?;
            let end = last.window.at_seconds + WINDOW_SECONDS + MARGIN_SECONDS;
            report.seconds = (start - MARGIN_SECONDS).max(0.0)..end;
        }
        Some(report)
    }
}

/// All that the Chair's sheet is printed from.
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
        analysis: Analysis<Label>,
        pipeline: &'a Pipeline,
        overview: &'a Overview,
        source: String,
    ) -> Self {
        Self {
            analysis,
            pipeline,
            overview,
            source,
            seconds: 0.0..pipeline.duration_seconds(),
            remark: None,
        }
    }
}
