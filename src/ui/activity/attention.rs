//! The feeds that need the user, each with its remedies.

use super::feeds::name_cell;
use super::remedy::Remedy;
use super::table::{Columns, cell};
use crate::model::{Concern, Feed, FeedId, Time, human};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::Shell;
use egui::{Align, Ui, vec2};

pub fn concerns(shell: &Shell) -> Vec<(Concern, FeedId)> {
    let mut concerns: Vec<_> =
        shell.overview.feeds.iter().filter_map(|feed| Some((feed.concern(shell.now)?, feed.id))).collect();
    concerns.sort_unstable();
    concerns
}

fn explain(feed: &Feed, concern: Concern, now: Time) -> (String, &'static [Remedy]) {
    let error = || feed.state.error.clone().unwrap_or_default();
    match concern {
        Concern::NeedsSignIn => (error(), &[Remedy::SignIn, Remedy::Unsubscribe]),
        Concern::Failing | Concern::Gone => (error(), &[Remedy::Retry, Remedy::EditAddress, Remedy::Unsubscribe]),
        Concern::Silent => {
            let silence = human::span(now - feed.state.pace.newest_post.unwrap_or(now));
            (
                format!("Nothing new for {silence}. It may have moved."),
                &[Remedy::ReloadInFull, Remedy::EditAddress, Remedy::Unsubscribe],
            )
        }
        Concern::Never304 => {
            let size = human::bytes(feed.state.last_size);
            (
                format!("Never answers 304, so each check costs {size}."),
                &[Remedy::ReloadInFull, Remedy::EditAddress, Remedy::Unsubscribe],
            )
        }
    }
}

pub fn show(ui: &mut Ui, shell: &mut Shell, scroller: &mut Scroller, concerns: &[(Concern, FeedId)]) {
    if concerns.is_empty() {
        return widgets::empty_state(
            ui,
            icons::DONE,
            "Nothing needs attention",
            "Feeds that fail, are gone, fall silent or never answer 304 appear here.",
            |_| {},
        );
    }
    scroller.rows(ui, "attention", concerns.len(), 54.0, |ui, index, rect| {
        let (concern, id) = concerns[index];
        let Some(feed) = shell.overview.feed(id).cloned() else { return };
        let ([whole], (text, remedies)) = (Columns([("", 1.0)]).cells(ui, rect), explain(&feed, concern, shell.now));
        let (first, second) = whole.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.5);
        let mut strip = widgets::strip(ui, first, Align::Max, id);
        let pressed = remedies.iter().rev().filter(|remedy| {
            widgets::text_button(&mut strip, None, remedy.label(), theme::TEXT, colors(ui).accent).clicked()
        });
        pressed.for_each(|remedy| remedy.apply(shell, id));
        name_cell(ui, shell, first.with_max_x(strip.min_rect().left()), &feed);
        let (busy, color) = (
            shell.engine.live().feeds.contains_key(&id),
            if concern < Concern::Silent { colors(ui).failed } else { colors(ui).waiting },
        );
        cell(ui, second.with_min_x(second.left() + 23.0), if busy { "Checking…" } else { &text }, color, None);
    });
}
