//! Being closed from outside, without losing the visit in hand from the kiosk's figures.

use std::ffi::c_int;
use std::io::{self, Read};
use std::os::unix::net::UnixStream;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::exhibit::examination::unattended::{Filing, KioskVisits};
use crate::exhibit::examination::{Venue, Visitor};
use crate::kiosk::{Figures, FiguresFiles, Stay};

/// A frozen exhibit is ended after this long. The unit's `TimeoutStopSec` is a little longer.
const PATIENCE: Duration = Duration::from_secs(8);

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);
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
    let remember = remember.run_if(resource_exists::<KioskVisits>);
    app.add_systems(Update, close_if_signalled)
        .add_systems(Last, remember.after(Filing));
    let Ok(mut signals) = listen().inspect_err(|cause| warn!("signals are not heeded: {cause}"))
    else {
        return;
    };
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    thread::spawn(move || {
        if signals.read_exact(&mut [0]).is_ok() {
            IS_SIGNALLED.store(true, Ordering::Relaxed);
            // A still exhibit sleeps. This fails only if it has closed already.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
            thread::sleep(PATIENCE);
            process::exit(1);
        }
    });
}

/// SIGTERM, SIGINT and SIGHUP close the exhibit in order, as the staff screen does.
fn close_if_signalled(mut exit: MessageWriter<AppExit>) {
    if IS_SIGNALLED.load(Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}

/// A stream on which each signal comes as a byte.
fn listen() -> io::Result<UnixStream> {
    let (signals, sender) = UnixStream::pair()?;
    // `nohup` starts a program with SIGHUP ignored, so that it outlives its terminal.
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    for signal in [SIGTERM, SIGINT].into_iter().chain(hangup) {
        signal_hook::low_level::pipe::register(signal, sender.try_clone()?)?;
    }
    Ok(signals)
}

/// Only Linux tells.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

fn remember(visits: Res<KioskVisits>, (visitor, venue): (Res<Visitor>, Res<Venue>)) {
    if let Ok(mut in_hand) = IN_HAND.lock() {
        let stay = visits.stay_so_far(&visitor, &venue);
        *in_hand = stay.and_then(|stay| Some((venue.settings().figures.clone()?, stay)));
    }
}

/// The process can end with no last frame in which to file it: after a GPU error or a panic, or when
/// `systemctl stop` signals the X server along with the exhibit, since Xlib then calls `exit`.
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
