//! The first-run screen.

use super::action::Action;
use super::kit::theme::{self, colors};
use super::kit::{icons, widgets};
use super::shell::Shell;
use super::shell::intent::{Intent, PathRequest};
use crate::import::find_readers;
use crate::model::Program;
use egui::{Response, Ui};
use std::path::PathBuf;

#[derive(Default)]
pub struct Welcome {
    /// Looked for only once this screen is shown.
    readers: Option<Vec<(Program, PathBuf)>>,
}

impl Welcome {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let look = || shell.desktop.user_folders().map(|folders| find_readers(&folders)).unwrap_or_default();
        let readers = self.readers.get_or_insert_with(look);
        let advice = t!("welcome-follow-site-by-pasting");
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            widgets::empty_state(ui, icons::DROP, t!("welcome-welcome-to-dripfeed"), advice, |ui| {
                ui.spacing_mut().interact_size = egui::vec2(220.0, 30.0);
                if wide(ui, |ui| widgets::primary_button(ui, t!("welcome-add-a-feed"))).clicked() {
                    shell.act(Action::AddFeed);
                }
                for action in [Action::AddAccount, Action::Import, Action::AddSamples] {
                    if wide(ui, |ui| ui.button(action.label())).clicked() {
                        shell.act(action);
                    }
                }
                offer_readers(ui, shell, readers);
            })
        });
    }
}

fn wide(ui: &mut Ui, button: impl FnOnce(&mut Ui) -> Response) -> Response {
    let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    ui.allocate_ui_with_layout(ui.spacing().interact_size, layout, button).inner
}

fn offer_readers(ui: &mut Ui, shell: &mut Shell, readers: &[(Program, PathBuf)]) {
    if readers.is_empty() {
        return;
    }
    ui.add_space(theme::GAP);
    let offer = t!("welcome-readers-found");
    ui.label(egui::RichText::new(offer).color(colors(ui).secondary).line_height(Some(19.0)));
    for (program, path) in readers {
        let button = wide(ui, |ui| ui.button(t!("welcome-import-from", program = program.name())));
        if button.hovered() {
            shell.hint(&path.to_string_lossy());
        }
        if button.clicked() {
            shell.intents.push(Intent::UsePath(PathRequest::Import, path.clone()));
        }
    }
}
