//! The grid that the Activity panel's tables share.

use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{icons, widgets};
use egui::{Align, Color32, Rect, Ui, vec2};

/// Below this width, a table shows only the columns that say the most.
pub const NARROW: f32 = 560.0;

/// Each column's name, its share of the width, and its share where that is narrow.
pub struct Columns<const N: usize>(pub [(&'static str, f32, f32); N]);

/// Which column a table is sorted by, and whether backwards.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sort(pub usize, pub bool);

impl<const N: usize> Columns<N> {
    /// Draws the line above a row, and divides it.
    pub fn cells(&self, ui: &Ui, row: Rect) -> [Rect; N] {
        ui.painter().hline(row.x_range(), row.top() + 0.5, colors(ui).line());
        let inner = row.shrink2(vec2(theme::PADDING, 0.0));
        let shares = self.0.map(|(_, wide, narrow)| if row.width() < NARROW { narrow } else { wide });
        let unit = inner.width() / shares.iter().sum::<f32>();
        let mut left = inner.left();
        shares.map(|share| {
            left += share * unit;
            Rect::from_x_y_ranges(left - share * unit..=left - theme::GAP, inner.y_range())
        })
    }

    pub fn header(&self, ui: &mut Ui, mut sort: Option<&mut Sort>) {
        let row = widgets::band(ui, theme::TABLE_ROW_HEIGHT - 2.0);
        for (index, (cell, (name, ..))) in self.cells(ui, row).into_iter().zip(self.0).enumerate() {
            if name.is_empty() || !cell.is_positive() {
                continue;
            }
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
    if text.is_empty() || !rect.is_positive() {
        return;
    }
    let shown = widgets::line(
        ui,
        rect.left_center(),
        Align::Min,
        text,
        &Look::line(Face::Regular, theme::TEXT, color),
        rect.width(),
    );
    let id = ui.scope_id().with((rect.left() as i32, rect.top() as i32));
    widgets::tooltip(widgets::announce(ui, shown, id, || text.to_owned()), in_full.unwrap_or(text));
}
