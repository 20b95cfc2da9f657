//! A seated visitor's view, framed in the stage while the room fills the whole window.

use bevy::camera::{CameraProjection, SubCameraView};
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;

use super::hotspots;
use super::shots::{CameraPose, middle_of};
use crate::exhibit::display::{Awake, Layout, Staging, UpcomingLayouts};
use crate::exhibit::examination::{Clock, FrameStep, GraphicsQuality, KnobId, Visitor};
use crate::exhibit::views::layers::{WindowCamera, camera};
use crate::exhibit::views::machine::parts::touchable::TOUCHABLES;

const NEAR: f32 = 200.0;
const FAR: f32 = 20_000.0;
const GLIDE_SECONDS: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((WindowCamera, camera(0)));
    });
    let on_change = (follow, hotspots::publish).run_if(resource_changed::<Framing>);
    app.init_resource::<Framing>()
        .init_resource::<UpcomingFramings>()
        .add_systems(Update, (frame, on_change).chain().in_set(FrameStep::Show));
}

/// Where the eye is, and how what it sees lands on the window.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Framing {
    pub eye: Transform,
    clip_from_view: Mat4,
    /// The window, in the overlay's points.
    screen: Vec2,
    /// The part of the window that the lamp reaches. Cards and light type lie in the shadow round it.
    pub spotlight: Spotlight,
}

/// `shaders/room.wgsl` reads these, in the overlay's points.
#[derive(Clone, Copy, Debug, Default, PartialEq, ShaderType)]
pub struct Spotlight {
    corners: Vec4,
    screen: Vec4,
    aim: Vec4,
    drawn: Vec4,
}

impl Framing {
    fn new(layout: &Layout, pose: CameraPose, part: &[Vec3]) -> Self {
        let screen = vec2(layout.screen.width(), layout.screen.height());
        let lit = layout.lit();
        let (scale, shift) = (2.0 * pose.focal / screen, 2.0 * pose.axis / screen - 1.0);
        Self {
            eye: pose.eye(),
            clip_from_view: Mat4::from_cols(
                Vec4::X * scale.x,
                Vec4::Y * scale.y,
                vec4(-shift.x, shift.y, 0.0, -1.0),
                Vec4::Z * NEAR,
            ),
            screen,
            spotlight: Spotlight {
                corners: vec4(lit.min.x, lit.min.y, lit.max.x, lit.max.y),
                screen: screen.extend(layout.seen().min).extend(layout.seen().max),
                aim: middle_of(part).extend(f32::from(!part.is_empty())),
                drawn: vec4(0.0, 0.0, screen.x, screen.y),
            },
        }
    }

    /// The same view, of only a part of the window. That is given in shares of it, y down.
    pub fn cropped(&self, part: Rect) -> Self {
        let middle = (part.center() - 0.5) * vec2(2.0, -2.0);
        let mut cropped = self.clone();
        cropped.clip_from_view = Mat4::from_scale(part.size().recip().extend(1.0))
            * Mat4::from_translation(-middle.extend(0.0))
            * self.clip_from_view;
        cropped.spotlight.drawn = (part.min * self.screen, part.size() * self.screen).into();
        cropped
    }

    /// Where a point of the room is seen, in the overlay's points.
    pub fn on_screen(&self, point: Vec3) -> Vec2 {
        let in_view = self.eye.rotation.inverse() * (point - self.eye.translation);
        (self.clip_from_view.project_point3(in_view).xy() * vec2(0.5, -0.5) + 0.5) * self.screen
    }

    pub fn projection(&self) -> Projection {
        Projection::custom(OffAxis(self.clip_from_view))
    }
}

/// The framings of the stagings that usually come next, the nearest first.
#[derive(Resource, Default)]
pub struct UpcomingFramings(pub Vec<(Staging, Framing)>);

/// The camera's way from one staging to the next.
#[derive(Default)]
pub struct Transition {
    /// With the part that is seen close.
    shot: (Staging, Option<usize>),
    pose: CameraPose,
    /// Where a glide began, and how far through it is.
    glide: Option<(CameraPose, f32)>,
}

/// A moving camera is dear without a GPU, so it glides only at high quality, and otherwise cuts.
pub fn frame(
    mut framing: ResMut<Framing>,
    (mut upcoming, layouts): (ResMut<UpcomingFramings>, Res<UpcomingLayouts>),
    mut transition: Local<Transition>,
    mut awake: ResMut<Awake>,

    (layout, visitor): (Res<Layout>, Res<Visitor>),
    (quality, clock): (Res<GraphicsQuality>, Res<Clock>),
) {
    let close_on = |layout: &Layout| match layout.staging {
        Staging::Knob => Some(KnobId::JUMPINESS as usize),
        _ => visitor.part,
    };
    let hull = |layout: &Layout| {
        let part = close_on(layout).and_then(|index| TOUCHABLES.get(index));
        part.map_or(&[][..], |part| &part.hull)
    };
    let pose_for = |layout: &Layout| CameraPose::of(layout, visitor.viewpoint.0, hull(layout));
    let shot = (layout.staging, close_on(&layout));
    let is_restaged = std::mem::replace(&mut transition.shot, shot) != shot;
    if *quality == GraphicsQuality::Low
        || visitor.preferences.motion_paused
        || transition.pose.focal == 0.0
    {
        transition.glide = None;
    } else if is_restaged {
        transition.glide = Some((transition.pose, 0.0));
    } else if let Some((_, through)) = &mut transition.glide {
        *through += clock.delta_seconds as f32 / GLIDE_SECONDS;
    }
    transition.glide.take_if(|(_, through)| *through >= 1.0);
    let mut pose = pose_for(&layout);
    if let Some((from, through)) = transition.glide {
        pose = from.towards(pose, EaseFunction::CubicInOut.sample_clamped(through));
        awake.keep_drawing();
    }
    if std::mem::replace(&mut transition.pose, pose) != pose || layout.is_changed() {
        *framing = Framing::new(&layout, pose, hull(&layout));
        let framed = |next: &Layout| (next.staging, Framing::new(next, pose_for(next), hull(next)));
        upcoming.0 = layouts.0.iter().map(framed).collect();
    }
}

fn follow(
    camera: Single<(&mut Transform, &mut Projection), With<WindowCamera>>,
    framing: Res<Framing>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    (*transform, *projection) = (framing.eye, framing.projection());
}

/// A perspective whose axis need not pass through the middle of the window.
#[derive(Clone, Debug)]
struct OffAxis(Mat4);

impl CameraProjection for OffAxis {
    fn get_clip_from_view(&self) -> Mat4 {
        self.0
    }

    fn get_clip_from_view_for_sub(&self, _: &SubCameraView) -> Mat4 {
        self.0
    }

    fn update(&mut self, _: f32, _: f32) {}

    fn far(&self) -> f32 {
        FAR
    }

    fn get_frustum_corners(&self, z_near: f32, z_far: f32) -> [Vec3A; 8] {
        let view_from_clip = self.0.inverse();
        std::array::from_fn(|index| {
            let [x, y] = [[1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]][index % 4];
            let ray = view_from_clip.project_point3a(Vec3A::new(x, y, 1.0));
            ray / ray.z * [z_near, z_far][index / 4]
        })
    }
}
