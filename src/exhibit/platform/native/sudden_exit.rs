//! Filing the visit in hand when the process ends with no last frame.
//!
//! `systemctl stop` signals the X server along with the exhibit, and Xlib calls `exit` as soon as
//! the server has gone. A GPU error or a panic also leaves no frame in which to file it.

use std::ffi::c_int;
use std::sync::Mutex;
use std::thread;

use bevy::prelude::*;

use crate::exhibit::examination::unattended::{Filing, Kiosk, KioskVisits};
use crate::exhibit::examination::{Venue, Visitor};
use crate::kiosk::{Figures, FiguresFiles, Stay};

static IN_HAND: Mutex<Option<(FiguresFiles, Stay)>> = Mutex::new(None);

#[expect(
    unsafe_code,
    reason = "the C library's own call, which keeps only a function"
)]
unsafe extern "C" {
    safe fn atexit(function: extern "C" fn()) -> c_int;
}

pub fn plugin(app: &mut App) {
    atexit(file_visit_in_hand);
    app.add_systems(
        Last,
        remember.after(Filing).run_if(resource_exists::<Kiosk>),
    );
}

fn remember(
    visits: Res<KioskVisits>,
    (kiosk, visitor, venue): (Res<Kiosk>, Res<Visitor>, Res<Venue>),
) {
    if let Ok(mut in_hand) = IN_HAND.lock() {
        let stay = visits.stay_so_far(&visitor, &venue);
        *in_hand = stay.and_then(|stay| Some((kiosk.settings.figures.clone()?, stay)));
    }
}

extern "C" fn file_visit_in_hand() {
    let Some((files, stay)) = IN_HAND.lock().ok().and_then(|mut in_hand| in_hand.take()) else {
        return;
    };
    // This thread's local storage is gone by now, and the date and the writing both need some.
    let filing = thread::Builder::new().spawn(move || {
        let (mut figures, today) = (Figures::default(), chrono::Local::now().date_naive());
        figures.count(today, stay);
        figures.file(&files, today)
    });
    // Any fault is still there at the next start, and is reported then.
    let _ = filing.map(thread::JoinHandle::join);
}
