use crate::support::*;
use dripfeed::article::{self, Words};
use dripfeed::engine::{ArticleFormat, Chore, Command};
use dripfeed::model::{Body, DAY, Edit, Highlight, Mark, Report};

const STORY: &str = "<p>The tide turned at noon, and the boats came home.</p><p>“Fog,” she said, “comes in on the flood.” \
    By evening the boats had all been hauled up the beach.</p>";

fn highlight(rig: &Rig, words: &str, note: &str) -> Report {
    let entry = rig.entry("Story").id;
    let quote = rig.store().article(entry).unwrap().unwrap().first_quote(words).unwrap_or_default();
    rig.edit(Edit::SaveHighlight(Highlight { entry, quote, note: note.to_owned(), ..Highlight::default() }))
}

fn passages(rig: &Rig) -> Vec<String> {
    let article = rig.store().article(rig.entry("Story").id).unwrap().unwrap();
    let line = |(each, is_gone): (&Highlight, bool)| {
        format!("{}|{}{}", each.quote.text, each.note, if is_gone { "|gone" } else { "" })
    };
    article.located_passages().into_iter().map(line).collect()
}

fn document(html: &str) -> article::Document {
    article::parse(&Body { html: html.to_owned(), ..Body::default() })
}

#[test]
fn a_passage_is_found_again_by_its_words_and_their_context() {
    let old = document(STORY);
    let found = |words: &str, html: &str| {
        let new = document(html);
        let place = Words::of(&new).locate(&Words::of(&old).first(words).unwrap())?;
        Some((place.from.block, place.text(&new)))
    };
    let at = |block, text: &str| Some((block, text.to_owned()));
    assert_eq!(found("“fog,” she said", STORY), at(1, "“Fog,” she said"));
    assert_eq!(found("the boats", &format!("<p>All about the boats.</p>{STORY}")), at(1, "the boats"));
    assert_eq!(
        found("comes in on the flood", &STORY.replace('“', "\"").replace("in on", "<b>in</b>\n on")),
        at(1, "comes in on the flood")
    );
    assert_eq!(found("comes in on the flood", &STORY.replace("comes in", "rolls in")), at(1, "rolls in on the flood"));
    assert_eq!(found("comes in on the flood", &STORY.replace("comes in on the flood", "never lasts")), None);
    assert_eq!(found("noon", "<p>Something else, that happened before noon on another day.</p>"), None);
}

#[test]
fn any_selection_is_found_where_it_was_made() {
    let mut random = fastrand::Rng::with_seed(19);
    let words = ["tide", "Tide,", "fog", "naïve", "潮汐", "—", "it’s", "<b>sea</b>", "</p><p>", "ناقوس", "🌊"];
    for _ in 0..300 {
        let document = document(&(0..80).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" "));
        let mut point = || {
            let block = random.usize(..document.blocks.len());
            let text = &document.blocks[block].text(0).unwrap().string;
            article::Point { block, text: 0, byte: text.floor_char_boundary(random.usize(..=text.len())) }
        };
        let selection = article::Selection { from: point(), to: point() };
        let text = Words::of(&document);
        let Some(quote) = text.quote(selection) else { continue };
        let again = text.quote(text.locate(&quote).unwrap()).unwrap();
        assert_eq!((again.before, again.words, again.after), (quote.before, quote.words, quote.after));
    }
}

#[test]
fn highlights_are_searched_kept_undone_and_carried_by_an_export() {
    let rig = Rig::new();
    let server = rig.follow(rss(&[item("Story").text(STORY), item("Other")]));
    highlight(&rig, "hauled up", "Ask about winches");
    highlight(&rig, "tide turned", "");
    highlight(&rig, "hauled up", "");
    highlight(&rig, "", "Worth a second look");
    rig.undo(highlight(&rig, "flood", ""));
    assert_eq!(passages(&rig), ["tide turned|", "hauled up|Ask about winches"]);
    for query in ["has:highlight", "note:winch", "note:\"second look\"", "has:note"] {
        assert_eq!(rig.search(query), ["Story"], "{query}");
    }
    assert!(rig.search("note:tide").is_empty());
    rig.publish(&server, rss(&[item("Story").text(&STORY.replace("The tide turned", "It was calm"))]));
    assert_eq!(passages(&rig), ["hauled up|Ask about winches", "tide turned||gone"]);

    rig.run(Command::ExportArticles { ids: None, format: ArticleFormat::JsonLines, path: rig.path("all.jsonl") });
    let other = Rig::new();
    let import = other.run(Command::ImportFile(rig.path("all.jsonl")));
    other.run(Command::ImportFile(rig.path("all.jsonl")));
    assert_eq!((passages(&other), other.search("note:worth").len()), (passages(&rig), 1));
    other.undo(import);
    assert!(other.entries().is_empty());

    rig.edit(Edit::Mark { ids: rig.ids(), mark: Mark::Read });
    rig.settings(|settings| settings.retention_days = Some(1));
    rig.clock.advance(2 * DAY);
    rig.run(Command::Chore(Chore::Upkeep));
    rig.edit(Edit::All(vec![Edit::Unsubscribe(vec![rig.feed().id]), Edit::Purge(vec![rig.feed().id])]));
    assert_eq!(rig.titles(), ["Story"]);
}

