//! Work on a list of items that mostly waits, as for the network.

use super::cancel::Cancel;
use parking_lot::Mutex;

const THREADS: usize = 6;

/// Calls `work` for each item, on a few threads, until cancelled.
pub fn in_parallel<T: Sync>(items: &[T], cancel: &Cancel, work: impl Fn(&T) + Sync) {
    let pending = Mutex::new(items.iter());
    let next = || pending.lock().next().filter(|_| !cancel.is_cancelled());
    std::thread::scope(|scope| {
        for _ in 0..THREADS.min(items.len()) {
            scope.spawn(|| std::iter::from_fn(next).for_each(&work));
        }
    });
}
