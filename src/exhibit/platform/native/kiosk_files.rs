//! The files that a kiosk writes for its staff: how it stands, and the settings that they change on its screen.

use bevy::prelude::*;
use chrono::{Local as LocalTime, SecondsFormat};

use crate::exhibit::examination::unattended::{Filing, SettingChanged, is_filing_due};
use crate::exhibit::examination::{Command, FrameStep, GraphicsQuality, Venue};
use crate::exhibit::views::checkup::Checkup;
use crate::kiosk::{Incident, Phase, STATUS_FILE, SettingsOrigin, Total};

const STATUS_FORMAT: u32 = 1;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, write_status.run_if(is_filing_due).after(Filing))
        .add_systems(Update, save_settings.in_set(FrameStep::Ask));
}

fn save_settings(
    mut changes: MessageReader<SettingChanged>,
    mut commands: MessageWriter<Command>,
    venue: Res<Venue>,
) {
    for SettingChanged(change) in changes.read() {
        if let SettingsOrigin::Disk(path) = &venue.setup.origin
            && let Err(cause) = change.save(path)
        {
            let incident = Incident::ChangeNotSaved(format!("{}: {cause}", path.display()));
            commands.write(Command::Report(incident));
        }
    }
}

fn write_status(
    checkup: Checkup,
    quality: Res<GraphicsQuality>,
    mut commands: MessageWriter<Command>,
) {
    let Some(path) = &checkup.venue.settings().status_file else {
        return;
    };
    let (now, warnings) = (LocalTime::now(), checkup.warnings());
    let today = checkup.visits.figures.on(now.date_naive());
    let status = serde_json::json!({
        "format": STATUS_FORMAT,
        "written": now.to_rfc3339_opts(SecondsFormat::Secs, false),
        "written_unix": now.timestamp(),
        "ok": warnings.is_empty(),
        "warnings": warnings,
        "version": env!("CARGO_PKG_VERSION"),
        "uptime_seconds": checkup.clock.seconds as u64,
        "in_visit": checkup.visits.phase != Phase::Attract,
        "visits_today": today.total(Total::Visits),
        "examiner_games_today": today.total(Total::ExaminerGames),
        "adapter": checkup.adapter.name,
        "quality": *quality,
        "frames_per_second": checkup.clock.frames_per_second.round() as u64,
    });
    if let Err(cause) = STATUS_FILE.write(path, format!("{status:#}\n").as_bytes()) {
        commands.write(Command::Report(Incident::NotWritten(cause.to_string())));
    }
}
