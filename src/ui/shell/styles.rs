//! How each place's articles are listed.

use super::Shell;
use crate::model::{ListStyle, Scope};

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
        places.find_map(own).map_or(self.preferences.list_style, |(_, style)| *style)
    }

    pub fn change_list_style(&mut self, change: impl FnOnce(&mut ListStyle)) {
        let mut style = self.list_style();
        change(&mut style);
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
