//! The overlay's colours and type.

use std::sync::{Arc, LazyLock};

use bevy_egui::egui::{
    self, Color32, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, vec2,
};

use crate::base::palette::{self, Colour};
use crate::exhibit::display::TARGET;
use crate::print::Face;
use crate::print::fonts::{FILES, NAMES};

pub const CARD: Color32 = colour(palette::CARD);
pub const PAPER: Color32 = colour(palette::PAPER);
pub const INK: Color32 = colour(palette::BLACK);
pub const PENCIL: Color32 = colour(palette::PENCIL);
pub const RED: Color32 = colour(palette::RED);
pub const VIOLET: Color32 = colour(palette::VIOLET);
pub const RULE: Color32 = colour(palette::RULE);
/// The red line under a card's heading.
pub const HEAD_RULE: Color32 = Color32::from_rgb(0xC9, 0x7B, 0x6B);
/// A row or button under the pointer, or chosen.
pub const WASH: Color32 = Color32::from_rgb(0xE0, 0xD3, 0xCB);
/// The little cards that are buttons.
pub const MANILA: Color32 = Color32::from_rgb(0xD9, 0xC3, 0x94);
/// Lesser type, and the accent, on the dark room.
pub const DIM: Color32 = colour(palette::DIM);
pub const LILAC: Color32 = Color32::from_rgb(0xC3, 0xAB, 0xFF);

pub const RADIUS: f32 = 3.0;
pub const BODY_SIZE: f32 = 17.0;
pub const SMALL_SIZE: f32 = 14.0;

/// An opaque colour of the palette.
pub const fn colour(Colour([red, green, blue, _]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn font(face: Face, size: f32) -> FontId {
    static BOLD: LazyLock<Arc<str>> = LazyLock::new(|| "bold".into());
    let family = match face {
        Face::Typewriter => FontFamily::Monospace,
        Face::TypewriterBold => FontFamily::Name(BOLD.clone()),
        Face::Sans => FontFamily::Proportional,
    };
    FontId::new(size, family)
}

/// The same fonts, in the same order, as the sheets are printed with.
pub fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, file) in NAMES
        .into_iter()
        .zip(FILES.iter())
        .filter(|it| !it.1.is_empty())
    {
        let data = Arc::new(FontData::from_static(file));
        fonts.font_data.insert(name.to_owned(), data);
    }
    for face in [Face::Typewriter, Face::TypewriterBold, Face::Sans] {
        let names = face.fonts().iter().map(|&index| NAMES[index].to_owned());
        let family = font(face, BODY_SIZE).family;
        fonts.families.insert(family, names.collect());
    }
    fonts
}

pub fn apply(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Light);
    context.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow, deliberate press is still a press.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 12.0;
    });
    context.all_styles_mut(|style| {
        // The claim field takes its height from this.
        let body = font(Face::Sans, BODY_SIZE);
        style.text_styles.insert(TextStyle::Body, body);
        style.spacing.item_spacing = vec2(8.0, 8.0);
        style.spacing.interact_size = vec2(TARGET, 0.0);
        style.spacing.scroll = egui::style::ScrollStyle {
            bar_width: 5.0,
            // The bar stands in the margin, so that nothing is set again when it appears.
            floating: true,
            floating_width: 4.0,
            floating_allocated_width: 0.0,
            bar_outer_margin: -7.5,
            dormant_background_opacity: 0.6,
            active_background_opacity: 0.6,
            dormant_handle_opacity: 1.0,
            active_handle_opacity: 1.0,
            foreground_color: true,
            ..egui::style::ScrollStyle::solid()
        };
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(INK);
        visuals.weak_text_color = Some(PENCIL);
        visuals.extreme_bg_color = RULE;
        visuals.selection.bg_fill = LILAC;
        visuals.selection.stroke = Stroke::new(1.0, INK);
        visuals.widgets.inactive.fg_stroke.color = PENCIL;
        // A blinking cursor would keep an idle exhibit drawing frames.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, VIOLET);
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other].map(|colour| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        });
        one.max(other) / one.min(other)
    }

    #[test]
    fn all_type_and_ink_has_a_contrast_of_four_and_a_half() {
        let dark = [
            INK,
            PENCIL,
            RED,
            VIOLET,
            colour(palette::GREEN),
            colour(palette::SLATE),
        ];
        let on_light = dark
            .into_iter()
            .flat_map(|ink| [CARD, PAPER, WASH].map(|ground| (ink, ground)));
        let on_dark = [PAPER, DIM, LILAC].map(|ink| (ink, colour(palette::NIGHT)));
        for (ink, ground) in on_light
            .chain(on_dark)
            .chain([(INK, MANILA), (VIOLET, MANILA)])
        {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }
}
