//! What is wrong with the feed in view, and the remedy.

use crate::model::{FeedStatus, Scope};
use crate::ui::kit::theme::colors;
use crate::ui::kit::widgets;
use crate::ui::remedy::Remedy;
use crate::ui::shell::Shell;
use crate::wording::states;
use egui::Ui;

pub fn show(ui: &mut Ui, shell: &mut Shell) {
    let Scope::Feed(id) = shell.preferences.scope else { return };
    let Some((feed, error)) = shell.overview.feed(id).and_then(|feed| Some((feed.clone(), states::trouble_of(feed)?)))
    else {
        return;
    };
    let is_late = feed.is_late(shell.now);
    let error = if is_late { t!("list-late", why = error) } else { error };
    let color = if !is_late && matches!(feed.state.status, FeedStatus::Failed | FeedStatus::Gone) {
        colors(ui).failed
    } else {
        colors(ui).waiting
    };
    let remedies = [Remedy::best_for(&feed), Remedy::Settings];
    if let Some(pressed) = widgets::banner(ui, &error, color, &remedies.map(Remedy::label)) {
        remedies[pressed].apply(shell, id);
    }
}
