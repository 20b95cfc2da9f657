//! What moved in one try, in everyday words.

use std::ops::Range;

use crate::chair::Label;
use crate::content::strings::Strings;
use crate::signal::{Change, ScoredWindow, TaskResult};

/// A try as it stands on the record, whether it was played here or comes from a recording.
#[derive(Clone, Copy)]
pub struct NeedleResult<'a> {
    pub found: &'a TaskResult,
    label: &'a Label,
}

impl<'a> NeedleResult<'a> {
    /// `None` unless the window is a task that could be judged.
    pub fn of(scored: &'a ScoredWindow<Label>) -> Option<Self> {
        Some(Self {
            found: scored.task.as_ref()?.as_ref().ok()?,
            label: &scored.label,
        })
    }

    /// The stillness and the task together.
    pub fn seconds(self) -> Range<f64> {
        self.found.still.seconds.start..self.found.task.seconds.end
    }

    /// A file's task may have none of its own.
    pub fn task_name(self, strings: &Strings) -> String {
        let name = Some(self.label.text(strings)).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| strings.get("sitting.tag.task").to_owned())
    }

    pub fn has_moved(self) -> bool {
        !self.found.changes.is_empty()
    }

    /// The key of the point: that the pens jumped with no lie told, or that they did not.
    pub fn point_key(self) -> &'static str {
        if self.has_moved() {
            "sitting.needle.moved"
        } else {
            "sitting.needle.unmoved"
        }
    }

    /// The key of what to make of that.
    pub fn moral_key(self) -> &'static str {
        if self.has_moved() {
            "sitting.needle.moral"
        } else {
            "sitting.needle.unmoved_moral"
        }
    }

    /// The two heart rates that its sentence names, if it has one.
    pub fn heart_bpm(self) -> Option<[f64; 2]> {
        match *self.found.changes.first()? {
            Change::Faster { from_bpm, to_bpm } | Change::Slower { from_bpm, to_bpm } => {
                Some([from_bpm, to_bpm])
            }
            Change::SmallerPulse { .. } | Change::Sweat { .. } => None,
        }
    }

    /// A sentence for each change.
    pub fn sentences(self, strings: &Strings) -> Vec<String> {
        let heart = |key, from: f64, to: f64| {
            strings.fill(key, &[("from", &from.round()), ("to", &to.round())])
        };
        let sentence = |change: &Change| match *change {
            Change::Faster { from_bpm, to_bpm } => heart("sitting.needle.faster", from_bpm, to_bpm),
            Change::Slower { from_bpm, to_bpm } => heart("sitting.needle.slower", from_bpm, to_bpm),
            Change::SmallerPulse { share } => {
                let percent = (100.0 * share).round();
                strings.fill("sitting.needle.smaller", &[("percent", &percent)])
            }
            Change::Sweat { .. } => strings.get("sitting.needle.sweat").to_owned(),
        };
        self.found.changes.iter().map(sentence).collect()
    }
}
