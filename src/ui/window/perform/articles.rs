//! Actions on the chosen articles.

use crate::article::links;
use crate::engine::Command;
use crate::model::{EntryId, Error, Mark, Place, Scope, Seconds};
use crate::ui::action::Action;
use crate::ui::sheets::export::Export;
use crate::ui::sheets::palette::Palette;
use crate::ui::sheets::tags::Tags;
use crate::ui::shell::OnReply;
use crate::ui::shell::intent::{Intent, Pane};
use crate::ui::shell::menus::MOST_LOOKED_AT;
use crate::ui::window::Window;
use crate::wording::Describe;
use egui::Context;

const MOST_OPENED: usize = 20;

impl Window {
    pub(super) fn mark_all_and_go_on(&mut self, context: &Context) {
        self.act_on_articles(context, Action::MarkAllRead);
        if let Some(next) = self.sidebar.next_with_unread(&self.shell) {
            self.go_to(next);
        }
    }

    pub(super) fn show_article(&mut self, id: EntryId) {
        let Some(entry) = self.shell.entry(id) else {
            return self.shell.show_message(Error::NoSuchEntry(id).describe());
        };
        self.go_to(Scope::Feed(entry.feed));
        self.list.model.select_entry(Some(id));
        self.shell.focus = Pane::Reader;
    }

    pub(super) fn offer_send_targets(&mut self) {
        self.shell.read_send_targets();
        if self.shell.send_targets.is_empty() {
            self.shell.intents.push(Intent::SetUpSendTo);
        } else {
            self.open(Palette::send_targets(&self.shell));
        }
    }

    pub(super) fn send_to(&mut self, target: String) {
        let chosen = self.list.model.chosen();
        if chosen.is_empty() {
            return self.shell.show_message(t!("window-choose-an-article-first"));
        }
        self.shell.show_message(t!("send-sending", target = &target));
        self.shell.send(Command::SendTo(target, chosen), OnReply::ShowReport);
    }

    pub(super) fn mark_older_than(&mut self, age: Seconds) {
        let limit = Place::first_at(self.shell.now - age);
        let older: Vec<EntryId> =
            self.list.model.listing.rows().filter(|(_, place)| *place < limit).map(|(id, _)| id).collect();
        if older.is_empty() {
            self.shell.show_message(t!("window-nothing-that-old"));
        }
        self.shell.mark(older, Mark::Read, OnReply::ShowReport);
    }

    pub(super) fn act_on_articles(&mut self, context: &Context, action: Action) {
        let model = &self.list.model;
        let shell = &mut self.shell;
        let chosen = model.chosen();
        let all = &model.listing.ids;
        let entries: Vec<_> = chosen.iter().take(MOST_LOOKED_AT).filter_map(|&id| shell.entry(id)).collect();
        let urls: Vec<_> =
            entries.iter().filter_map(|entry| entry.url.as_deref()).map(links::without_tracking).collect();
        let on_reply = if chosen.len() > 1 { OnReply::ShowReport } else { OnReply::KeepUndo };
        match action {
            Action::MarkAllRead => {
                let view = self.list.view(shell);
                if view.query.is_empty() {
                    shell.mark_place_read(model.listing.with_copies(), &view.scope)
                } else {
                    shell.mark(model.listing.with_copies(), Mark::Read, OnReply::ShowReport)
                }
            }
            Action::ExportArticles => self.open(Export::new(chosen, model.listing.with_copies())),
            _ if chosen.is_empty() => shell.show_message(t!("window-choose-an-article-first")),
            Action::MarkAboveRead => {
                shell.mark(all[..model.cursor_index().unwrap_or(0)].to_vec(), Mark::Read, OnReply::ShowReport)
            }
            Action::MarkBelowRead => shell.mark(
                all[model.cursor_index().map_or(all.len(), |index| index + 1)..].to_vec(),
                Mark::Read,
                OnReply::ShowReport,
            ),
            Action::ToggleRead => {
                shell.mark(chosen, if shell.is_set_on_chosen(action) { Mark::Unread } else { Mark::Read }, on_reply)
            }
            Action::ToggleStar => shell.mark(
                chosen,
                if shell.is_set_on_chosen(action) { Mark::Unstarred } else { Mark::Starred },
                on_reply,
            ),
            Action::Tag => self.open(Tags::new(chosen)),
            Action::OpenInBrowser | Action::CopyLink if urls.is_empty() => {
                shell.show_message(t!("window-article-no-web-page"))
            }
            Action::OpenInBrowser if urls.len() > MOST_OPENED => {
                shell.show_message(t!("window-too-many-to-open", limit = MOST_OPENED))
            }
            Action::OpenInBrowser => urls.iter().for_each(|url| shell.open_link(url)),
            Action::OpenComments => match entries.first().and_then(|entry| entry.details.comments_url.as_deref()) {
                Some(url) => shell.open_link(url),
                None => shell.show_message(t!("window-no-comments")),
            },
            Action::CopyLink => {
                let urls = shell.links_of(&chosen);
                context.copy_text(Vec::from_iter(urls.iter().map(|url| links::without_tracking(url))).join("\n"));
                shell.show_message(t!("window-copied"));
            }
            Action::Download => match shell.with_files(&chosen) {
                none if none.is_empty() => shell.show_message(t!("window-there-no-file-here")),
                ids => {
                    self.shows_downloads |= ids.len() > 1;
                    shell.send(Command::Download(ids), OnReply::Ignore);
                }
            },
            _ => {}
        }
    }
}
