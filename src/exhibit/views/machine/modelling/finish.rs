//! What each surface is made of.

use bevy::prelude::*;

use crate::base::palette::{self, Colour};

/// How a surface takes the light. `shaders/substance.wgsl` numbers these in the same order.
#[derive(Clone, Copy)]
pub enum Substance {
    HammeredPaint,
    BrushedMetal,
    PolishedMetal,
    SatinMetal,
    Felt,
    Rubber,
    Bakelite,
    Wood,
    Paper,
    LitDial,
    Cloth,
    Leather,
    Glass,
    WrinklePaint,
    Jewel,
    Plaster,
    PaintedBoards,
}

#[derive(Clone, Copy)]
pub struct Finish(pub Substance, pub Colour);

impl Finish {
    pub const fn of(substance: Substance, rgb: u32) -> Self {
        Self(substance, Colour::hex(rgb))
    }

    /// The linear colour, then the substance's number.
    pub fn attribute(self) -> Vec4 {
        linear(self.1).with_w(f32::from(self.0 as u8))
    }
}

pub fn linear(Colour([red, green, blue, alpha]): Colour) -> Vec4 {
    Color::srgba_u8(red, green, blue, alpha)
        .to_linear()
        .to_vec4()
}

pub const PAINT: Finish = Finish::of(Substance::HammeredPaint, 0x70_8884);
pub const WRINKLE: Finish = Finish::of(Substance::WrinklePaint, 0x1C_1E1F);
pub const ALUMINIUM: Finish = Finish::of(Substance::BrushedMetal, 0xC0_C5CB);
pub const CHROME: Finish = Finish::of(Substance::PolishedMetal, 0xE2_E8F0);
pub const NICKEL: Finish = Finish::of(Substance::SatinMetal, 0xC4_C6C6);
pub const BRASS: Finish = Finish::of(Substance::SatinMetal, 0xD8_B068);
pub const FELT: Finish = Finish::of(Substance::Felt, 0x58_1C28);
pub const RUBBER: Finish = Finish::of(Substance::Rubber, 0x1A_1A1C);
pub const RED_RUBBER: Finish = Finish::of(Substance::Rubber, 0x90_4432);
pub const BAKELITE: Finish = Finish::of(Substance::Bakelite, 0x14_1212);
pub const IVORY: Finish = Finish::of(Substance::Bakelite, 0xF0_E8D2);
pub const WEBBING: Finish = Finish::of(Substance::Cloth, 0x9C_947C);
pub const LEATHER: Finish = Finish::of(Substance::Leather, 0x52_2F1C);
pub const WOOD: Finish = Finish::of(Substance::Wood, 0x5A_3C2A);
pub const PAPER: Finish = Finish(Substance::Paper, palette::PAPER);
pub const CARD: Finish = Finish(Substance::Paper, palette::CARD);
/// The inside of a slot or a hole.
pub const HOLLOW: Finish = Finish::of(Substance::Felt, 0x0A_0908);
