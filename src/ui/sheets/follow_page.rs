//! Following a page that has no feed: choosing one of its lists, or typing selectors.

use super::feed_fields::{folder_options, show_preview};
use super::form::{explain, focus_once, footer, show_error, text_field};
use super::{Flow, Sheet};
use crate::engine::{Command, Lookup, Outcome, PagePreview, PageSource, Ticket};
use crate::model::{Error, Feed, FolderId, Selectors, shorten};
use crate::ui::kit::{controls, widgets};
use crate::ui::shell::Shell;
use egui::Ui;

#[derive(Default)]
pub struct FollowPage {
    lookup: Lookup,
    folder: Option<FolderId>,
    is_followed: bool,
    selectors: Selectors,
    shows_selectors: bool,
    /// The selectors that the preview is of, or was last asked for.
    previewed: Option<Selectors>,
    previewing: Option<Ticket>,
    preview: Option<PagePreview>,
    following: Option<Ticket>,
    error: Option<Error>,
    wants_focus: bool,
}

impl FollowPage {
    pub fn new(lookup: Lookup, folder: Option<FolderId>) -> Self {
        Self { lookup, folder, wants_focus: true, ..Self::default() }
    }

    /// It begins with the feed's own selectors.
    pub fn of_feed(feed: &Feed) -> Self {
        let lookup = Lookup { certificate: feed.options.certificate.clone(), ..feed.url.as_str().into() };
        Self { is_followed: true, selectors: feed.options.page.clone().unwrap_or_default(), ..Self::new(lookup, None) }
    }

    /// One preview is asked for at a time, so typing costs no queue.
    fn keep_preview_fresh(&mut self, shell: &mut Shell) {
        match shell.reply_to(&mut self.previewing) {
            Some(Ok(Outcome::PagePreview(preview))) => {
                if self.preview.is_none() {
                    self.selectors = preview.selectors.clone();
                    self.previewed = Some(preview.selectors.clone());
                }
                self.preview = Some(preview);
            }
            Some(reply) => self.error = reply.err(),
            None => {}
        }
        if self.previewing.is_none() && self.previewed.as_ref() != Some(&self.selectors) {
            self.previewed = Some(self.selectors.clone());
            let selectors = self.previewed.clone().filter(|own| self.preview.is_some() || !own.items.is_empty());
            self.previewing = Some(shell.ask(Command::PreviewPage(self.lookup.clone(), selectors)));
        }
    }

    fn choose_list(&mut self, ui: &mut Ui) {
        for list in self.preview.iter().flat_map(|preview| &preview.lists) {
            let label = t!("page-list", count = list.count, title = shorten(&list.first_title, 50));
            if controls::tick(ui, self.selectors == list.selectors, &label, egui::Role::RadioButton).clicked() {
                self.selectors = list.selectors.clone();
            }
        }
        controls::switch(ui, &mut self.shows_selectors, t!("page-type-selectors"));
        if self.shows_selectors {
            let Selectors { items, title, link, date } = &mut self.selectors;
            text_field(ui, t!("page-items"), items, "article, h2 > a");
            for (label, text) in [(t!("page-title"), title), (t!("page-link"), link), (t!("page-date"), date)] {
                text_field(ui, label, text, t!("page-guessed"));
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let can_follow =
            self.following.is_none() && self.preview.as_ref().is_some_and(|preview| preview.result.is_ok());
        let label = if self.is_followed { t!("page-use-list") } else { t!("page-follow") };
        let follow = ui.add_enabled_ui(can_follow, |ui| widgets::primary_button(ui, label)).inner;
        if can_follow {
            focus_once(ui, &follow, &mut self.wants_focus);
        }
        if follow.clicked() {
            let folder = shell.folder_path(self.folder);
            let command =
                Command::FollowPage { lookup: self.lookup.clone(), selectors: Some(self.selectors.clone()), folder };
            self.following = Some(shell.ask(command));
        }
        let is_saved = !self.is_followed && ui.button(t!("reader-save-for-later")).clicked();
        if is_saved {
            shell.save_page(PageSource::Typed(self.lookup.address.clone()));
        }
        Flow::after(is_saved.then_some(()))
    }
}

impl Sheet for FollowPage {
    fn title(&self) -> String {
        t!("page-follow-a-page").to_owned()
    }

    fn width(&self) -> f32 {
        580.0
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        match shell.reply_to(&mut self.following) {
            Some(Ok(Outcome::Following(feed, report))) => {
                shell.show_followed(feed, &report);
                return Flow::Close;
            }
            Some(reply) => self.error = reply.err(),
            None => {}
        }
        self.keep_preview_fresh(shell);
        if self.preview.is_some() {
            explain(ui, t!("page-explained"));
            self.choose_list(ui);
        }
        match self.preview.as_ref().map(|preview| &preview.result) {
            Some(Ok(preview)) => show_preview(ui, preview),
            Some(Err(Error::Extract(crate::model::ExtractError::ListIsGone))) => {
                explain(ui, t!("page-nothing-matches"))
            }
            Some(Err(error)) => show_error(ui, Some(error)),
            None if self.error.is_none() => explain(ui, t!("add-feed-looking")),
            None => {}
        }
        show_error(ui, self.error.as_ref());
        if !self.is_followed && self.preview.is_some() {
            controls::choice(ui, t!("add-feed-folder"), &mut self.folder, &folder_options(shell, None));
        }
        footer(ui, |ui| self.buttons(ui, shell))
    }

    fn closing(&mut self, shell: &mut Shell) {
        shell.stop_asking(self.previewing.take());
        shell.stop_asking(self.following.take());
    }
}
