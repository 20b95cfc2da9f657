//! Changing language. Between two, the header's switch does it; among more, it opens a list of their names.

use bevy_egui::egui::Ui;

use super::Screen;
use super::widgets::{self, Button, Tone};
use crate::exhibit::examination::{Command, Page};

pub const TITLE_KEY: &str = "overlay.choose_language";
/// On a wide header's switch.
const MOST_CODES: usize = 3;

/// The header's button. Its face must make sense to someone who cannot read the screen.
pub fn switch<'a>(screen: &'a Screen, is_wide: bool) -> Option<Button<'a>> {
    let (languages, current) = (&screen.venue.languages, screen.visitor.language);
    let code = |place: &usize| {
        let without_region = languages[*place].code().split('-').next();
        without_region.unwrap_or_default().to_uppercase()
    };
    let button = |label, command| Button::new("language", label, Tone::Room, command);
    let mut others = screen.venue.offered.clone();
    others.retain(|&place| place != current);
    if let [other] = others[..] {
        let button = button(languages[other].name(), Command::Speak(other));
        return Some(if is_wide {
            button
        } else {
            button.reading(code(&other))
        });
    }
    let codes: Vec<_> = others.iter().take(MOST_CODES).map(code).collect();
    let face = if is_wide {
        codes.join("·")
    } else {
        code(&current)
    };
    let button = button(screen.words.get(TITLE_KEY), Page::Languages.into());
    (!others.is_empty()).then(|| button.reading(face))
}

pub fn list(ui: &mut Ui, screen: &Screen) {
    let buttons = screen.venue.offered.iter().map(|&place| {
        let language = &screen.venue.languages[place];
        let button = Button::new(
            language.code(),
            language.name(),
            Tone::Plain,
            Command::Speak(place),
        );
        button
            .selected(place == screen.visitor.language)
            .closing_page()
    });
    widgets::button_grid(ui, buttons, 2);
}
