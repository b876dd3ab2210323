//! Adding an account, or signing in to one again.

use super::form::{Answer, choose, explain, focus_once, show_error, text_field};
use super::{Flow, Sheet};
use crate::engine::{Command, Login, Ticket};
use crate::model::{Account, Error, Fault, SyncError};
use crate::ui::kit::{controls, input};
use crate::ui::shell::Shell;
use egui::Ui;

pub struct AccountSignIn {
    /// The name of the account, if it exists.
    name: Option<String>,
    login: Login,
    focus: bool,
    trying: Option<Ticket>,
    error: Option<Error>,
}

impl AccountSignIn {
    pub fn new(account: Option<&Account>) -> Self {
        let Account { url, user, certificate, .. } = account.cloned().unwrap_or_default();
        let login = Login { address: url, user, password: String::new(), certificate };
        Self { name: account.map(|account| account.name.clone()), login, focus: true, trying: None, error: None }
    }

    fn fields(&mut self, ui: &mut Ui) {
        let Login { address, user, password, certificate } = &mut self.login;
        let is_new = self.name.is_none();
        let (server, user) = ui
            .add_enabled_ui(is_new, |ui| {
                let server = text_field(ui, t!("account-server"), address, "https://rss.example.org");
                (server, text_field(ui, t!("sign-in-user-name"), user, ""))
            })
            .inner;
        let label = t!("account-password");
        let secret = controls::field(ui, label, |ui| input::show(ui, label, input::line(password, "").password()));
        if server.changed() || user.changed() {
            self.error = None;
        }
        certificate.take_if(|_| server.changed());
        let is_password_wanted = !is_new || matches!(self.error, Some(Error::Sync(SyncError::WrongPassword, _)));
        focus_once(ui, if is_password_wanted { &secret } else { &server }, &mut self.focus);
    }

    /// Once the server has taken the password, the first sync goes on behind the window.
    fn has_signed_in(&mut self, shell: &mut Shell) -> bool {
        match shell.reply_to(&mut self.trying) {
            Some(Ok(outcome)) => outcome.into_report().map(|report| shell.show_report(&report, None)).is_some(),
            Some(Err(error)) => {
                self.error = Some(error);
                self.focus = true;
                false
            }
            None => {
                let is_syncing = self.trying.take_if(|ticket| shell.engine.live().progress.contains_key(ticket));
                is_syncing.map(|ticket| shell.report_reply(ticket)).is_some()
            }
        }
    }
}

impl Sheet for AccountSignIn {
    fn title(&self) -> String {
        self.name.as_ref().map_or_else(|| t!("account-add-title").to_owned(), |name| t!("sign-in-title", title = name))
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        if self.has_signed_in(shell) {
            return Flow::Close;
        }
        explain(ui, t!("account-about"));
        self.fields(ui);
        show_error(ui, self.error.as_ref());
        let offered = match self.error.as_ref().and_then(Error::fault) {
            Some(Fault::Certificate { sha256, .. }) => Some(sha256.clone()),
            _ => None,
        };
        let label = if self.trying.is_some() { t!("sign-in-trying") } else { t!("sign-in-sign-in") };
        let answer = choose(ui, label, offered.as_ref().map(|_| t!("add-feed-trust-this-certificate")));
        if answer == Some(Answer::Other) {
            self.login.certificate = offered;
        }
        let Login { address, user, password, .. } = &self.login;
        let is_filled = [address, user, password].iter().all(|text| !text.trim().is_empty());
        if matches!(answer, Some(Answer::Yes | Answer::Other)) && self.trying.is_none() && is_filled {
            self.error = None;
            self.trying =
                Some(shell.ask(Command::AddAccount(Login { user: user.trim().to_owned(), ..self.login.clone() })));
        }
        Flow::after(answer.filter(|&answer| answer == Answer::Cancel))
    }

    fn closing(&mut self, shell: &mut Shell) {
        shell.stop_asking(self.trying.take());
    }
}
