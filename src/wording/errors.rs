//! Why a command failed.

use super::{Describe, human, shown};
use crate::model::{
    Error, ExtractError, ImageError, MAX_DOCUMENT_MEBIBYTES, MAX_IMAGE_MEBIBYTES, MAX_MEGAPIXELS, MAX_NESTING,
    MAX_PAGE_ELEMENTS, PlayError,
};

impl Describe for Error {
    fn describe(&self) -> String {
        let text = match self {
            Self::Fetch(error) => return error.describe(),
            Self::Address(error) => return error.describe(),
            Self::Image(error) => return error.describe(),
            Self::Extract(error) => return error.describe(),
            Self::Verbatim(text) => text,
            Self::Sync(error, host) => &super::accounts::sync_error(error, host),
            Self::NoSuchAccount => t!("error-no-such-account"),
            Self::AcrossAccounts => t!("error-across-accounts"),
            Self::NestedInAccount => t!("error-nested-in-account"),
            Self::SyncedAddress => t!("error-synced-address"),
            Self::Damaged { detail } => &t!("error-damaged", detail),
            Self::NotALibrary => t!("error-not-a-library"),
            Self::NewerFormat(format) => &t!("error-newer-format", format),
            Self::DiskFull => t!("error-disk-full"),
            Self::Unwritable { detail } => &t!("error-unwritable", detail),
            Self::Sql { detail } => &t!("error-sql", detail),
            Self::InUse => t!("error-in-use"),
            Self::NoHomeFolder => t!("error-no-home"),
            Self::NotABackup(path) => &t!("error-not-a-backup", path = shown(path)),
            Self::BackupOntoLibrary => t!("error-backup-onto-library"),
            Self::BackupOntoOtherFile(path) => &t!("error-backup-onto-other", path = shown(path)),
            Self::BackupOfEmptyLibrary(path) => &t!("error-backup-of-empty", path = shown(path)),
            Self::Outdated => t!("error-outdated"),
            Self::DamagedBody => t!("error-damaged-text"),
            Self::NoSuchFeed => t!("error-no-such-feed"),
            Self::AmbiguousFeed => t!("error-ambiguous-feed"),
            Self::NoSuchFolder => t!("error-no-such-folder"),
            Self::NoSuchEntry(id) => &t!("error-no-such-entry", id = id.to_string()),
            Self::NoSuchRule(id) => &t!("error-no-such-rule", id = id.to_string()),
            Self::NotInTrash => t!("error-not-in-trash"),
            Self::FolderNameTaken(name) => &t!("error-folder-name-taken", name),
            Self::FolderInsideItself => t!("error-folder-inside-itself"),
            Self::EmptyTag => t!("error-empty-tag"),
            Self::EmptyRule => t!("error-empty-rule"),
            Self::UnknownTerm(term) => &t!("error-unknown-term", term),
            Self::InvalidUserAgent => t!("error-invalid-user-agent"),
            Self::AddressTaken(title) => &t!("error-address-taken", title),
            Self::Read { path, detail } => &t!("error-read", path = shown(path), detail),
            Self::Write { path, detail } => &t!("error-write", path = shown(path), detail),
            Self::Parse { path, error } => &t!("error-read", path = shown(path), detail = error.describe()),
            Self::FileTooLarge(path) => &t!("error-file-too-large", path = shown(path), limit = MAX_DOCUMENT_MEBIBYTES),
            Self::NotAFile(path) => &t!("error-not-a-file", path = shown(path)),
            Self::WouldReplaceLibrary(path) => &t!("error-would-replace-library", path = shown(path)),
            Self::NotChecksums(path) => &t!("error-not-checksums", path = shown(path)),
            Self::WrongLength => t!("error-wrong-length"),
            Self::WrongHash => t!("error-wrong-hash"),
            Self::NoRoom { folder, needed, free } => {
                &t!("error-no-room", folder = shown(folder), needed = human::bytes(*needed), free = human::bytes(*free))
            }
            Self::LowOnSpace { folder, reserve } => {
                &t!("error-low-on-space", reserve = human::bytes(*reserve), folder = shown(folder))
            }
            Self::Metered => t!("error-metered"),
            Self::IncompleteTarget => t!("error-incomplete-target"),
            Self::UnclosedQuote => t!("error-unclosed-quote"),
            Self::NoSuchTarget(name) => &t!("error-no-such-target", name),
            Self::NotStarted { program, detail } => &t!("error-not-started", program, detail),
            Self::CommandFailed { status: Some(status), said } => {
                &t!("error-command-failed", status = status.to_string(), said)
            }
            Self::CommandFailed { status: None, said } => &t!("error-command-killed", said),
            Self::CommandTimedOut => t!("error-command-timed-out"),
            Self::DownloadFolderMissing(folder) => &t!("error-download-folder-missing", folder = shown(folder)),
            Self::NoEnclosure(id) => &t!("error-no-enclosure", id = id.to_string()),
            Self::NoOlderPosts => t!("error-no-older-posts"),
            Self::NotFetchedHere => t!("error-not-fetched-here"),
            Self::NoEpisode(id) => &t!("error-no-episode", id = id.to_string()),
            Self::Play(PlayError::Unsupported) => t!("error-play-unsupported"),
            Self::Play(PlayError::Damaged) => t!("error-play-damaged"),
            Self::Play(PlayError::PastEnd) => t!("error-play-past-end"),
            Self::Play(PlayError::Replaced) => t!("error-play-replaced"),
            Self::Play(PlayError::NoDevice) => t!("error-play-no-device"),
            Self::Play(PlayError::DeviceLost) => t!("error-play-device-lost"),
            Self::WordsNotFound => t!("error-words-not-found"),
            Self::TooManyForBook(most) => &t!("error-too-many-for-book", most),
            Self::NothingForBook => t!("error-nothing-for-book"),
            Self::NoFeedOnPage => t!("error-no-feed-on-page"),
            Self::PreviewExpired => t!("error-preview-expired"),
            Self::PasswordRefused { host } => &t!("error-password-refused", host),
            Self::KeyringLocked => t!("error-keyring-locked"),
            Self::NoKeyring => t!("error-no-keyring"),
            Self::NoWebPage => t!("error-no-web-page"),
            Self::BudgetUsedUp => t!("error-budget-used-up"),
            Self::WorkingOffline => t!("error-offline"),
            Self::Cancelled => t!("error-cancelled"),
            Self::Closed => t!("error-closed"),
            Self::EngineHung => t!("error-engine-hung"),
            Self::EngineLost => t!("error-engine-lost"),
            Self::OtherVersion => t!("error-other-version"),
            Self::Bug => t!("error-bug"),
        };
        text.to_owned()
    }
}

