//! Carries out what the panes, the menus and the keys ask for.

mod accounts;
mod articles;
mod feeds;
mod listening;
mod looks;
mod navigation;
mod paths;
mod saving;
mod tree;

use super::Window;
use crate::engine::{self, Command};
use crate::model::{DAY, Scope};
use crate::ui::action::Action;
use crate::ui::activity::Tab;
use crate::ui::sheets::account_sign_in::AccountSignIn;
use crate::ui::sheets::add_feed::AddFeed;
use crate::ui::sheets::follow_page::FollowPage;
use crate::ui::sheets::lightbox::Lightbox;
use crate::ui::sheets::send_to::SendTargets;
use crate::ui::sheets::settings::SettingsSheet;
use crate::ui::sheets::{Sheet, general, help, mute, palette, prepare, rules, sign_in, trash, typography};
use crate::ui::shell::OnReply;
use crate::ui::shell::intent::{Intent, Pane, PathRequest};
use egui::Context;

impl Window {
    pub(super) fn carry_out_intents(&mut self, context: &Context) {
        self.take_picked_path();
        if self.list.model.is_complete {
            self.shell.intents.splice(..0, self.deferred.drain(..));
        }
        while !self.shell.intents.is_empty() {
            for intent in std::mem::take(&mut self.shell.intents) {
                self.carry_out(context, intent);
                self.arrange(context.content_rect().width());
                self.follow_selection();
            }
        }
    }

    fn carry_out(&mut self, context: &Context, intent: Intent) {
        match intent {
            Intent::Act(action) => self.perform(context, action, self.shell.preferences.scope.clone()),
            Intent::ActOn(scope, action) => self.perform(context, action, scope),
            Intent::Show(scope) => self.go_to(scope),
            Intent::ShowArticle(id) => self.show_article(id),
            Intent::Take(link) if let Some(id) = crate::desktop::article_in(&link) => self.show_article(id),
            Intent::SendTo(name) => self.send_to(name),
            Intent::FollowPage(lookup, folder) => self.open(FollowPage::new(lookup, folder)),
            Intent::GoToHighlight(id) => self.reader.go_to_highlight(id),
            Intent::SetUpSendTo => self.open(SendTargets::default()),
            Intent::SelectUpTo(scope) => self.sidebar.select_up_to(&mut self.shell, &scope),
            Intent::FollowRename(scope) => self.notices.renamed_to = Some(scope),
            Intent::Focus(pane) => self.shell.focus = pane,
            Intent::SignIn(feed) => {
                if let Some(feed) = self.shell.overview.feed(feed) {
                    self.open(sign_in::SignInSheet::new(feed));
                }
            }
            Intent::SignInToAccount(id) => self.open(AccountSignIn::new(self.shell.overview.account(id))),
            Intent::MoveToAccount(what, into) => self.offer_move_to_account(&what, Some(into)),
            Intent::ShowSyncs => self.show_activity(Tab::Syncs),
            Intent::Undo(ticket) => self.shell.undo_command(ticket),
            Intent::OpenLink(url) => self.shell.open_link(&url),
            Intent::ShowDownloads => self.shows_downloads = true,
            Intent::ShowAttention => self.show_activity(Tab::Attention),
            Intent::Enlarge(slides) => self.lightbox = Some(Lightbox::new(slides)),
            Intent::ShowReport { title, lines } => self.open(general::Details { title, lines }),
            Intent::Pick(request) => self.pick_path(request),
            Intent::TypePath(request) => self.ask_for_path(request),
            Intent::TypedPath(request, path) => self.use_typed_path(request, path),
            Intent::UsePath(request, path) => self.use_path(request, path),
            Intent::Take(link) if std::path::Path::new(&link).exists() => self.take_file(link.into()),
            Intent::Take(link) => self.open(AddFeed::new(link, None)),
            Intent::Confirm(question) => self.open(general::Confirm::of_command(*question)),
            Intent::SetDownloadFolder(folder) => self.set_download_folder(folder),
            Intent::TrustCertificate(feed) => self.ask_to_trust(feed),
            Intent::Restore(backup) => self.restore = Some(backup),
        }
    }

    fn open(&mut self, sheet: impl Sheet + 'static) {
        if let Some(mut old) = self.sheet.replace(Box::new(sheet)) {
            old.closing(&mut self.shell);
        }
    }

    fn show_activity(&mut self, tab: Tab) {
        self.shows_activity = true;
        self.shows_downloads = false;
        self.activity.tab = tab;
    }

    /// Opens the folders that hide the current feed.
    fn expand_folders(&mut self) {
        if let Scope::Feed(id) = self.shell.preferences.scope {
            let collapsed = &mut self.shell.preferences.collapsed;
            let overview = &self.shell.overview;
            overview.folders_of(id).for_each(|folder| _ = collapsed.remove(&folder));
        }
    }

    fn go_to(&mut self, scope: Scope) {
        if self.shell.preferences.scope != scope {
            self.list.model.clear_selection();
        }
        self.shell.preferences.scope = scope;
        self.shell.also_selected.clear();
        self.expand_folders();
        self.list.search.clear();
        self.deferred.clear();
        self.list.model.reenter();
        self.list.update(&mut self.shell);
    }

