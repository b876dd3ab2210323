//! Draws a run of text with all that is in it, and makes its links work.

use super::painter::{Drawn, Painter, Request};
use crate::article::Point;
use crate::article::{Style, Text};
use crate::ui::kit::theme::colors;
use crate::ui::kit::widgets;
use crate::ui::reader::prose::{Inset, Link, Prose};
use crate::ui::reader::shape::Shape;
use egui::{CursorIcon, Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

/// What a screen reader says of a text whose spoilers are covered.
fn covered_reading(text: &Text) -> String {
    let mut shown = Text::default();
    for (words, style) in text.pieces() {
        if style.spoiler { shown.push("…", &Style::default()) } else { shown.push(words, style) }
    }
    shown.to_plain()
}

impl Painter<'_> {
    pub fn all_texts(&mut self, ui: &Ui, origin: Pos2, shape: &Shape, slot: usize) {
        for (number, placed) in shape.texts.iter().enumerate() {
            let rect = Rect::from_min_size(origin + placed.at, placed.prose.laid.size);
            if ui.is_rect_visible(rect) && !placed.prose.text.is_empty() {
                self.texts.push(Drawn { slot, number, rect });
                self.prose(ui, rect.min, &placed.prose, Id::unique(("text", slot, number)), Some(placed.start));
            }
        }
    }

    /// `start` is its place in the article, unless it is a copy that cannot be selected.
    pub fn prose(&mut self, ui: &Ui, origin: Pos2, prose: &Prose, id: Id, start: Option<Point>) {
        let Prose { text, laid, .. } = prose;
        let covers = start.filter(|start| !self.marks.revealed.contains(&start.block));
        let reading = || if covers.is_some() { covered_reading(text) } else { text.to_plain() };
        widgets::announce(ui, Rect::from_min_size(origin, laid.size), id, reading);
        if let Some(start) = start {
            self.shade(ui, origin, prose, start);
        }
        laid.paint(ui.painter(), origin);
        for link in &prose.links {
            self.linked_words(ui, origin, prose, link, id.with(link.bytes.start));
        }
        for &(span, rect) in &laid.objects {
            self.object(ui, rect.translate(origin.to_vec2()), prose, span, id.with(("object", span)));
        }
        for span in text.spans.iter().filter(|span| span.style.spoiler || span.style.meaning.is_some()) {
            for (line, rect) in
                laid.rects(span.bytes.clone()).into_iter().map(|rect| rect.translate(origin.to_vec2())).enumerate()
            {
                let id = id.with((span.bytes.start, line));
                match (covers.filter(|_| span.style.spoiler), &span.style.meaning) {
                    (Some(start), _) => self.cover(ui, rect, id, start.block),
                    (_, Some(meaning)) => self.hint(
                        &widgets::announce(ui, rect, id, || meaning.to_string()).on_hover_cursor(CursorIcon::Help),
                        meaning,
                    ),
                    _ => {}
                }
            }
        }
    }

    fn shade(&self, ui: &Ui, origin: Pos2, prose: &Prose, start: Point) {
        let colors = colors(ui);
        let length = prose.text.string.len();
        let all_found = self.marks.found;
        let nearby = &all_found[all_found.partition_point(|each| each.to <= start)
            ..all_found.partition_point(|each| each.from < start.after(length))];
        let own = self.marks.highlighted.iter().filter_map(|(selection, _)| selection.bytes_in(start, length));
        let searched = own.chain(prose.matches.iter().cloned()).map(|bytes| (bytes, colors.highlight()));
        let found = nearby.iter().filter_map(|each| {
            let color = if Some(each) == self.marks.current { colors.current_highlight() } else { colors.highlight() };
            Some((each.bytes_in(start, length)?, color))
        });
        let selected = self.marks.selection.and_then(|selection| selection.bytes_in(start, length));
        for (bytes, color) in searched.chain(found).chain(selected.map(|bytes| (bytes, colors.selected_text()))) {
            prose.laid.shade(ui.painter(), origin, bytes, color);
        }
    }

    fn cover(&mut self, ui: &Ui, rect: Rect, id: Id, block: usize) {
        let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        let name = t!("reader-show-spoiler");
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        ui.painter().rect_filled(rect.expand2(vec2(1.0, -1.0)), 4.0, colors(ui).secondary);
        self.hint(&response, name);
        self.requests.extend(response.clicked().then_some(Request::Reveal(block)));
    }

    fn linked_words(&mut self, ui: &Ui, origin: Pos2, prose: &Prose, link: &Link, id: Id) {
        let rects = || link.rects.iter().map(|rect| rect.translate(origin.to_vec2()));
        let is_mark = prose.text.spans_in(&link.bytes).iter().all(|span| span.style.is_note_mark());
        let mut is_hovered = false;
        for (line, rect) in rects().enumerate().filter(|(_, rect)| ui.is_rect_visible(*rect)) {
            let response = ui.interact(rect, id.with(line), if line == 0 { Sense::click() } else { Sense::CLICK });
            let name = || {
                Some(prose.text.slice(link.bytes.clone()).to_plain())
                    .filter(|name| !name.trim().is_empty())
                    .unwrap_or_else(|| link.url.to_string())
            };
            response.widget_info(|| WidgetInfo::labeled(Role::Link, true, name().trim()));
            is_hovered |= response.hovered() || response.has_focus();
            match link.url.strip_prefix('#').filter(|_| is_mark && response.clicked()) {
                Some(anchor) => self.requests.push(Request::OpenNote(anchor.to_owned(), rect)),
                None => self.link(response, &link.url),
            }
        }
        for rect in rects().filter(|_| is_hovered && !is_mark) {
            ui.painter().hline(rect.x_range(), rect.bottom() - rect.height() * 0.15, (1.0, colors(ui).accent));
        }
    }

    fn object(&mut self, ui: &Ui, rect: Rect, prose: &Prose, span: usize, id: Id) {
        let style = &prose.text.spans[span].style;
        let color = prose.look.color_of(style, colors(ui));
        let centred = |width: f32, top: f32| pos2(rect.center().x - width / 2.0, top);
        match prose.insets.get(&span).filter(|_| ui.is_rect_visible(rect)) {
            Some(Inset::Formula(typeset)) => typeset.paint(ui, rect.min, color),
            Some(Inset::NoteMark(label)) => {
                ui.painter().rect_filled(rect.shrink2(vec2(1.5, 0.0)), 4.0, colors(ui).selection);
                label.paint(ui.painter(), centred(label.size.x, rect.top()));
            }
            Some(Inset::Ruby(base, above)) => {
                above.paint(ui.painter(), centred(above.size.x, rect.top()));
                base.paint(ui.painter(), centred(base.size.x, rect.top() + above.size.y));
            }
            Some(Inset::Picture) => {
                style.image().into_iter().for_each(|image| self.picture_in_line(ui, rect, image, color, id))
            }
            None => {}
        }
    }
}
