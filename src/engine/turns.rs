//! Lets one task at a time work with an account, since two could send the same mark twice.

use crate::model::AccountId;
use crate::tasks::Cancel;
use parking_lot::{Condvar, Mutex};
use std::collections::HashMap;

#[derive(Default)]
pub struct Turns {
    /// How to stop each task that has a turn.
    taken: Mutex<HashMap<AccountId, Cancel>>,
    freed: Condvar,
}

/// Dropping it lets the next task in.
pub struct Turn<'a> {
    turns: &'a Turns,
    account: AccountId,
}

impl Turns {
    pub fn wait_for(&self, account: AccountId, cancel: &Cancel) -> Turn<'_> {
        let mut taken = self.taken.lock();
        self.freed.wait_while(&mut taken, |taken| taken.contains_key(&account));
        taken.insert(account, cancel.clone());
        Turn { turns: self, account }
    }

    pub fn is_taken(&self, account: AccountId) -> bool {
        self.taken.lock().contains_key(&account)
    }

    pub fn stop(&self, is_meant: impl Fn(AccountId) -> bool) {
        self.taken.lock().iter().filter(|(account, _)| is_meant(**account)).for_each(|(_, task)| task.cancel());
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.turns.taken.lock().remove(&self.account);
        self.turns.freed.notify_all();
    }
}
