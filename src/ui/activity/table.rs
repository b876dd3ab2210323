//! The grid that the Activity panel's tables share.

use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use egui::{Align, Color32, Rect, Ui, vec2};

/// Each column's name and its share of the width.
pub struct Columns<const N: usize>(pub [(&'static str, f32); N]);

/// Which column a table is sorted by, and whether backwards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sort(pub usize, pub bool);

impl<const N: usize> Columns<N> {
    /// Draws the line above a row, and divides it.
    pub fn cells(&self, ui: &Ui, row: Rect) -> [Rect; N] {
        ui.painter().hline(row.x_range(), row.top() + 0.5, colors(ui).line());
        let inner = row.shrink2(vec2(theme::PADDING, 0.0));
        let unit = inner.width() / self.0.iter().map(|(_, share)| share).sum::<f32>();
        let mut left = inner.left();
        self.0.map(|(_, share)| {
            left += share * unit;
            Rect::from_x_y_ranges(left - share * unit..=left - theme::GAP, inner.y_range())
        })
    }

    pub fn header(&self, ui: &mut Ui, mut sort: Option<&mut Sort>) {
        let row = widgets::band(ui, theme::TABLE_ROW_HEIGHT - 2.0);
        for (index, (cell, (name, _))) in
            self.cells(ui, row).into_iter().zip(self.0).enumerate().filter(|(_, (_, (name, _)))| !name.is_empty())
        {
            if let Some(sort) = &mut sort
                && widgets::row(
                    ui,
                    cell.expand2(vec2(4.0, -4.0)),
                    ui.scope_id().with(name),
                    egui::Sense::click(),
                    None,
                    || t!("activity-sort-by", name),
                )
                .clicked()
            {
                **sort = Sort(index, sort.0 == index && !sort.1);
            }
            let shown = widgets::line(
                ui,
                cell.left_center(),
                Align::Min,
                name,
                &Look::line(Face::Semibold, theme::SMALL_TEXT, colors(ui).secondary),
                cell.width(),
            );
            if let Some(Sort(_, backwards)) = sort.as_deref().filter(|sort| sort.0 == index) {
                widgets::icon(
                    ui,
                    shown.right_center() + vec2(9.0, 0.0),
                    if *backwards { icons::UP } else { icons::DOWN },
                    10.0,
                    colors(ui).secondary,
                );
            }
        }
    }
}

/// Text in a cell. Hovering shows `in_full`, or the text itself.
pub fn cell(ui: &Ui, rect: Rect, text: &str, color: Color32, in_full: Option<&str>) {
    let shown = widgets::line(
        ui,
        rect.left_center(),
        Align::Min,
        text,
        &Look::line(Face::Regular, theme::TEXT, color),
        rect.width(),
    );
    if !text.is_empty() {
        let id = ui.scope_id().with((rect.left() as i32, rect.top() as i32));
        widgets::tooltip(widgets::announce(ui, shown, id, || text.to_owned()), in_full.unwrap_or(text));
    }
}
