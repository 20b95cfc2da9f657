//! What the frame benchmark has on screen, one scene after another.

use bevy::prelude::*;

use crate::chair::{Action, Source};
use crate::examiner::{ExaminerAction, ExaminerStep};
use crate::exhibit::examination::unattended::{CLAIM_SECONDS, SHOT_SECONDS};
use crate::exhibit::examination::{Command, KnobId, Mode, Test, Visitor};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Scene {
    Test,
    Verdict,
    Attract,
    Chair,
    LookAround,
    Examiner,
}

/// One thing that a visitor does, or that the kiosk does with none.
#[derive(Clone, Copy)]
pub enum Take {
    Claim,
    LookAround,
    Examiner,
    Sit,
    Leave,
}

impl Take {
    pub const ALL: [Self; 5] = [
        Self::Claim,
        Self::LookAround,
        Self::Examiner,
        Self::Sit,
        Self::Leave,
    ];

    pub fn seconds(self) -> f64 {
        match self {
            Self::Claim => CLAIM_SECONDS,
            Self::LookAround => 5.0,
            Self::Examiner | Self::Sit => 8.0,
            Self::Leave => SHOT_SECONDS,
        }
    }

    pub fn opening(self) -> Vec<Command> {
        let opening = match self {
            Self::Claim => vec![Command::Type("Dev is based".to_owned()), Command::Submit],
            Self::LookAround => vec![Command::NextClaim],
            Self::Examiner => vec![
                Command::Switch(Mode::Examiner),
                ExaminerAction::Next.into(),
                ExaminerAction::Stamp(0).into(),
                ExaminerAction::Stamp(1).into(),
            ],
            Self::Sit => vec![
                Command::Switch(Mode::Chair),
                Action::Open(Source::DEMONSTRATION).into(),
            ],
            Self::Leave => return vec![Command::Reset],
        };
        [vec![Command::Present], opening].concat()
    }

    /// What a finger does on each frame.
    pub fn gesture(self, seconds: f64, visitor: &Visitor) -> Option<Command> {
        let swing = seconds as f32;
        Some(match (self, visitor.examiner.step) {
            // The first knob of the run, and then its first drag.
            (Self::LookAround, _) if seconds < 1.0 => {
                Command::Turn(KnobId::RedGain, 0.5 + 0.3 * swing)
            }
            (Self::LookAround, _) => {
                Command::LookFrom(0.8 * vec3(swing.sin(), (1.3 * swing).sin(), 0.0))
            }
            (Self::Examiner, ExaminerStep::Reveal) => ExaminerAction::Next.into(),
            // From stop to stop in a second.
            (Self::Examiner, ExaminerStep::Building) => {
                ExaminerAction::Turn(5.0 + 5.0 * (3.0 * swing).sin()).into()
            }
            _ => return None,
        })
    }

    /// The way to Be the examiner's building is part of no scene.
    pub fn scene(self, visitor: &Visitor) -> Option<Scene> {
        let test = visitor.desk.test.as_ref();
        Some(match self {
            Self::Claim if test.is_some_and(Test::paper_has_stopped) => Scene::Verdict,
            Self::Claim => Scene::Test,
            Self::LookAround => Scene::LookAround,
            Self::Examiner => visitor.examiner.has_knob().then_some(Scene::Examiner)?,
            Self::Sit => Scene::Chair,
            Self::Leave => Scene::Attract,
        })
    }
}
