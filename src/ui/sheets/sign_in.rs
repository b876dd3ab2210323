//! The fields for a private feed.

use super::{focus_once, text_field};
use crate::model::Credentials;
use crate::ui::kit::{input, widgets};
use egui::Ui;

#[derive(Default)]
pub struct SignIn {
    user: String,
    password: String,
    token: String,
}

impl SignIn {
    pub fn of(credentials: Option<Credentials>) -> Self {
        match credentials {
            Some(Credentials::Basic { user, password }) => Self { user, password, token: String::new() },
            Some(Credentials::Bearer(token)) => Self { token, ..Self::default() },
            None => Self::default(),
        }
    }

    pub fn credentials(&self) -> Option<Credentials> {
        match (self.user.trim(), self.password.as_str(), self.token.trim()) {
            ("", "", "") => None,
            (user, password, "") => Some(Credentials::Basic { user: user.to_owned(), password: password.to_owned() }),
            (.., token) => Some(Credentials::Bearer(token.to_owned())),
        }
    }

    /// Says whether Enter was pressed in one of them.
    pub fn fields(&mut self, ui: &mut Ui, focus: &mut bool) -> bool {
        let user = text_field(ui, "User name", &mut self.user, "");

        let mut secret = |label, text: &mut String| {
            widgets::field(ui, label, |ui| input::show(ui, label, input::line(text, "").password(true)))
        };
        let fields = [user, secret("Password", &mut self.password), secret("Or a bearer token", &mut self.token)];
        focus_once(ui, &fields[usize::from(!self.user.is_empty())], focus);
        fields.iter().any(|field| input::submitted(ui, field))
    }
}
