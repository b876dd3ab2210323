//! The command line's grammar. The help text, the man page and the completions all come from it.

use super::feed_keys::{Setting, speed};
use crate::engine::ArticleFormat;
use crate::model::{Mark, Millis, RuleAction, Speed};
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

#[derive(Parser)]
#[command(name = "dripfeed", version, about = t!("cli-about"))]
pub struct Arguments {
    #[arg(long, global = true, value_name = "DIR", help = t!("cli-data-dir"))]
    pub data_dir: Option<PathBuf>,
    #[arg(long, global = true, help = t!("cli-offline"))]
    pub offline: bool,
    #[arg(long, conflicts_with = "link", help = t!("cli-background"))]
    pub background: bool,
    #[command(subcommand)]
    pub verb: Option<Verb>,
    #[arg(value_parser = link_or_file, help = t!("cli-link"))]
    pub link: Option<String>,
}

/// Anything else here is a mistyped command, which must not open a window.
fn link_or_file(word: &str) -> Result<String, &'static str> {
    // File managers may hand a file over as a `file:` address.
    let path = crate::files::path_of_address(word);
    match std::fs::canonicalize(path.unwrap_or_else(|| word.into())) {
        Ok(path) if path.is_file() => Ok(path.to_string_lossy().into_owned()),
        _ if word.contains(':') => Ok(word.to_owned()),
        _ => Err(t!("cli-not-a-command")),
    }
}

fn place(word: &str) -> Result<Millis, &'static str> {
    Millis::parse(word).ok_or(t!("cli-not-a-place"))
}

fn rule_action(word: &str) -> Result<RuleAction, &'static str> {
    RuleAction::parse(word).ok_or(t!("cli-not-an-action"))
}

/// As `openssl x509 -fingerprint -sha256` prints it too.
fn fingerprint(word: &str) -> Result<String, &'static str> {
    let hex = word.replace(':', "").to_ascii_lowercase();
    let is_sha256 = hex.len() == 64 && hex.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_sha256.then_some(hex).ok_or(t!("cli-not-a-fingerprint"))
}

