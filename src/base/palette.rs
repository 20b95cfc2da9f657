//! The exhibit's colours.

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// The same colour at an opacity from 0 to 1.
    pub const fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, (opacity * 255.0) as u8])
    }
}

pub const CLEAR: Colour = Colour([0; 4]);
/// The dark that the room fades to.
pub const NIGHT: Colour = Colour::hex(0x0E0B09);
/// Chart paper.
pub const PAPER: Colour = Colour::hex(0xF4ECD6);
/// Index cards and forms.
pub const CARD: Colour = Colour::hex(0xECE1C6);
/// The lines ruled on a card.
pub const RULE: Colour = Colour::hex(0xCDC0A2);
/// Lesser type on the dark room.
pub const DIM: Colour = Colour::hex(0xC4B79C);
/// The grid printed on chart paper, at full strength.
pub const GRID: Colour = Colour::hex(0xB98A5E);
/// Typewriting, and the first pen.
pub const BLACK: Colour = Colour::hex(0x231F1E);
/// Small print on paper or card.
pub const PENCIL: Colour = Colour::hex(0x5E5447);
/// The second pen, and the DI stamp.
pub const RED: Colour = Colour::hex(0xAE2620);
/// The third pen, and the one accent.
pub const VIOLET: Colour = Colour::hex(0x5B35A8);
/// The NDI stamp.
pub const GREEN: Colour = Colour::hex(0x1E6242);
/// The INC stamp.
pub const SLATE: Colour = Colour::hex(0x455060);
/// The pens' inks, top lane first.
pub const INKS: [Colour; 3] = [BLACK, RED, VIOLET];
