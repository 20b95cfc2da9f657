//! The form that a step is set on: a card with a way out, lesser tickets under it, and what to do next.

use std::mem::take;

use bevy_egui::egui::{Align2, Id, Key, Ui, vec2};

use super::footer::{self, Footer};
use crate::chair::{Action, ChairVisit, Sitting};
use crate::content::strings::Strings;
use crate::exhibit::display::{Staging, TARGET};
use crate::exhibit::examination::{Command, Page};
use crate::exhibit::views::overlay::widgets::{self, Button, Tone, sans, typed_bold};
use crate::exhibit::views::overlay::{Screen, controls, memory, theme};

/// With less area than this, in square points, a form is set tightly, as on a phone.
const ROOMY_FROM: f32 = 220_000.0;
const GAP: f32 = 8.0;
/// The card's margins, its head and the rule over its footer.
const CHROME: f32 = 78.0;

/// Carries the keyboard on from one screen to the next.
#[derive(Clone, Default)]
struct Focus {
    showing: Option<Id>,
    was_in_use: bool,
    /// The keyboard was in use when this screen opened, and has not been handed to a control yet.
    is_owed: bool,
}

pub struct Form<'a> {
    pub screen: &'a Screen<'a>,
    pub words: &'a Strings,
    pub visit: &'a ChairVisit,
    pub is_roomy: bool,
    way_out: Option<Button<'a>>,
    next: Vec<Button<'a>>,
    lesser: Vec<Button<'a>>,
    /// How far down the body can go before the card must scroll.
    body_bottom: f32,
}

impl<'a> Form<'a> {
    pub fn new(screen: &'a Screen) -> Self {
        Self {
            screen,
            words: &screen.words,
            visit: &screen.visitor.chair,
            is_roomy: screen.layout.card.area() >= ROOMY_FROM,
            way_out: None,
            next: Vec::new(),
            lesser: Vec::new(),
            body_bottom: 0.0,
        }
    }

    /// Sets the button in the card's corner.
    pub fn way_out(&mut self, key: &'a str, command: impl Into<Command>) {
        self.way_out = Some(self.screen.button(key, Tone::Quiet, command));
    }

