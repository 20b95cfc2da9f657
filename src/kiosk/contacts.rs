//! Turns everything that touches the glass into the taps and drags that someone meant.
//!
//! Nothing is pressed when a contact lands. It becomes a tap when it lifts in time, or a drag when
//! it travels, so a resting palm neither presses anything nor gets in another finger's way.

/// Long enough for an unsteady hand. Anything that stays longer is resting.
const LONGEST_TAP_SECONDS: f64 = 1.5;
/// A finger rolls this far without meaning to drag.
const SLIP_POINTS: f32 = 16.0;
/// This many contacts landing together are a hand, not fingers.
const PALM_CONTACTS: usize = 3;
const PALM_SECONDS: f64 = 0.25;
/// A lift can go unreported, so the oldest contact makes way.
const MOST_CONTACTS: usize = 20;

pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Point),
    DragFrom(Point),
    DragTo(Point),
    DragEnd(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ContactUse {
    Undecided,
    Dragging,
    Ignored,
}

#[derive(Clone, Debug)]
struct GlassContact {
    id: u64,
    landed_seconds: f64,
    origin: Point,
    at: Point,
    role: ContactUse,
}

#[derive(Clone, Debug, Default)]
pub struct Contacts {
    now_seconds: f64,
    /// How late a lift may be reported, so that a slow frame cannot turn a tap into a rest.
    frame_seconds: f64,
    down: Vec<GlassContact>,
    gestures: Vec<Gesture>,
}

impl Contacts {
    /// What is reported from here on belongs to this frame.
    pub fn begin_frame(&mut self, now_seconds: f64) {
        self.frame_seconds = now_seconds - std::mem::replace(&mut self.now_seconds, now_seconds);
    }

    pub fn land(&mut self, id: u64, at: Point) {
        let now_seconds = self.now_seconds;
        self.cancel(id);
        if self.down.len() == MOST_CONTACTS {
            self.cancel(self.down[0].id);
        }
        self.down.push(GlassContact {
            id,
            landed_seconds: now_seconds,
            origin: at,
            at,
            role: ContactUse::Undecided,
        });
        let is_new = |contact: &GlassContact| now_seconds - contact.landed_seconds <= PALM_SECONDS;
        if self.down.iter().filter(|contact| is_new(contact)).count() >= PALM_CONTACTS {
            self.ignore(is_new);
        }
    }

    pub fn slide(&mut self, id: u64, to: Point) {
        let Some(index) = self.down.iter().position(|contact| contact.id == id) else {
            return;
        };
        self.down[index].at = to;
        let GlassContact { origin, role, .. } = self.down[index];
        if role == ContactUse::Undecided && distance(origin, to) > SLIP_POINTS {
            if self.now_seconds - self.down[index].landed_seconds > LONGEST_TAP_SECONDS {
                self.down[index].role = ContactUse::Ignored;
                return;
            }
            self.ignore(|contact| contact.role == ContactUse::Dragging);
            self.down[index].role = ContactUse::Dragging;
            self.gestures.push(Gesture::DragFrom(origin));
        }
        if self.down[index].role == ContactUse::Dragging {
            self.gestures.push(Gesture::DragTo(to));
        }
    }

    pub fn lift(&mut self, id: u64) {
        let longest_seconds = LONGEST_TAP_SECONDS + self.frame_seconds;
        if let Some(contact) = self.down.iter().find(|contact| contact.id == id)
            && contact.role == ContactUse::Undecided
            && self.now_seconds - contact.landed_seconds <= longest_seconds
        {
            let origin = contact.origin;
            // There is one pointer, and a deliberate tap outranks a hand that is sliding about.
            self.ignore(|contact| contact.role == ContactUse::Dragging);
            self.gestures.push(Gesture::Tap(origin));
        }
        self.cancel(id);
    }

    /// The contact is gone, and meant nothing more.
    pub fn cancel(&mut self, id: u64) {
        self.ignore(|contact| contact.id == id);
        self.down.retain(|contact| contact.id != id);
    }

    /// Whatever is on the glass now does nothing until it lifts.
    pub fn ignore_all(&mut self) {
        self.ignore(|_| true);
    }

    /// Whether one still finger has been in an area for this long. It says so once for each press.
    pub fn take_long_press(&mut self, within: impl Fn(Point) -> bool, seconds: f64) -> bool {
        let held = self.down.iter_mut().find(|contact| {
            contact.role == ContactUse::Undecided
                && within(contact.origin)
                && self.now_seconds - contact.landed_seconds >= seconds
        });
        held.map(|contact| contact.role = ContactUse::Ignored)
            .is_some()
    }

    /// The gestures since the last call.
    pub fn take_gestures(&mut self) -> Vec<Gesture> {
        std::mem::take(&mut self.gestures)
    }

    fn ignore(&mut self, which: impl Fn(&GlassContact) -> bool) {
        for contact in self.down.iter_mut().filter(|contact| which(contact)) {
            if std::mem::replace(&mut contact.role, ContactUse::Ignored) == ContactUse::Dragging {
                self.gestures.push(Gesture::DragEnd(contact.at));
            }
        }
    }
}

fn distance(a: Point, b: Point) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[cfg(test)]
mod tests;
