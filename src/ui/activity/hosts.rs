//! The table with a row for each host at the gate.

use super::table::{Columns, cell};
use crate::engine::{Command, Refresh};
use crate::http::HostLoad;
use crate::model::{FeedStatus, human};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::widgets;
use crate::ui::shell::{After, Shell};
use egui::{Align, Ui};
use std::cmp::Reverse;
use std::time::{Duration, Instant};

const COLUMNS: Columns<6> =
    Columns([("Host", 26.0), ("Admitted", 11.0), ("Interval", 10.0), ("Queue", 9.0), ("Hold", 26.0), ("", 17.0)]);

const HOSTS_FRESH_FOR: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct HostTable {
    hosts: Vec<HostLoad>,
    read_at: Option<Instant>,
    pub scroller: Scroller,
}

impl HostTable {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let now = shell.now;
        let hold = |host: &HostLoad| host.record.held_until.filter(|&until| until > now);
        if self.read_at.is_none_or(|then| then.elapsed() >= HOSTS_FRESH_FOR) {
            (self.hosts, self.read_at) = (shell.engine.hosts(), Some(Instant::now()));
            self.hosts.sort_by_cached_key(|host| {
                (Reverse((hold(host), host.waiting, host.record.admitted)), host.record.name.clone())
            });
        } else {
            ui.ctx().request_repaint_after(HOSTS_FRESH_FOR);
        }
        COLUMNS.header(ui, None);
        self.scroller.rows(ui, "hosts", self.hosts.len(), theme::TABLE_ROW_HEIGHT, |ui, index, rect| {
            let (host, colors) = (&self.hosts[index], colors(ui));
            let [name, admitted, interval, queue, held, remedy] = COLUMNS.cells(ui, rect);
            cell(ui, name, &host.record.name, colors.text, None);
            cell(
                ui,
                admitted,
                &human::count(host.record.admitted),
                colors.text,
                Some("Attempts that the gate has admitted"),
            );
            cell(ui, interval, &format!("{} s", host.interval.as_secs_f32()), colors.text, None);
            cell(ui, queue, &host.waiting.to_string(), colors.secondary, None);
            let Some(until) = hold(host) else { return };
            cell(
                ui,
                held,
                &format!("until {}, {}", human::time_of_day(until), human::until(until, now)),
                colors.waiting,
                None,
            );
            if widgets::text_button(
                &mut widgets::strip(ui, remedy, Align::Max, index),
                None,
                "Try once now",
                theme::TEXT,
                colors.accent,
            )
            .clicked()
            {
                try_once(shell, &host.record.name);
            }
        });
    }
}

/// Asks for the feed that drew the hold, or else for another of the host's.
fn try_once(shell: &mut Shell, host: &str) {
    let names_host = |text: &str| text.contains(host);
    let feeds = shell.overview.feeds.iter().filter(|feed| {
        feed.is_polled() && (names_host(&feed.url) || feed.state.error.as_deref().is_some_and(names_host))
    });
    match feeds.max_by_key(|feed| (feed.state.status == FeedStatus::Held, feed.state.drew_hold_at)).map(|feed| feed.id)
    {
        Some(feed) => shell.send(Command::Refresh(Refresh::DespiteHold(feed)), After::Nothing),
        None => shell.tell("None of your feeds is on this host, so there is nothing to try.", None),
    }
}
