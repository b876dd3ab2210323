//! Parser speed on one core beside feed-rs, and how it grows with a feed's size.
//!
//! cargo bench --bench parse -- FILE...

use dripfeed::article;
use dripfeed::feed::{self, Charset};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// The best of several passes, in MB/s.
fn speed(files: &[Vec<u8>], parse: impl Fn(&[u8])) -> f64 {
    let pass = || {
        let started = Instant::now();
        files.iter().for_each(|bytes| parse(bytes));
        started.elapsed()
    };
    let best = (0..9).map(|_| pass()).min().unwrap_or(Duration::MAX);
    files.iter().map(Vec::len).sum::<usize>() as f64 / 1e6 / best.as_secs_f64()
}

fn report(name: &str, files: &[Vec<u8>]) {
    let ours = speed(files, |bytes| drop(black_box(feed::parse(bytes, Charset::default(), None))));
    let with_text = speed(files, |bytes| {
        let items = feed::parse(bytes, Charset::default(), None).map(|feed| feed.items).unwrap_or_default();
        items.iter().for_each(|item| drop(black_box(article::digest(&item.body.html))));
    });
    let theirs = speed(files, |bytes| drop(black_box(feed_rs::parser::parse(bytes))));
    let megabytes = files.iter().map(Vec::len).sum::<usize>() as f64 / 1e6;
    println!(
        "{name}, {megabytes:.1} MB: {ours:.0} MB/s, {with_text:.0} MB/s with plain text, feed-rs {theirs:.0} MB/s"
    );
}

fn main() {
    let mut files: Vec<Vec<u8>> = std::env::args().skip(1).filter_map(|path| std::fs::read(path).ok()).collect();
    // Giving up early on a file would count as speed.
    files.retain(|bytes| {
        feed_rs::parser::parse(&bytes[..]).is_ok() && feed::parse(bytes, Charset::default(), None).is_ok()
    });
    if !files.is_empty() {
        report(&format!("{} files", files.len()), &files);
    }
    for items in [1_000, 10_000] {
        let text = "&lt;p&gt;Some words &amp;amp; a &lt;a href=\"/x\"&gt;link&lt;/a&gt;.&lt;/p&gt;".repeat(32);
        let item = |n| {
            format!(
                "<item><title>Item {n}</title><guid>{n}</guid><pubDate>Sat, 02 Jan 2027 12:00:00 GMT</pubDate><description>{text}</description></item>"
            )
        };
        report(
            &format!("{items} items"),
            &[format!("<rss version=\"2.0\"><channel>{}</channel></rss>", (0..items).map(item).collect::<String>())
                .into_bytes()],
        );
    }
}
