//! The QR code of a finished claim's link.

use bevy::prelude::*;
use qrcode::{Color, EcLevel, QrCode};

use super::Kiosk;
use crate::desk::link;
use crate::exhibit::Step;
use crate::exhibit::examination::{Command, Desk};

/// Modules to a side. A phone cannot read a finer code off a screen.
const FINEST: usize = 121;

pub fn plugin(app: &mut App) {
    app.init_resource::<TakeHome>()
        .add_systems(Update, obey.in_set(Step::Obey));
}

/// It has no `Debug`, since the code spells out the claim.
#[derive(Resource, Default, PartialEq)]
pub enum TakeHome {
    #[default]
    Closed,
    Showing(Code),
    TooLong,
}

#[derive(PartialEq)]
pub struct Code {
    pub side: usize,
    /// Row by row.
    pub dark: Vec<bool>,
}

impl Code {
    fn of(link: &str) -> Option<Self> {
        let encode = |level| QrCode::with_error_correction_level(link, level).ok();
        // A long link gives up some of its tolerance of glare, to stay coarse.
        let code = encode(EcLevel::M)
            .filter(|code| code.width() <= FINEST / 2)
            .or_else(|| encode(EcLevel::L))?;
        (code.width() <= FINEST).then(|| Self {
            side: code.width(),
            dark: code
                .into_colors()
                .into_iter()
                .map(|colour| colour == Color::Dark)
                .collect(),
        })
    }
}

fn obey(
    mut commands: MessageReader<Command>,
    mut take_home: ResMut<TakeHome>,
    desk: Res<Desk>,
    kiosk: Res<Kiosk>,
) {
    for command in commands.read() {
        match (command, desk.finished(), &kiosk.settings.web_address) {
            (Command::ShareLink, Some(examination), Some(address)) => {
                *take_home = Code::of(&link::to(&examination.claim, address))
                    .map_or(TakeHome::TooLong, TakeHome::Showing);
            }
            (Command::Reset | Command::Show(_) | Command::Run(_) | Command::Submit, ..) => {
                *take_home = TakeHome::Closed;
            }
            _ => {}
        }
    }
}
