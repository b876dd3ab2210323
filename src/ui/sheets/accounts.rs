//! The accounts, as the settings list them.

use super::form::{explain, footer};
use crate::model::{Account, AccountStatus, Scope};
use crate::ui::action::Action;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::wording::accounts;
use egui::Ui;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    if shell.overview.accounts.is_empty() {
        explain(ui, t!("account-none-yet"));
    }
    for account in shell.overview.accounts.clone() {
        ui.push_id(account.id, |ui| widgets::card(ui, |ui| card(ui, shell, &account)));
    }
    footer(ui, |ui| {
        if widgets::primary_button(ui, Action::AddAccount.label()).clicked() {
            shell.act(Action::AddAccount);
        }
        if shell.can_move_to_account(&Scope::All) && ui.button(t!("account-move-all")).clicked() {
            shell.intents.push(Intent::ActOn(Scope::All, Action::MoveToAccount));
        }
    });
}

fn card(ui: &mut Ui, shell: &mut Shell, account: &Account) {
    widgets::title(ui, &account.name);
    explain(ui, &t!("account-user-at", user = &account.user, url = &account.url));
    let color = if account.error.is_some() { colors(ui).failed } else { colors(ui).secondary };
    widgets::note(ui, &accounts::state(account, shell.now), color);
    ui.add_space(theme::GAP / 2.0);
    let act = |action| Intent::ActOn(Scope::Folder(account.folder), action);
    let buttons = [
        (t!("account-sync-now"), act(Action::Refresh)),
        (t!("account-sign-in-again"), Intent::SignInToAccount(account.id)),
        (t!("account-remove"), act(Action::Remove)),
    ];
    let is_signed_out = account.status() == AccountStatus::SignedOut;
    ui.horizontal_wrapped(|ui| {
        let pressed =
            buttons.into_iter().skip(usize::from(is_signed_out)).filter(|(label, _)| ui.button(*label).clicked());
        shell.intents.extend(pressed.map(|(_, intent)| intent));
    });
}
