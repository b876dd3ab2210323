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
        ("<ul><li><a href='/p/N'>TITLE</a> - a short note about what this one is all about</li></ul>", "/p/N"),
        ("2026-01-0N <a href='/p/N'>TITLE</a><br>", "/p/N"),
        (
            "<a href='/p/N'><div>Jan 2, 2026</div><div>TITLE</div><div>A summary that runs on for longer than its title does.</div></a>",
            "/p/N",
        ),
        ("<p><a href='/p?t=N&sid=0123456789abcdef0123456789abcdef'>TITLE</a></p>", "/p?t=N"),
        ("<p><a href='/p/N;jsessionid=A1'>TITLE</a></p>", "/p/N"),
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

#[test]
fn a_date_above_its_headline_is_that_headlines() {
    let row = |day| format!("<p>2026-03-0{day}</p><h2><a href='/p/{day}'>What the tide brought on day {day}</a></h2>");
    let page = front_page(&(1..=4).map(row).collect::<String>());
    let page = ListPage::parse(&page, &"http://site.test/".parse().unwrap()).unwrap();
    let items = page.read(&page.choose(None).unwrap()).unwrap().items;
    let days: Vec<String> = items.iter().map(|item| item.published.unwrap().to_string()[8..10].to_owned()).collect();
    assert_eq!(days, ["01", "02", "03", "04"]);
}

#[test]
fn a_menu_is_not_taken_for_a_list() {
    let page = ListPage::parse(&front_page(""), &"http://site.test/".parse().unwrap()).unwrap();
    assert!(page.lists().iter().all(|list| list.first_title.split(' ').count() > 2));
}

#[test]
fn content_that_looks_like_clutter_stays() {
    let prose =
        "<p>The keeper wrote it all down, night after night, in a book that the damp had got into long before.</p>";
    let address = "http://site.test/2026/keeper".parse().unwrap();
    for (kept, html) in [
        ("How cookies work", "<h2 id='how-cookies-work'>How cookies work</h2>PROSE"),
        ("Social history", "<section id='social-history'><h2>Social history</h2>PROSE</section>"),
        ("1914", "<ul><li><span class='date'>1914</span> <b>The lamp went dark for four years</b></li></ul>PROSE"),
        ("data.csv", "<p><a href='/files/data.csv'>Download the data set</a></p>PROSE"),
        ("The brass lamp", "<h2><a href='/reviews/lamp'>The brass lamp</a></h2>PROSE"),
        ("Of wicks", "<p>Start with these:</p><ul><li><a href='/wicks'>Of wicks and oil</a></li></ul>PROSE"),
        ("would follow", "<p>Nobody knew what would follow that night.</p>"),
        ("out of copyright", "<p>His <em>Log</em> is long out of copyright.</p>"),
        ("Terms", "<h2>Terms</h2><dl><dt>Neap</dt><dd>A small tide</dd></dl>"),
        ("The view", "<h2>The view</h2><img src='/view.jpg' width='800' height='600'>"),
    ] {
        for opening in ["By noon the town was gone.", "“It began on 11 March 2020, and nobody noticed.”"] {
            let story = format!("<h1>Tides</h1><p>{opening}</p>{}{}", prose.repeat(5), html.replace("PROSE", prose));
            let page =
                article_in(&format!("<title>Tides | Town News</title><article>{story}</article>"), Some(&address));
            let page = page.unwrap().article;
            assert!(page.body.html.contains(kept) && page.body.html.contains(opening), "{kept}: {}", page.body.html);
            assert_eq!(page.title.unwrap(), "Tides");
        }
    }
}

#[test]
fn a_page_of_too_many_elements_is_refused() {
    let refusal = article_in(&"<p>x".repeat(dripfeed::model::MAX_PAGE_ELEMENTS + 1), None).err();
    assert_eq!(refusal, Some(dripfeed::model::ExtractError::TooManyElements));
}
