//! Web pages: following, saving and reading them whole, older posts, highlights and books.

mod backfill;
mod books;
mod extraction;
mod following;
mod highlights;
mod saving;

/// A site's front page, with a menu and a box of popular links around these items.
pub fn front_page(items: &str) -> String {
    let link = |name: &&str| format!("<li><a href='/{}'>{name}</a></li>", name.to_lowercase().replace(' ', "-"));
    let menu: String = ["Home", "About us", "Contact", "Jobs", "Shop", "Sign in"].iter().map(link).collect();
    let popular: String =
        ["An old favourite that people still read", "Another piece from years ago", "The third of the old favourites"]
            .iter()
            .map(link)
            .collect();
    format!(
        "<!doctype html><html><head><title>Harbour news</title></head><body><nav><ul class='menu'>{menu}</ul></nav>\
         <main>{items}</main><aside><ul class='old'>{popular}</ul></aside><footer>{menu}</footer></body></html>"
    )
}

pub fn news(numbers: std::ops::Range<u32>) -> String {
    let item = |number| {
        format!(
            "<article class='post post-{number}'><h2><a href='/news/{number}'>The harbour report number {number}</a></h2>\
             <time datetime='2027-01-01T00:{number:02}:00Z'>Friday</time> <a href='/tag/sea'>Sea</a>\
             <p>What happened at the harbour, told at some length so that it makes a summary.</p></article>"
        )
    };
    front_page(&numbers.rev().map(item).collect::<String>())
}

pub fn article_page(title: &str, extra: &str) -> String {
    let paragraph = "<p>The keeper climbed the stairs at dusk, trimmed the wick, and wrote the weather in the log.</p>";
    format!(
        "<!doctype html><html><head><title>{title}</title><meta name='author' content='The night desk'>\
         <meta property='article:published_time' content='2026-12-24T10:00:00Z'></head>\
         <body><nav>Menu</nav><article><h1>{title}</h1>{}{extra}{}</article></body></html>",
        paragraph.repeat(4),
        paragraph.repeat(4)
    )
}
