//! When the kiosk's figures are added to their file.

use bevy::prelude::*;

use super::{Health, KioskVisits};
use crate::exhibit::examination::{Clock, Venue, Visitor};
use crate::kiosk::Incident;

/// By now the sound device has opened, and the frame rate means something.
const FIRST_SECONDS: f64 = 5.0;
const EVERY_SECONDS: f64 = 60.0;

pub fn plugin(app: &mut App) {
    let systems = (
        end_visit.run_if(on_message::<AppExit>),
        file_figures.run_if(is_filing_due),
    );
    app.add_systems(Last, systems.chain().in_set(Filing));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Filing;

fn end_visit(mut visits: ResMut<KioskVisits>, visitor: Res<Visitor>, venue: Res<Venue>) {
    visits.end_visit(&visitor, &venue);
}

/// As each visit ends, each minute, and as the exhibit closes.
pub fn is_filing_due(
    mut last: Local<Option<(f64, u64)>>,
    (clock, visits): (Res<Clock>, Res<KioskVisits>),
    exits: MessageReader<AppExit>,
) -> bool {
    let (due_seconds, ended) = last.unwrap_or((FIRST_SECONDS, 0));
    let is_due = clock.seconds >= due_seconds || visits.ended != ended || !exits.is_empty();
    if is_due {
        *last = Some((clock.seconds + EVERY_SECONDS, visits.ended));
    }
    is_due
}

fn file_figures(
    mut visits: ResMut<KioskVisits>,
    mut health: ResMut<Health>,
    (venue, clock): (Res<Venue>, Res<Clock>),
) {
    if let Some(files) = &venue.settings().figures
        && let Err(cause) = visits
            .figures
            .file(files, chrono::Local::now().date_naive())
    {
        health.note(Incident::NotWritten(cause), clock.seconds);
    }
}
