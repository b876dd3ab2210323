//! How each place's articles are listed.

use super::Shell;
use crate::model::{Edit, Feed, FeedOptions, ListStyle, Order, Scope};

impl Shell {
    /// The current place's own, else that of the nearest folder around it, else the general one.
    pub fn list_style(&self) -> ListStyle {
        let scope = &self.preferences.scope;
        let innermost = match *scope {
            Scope::Feed(id) => self.overview.feed(id).and_then(|feed| feed.folder),
            Scope::Folder(id) => Some(id),
            _ => None,
        };
        let mut places = [scope.clone()].into_iter().chain(self.overview.folders_from(innermost).map(Scope::Folder));
        let own = |place: Scope| self.preferences.own_list_styles.iter().find(|(each, _)| *each == place);
        let style = places.find_map(own).map_or(self.preferences.list_style, |(_, style)| *style);
        if self.serial().is_some() { ListStyle { order: Order::Oldest, ..style } } else { style }
    }

    /// The current feed, if its settings put its oldest first.
    fn serial(&self) -> Option<&Feed> {
        let Scope::Feed(id) = self.preferences.scope else { return None };
        self.overview.feed(id).filter(|feed| feed.options.oldest_first)
    }

    pub fn change_list_style(&mut self, change: impl FnOnce(&mut ListStyle)) {
        let mut style = self.list_style();
        change(&mut style);
        if let Some(feed) = self.serial().filter(|_| style.order != Order::Oldest) {
            self.edit(Edit::ConfigureFeed(feed.id, FeedOptions { oldest_first: false, ..feed.options.clone() }));
        }
        let scope = self.preferences.scope.clone();
        let mut styles = std::mem::take(&mut self.preferences.own_list_styles);
        styles.retain(|(each, _)| *each != scope && self.name_of(each).is_some());
        styles.push((scope, style));
        self.preferences.own_list_styles = styles;
    }

    pub fn style_all_lists(&mut self) {
        self.preferences.list_style = self.list_style();
        self.preferences.own_list_styles.clear();
    }
}
