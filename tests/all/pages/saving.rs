use super::*;
use crate::support::*;
use dripfeed::engine::{Chore, Command, Outcome, PageSource};
use dripfeed::model::{DAY, EntryId, Mark, RuleAction};

fn save(rig: &Rig, source: PageSource) -> EntryId {
    match rig.attempt(Command::SavePage(source)) {
        Ok(Outcome::Saved(id, _)) => id,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_page_is_saved_once_with_its_images_and_is_kept() {
    let mut rig = Rig::new();
    rig.add_rule("wick", RuleAction::Tag("lamps".to_owned()));
    rig.settings(|settings| settings.retention_days = Some(1));
    let server = Server::new();
    server.serve("/lamp.png", png(300, 200));
    let address = server.serve("/keeper", article_page("The keeper", "<img src='/lamp.png' width=300 height=200>"));
    let id = save(&rig, PageSource::Typed(address.clone()));
    let short = server.reply("/short", Reply::redirect(301, &address));
    for again in [format!("{address}?utm_source=mail#top"), short] {
        assert_eq!(save(&rig, PageSource::Typed(again)), id);
    }
    let entry = rig.entry("The keeper");
    assert_eq!(
        (entry.author.unwrap().as_str(), entry.tags, rig.feed().title.as_str()),
        ("The night desk", vec!["lamps".to_owned()], "Saved")
    );
    assert_eq!((rig.search("wick").len(), server.hits("/lamp.png")), (1, 1));

    save(&rig, PageSource::Typed(server.serve("/plain", article_page("The keeper", "").replace("wick", "sails"))));
    rig.edit(dripfeed::model::Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.clock.advance(3 * DAY);
    rig.restart();
    rig.run(Command::Chore(Chore::Upkeep));
    assert_eq!((rig.entries().len(), rig.store().kept_images().unwrap().len()), (2, 1));
}

#[test]
fn offline_it_waits_and_is_then_the_same_article() {
    let mut rig = Rig::new();
    rig.add_rule("wick", RuleAction::Tag("lamps".to_owned()));
    let server = Server::new();
    let address = server.serve("/keeper", article_page("The keeper", ""));
    rig.attempt(Command::SavePageOffline(PageSource::Typed(address.clone()))).unwrap();
    rig.run(Command::GoOffline);
    let id = save(&rig, PageSource::Typed(address.clone()));
    assert_eq!((save(&rig, PageSource::Typed(address)), server.requests().len()), (id, 0));
    rig.run(Command::GoOnline);
    rig.restart_as_window();
    eventually(|| rig.search("wick") == ["The keeper"]);
    assert!(rig.ids() == [id] && !rig.entries()[0].updated && rig.entries()[0].revisions == 0);
    assert_eq!(rig.entries()[0].tags, ["lamps"]);
}

#[test]
fn what_is_no_page_is_refused_and_a_link_cannot_reach_a_private_host() {
    let rig = Rig::new();
    let server = Server::new();
    let failure = |address: String| rig.failure(Command::SavePage(PageSource::Typed(address)));
    assert!(failure(server.url("/missing")).contains("404"));
    assert!(failure(server.serve("/paper", "%PDF-1.7 and so on")).contains("PDF"));
    let linked = PageSource::Linked("http://private.example/page".to_owned(), Default::default());
    assert!(rig.attempt(Command::SavePage(linked)).is_err());
    assert!(rig.entries().is_empty() && rig.network.dialled.lock().iter().all(std::net::IpAddr::is_loopback));
}

#[test]
fn a_file_is_saved_with_the_images_beside_it_and_no_others() {
    let rig = Rig::new();
    std::fs::create_dir_all(rig.path("pages/Keeper files")).unwrap();
    std::fs::write(rig.path("pages/Keeper files/lamp.png"), png(300, 200)).unwrap();
    std::fs::write(rig.path("private.png"), png(301, 200)).unwrap();
    let page = article_page("Café at dusk", "<img src='Keeper%20files/lamp.png'><img src='../private.png'>");
    let in_latin_1: Vec<u8> =
        page.replace("<head>", "<head><meta charset=windows-1252>").chars().map(|c| c as u8).collect();
    std::fs::write(rig.path("pages/Keeper.html"), in_latin_1).unwrap();
    let ids = [(); 2].map(|()| save(&rig, PageSource::File(rig.path("pages/Keeper.html"))));
    assert_eq!(ids, [rig.entry("Café at dusk").id; 2]);
    assert_eq!(rig.store().article(ids[0]).unwrap().unwrap().body.html.matches("data:image/png").count(), 1);
}

#[test]
fn two_pages_that_give_one_address_are_both_saved() {
    let rig = Rig::new();
    let server = Server::new();
    for word in ["wick", "sails"] {
        let page = story_page(word).replace("<head>", "<head><link rel=canonical href='/blog/'>");
        save(&rig, PageSource::Typed(server.serve(&format!("/{word}"), page)));
    }
    assert_eq!([rig.search("wick").len(), rig.search("sails").len()], [1, 1]);
}

#[test]
fn a_notice_gives_way_to_the_article_and_saved_comes_back_from_the_trash() {
    let rig = Rig::new();
    let server = Server::new();
    let notice = "<html><title>Before you go on</title><meta name=description content='We use cookies.'><p>Agree?";
    let id = save(&rig, PageSource::Typed(server.serve("/story", notice)));
    let address = server.serve("/story", story_page("Sails"));
    assert_eq!((save(&rig, PageSource::Typed(address.clone())), rig.search("sails").len()), (id, 1));
    rig.edit(dripfeed::model::Edit::Unsubscribe(vec![rig.feed().id]));
    assert_eq!((save(&rig, PageSource::Typed(address)), rig.ids()), (id, vec![id]));
}

#[test]
fn undo_forgets_a_page_only_if_saving_made_it() {
    let rig = Rig::new();
    let server = Server::new();
    let address = server.serve("/keeper", article_page("The keeper", ""));
    let undo_of_saving = || match rig.attempt(Command::SavePage(PageSource::Typed(address.clone()))) {
        Ok(Outcome::Saved(_, report)) => report.undo,
        other => panic!("{other:?}"),
    };
    rig.run(Command::GoOffline);
    assert!(matches!(undo_of_saving(), dripfeed::model::Undo::By(_)));
    rig.run(Command::GoOnline);
    assert!(matches!(undo_of_saving(), dripfeed::model::Undo::Nothing));
    assert_eq!(rig.titles(), ["The keeper"]);
}
