//! Draws the articles that are in sight, and follows clicks on them.

use super::layout::{Heading, Section, Shape};
use super::parts::{self, RowContext};
use super::{List, card, row};
use crate::model::{EntryId, ListLayout, Mark, Scope};
use crate::ui::action::Action;
use crate::ui::kit::scroller::clipped;
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use crate::ui::shell::intent::Pane;
use crate::ui::shell::{OnReply, Shell};
use crate::wording::human;
use egui::{Align, Id, Rect, Response, Sense, Ui, pos2, vec2};

/// Pictures are not asked for while the list moves further than this in a frame.
const FAST_SCROLL: f64 = 150.0;

fn shape_of(layout: ListLayout, width: f32, is_one_feed: bool) -> Shape {
    let rows = |height: f32| Shape { columns: 1, row_height: height.into(), has_days: !is_one_feed };
    match layout {
        ListLayout::Rows => rows(theme::LIST_ROW_HEIGHT),
        ListLayout::Lines => rows(theme::LIST_LINE_HEIGHT),
        ListLayout::Cards => {
            let columns = ((width / (theme::NARROWEST_CARD + 2.0 * card::MARGIN)) as usize).max(1);
            Shape { columns, row_height: card::height(width / columns as f32).into(), has_days: false }
        }
    }
}

impl List {
    pub(super) fn articles(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let view = ui.available_rect_before_wrap();
        ui.advance_cursor_after_rect(view);
        let ui = &mut clipped(ui, view, "rows");
        let layout = shell.list_style().layout;
        let is_one_feed = matches!(self.view(shell).scope, Scope::Feed(_));
        let inner = view.shrink2(vec2(if layout == ListLayout::Cards { 15.0 } else { 6.0 }, 0.0));
        let model = &mut self.model;
        model.reshape(shape_of(layout, inner.width(), is_one_feed));
        let has_scrolled_down = model.scroll(ui, view);
        let span = model.scroller.offset..model.scroller.offset + model.scroller.page;
        let sections: Vec<_> =
            model.layout.within(span.clone()).map(|(section, rows)| (section.clone(), rows)).collect();
        let in_sight = sections.iter().flat_map(|(_, rows)| &model.listing.ids[rows.clone()]).copied().collect();
        self.follow_sight(shell, in_sight, has_scrolled_down);

        let may_load = (span.start - std::mem::replace(&mut self.last_offset, span.start)).abs() < FAST_SCROLL;
        if !may_load {
            ui.ctx().request_repaint();
        }
        let query = self.model.query.clone();
        for (section, rows) in sections {
            let shows_day = !matches!(section.heading, Heading::Day(_));
            let context = RowContext { query: &query, shows_feed: !is_one_feed, shows_day, may_load };
            self.heading(ui, shell, inner, &section);
            rows.for_each(|index| self.article(ui, shell, inner, index, (layout, &context)));
        }
        self.model.scroller.bar(ui, view, Id::unique("list bar"));
        self.sign_for_new(ui, view);
    }

    fn follow_sight(&mut self, shell: &mut Shell, in_sight: Vec<EntryId>, has_scrolled_down: bool) {
        if shell.preferences.mark_read_on_scroll && has_scrolled_down {
            let passed = self.in_sight.iter().take_while(|id| !in_sight.contains(id)).copied();
            let unread = passed.filter(|&id| shell.entry(id).is_some_and(|entry| !entry.read)).collect();
            shell.mark(unread, Mark::Read, OnReply::ShowFailure);
        }
        self.excerpts.update(shell, &self.model.query, &in_sight);
        self.in_sight = in_sight;
    }

    fn band(&self, ui: &Ui, inner: Rect, top: f64, height: f32) -> Rect {
        Rect::from_min_size(
            pos2(inner.left(), self.model.scroller.to_screen(ui, inner, top)),
            vec2(inner.width(), height),
        )
    }

