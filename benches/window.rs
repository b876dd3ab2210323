//! Times the window's work on a library, without painting. It changes what is read, so give it a copy.
//!
//! cargo bench --bench window -- DATA_DIR COMMON_WORD RARE_WORD
//!
//! With no arguments it times ordinary and very long articles.

#![allow(clippy::unwrap_used)]

use dripfeed::desktop::SystemDesktop;
use dripfeed::engine::{Command, Options, handoff};
use dripfeed::store::Library;
use dripfeed::ui::App;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, pos2};
use std::io::{Read, Write};
use std::time::{Duration, Instant};

const OVER_THE_LIST: Pos2 = pos2(420.0, 400.0);
const OVER_THE_ARTICLE: Pos2 = pos2(950.0, 500.0);

struct Bench {
    context: egui::Context,
    app: App,
    /// Every text of the last frame, with its place, as a screen reader is told them.
    texts: Vec<(Pos2, String)>,
    started: Instant,
}

impl Bench {
    fn on(data_dir: &std::path::Path) -> Self {
        let context = egui::Context::default();
        context.enable_accesskit();
        let app = App::new(Some(data_dir.into()), Options::default(), std::rc::Rc::new(SystemDesktop), None).unwrap();
        Self { app: app.shown_in(&context), context, texts: Vec::new(), started: Instant::now() }
    }

    /// Builds one frame, and returns how long that took.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(egui::Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 800.0)));
        let input =
            RawInput { screen_rect, events, time: Some(self.started.elapsed().as_secs_f64()), ..RawInput::default() };
        let started = Instant::now();
        let mut output = self.context.run_ui(input, |ui| {
            self.app.catch_up(&ui.ctx().clone());
            self.app.show(ui);
        });
        let took = started.elapsed();
        output.textures_delta.clear();
        let nodes = output.platform_output.accesskit_update.into_iter().flat_map(|update| update.nodes);
        let named = |(_, node): (_, egui::accesskit::Node)| {
            let corner = node.bounds()?.origin();
            Some((pos2(corner.x as f32, corner.y as f32), node.label().or(node.value())?.to_owned()))
        };
        self.texts = nodes.filter_map(named).collect();
        self.texts.sort_by_key(|(at, _)| (at.y as i32, at.x as i32));
        took
    }

    fn pane(&self, across: std::ops::Range<f32>) -> Vec<String> {
        self.texts
            .iter()
            .filter(|(at, _)| {
                across.contains(&at.x) && (if across.start > 600.0 { 80.0 } else { 110.0 }..760.0).contains(&at.y)
            })
            .map(|(at, text)| format!("{} {text}", at.y))
            .collect()
    }

    fn list(&self) -> Vec<String> {
        self.pane(240.0..610.0)
    }

    /// The list's first headlines, wherever they lie.
    fn titles(&self) -> Vec<String> {
        self.texts
            .iter()
            .filter(|(at, text)| (240.0..610.0).contains(&at.x) && text.len() > 25)
            .map(|(_, text)| text.clone())
            .take(4)
            .collect()
    }

    fn article(&self) -> Vec<String> {
        self.pane(610.0..1280.0)
    }

    fn shows(&self, text: &str) -> bool {
        self.texts.iter().any(|(_, shown)| shown.contains(text))
    }

    fn until(&mut self, holds: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < Duration::from_secs(30), "stuck at {:?}", self.texts);
            std::thread::sleep(Duration::from_millis(1));
            self.frame(Vec::new());
        }
    }

    /// The time from the events until a pane shows something else.
    fn time(&mut self, name: &str, events: Vec<Event>, pane: fn(&Self) -> Vec<String>) {
        let before = pane(self);
        let started = Instant::now();
        self.frame(events);
        self.until(|bench| pane(bench) != before && !pane(bench).is_empty());
        println!("{name}: {:.1?}", started.elapsed());
        self.rest();
    }

    fn rest(&mut self) {
        (0..25).for_each(|_| _ = (std::thread::sleep(Duration::from_millis(16)), self.frame(Vec::new())));
    }

    fn scroll(&mut self, name: &str, over: Pos2) {
        let unit = egui::MouseWheelUnit::Point;
        let phase = egui::TouchPhase::Move;
        let source = egui::MouseWheelSource::Wheel;
        let wheel =
            Event::MouseWheel { unit, phase, source, delta: egui::vec2(0.0, -40.0), modifiers: Modifiers::NONE };
        self.context.disable_accesskit();
        let mut frame = || {
            (std::thread::sleep(Duration::from_millis(12)), self.frame(vec![Event::PointerMoved(over), wheel.clone()]))
                .1
        };
        let mut frames: Vec<Duration> = (0..400).map(|_| frame()).collect();
        self.context.enable_accesskit();
        frames.sort();
        println!("{name}: median {:.2?}, 99th percentile {:.2?}", frames[200], frames[396]);
    }
}

fn press(modifiers: Modifiers, key: Key) -> Vec<Event> {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).into()
}

fn key(key: Key) -> Vec<Event> {
    press(Modifiers::NONE, key)
}

fn button(pos: Pos2, pressed: bool) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE },
    ]
}

