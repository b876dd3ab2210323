//! Tab goes in reading order. egui's own goes in the order of drawing, which for a right-aligned row is backwards.

use egui::{Context, FocusDirection, Id, Key, Rect, WidgetRect};

const WIDEST_EDGE: f32 = 12.0;

/// Follows a press of Tab. `regions` are read one after another, and a first Tab goes to the one at `start`.
pub fn follow(context: &Context, regions: &[Rect], start: usize) {
    let (presses, is_back) = context.input(|input| (input.num_presses(Key::Tab), input.modifiers.shift));
    if presses == 0 || context.any_popup_open() {
        return;
    }
    let order = controls_in_order(context, regions);
    let focused = context.memory(|memory| memory.focused());
    let at = order.iter().position(|(_, id)| Some(*id) == focused);
    let first = order.iter().position(|(region, _)| *region >= start).unwrap_or(0);
    let next = match (at, is_back) {
        (at, true) => at.unwrap_or(first) + order.len().saturating_sub(1),
        (Some(at), false) => at + 1,
        (None, false) => first,
    };
    let Some(&(_, id)) = next.checked_rem(order.len()).and_then(|index| order.get(index)) else { return };
    context.input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { key: Key::Tab, .. })));
    context.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        memory.request_focus(id);
    });
}

/// Those of the last frame, each with its region. Under a dialog, only the dialog's.
fn controls_in_order(context: &Context, regions: &[Rect]) -> Vec<(usize, Id)> {
    let dialog = context.memory(|memory| memory.top_modal_layer());
    let can_be_reached = |widget: &&WidgetRect| {
        widget.enabled && widget.sense.is_focusable() && dialog.is_none_or(|dialog| widget.layer_id == dialog)
    };
    let region_of = |widget: &WidgetRect| {
        let is_in_pane = widget.layer_id.order == egui::Order::Background;
        let within = regions.iter().position(|region| region.contains(widget.interact_rect.center()));
        within.filter(|_| is_in_pane).unwrap_or(regions.len())
    };
    let mut controls: Vec<(usize, Rect, Id)> = context.viewport(|viewport| {
        let widgets = &viewport.prev_pass.widgets;
        let all = widgets.layers().flat_map(|(_, widgets)| widgets).filter(can_be_reached);
        // A pane's edge has keys of its own.
        let is_edge = |widget: &&WidgetRect| widget.sense.senses_drag() && widget.rect.size().min_elem() <= WIDEST_EDGE;
        all.filter(|widget| !is_edge(widget)).map(|widget| (region_of(widget), widget.rect, widget.id)).collect()
    });
    controls.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.center().y.total_cmp(&b.1.center().y)));
    let is_same_line =
        |a: &(usize, Rect, Id), b: &(usize, Rect, Id)| a.0 == b.0 && b.1.center().y - a.1.center().y < 8.0;
    controls.chunk_by_mut(is_same_line).for_each(|line| line.sort_by(|a, b| a.1.left().total_cmp(&b.1.left())));
    controls.into_iter().map(|(region, _, id)| (region, id)).collect()
}
