//! Dripfeed's own exports.

use super::*;
use dripfeed::engine::ArticleFormat;
use dripfeed::model::{Edit, EntryId, Mark, Outline, RuleAction};

/// A library with something of all that a person can make.
fn lived_in() -> (Rig, Server) {
    let rig = Rig::new();
    let server = Server::new();
    let story = server.serve("/story", story_page("Whole"));
    let items = [
        item("Story").with("link", &story).with("category", "Sea"),
        item("Show \"one\": <b>").enclosing("http://blog.test/a.mp3").dated(START - 9000),
        item("Bare").with("guid", "").with("link", "").with("pubDate", ""),
    ];
    let folder = vec!["Sea".to_owned(), "North".to_owned()];
    let url = Some(server.serve("/feed", rss(&items)));
    rig.import(vec![Outline { url, title: Some("Mine".to_owned()), folder, ..Default::default() }]);
    rig.edit(Edit::NewFolder { parent: None, name: "Empty".to_owned() });
    rig.refresh();
    let _left = rig.follow(rss(&[item("Kept").dated(START - 20_000), item("Not kept")]));
    rig.mark("Kept", Mark::Starred);
    rig.edit(Edit::Unsubscribe(vec![rig.feeds()[1].id]));
    rig.mark("Story", Mark::Read);
    rig.edit(Edit::Tag { ids: vec![rig.entry("Story").id], name: "to do".to_owned() });
    rig.run(Command::FetchFullText(rig.entry("Story").id));
    rig.configure(rig.feed().id, |options| options.notify = true);
    rig.add_rule("sponsored", RuleAction::Tag("ads".to_owned()));
    rig.edit(Edit::SaveSearch { id: None, name: "Fog".to_owned(), query: "fog OR mist".to_owned() });
    (rig, server)
}

fn export(rig: &Rig, ids: Option<Vec<EntryId>>) -> String {
    rig.run(Command::ExportArticles { ids, format: ArticleFormat::JsonLines, path: rig.path("all.jsonl") });
    std::fs::read_to_string(rig.path("all.jsonl")).unwrap()
}

#[test]
fn the_export_comes_back_whole_however_it_was_saved() {
    let (old, _server) = lived_in();
    let lines = export(&old, None);
    let pretty = |line| format!("{:#}\r\n", serde_json::from_str::<serde_json::Value>(line).unwrap());
    let resaved = format!("\u{feff}{}", lines.lines().map(pretty).collect::<String>());
    for bytes in [lines.clone().into_bytes(), resaved.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        let new = Rig::new();
        let report = import(&new, &file(&new, "mine.txt", bytes));
        assert_eq!(export(&new, None), lines);
        assert_eq!(
            [new.states(), new.places(), new.search("whole tag:\"to do\"")],
            [old.states(), old.places(), vec!["Story".to_owned()]]
        );
        assert_eq!((new.store().folders().unwrap().len(), new.feed().options.notify), (3, true));
        new.refresh();
        assert_eq!(new.states(), old.states());
        new.undo(report);
        assert_empty(&new);
    }
}

#[test]
fn an_export_that_is_cut_anywhere_leaves_nothing_behind() {
    let lines = export(&lived_in().0, None);
    let rig = Rig::new();
    let mut random = fastrand::Rng::with_seed(1);
    let at_line_ends = lines.trim_end().match_indices('\n').map(|(at, _)| at + 1);
    for end in at_line_ends.chain(std::iter::repeat_with(|| random.usize(60..lines.len() - 2)).take(10)) {
        let words = rig.failure(Command::ImportFile(file(&rig, "cut.jsonl", &lines.as_bytes()[..end])));
        assert!(words.contains("cut short"), "{words}");
        assert_empty(&rig);
    }
    let newer = lines.replacen("\"version\":1", "\"version\":2", 1);
    assert!(rig.failure(Command::ImportFile(file(&rig, "new.jsonl", newer))).contains("Dripfeed, in version 2"));
}

#[test]
fn part_of_a_library_is_exported_with_its_feed_alone() {
    let (rig, _server) = lived_in();
    let lines = export(&rig, Some(vec![rig.entry("Kept").id]));
    let kind = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["type"].clone();
    assert_eq!(Vec::from_iter(lines.lines().map(kind)), ["dripfeed_export", "feed", "article", "end"]);
    let onto_library =
        Command::ExportArticles { ids: None, format: ArticleFormat::JsonLines, path: rig.library.database() };
    assert!(rig.failure(onto_library).contains("library"));
}

#[test]
fn markdown_has_marks_and_tags_in_its_front_matter_and_a_file_for_each_copy_of_a_story() {
    let (rig, _server) = lived_in();
    let _other = rig.follow(rss(&[item("Kept").dated(START - 20_000).text("A copy.")]));
    rig.run(Command::ExportArticles { ids: None, format: ArticleFormat::Markdown, path: rig.path("out") });
    let texts: Vec<String> =
        files_in(&rig.path("out")).iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let holding = |part: &str| texts.iter().filter(|text| text.contains(part)).count();
    assert_eq!(
        [
            texts.len(),
            holding("---\ntitle: \"Kept\"\n"),
            holding("read: true\nstarred: false\ntags: [\"to do\"]\n---\n")
        ],
        [5, 2, 1]
    );
}