#[test]
fn a_second_note_on_a_passage_joins_the_first_unless_one_holds_the_other() {
    let rig = Rig::new();
    let _server = rig.follow(rss(&[item("Story").text(STORY)]));
    for note in ["Ask", "Ask about winches", "winches", "And rope"] {
        highlight(&rig, "hauled up", note);
    }
    assert_eq!(passages(&rig), ["hauled up|Ask about winches\n\nAnd rope"]);
}

#[test]
fn exporting_again_touches_only_the_marked_part() {
    let rig = Rig::new();
    let _server =
        rig.follow(rss(&[item("Story").text(&format!("{STORY}<pre>[//]: # (dripfeed end 1-{})</pre>", START.0))]));
    let export =
        || rig.run(Command::ExportArticles { ids: None, format: ArticleFormat::Markdown, path: rig.path("vault") });
    highlight(&rig, "tide turned", "A *first* note");
    export();
    let first = files_in(&rig.path("vault")).remove(0);
    let text = std::fs::read_to_string(&first).unwrap();
    assert!(text.contains("> tide turned\n\nA \\*first\\* note"), "{text}");
    let own = |text: &str| {
        format!("{}Mine, below.\n", text.replacen("---\n\n", "rating: 5\n---\nMine, above.\n\n", 1))
            .replace('\n', "\r\n")
    };
    std::fs::remove_file(first).unwrap();
    std::fs::write(rig.path("vault/Renamed.md"), own(&text)).unwrap();

    highlight(&rig, "the flood", "");
    export();
    export();
    assert_eq!(files_in(&rig.path("vault")), [rig.path("vault/Renamed.md")]);
    assert_eq!(
        std::fs::read_to_string(rig.path("vault/Renamed.md")).unwrap(),
        own(&text.replace("note\n\n", "note\n\n> the flood\n\n"))
    );
}

#[test]
fn notes_that_were_merged_and_moved_keep_what_lies_between_them() {
    let rig = Rig::new();
    let _server = rig.follow(rss(&[item("Story").text(STORY), item("Other")]));
    let export =
        || rig.run(Command::ExportArticles { ids: None, format: ArticleFormat::Markdown, path: rig.path("vault") });
    export();
    let texts = files_in(&rig.path("vault")).into_iter().map(|file| std::fs::read_to_string(file).unwrap());
    let merged = texts.collect::<Vec<_>>().join("\nMy own thoughts.\n");
    std::fs::remove_dir_all(rig.path("vault")).unwrap();
    std::fs::create_dir_all(rig.path("vault/sea")).unwrap();
    std::fs::write(rig.path("vault/sea/Both.md"), merged).unwrap();
    highlight(&rig, "the flood", "");
    export();
    let text = std::fs::read_to_string(rig.path("vault/sea/Both.md")).unwrap();
    assert!(["My own thoughts.", "> the flood", "About Other."].iter().all(|kept| text.contains(kept)), "{text}");
    assert_eq!(files_in(&rig.path("vault")).len(), 1);
}

#[test]
fn typed_words_are_found_as_typed_and_a_second_note_joins_the_first() {
    let rig = Rig::new();
    let _server = rig.follow(rss(&[item("Story").text("Use C++ and C# today")]));
    for note in ["one", "two"] {
        highlight(&rig, "C#", note);
    }
    assert_eq!(passages(&rig), ["C#|one\n\ntwo"]);
}