    /// `target` is the place that an action on a feed, a folder or a view applies to.
    fn perform(&mut self, context: &Context, action: Action, target: Scope) {
        use Action::*;
        let is_on_whole_list = matches!(
            action,
            MarkAllRead
                | MarkAllReadAndGoOn
                | MarkOlderThanDay
                | MarkOlderThanWeek
                | MarkOlderThanMonth
                | ExportArticles
        );
        if is_on_whole_list && target != self.shell.preferences.scope {
            self.go_to(target.clone());
        }
        let needs_whole_list =
            is_on_whole_list || matches!(action, MarkBelowRead | SelectAll | NextUnread | Bottom | PrepareOffline);
        let needs_list = matches!(action, Next | Previous | Top) || !self.deferred.is_empty();
        if !self.list.model.is_complete
            && (needs_whole_list || needs_list)
            && self.shell.overview.feeds.iter().any(|feed| feed.entries > 0)
        {
            return self.deferred.push(Intent::ActOn(target, action));
        }
        let shell = &mut self.shell;
        match action {
            Next | Previous | NextUnread | ReadOn | ReadBack | Down | Up | PageDown | PageUp | Top | Bottom
            | PaneLeft | PaneRight | NextFeed | PreviousFeed | ExtendDown | ExtendUp | SelectAll | Open | Back
            | Forward => self.travel(action),
            MarkAllReadAndGoOn => self.mark_all_and_go_on(context),
            MarkOlderThanDay => self.mark_older_than(DAY),
            MarkOlderThanWeek => self.mark_older_than(7 * DAY),
            MarkOlderThanMonth => self.mark_older_than(30 * DAY),
            CollapseAll | ExpandAll | SortByName | MoveUp | MoveDown => self.act_on_tree(action),
            ToggleRead | ToggleStar | Tag | OpenInBrowser | OpenComments | CopyLink | Download | MarkAllRead
            | MarkAboveRead | MarkBelowRead | ExportArticles => self.act_on_articles(context, action),
            Action::AddFeed
            | Refresh
            | NewFolder
            | ToggleFolder
            | FeedSettings
            | Rename
            | Move
            | OpenSite
            | CopyFeedAddress
            | Backfill
            | ChooseList
            | TogglePause
            | Remove
            | SaveSearch => {
                self.act_on_place(context, action, target);
            }
            GoToday => self.go_to(Scope::Today),
            GoUnread => self.go_to(Scope::Unread),
            GoStarred => self.go_to(Scope::Starred),
            GoAll => self.go_to(Scope::All),
            FullText => self.reader.toggle_full_text(shell),
            ShowChanges => self.reader.toggle_changes(shell),
            Find => self.reader.start_finding(),
            Links => match self.reader.document() {
                Some((document, feed)) => self.open(palette::Palette::links(document, feed)),
                None => shell.show_message(t!("window-open-an-article-first")),
            },
            Mute => self.open(mute::Mute::new(&self.reader.selected_text())),
            Undo => shell.undo(),
            RefreshAll => shell.refresh(engine::Refresh::All),
            StopRefresh => shell.send(Command::StopRefresh, OnReply::ShowFailure),
            AddSamples => shell.send(Command::AddSamples, OnReply::ShowReport),
            VerifyDownloads => shell.send(Command::VerifyDownloads, OnReply::ShowReport),
            Import => self.pick_path(PathRequest::Import),
            AddAccount => self.open(AccountSignIn::new(None)),
            MoveToAccount => self.offer_move_to_account(&target, None),
            Export => self.export_subscriptions(),
            Trash => self.open(trash::Trash),
            CancelDownloads => shell.send(Command::CancelDownloads, OnReply::ShowReport),
            ExportDownloads => self.pick_path(PathRequest::ExportDownloads(None)),
            BackUp => self.pick_path(PathRequest::BackUp),
            Restore => self.pick_path(PathRequest::Restore),
            PrepareOffline => self.open(prepare::Prepare::new(self.list.model.listing.ids.clone())),
            WorkOffline => {
                let offline = !shell.settings.offline;
                let settings = crate::model::Settings { offline, ..shell.settings.clone() };
                shell.change_settings(
                    settings,
                    if offline { Command::GoOffline } else { Command::GoOnline },
                    OnReply::ShowFailure,
                );
            }
            Search => {
                shell.focus = Pane::List;
                self.list.field.wants_focus = true;
            }
            Rules => {
                shell.read_send_targets();
                self.open(rules::Rules::new(self.list.search.clone()));
            }
            Typography => self.open(typography::Typography),
            UnreadOnly | Rows | Lines | Cards | StyleAllLists | NewestFirst | OldestFirst | QuietFirst | LightTheme
            | DarkTheme | SystemTheme | LargerText | SmallerText | HideReadFeeds | MarkReadOnScroll | ToggleSidebar
            | FocusMode | WidenPane | NarrowPane => self.change_look(action),
            Activity => {
                self.shows_activity ^= true;
                if self.shows_activity {
                    shell.focus = Pane::Activity;
                }
                self.shows_downloads &= context.content_rect().width() > 1150.0 || !self.shows_activity;
            }
            Downloads => {
                self.shows_downloads ^= true;
                if self.shows_downloads {
                    shell.focus = Pane::Downloads;
                }
            }
            Settings => self.open(SettingsSheet::new(&self.shell.settings)),
            Palette => self.open(palette::Palette::commands(&self.shell)),
            Help => self.open(help::Help::default()),
            PlayPause | PlayEpisode | SkipBack | SkipForward | PreviousChapter | NextChapter | Slower | Faster
            | Quieter | Louder | AddToUpNext | UpNext | NextEpisode | TogglePlayed | PlayerSettings | ClosePlayer => {
                self.act_on_player(action)
            }
            Highlight => self.highlight(),
            Notes => self.show_notes(),
            SavePage => self.ask_for_page(),
            RemoveSaved => self.remove_saved(),
            SendTo => self.offer_send_targets(),
            CloseWindow => context.send_viewport_cmd(egui::ViewportCommand::Close),
            Quit => shell.quit(context),
        }
    }
}
