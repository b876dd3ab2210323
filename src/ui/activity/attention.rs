//! The feeds that need the user, each with its remedies.

use super::feeds::name_cell;
use super::table::{Columns, cell};
use crate::model::{Concern, Feed, FeedId, Time};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::theme::{self, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::remedy::Remedy;
use crate::ui::shell::Shell;
use crate::wording::{human, states};
use egui::{Align, Ui, vec2};

pub fn concerns(shell: &Shell) -> Vec<(Concern, FeedId)> {
    let mut concerns: Vec<_> =
        shell.overview.feeds.iter().filter_map(|feed| Some((feed.concern(shell.now)?, feed.id))).collect();
    concerns.sort_unstable();
    concerns
}

fn explain(feed: &Feed, concern: Concern, now: Time) -> (String, [Remedy; 3]) {
    let (text, remedy) = match concern {
        Concern::NeedsSignIn | Concern::Failing | Concern::Gone => {
            (states::trouble_of(feed).unwrap_or_default(), Remedy::best_for(feed))
        }
        Concern::Silent => {
            let span = human::span(now - feed.state.posting.newest_post.unwrap_or(now));
            (t!("activity-silent", span), Remedy::ReloadInFull)
        }
        Concern::Never304 => {
            (t!("activity-never-304", size = human::bytes(feed.state.last_size)), Remedy::ReloadInFull)
        }
    };
    (text, [remedy, Remedy::EditAddress, Remedy::Unsubscribe])
}

pub fn show(ui: &mut Ui, shell: &mut Shell, scroller: &mut Scroller, concerns: &[(Concern, FeedId)]) {
    if concerns.is_empty() {
        return widgets::empty_state(
            ui,
            icons::DONE,
            t!("activity-nothing-needs-attention"),
            t!("activity-feeds-fail-are-gone"),
            |_| {},
        );
    }
    scroller.rows(ui, "attention", concerns.len(), 54.0, |ui, index, rect| {
        let (concern, id) = concerns[index];
        let Some(feed) = shell.overview.feed(id).cloned() else { return };
        let [whole] = Columns([("", 1.0, 1.0)]).cells(ui, rect);
        let (text, remedies) = explain(&feed, concern, shell.now);
        let (first, second) = whole.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(0.5);
        let mut strip = widgets::strip(ui, first, Align::Max, id);
        let pressed = remedies.iter().rev().filter(|remedy| {
            widgets::text_button(&mut strip, None, remedy.label(), theme::TEXT, colors(ui).accent).clicked()
        });
        pressed.for_each(|remedy| remedy.apply(shell, id));
        name_cell(ui, shell, first.with_max_x(strip.min_rect().left()), &feed);
        let busy = shell.engine.live().feeds.contains_key(&id);
        let color = if concern < Concern::Silent { colors(ui).failed } else { colors(ui).waiting };
        cell(
            ui,
            second.with_min_x(second.left() + 23.0),
            if busy { t!("activity-checking") } else { &text },
            color,
            None,
        );
    });
}
