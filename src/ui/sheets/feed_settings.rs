//! One feed's settings.

use super::feed_fields::folder_options;
use super::form::{Answer, confirm, explain, show_error, text_field};
use super::retention::RetentionPreview;
use super::sign_in::SignIn;
use super::{Flow, Sheet, feed_options};
use crate::engine::{Command, Refresh, Reply, Ticket};
use crate::feed::address;
use crate::http::USER_AGENT;
use crate::model::{Edit, Error, Fault, Feed, IfTaken};
use crate::ui::kit::{controls, widgets};
use crate::ui::shell::Shell;
use egui::Ui;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    General,
    Articles,
    Access,
}

pub struct FeedSettings {
    before: Feed,
    feed: Feed,
    user_agent: String,
    sign_in: SignIn,
    tab: Tab,
    retention: RetentionPreview,
    saving: Option<Ticket>,
    /// The other changes are stored first, and a new password is then tried.
    trying_password: Option<Ticket>,
    error: Option<Error>,
}

impl FeedSettings {
    pub fn new(feed: &Feed) -> Self {
        Self {
            user_agent: feed.options.user_agent.clone().unwrap_or_default(),
            sign_in: SignIn::default(),
            before: feed.clone(),
            feed: feed.clone(),
            tab: Tab::General,
            retention: RetentionPreview::default(),
            saving: None,
            trying_password: None,
            error: None,
        }
    }

    fn general(&mut self, ui: &mut Ui, shell: &Shell) {
        text_field(ui, t!("feed-settings-name"), &mut self.feed.title, t!("feed-settings-the-feeds-own"));
        let is_fetched = self.before.is_fetched();
        if is_fetched && text_field(ui, t!("feed-settings-address"), &mut self.feed.url, "").changed() {
            self.error = None;
        }
        controls::choice(
            ui,
            t!("feed-settings-folder"),
            &mut self.feed.folder,
            &folder_options(shell, self.feed.account),
        );
        feed_options::checking(ui, std::slice::from_mut(&mut self.feed.options), is_fetched);
    }

    fn articles(&mut self, ui: &mut Ui, shell: &mut Shell) {
        feed_options::articles(ui, std::slice::from_mut(&mut self.feed.options));
        let days = self.feed.options.retention_days;
        if days != self.before.options.retention_days {
            self.retention.show(ui, shell, Some(&[self.feed.id]), days);
        }
    }

    fn access(&mut self, ui: &mut Ui) {
        let forget = |ui: &mut Ui, label, button| controls::field(ui, label, |ui| ui.button(button).clicked());
        if self.feed.secret.is_some() && forget(ui, t!("feed-settings-sign-stored"), t!("feed-settings-forget-it")) {
            self.feed.secret = None;
        }
        self.sign_in.fields(ui, &mut false);
        text_field(ui, t!("feed-settings-user-agent"), &mut self.user_agent, USER_AGENT);
        if self.feed.options.certificate.is_some()
            && forget(ui, t!("feed-settings-a-certificate-is-trusted"), t!("feed-settings-stop-trusting-it"))
        {
            self.feed.options.certificate = None;
        }
        explain(ui, t!("feed-settings-credentials-are-sent-feeds"));
    }

    /// After the guard has refused it, saving counts as typing the address again, wherever it now leads.
    fn has_new_address(&self) -> bool {
        self.feed.url != self.before.url || matches!(self.before.state.fault(), Some(Fault::Guarded(_)))
    }

    fn edit(&mut self, if_taken: IfTaken) -> Edit {
        self.feed.options.user_agent = Some(self.user_agent.trim().to_owned()).filter(|agent| !agent.is_empty());
        let old = &self.before;
        let new = &self.feed;
        let id = new.id;
        let edits = [
            (new.title != old.title).then(|| Edit::RenameFeed(id, new.title.clone())),
            (new.folder != old.folder).then_some(Edit::MoveFeed { id, into: new.folder, before: None }),
            (new.options != old.options).then(|| Edit::ConfigureFeed(id, new.options.clone())),
            self.retention.removal(new.options.retention_days),
            (new.secret != old.secret).then_some(Edit::SetSecret(id, None)),
            self.has_new_address().then(|| Edit::SetAddress { id, url: new.url.clone(), if_taken }),
        ];
        Edit::All(edits.into_iter().flatten().collect())
    }

    fn after_saving(&mut self, shell: &mut Shell, reply: Reply) -> Flow {
        if let Err(error) = reply {
            self.error = Some(error);
            return Flow::Stay;
        }
        let id = self.feed.id;
        let has_new_access = self.has_new_address() || self.feed.options.user_agent != self.before.options.user_agent;
        self.before = self.feed.clone();
        let in_address = || address::parse(&self.feed.url).ok()?.credentials;
        if let Some(credentials) = self.sign_in.credentials().or_else(in_address) {
            self.trying_password = Some(shell.ask(Command::SignIn { feed: id, credentials }));
            return Flow::Stay;
        }
        if has_new_access && !shell.settings.offline {
            shell.refresh(Refresh::Feed(id));
        }
        Flow::Close
    }
}

impl Sheet for FeedSettings {
    fn title(&self) -> String {
        self.before.title.clone()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        if let Some(reply) = shell.reply_to(&mut self.saving)
            && self.after_saving(shell, reply) == Flow::Close
        {
            return Flow::Close;
        }
        match shell.reply_to(&mut self.trying_password) {
            Some(Ok(_)) => return Flow::Close,
            Some(Err(error)) => self.error = Some(error),
            None => {}
        }
        let mut tabs = vec![(Tab::General, t!("feed-settings-general")), (Tab::Articles, t!("feed-settings-articles"))];
        tabs.extend(self.before.is_fetched().then_some((Tab::Access, t!("feed-settings-access"))));
        ui.horizontal(|ui| widgets::tabs(ui, &mut self.tab, &tabs));
        match self.tab {
            Tab::General => self.general(ui, shell),
            Tab::Articles => self.articles(ui, shell),
            Tab::Access => self.access(ui),
        }
        show_error(ui, self.error.as_ref());
        let asks_to_merge = matches!(self.error, Some(Error::AddressTaken(_)));
        let answer =
            confirm(ui, if asks_to_merge { t!("feed-settings-merge-the-feeds") } else { t!("feed-settings-save") });
        if answer == Some(Answer::Yes) && self.saving.or(self.trying_password).is_none() {
            let edit = self.edit(if asks_to_merge { IfTaken::Merge } else { IfTaken::Refuse });
            self.saving = Some(shell.ask(Command::Edit(edit)));
        }
        Flow::after(answer.filter(|&answer| answer == Answer::Cancel))
    }

    fn closing(&mut self, shell: &mut Shell) {
        shell.forget_reply(self.saving.or(self.trying_password));
    }
}
