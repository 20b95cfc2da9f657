//! What the camera shows in each staging, and how it is fitted to the stage.

use bevy::prelude::*;

use crate::exhibit::display::{Layout, Staging};

const DISTANCE: f32 = 1400.0;
/// Degrees round and up that a visitor may stray from a shot.
const RANGE_DEGREES: Vec2 = vec2(26.0, 13.0);
const CLOSEST_ZOOM: f32 = 3.4;
/// How far round a part's middle its close-up reaches at the least and at the most, and its margin as a share.
const CLOSE_UP_REACH_MM: [f32; 2] = [62.0, 190.0];
const CLOSE_UP_MARGIN: f32 = 0.3;

struct Shot<'a> {
    /// Round from the front, and up from the desk.
    degrees: Vec2,
    focus: Vec3,
    /// What is always in the frame.
    essential: &'a [Vec3],
    /// What is brought in where the stage has the room.
    welcome: &'a [Vec3],
}

/// The case, the roller and the lid, then what lies on the desk.
const WHOLE: Shot = Shot {
    degrees: vec2(-18.0, 27.0),
    focus: vec3(0.0, 115.0, 0.0),
    essential: &[
        vec3(-335.0, 60.0, 130.0),
        vec3(-290.0, 0.0, 192.0),
        vec3(305.0, 0.0, 200.0),
        vec3(-280.0, 404.0, -262.0),
        vec3(280.0, 404.0, -262.0),
    ],
    welcome: &[
        vec3(-510.0, 20.0, -110.0),
        vec3(474.0, 0.0, 290.0),
        vec3(540.0, 0.0, 110.0),
    ],
};
/// The pens' tips and the dials over them, then the third dial and the ink wells.
const PENS: Shot = Shot {
    degrees: vec2(-5.0, 35.0),
    focus: vec3(-60.0, 115.0, 0.0),
    essential: &[
        vec3(-250.0, 166.0, -138.0),
        vec3(24.0, 166.0, -138.0),
        vec3(-215.0, 101.0, 126.0),
        vec3(10.0, 101.0, 112.0),
    ],
    welcome: &[vec3(-300.0, 101.0, 110.0), vec3(236.0, 150.0, -110.0)],
};
/// Where the stamp lands, then the paper round it.
const PAPER: Shot = Shot {
    degrees: vec2(-3.0, 54.0),
    focus: vec3(-186.0, 101.0, 50.0),
    essential: &[
        vec3(-296.0, 101.0, -6.0),
        vec3(-76.0, 101.0, -6.0),
        vec3(-296.0, 101.0, 104.0),
        vec3(-76.0, 101.0, 104.0),
    ],
    welcome: &[
        vec3(-314.0, 101.0, 140.0),
        vec3(-46.0, 101.0, 140.0),
        vec3(-200.0, 130.0, -80.0),
    ],
};

/// The bare desk before the machine, for cards to lie on.
const DESK: Shot = Shot {
    degrees: vec2(0.0, 80.0),
    focus: vec3(-80.0, 0.0, 420.0),
    essential: &[vec3(-150.0, 0.0, 320.0), vec3(-10.0, 0.0, 520.0)],
    welcome: &[],
};

/// A place for the camera. Any blend of two is another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CameraPose {
    degrees: Vec2,
    focus: Vec3,
    /// Points on screen for each unit of slope.
    pub focal: f32,
    /// Where the line of sight meets the screen, in the overlay's points.
    pub axis: Vec2,
}

impl CameraPose {
    /// `viewpoint` is how far the visitor has strayed from the shot. `part` holds the points round
    /// whatever is to be seen close, if anything is.
    pub fn of(layout: &Layout, viewpoint: Vec3, part: &[Vec3]) -> Self {
        let (focus, around) = (middle_of(part), close_up(part, layout.staging));
        let close = |degrees| Shot {
            degrees,
            focus,
            essential: &around,
            welcome: &[],
        };
        let shot = match layout.staging {
            Staging::Knob => close(vec2(0.0, 52.0)),
            Staging::Part => close(vec2(-14.0, 33.0)),
            Staging::Whole => WHOLE,
            Staging::Pens => PENS,
            Staging::Paper => PAPER,
            Staging::Aside => DESK,
        };
        let [min, max] = [layout.stage.min, layout.stage.max].map(|at| vec2(at.x, at.y));
        let stage = Rect::from_corners(min, max);
        let home = eye_towards(shot.focus, shot.degrees);
        let bounds = |points: &[Vec3]| {
            let seen = points.iter().map(|&point| slope(home, point));
            seen.fold(Rect::EMPTY, |bounds, point| bounds.union_point(point))
        };
        let essential = bounds(shot.essential);
        let all = essential.union(bounds(shot.welcome));
        // A small stage is given over to what matters, and a large one shows its surroundings too.
        let roominess = ((stage.width() - 380.0) / 440.0).clamp(0.0, 1.0);
        let width = essential.width().lerp(all.width(), roominess);
        let focal = (stage.size() / vec2(width, essential.height()))
            .min_element()
            .max(1.0);
        let extra = (all.size() - essential.size()).max(Vec2::splat(f32::EPSILON));
        let spare =
            ((stage.size() / focal - essential.size()) / extra).clamp(Vec2::ZERO, Vec2::ONE);
        let middle = essential.center() + (all.center() - essential.center()) * spare;

        // From close by, looking round also travels along the deck, and looking low travels up the lid.
        let (look, closeness) = (viewpoint.xy(), viewpoint.z);
        let focal = focal * CLOSEST_ZOOM.powf(closeness);
        Self {
            degrees: shot.degrees + RANGE_DEGREES * look,
            focus: shot.focus
                + vec3(190.0 * look.x, -100.0 * look.y.min(0.0), 70.0 * look.y) * closeness,
            focal,
            axis: stage.center() - middle * focal * (1.0 - closeness),
        }
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            degrees: self.degrees.lerp(other.degrees, share),
            focus: self.focus.lerp(other.focus, share),
            focal: self.focal * (other.focal / self.focal).powf(share),
            axis: self.axis.lerp(other.axis, share),
        }
    }

    pub fn eye(self) -> Transform {
        eye_towards(self.focus, self.degrees)
    }
}

fn eye_towards(focus: Vec3, degrees: Vec2) -> Transform {
    let (round, up) = (degrees.x.to_radians(), degrees.y.to_radians());
    let rotation = Quat::from_euler(EulerRot::YXZ, round, -up, 0.0);
    Transform::from_translation(focus + rotation * Vec3::Z * DISTANCE).with_rotation(rotation)
}

pub fn middle_of(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len().max(1) as f32
}

/// What a close-up keeps in its frame. The knob that is being turned fills its frame.
fn close_up(part: &[Vec3], staging: Staging) -> Vec<Vec3> {
    let middle = middle_of(part);
    let [least, most] = CLOSE_UP_REACH_MM;
    let with_margin = (part.iter())
        .map(|&point| middle + ((point - middle) * (1.0 + CLOSE_UP_MARGIN)).clamp_length_max(most));
    let least = [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y]
        .map(|way| middle + way * least * f32::from(staging != Staging::Knob));
    with_margin.chain(least).collect()
}

/// How far right of and below the line of sight a point is, for each unit of its distance.
fn slope(eye: Transform, point: Vec3) -> Vec2 {
    let in_view = eye.rotation.inverse() * (point - eye.translation);
    vec2(-in_view.x, in_view.y) / in_view.z
}
