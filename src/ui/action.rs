//! Everything that the user can ask for. This one list feeds the menus, the keys, the palette and the help sheet.

use egui::{Event, Key, Modifiers};
use std::collections::BTreeMap;

macro_rules! actions {
    ($($group:expr => { $($name:ident => $label:expr, $keys:expr;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($name,)*)* }

        impl Action {
            pub fn groups() -> Vec<(&'static str, &'static [Self])> {
                vec![$(($group, &[$(Self::$name),*])),*]
            }

            pub fn label(self) -> &'static str {
                match self { $($(Self::$name => $label,)*)* }
            }

            fn default_keys(self) -> &'static [&'static str] {
                match self { $($(Self::$name => &$keys,)*)* }
            }
        }
    };
}

actions! {
    t!("action-group-moving") => {
        Next => t!("action-next"), ["j"];
        Previous => t!("action-previous"), ["k"];
        NextUnread => t!("action-next-unread"), ["n"];
        ReadOn => t!("action-read-on"), ["Space"];
        ReadBack => t!("action-read-back"), ["Shift+Space"];
        Down => t!("action-down"), ["Down"];
        Up => t!("action-up"), ["Up"];
        PageDown => t!("action-page-down"), ["PageDown"];
        PageUp => t!("action-page-up"), ["PageUp"];
        Top => t!("action-top"), ["Home"];
        Bottom => t!("action-bottom"), ["End"];
        PaneLeft => t!("action-pane-left"), ["Left"];
        PaneRight => t!("action-pane-right"), ["Right"];
        Open => t!("action-open"), ["Enter"];
        Back => t!("action-back"), ["Alt+Left"];
        Forward => t!("action-forward"), ["Alt+Right"];
        NextFeed => t!("action-next-feed"), ["]"];
        PreviousFeed => t!("action-previous-feed"), ["["];
        GoToday => t!("action-go-today"), ["1"];
        GoUnread => t!("action-go-unread"), ["2"];
        GoStarred => t!("action-go-starred"), ["3"];
        GoAll => t!("action-go-all"), ["4"];
        ExtendDown => t!("action-extend-down"), ["Shift+Down"];
        ExtendUp => t!("action-extend-up"), ["Shift+Up"];
        SelectAll => t!("action-select-all"), ["Ctrl+A"];
    }
    t!("action-group-articles") => {
        ToggleRead => t!("action-toggle-read"), ["m"];
        ToggleStar => t!("action-toggle-star"), ["s"];
        Tag => t!("action-tag"), ["t"];
        OpenInBrowser => t!("action-open-in-browser"), ["v"];
        OpenComments => t!("action-open-comments"), ["V"];
        CopyLink => t!("action-copy-link"), ["c"];
        Download => t!("action-download"), ["d"];
        SendTo => t!("action-send-to"), ["S"];
        FullText => t!("action-full-text"), ["f"];
        ShowChanges => t!("action-show-changes"), ["D"];
        Highlight => t!("action-highlight"), ["h"];
        Notes => t!("action-notes"), ["H"];
        SavePage => t!("action-save-page"), ["Ctrl+S"];
        RemoveSaved => t!("action-remove-saved"), [];
        Find => t!("action-find"), ["Ctrl+G"];
        Links => t!("action-links"), ["l"];
        Mute => t!("action-mute"), [];
        MarkAllRead => t!("action-mark-all-read"), ["A"];
        MarkAllReadAndGoOn => t!("action-mark-all-and-go-on"), ["N"];
        MarkOlderThanDay => t!("action-mark-older-day"), [];
        MarkOlderThanWeek => t!("action-mark-older-week"), [];
        MarkOlderThanMonth => t!("action-mark-older-month"), [];
        MarkAboveRead => t!("action-mark-above-read"), [];
        MarkBelowRead => t!("action-mark-below-read"), [];
        ExportArticles => t!("action-export-articles"), [];
        Undo => t!("action-undo"), ["Ctrl+Z"];
    }
    t!("action-group-feeds") => {
        AddFeed => t!("action-add-feed"), ["Ctrl+N"];
        Refresh => t!("action-refresh"), ["r"];
        RefreshAll => t!("action-refresh-all"), ["F5", "R"];
        Backfill => t!("action-backfill"), [];
        ChooseList => t!("action-choose-list"), [];
        StopRefresh => t!("action-stop-refresh"), ["Ctrl+."];
        NewFolder => t!("action-new-folder"), ["Ctrl+Shift+N"];
        ToggleFolder => t!("action-toggle-folder"), ["x"];
        CollapseAll => t!("action-collapse-all"), ["X"];
        ExpandAll => t!("action-expand-all"), [];
        SortByName => t!("action-sort-by-name"), [];
        HideReadFeeds => t!("action-hide-read-feeds"), ["U"];
        MoveUp => t!("action-move-up"), ["Alt+Up"];
        MoveDown => t!("action-move-down"), ["Alt+Down"];
        FeedSettings => t!("action-feed-settings"), ["e"];
        OpenSite => t!("action-open-site"), [];
        CopyFeedAddress => t!("action-copy-feed-address"), [];
        Rename => t!("action-rename"), ["F2"];
        Move => t!("action-move"), [];
        MoveToAccount => t!("action-move-to-account"), [];
        TogglePause => t!("action-toggle-pause"), [];
        Remove => t!("action-remove"), ["Delete"];
        AddAccount => t!("action-add-account"), [];
        Import => t!("action-import"), ["Ctrl+O"];
        Export => t!("action-export"), [];
        AddSamples => t!("action-add-samples"), [];
        PrepareOffline => t!("action-prepare-offline"), [];
        Trash => t!("action-trash"), [];
        WorkOffline => t!("action-work-offline"), [];
    }
    t!("action-group-views") => {
        Search => t!("action-search"), ["/", "Ctrl+F"];
        SaveSearch => t!("action-save-search"), [];
        Rules => t!("action-rules"), [];
        UnreadOnly => t!("action-unread-only"), ["u"];
        NewestFirst => t!("action-newest-first"), [];
        OldestFirst => t!("action-oldest-first"), [];
        QuietFirst => t!("action-quiet-first"), [];
        Rows => t!("action-rows"), ["Ctrl+1"];
        Lines => t!("action-lines"), ["Ctrl+2"];
        Cards => t!("action-cards"), ["Ctrl+3"];
        StyleAllLists => t!("action-style-all-lists"), [];
        MarkReadOnScroll => t!("action-mark-on-scroll"), [];
        ToggleSidebar => t!("action-toggle-sidebar"), ["b"];
        FocusMode => t!("action-focus-mode"), ["z"];
        WidenPane => t!("action-widen-pane"), ["Ctrl+Shift+Right"];
        NarrowPane => t!("action-narrow-pane"), ["Ctrl+Shift+Left"];
        LightTheme => t!("action-light-theme"), [];
        DarkTheme => t!("action-dark-theme"), [];
        SystemTheme => t!("action-system-theme"), [];
        Typography => t!("action-typography"), [];
        LargerText => t!("action-larger-text"), ["+", "="];
        SmallerText => t!("action-smaller-text"), ["-"];
        Activity => t!("action-activity"), ["i"];
        Downloads => t!("action-downloads"), ["Ctrl+J"];
    }
    t!("action-group-listening") => {
        PlayPause => t!("action-play-pause"), ["p"];
        PlayEpisode => t!("action-play-episode"), ["P"];
        SkipBack => t!("action-skip-back"), [","];
        SkipForward => t!("action-skip-forward"), ["."];
        PreviousChapter => t!("action-previous-chapter"), ["Ctrl+Left"];
        NextChapter => t!("action-next-chapter"), ["Ctrl+Right"];
        Slower => t!("action-slower"), ["Ctrl+["];
        Faster => t!("action-faster"), ["Ctrl+]"];
        Quieter => t!("action-quieter"), ["Ctrl+Down"];
        Louder => t!("action-louder"), ["Ctrl+Up"];
        AddToUpNext => t!("action-add-to-up-next"), ["q"];
        UpNext => t!("action-up-next"), ["Q"];
        NextEpisode => t!("action-next-episode"), ["Ctrl+Shift+Down"];
        TogglePlayed => t!("action-toggle-played"), [];
        PlayerSettings => t!("action-player-settings"), ["Z"];
        ClosePlayer => t!("action-close-player"), ["Ctrl+Shift+P"];
    }
    t!("action-group-dripfeed") => {
        ExportDownloads => t!("action-export-downloads"), [];
        CancelDownloads => t!("action-cancel-downloads"), [];
        VerifyDownloads => t!("action-verify-downloads"), [];
        BackUp => t!("action-back-up"), [];
        Restore => t!("action-restore"), [];
        Settings => t!("action-settings"), ["Ctrl+,"];
        Palette => t!("action-palette"), ["Ctrl+K"];
        Help => t!("action-help"), ["?"];
        CloseWindow => t!("action-close-window"), ["Ctrl+W"];
        Quit => t!("action-quit"), ["Ctrl+Q"];
    }
}