/// Articles of several kinds, from a server of our own.
fn kinds_of_article() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/feed", listener.local_addr().unwrap());
    let section = |n| {
        format!(
            "<img src='/{n}.png'>{}",
            format!("<p>{}</p>", format!("Words <b>of</b> part {n}, and more of them. ").repeat(12)).repeat(10)
        )
    };
    let formula = |n| format!("<p>The sum \\(\\sum_{{i=1}}^{{{n}}} \\frac{{x_i^2}}{{\\sqrt{{{n}}}}}\\) is small.</p>");
    let line = |n| format!("let value_{n} = readings.iter().map(|each| each.metres * {n}.0).sum(); // Line {n}\n");
    let articles = [
        ("an ordinary article", section(1).replace("<img", "<br")),
        ("another", section(2).replace("<img", "<br").replace("Words", "Other words")),
        ("200 formulas", (0..200).map(formula).collect()),
        (
            "2,000 lines of code",
            format!("<pre><code class=language-rust>{}</code></pre>", (0..2000).map(line).collect::<String>()),
        ),
        ("1 MB with 200 images", (0..200).map(section).collect()),
    ];
    let item = |(title, html): &(&str, String)| {
        format!("<item><title>{title}</title><description><![CDATA[{html}]]></description></item>")
    };
    let feed = format!("<rss><channel>{}</channel></rss>", articles.iter().map(item).collect::<String>());
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_fn(1200, 700, |x, y| image::Rgb([x as u8, y as u8, 90]))
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    std::thread::spawn(move || {
        for (index, mut stream) in listener.incoming().flatten().enumerate() {
            let body = if index == 0 { feed.as_bytes() } else { png.get_ref() };
            let head = format!("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: {}\r\n\r\n", body.len());
            let _ = stream.read(&mut [0; 4096]).and_then(|_| stream.write_all(&[head.as_bytes(), body].concat()));
        }
    });
    let folder = tempfile::tempdir().unwrap();
    let library = Library::at(Some(folder.path().into()), Options::default().keyring).unwrap();
    let add = Command::Add { lookup: address.as_str().into(), folder: Vec::new() };
    handoff::run(&library, &Options::default(), &add, &|_| {}).unwrap();
    let mut bench = Bench::on(folder.path());
    bench.rest();
    for (title, _) in &articles {
        bench.time(&format!("open {title}"), key(Key::J), Bench::article);
        bench.scroll("a frame while scrolling it", OVER_THE_ARTICLE);
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [data_dir, searches @ ..] = &words[..] else { return kinds_of_article() };
    let mut bench = Bench::on(data_dir.as_ref());
    bench.until(|bench| bench.list().len() > 5);
    bench.rest();
    bench.frame(key(Key::Num3));
    bench.rest();
    bench.time("switch to All", key(Key::Num4), Bench::list);
    bench.time("switch to a feed", [key(Key::CloseBracket), key(Key::CloseBracket)].concat(), Bench::list);
    bench.time("switch to a folder", key(Key::OpenBracket), Bench::list);
    bench.frame(key(Key::CloseBracket));
    bench.rest();
    bench.time("switch to Unread", key(Key::Num2), Bench::list);
    bench.time("open an article", key(Key::J), Bench::article);
    bench.scroll("a frame while scrolling an article", OVER_THE_ARTICLE);
    let counts = |bench: &Bench| {
        let in_sidebar = bench.texts.iter().filter(|(at, _)| at.x < 240.0 && at.y < 700.0);
        in_sidebar.map(|(_, text)| text.clone()).collect()
    };
    bench.time("mark one article, counts included", key(Key::M), counts);
    let track = pos2(603.0, 500.0);
    bench.frame(vec![Event::PointerMoved(track)]);
    bench.time("jump along the list", button(track, true), Bench::list);
    bench.frame(button(track, false));
    bench.scroll("a frame while scrolling the list", OVER_THE_LIST);
    bench.frame(press(Modifiers::COMMAND, Key::Num3));
    bench.rest();
    bench.scroll("a frame while scrolling cards", OVER_THE_LIST);
    print_memory();
    bench.frame(press(Modifiers::COMMAND, Key::Num1));
    bench.rest();
    for word in searches {
        bench.frame(key(Key::Slash));
        bench.rest();
        bench.time(&format!("search for {word}"), vec![Event::Text(word.clone())], Bench::titles);
        bench.frame(key(Key::Escape));
        bench.rest();
    }
    bench.time("open Activity", key(Key::I), Bench::article);
    bench.frame([key(Key::I), key(Key::F5)].concat());
    bench.until(|bench| bench.shows("Refreshing"));
    bench.scroll("a frame while scrolling during a refresh", OVER_THE_LIST);
    bench.time("mark one article during a refresh", key(Key::M), counts);
    bench.until(|bench| !bench.shows("Refreshing"));
    bench.time("mark all read", press(Modifiers::SHIFT, Key::A), counts);
    bench.scroll("a frame while that is stored", OVER_THE_LIST);
    bench.until(|bench| bench.shows("Marked"));
    bench.time("undo that, in the counts", press(Modifiers::COMMAND, Key::Z), counts);
    print_memory();
}

fn print_memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .filter(|line| line.starts_with("VmHWM") || line.starts_with("VmRSS"))
        .for_each(|line| println!("{line}"));
}
