//! Where other readers keep their libraries.

use crate::model::Program;
use std::path::{Path, PathBuf};

/// The folders that programs keep a user's things in. Tests make their own.
#[derive(Clone, Debug, Default)]
pub struct UserFolders {
    pub home: PathBuf,
    /// For data and for settings.
    pub others: Vec<PathBuf>,
    pub gpodder: Option<PathBuf>,
}

impl UserFolders {
    pub fn of_system() -> Option<Self> {
        let base = directories::BaseDirs::new()?;
        let others = [base.data_local_dir(), base.config_dir(), base.preference_dir()].map(Path::to_owned).into();
        Some(Self {
            home: base.home_dir().to_owned(),
            others,
            gpodder: std::env::var_os("GPODDER_HOME").map(PathBuf::from),
        })
    }
}

const IN_HOME: &[(Program, &str)] = &[
    (Program::Newsboat, ".newsboat/cache.db"),
    (Program::Newsboat, ".local/share/newsboat/cache.db"),
    (Program::Newsboat, "snap/newsboat/current/.newsboat/cache.db"),
    (Program::Liferea, ".var/app/net.sourceforge.liferea/data/liferea/liferea.db"),
    (Program::RssGuard, ".var/app/io.github.martinrotter.rssguard/config/RSS Guard 4/database/database.db"),
    (Program::GPodder, "gPodder/Database"),
    (Program::GPodder, "Documents/gPodder/Database"),
    (
        Program::NetNewsWire,
        "Library/Containers/com.ranchero.NetNewsWire-Evergreen/Data/Library/Application Support/NetNewsWire/Accounts",
    ),
];

const IN_OTHERS: &[(Program, &str)] = &[
    (Program::Newsboat, "newsboat/cache.db"),
    (Program::Liferea, "liferea/liferea.db"),
    (Program::RssGuard, "RSS Guard 5/database/database.db"),
    (Program::RssGuard, "RSS Guard 4/database/database.db"),
    (Program::QuiteRss, "QuiteRss/QuiteRss/feeds.db"),
    (Program::GPodder, "gPodder/Database"),
];

/// For each reader that has a library here, the one that it used last. None is opened.
pub fn find_readers(folders: &UserFolders) -> Vec<(Program, PathBuf)> {
    let within = |folder: &Path, places: &[(Program, &str)]| -> Vec<(Program, PathBuf)> {
        places.iter().map(|&(program, path)| (program, folder.join(path))).collect()
    };
    let mut found = within(&folders.home, IN_HOME);
    found.extend(folders.others.iter().flat_map(|folder| within(folder, IN_OTHERS)));
    found.extend(folders.gpodder.iter().map(|folder| (Program::GPodder, folder.join("Database"))));
    found.retain(|(_, path)| path.exists());
    let modified = |path: &Path| path.metadata().and_then(|facts| facts.modified()).ok();
    found.sort_by_cached_key(|(program, path)| (program.name().to_lowercase(), std::cmp::Reverse(modified(path))));
    found.dedup_by_key(|(program, _)| *program);
    found
}
