//! A place's context menu.

use crate::model::Scope;
use crate::ui::action::Action;
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use egui::Ui;

type Item = (Action, &'static str);

fn same(action: Action) -> Item {
    (action, action.label())
}

pub fn show(ui: &mut Ui, shell: &mut Shell, scope: &Scope) {
    for (action, label) in items(shell, scope) {
        if widgets::menu_item(ui, label) {
            shell.intents.push(Intent::ActOn(scope.clone(), action));
        }
    }
}

fn items(shell: &Shell, scope: &Scope) -> Vec<Item> {
    let to_account = (shell.is_movable(scope) && shell.can_move_to_account(scope)).then(|| same(Action::MoveToAccount));
    if shell.selection_with(scope).len() > 1 {
        let items = [same(Action::Move)].into_iter().chain(to_account);
        return items.chain([same(Action::FeedSettings), (Action::Remove, t!("sidebar-unsubscribe"))]).collect();
    }
    let has_unread = shell.count(scope) > 0 || matches!(scope, Scope::All | Scope::Updated);
    let mut items = Vec::from_iter(has_unread.then(|| same(Action::MarkAllRead)));
    items.push(same(Action::ExportArticles));
    match scope {
        Scope::Feed(id) if shell.overview.saved_pages == Some(*id) => {
            items.extend([same(Action::SavePage), same(Action::FeedSettings), (Action::Remove, t!("sidebar-remove"))]);
        }
        Scope::Feed(id) if let Some(feed) = shell.overview.feed(*id) => {
            if feed.is_on_web() {
                items.extend([Action::Refresh, Action::OpenSite, Action::CopyFeedAddress].map(same));
            }
            items.extend(feed.is_fetched().then(|| same(Action::Backfill)));
            items.extend(feed.options.page.is_some().then(|| same(Action::ChooseList)));
            items.extend([Action::Rename, Action::Move].map(same));
            items.extend(to_account);
            let pause = if feed.options.paused { t!("sidebar-resume") } else { t!("sidebar-pause") };
            items.extend(feed.is_fetched().then_some((Action::TogglePause, pause)));
            items.extend([same(Action::FeedSettings), (Action::Remove, t!("sidebar-unsubscribe"))]);
        }
        Scope::Folder(_) if shell.account_of(scope).is_some() => {
            items.push((Action::Refresh, t!("account-sync-now")));
            items.extend([Action::AddFeed, Action::NewFolder, Action::Rename, Action::FeedSettings].map(same));
            items.push((Action::Remove, t!("account-remove")));
        }
        Scope::Folder(id) => {
            let is_local = shell.overview.account_at(Some(*id)).is_none();
            items.extend([Action::Refresh, Action::Rename].map(same));
            items.extend([Action::NewFolder, Action::Move].map(same).into_iter().filter(|_| is_local));
            items.extend(to_account);
            items.push((Action::FeedSettings, t!("sidebar-folder-settings")));
            items.push((Action::Remove, t!("sidebar-remove-folder")));
        }
        Scope::Search(_) => {
            items.extend([(Action::Rename, t!("sidebar-edit")), (Action::Remove, t!("sidebar-remove"))])
        }
        Scope::Tag(_) => items.extend([same(Action::Rename), (Action::Remove, t!("sidebar-remove-tag"))]),
        _ => {}
    }
    items
}
