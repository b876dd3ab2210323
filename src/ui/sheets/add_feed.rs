//! Adding a feed: paste, choose, preview, subscribe.

use super::{Flow, Sheet, SignIn, complain, explain, focus_once, folder_options, footer, text_field};
use crate::engine::{Command, Outcome, Ticket};
use crate::feed::discovery::Candidate;
use crate::model::{FolderId, Scope, Zone, human, tree};
use crate::ui::kit::text::Look;
use crate::ui::kit::theme::{self, Face, colors};
use crate::ui::kit::{input, widgets};
use crate::ui::shell::intent::Intent;
use crate::ui::shell::{After, Shell};
use egui::Ui;
use url::Url;

#[derive(Default)]
pub struct AddFeed {
    address: String,
    focus_address: bool,
    focus_next: bool,
    /// Look the address up without waiting for Enter.
    look_now: bool,
    asked: Option<Ticket>,
    error: Option<String>,
    sign_in: Option<SignIn>,
    choices: Option<(Vec<Candidate>, Zone)>,
    chosen: Option<(Url, Zone)>,
    preview: Option<Preview>,
    folder: Option<FolderId>,
    new_folder: String,
}

struct Preview {
    url: String,
    title: String,
    entries: usize,
    latest: Vec<String>,
}

impl AddFeed {
    pub fn new(address: String, folder: Option<FolderId>) -> Self {
        Self { look_now: !address.is_empty(), focus_address: true, address, folder, ..Self::default() }
    }

    fn look(&mut self, shell: &mut Shell) {
        self.closing(shell);
        let command = Command::Discover {
            address: self.address.clone(),
            credentials: self.sign_in.as_ref().and_then(SignIn::credentials),
            choice: self.chosen.clone(),
        };
        (self.asked, self.error, self.preview) = (Some(shell.ask(command)), None, None);
    }

    fn take_reply(&mut self, shell: &mut Shell) -> Flow {
        let Some(reply) = shell.reply_to(&mut self.asked) else { return Flow::Stay };
        self.focus_next = true;
        match reply {
            Ok(Outcome::Following(feed, report)) => {
                shell.tell(report.message, None);
                shell.intents.push(Intent::Show(Scope::Feed(feed)));
                return Flow::Close;
            }
            Ok(Outcome::Preview { url, title, entries, latest }) => {
                self.preview = Some(Preview { url, title, entries, latest })
            }
            Ok(Outcome::Choices(candidates, zone)) => self.choices = Some((candidates, zone)),
            Ok(Outcome::NeedsSignIn(why)) => {
                (self.error, self.sign_in) = (Some(why), Some(self.sign_in.take().unwrap_or_default()))
            }
            Ok(Outcome::Done(_)) => {}
            Err(why) => (self.error, self.focus_address) = (Some(why), true),
        }
        Flow::Stay
    }

    /// Says whether another was chosen.
    fn offer_choices(&mut self, ui: &mut Ui) -> bool {
        let Some((candidates, zone)) = &self.choices else { return false };
        explain(ui, "This site offers several feeds. Choose one:");
        let before = self.chosen.clone();
        for Candidate { url, title } in candidates {
            let label = if title.is_empty() { url.to_string() } else { format!("{title}  ·  {}", url.path()) };
            let button = ui.radio_value(&mut self.chosen, Some((url.clone(), *zone)), human::shorten(&label, 66));
            focus_once(ui, &button, &mut (before.is_none() && std::mem::take(&mut self.focus_next)));
        }
        self.chosen != before
    }

    fn show_preview(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let Some(preview) = &self.preview else { return };
        egui::Frame::new()
            .fill(colors(ui).reader)
            .stroke(colors(ui).line())
            .corner_radius(theme::CARD_RADIUS)
            .inner_margin(12)
            .show(ui, |ui| {
                ui.take_available_width();
                ui.spacing_mut().item_spacing.y = 5.0;
                widgets::title(ui, &preview.title);
                explain(ui, &human::plural(preview.entries, "article"));
                for title in &preview.latest {
                    widgets::words(ui, title, &Look::line(Face::Regular, theme::TEXT, colors(ui).text));
                }
            });
        widgets::choice(ui, "Folder", &mut self.folder, &folder_options(shell));
        let new_folder = text_field(ui, "New folder", &mut self.new_folder, "Optional");
        let subscribe = footer(ui, |ui| widgets::primary_button(ui, "Subscribe"));
        focus_once(ui, &subscribe, &mut self.focus_next);
        if (subscribe.clicked() || input::submitted(ui, &new_folder)) && self.asked.is_none() {
            let mut folder =
                self.folder.and_then(|id| tree::paths(&shell.overview.folders).remove(&id)).unwrap_or_default();
            folder.push(self.new_folder.clone());
            self.asked = Some(shell.ask(Command::Subscribe { url: preview.url.clone(), folder }));
        }
    }
}

impl Sheet for AddFeed {
    fn title(&self) -> String {
        "Add a feed".to_owned()
    }

    fn body(&mut self, ui: &mut Ui, shell: &mut Shell) -> Flow {
        let flow = self.take_reply(shell);
        let field = input::show(
            ui,
            "Address",
            input::line(&mut self.address, "The address of a feed, a site, a channel or a profile"),
        );
        focus_once(ui, &field, &mut self.focus_address);
        if field.changed() {
            self.closing(shell);
            // Credentials were typed for the address before.
            *self = Self { address: std::mem::take(&mut self.address), folder: self.folder, ..Self::default() };
        }
        let mut look = std::mem::take(&mut self.look_now) | input::submitted(ui, &field) | self.offer_choices(ui);
        complain(ui, self.error.as_ref());
        if self.preview.is_some() {
            self.show_preview(ui, shell);
        } else {
            look |= self.sign_in.as_mut().is_some_and(|sign_in| sign_in.fields(ui, &mut self.focus_next));
            footer(ui, |ui| {
                look |= ui
                    .add_enabled_ui(self.asked.is_none(), |ui| widgets::primary_button(ui, "Find feed"))
                    .inner
                    .clicked();
                if self.asked.is_some() {
                    ui.weak("Looking…");
                }
            });
        }
        if look && !self.address.trim().is_empty() {
            self.look(shell);
        }
        flow
    }

    fn closing(&mut self, shell: &mut Shell) {
        if let Some(ticket) = self.asked.take() {
            shell.forget_reply(Some(ticket));
            shell.send(Command::StopTask(ticket), After::Ignore);
        }
    }
}
