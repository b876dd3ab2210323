//! What the window does by itself when the library changes under it.

use crate::model::{AccountId, AccountStatus, Concern, Feed, FeedId, Scope};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::ui::sidebar::Sidebar;
use std::collections::HashSet;

#[derive(Default)]
pub struct Notices {
    seen_overview: u64,
    /// Feeds whose 401 the user has been told of.
    asked_to_sign_in: HashSet<FeedId>,
    /// Likewise, accounts that are signed out.
    signed_out: HashSet<AccountId>,
    /// Where to go once the current place, a tag that is being renamed, is gone.
    pub renamed_to: Option<Scope>,
}

impl Notices {
    pub fn follow_overview(&mut self, shell: &mut Shell, sidebar: &Sidebar) {
        if self.seen_overview == shell.overview_version {
            return;
        }
        self.seen_overview = shell.overview_version;
        self.leave_place_that_is_gone(shell, sidebar);
        self.ask_to_sign_in(shell);
        self.tell_of_sign_out(shell);
    }

    fn tell_of_sign_out(&mut self, shell: &mut Shell) {
        let accounts = shell.overview.accounts.iter().filter(|account| account.status() == AccountStatus::SignedOut);
        let told = std::mem::replace(&mut self.signed_out, accounts.clone().map(|account| account.id).collect());
        if let Some(account) = accounts.into_iter().find(|account| !told.contains(&account.id)) {
            shell.show_message_with(
                t!("window-signed-out", name = &account.name),
                vec![(t!("window-sign-in"), Intent::SignInToAccount(account.id))],
            );
        }
    }

    fn leave_place_that_is_gone(&mut self, shell: &mut Shell, sidebar: &Sidebar) {
        let scope = &shell.preferences.scope;
        // A feed that was just added may not be in the overview yet.
        let is_known = matches!(scope, Scope::Feed(id) if shell.overview.feed(*id).is_some()) || !shell.is_reloading();
        if is_known && shell.name_of(scope).is_none() {
            let next = self
                .renamed_to
                .take()
                .filter(|scope| shell.name_of(scope).is_some())
                .or_else(|| sidebar.successor(shell));
            shell.intents.push(Intent::Show(next.unwrap_or(Scope::Unread)));
        }
    }

    fn ask_to_sign_in(&mut self, shell: &mut Shell) {
        let needs_sign_in = |feed: &&Feed| feed.concern(shell.now) == Some(Concern::NeedsSignIn);
        let locked_out: HashSet<FeedId> =
            shell.overview.feeds.iter().filter(needs_sign_in).map(|feed| feed.id).collect();
        if let Some(&feed) = locked_out.difference(&self.asked_to_sign_in).next() {
            shell.show_message_with(
                t!("window-asks-to-sign-in", title = shell.feed_title(feed)),
                vec![(t!("window-sign-in"), Intent::SignIn(feed))],
            );
        }
        self.asked_to_sign_in = locked_out;
    }
}
