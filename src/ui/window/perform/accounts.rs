//! Actions on an account.

use crate::engine::Command;
use crate::model::{Account, AccountFeeds, FeedId, FolderId, Scope};
use crate::ui::action::Action;
use crate::ui::sheets::general::Confirm;
use crate::ui::sheets::move_to_account::MoveToAccount;
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{OnReply, Shell};
use crate::ui::window::Window;

impl Window {
    /// Anywhere but at a feed or a folder, it offers to move all local feeds.
    pub(super) fn offer_move_to_account(&mut self, what: &Scope, into: Option<FolderId>) {
        let what = if matches!(what, Scope::Feed(_) | Scope::Folder(_)) { what } else { &Scope::All };
        let feeds: Vec<FeedId> =
            self.shell.feeds_at(what).filter(|feed| feed.can_join_account()).map(|feed| feed.id).collect();
        match into.or(self.shell.overview.accounts.first().map(|account| account.folder)) {
            None => self.shell.show_message_with(
                t!("window-no-account"),
                vec![(Action::AddAccount.label(), Intent::Act(Action::AddAccount))],
            ),
            Some(_) if feeds.is_empty() => self.shell.show_message(t!("window-no-local-feeds")),
            Some(into) => self.open(MoveToAccount { feeds, into }),
        }
    }

    pub(super) fn ask_to_remove_account(&mut self, account: &Account) {
        let id = account.id;
        let remove =
            |feeds| move |shell: &mut Shell| shell.send(Command::RemoveAccount(id, feeds), OnReply::ShowReport);
        let text = t!("window-remove-account-text");
        let text = match account.pending {
            0 => text.to_owned(),
            pending => t!("window-remove-account-unsent", text, pending),
        };
        let title = t!("window-remove-account-title", name = &account.name);
        self.open(
            Confirm::new(title, text, t!("window-keep-feeds"), remove(AccountFeeds::KeepAsLocal))
                .or(t!("window-trash-feeds"), remove(AccountFeeds::MoveToTrash)),
        );
    }
}