impl Describe for ImageError {
    fn describe(&self) -> String {
        match self {
            Self::SwitchedOff => t!("error-images-off").to_owned(),
            Self::NotAnImage => t!("error-not-an-image").to_owned(),
            Self::TooLarge => t!("error-image-too-large", limit = MAX_IMAGE_MEBIBYTES),
            Self::TooManyPixels => t!("error-image-too-many-pixels", limit = MAX_MEGAPIXELS),
            Self::TooDeep => t!("error-image-too-deep", limit = MAX_NESTING),
            Self::DeclaresEntities => t!("error-image-entities").to_owned(),
            Self::Damaged => t!("error-image-damaged").to_owned(),
        }
    }
}

impl Describe for ExtractError {
    fn describe(&self) -> String {
        match self {
            Self::TooDeep => t!("error-page-too-deep", limit = MAX_NESTING),
            Self::TooManyElements => t!("error-page-too-large", limit = MAX_PAGE_ELEMENTS),
            Self::ShorterThanFeed => t!("error-shorter-than-feed").to_owned(),
            Self::NotAPage(kind) => t!("error-not-a-page", kind = super::faults::name_of(*kind)),
            Self::NoList => t!("error-no-list").to_owned(),
            Self::ListIsGone => t!("error-list-is-gone").to_owned(),
            Self::BadSelector => t!("error-bad-selector").to_owned(),
            Self::NoArticle => t!("error-no-article").to_owned(),
        }
    }
}
