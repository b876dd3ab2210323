//! Everything that the user can ask for. This one list feeds the menus, the keys, the palette and the help sheet.

use egui::{Event, Key, Modifiers};
use std::collections::BTreeMap;

macro_rules! actions {
    ($($group:literal { $($name:ident $label:literal $keys:expr,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($($name,)*)* }

        impl Action {
            pub const GROUPS: &[(&str, &[Self])] = &[$(($group, &[$(Self::$name),*])),*];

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
    "Moving" {
        Next "Next article" ["j"],
        Previous "Previous article" ["k"],
        NextUnread "Next unread" ["n"],
        ReadOn "Scroll, then next unread" ["Space"],
        ReadBack "Scroll back" ["Shift+Space"],
        Down "Down in this pane" ["Down"],
        Up "Up in this pane" ["Up"],
        PageDown "Page down" ["PageDown"],
        PageUp "Page up" ["PageUp"],
        Top "To the top" ["Home"],
        Bottom "To the bottom" ["End"],
        PaneLeft "Pane to the left" ["Left"],
        PaneRight "Pane to the right" ["Right"],
        NextFeed "Next feed" ["]"],
        PreviousFeed "Previous feed" ["["],
        GoToday "Go to Today" ["1"],
        GoUnread "Go to Unread" ["2"],
        GoStarred "Go to Starred" ["3"],
        GoAll "Go to All" ["4"],
        ExtendDown "Select down" ["Shift+Down"],
        ExtendUp "Select up" ["Shift+Up"],
        SelectAll "Select all" ["Ctrl+A"],
    }
    "Articles" {
        ToggleRead "Mark read or unread" ["m"],
        ToggleStar "Star or unstar" ["s"],
        Tag "Tags…" ["t"],
        OpenInBrowser "Open in browser" ["v"],
        CopyLink "Copy link" ["c"],
        Download "Download" ["d"],
        FullText "Full text or feed's text" ["f"],
        ShowChanges "Show or hide changes" ["h"],
        Find "Find in article" ["Ctrl+G"],
        Links "Links and pictures…" ["l"],
        Mute "Mute selected word…" [],
        MarkAllRead "Mark all read" ["A"],
        MarkAboveRead "Mark above read" [],
        MarkBelowRead "Mark below read" [],
        ExportMarkdown "Export as Markdown…" [],
        ExportHtml "Export as HTML…" [],
        Undo "Undo" ["Ctrl+Z"],
    }
    "Feeds" {
        AddFeed "Add feed…" ["Ctrl+N"],
        Refresh "Refresh" ["r"],
        RefreshAll "Refresh all" ["F5", "R"],
        StopRefresh "Stop refreshing" ["Ctrl+."],
        NewFolder "New folder…" ["Ctrl+Shift+N"],
        ToggleFolder "Open or close folder" ["x"],
        FeedSettings "Feed settings…" ["e"],
        OpenSite "Open home page" [],
        CopyFeedAddress "Copy feed address" [],
        Rename "Rename…" ["F2"],
        Move "Move to folder…" [],
        TogglePause "Pause or resume feed" [],
        Remove "Unsubscribe or remove" ["Delete"],
        Import "Import subscriptions…" ["Ctrl+O"],
        Export "Export subscriptions…" [],
        AddSamples "Try sample feeds" [],
        PrepareOffline "Prepare for offline…" [],
        WorkOffline "Work offline" [],
    }
    "Views" {
        Search "Search" ["/", "Ctrl+F"],
        SaveSearch "Save this search…" [],
        Rules "Rules…" [],
        UnreadOnly "Unread only" ["u"],
        NewestFirst "Newest first" [],
        OldestFirst "Oldest first" [],
        QuietFirst "Quiet feeds first" [],
        Compact "Compact rows" [],
        LightTheme "Light theme" [],
        DarkTheme "Dark theme" [],
        SystemTheme "The system's theme" [],
        LargerText "Larger text" ["+", "="],
        SmallerText "Smaller text" ["-"],
        Activity "Activity" ["i"],
        Downloads "Downloads" ["Ctrl+J"],
    }
    "Dripfeed" {
        ExportDownloads "Export downloads…" [],
        VerifyDownloads "Verify downloads" [],
        BackUp "Back up…" [],
        Restore "Restore…" [],
        Settings "Settings…" ["Ctrl+,"],
        Palette "Command palette…" ["Ctrl+K"],
        Help "Keyboard shortcuts" ["?"],
        Quit "Quit" ["Ctrl+Q"],
    }
}

/// The user's changes to the keys, by action name.
pub type Rebound = BTreeMap<String, Vec<String>>;

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().flat_map(|(_, actions)| actions.iter().copied())
    }

    pub fn keys(self, rebound: &Rebound) -> Vec<String> {
        rebound
            .get(&format!("{self:?}"))
            .cloned()
            .unwrap_or_else(|| self.default_keys().iter().map(|key| (*key).to_owned()).collect())
    }

    /// Its keys as this system names them.
    pub fn keys_text(self, rebound: &Rebound) -> String {
        let text = self.keys(rebound).join("  ");
        if cfg!(target_os = "macos") { text.replace("Ctrl", "Cmd") } else { text }
    }

    pub fn on(chord: &str, rebound: &Rebound) -> Option<Self> {
        Self::all().find(|action| action.keys(rebound).iter().any(|key| key == chord))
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
