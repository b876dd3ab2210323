//! Real parts for tests to stand on, and stand-ins for time, the network, the keyring and the speaker.

mod clock;
mod desktop;
mod keyring;
mod network;
mod rig;
mod server;
mod speaker;
mod sync_server;
mod watching;

pub use clock::{FakeClock, START};
pub use desktop::FakeDesktop;
pub use dripfeed::wording::Describe;
pub use keyring::FakeKeyring;
pub use network::FakeNetwork;
pub use rig::Rig;
pub use server::{Reply, Request, Server, ranged, tagged};
pub use speaker::{FakeSpeaker, Sound};
pub use sync_server::{Dialect, PASSWORD, SyncServer};
pub use watching::Watching;

use dripfeed::model::Time;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Only ends a test that would otherwise hang.
pub const GIVE_UP_AFTER: Duration = Duration::from_secs(60);

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < GIVE_UP_AFTER, "it never came to pass");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// The names of the files under a folder that hold this text.
pub fn files_holding(folder: &Path, text: &str) -> Vec<String> {
    let holds = |path: &PathBuf| {
        std::fs::read(path).is_ok_and(|bytes| bytes.windows(text.len()).any(|part| part == text.as_bytes()))
    };
    files_in(folder).into_iter().filter(holds).map(|path| path.file_name().unwrap().display().to_string()).collect()
}

/// An RSS item whose other fields follow from its title, unless they are set. An empty one is left out.
#[derive(Clone, Debug)]
pub struct Item {
    fields: Vec<(&'static str, String)>,
    extra: String,
}

pub fn item(title: &str) -> Item {
    let slug = title.to_lowercase().replace(' ', "-");
    let fields = [
        ("title", title.to_owned()),
        ("guid", format!("urn:{slug}")),
        ("link", format!("http://blog.test/{slug}")),
        ("description", format!("About {title}.")),
    ];
    Item { fields: fields.into(), extra: String::new() }.dated(START - 3600)
}

impl Item {
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.fields.retain(|(field, _)| *field != name);
        self.fields.push((name, value.to_owned()));
        self
    }

    pub fn text(self, html: &str) -> Self {
        self.with("description", html)
    }

    pub fn dated(self, time: Time) -> Self {
        self.with("pubDate", &time.to_string())
    }

    pub fn enclosing(self, url: &str) -> Self {
        self.holding(&format!(r#"<enclosure url="{}" type="audio/mpeg"/>"#, dripfeed::article::escape(url)))
    }

    pub fn holding(mut self, xml: &str) -> Self {
        self.extra += xml;
        self
    }
}

pub fn rss(items: &[Item]) -> String {
    let field = |(name, value): &(&str, String)| {
        if value.is_empty() { String::new() } else { format!("<{name}>{}</{name}>", dripfeed::article::escape(value)) }
    };
    let items: String = items
        .iter()
        .map(|item| format!("<item>{}{}</item>", item.fields.iter().map(field).collect::<String>(), item.extra))
        .collect();
    format!(r#"<rss version="2.0"><channel><title>Blog</title><link>http://blog.test/</link>{items}</channel></rss>"#)
}

pub fn rss_of(titles: &[&str]) -> String {
    rss(&titles.iter().map(|title| item(title)).collect::<Vec<_>>())
}

pub fn noise(seed: u64, length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

/// Six seconds of tone: 300 Hz, and 100 Hz more with each second.
pub fn sound(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/sound").join(name)).unwrap()
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// A square that changes its colour every tenth of a second.
pub fn gif(side: u32, frames: u8) -> Vec<u8> {
    let frame = |shade| {
        let square = image::RgbaImage::from_pixel(side, side, image::Rgba([shade, 0, 0, 255]));
        image::Frame::from_parts(square, 0, 0, image::Delay::from_numer_denom_ms(100, 1))
    };
    let mut bytes = Vec::new();
    image::codecs::gif::GifEncoder::new(&mut bytes).encode_frames((0..frames).map(frame)).unwrap();
    bytes
}

pub const SIGN_IN_PAGE: &str =
    "<!doctype html><html><head><title>Sign in</title></head><body><form></form></body></html>";

pub fn story_page(words: &str) -> String {
    let paragraph = format!(
        "<p>{words}, and then the story runs on for a good while, with commas, and with detail that the feed left out.</p>"
    );
    format!(
        "<html><head><title>Story</title></head><body><nav>Menu</nav><article>{}</article></body></html>",
        paragraph.repeat(8)
    )
}
