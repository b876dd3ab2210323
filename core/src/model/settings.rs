use super::{EntryId, FolderId, Scope, Seconds, SecretId};
use crate::catalog::Language;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

/// Settings that change what the engine does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub offline: bool,
    pub refresh_automatically: bool,
    /// One interval for every feed without its own; `None` learns each feed's pace.
    pub interval: Option<Seconds>,
    pub host_interval_ms: u64,
    pub proxy: Proxy,
    pub proxy_secret: Option<SecretId>,
    /// Passwords stay out of the keyring, which a job that cron runs cannot unlock.
    pub secrets_in_file: bool,
    pub remote_images: bool,
    pub image_cache_mb: u64,
    pub download_folder: Option<PathBuf>,
    pub downloads_at_once: usize,
    pub speed_limit_kb_per_s: Option<u64>,
    pub downloads_when_metered: bool,
    pub retention_days: Option<u32>,
    /// When the window closes, the engine goes on without it, behind a tray icon.
    pub keeps_running: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            offline: false,
            refresh_automatically: true,
            interval: None,
            host_interval_ms: 1000,
            proxy: Proxy::Environment,
            proxy_secret: None,
            secrets_in_file: false,
            remote_images: true,
            image_cache_mb: 300,
            download_folder: None,
            downloads_at_once: 3,
            speed_limit_kb_per_s: None,
            downloads_when_metered: false,
            retention_days: None,
            keeps_running: false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proxy {
    #[default]
    Environment,
    Direct,
    Address(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Newest,
    Oldest,
    QuietFirst,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListLayout {
    #[default]
    Rows,
    Lines,
    Cards,
}

/// How a place's articles are listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListStyle {
    pub layout: ListLayout,
    pub order: Order,
    pub unread_only: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Typeface {
    #[default]
    Sans,
    Serif,
    /// An installed family.
    Named(String),
}

/// How far an article has been read: a block, and a share of it. Neither changes with the window's width.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub entry: EntryId,
    pub block: usize,
    pub share: f32,
}

/// How the window looks, and where the user left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub typeface: Typeface,
    pub text_size: f32,
    /// As a multiple of the text's size.
    pub line_height: f32,
    pub column_width: f32,
    pub zoom: f32,
    /// For places that have no style of their own, and lie in no folder that has.
    pub list_style: ListStyle,
    pub own_list_styles: Vec<(Scope, ListStyle)>,
    pub hides_sidebar: bool,
    pub hides_read_feeds: bool,
    pub mark_read_on_scroll: bool,
    /// Action name to keys, for the actions that the user has rebound.
    pub keys: BTreeMap<String, Vec<String>>,
    pub window_size: [f32; 2],
    pub maximized: bool,
    pub sidebar_width: f32,
    pub list_width: f32,
    pub drawer_height: f32,
    pub collapsed: BTreeSet<FolderId>,
    pub scope: Scope,
    pub selected: Option<EntryId>,
    /// The latest last.
    pub bookmarks: Vec<Bookmark>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            typeface: Typeface::Sans,
            text_size: 17.0,
            line_height: 1.6,
            column_width: 680.0,
            zoom: 1.0,
            list_style: ListStyle::default(),
            own_list_styles: Vec::new(),
            hides_sidebar: false,
            hides_read_feeds: false,
            mark_read_on_scroll: false,
            keys: BTreeMap::new(),
            window_size: [1280.0, 800.0],
            maximized: false,
            sidebar_width: 240.0,
            list_width: 370.0,
            drawer_height: 392.0,
            collapsed: BTreeSet::new(),
            scope: Scope::Unread,
            selected: None,
            bookmarks: Vec::new(),
        }
    }
}

impl Preferences {
    /// Replaces an article's bookmark. Only those of the articles that were read last are kept.
    pub fn set_bookmark(&mut self, entry: EntryId, bookmark: Option<Bookmark>) {
        const MOST_KEPT: usize = 200;
        self.bookmarks.retain(|each| each.entry != entry);
        self.bookmarks.extend(bookmark);
        self.bookmarks.drain(..self.bookmarks.len().saturating_sub(MOST_KEPT));
    }
}
