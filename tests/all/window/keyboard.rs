use super::*;
use dripfeed::model::Outline;

impl Window {
    fn has_focus(&self, name: &str) -> bool {
        self.find(name).is_some_and(|node| node.is_focused())
    }
}

fn follow_many(rig: &Rig) {
    let outline = |number| Outline {
        url: Some(format!("http://blog.test/{number}")),
        title: Some(format!("Feed {number:02}")),
        ..Outline::default()
    };
    rig.import((0..60).map(outline).collect());
}

#[test]
fn an_articles_links_open_from_a_list() {
    let mut rig = Rig::new();
    let html = "<p id=n><a href=/1>first</a> <a href=#n>note</a> <a href='/2?utm_source=a'>the <b>bold</b> one</a></p>";
    let _server = rig.follow(rss(&[item("A").text(html)]));
    let mut window = Window::on(&mut rig);
    window.key(Key::J);
    window.see("first");
    window.key(Key::L);
    window.enter("bold one");
    window.key(Key::L);
    window.see("Links and pictures");
    window.key(Key::ArrowDown);
    window.key(Key::Enter);
    assert_eq!(window.desktop.record.lock().opened, ["http://blog.test/2"; 2]);
}

#[test]
fn a_panel_that_opens_takes_the_keys_and_the_first_tab() {
    let mut rig = Rig::new();
    rig.settings(|settings| settings.refresh_automatically = false);
    follow_many(&rig);
    let mut window = Window::on(&mut rig);
    window.key(Key::I);
    window.see("Activity of Feed 00");
    window.key(Key::End);
    window.see("Activity of Feed 59");
    window.key(Key::Tab);
    window.key(Key::Tab);
    assert!(window.has_focus("Hosts"));
}

#[test]
fn a_rule_is_written_without_the_mouse() {
    let mut rig = Rig::new();
    let _server = rig.follow(rss_of(&["A"]));
    let mut window = Window::on(&mut rig);
    window.command("rules");
    window.write("tide");
    [Key::Tab, Key::Space, Key::ArrowDown, Key::ArrowDown, Key::ArrowDown].into_iter().for_each(|key| window.key(key));
    assert!(window.has_focus("Tag it"));
    [Key::Enter, Key::Tab].into_iter().for_each(|key| window.key(key));
    window.enter("sea");
    window.see("Tag it sea");
}

#[test]
fn the_palette_finds_a_tag_and_the_sidebar_holds_still_as_it_appears() {
    let mut rig = Rig::new();
    rig.settings(|settings| settings.refresh_automatically = false);
    let _server = rig.follow(rss_of(&["A"]));
    follow_many(&rig);
    let mut window = Window::on(&mut rig);
    window.click("A, unread");
    window.scroll(egui::pos2(100.0, 400.0), 400.0);
    let before = window.node("Feed 20, ").rect();
    window.key(Key::T);
    window.enter("zeppelin");
    window.key(Key::T);
    // The popover lists the tags that the sidebar has.
    window.until("the tag", |window| window.harness.query_by_role(egui::Role::CheckBox).is_some());
    window.key(Key::Escape);
    assert_eq!(window.node("Feed 20, ").rect(), before);
    window.command("zepp");
    window.see("zeppelin, 0");
}
