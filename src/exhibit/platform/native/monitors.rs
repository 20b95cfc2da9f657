//! Keeping the window full screen on the right display, as displays come and go.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};

use crate::exhibit::display::Displays;
use crate::exhibit::examination::{Command, FrameStep, Options, Venue};
use crate::kiosk::Incident;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_displays.in_set(FrameStep::Ask));
}

fn follow_displays(
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut known: Local<Option<Vec<Entity>>>,
    mut listed: ResMut<Displays>,
    mut commands: MessageWriter<Command>,
    (venue, options): (Res<Venue>, Res<Options>),
) {
    let mut report = |incident| _ = commands.write(Command::Report(incident));
    let mut displays: Vec<_> = monitors.iter().collect();
    displays.sort_by_key(|(entity, monitor, _)| (monitor.physical_position.to_array(), *entity));
    let entities: Vec<_> = displays.iter().map(|(entity, ..)| *entity).collect();
    match known.replace(entities.clone()) {
        Some(before) if before == entities => return,
        Some(before) if before.len() > entities.len() => report(Incident::DisplayLost),
        Some(_) => report(Incident::DisplayFound),
        None => {}
    }
    let mut names = Vec::new();
    listed.0.clear();
    for (number, (_, monitor, _)) in (1..).zip(&displays) {
        let name = monitor.name.clone().unwrap_or_default();
        let (width, height) = (monitor.physical_width, monitor.physical_height);
        (listed.0).push(format!("{number}: {name}, {width} × {height}"));
        names.push(name);
    }

    let mut place = displays.iter().position(|(.., is_primary)| *is_primary);
    let wanted = venue.settings().monitor.clone();
    if let Some(wanted) = wanted.filter(|_| !names.is_empty()) {
        match place_of(&wanted, &names) {
            None => report(Incident::DisplayMissing {
                wanted,
                found: names,
            }),
            found => place = found,
        }
    }
    // `--size` tries a kiosk out in a window.
    if let (Some(&(entity, monitor, _)), None) = (displays.get(place.unwrap_or(0)), options.size) {
        window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Entity(entity));
        // With no window manager, nothing acts on the mode.
        window.position = WindowPosition::At(monitor.physical_position);
        window
            .resolution
            .set_physical_resolution(monitor.physical_width, monitor.physical_height);
    }
}

/// By name, or else by number from the left.
fn place_of(wanted: &str, names: &[String]) -> Option<usize> {
    let by_name = (names.iter()).position(|name| name.eq_ignore_ascii_case(wanted));
    by_name.or_else(|| (1..=names.len()).position(|number| wanted.parse() == Ok(number)))
}
