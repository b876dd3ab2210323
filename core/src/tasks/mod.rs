//! Running work on other threads, and stopping it.

mod cancel;
mod parallel;
mod pool;

pub use cancel::Cancel;
pub use parallel::in_parallel;
pub use pool::{Pool, ThreadPriority};

/// `None` if `work` panics. The panic hook has then logged it.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).ok()
}
