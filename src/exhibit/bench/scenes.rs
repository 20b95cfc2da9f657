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
pub struct Take {
    scene: Scene,
    pub seconds: f64,
    pub opening: Vec<Command>,
}

impl Take {
    pub fn all() -> [Self; 5] {
        let visit = |scene, seconds, opening: &[Command]| Self {
            scene,
            seconds,
            opening: [&[Command::Present], opening].concat(),
        };
        let claim = [Command::Type("Dev is based".to_owned()), Command::Submit];
        let stamp_two = [
            Command::Switch(Mode::Examiner),
            ExaminerAction::Next.into(),
            ExaminerAction::Stamp(0).into(),
            ExaminerAction::Stamp(1).into(),
        ];
        let watch = Action::Open(Source::DEMONSTRATION).into();
        [
            visit(Scene::Test, CLAIM_SECONDS, &claim),
            visit(Scene::LookAround, 5.0, &[Command::NextClaim]),
            visit(Scene::Examiner, 8.0, &stamp_two),
            visit(Scene::Chair, 8.0, &[Command::Switch(Mode::Chair), watch]),
            Self {
                scene: Scene::Attract,
                seconds: SHOT_SECONDS,
                opening: vec![Command::Reset],
            },
        ]
    }

    /// What a finger does on each frame.
    pub fn gesture(&self, seconds: f64, visitor: &Visitor) -> Option<Command> {
        let swing = seconds as f32;
        Some(match (self.scene, visitor.examiner.step) {
            // The first knob of the run, and then its first drag.
            (Scene::LookAround, _) if seconds < 1.0 => {
                Command::Turn(KnobId::RedGain, 0.5 + 0.3 * swing)
            }
            (Scene::LookAround, _) => {
                Command::LookFrom(0.8 * vec3(swing.sin(), (1.3 * swing).sin(), 0.0))
            }
            (Scene::Examiner, ExaminerStep::Reveal) => ExaminerAction::Next.into(),
            // From stop to stop in a second.
            (Scene::Examiner, ExaminerStep::Building) => {
                ExaminerAction::Turn(5.0 + 5.0 * (3.0 * swing).sin()).into()
            }
            _ => return None,
        })
    }

    /// The way to Be the examiner's building is part of no scene.
    pub fn scene(&self, visitor: &Visitor) -> Option<Scene> {
        let test = visitor.desk.test.as_ref();
        match self.scene {
            Scene::Test if test.is_some_and(Test::paper_has_stopped) => Some(Scene::Verdict),
            Scene::Examiner if !visitor.examiner.has_knob() => None,
            scene => Some(scene),
        }
    }
}
