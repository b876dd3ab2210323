//! Any width, and the order of Tab.

use super::*;

impl Window {
    /// Whether the sidebar, the list and the article are in sight.
    fn panes(&mut self) -> [bool; 3] {
        self.steps(8);
        ["Starred, 0 in all", "Sort and filter", "About Post"]
            .map(|name| self.names().iter().any(|each| each.starts_with(name)))
    }

    #[track_caller]
    fn assert_controls_within(&mut self, width: f32) {
        self.steps(8);
        let is_control = |node: &Node| {
            matches!(
                node.accesskit_node().role(),
                egui::Role::Button | egui::Role::Switch | egui::Role::ComboBox | egui::Role::Slider
            )
        };
        for control in self.harness.query_all_by(|_| true).filter(is_control) {
            let rect = control.rect();
            assert!(
                rect.left() >= -1.0 && rect.right() <= width + 1.0,
                "{:?} at {rect:?}",
                control.accesskit_node().label()
            );
        }
    }
}

#[test]
fn a_narrowing_window_has_three_panes_then_two_then_one() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "", "Blog", &posts(0..3));
    let mut window = Window::on(&mut rig);
    window.click("Post 0, unread");
    window.see("About Post 0.");
    assert_eq!(window.panes(), [true, true, true]);
    window.key(Key::B);
    assert_eq!(window.panes(), [false, true, true]);
    window.key(Key::B);
    window.key(Key::Z);
    assert_eq!(window.panes(), [false, false, true]);
    window.key(Key::Escape);

    window.resize(900.0, 700.0);
    assert_eq!(window.panes(), [false, true, true]);
    window.click("Show the sidebar");
    assert_eq!(window.panes(), [true, true, false]);

    window.resize(360.0, 700.0);
    assert_eq!(window.panes(), [true, false, false]);
    window.click("Blog, 2 unread");
    assert_eq!(window.panes(), [false, true, false]);
    window.click("Post 1, unread");
    window.see("About Post 1.");
    assert_eq!(window.panes(), [false, false, true]);
    window.click("Back to the list");
    window.see("Post 1, read");
    window.resize(1280.0, 800.0);
    window.see("About Post 1.");
    assert_eq!(window.panes(), [true, true, true]);
}

#[test]
fn at_the_narrowest_no_dialog_has_a_control_out_of_reach() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "Box", "Blog", &posts(0..3));
    let mut window = Window::on(&mut rig);
    window.click("Post 0, unread");
    window.resize(360.0, 640.0);
    for command in [
        "settings",
        "add feed",
        "add an account",
        "feed settings",
        "rules",
        "export articles",
        "typeface",
        "tag",
        "keyboard",
        "activity",
    ] {
        window.command(command);
        window.assert_controls_within(360.0);
        window.key(Key::Escape);
    }
}

#[test]
fn tab_goes_in_reading_order_and_a_slider_follows_the_arrows() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "", "Blog", &posts(0..1));
    let mut window = Window::on(&mut rig);
    window.click("Post 0, unread");
    window.see("About Post 0.");
    let tabbed = |window: &mut Window, count| -> Vec<String> {
        let next = |_| {
            window.key(Key::Tab);
            window.focused().and_then(|node| node.accesskit_node().label()).unwrap_or_default()
        };
        (0..count).map(next).collect()
    };
    let order = tabbed(&mut window, 7);
    assert_eq!(
        order,
        ["Layout", "Sort and filter", "Mark all read", "Search", "Hide the sidebar", "Mark unread", "Star"]
    );
    window.key(Key::Escape);
    window.click("Typeface and size…");
    assert_eq!(tabbed(&mut window, 2), ["Typeface", "Text size"]);
    window.key(Key::ArrowRight);
    window.see("18 px");
}

#[test]
fn the_menu_key_opens_the_menu_of_the_selected_row() {
    let mut rig = Rig::new();
    let _server = follow_in(&rig, "", "Blog", &posts(0..1));
    let mut window = Window::on(&mut rig);
    window.click("Post 0, unread");
    window.see("Post 0, read");
    window.press(Modifiers::SHIFT, Key::F10);
    window.see("Export articles…");
    [Key::ArrowDown, Key::Enter].into_iter().for_each(|key| window.key(key));
    window.see("Post 0, unread");
}

#[test]
fn a_list_that_a_quick_click_opens_lies_above_its_dialog() {
    let mut rig = Rig::new();
    let mut window = Window::on(&mut rig);
    window.command("settings");
    for (list, option) in [("Theme", "Dark"), ("Usual list", "Cards"), ("Theme", "Light")] {
        let pos = window.rect_of(list).center();
        let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
        let tap = [true, false].map(|pressed| egui::Event::PointerButton { pos, button, pressed, modifiers });
        window.harness.input_mut().events.extend([egui::Event::PointerMoved(pos)].into_iter().chain(tap));
        window.click(option);
    }
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
}