    /// Also the row that opens the rest of a feed's run.
    fn heading(&mut self, ui: &mut Ui, shell: &Shell, inner: Rect, section: &Section) {
        let heading = match section.heading {
            Heading::None => return,
            Heading::Day(day) => human::day(day, shell.now),
            Heading::Feed(feed) => shell.feed_title(feed),
        };
        let spot = self.band(ui, inner, section.top, theme::LIST_HEADING_HEIGHT).shrink2(vec2(theme::GAP, 0.0));
        let look = Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary);
        let shown = widgets::line(ui, spot.left_center() + vec2(0.0, 2.0), Align::Min, &heading, &look, spot.width());
        widgets::announce(ui, shown, Id::unique(("heading", section.shown.start)), || heading.clone());
        if let (Heading::Feed(feed), 1..) = (section.heading, section.collapsed) {
            let rect = self.band(ui, inner, section.rows_bottom, theme::LIST_HEADING_HEIGHT);
            let text = t!("list-more-from", count = section.collapsed, feed = &heading);
            let mut strip = widgets::strip(ui, rect.shrink2(vec2(18.0, 0.0)), Align::Min, ("expand", feed));
            if widgets::text_button(&mut strip, Some(icons::DOWN), &text, theme::TEXT, colors(ui).accent).clicked() {
                self.model.expand(feed);
            }
        }
    }

    fn article(
        &mut self,
        ui: &Ui,
        shell: &mut Shell,
        inner: Rect,
        index: usize,
        (layout, context): (ListLayout, &RowContext),
    ) {
        let id = self.model.listing.ids[index];
        let Some(mut entry) = shell.entry(id) else { return };
        if let Some(excerpt) = self.excerpts.of(id) {
            entry.snippet.clone_from(excerpt);
        }
        let Shape { columns, row_height, .. } = self.model.layout.shape;
        let band = self.band(ui, inner, self.model.layout.top_of(index), row_height as f32);
        let width = band.width() / columns as f32;
        let left = band.left() + width * self.model.layout.column_of(index) as f32;
        let rect = Rect::from_x_y_ranges(left.round()..=left.round() + width.floor(), band.y_range());

        let is_selected = self.model.selected.contains(&id);
        let fill = match layout {
            ListLayout::Cards => egui::Color32::TRANSPARENT,
            _ if shell.focus == Pane::List => colors(ui).selection,
            _ => colors(ui).hairline,
        };
        let response =
            widgets::row(ui, rect, Id::unique(("entry", id)), Sense::CLICK, is_selected.then_some(fill), || {
                parts::name(&entry)
            });
        ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(egui::Role::ListItem);
            node.set_selected(is_selected);
            node.clear_toggled();
            node.set_description(entry.snippet.as_str());
        });
        match layout {
            ListLayout::Rows => row::paint(ui, shell, &response, &entry, context),
            ListLayout::Lines => row::paint_line(ui, shell, &response, &entry, context),
            ListLayout::Cards => card::paint(ui, shell, &response, &entry, context, is_selected),
        }
        self.follow_clicks(ui, shell, &response, index);
    }

    fn follow_clicks(&mut self, ui: &Ui, shell: &mut Shell, response: &Response, index: usize) {
        use Action::*;
        let model = &mut self.model;
        let id = model.listing.ids[index];
        if response.clicked() || (response.secondary_clicked() && !model.selected.contains(&id)) {
            let held = ui.input(|input| input.modifiers);
            match held {
                _ if held.shift => model.extend_to(index),
                _ if held.command => model.toggle(id),
                _ => model.select(index),
            }
            let opens = response.clicked() && held.is_none() && shell.shown.is_stacked;
            shell.focus = if opens { Pane::Reader } else { Pane::List };
            model.is_peeking = !response.clicked();
            ui.ctx().request_repaint();
        }
        if response.double_clicked() {
            shell.act(OpenInBrowser);
        }
        let has_keys =
            shell.focus == Pane::List && model.cursor == Some(id) && ui.memory(|memory| memory.focused().is_none());
        widgets::context_menu_or_key(response, has_keys, |ui| {
            shell.menu_groups(
                ui,
                &[
                    &[ToggleRead, ToggleStar, Tag],
                    &[PlayEpisode, AddToUpNext, TogglePlayed],
                    &[MarkAboveRead, MarkBelowRead],
                    &[OpenInBrowser, OpenComments, CopyLink, Download, SendTo, ExportArticles],
                    &[RemoveSaved],
                ],
            );
        });
    }

    fn sign_for_new(&mut self, ui: &mut Ui, view: Rect) {
        if self.model.new_above > 0 {
            let text = t!("list-new-above", count = self.model.new_above);
            if widgets::pill(ui, view.center_top() + vec2(0.0, 20.0), icons::UP, &text).clicked() {
                self.model.scroller.jump(0.0);
            }
        }
    }
}
