//! Keeping the window full screen on the right display, as displays come and go.

use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode};

use crate::exhibit::display::Displays;
use crate::exhibit::examination::unattended::Kiosk;
use crate::exhibit::examination::{Command, FrameStep, Options};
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
    (kiosk, options): (Res<Kiosk>, Res<Options>),
) {
    let mut report = |incident| _ = commands.write(Command::Report(incident));
    let mut displays: Vec<_> = monitors.iter().collect();
    displays.sort_by_key(|(entity, monitor, _)| (monitor.physical_position.to_array(), *entity));
    let entities: Vec<_> = displays.iter().map(|(entity, ..)| *entity).collect();
    let before = known.replace(entities.clone());
    match before.map(|before| (before == entities, before.len().cmp(&entities.len()))) {
        Some((true, _)) => return,
        Some((_, std::cmp::Ordering::Greater)) => report(Incident::DisplayLost),
        Some(_) => report(Incident::DisplayFound),
        None => {}
    }
    let names: Vec<_> = displays
        .iter()
        .map(|(_, monitor, _)| monitor.name.clone().unwrap_or_default())
        .collect();
    listed.0 = (displays.iter().zip(&names).zip(1..))
        .map(|(((_, monitor, _), name), number)| {
            format!(
                "{number}: {name}, {} × {}",
                monitor.physical_width, monitor.physical_height
            )
        })
        .collect();

    let wanted = kiosk
        .settings
        .monitor
        .as_ref()
        .filter(|_| !displays.is_empty())
        .and_then(|wanted| {
            let place = place_of(wanted, &names);
            if place.is_none() {
                report(Incident::DisplayMissing {
                    wanted: wanted.clone(),
                    found: names.clone(),
                });
            }
            place
        });
    let place = wanted.or_else(|| displays.iter().position(|(.., is_primary)| *is_primary));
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
    let by_number = || {
        wanted
            .parse::<usize>()
            .ok()?
            .checked_sub(1)
            .filter(|&place| place < names.len())
    };
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(wanted))
        .or_else(by_number)
}
