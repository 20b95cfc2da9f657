//! Consent, the demonstration, and the choice of a sensor.

use super::form::Form;
use super::{figures, phone};
use crate::chair::{Action, LONGEST_SITTING_SECONDS, Source};
use crate::content::strings::{Strings, fill_blanks};
use crate::exhibit::views::overlay::widgets;
use crate::print::PLACEMENT_ASPECT;
use crate::sensors::{SensorChoice, SensorKind};

/// Three pixels to a module, for the code of an ordinary address.
const CODE_SIDE: f32 = 124.0;
const WATCH_KEY: &str = "sitting.demonstration.watch";

pub fn consent(form: &mut Form, waiting: Option<&Source>) {
    let words = form.words;
    form.next("sitting.consent.agree", Action::Consent);
    form.lesser(WATCH_KEY, Action::Open(Source::DEMONSTRATION));
    form.offer_own_file();
    form.offer_science();
    form.show(words.get("sitting.consent.title"), |form, ui| {
        if form.visit.can_read_pulse() {
            form.headline(ui, words.get("sitting.consent.promise"));
        } else {
            form.headline(ui, words.get("sitting.consent.needs_sensor"));
        }
        let minutes = LONGEST_SITTING_SECONDS / 60.0;
        for (place, point) in words.list("sitting.consent.points").iter().enumerate() {
            let point = fill_blanks(point, &[("minutes", &minutes)]);
            widgets::numbered(ui, place + 1, |ui| form.say(ui, &point));
        }
        if let Some(source) = waiting {
            let key = "sitting.consent.waiting";
            let words = words.for_sentence(&[key, "sitting.replay_of", "sensors.kind."]);
            let waiting = words.fill(key, &[("name", &name(source, words))]);
            widgets::small(ui, &waiting);
        }
    });
}

pub fn demonstration(form: &mut Form) {
    let words = form.words;
    form.next(WATCH_KEY, Action::Open(Source::DEMONSTRATION));
    if form.visit.has_sensors() {
        form.lesser("sitting.demonstration.own_sensor", Action::ChooseAgain);
    }
    form.offer_own_file();
    form.offer_science();
    form.show(words.get("sitting.demonstration.title"), |form, ui| {
        form.headline(ui, words.get("sitting.demonstration.promise"));
        let code_height = (CODE_SIDE + 10.0) * f32::from(phone::is_offered(form.screen));
        // The code is of more use than the picture, where only one fits.
        let height = form.room_before(ui, if form.is_roomy { 90.0 } else { 56.0 } + code_height);
        if height >= figures::LEAST_PLATE_HEIGHT || code_height == 0.0 {
            let place = figures::plate(ui, PLACEMENT_ASPECT, height);
            figures::placement(ui, place, SensorKind::Simulated);
        }
        form.say(ui, words.get("sitting.demonstration.lead"));
        phone::offer(ui, form.screen, CODE_SIDE);
    });
}

pub fn choose(form: &mut Form, choices: &[SensorChoice]) {
    let words = form.words;
    form.way_out("sitting.leave", Action::Leave);
    form.offer_own_file();
    form.offer_science();
    form.show(words.get("sitting.choose.title"), |form, ui| {
        for (place, choice) in choices.iter().enumerate() {
            let (kind, source) = (choice.kind(), Source::Sensor(choice.clone()));
            // Several of a kind are told apart by number, since a port's own name means nothing to a visitor.
            let earlier = choices[..place].iter().filter(|other| other.kind() == kind);
            let title = match earlier.count() {
                0 => name(&source, words),
                count => format!("{} {}", name(&source, words), count + 1),
            };
            let note = words.get(note_key(kind));
            form.tile(ui, &title, note, Some(kind), Action::Open(source));
        }
        // A phone has no other window to drag a file from.
        if !form.screen.venue.kiosk && form.screen.layout.screen.size().min_elem() > 500.0 {
            widgets::small(ui, words.get("sitting.choose.drop"));
        }
    });
}

pub fn name(source: &Source, words: &Strings) -> String {
    match (source, source.file_name()) {
        (Source::Sensor(choice), None) => words.get(choice.kind().key()).to_owned(),
        (_, name) => words.fill("sitting.replay_of", &[("name", &name.unwrap_or_default())]),
    }
}

fn note_key(kind: SensorKind) -> &'static str {
    match kind {
        SensorKind::Camera => "sitting.choose.camera",
        SensorKind::Strap => "sitting.choose.strap",
        SensorKind::LineFeed => "sitting.choose.line_feed",
        SensorKind::Replay => "sitting.choose.replay",
        SensorKind::Simulated => "sitting.choose.simulated",
    }
}
