//! Fetches, unasked, the full texts and the starred articles' images that are waiting in the library.

use super::Change;
use super::offline::{Errand, in_parallel};
use super::worker::Worker;
use crate::http::{Cancel, Priority};
use crate::model::{MINUTE, Time};
use crate::store::{self, Chore};
use std::sync::atomic::{AtomicU64, Ordering};

const CHORES_AT_A_TIME: u32 = 50;

impl Worker {
    pub fn do_chores(&mut self, now: Time) {
        if self.chores.is_some() || now < self.chores_at {
            return;
        }
        self.chores_at = now + 10 * MINUTE;
        let chores = self.context.read(|store| store.chores(CHORES_AT_A_TIME, now)).unwrap_or_default();
        if chores.is_empty() {
            return;
        }
        let (context, cancel) = (self.context.clone(), self.chores.insert(Cancel::default()).clone());
        self.context.tasks.run(move || {
            let (errand, finished) =
                (Errand::new(&context, &cancel, Priority::Background, u64::MAX), AtomicU64::new(0));
            in_parallel(&chores, &cancel, |&(id, chore)| {
                let work = || {
                    errand.article(id).and_then(|article| {
                        if chore == Chore::FullText { errand.full_text(&article) } else { errand.images(&article) }
                    })
                };
                // A page that makes us panic counts as done, or it would do so again at every start.
                let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
                let again = result.is_ok_and(|result| result.is_err_and(|miss| miss.passing));
                let record = move |store: &store::Store| {
                    if again { store.put_off_chore(id, chore, now) } else { store.finish_chore(id, chore) }
                };
                finished.fetch_add(context.write_and_wait(Change::Overview, record).is_ok().into(), Ordering::Relaxed);
            });
            let got_on = finished.into_inner() > 0;
            context.post(move |worker| {
                (worker.chores, worker.chores_at) = (None, if got_on { Time::default() } else { worker.chores_at })
            });
        });
    }
}
