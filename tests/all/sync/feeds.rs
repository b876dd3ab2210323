use super::*;
use dripfeed::engine::Command;
use dripfeed::model::{Edit, Mark};

fn listed(server: &SyncServer) -> Vec<String> {
    server.state().feeds.iter().map(|feed| format!("{}/{}", feed.label, feed.title)).collect()
}

#[test]
fn titles_and_folders_go_both_ways_and_a_change_made_here_wins() {
    for dialect in BOTH {
        let (rig, server) = synced(dialect, &["A"]);
        server.state().feeds[0].title = "Theirs".to_owned();
        server.state().feeds[0].label = "Sea".to_owned();
        rig.refresh();
        assert_eq!((rig.places(), rig.store().folders().unwrap().len()), (vec!["Home/Sea/Theirs".to_owned()], 2));

        rig.edit(Edit::RenameFeed(rig.feed().id, "Ours & more".to_owned()));
        rig.edit(Edit::RenameFolder(rig.feed().folder.unwrap(), "Land".to_owned()));
        server.state().feeds[0].title = "Theirs again".to_owned();
        rig.refresh();
        assert_eq!([listed(&server), rig.places()], [["Land/Ours & more"], ["Home/Land/Ours & more"]]);

        rig.edit(Edit::MoveFeed { id: rig.feed().id, into: Some(rig.account().folder), before: None });
        rig.refresh();
        server.take_calls();
        rig.refresh();
        assert_eq!((rig.places(), server.take_calls().len()), (vec!["Home/Ours & more".to_owned()], 4));
        assert!(!listed(&server)[0].starts_with("Land"));
    }
}

#[test]
fn a_feed_that_the_server_drops_leaves_its_stars_and_comes_back_without_repeats() {
    let (rig, server) = synced(Dialect::Miniflux, &["A", "B"]);
    rig.mark("A", Mark::Starred);
    rig.refresh();
    let id = server.state().feeds[0].id.clone();
    server.state().unsubscribe(&id);
    rig.refresh();
    assert_eq!(rig.states(), ["A *"]);
    assert!(rig.store().feeds().unwrap()[0].trashed_at.is_some());
    server.state().subscribe("http://blog.test/feed", "Blog", None, &["A", "B", "C"]);
    rig.refresh();
    assert_eq!([rig.states(), states(&server)], [["A *", "B", "C"]; 2]);
}

#[test]
fn subscribing_and_unsubscribing_reach_the_server_and_can_be_undone() {
    for dialect in BOTH {
        let (rig, server) = synced(dialect, &[]);
        server.state().web.push(("http://new.test/feed".to_owned(), vec!["N"]));
        let add = |address: &str| Command::AddToAccount {
            account: rig.account().id,
            address: address.to_owned(),
            folder: Some("Sea".to_owned()),
        };
        assert!(rig.failure(add("http://gone.test/feed")).contains("could not subscribe"));
        assert_eq!(rig.account().error, None);
        rig.run(add("http://new.test/feed"));
        assert!(rig.run(add("http://new.test/feed")).describe().contains("already"));
        assert_eq!(listed(&server), ["News/Blog", "Sea/Blog"]);

        rig.mark("N", Mark::Read);
        let removal = rig.edit(Edit::Unsubscribe(vec![rig.feeds()[1].id]));
        rig.refresh();
        assert_eq!(listed(&server), ["News/Blog"]);
        rig.undo(removal);
        rig.refresh();
        assert_eq!(
            [listed(&server), states(&server), rig.states()],
            [vec!["News/Blog", "Sea/Blog"], vec!["N r"], vec!["N r"]]
        );
    }
}

#[test]
fn local_feeds_move_to_an_account_with_their_marks_unless_the_server_cannot_fetch_them() {
    for dialect in BOTH {
        let (rig, server) = synced(dialect, &[]);
        let publisher = rig.follow(rss_of(&["New", "Read", "Starred", "Old"]));
        let _intranet = rig.follow(rss_of(&["Inside"]));
        rig.mark("Read", Mark::Read);
        rig.mark("Starred", Mark::Starred);
        rig.mark("Old", Mark::Starred);
        server.state().web.push((publisher.url("/feed"), vec!["Starred", "Read", "New", "Newer"]));
        let feeds: Vec<_> = rig.feeds()[1..].iter().map(|feed| feed.id).collect();
        rig.edit(Edit::RenameFeed(feeds[0], "Mine".to_owned()));
        let report = rig.run(Command::MoveToAccount { feeds, into: rig.account().folder });
        assert_eq!(report.notes.len(), 1);
        assert_eq!(states(&server), ["New", "Newer", "Read r", "Starred *"]);
        assert_eq!(rig.states(), ["Inside", "New", "Newer", "Old *", "Read r", "Starred *"]);
        assert_eq!(rig.places(), ["Home/News/Blog", "Home/Mine", "Blog"]);
        rig.refresh();
        assert_eq!((publisher.hits("/feed"), server.state().feeds[1].title.as_str()), (1, "Mine"));
    }
}

#[test]
fn an_accounts_feeds_and_folders_stay_flat_and_within_it() {
    let (rig, _server) = synced(Dialect::Miniflux, &[]);
    let feed = rig.feed();
    for edit in [
        Edit::MoveFeed { id: feed.id, into: None, before: None },
        Edit::MoveFolder { id: feed.folder.unwrap(), into: None, before: None },
        Edit::NewFolder { parent: feed.folder, name: "Deeper".to_owned() },
        Edit::RemoveFolder(rig.account().folder),
    ] {
        assert!(rig.failure(Command::Edit(edit)).contains("account"));
    }
    assert_eq!(rig.places(), ["Home/News/Blog"]);
}