/// The user's changes to the keys, by action name.
pub type Rebound = BTreeMap<String, Vec<String>>;

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::groups().into_iter().flat_map(|(_, actions)| actions.iter().copied())
    }

    pub fn is_movement(self) -> bool {
        Self::groups()[0].1.contains(&self)
    }

    /// Whether holding its key down does it again and again. Nothing that changes the library does.
    pub fn repeats(self) -> bool {
        (self.is_movement() && self != Self::Open)
            || matches!(
                self,
                Self::SkipBack
                    | Self::SkipForward
                    | Self::Louder
                    | Self::Quieter
                    | Self::LargerText
                    | Self::SmallerText
                    | Self::WidenPane
                    | Self::NarrowPane
            )
    }

    pub fn keys(self, rebound: &Rebound) -> Vec<String> {
        rebound
            .get(&format!("{self:?}"))
            .cloned()
            .unwrap_or_else(|| self.default_keys().iter().map(|key| (*key).to_owned()).collect())
    }

    /// Its keys as this system names them.
    pub fn keys_text(self, rebound: &Rebound) -> String {
        Vec::from_iter(self.keys(rebound).iter().map(|chord| chord_text(chord))).join("  ")
    }

    pub fn on(chord: &str, rebound: &Rebound) -> Option<Self> {
        // A key that the user has given to one action outranks another's usual key.
        let having = Self::all().filter(|action| action.keys(rebound).iter().any(|key| key == chord));
        having.min_by_key(|action| !rebound.contains_key(&format!("{action:?}")))
    }

    /// Gives it this one key, or none, and takes the key from whatever had it.
    pub fn rebind(self, chord: Option<String>, rebound: &mut Rebound) {
        if let Some(former) = chord.as_ref().and_then(|chord| Self::on(chord, rebound)) {
            let others = former.keys(rebound).into_iter().filter(|key| Some(key) != chord.as_ref()).collect();
            rebound.insert(format!("{former:?}"), others);
        }
        rebound.insert(format!("{self:?}"), Vec::from_iter(chord));
    }
}

