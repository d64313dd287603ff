//! Shares slow jobs out among the threads, one at a time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// The results of `job(0)` to `job(count - 1)`, in order, up to and including the first error.
///
/// Jobs are handed out in order, so all those before a failure are finished, and the same failure
/// comes first on any number of threads. With `in_order`, one thread does them all.
pub(super) fn share_out<T: Send, E: Send>(
    count: usize,
    in_order: bool,
    job: impl Fn(usize) -> Result<T, E> + Sync,
) -> Vec<Result<T, E>> {
    let next_job = AtomicUsize::new(0);
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next_job.fetch_add(1, Relaxed);
            if index >= count {
                return done;
            }
            let result = job(index);
            if result.is_err() {
                // No thread begins another job.
                next_job.store(count, Relaxed);
            }
            done.push((index, result));
        }
    };
    let by_thread = if in_order { vec![work()] } else { rayon::broadcast(|_| work()) };
    let mut results: Vec<_> = by_thread.into_iter().flatten().collect();
    results.sort_by_key(|(index, _)| *index);
    if let Some(failure) = results.iter().position(|(_, result)| result.is_err()) {
        results.truncate(failure + 1);
    }
    results.into_iter().map(|(_, result)| result).collect()
}
