use super::*;
use dripfeed::article;
use dripfeed::page::{ListPage, article_in};

fn links_of(items: &str) -> Vec<String> {
    let page = ListPage::parse(&front_page(items), &"http://site.test/news".parse().unwrap()).unwrap();
    let feed = page.read(&page.choose(None).unwrap()).unwrap();
    let line = |item: dripfeed::model::Incoming| {
        format!("{} {}", &item.url.unwrap()["http://site.test".len()..], item.title.unwrap())
    };
    feed.items.into_iter().map(line).collect()
}

#[test]
fn a_list_is_found_however_it_is_marked_up() {
    let layouts = [
        (
            "<h2><a href='/p/N'>TITLE</a></h2><p>Text with <a href='http://other.test/N'>a link to some other site</a> in it, and more words after that.</p>",
            "/p/N",
        ),
        ("<a class='card' href='/p/N'><img src='/N.png'><h3>TITLE</h3><p>A summary</p></a>", "/p/N"),
        (
            "<div class='row'><a href='/p/N'><img src='/N.png'></a><span>1 May</span><a href='/p/N?utm_source=x'>TITLE</a></div>",
            "/p/N",
        ),
        (
            "<section><h3>TITLE</h3><p>By <a href='/author/desk'>the desk</a></p><a href='/p/N'>Read more</a></section>",
            "/p/N",
        ),
        ("<dl><dt><a href='/p/N'>No. N</a></dt><dd><div class='list-title'>TITLE</div></dd></dl>", "/p/N"),
        ("<h2 id='vN'>TITLE</h2><ul><li>A change</li></ul>", "/news#vN"),
    ];
    for (layout, link) in layouts {
        let title = "What the tide brought in on day N";
        let each = |pattern: String| (1..=6).map(move |number| pattern.replace('N', &number.to_string()));
        let items: String = each(layout.replace("No.", "no.").replace("TITLE", title)).collect();
        assert_eq!(links_of(&items), each(format!("{link} {title}")).collect::<Vec<_>>(), "{layout}");
    }
}

#[test]
fn an_article_keeps_its_content_and_loses_what_surrounds_it() {
    let extra = "<div class='share-tools'>Share this story</div><p>Read also: <a href='/other'>A quite different story about boats</a></p>\
        <div class='wp-block-image'><img src='/lamp.jpg' width='800' height='600'><p class='image-caption'>The lamp</p></div>\
        <pre><code class='language-rust'>let date = <span class='meta'>now()</span>;</code></pre>\
        <table><tr><th>Day</th><th>Wind</th></tr><tr><td class='date'>Monday</td><td>Gale</td></tr></table>\
        <p>It was <span class='date'>a Tuesday</span> when <a href='/ship'>the ship</a> came in, and nobody was there to see it.</p>";
    let address = "http://site.test/2026/keeper".parse().unwrap();
    let page = article_in(&article_page("The keeper's night", extra), Some(&address)).unwrap().article;
    assert_eq!([page.title.unwrap(), page.author.unwrap()], ["The keeper's night", "The night desk"]);
    assert_eq!(page.published.unwrap().to_string(), "2026-12-24T10:00:00Z");
    let document = article::parse(&page.body);
    let markdown = article::export::markdown(&document);
    for kept in [
        "http://site.test/lamp.jpg",
        "The lamp",
        "```rust",
        "= now()",
        "| Monday",
        "a Tuesday",
        "(http://site.test/ship)",
    ] {
        assert!(markdown.contains(kept), "{kept} in {markdown}");
    }
    let text = document.running_text();
    for gone in ["Share this", "Read also", "Menu", "The lamp", "keeper's night"] {
        assert!(!text.contains(gone), "{gone} in {text}");
    }
}

#[test]
fn a_paywall_does_not_replace_a_longer_text() {
    use crate::support::*;
    let rig = Rig::new();
    let server = Server::new();
    let wall = server.serve("/wall", story_page("Subscribe to go on reading"));
    let _feed = rig.follow(rss(&[item("Long").with("link", &wall).text(&"All of the story. ".repeat(200))]));
    assert!(rig.failure(dripfeed::engine::Command::FetchFullText(rig.ids()[0])).contains("less text than the feed"));
    assert!(rig.store().article(rig.ids()[0]).unwrap().unwrap().best_body().html.starts_with("All of the story"));
}
