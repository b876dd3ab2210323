//! The command line's grammar. The help text, the man page and the completions all come from it.

use crate::model::RuleAction;
use clap::{Args, Parser, Subcommand, ValueEnum};
use std::path::PathBuf;

/// A feed reader that is quick for its user and gentle on servers. With no command it opens the window.
#[derive(Parser)]
#[command(name = "dripfeed", version)]
pub struct Arguments {
    /// Keep the library in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Make no request at all
    #[arg(long, global = true)]
    pub offline: bool,
    #[command(subcommand)]
    pub verb: Option<Verb>,
    /// A feed: link, web address or OPML file to open in the window
    #[arg(value_parser = link_or_file)]
    pub link: Option<String>,
}

/// Anything else here is a mistyped command, which must not open a window.
fn link_or_file(word: &str) -> Result<String, String> {
    // File managers may hand a file over as a `file:` address.
    let path = url::Url::parse(word).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok());
    match std::fs::canonicalize(path.unwrap_or_else(|| word.into())) {
        Ok(path) if path.is_file() => Ok(path.to_string_lossy().into_owned()),
        _ if word.contains(':') => Ok(word.to_owned()),
        _ => Err("it is not a command, a link or a file".to_owned()),
    }
}

#[derive(Subcommand)]
pub enum Verb {
    /// Subscribe to a feed or a site, storing its entries
    Add {
        url: String,
        /// Put it in this folder
        #[arg(long, value_name = "NAME")]
        folder: Option<String>,
    },
    /// Unsubscribe, keeping starred articles and downloaded files
    Remove {
        /// The feed's id, address or title
        feed: String,
    },
    /// Add the feeds in an OPML file or a list of addresses, with no request
    Import { file: PathBuf },
    /// Write the subscriptions as OPML, to a file or standard output
    Export { file: Option<PathBuf> },
    /// Check the feeds for new entries
    Refresh {
        /// Only those that the schedule wants
        #[arg(long)]
        due: bool,
    },
    /// List the feeds
    Feeds(Format),
    /// List entries, newest first
    Entries(EntryFilter),
    /// Mark entries
    Mark {
        state: MarkAs,
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    /// Download these entries' enclosures, and wait for them
    Download {
        #[arg(required = true, value_name = "ID")]
        ids: Vec<i64>,
    },
    /// List the downloads
    Downloads(Format),
    /// Copy finished downloads to a folder, with a SHA256SUMS file
    ExportDownloads { dir: PathBuf },
    /// Act on new entries that match a query
    #[command(subcommand)]
    Rule(RuleVerb),
    /// Print what the parser reads from a feed or OPML file
    Inspect { file: PathBuf },
    /// Write a copy of the library
    Backup { file: PathBuf },
    /// Replace the library with a backup, first setting it aside
    Restore { file: PathBuf },
    /// Print the completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(hide = true)]
    Man,
}

#[derive(Args)]
pub struct Format {
    /// Print one JSON array instead of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct EntryFilter {
    /// Only this feed's
    #[arg(long, value_name = "ID")]
    pub feed: Option<String>,
    /// Only unread ones
    #[arg(long)]
    pub unread: bool,
    /// Only starred ones
    #[arg(long)]
    pub starred: bool,
    /// Only those that match
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    pub search: Option<String>,
    /// At most this many
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    #[command(flatten)]
    pub format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MarkAs {
    Read,
    Unread,
    Starred,
    Unstarred,
}

#[derive(Subcommand)]
pub enum RuleVerb {
    /// Add a rule
    Add {
        #[arg(allow_hyphen_values = true)]
        query: String,
        /// read, star, download, notify or tag:NAME
        action: RuleAction,
    },
    /// List the rules
    List(Format),
    /// Remove a rule
    Remove { id: i64 },
}
