//! How each account stands, and the table of recent syncs.

use super::table::{Columns, cell};
use crate::http::status_phrase;
use crate::model::{Account, AccountStatus, Scope, SyncRecord, SyncRequest};
use crate::ui::action::Action;
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use crate::ui::shell::intent::Intent;
use crate::wording::{Describe, accounts, human};
use egui::{Align, Id, Rect, Sense, Ui, vec2};

fn columns() -> Columns<5> {
    Columns([
        (t!("activity-when"), 17.0, 2.0),
        (t!("account-account"), 20.0, 0.0),
        (t!("activity-result"), 41.0, 3.0),
        (t!("activity-request-count"), 11.0, 0.0),
        (t!("activity-took"), 11.0, 0.0),
    ])
}

#[derive(Default)]
pub struct SyncTable {
    pub records: Vec<SyncRecord>,
    pub scroller: Scroller,
}

impl SyncTable {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        for account in shell.overview.accounts.clone() {
            account_row(ui, shell, &account);
        }
        columns().header(ui, None);
        self.scroller.rows(ui, "syncs", self.records.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            record_row(ui, shell, rect, index, &self.records[index]);
        });
    }
}

fn account_row(ui: &mut Ui, shell: &mut Shell, account: &Account) {
    let colors = colors(ui);
    let rect = widgets::band(ui, theme::TABLE_ROW_HEIGHT);
    let [name, state] = Columns([("", 17.0, 1.0), ("", 83.0, 2.0)]).cells(ui, rect);
    widgets::icon(ui, name.left_center() + vec2(8.0, 0.0), icons::ACCOUNT, theme::ICON, colors.accent);
    cell(ui, name.with_min_x(name.left() + 23.0), &account.name, colors.text, None);
    let (label, intent) = match account.status() {
        AccountStatus::SignedOut => (t!("account-sign-in-again"), Intent::SignInToAccount(account.id)),
        _ => (t!("account-sync-now"), Intent::ActOn(Scope::Folder(account.folder), Action::Refresh)),
    };
    let button = widgets::text_button(
        &mut widgets::strip(ui, state, Align::Max, account.id),
        None,
        label,
        theme::TEXT,
        colors.accent,
    );
    shell.intents.extend(button.clicked().then_some(intent));
    let color = if account.error.is_some() { colors.failed } else { colors.secondary };
    cell(ui, state.with_max_x(button.rect.left() - theme::GAP), &accounts::state(account, shell.now), color, None);
}

fn record_row(ui: &mut Ui, shell: &mut Shell, rect: Rect, index: usize, record: &SyncRecord) {
    let colors = colors(ui);
    let name = shell.overview.account(record.account).map(|account| account.name.clone()).unwrap_or_default();
    let at = human::date(record.at, t!("activity-log-pattern"));
    let title = t!("activity-sync-row", name = &name, at = &at);
    let row = widgets::row(ui, rect.shrink2(vec2(4.0, 2.0)), Id::unique(("sync", index)), Sense::click(), None, || {
        title.clone()
    });
    if row.clicked() {
        let lines = [record.describe()].into_iter().chain(record.requests.iter().map(request_line)).collect();
        shell.intents.push(Intent::ShowReport { title, lines });
    }
    let [when, account, result, requests, took] = columns().cells(ui, rect);
    cell(ui, when, &at, colors.secondary, None);
    cell(ui, account, &name, colors.text, None);
    cell(ui, result, &record.describe(), if record.error.is_some() { colors.failed } else { colors.text }, None);
    cell(ui, requests, &human::count(record.requests.len() as u64), colors.secondary, None);
    cell(ui, took, &t!("activity-milliseconds", millis = record.millis), colors.secondary, None);
}

fn request_line(SyncRequest { call, status, bytes, millis }: &SyncRequest) -> String {
    let answer = match *status {
        Some(200) => "200".to_owned(),
        Some(status) => t!("fetch-summary-status", status, phrase = status_phrase(status)),
        None => t!("activity-no-answer").to_owned(),
    };
    t!("activity-sync-request", call, answer, size = human::bytes(*bytes), millis)
}
