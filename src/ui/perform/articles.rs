//! Actions on the chosen articles.

use crate::article::links;
use crate::engine::{ArticleFormat, Command};
use crate::model::{Mark, Scope};
use crate::ui::action::Action;
use crate::ui::sheets::tags::Tags;
use crate::ui::shell::After;
use crate::ui::shell::intent::Errand;
use crate::ui::window::Window;
use egui::Context;

/// Of a larger selection, only this many decide which way a toggle goes.
const MOST_LOOKED_AT: usize = 300;
const MOST_OPENED: usize = 20;

impl Window {
    pub(super) fn act_on_articles(&mut self, context: &Context, action: Action) {
        let (model, shell) = (&self.list.model, &mut self.shell);
        let (chosen, all) = (model.chosen(), &model.listing.ids);
        let entries: Vec<_> = chosen.iter().take(MOST_LOOKED_AT).filter_map(|&id| shell.entry(id)).collect();
        let urls: Vec<_> =
            entries.iter().filter_map(|entry| entry.url.as_deref()).map(links::without_tracking).collect();
        let after = if chosen.len() > 1 { After::Tell } else { After::Remember };
        match action {
            Action::MarkAllRead => {
                let view = self.list.view(shell);
                shell.mark(all.clone(), Mark::Read, view.query.is_empty().then_some(&view.scope), After::Tell);
            }
            Action::ExportMarkdown | Action::ExportHtml => {
                let is_all_starred = shell.preferences.scope == Scope::Starred && chosen.is_empty();
                let (ids, format) = (
                    if is_all_starred { all.clone() } else { chosen },
                    if action == Action::ExportHtml { ArticleFormat::Html } else { ArticleFormat::Markdown },
                );
                if ids.is_empty() {
                    shell.tell("Choose the articles to export, or go to Starred.", None)
                } else {
                    self.pick_path(Errand::ExportArticles(ids, format))
                }
            }
            _ if chosen.is_empty() => shell.tell("Choose an article first.", None),
            Action::MarkAboveRead => {
                shell.mark(all[..model.cursor_index().unwrap_or(0)].to_vec(), Mark::Read, None, After::Tell)
            }
            Action::MarkBelowRead => shell.mark(
                all[model.cursor_index().map_or(all.len(), |index| index + 1)..].to_vec(),
                Mark::Read,
                None,
                After::Tell,
            ),
            Action::ToggleRead => shell.mark(
                chosen,
                if entries.iter().all(|entry| entry.read) { Mark::Unread } else { Mark::Read },
                None,
                after,
            ),
            Action::ToggleStar => shell.mark(
                chosen,
                if entries.iter().all(|entry| entry.starred) { Mark::Unstarred } else { Mark::Starred },
                None,
                after,
            ),
            Action::Tag => self.open(Tags::new(chosen)),
            Action::OpenInBrowser | Action::CopyLink if urls.is_empty() => {
                shell.tell("This article has no web page.", None)
            }
            Action::OpenInBrowser if urls.len() > MOST_OPENED => {
                shell.tell(format!("At most {MOST_OPENED} articles are opened at once."), None)
            }
            Action::OpenInBrowser => urls.iter().for_each(|url| shell.open_link(url)),
            Action::CopyLink => {
                context.copy_text(urls.join("\n"));
                shell.tell("Copied.", None);
            }
            Action::Download => match chosen
                .into_iter()
                .filter(|&id| shell.entry(id).is_some_and(|entry| !entry.enclosures.is_empty()))
                .collect::<Vec<_>>()
            {
                none if none.is_empty() => {
                    shell.tell("There is no file here. A link or an image can be downloaded from its menu.", None)
                }
                ids => {
                    self.shows_downloads |= ids.len() > 1;
                    shell.send(Command::Download(ids), After::Ignore);
                }
            },
            _ => {}
        }
    }
}
