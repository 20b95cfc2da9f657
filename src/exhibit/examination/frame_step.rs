//! The order of a frame.

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    for [earlier, later] in FrameStep::ALL.array_windows() {
        app.configure_sets(Update, earlier.before(*later));
    }
}

/// These run in `Update`. The overlay follows, in egui's own pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameStep {
    /// Input and the platform send commands.
    Ask,
    /// Commands change the state.
    Obey,
    /// Time moves the test or the sitting on.
    Advance,
    /// The words, the paper, the layout and the quality follow from the state.
    Measure,
    /// The machine, strip, sound and sheet follow.
    Show,
    /// Ink is laid on every view of the paper.
    Ink,
}

impl FrameStep {
    pub const ALL: [Self; 6] = [
        Self::Ask,
        Self::Obey,
        Self::Advance,
        Self::Measure,
        Self::Show,
        Self::Ink,
    ];
}