#[derive(Subcommand)]
pub enum Verb {
    #[command(about = t!("cli-add"))]
    Add(Addition),
    #[command(about = t!("cli-remove"))]
    Remove {
        #[arg(help = t!("cli-feed"))]
        feed: String,
    },
    #[command(subcommand, about = t!("cli-trash"))]
    Trash(TrashVerb),
    #[command(about = t!("cli-import"))]
    Import { path: PathBuf },
    #[command(subcommand, about = t!("cli-account"))]
    Account(AccountVerb),
    #[command(about = t!("cli-export"))]
    Export {
        file: Option<PathBuf>,
        #[arg(long, help = t!("cli-without-private"))]
        without_private: bool,
    },
    #[command(about = t!("cli-refresh"))]
    Refresh(Refreshing),
    #[command(about = t!("cli-watch"))]
    Watch {
        #[arg(long, help = t!("cli-once"))]
        once: bool,
    },
    #[command(subcommand, about = t!("cli-feed-verb"))]
    Feed(FeedVerb),
    #[command(about = t!("cli-feeds"))]
    Feeds(Format),
    #[command(about = t!("cli-entries"))]
    Entries {
        #[command(flatten)]
        filter: EntryFilter,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = t!("cli-export-articles"))]
    ExportArticles {
        #[arg(help = t!("cli-export-articles-path"))]
        path: PathBuf,
        #[arg(long = "as", value_name = "FORMAT")]
        format: Option<ExportAs>,
        #[command(flatten)]
        filter: EntryFilter,
    },
    #[command(about = t!("cli-show"))]
    Show {
        id: i64,
        #[command(flatten)]
        format: Format,
    },
    #[command(about = t!("cli-mark"))]
    Mark {
        state: MarkAs,
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    #[command(subcommand, about = t!("cli-tag"))]
    Tag(TagVerb),
    #[command(subcommand, about = t!("cli-send-to"))]
    SendTo(SendVerb),
    #[command(about = t!("cli-verify"))]
    Verify,
    #[command(about = t!("cli-highlight"))]
    Highlight {
        id: i64,
        #[arg(allow_hyphen_values = true, help = t!("cli-highlight-text"))]
        text: String,
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        note: Option<String>,
    },
    #[command(about = t!("cli-play"))]
    Play {
        id: i64,
        #[arg(long, value_name = "SECONDS", value_parser = place, help = t!("cli-from"))]
        from: Option<Millis>,
        #[arg(long, value_name = "N", value_parser = speed, help = t!("cli-speed"))]
        speed: Option<Speed>,
    },
    #[command(about = t!("cli-download"))]
    Download {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    #[command(about = t!("cli-downloads"))]
    Downloads(Format),
    #[command(about = t!("cli-export-downloads"))]
    ExportDownloads { dir: PathBuf },
    #[command(subcommand, about = t!("cli-rule"))]
    Rule(RuleVerb),
    #[command(about = t!("cli-passwords"))]
    Passwords { storage: PasswordStorage },
    #[command(about = t!("cli-inspect"))]
    Inspect(Inspection),
    #[command(about = t!("cli-save"))]
    Save {
        #[arg(value_name = "URL|FILE")]
        page: String,
    },
    #[command(about = t!("cli-backfill"))]
    Backfill {
        #[arg(help = t!("cli-feed"))]
        feed: String,
    },
    #[command(about = t!("cli-backup"))]
    Backup { file: PathBuf },
    #[command(about = t!("cli-restore"))]
    Restore { file: PathBuf },
    #[command(about = t!("cli-completions"))]
    Completions { shell: clap_complete::Shell },
    #[command(hide = true)]
    Man,
}

impl Verb {
    /// Whether it only reads or refreshes, and so is of no use without one.
    pub fn needs_library(&self) -> bool {
        self.writes_files()
            || matches!(
                self,
                Self::Refresh(_)
                    | Self::Watch { .. }
                    | Self::Feeds(_)
                    | Self::Entries { .. }
                    | Self::Show { .. }
                    | Self::Downloads(_)
                    | Self::Download { .. }
                    | Self::Verify
                    | Self::Export { .. }
                    | Self::Trash(TrashVerb::List(_))
                    | Self::Account(AccountVerb::List(_))
                    | Self::Rule(RuleVerb::List(_))
                    | Self::SendTo(SendVerb::List(_))
            )
    }

    pub fn writes_files(&self) -> bool {
        matches!(
            self,
            Self::Export { file: Some(_), .. }
                | Self::ExportArticles { .. }
                | Self::ExportDownloads { .. }
                | Self::Backup { .. }
        )
    }
}

#[derive(Args)]
pub struct Refreshing {
    #[arg(value_name = "FEED", help = t!("cli-feed"))]
    pub feeds: Vec<String>,
    #[arg(long, conflicts_with = "feeds", help = t!("cli-due"))]
    pub due: bool,
    #[arg(long, short, help = t!("cli-quiet"))]
    pub quiet: bool,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Subcommand)]
pub enum FeedVerb {
    #[command(about = t!("cli-feed-set"))]
    Set {
        #[arg(help = t!("cli-feed"))]
        feed: String,
        #[arg(required = true, value_name = "KEY=VALUE", value_parser = Setting::parse, help = Setting::help())]
        settings: Vec<Setting>,
    },
}

