//! Adding a feed: paste, choose, preview, subscribe.

use super::feed_fields::folder_options;
use super::form::{explain, focus_once, footer, show_error, text_field};
use super::sign_in::SignIn;
use super::{Flow, Sheet};
use crate::article::links;
use crate::engine::{Command, Lookup, Outcome, PageSource, Preview, Ticket};
use crate::feed::address;
use crate::feed::discovery::Candidate;
use crate::model::{AccountId, Error, Fault, Feed, FeedId, FolderId, Summary, Zone, shorten};
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{controls, input, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::wording::Describe;
use egui::Ui;
use url::Url;

#[derive(Default)]
pub struct AddFeed {
    address: String,
    focus_address: bool,
    focus_next: bool,
    /// The fingerprint of a certificate that the user has chosen to trust.
    certificate: Option<String>,
    asked: Option<Ticket>,
    error: Option<Error>,
    sign_in: Option<SignIn>,
    choices: Option<(Vec<Candidate>, Zone)>,
    chosen: Option<(Url, Zone)>,
    preview: Option<Preview>,
    folder: Option<FolderId>,
    new_folder: String,
    /// The user has saved the page instead.
    is_saved: bool,
}

impl AddFeed {
    /// Nothing is fetched until the user asks, since the address may come from a link on any web page.
    pub fn new(address: String, folder: Option<FolderId>) -> Self {
        Self { focus_address: true, address, folder, ..Self::default() }
    }

    fn lookup(&self) -> Lookup {
        Lookup {
            address: self.address.clone(),
            credentials: self.sign_in.as_ref().and_then(SignIn::credentials),
            certificate: self.certificate.clone(),
        }
    }

    fn folder_path(&self, shell: &Shell) -> Vec<String> {
        let mut path = shell.folder_path(self.folder);
        path.push(self.new_folder.clone());
        path
    }

    /// The buttons below the address. Says whether it is to be looked up.
    fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let mut look = ui
            .add_enabled_ui(self.asked.is_none(), |ui| widgets::primary_button(ui, t!("add-feed-find-feed")))
            .inner
            .clicked();
        let can_save = self.error.is_none() && !self.address.trim().is_empty();
        if can_save && ui.button(t!("reader-save-for-later")).clicked() {
            shell.save_page(PageSource::Typed(self.address.clone()));
            self.is_saved = true;
        }
        if self.asked.is_some() {
            ui.weak(t!("add-feed-looking"));
        }
        let Some(fault) = self.error.as_ref().and_then(Error::fault).cloned() else { return look };
        if ui.button(t!("add-feed-add-anyway")).clicked() {
            let command = Command::AddUnchecked { lookup: self.lookup(), folder: self.folder_path(shell) };
            self.asked = Some(shell.ask(command));
            self.error = None;
        }
        if let Fault::Certificate { sha256, .. } = fault
            && ui.button(t!("add-feed-trust-this-certificate")).clicked()
        {
            self.certificate = Some(sha256);
            look = true;
        }
        look
    }

    fn look(&mut self, shell: &mut Shell) {
        self.closing(shell);
        let command = Command::Discover { lookup: self.lookup(), choice: self.chosen.clone() };
        self.asked = Some(shell.ask(command));
        self.error = None;
        self.preview = None;
    }

    fn take_reply(&mut self, shell: &mut Shell) -> Flow {
        let Some(reply) = shell.reply_to(&mut self.asked) else { return Flow::Stay };
        self.focus_next = true;
        match reply {
            Ok(Outcome::Following(feed, report)) => {
                shell.show_followed(feed, &report);
                if matches!(report.summary, Summary::AlreadyFollowed(_)) {
                    self.offer_page(shell, feed, report.describe());
                }
                return Flow::Close;
            }
            Ok(Outcome::Preview(preview)) => self.preview = Some(preview),
            Ok(Outcome::Choices(candidates, zone)) => self.choices = Some((candidates, zone)),
            Ok(_) => {}
            Err(Error::NoFeedOnPage) if shell.overview.account_at(self.folder).is_none() => {
                shell.intents.push(Intent::FollowPage(self.lookup(), self.folder));
            }
            Err(error) => {
                let needs_sign_in =
                    matches!(error, Error::PasswordRefused { .. }) || error.fault() == Some(&Fault::Status(401));
                if needs_sign_in {
                    self.sign_in.get_or_insert_default();
                }
                self.focus_address = !needs_sign_in;
                self.error = Some(error);
            }
        }
        Flow::Stay
    }

    /// A page without a feed leads to its site's, which may not be what the user is after.
    fn offer_page(&self, shell: &mut Shell, feed: FeedId, message: String) {
        let Ok(typed) = address::parse(&self.address).map(|address| address.url) else { return };
        let is_the_feed = |feed: &Feed| links::without_scheme(&feed.url) == links::without_scheme(typed.as_str());
        if links::is_inner_page(typed.as_str()) && !shell.overview.feed(feed).is_some_and(is_the_feed) {
            let follow = Intent::FollowPage(self.lookup(), self.folder);
            shell.show_message_with(message, vec![(t!("add-feed-follow-page"), follow)]);
        }
    }

    /// Says whether another was chosen.
    fn offer_choices(&mut self, ui: &mut Ui) -> bool {
        let Some((candidates, zone)) = &self.choices else { return false };
        explain(ui, t!("add-feed-site-offers-several-feeds"));
        let before = self.chosen.clone();
        for Candidate { url, title } in candidates {
            let label = if title.is_empty() { url.to_string() } else { format!("{title}  ·  {}", url.path()) };
            let choice = Some((url.clone(), *zone));
            let button = controls::tick(ui, self.chosen == choice, &shorten(&label, 120), egui::Role::RadioButton);
            if button.clicked() {
                self.chosen = choice;
            }
            self.focus_next &= before.is_none();
            focus_once(ui, &button, &mut self.focus_next);
        }
        self.chosen != before
    }

    fn show_preview(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(preview) = &self.preview else { return };
        super::feed_fields::show_preview(ui, preview);
        let url = preview.url.clone();
        let is_elsewhere = !url.contains(crate::article::links::without_scheme(self.address.trim()));
        let other_way = t!("add-feed-follow-page-instead");
        if is_elsewhere && widgets::text_button(ui, None, other_way, theme::TEXT, colors(ui).accent).clicked() {
            shell.intents.push(Intent::FollowPage(self.lookup(), self.folder));
        }
        let to_save = t!("add-feed-save-page-instead");
        if is_elsewhere && widgets::text_button(ui, None, to_save, theme::TEXT, colors(ui).accent).clicked() {
            shell.save_page(PageSource::Typed(self.address.clone()));
            self.is_saved = true;
        }
        if self.folder_and_button(ui, shell, None) {
            let folder = self.folder_path(shell);
            self.asked = Some(shell.ask(Command::Subscribe { url, folder }));
        }
    }

    /// Says whether to subscribe.
    fn folder_and_button(&mut self, ui: &mut Ui, shell: &Shell, account: Option<AccountId>) -> bool {
        controls::choice(ui, t!("add-feed-folder"), &mut self.folder, &folder_options(shell, account));
        let new_folder = text_field(ui, t!("add-feed-new-folder"), &mut self.new_folder, t!("add-feed-optional"));
        let label = if self.asked.is_some() { t!("add-feed-subscribing") } else { t!("add-feed-subscribe") };
        let subscribe = footer(ui, |ui| widgets::primary_button(ui, label));
        focus_once(ui, &subscribe, &mut self.focus_next);
        (subscribe.clicked() || input::submitted(ui, &new_folder)) && self.asked.is_none()
    }

    /// The account to subscribe in. Where there is none, nothing is asked.
    fn choose_account(&mut self, ui: &mut Ui, shell: &Shell) -> Option<AccountId> {
        let accounts = &shell.overview.accounts;
        let before = shell.overview.account_at(self.folder).map(|account| account.folder);
        let mut top = before;
        if !accounts.is_empty() {
            let mut options = vec![(None, t!("add-feed-this-computer"))];
            options.extend(accounts.iter().map(|account| (Some(account.folder), account.name.as_str())));
            controls::choice(ui, t!("add-feed-add-to"), &mut top, &options);
        }
        if top != before {
            self.folder = top;
            self.error = None;
        }
        shell.overview.account_at(self.folder).map(|account| account.id)
    }

    /// The server finds the feed, so there is no preview.
    fn add_to_account(&mut self, ui: &mut Ui, shell: &mut Shell, account: AccountId, is_entered: bool) {
        show_error(ui, self.error.as_ref());
        let is_wanted = self.folder_and_button(ui, shell, Some(account)) || (is_entered && self.asked.is_none());
        if is_wanted && !self.address.trim().is_empty() {
            let folder = self.folder_path(shell).into_iter().skip(1).rfind(|name| !name.trim().is_empty());
            self.error = None;
            self.asked = Some(shell.ask(Command::AddToAccount { account, address: self.address.clone(), folder }));
        }
    }
}

