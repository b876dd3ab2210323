//! Lists, with their numbers and tick boxes.

use super::css::Css;
use super::inherited::Inherited;
use super::output::Role;
use super::walk::Builder;
use crate::article::dom::Element;
use crate::article::{Marker, Nest, Numerals};

fn numerals(list: &Element) -> Numerals {
    let css = Css::of(list);
    match css.value("list-style-type").or_else(|| css.value("list-style")).or_else(|| list.attribute("type")) {
        Some("a" | "lower-alpha" | "lower-latin") => Numerals::LowerLetters,
        Some("A" | "upper-alpha" | "upper-latin") => Numerals::UpperLetters,
        Some("i" | "lower-roman") => Numerals::LowerRoman,
        Some("I" | "upper-roman") => Numerals::UpperRoman,
        _ => Numerals::Decimal,
    }
}

impl Builder<'_> {
    pub fn list(&mut self, list: &Element, at: &Inherited) {
        let is_reversed = list.attribute("reversed").is_some();
        let items = || list.elements().filter(|item| item.name() == "li").count() as i64;
        let start = list.attribute("start").and_then(|start| start.parse().ok());
        let first = match list.name() {
            "ol" => Marker::Number(start.unwrap_or_else(|| if is_reversed { items() } else { 1 }), numerals(list)),
            _ => Marker::Bullet,
        };
        let outer = self.numbering.replace((first, if is_reversed { -1 } else { 1 }));
        self.nested(Nest::List, list, at);
        self.numbering = outer;
    }

    fn next_marker(&mut self, item: &Element) -> Marker {
        let Some((Marker::Number(next, numerals), step)) = &mut self.numbering else { return Marker::Bullet };
        let number = item.attribute("value").and_then(|value| value.parse().ok()).unwrap_or(*next);
        *next = number.saturating_add(*step);
        Marker::Number(number, *numerals)
    }

    pub fn list_item(&mut self, item: &Element, at: &Inherited) {
        let state = item.attribute("data-checked").or_else(|| item.attribute("aria-checked"));
        let marker = self.next_marker(item);
        let marker = state.map_or(marker, |state| Marker::Task { is_done: state == "true" });
        self.item(marker, self.numbering.is_none(), |builder| builder.children(item, at));
    }

    /// `needs_list` is for an item that stands in none.
    pub fn item(&mut self, marker: Marker, needs_list: bool, content: impl FnOnce(&mut Self)) {
        if self.out.role == Role::Single {
            self.out.words(&format!("{} ", marker.label()), &Inherited::default());
            self.out.is_label = true;
            return content(self);
        }
        let depth = needs_list.then(|| self.out.enter(Nest::List));
        self.out.marker = Some(marker);
        content(self);
        self.out.end_text();
        self.out.marker = None;
        depth.into_iter().for_each(|depth| self.out.leave(depth));
    }

    pub fn input(&mut self, input: &Element, at: &Inherited) {
        let task = Marker::Task { is_done: input.attribute("checked").is_some() };
        // Such a box only opens a side note, by the page's own styles.
        let is_switch = input.has_class_with(&["toggle"]);
        match input.attribute("type") {
            Some("checkbox") if self.out.marker.is_some() && self.out.text.is_empty() => self.out.marker = Some(task),
            Some("checkbox" | "radio") if !is_switch => self.out.words(&format!("{} ", task.label()), at),
            _ => {}
        }
    }
}
