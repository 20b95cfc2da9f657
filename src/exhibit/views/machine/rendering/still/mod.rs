//! Still pictures of all that does not move: which one is shown, and which is taken next.
//!
//! A whole picture at once would stall a software renderer, and fill a phone's memory. So it is taken
//! in pieces, one a frame, and where possible before the cut that needs it. Until it is finished, and
//! while the view moves, a quick draft stands in.

mod camera;
mod paste;
mod pieces;

use bevy::prelude::*;

use super::camera::{Framing, UpcomingFramings, frame};
use super::materials::{BackdropMaterial, Live, SolidMaterial};
use crate::exhibit::display::{Awake, Ready, Staging};
use crate::exhibit::examination::{Clock, FrameStep, GraphicsQuality, KnobId, Options, Visitor};
use crate::exhibit::views::machine::parts::label::{self, StuckLabel};
use crate::exhibit::views::machine::parts::{stamp, visible_if};
use crate::exhibit::views::repaint::Repaint;
use camera::StillCamera;

/// How long the view, and a knob, must have rested before a picture is begun.
const VIEW_REST_FRAMES: u32 = 2;
const KNOB_REST_SECONDS: f64 = 1.0;
/// How many pictures `low` keeps for the cuts back to them. `high` glides, and keeps only the one on show.
const KEPT: usize = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stills>()
        .add_plugins((camera::plugin, paste::plugin))
        .add_systems(
            Update,
            (notice_changes, show, lay_knobs_over, take_piece)
                .chain()
                .after(frame)
                .after(label::stick)
                .in_set(FrameStep::Show),
        );
}

/// A copy of a knob, drawn live over the picture while that shows the knob at another angle.
#[derive(Component)]
pub struct LiveKnob(pub KnobId);

/// All that a picture depends on. One with the right view is shown even if its details are out of date.
#[derive(Clone, Default, PartialEq)]
struct Subject {
    view: View,
    knobs: [f32; KnobId::ALL.len()],
    has_label: bool,
    /// It is another in each language.
    engraving: Option<AssetId<Image>>,
}

#[derive(Clone, Default, PartialEq)]
struct View {
    framing: Framing,
    pixels: UVec2,
    quality: GraphicsQuality,
    is_stamp_in_hand: bool,
}

struct Picture {
    subject: Subject,
    image: Handle<Image>,
}

#[derive(Resource, Default)]
struct Stills {
    wanted: Subject,
    rested_frames: u32,
    turned_seconds: Option<f64>,
    /// The one that was last shown or finished is last.
    finished: Vec<Picture>,
    /// With how many of its pieces have been taken.
    unfinished: Option<(Picture, u32)>,
    /// Whether the exhibit waits for the first picture before it is shown at all.
    is_awaited: bool,
    draft: Option<Picture>,
}

impl Stills {
    fn shown(&self) -> Option<&Picture> {
        self.draft.as_ref().or(self.finished.last())
    }

    fn has(&self, subject: &Subject) -> bool {
        (self.finished.iter()).any(|picture| picture.subject == *subject)
    }

    fn keep(&mut self, picture: Picture) {
        (self.finished).retain(|kept| kept.subject.view != picture.subject.view);
        self.finished.push(picture);
        if self.finished.len() > KEPT {
            self.finished.remove(0);
        }
    }
}

fn notice_changes(
    mut stills: ResMut<Stills>,
    label: Single<&Visibility, With<StuckLabel>>,
    window: Single<&Window>,
    (framing, quality): (Res<Framing>, Res<GraphicsQuality>),
    (live, solids): (Res<Live>, Res<Assets<SolidMaterial>>),
    (visitor, clock): (Res<Visitor>, Res<Clock>),
) {
    let now = Subject {
        view: View {
            framing: framing.clone(),
            pixels: window.physical_size().max(UVec2::ONE),
            quality: *quality,
            is_stamp_in_hand: stamp::in_hand(&visitor).is_some(),
        },
        knobs: KnobId::ALL.map(|knob| visitor.knob_setting(knob)),
        has_label: **label == Visibility::Visible,
        engraving: solids.get(&live.still).map(|solid| solid.prints.id()),
    };
    if now.view == stills.wanted.view {
        stills.rested_frames = stills.rested_frames.saturating_add(1);
        if now.knobs.ne(&stills.wanted.knobs) {
            stills.turned_seconds = Some(clock.seconds);
        }
    } else {
        (stills.rested_frames, stills.turned_seconds) = (0, None);
    }
    stills.finished.retain(|Picture { subject, .. }| {
        let may_come_back = *quality == GraphicsQuality::Low
            && (subject.view.pixels, subject.engraving) == (now.view.pixels, now.engraving);
        may_come_back || subject.view == now.view
    });
    stills.wanted = now;
}

