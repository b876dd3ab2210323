//! Which panes are in sight. It follows from the window's width and from the pane that the user is in.

use super::intent::Pane;

const THREE_PANES_FROM: f32 = 1000.0;
const TWO_PANES_FROM: f32 = 640.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub sidebar: bool,
    pub list: bool,
    pub reader: bool,
    /// The list and the article take turns in one place.
    pub is_stacked: bool,
    /// The sidebar is shown only by giving it the keys.
    pub is_narrow: bool,
}

#[derive(Clone, Copy)]
pub struct Circumstances {
    pub width: f32,
    /// Of the sidebar, the list and the reader, the one that had the keys last.
    pub front: Pane,
    pub hides_sidebar: bool,
    pub has_cards: bool,
    pub has_article: bool,
    pub is_focus_mode: bool,
}

impl Arrangement {
    pub fn of(
        Circumstances { width, front, hides_sidebar, has_cards, has_article, is_focus_mode }: Circumstances,
    ) -> Self {
        let is_narrow = width < if has_cards { TWO_PANES_FROM } else { THREE_PANES_FROM };
        let is_stacked = has_cards || width < TWO_PANES_FROM;
        let is_reading = front == Pane::Reader && has_article;
        let [sidebar, list, reader] = match front {
            _ if is_focus_mode => [false, false, true],
            Pane::Sidebar if width < TWO_PANES_FROM => [true, false, false],
            _ if is_stacked => [!is_narrow && !hides_sidebar, !is_reading, is_reading],
            _ if !is_narrow => [!hides_sidebar, true, true],
            Pane::Sidebar => [true, true, false],
            _ => [!has_article && !hides_sidebar, true, has_article || hides_sidebar],
        };
        Self { sidebar, list, reader, is_stacked, is_narrow }
    }
}