impl Sheet for AddFeed {
    fn title(&self) -> String {
        t!("add-feed-add-a-feed").to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let flow = self.take_reply(shell);
        let field = input::show(
            ui,
            t!("add-feed-address"),
            input::line(&mut self.address, t!("add-feed-address-feed-site-channel")),
        );
        focus_once(ui, &field, &mut self.focus_address);
        if field.changed() {
            self.closing(shell);
            // Credentials were typed for the address before.
            *self = Self { address: std::mem::take(&mut self.address), folder: self.folder, ..Self::default() };
        }
        let is_entered = input::submitted(ui, &field);
        if let Some(account) = self.choose_account(ui, shell) {
            self.add_to_account(ui, shell, account, is_entered);
            return flow;
        }
        let mut look = is_entered | self.offer_choices(ui);
        show_error(ui, self.error.as_ref());
        if self.preview.is_some() {
            self.show_preview(ui, shell);
        } else {
            look |= self.sign_in.as_mut().is_some_and(|sign_in| sign_in.fields(ui, &mut self.focus_next));
            look |= footer(ui, |ui| self.buttons(ui, shell));
        }
        if look && !self.address.trim().is_empty() {
            self.look(shell);
        }
        if self.is_saved { Flow::Close } else { flow }
    }

    fn closing(&mut self, shell: &mut Shell) {
        shell.stop_asking(self.asked.take());
    }
}