/// A chord as this system and this language name its keys.
pub fn chord_text(chord: &str) -> String {
    let name = |key| match key {
        "Ctrl" if cfg!(target_os = "macos") => "Cmd",
        "Ctrl" => t!("key-control"),
        "Shift" => t!("key-shift"),
        "Space" => t!("key-space"),
        "Delete" => t!("key-delete"),
        "Enter" => t!("key-enter"),
        "Home" => t!("key-home"),
        "End" => t!("key-end"),
        "PageUp" => t!("key-page-up"),
        "PageDown" => t!("key-page-down"),
        "Up" => "↑",
        "Down" => "↓",
        "Left" => "←",
        "Right" => "→",
        other => other,
    };
    Vec::from_iter(chord.split('+').map(name)).join("+")
}

/// The name of the keys in a key press, like "j", "A", "?" or "Ctrl+Shift+N". "Ctrl" is Cmd on macOS.
pub fn chord(event: &Event) -> Option<String> {
    let &Event::Key { key, pressed: true, modifiers: Modifiers { alt, shift, command, .. }, .. } = event else {
        return None;
    };
    let name = match key {
        Key::ArrowDown | Key::ArrowUp | Key::ArrowLeft | Key::ArrowRight => key.name(),
        Key::Minus => "-",
        _ => key.symbol_or_name(),
    };
    if ["Shift", "Control", "Alt", "Super"].iter().any(|modifier| name.starts_with(modifier)) {
        return None;
    }
    let is_letter = name.len() == 1 && name.chars().all(|c| c.is_ascii_alphabetic());
    if is_letter && !command && !alt {
        return Some(if shift { name.to_owned() } else { name.to_lowercase() });
    }
    // On many keyboards it takes Shift to type a sign at all.
    let prefixes = [(command, "Ctrl+"), (alt, "Alt+"), (shift && (is_letter || name.len() > 1), "Shift+")];
    Some(prefixes.iter().filter(|(held, _)| *held).map(|(_, prefix)| *prefix).chain([name]).collect())
}
