use super::*;
use crate::history::readers::{NEWSBOAT, library};

#[test]
fn the_first_run_offers_a_reader_that_it_finds_and_the_import_can_be_undone() {
    let mut rig = Rig::new();
    rig.settings(|settings| settings.refresh_automatically = false);
    library(&rig, "home/.newsboat", NEWSBOAT, "http://blog.test/feed");
    let mut window = Window::on(&mut rig);
    window.click("Import from Newsboat");
    window.see("Imported 1 feed and 4 articles");
    window.see("Mine, 1 unread");
    window.click("Undo");
    window.see("Import from Newsboat");
}

#[test]
fn a_search_is_exported_with_the_copies_that_its_list_folds() {
    let mut rig = Rig::new();
    let _servers = [rig.follow(rss_of(&["Fog", "Bells"])), rig.follow(rss_of(&["Fog"]))];
    let mut window = Window::on(&mut rig);
    window.key(Key::Slash);
    window.enter("fog");
    window.see_no("Bells, unread");
    window.command("export articles");
    window.click("Export…");
    window.give_path(&rig.path("fog.jsonl"));
    window.see("Exported 2 articles");
    assert_eq!(std::fs::read_to_string(rig.path("fog.jsonl")).unwrap().matches("\"title\":\"Fog\"").count(), 2);
}