fn show(
    mut stills: ResMut<Stills>,
    mut camera: StillCamera,
    (live, mut backdrops): (Res<Live>, ResMut<Assets<BackdropMaterial>>),
    mut repaint: ResMut<Repaint>,
    (ready, options, visitor): (Res<Ready>, Res<Options>, Res<Visitor>),
) {
    let stills = &mut *stills;
    let is_in_view = |picture: &Picture| picture.subject.view == stills.wanted.view;
    camera.rest();
    if let Some(place) = stills.finished.iter().position(is_in_view) {
        stills.finished[place..].rotate_left(1);
        stills.draft = None;
    } else if !stills.draft.as_ref().is_some_and(is_in_view) || !camera.has_drawn() {
        let image = camera.take_draft(&stills.wanted, stills.draft.take().map(|old| old.image));
        let subject = stills.wanted.clone();
        stills.draft = Some(Picture { subject, image });
        repaint.touch_whole_scene();
    }
    if let Some(shown) = stills.shown()
        && let Some(mut backdrop) = backdrops.get_mut(&live.backdrop)
        && backdrop.still != shown.image
    {
        backdrop.still = shown.image.clone();
        repaint.touch_whole_scene();
    }
    ready.set_sharp(stills.draft.is_none());
    // At high quality a draft is good enough to open on, and a claim that came with the launch cuts away at once.
    stills.is_awaited = !ready.is_shown()
        && stills.draft.is_some()
        && stills.wanted.view.quality == GraphicsQuality::Low
        && options.claim.is_none()
        && visitor.desk.test.is_none();
    if stills.is_awaited || !camera.has_drawn_finely() {
        ready.put_off();
    }
}

fn take_piece(
    mut stills: ResMut<Stills>,
    mut camera: StillCamera,
    mut awake: ResMut<Awake>,
    (upcoming, visitor, clock): (Res<UpcomingFramings>, Res<Visitor>, Res<Clock>),
) {
    let wanted = stills.wanted.clone();
    let upcoming = (upcoming.0.iter())
        .filter(|_| wanted.view.quality == GraphicsQuality::Low)
        .map(|(staging, framing)| {
            let mut subject = wanted.clone();
            subject.view.framing = framing.clone();
            subject.view.is_stamp_in_hand =
                *staging == Staging::Paper && stamp::is_used_in(&visitor);
            subject
        });
    let mut subjects = [wanted.clone()].into_iter().chain(upcoming);
    let next = subjects.find(|subject| !stills.has(subject));
    let begun =
        (stills.unfinished.take()).filter(|(begun, _)| Some(&begun.subject) == next.as_ref());
    let Some(subject) = next else { return };
    awake.keep_drawing();
    let is_turning = |turned: f64| clock.seconds < turned + KNOB_REST_SECONDS;
    if camera.is_busy()
        || stills.rested_frames < VIEW_REST_FRAMES && camera.has_drawn_finely()
        || stills.draft.is_none() && stills.turned_seconds.is_some_and(is_turning)
    {
        stills.unfinished = begun;
        return;
    }
    let whole = subject.view.pixels;
    let (picture, mut taken) = begun.unwrap_or_else(|| {
        let image = camera.blank(whole, true);
        (Picture { subject, image }, 0)
    });
    let is_at_once = stills.is_awaited && taken == 0 && camera.has_drawn_finely();
    let across = if is_at_once { 1 } else { pieces::ACROSS };
    camera.take_piece(&picture, pieces::area(whole, across, taken));
    taken += u32::from(camera.has_drawn_finely());
    if taken == across * across {
        stills.keep(picture);
    } else {
        stills.unfinished = Some((picture, taken));
    }
}

fn lay_knobs_over(mut live_knobs: Query<(&LiveKnob, &mut Visibility)>, stills: Res<Stills>) {
    let Some(shown) = stills.shown() else { return };
    for (&LiveKnob(id), mut visibility) in &mut live_knobs {
        let is_wrong = shown.subject.knobs[id as usize].ne(&stills.wanted.knobs[id as usize]);
        visibility.set_if_neq(visible_if(is_wrong));
    }
}
