//! A thread that waits on a device, so that frames never do.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::sensors::Fault;

/// With this many events waiting, the thread waits too.
const QUEUE_LENGTH: usize = 4096;
const CLOSING_TIME: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub enum Event<T> {
    /// With the device's name.
    Connected(String),
    Data(T),
    /// With the cause in the system's words.
    Fault(Fault, String),
    /// The thread is over. Every later look gives this again.
    Ended,
}

/// The thread's end of the queue.
pub struct Outbox<T> {
    sender: SyncSender<(Instant, Event<T>)>,
    wanted: Arc<AtomicBool>,
}

impl<T> Outbox<T> {
    /// What nobody wants is thrown away.
    pub fn send(&self, event: Event<T>) {
        if self.is_wanted() {
            // It fails only once every handle has been dropped, and so no longer wants it.
            let _ = self.sender.send((Instant::now(), event));
        }
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted.load(Ordering::Relaxed)
    }
}

/// The frame's end of the queue. Dropping it tells the thread that it is no longer wanted.
pub struct Worker<T> {
    receiver: Arc<Mutex<Receiver<(Instant, Event<T>)>>>,
    wanted: Arc<AtomicBool>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn spawn(name: &str, work: impl FnOnce(&Outbox<T>) + Send + 'static) -> Self {
        let (sender, receiver) = sync_channel(QUEUE_LENGTH);
        let wanted = Arc::new(AtomicBool::new(true));
        let outbox = Outbox {
            sender,
            wanted: Arc::clone(&wanted),
        };
        // A thread that cannot start drops its outbox, and so reads as one that has ended.
        let thread = std::thread::Builder::new().name(name.into());
        drop(thread.spawn(move || work(&outbox)));
        Self {
            receiver: Arc::new(Mutex::new(receiver)),
            wanted,
        }
    }
}

impl<T> Worker<T> {
    /// Another handle on a thread that outlives its sensor, which wants its events again.
    pub fn resume(&self) -> Self {
        if !self.wanted.load(Ordering::Relaxed) {
            self.discard();
        }
        self.wanted.store(true, Ordering::Relaxed);
        Self {
            receiver: Arc::clone(&self.receiver),
            wanted: Arc::clone(&self.wanted),
        }
    }

    /// The next event, and when it happened by the caller's clock.
    pub fn next(&self, now_seconds: f64) -> Option<(f64, Event<T>)> {
        // An older handle on the same thread may have been dropped since.
        self.wanted.store(true, Ordering::Relaxed);
        match self.receiver().try_recv() {
            Ok((at, event)) => Some(((now_seconds - at.elapsed().as_secs_f64()).max(0.0), event)),
            Err(TryRecvError::Disconnected) => Some((now_seconds, Event::Ended)),
            Err(TryRecvError::Empty) => None,
        }
    }

    /// Stops the thread, and gives it a moment to let go of its device.
    pub fn finish(&self) {
        self.wanted.store(false, Ordering::Relaxed);
        while self.receiver().recv_timeout(CLOSING_TIME).is_ok() {}
    }

    fn discard(&self) {
        self.receiver().try_iter().for_each(drop);
    }

    fn receiver(&self) -> MutexGuard<'_, Receiver<(Instant, Event<T>)>> {
        self.receiver.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.wanted.store(false, Ordering::Relaxed);
        self.discard();
    }
}
