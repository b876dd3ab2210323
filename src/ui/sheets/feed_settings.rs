//! One feed's settings, and asking for its credentials.

use super::retention::{Cull, RETENTION_OPTIONS};
use super::{Flow, Sheet, SignIn, complain, confirm, explain, folder_options, interval_options, text_field};
use crate::engine::{Command, Refresh, Ticket};
use crate::http::{Fault, USER_AGENT};
use crate::model::{Feed, Zone};
use crate::store::Edit;
use crate::ui::kit::widgets;
use crate::ui::shell::{After, Shell};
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
    /// Only the credentials are asked for.
    is_sign_in: bool,
    focus_user: bool,
    tab: Tab,
    cull: Cull,
    saving: Option<Ticket>,
    error: Option<String>,
}

impl FeedSettings {
    pub fn new(feed: &Feed, is_sign_in: bool) -> Self {
        Self {
            user_agent: feed.options.user_agent.clone().unwrap_or_default(),
            sign_in: SignIn::of(feed.credentials.clone()),
            before: feed.clone(),
            feed: feed.clone(),
            focus_user: is_sign_in,
            is_sign_in,
            tab: Tab::General,
            cull: Cull::default(),
            saving: None,
            error: None,
        }
    }

    fn form(&mut self, ui: &mut Ui, shell: &mut Shell) {
        ui.horizontal(|ui| {
            widgets::tabs(
                ui,
                &mut self.tab,
                &[(Tab::General, "General"), (Tab::Articles, "Articles"), (Tab::Access, "Access")],
            )
        });
        let options = &mut self.feed.options;
        match self.tab {
            Tab::General => {
                text_field(ui, "Name", &mut self.feed.title, "The feed's own");
                text_field(ui, "Address", &mut self.feed.url, "");
                widgets::choice(ui, "Folder", &mut self.feed.folder, &folder_options(shell));
                widgets::choice(ui, "Check", &mut options.interval, &interval_options("As in Settings"));
                widgets::switch(ui, &mut options.paused, "Pause this feed");
                widgets::switch(ui, &mut options.notify, "Notify me of new articles");
            }
            Tab::Articles => {
                widgets::choice(
                    ui,
                    "Remote images",
                    &mut options.remote_images,
                    &[(None, "As in Settings"), (Some(true), "Show"), (Some(false), "Do not load")],
                );
                widgets::switch(ui, &mut options.full_text, "Always fetch the full text");
                widgets::switch(ui, &mut options.auto_download, "Download new episodes");
                let keep = [
                    (None, "All"),
                    (Some(1), "The latest"),
                    (Some(3), "The latest 3"),
                    (Some(5), "The latest 5"),
                    (Some(10), "The latest 10"),
                    (Some(25), "The latest 25"),
                ];
                ui.add_enabled_ui(options.auto_download, |ui| {
                    widgets::choice(ui, "Of those, keep", &mut options.keep_latest_downloads, &keep)
                });
                widgets::choice(
                    ui,
                    "Keep read articles",
                    &mut options.retention_days,
                    &[&[(None, "As in Settings"), (Some(0), "For ever")], &RETENTION_OPTIONS[..]].concat(),
                );
                if options.retention_days != self.before.options.retention_days {
                    self.cull.show(ui, shell, Some(self.feed.id), options.retention_days);
                }
            }
            Tab::Access => {
                self.sign_in.fields(ui, &mut self.focus_user);
                text_field(ui, "User-Agent", &mut self.user_agent, USER_AGENT);
                explain(ui, "Credentials are sent to this feed's own server and nowhere else.");
            }
        }
    }

    /// Saving then counts as entering the address again, wherever it now leads.
    fn was_guarded(&self) -> bool {
        self.before.state.summary == Fault::Guarded(Zone::Private).summary()
    }

    fn edits(&mut self) -> Vec<Edit> {
        self.feed.options.user_agent = Some(self.user_agent.trim().to_owned()).filter(|agent| !agent.is_empty());
        self.feed.credentials = self.sign_in.credentials();
        let (old, new, id) = (&self.before, &self.feed, self.feed.id);
        let edits = [
            (new.title != old.title).then(|| Edit::RenameFeed(id, new.title.clone())),
            (new.folder != old.folder).then_some(Edit::MoveFeed { id, into: new.folder, before: None }),
            (new.options != old.options).then(|| Edit::ConfigureFeed(id, new.options.clone())),
            (new.options.retention_days != old.options.retention_days).then_some(Edit::ApplyRetention),
            // Old credentials do not follow an address to another origin; ones typed beside it do.
            (new.url != old.url || self.was_guarded()).then(|| Edit::SetAddress(id, new.url.clone())),
            (new.credentials != old.credentials).then(|| Edit::SetCredentials(id, new.credentials.clone())),
        ];
        edits.into_iter().flatten().collect()
    }
}

impl Sheet for FeedSettings {
    fn title(&self) -> String {
        if self.is_sign_in { format!("Sign in to {}", self.before.title) } else { self.before.title.clone() }
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        match shell.reply_to(&mut self.saving) {
            Some(Ok(_)) => {
                let access =
                    |feed: &Feed| (feed.url.clone(), feed.credentials.clone(), feed.options.user_agent.clone());
                if (self.is_sign_in || access(&self.feed) != access(&self.before)) && !shell.settings.offline {
                    shell.send(Command::Refresh(Refresh::Feed(self.feed.id)), After::Nothing);
                }
                return Flow::Close;
            }
            Some(Err(why)) => self.error = Some(why),
            None => {}
        }

        if self.is_sign_in {
            explain(ui, self.before.state.error.as_deref().unwrap_or_default());
            self.sign_in.fields(ui, &mut self.focus_user);
        } else {
            self.form(ui, shell);
        }
        complain(ui, self.error.as_ref());
        let answer = confirm(ui, if self.is_sign_in { "Sign in" } else { "Save" });
        if answer == Some(true) && self.saving.is_none() {
            self.saving = Some(shell.ask(Command::Edit(Edit::All(self.edits()))));
        }
        Flow::close_if(answer == Some(false))
    }
}
