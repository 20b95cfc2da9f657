//! The places where the paper is shown.

use bevy::prelude::*;

use super::material::{PROFILE_POINTS, Placement};
use crate::exhibit::examination::Paper;
use crate::exhibit::views::repaint::Extent;

/// The least width of a line on bent paper, which is wider from close by.
const BENT_PEN_PIXELS: f32 = 1.35;

/// Shows the running paper, ruled and inked.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, Extent)]
pub enum PaperView {
    /// An opaque strip over a rectangle of the window, in shares of its size, y down.
    Flat { rect: Rect, pen_pixels: f32 },
    /// Ruling and ink that darken a sheet already drawn in the scene.
    Bent(BentPaper),
}

/// A length of paper in its entity's space: it runs through the xy plane, top lane towards −z.
#[derive(Clone, Debug, PartialEq)]
pub struct BentPaper {
    /// The paper seen from the side, from its oldest end to its newest, in `PROFILE_POINTS` even points.
    pub profile: Vec<Vec3>,
    pub length: f32,
    /// How far along the profile the pens stand, from its newest end.
    pub ahead_of_pens: f32,
    pub width: f32,
    /// The length of paper that holds one span of chart.
    pub span_length: f32,
}

impl PaperView {
    /// The shares of its length at which the paper begins, bends and ends.
    pub(super) fn creases(&self) -> Vec<f32> {
        let Self::Bent(bent) = self else {
            return vec![0.0, 1.0];
        };
        let (points, last) = (&bent.profile, PROFILE_POINTS - 1);
        let bends =
            |&at: &usize| points[at - 1].midpoint(points[at + 1]).distance(points[at]) > 0.01;
        let creases = [0].into_iter().chain((1..last).filter(bends)).chain([last]);
        creases.map(|at| at as f32 / last as f32).collect()
    }

    /// Where this view puts the paper, with seconds counted from the pens.
    pub(super) fn placement(&self, world_from_view: Mat4, paper: &Paper) -> Placement {
        let from_pens = |seconds: f64| (seconds - paper.head_seconds) as f32;
        let span = paper.trace.feed.span_seconds as f32;
        let mut placement = match self {
            Self::Flat { rect, pen_pixels } => Placement::flat(
                *rect,
                from_pens(paper.view.start)..from_pens(paper.view.end),
                span,
                *pen_pixels,
            ),
            Self::Bent(bent) => {
                let ends = Vec2::new(bent.ahead_of_pens - bent.length, bent.ahead_of_pens)
                    / (bent.span_length / span);
                Placement {
                    placed_from_paper: world_from_view
                        * Mat4::from_scale(Vec3::new(1.0, 1.0, bent.width)),
                    seconds: ends.extend(0.0).extend(0.0),
                    style: Vec4::new(BENT_PEN_PIXELS, span, 0.0, 0.0),
                    profile: std::array::from_fn(|point| bent.profile[point].extend(0.0)),
                }
            }
        };
        placement.seconds.z = from_pens(paper.drawn_seconds).min(placement.seconds.y);
        // The ruling repeats each minute, so the shader never sees a large number.
        placement.seconds.w = paper.head_seconds.rem_euclid(60.0) as f32;
        placement
    }
}
