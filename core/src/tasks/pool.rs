//! A bounded pool whose threads exist only while there is work for them.

use parking_lot::{Condvar, Mutex};
use std::collections::VecDeque;

use std::sync::Arc;
use std::time::Duration;
use thread_priority::{ThreadPriority::Crossplatform, set_current_thread_priority};

const IDLE_LIFETIME: Duration = Duration::from_secs(5);

/// Of 99. It is below the usual on each system, but not so low that a busy machine starves the thread.
const LOW_PRIORITY: u8 = 25;

/// Whether a pool's threads give way to others, which keeps a refresh from holding up the window's frames.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ThreadPriority {
    Usual,
    Low,
}

type Task = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    name: &'static str,
    most_threads: usize,
    priority: ThreadPriority,
    state: Mutex<State>,
    work: Condvar,
}

#[derive(Default)]
struct State {
    tasks: VecDeque<Task>,
    threads: usize,
    idle: usize,
}

impl Pool {
    pub fn new(name: &'static str, most_threads: usize, priority: ThreadPriority) -> Self {
        Self(Arc::new(Shared { name, most_threads, priority, state: Mutex::default(), work: Condvar::new() }))
    }

    pub fn run(&self, task: impl FnOnce() + Send + 'static) {
        let mut state = self.0.state.lock();
        state.tasks.push_back(Box::new(task));
        if state.tasks.len() > state.idle && state.threads < self.0.most_threads {
            let shared = self.0.clone();
            // If the system has no thread to spare, the ones we have will get to it.
            let spawned = std::thread::Builder::new().name(self.0.name.to_owned()).spawn(move || shared.serve());
            state.threads += usize::from(spawned.is_ok());
        }
        drop(state);
        self.0.work.notify_one();
    }
}

impl Shared {
    fn serve(&self) {
        if let (ThreadPriority::Low, Ok(low)) = (self.priority, LOW_PRIORITY.try_into()) {
            // The work is the same where the system refuses.
            let _ = set_current_thread_priority(Crossplatform(low));
        }
        let mut state = self.state.lock();
        loop {
            if let Some(task) = state.tasks.pop_front() {
                drop(state);
                // The other tasks are not at fault.
                super::catch_panic(task);
                state = self.state.lock();
                continue;
            }
            state.idle += 1;
            let timed_out = self.work.wait_for(&mut state, IDLE_LIFETIME).timed_out();
            state.idle -= 1;
            if timed_out && state.tasks.is_empty() {
                state.threads -= 1;
                return;
            }
        }
    }
}