#[derive(Subcommand)]
pub enum TagVerb {
    #[command(about = t!("cli-tag-add"))]
    Add {
        name: String,
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    #[command(about = t!("cli-tag-remove"))]
    Remove {
        name: String,
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
}

#[derive(Subcommand)]
pub enum SendVerb {
    #[command(about = t!("cli-send-add"))]
    Add {
        name: String,
        #[arg(long, help = t!("cli-show-output"))]
        show_output: bool,
        #[arg(required = true, trailing_var_arg = true, allow_hyphen_values = true)]
        command: Vec<String>,
    },
    #[command(about = t!("cli-send-list"))]
    List(Format),
    #[command(about = t!("cli-send-remove"))]
    Remove { name: String },
    #[command(about = t!("cli-send-run"))]
    Run {
        name: String,
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
}

#[derive(Args)]
pub struct Addition {
    pub url: String,
    #[arg(long, value_name = "NAME", help = t!("cli-folder"))]
    pub folder: Option<String>,
    #[arg(long, help = t!("cli-anyway"))]
    pub anyway: bool,
    #[arg(long, value_name = "SHA256", value_parser = fingerprint, help = t!("cli-trust"))]
    pub trust: Option<String>,
    #[arg(long, value_name = "ID", conflicts_with_all = ["anyway", "trust"], help = t!("cli-add-to-account"))]
    pub account: Option<i64>,
    #[arg(long, conflicts_with_all = ["anyway", "account"], help = t!("cli-page"))]
    pub page: bool,
    #[arg(long, value_name = "CSS", requires = "page", help = t!("cli-select"))]
    pub select: Option<String>,
}

#[derive(Args)]
pub struct Inspection {
    pub file: PathBuf,
    #[arg(long = "as", value_name = "KIND", help = t!("cli-inspect-as"))]
    pub kind: Option<PageKind>,
    #[arg(long, requires = "kind", required_if_eq("kind", "list"), help = t!("cli-inspect-url"))]
    pub url: Option<url::Url>,
    #[arg(long, value_name = "CSS", requires = "kind", help = t!("cli-select"))]
    pub select: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PageKind {
    Article,
    List,
}

#[derive(Args, Clone, Copy)]
pub struct Format {
    #[arg(long, help = t!("cli-json"))]
    pub json: bool,
}

#[derive(Args)]
pub struct EntryFilter {
    #[arg(long, value_name = "ID", help = t!("cli-only-feed"))]
    pub feed: Option<String>,
    #[arg(long, help = t!("cli-only-unread"))]
    pub unread: bool,
    #[arg(long, help = t!("cli-only-starred"))]
    pub starred: bool,
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true, help = t!("cli-only-matching"))]
    pub search: Option<String>,
    #[arg(long, value_name = "N", help = t!("cli-limit"))]
    pub limit: Option<usize>,
}

impl EntryFilter {
    pub fn is_empty(&self) -> bool {
        self.feed.is_none() && !self.unread && !self.starred && self.search.is_none() && self.limit.is_none()
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ExportAs {
    Jsonl,
    Markdown,
    Html,
    Epub,
}

#[derive(Subcommand)]
pub enum AccountVerb {
    #[command(about = t!("cli-account-add"))]
    Add {
        url: String,
        #[arg(long, value_name = "NAME")]
        user: String,
        #[arg(long, value_name = "SHA256", value_parser = fingerprint, help = t!("cli-trust"))]
        trust: Option<String>,
    },
    #[command(about = t!("cli-account-list"))]
    List(Format),
    #[command(about = t!("cli-account-move"))]
    Move {
        id: i64,
        #[arg(required = true, value_name = "FEED", help = t!("cli-feed"))]
        feeds: Vec<String>,
    },
    #[command(about = t!("cli-account-remove"))]
    Remove {
        id: i64,
        #[arg(long, help = t!("cli-keep-feeds"))]
        keep_feeds: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MarkAs {
    Read,
    Unread,
    Starred,
    Unstarred,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PasswordStorage {
    Keyring,
    File,
}

#[derive(Subcommand)]
pub enum RuleVerb {
    #[command(about = t!("cli-rule-add"))]
    Add {
        #[arg(allow_hyphen_values = true)]
        query: String,
        #[arg(value_parser = rule_action, help = t!("cli-rule-action"))]
        action: RuleAction,
    },
    #[command(about = t!("cli-rule-list"))]
    List(Format),
    #[command(about = t!("cli-rule-remove"))]
    Remove { id: i64 },
}

#[derive(Subcommand)]
pub enum TrashVerb {
    #[command(about = t!("cli-trash-list"))]
    List(Format),
    #[command(about = t!("cli-trash-restore"))]
    Restore {
        #[arg(help = t!("cli-feed"))]
        feed: String,
    },
    #[command(about = t!("cli-trash-empty"))]
    Empty,
}

impl From<MarkAs> for Mark {
    fn from(state: MarkAs) -> Self {
        match state {
            MarkAs::Read => Self::Read,
            MarkAs::Unread => Self::Unread,
            MarkAs::Starred => Self::Starred,
            MarkAs::Unstarred => Self::Unstarred,
        }
    }
}

impl From<ExportAs> for ArticleFormat {
    fn from(format: ExportAs) -> Self {
        match format {
            ExportAs::Jsonl => Self::JsonLines,
            ExportAs::Markdown => Self::Markdown,
            ExportAs::Html => Self::Html,
            ExportAs::Epub => Self::Epub,
        }
    }
}
