//! The window, driven as a person would: by the names of its controls, and by keys.

mod accounts;
mod background;
mod feeds;
mod history;
mod keyboard;
mod languages;
mod listening;
mod lists;
mod pages;
mod reading;
mod rows;
mod safety;
mod sidebar;
mod triage;
mod undo;
mod widths;

use crate::support::*;

use dripfeed::ui::App;

use egui::{Key, Modifiers, OutputCommand};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use std::cell::Cell;
use std::rc::Rc;

/// Draws nothing, and counts the textures that it is given.
#[derive(Clone, Default)]
struct Uploads(Rc<Cell<usize>>);

impl egui_kittest::TestRenderer for Uploads {
    fn handle_delta(&mut self, delta: &mut egui::TexturesDelta) {
        self.0.set(self.0.get() + delta.set.len());
        delta.clear();
    }
}

pub struct Window {
    uploads: Uploads,
    harness: Harness<'static, App>,
    desktop: Rc<FakeDesktop>,
    copied: String,
}

impl Window {
    /// Takes the library over from the rig's engine.
    pub fn on(rig: &mut Rig) -> Self {
        Self::launched(rig, None)
    }

    pub fn launched(rig: &mut Rig, link: Option<String>) -> Self {
        rig.stop();
        let desktop = Rc::new(FakeDesktop { home: rig.path("home"), ..FakeDesktop::default() });
        let app = App::new(Some(rig.library.folder().into()), rig.options.clone(), desktop.clone(), link).unwrap();
        let uploads = Uploads::default();
        let builder = Harness::builder()
            .renderer(uploads.clone())
            .with_size([1280.0, 800.0])
            .with_step_dt(0.05)
            .with_max_steps(1000)
            .allow_missing_glyphs();
        let mut window = Self {
            harness: builder.build_eframe(|start| app.shown_in(&start.egui_ctx)),
            desktop,
            uploads,
            copied: String::new(),
        };
        window.steps(3);
        window
    }

    fn steps(&mut self, count: usize) {
        for _ in 0..count {
            self.harness.step();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(text) = command {
                    self.copied.clone_from(text);
                }
            }
        }
    }

    fn names(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true);
        nodes.filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value())).collect()
    }

    /// The last control with this name, or failing that with a name that holds it. The last lies on top.
    fn find(&self, name: &str) -> Option<Node<'_>> {
        let named = |node: &Node| node.accesskit_node().label().or(node.accesskit_node().value()).unwrap_or_default();
        let nodes: Vec<_> = self.harness.query_all_by(|node| node.role() != egui::Role::TextRun).collect();
        nodes
            .iter()
            .rfind(|node| named(node) == name)
            .or_else(|| nodes.iter().rfind(|node| named(node).contains(name)))
            .copied()
    }

    #[track_caller]
    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let started = std::time::Instant::now();
        while !holds(self) {
            assert!(started.elapsed() < GIVE_UP_AFTER, "never saw {what} among {:?}", self.names());
            std::thread::sleep(std::time::Duration::from_millis(3));
            self.steps(1);
        }
        self.harness.check_accessibility();
    }

    #[track_caller]
    fn see(&mut self, name: &str) {
        self.until(name, |window| window.find(name).is_some());
    }

    #[track_caller]
    fn see_no(&mut self, name: &str) {
        self.until(&format!("no {name}"), |window| window.find(name).is_none());
    }

    #[track_caller]
    fn node(&mut self, name: &str) -> Node<'_> {
        self.see(name);
        // Menus and dialogs take a frame or two to find their place, and a quick second click would be a double one.
        self.steps(8);
        self.see(name);
        self.find(name).unwrap()
    }

    #[track_caller]
    fn click(&mut self, name: &str) {
        self.node(name).click();
        self.steps(2);
    }

    #[track_caller]
    fn menu(&mut self, of: &str, item: &str) {
        self.node(of).click_secondary();
        self.click(item);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.steps(3);
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    /// Types into whatever has the caret.
    fn write(&mut self, text: &str) {
        self.until("a caret", |window| window.harness.ctx.text_edit_focused());
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.steps(2);
    }

    fn enter(&mut self, text: &str) {
        self.write(text);
        self.key(Key::Enter);
    }

    fn command(&mut self, name: &str) {
        self.press(Modifiers::COMMAND, Key::K);
        self.enter(name);
    }

    fn give_path(&mut self, path: &std::path::Path) {
        self.see("Path");
        self.enter(&path.to_string_lossy());
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(egui::vec2(width, height));
        self.steps(3);
    }

    #[track_caller]
    fn rect_of(&mut self, name: &str) -> egui::Rect {
        self.node(name).rect()
    }

    fn focused(&self) -> Option<Node<'_>> {
        self.harness.query_all_by(|node| node.is_focused() && node.role() != egui::Role::Window).next()
    }

    fn drag(&mut self, from: egui::Pos2, to: egui::Pos2) {
        self.harness.hover_at(from);
        self.harness.drag_at(from);
        self.steps(1);
        for share in [0.5, 1.0] {
            self.harness.hover_at(from.lerp(to, share));
            self.steps(2);
        }
        self.harness.drop_at(to);
        self.steps(2);
    }

    fn scroll(&mut self, over: egui::Pos2, points: f32) {
        self.harness.hover_at(over);
        let unit = egui::MouseWheelUnit::Point;
        let phase = egui::TouchPhase::Move;
        let source = egui::MouseWheelSource::Wheel;
        self.harness.event(egui::Event::MouseWheel {
            unit,
            phase,
            source,
            delta: egui::vec2(0.0, -points),
            modifiers: Modifiers::NONE,
        });
        self.steps(12);
    }
}

/// Follows a feed with this title and these articles, in a folder unless that is empty.
fn follow_in(rig: &Rig, folder: &str, title: &str, items: &[Item]) -> Server {
    let server = Server::new();
    let url = Some(server.serve("/feed", rss(items)));
    let folder = folder.split('/').map(str::to_owned).collect();
    rig.import(vec![dripfeed::model::Outline { url, title: Some(title.to_owned()), folder, ..Default::default() }]);
    rig.run(dripfeed::engine::Command::Refresh(dripfeed::engine::Refresh::Feed(rig.feeds().last().unwrap().id)));
    server
}

/// "Post 0" is the newest, and each is an hour older than the one before.
fn posts(numbers: std::ops::Range<i64>) -> Vec<Item> {
    numbers.map(|number| item(&format!("Post {number}")).dated(START - 3600 * (number + 20))).collect()
}