    /// Adds a button that is always in view. The first is the thing to do next.
    pub fn next(&mut self, key: &'a str, command: impl Into<Command>) -> &mut Button<'a> {
        let tone = self.next.first().map_or(Tone::Primary, |_| Tone::Ticket);
        self.next.push_mut(self.screen.button(key, tone, command))
    }

    /// Adds a button that scrolls with the card.
    pub fn lesser(&mut self, key: &'a str, command: impl Into<Command>) {
        (self.lesser).push(self.screen.button(key, Tone::Ticket, command));
    }

    pub fn offer_science(&mut self) {
        self.lesser("sitting.science.title", Page::Science);
    }

    /// The way to a file of one's own, which a kiosk does not have.
    pub fn offer_own_file(&mut self) {
        if !self.screen.venue.kiosk {
            self.lesser("sitting.choose.file", Command::PickRecording);
        }
    }

    /// For a file with no times, whose rate may have been given wrongly.
    pub fn offer_other_rate(&mut self) {
        if self.visit.given_rate_hz().is_some() && !self.screen.venue.kiosk {
            self.lesser("sitting.problem.change_rate", Action::ChangeRate);
        }
    }

    /// The sheet and the recording, where each may be saved.
    pub fn offer_saves(&mut self, sitting: &Sitting) {
        if self.screen.venue.saves_sheets && sitting.has_results() {
            self.lesser("sitting.save_sheet", Command::SaveSheet);
        }
        if sitting.has_recording() {
            self.lesser("sitting.save_recording", Command::SaveRecording);
        }
    }

    /// Leave, and the ways to all that a sitting holds.
    pub fn offer_results(&mut self, sitting: &Sitting) {
        self.way_out("sitting.leave", Action::Leave);
        self.offer_other_rate();
        // The figures of a round that is half played would give its guess away.
        if !sitting.rows().is_empty() && sitting.at_stake().is_none() {
            self.lesser("overlay.details", Page::Details);
        }
        if !sitting.seat.tries().is_empty() {
            self.lesser("sitting.needle.reopen", Page::Charts);
        }
        self.offer_saves(sitting);
    }

    pub fn show(&mut self, title: &str, body: impl FnOnce(&Self, &mut Ui)) {
        let (screen, whole) = (self.screen, self.screen.card_room());
        let under = |buttons: &[Button]| (TARGET + GAP) * buttons.len().min(1) as f32;
        let room = whole.with_max_y(whole.bottom() - under(&self.next));
        let mut ui = screen.ui("chair", room);
        // Two steps may share a title, but not their way on.
        let way_on =
            [self.way_out.as_ref(), self.next.first()].map(|button| Some(button?.id_in(&ui)));
        let name = Id::new((title, way_on));
        let has_moved =
            ui.input(|input| input.key_pressed(Key::Tab) || input.pointer.any_pressed());
        memory::with(ui.ctx(), |focus: &mut Focus| {
            if focus.showing.replace(name) != Some(name) {
                focus.is_owed |= focus.was_in_use;
            } else if has_moved {
                focus.is_owed = false;
            }
        });

        let is_coarse = (self.visit.sitting_on_show()).is_some_and(Sitting::has_rate_only);
        let caveat = is_coarse.then(|| self.words.get("chair.notice.rate_only").to_owned());
        widgets::scroll(&mut ui, name, |ui| {
            widgets::loose_card(ui, theme::CARD, |ui| {
                ui.spacing_mut().item_spacing.y = if self.is_roomy { 10.0 } else { 6.0 };
                let footer = Footer::set(ui, screen, ui.available_width(), caveat);
                self.head(ui, title);
                let height = room.height() - CHROME - footer.height - under(&self.lesser);
                self.body_bottom = ui.cursor().top() + height;
                self.provenance(ui);
                body(self, ui);
                widgets::rule(ui);
                let place = widgets::row(ui, footer.height - 4.0);
                footer.paint(ui, place.min - vec2(0.0, 2.0));
            });
            widgets::buttons(ui, take(&mut self.lesser));
        });
        // On a phone it stays under the thumb, and otherwise beside what it answers.
        let top = if screen.layout.staging == Staging::Aside {
            room.bottom()
        } else {
            ui.min_rect().bottom().min(room.bottom())
        };
        let mut foot = screen.ui("chair next", whole.with_min_y(top + GAP));
        if let Some(first) = self.next.first().filter(|first| first.is_enabled) {
            hand_focus_to(&foot, first.id_in(&foot));
        }
        widgets::buttons(&mut foot, take(&mut self.next));
    }

    fn head(&mut self, ui: &mut Ui, title: &str) {
        let mut row = widgets::row(ui, 26.0);
        if let Some(button) = self.way_out.take() {
            // The button's target reaches into the card's margin.
            let size = vec2(button.measure(ui), TARGET);
            let place = Align2::RIGHT_CENTER.anchor_size(row.right_center() + vec2(8.0, 0.0), size);
            row.max.x = place.left();
            button.show_at(ui, place);
        }
        controls::announce(ui, title);
        typed_bold(16.0, theme::PENCIL).write(ui, &title.to_uppercase(), row, Align2::LEFT_CENTER);
        widgets::head_rule(ui);
    }

    /// At the top, where no scrolling is needed to learn that this is not a person.
    fn provenance(&self, ui: &mut Ui) {
        if let Some(source) = footer::source(self.screen) {
            widgets::warning(ui, &source);
        }
        if let (Some(rate), None) = (self.visit.given_rate_hz(), self.visit.problem()) {
            let rate = self.words.decimal(rate);
            let read_at = (self.words).fill("sitting.problem.read_at", &[("rate", &rate)]);
            widgets::small(ui, &read_at);
        }
    }

    /// The height that a picture may take, if so much is to follow it and all is to be in view.
    pub fn room_before(&self, ui: &Ui, following: f32) -> f32 {
        self.body_bottom - ui.cursor().top() - following
    }

    /// The one thing that the screen says.
    pub fn headline(&self, ui: &mut Ui, text: &str) {
        if self.is_roomy {
            typed_bold(27.0, theme::INK).label_within(ui, text, 96.0);
        } else {
            typed_bold(21.0, theme::INK).label_within(ui, text, 66.0);
        }
        controls::announce(ui, text);
    }

    /// Running text.
    pub fn say(&self, ui: &mut Ui, text: &str) {
        sans(if self.is_roomy { 18.0 } else { 16.0 }, theme::INK).label(ui, text);
    }

    /// Keeps the keyboard's place while a step runs with no form.
    pub fn step_aside(&self) {
        memory::with(self.screen.context(), |focus: &mut Focus| {
            focus.showing = None;
            focus.is_owed |= focus.was_in_use;
        });
    }

    pub fn remember_focus(&self) {
        let context = self.screen.context();
        let is_in_use = context.memory(|memory| memory.focused().is_some());
        memory::with(context, |focus: &mut Focus| focus.was_in_use = is_in_use);
    }
}

/// Gives the keyboard to the first control that asks, on a screen that has just opened.
pub fn hand_focus_to(ui: &Ui, id: Id) {
    let is_owed = |focus: &mut Focus| take(&mut focus.is_owed);
    if controls::is_reachable(ui) && memory::with(ui.ctx(), is_owed) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
}
