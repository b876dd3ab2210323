//! What drawing needs, what it yields, and what every link does.

use crate::article::Selection;
use crate::article::{GroupId, Image, links};
use crate::engine::{Command, PageSource};
use crate::model::{Entry, Highlight};
use crate::ui::kit::scroller::Scroller;
use crate::ui::kit::widgets;
use crate::ui::reader::flow::Flow;
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{OnReply, Shell};
use egui::{CursorIcon, Rect, Response, Ui};
use std::collections::{HashMap, HashSet};

pub struct Painter<'a> {
    pub shell: &'a mut Shell,
    pub entry: &'a Entry,
    pub flow: &'a Flow,
    pub marks: Marks<'a>,
    pub sideways: &'a mut HashMap<usize, (Scroller, f32)>,
    pub texts: Vec<Drawn>,
    pub requests: Vec<Request>,
}

pub struct Marks<'a> {
    pub selection: Option<Selection>,
    /// What "find" has found, and the one that it is at.
    pub found: &'a [Selection],
    pub highlighted: &'a [(Selection, Highlight)],
    pub current: Option<&'a Selection>,
    pub revealed: &'a HashSet<usize>,
}

/// Where one of a strip's texts was drawn.
pub struct Drawn {
    pub slot: usize,
    pub number: usize,
    pub rect: Rect,
}

pub enum Request {
    Jump(String),
    /// The anchor of a footnote, and where its mark is.
    OpenNote(String, Rect),
    Toggle(GroupId),
    /// Uncovers a block's spoilers.
    Reveal(usize),
    Enlarge(Image),
}

/// What an address in a menu is that of.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Link,
    Image,
}

impl Painter<'_> {
    /// The status bar shows it, where it covers no text.
    pub fn hint(&mut self, response: &Response, text: &str) {
        if response.hovered() || response.has_focus() {
            self.shell.hint(text);
        }
    }

    pub fn link(&mut self, response: Response, url: &str) {
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if let Some(anchor) = url.strip_prefix('#') {
            return self.requests.extend(response.clicked().then(|| Request::Jump(anchor.to_owned())));
        }
        if response.clicked() || response.middle_clicked() {
            self.shell.open_link(url);
        }
        widgets::context_menu(&response, |ui| self.address_items(ui, url, Target::Link));
        self.hint(&response, url);
    }

    pub fn address_items(&mut self, ui: &mut Ui, url: &str, target: Target) {
        let [open, copy, download] = match target {
            Target::Link => {
                [t!("reader-open-link-in-browser"), t!("reader-copy-link-address"), t!("reader-download-link")]
            }
            Target::Image => {
                [t!("reader-open-image-in-browser"), t!("reader-copy-image-address"), t!("reader-download-image")]
            }
        };
        if widgets::menu_item(ui, open) {
            self.shell.open_link(url);
        }
        if widgets::menu_item(ui, copy) {
            ui.ctx().copy_text(url.to_owned());
        }
        if target == Target::Link && links::is_web(url) && widgets::menu_item(ui, t!("reader-save-for-later")) {
            self.shell.save_page(PageSource::Linked(url.to_owned(), self.entry.feed));
        }
        if links::is_web(url) && widgets::menu_item(ui, download) {
            let mime = (target == Target::Link).then(|| "text/html".to_owned());
            self.shell.send(Command::DownloadFile { entry: self.entry.id, url: url.to_owned(), mime }, OnReply::Ignore);
            self.shell.intents.push(Intent::ShowDownloads);
        }
    }
}
