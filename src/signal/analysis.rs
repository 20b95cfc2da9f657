//! A whole sitting, scored. Its JSON is a public format.

use std::ops::Range;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::table::{LONGEST_REST_SECONDS, MISSING_SECONDS, WINDOW_SECONDS};
use super::{
    Band, Baseline, CardHeart, CardTest, Mark, MarkKind, Pipeline, Reason, Score, Signal,
    TaskResult, Window, notices,
};
use crate::content::strings::Strings;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Analysis<L = String> {
    pub signals: Vec<Signal>,
    /// In English.
    pub notices: Vec<String>,
    pub beats: Vec<f64>,
    pub baseline: Option<Baseline>,
    /// One for each mark, in time order. With no marks, one for every 15 s.
    pub windows: Vec<ScoredWindow<L>>,
    pub card_test: Option<CardTest<L>>,
    pub card_heart: CardHeart,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoredWindow<L = String> {
    /// `None` where the recording has no marks.
    pub kind: Option<MarkKind>,
    pub label: L,
    pub window: Window,
    pub score: Option<Score>,
    /// For a task alone: what moved, or why its window or the stillness before it is invalid.
    pub task: Option<Result<TaskResult, Reason>>,
}

impl<L: Clone + Default + Ord> Analysis<L> {
    /// Rest is the first 90 s unless `rest` says otherwise.
    pub fn of(pipeline: &Pipeline, marks: &[Mark<L>], rest: Option<Range<f64>>) -> Self {
        let strings = Strings::english();
        let rest = rest.unwrap_or(0.0..LONGEST_REST_SECONDS);
        let mut marks: Vec<&Mark<L>> = marks.iter().collect();
        marks.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));

        let mut notices = notices::on_signals(pipeline, strings);
        let baseline = Baseline::of(pipeline, rest.clone())
            .inspect_err(|failure| notices.push(failure.text(strings)))
            .ok();
        let seconds = pipeline.duration_seconds();
        notices.extend(notices::on_marks(&marks, seconds, &rest, strings));

        let windows: Vec<_> = if marks.is_empty() {
            // A last scrap that is too short ever to be valid is left off.
            let count = (seconds + MISSING_SECONDS.invalid) / WINDOW_SECONDS;
            (0..count as u32)
                .map(|step| f64::from(step) * WINDOW_SECONDS)
                .map(|at| ScoredWindow::at(at, pipeline, baseline.as_ref()))
                .collect()
        } else {
            marks
                .iter()
                .map(|&mark| ScoredWindow::of_mark(mark.clone(), pipeline, baseline.as_ref()))
                .collect()
        };
        let has_target = marks.iter().any(|mark| mark.kind == MarkKind::Target);
        Self {
            signals: pipeline.signals(),
            notices,
            beats: pipeline.beats().to_vec(),
            baseline,
            card_test: has_target.then(|| CardTest::of_round(&windows)),
            card_heart: pipeline.card_heart,
            windows,
        }
    }
}

impl<L: Default> ScoredWindow<L> {
    /// With no mark.
    pub fn at(seconds: f64, pipeline: &Pipeline, baseline: Option<&Baseline>) -> Self {
        let (mut window, heart) = (pipeline.window(seconds), pipeline.card_heart);
        if let Some(baseline) = baseline {
            window = window.against(baseline, pipeline);
        }
        Self {
            kind: None,
            label: L::default(),
            score: baseline.and_then(|baseline| Score::of(&window, baseline, heart)),
            window,
            task: None,
        }
    }

    pub fn of_mark(mark: Mark<L>, pipeline: &Pipeline, baseline: Option<&Baseline>) -> Self {
        Self {
            kind: Some(mark.kind),
            label: mark.label,
            task: (mark.kind == MarkKind::Task).then(|| TaskResult::of(pipeline, mark.seconds)),
            ..Self::at(mark.seconds, pipeline, baseline)
        }
    }
}

impl<L> ScoredWindow<L> {
    pub fn is_card(&self) -> bool {
        self.kind.is_some_and(MarkKind::is_card)
    }

    pub fn index(&self) -> Option<u8> {
        self.score.map(|score| score.index)
    }

    pub fn band(&self) -> Band {
        self.score.map_or(Band::Inconclusive, |score| score.band)
    }
}

impl<L: Serialize> Serialize for ScoredWindow<L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (window, score) = (&self.window, self.score);
        let [z, shares] = score.map(|it| [it.z, it.shares]).unwrap_or_default();
        let card_z = score.filter(|_| self.is_card()).map(|score| score.card_z);
        let mut object = serializer.serialize_struct("ScoredWindow", 16)?;
        object.serialize_field("at", &window.at_seconds)?;
        object.serialize_field("kind", &self.kind)?;
        object.serialize_field("label", &self.label)?;
        object.serialize_field("quality", &window.quality)?;
        object.serialize_field("reasons", &window.english_reasons())?;
        object.serialize_field("reason_codes", &window.reasons)?;
        object.serialize_field("features", &window.features)?;
        object.serialize_field("early_skin_rise", &window.early_skin_rise)?;
        object.serialize_field("z", &z)?;
        object.serialize_field("mean_z", &score.map(|score| score.mean_z))?;
        object.serialize_field("card_z", &card_z)?;
        object.serialize_field("shares", &shares)?;
        object.serialize_field("index", &self.index())?;
        object.serialize_field("band", &self.band())?;
        if let Some(task) = &self.task {
            let changes = task.as_ref().ok().map(|result| {
                let words = result.changes.iter().map(|change| change.word());
                words.collect::<Vec<_>>()
            });
            object.serialize_field("changes", &changes)?;
            object.serialize_field("no_changes_reason", &task.as_ref().err())?;
        }
        object.end()
    }
}
