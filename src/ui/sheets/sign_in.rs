//! Signing in to a private feed.

use super::form::{Answer, confirm, explain, focus_once, show_error, text_field};
use super::{Flow, Sheet};
use crate::engine::{Command, Ticket};
use crate::model::{Credentials, Error, Feed};
use crate::ui::kit::{controls, input};
use crate::ui::shell::Shell;
use crate::wording::states;
use egui::Ui;

#[derive(Default)]
pub struct SignIn {
    user: String,
    password: String,
    token: String,
}

impl SignIn {
    pub fn credentials(&self) -> Option<Credentials> {
        match (self.user.trim(), self.password.as_str(), self.token.trim()) {
            ("", "", "") => None,
            (user, password, "") => Some(Credentials::Basic { user: user.to_owned(), password: password.to_owned() }),
            (.., token) => Some(Credentials::Bearer(token.to_owned())),
        }
    }

    /// Says whether Enter was pressed in one of them.
    pub fn fields(&mut self, ui: &mut Ui, focus: &mut bool) -> bool {
        let user = text_field(ui, t!("sign-in-user-name"), &mut self.user, "");

        let mut secret = |label, text: &mut String| {
            controls::field(ui, label, |ui| input::show(ui, label, input::line(text, "").password()))
        };
        let fields = [
            user,
            secret(t!("sign-in-password"), &mut self.password),
            secret(t!("sign-in-or-a-bearer-token"), &mut self.token),
        ];
        focus_once(ui, &fields[usize::from(!self.user.is_empty())], focus);
        fields.iter().any(|field| input::submitted(ui, field))
    }
}

/// Asks for a feed's password, and stays until its server has taken one.
pub struct SignInSheet {
    feed: Feed,
    sign_in: SignIn,
    focus: bool,
    trying: Option<Ticket>,
    error: Option<Error>,
}

impl SignInSheet {
    pub fn new(feed: &Feed) -> Self {
        Self { feed: feed.clone(), sign_in: SignIn::default(), focus: true, trying: None, error: None }
    }
}

impl Sheet for SignInSheet {
    fn title(&self) -> String {
        t!("sign-in-title", title = &self.feed.title)
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        match shell.reply_to(&mut self.trying) {
            Some(Ok(_)) => return Flow::Close,
            Some(Err(error)) => {
                self.error = Some(error);
                self.focus = true;
            }
            None => {}
        }
        explain(ui, &states::trouble_of(&self.feed).unwrap_or_default());
        self.sign_in.fields(ui, &mut self.focus);
        show_error(ui, self.error.as_ref());
        let answer = confirm(ui, if self.trying.is_some() { t!("sign-in-trying") } else { t!("sign-in-sign-in") });
        if let (Some(Answer::Yes), None, Some(credentials)) = (answer, self.trying, self.sign_in.credentials()) {
            self.trying = Some(shell.ask(Command::SignIn { feed: self.feed.id, credentials }));
        }
        Flow::after(answer.filter(|&answer| answer == Answer::Cancel))
    }

    fn closing(&mut self, shell: &mut Shell) {
        shell.forget_reply(self.trying);
    }
}
