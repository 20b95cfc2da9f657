//! What is known about the screen: where things go on it, how richly and how often it is drawn,
//! and what the last frame showed. Input and the views meet here, and never import one another.

mod awake;
mod controls;
mod hotspots;
mod layout;
mod quality;
mod ready;
mod room;
mod spread;

use bevy::prelude::*;

pub use awake::Awake;
pub use controls::{Control, Controls, Scroller};
pub use hotspots::{Covered, Hotspot, Hotspots};
pub use layout::{Layout, NOTE_HEIGHT, Staging, TARGET, UpcomingLayouts};
pub use quality::GraphicsAdapter;
pub use ready::Ready;

pub fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Covered>()
        .init_resource::<Displays>()
        .init_resource::<Hotspots>()
        .add_plugins((
            ready::plugin,
            awake::plugin,
            layout::plugin,
            quality::plugin,
        ));
}

/// Each display's number, name and size, for the staff screen.
#[derive(Resource, Default)]
pub struct Displays(pub Vec<String>);
