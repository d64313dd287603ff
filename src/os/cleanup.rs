//! Things to undo however the program ends: temporary files, bots, a terminal in raw mode.
//!
//! Each is undone when its [`Undo`] is dropped, or by [`before_exit`] when a signal arrives.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};

type Action = Box<dyn FnOnce() + Send>;

static PENDING: Mutex<BTreeMap<u64, Action>> = Mutex::new(BTreeMap::new());

static CONCLUDED: AtomicBool = AtomicBool::new(false);

/// Locks a mutex even after a panic, when cleaning up matters most.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs its action when dropped.
#[must_use]
pub(crate) struct Undo(u64);

/// Makes something and registers how to undo it, with no moment between for a signal to come.
pub(crate) fn with_undo<T, E, A: FnOnce() + Send + 'static>(
    make: impl FnOnce() -> Result<(T, A), E>,
) -> Result<(T, Undo), E> {
    let mut pending = lock(&PENDING);
    let (made, action) = make()?;
    let id = pending.last_key_value().map_or(0, |(last, _)| last + 1);
    pending.insert(id, Box::new(action));
    Ok((made, Undo(id)))
}

/// Makes a signal wait until `work` is done. `work` must not make or drop an [`Undo`].
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _pending = lock(&PENDING);
    work()
}

/// Runs the step that makes a command's files final. After it, "interrupted" would be untrue, so
/// a signal lets the command finish.
pub(crate) fn conclude<T>(work: impl FnOnce() -> T) -> T {
    uninterrupted(|| {
        CONCLUDED.store(true, Relaxed);
        work()
    })
}

/// Undoes everything, latest first. The lock is never released, so no other thread can start
/// anything new, or report the bots that were just stopped as having crashed.
pub(crate) fn before_exit() {
    let mut pending = lock(&PENDING);
    if CONCLUDED.load(Relaxed) {
        // The command is about to finish by itself, and that ends this thread too.
        drop(pending);
        loop {
            std::thread::park();
        }
    }
    while let Some((_, action)) = pending.pop_last() {
        action();
    }
    std::mem::forget(pending);
}

impl Drop for Undo {
    fn drop(&mut self) {
        let mut pending = lock(&PENDING);
        if let Some(action) = pending.remove(&self.0) {
            action();
        }
    }
}
