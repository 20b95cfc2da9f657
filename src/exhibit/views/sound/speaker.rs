//! Where sounds are sent. Natively a thread of its own keeps a device open, whether or not frames
//! are being drawn: a dead sound server would otherwise spin a core until the exhibit next woke.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};

use bevy::prelude::*;

use super::output::{Output, SoundRequest};

pub fn plugin(app: &mut App) {
    let (requests, received) = mpsc::channel();
    let shared = Arc::<Shared>::default();
    app.insert_resource(Speaker {
        requests,
        shared: shared.clone(),
        blocked: false,
    });
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::spawn(move || native::keep_open(&received, &shared));
    // A page's device never goes away, and its sound is made on the page's own thread.
    #[cfg(target_arch = "wasm32")]
    if let Some(output) = Output::open() {
        shared.opening.store(1, Ordering::Relaxed);
        let serve = |mut page: NonSendMut<(Output, mpsc::Receiver<SoundRequest>)>| {
            let (output, received) = &mut *page;
            for request in received.try_iter() {
                output.obey(request);
            }
        };
        app.insert_non_send((output, received))
            .add_systems(Last, serve);
    }
}

#[derive(Resource)]
pub struct Speaker {
    /// The browser will not play yet, because there has been no gesture.
    pub blocked: bool,
    requests: mpsc::Sender<SoundRequest>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// Counts the times that a device has opened, and is 0 while there is none.
    opening: AtomicU32,
    assets: AtomicUsize,
}

impl Speaker {
    /// `None` while there is no device, and another number each time that one opens.
    pub fn opening(&self) -> Option<u32> {
        Some(self.shared.opening.load(Ordering::Relaxed)).filter(|&opening| opening > 0)
    }

    /// How many sounds and instances are held.
    pub fn assets(&self) -> usize {
        self.shared.assets.load(Ordering::Relaxed)
    }

    /// Takes the device's place. What it gives says how many lines the examiner has begun, and been
    /// stopped after, since it was last asked.
    #[cfg(test)]
    pub fn overhear_examiner(&mut self) -> impl Fn() -> [usize; 2] + use<> {
        use super::output::SoundTrack::Examiner;
        let received;
        (self.requests, received) = mpsc::channel();
        let count = |[begun, stopped]: [usize; 2], request| match request {
            SoundRequest::Start(Examiner, _) => [begun + 1, stopped],
            SoundRequest::Stop(Examiner) => [begun, stopped + 1],
            _ => [begun, stopped],
        };
        move || received.try_iter().fold([0, 0], count)
    }

    pub(super) fn send(&self, request: SoundRequest) {
        // This fails in a page with no device, or if the thread has died. The exhibit runs on in silence.
        let _ = self.requests.send(request);
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod native {
    use std::sync::mpsc::{Receiver, RecvTimeoutError};
    use std::time::{Duration, Instant};

    use super::{Ordering, Output, Shared, SoundRequest, info};

    /// The longest that the device goes unchecked.
    const WATCH: Duration = Duration::from_millis(700);
    /// A device that takes no samples for this long has gone. On a busy PC the mixer starts its stream
    /// afresh when it runs dry, and a sound server may then take 2 s to ask for more.
    const PATIENCE: Duration = Duration::from_secs(5);
    const RETRY: Duration = Duration::from_secs(2);

    /// Returns when the exhibit has closed.
    pub fn keep_open(requests: &Receiver<SoundRequest>, shared: &Shared) {
        let (mut openings, mut was_heard) = (0, true);
        loop {
            // ALSA then writes this thread's complaints to a buffer, which each attempt replaces.
            #[cfg(target_os = "linux")]
            drop(alsa::Output::local_error_handler());
            let mut output = Output::open();
            let mut last_position = output.as_mut().and_then(Output::position_seconds);
            let (mut last_moved, mut patience) = (Instant::now(), RETRY);
            if output.is_some() {
                (openings, patience) = (openings + 1, PATIENCE);
                shared.opening.store(openings, Ordering::Relaxed);
            }
            while last_moved.elapsed() < patience {
                let request = requests.recv_timeout(WATCH);
                if matches!(request, Err(RecvTimeoutError::Disconnected)) {
                    return;
                }
                let Some(output) = &mut output else { continue };
                if let Ok(request) = request {
                    output.obey(request);
                }
                let position = output.position_seconds();
                if std::mem::replace(&mut last_position, position) == position {
                    continue;
                }
                if !std::mem::replace(&mut was_heard, true) {
                    info!("a sound device has appeared, so the exhibit plays again");
                }
                (shared.assets).store(output.count_assets(), Ordering::Relaxed);
                last_moved = Instant::now();
            }
            shared.opening.store(0, Ordering::Relaxed);
            if std::mem::replace(&mut was_heard, false) {
                info!("there is no sound device, so the exhibit runs silent until one appears");
            }
        }
    }
}
