use dripfeed::catalog::Language;
use dripfeed::desktop::{
    Desktop, Launch, MediaCommand, MediaControls, Notification, Picked, Tray, TrayCommand, Wanted,
};
use dripfeed::import::UserFolders;
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type OnCommand = Box<dyn Fn(TrayCommand) + Send>;

/// It records what it is asked for. Its clones share that.
#[derive(Clone, Default)]
pub struct FakeDesktop {
    pub home: PathBuf,
    pub record: Arc<Mutex<Record>>,
}

#[derive(Default)]
pub struct Record {
    pub language: Option<Language>,
    pub opened: Vec<String>,
    pub notified: Vec<Notification>,
    pub launched: Vec<Launch>,
    /// While the icon is shown.
    pub tray_count: Option<u64>,
    pub starts_at_login: bool,
    pub media_title: String,
    pub on_media_command: Option<Box<dyn Fn(MediaCommand) + Send + Sync>>,
    on_command: Option<OnCommand>,
}

impl FakeDesktop {
    pub fn choose_in_tray(&self, command: TrayCommand) {
        self.record.lock().on_command.as_ref().unwrap()(command);
    }
}

impl Desktop for FakeDesktop {
    fn user_folders(&self) -> Option<UserFolders> {
        Some(UserFolders { home: self.home.clone(), ..UserFolders::default() })
    }

    fn pick(&self, _: &str, _: Wanted, _: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>) {
        then(Picked::NoDialog);
    }

    fn set_language(&self, language: Option<Language>) {
        self.record.lock().language = language;
    }

    fn open(&self, target: &std::ffi::OsStr) -> std::io::Result<()> {
        self.record.lock().opened.push(target.to_string_lossy().into_owned());
        Ok(())
    }

    fn notify(&self, notification: Notification) {
        self.record.lock().notified.push(notification);
    }

    fn launch(&self, launch: &Launch) {
        self.record.lock().launched.push(launch.clone());
    }

    fn show_tray(&self, on_command: OnCommand) -> Box<dyn Tray> {
        self.record.lock().on_command = Some(on_command);
        Box::new(FakeTray(self.record.clone()))
    }

    fn show_media_controls(&self, on_command: Box<dyn Fn(MediaCommand) + Send + Sync>) -> Box<dyn MediaControls> {
        self.record.lock().on_media_command = Some(on_command);
        Box::new(self.clone())
    }

    fn starts_at_login(&self, _: &Path) -> bool {
        self.record.lock().starts_at_login
    }

    fn set_start_at_login(&self, _: &Path, starts: bool) -> std::io::Result<()> {
        self.record.lock().starts_at_login = starts;
        Ok(())
    }
}

impl MediaControls for FakeDesktop {
    fn show(&mut self, playing: &dripfeed::model::NowPlaying, podcast: &str) {
        self.record.lock().media_title = format!("{podcast}: {}", playing.title);
    }
}

struct FakeTray(Arc<Mutex<Record>>);

impl Tray for FakeTray {
    fn show_unread(&mut self, count: u64) {
        self.0.lock().tray_count = Some(count);
    }
}

impl Drop for FakeTray {
    fn drop(&mut self) {
        self.0.lock().tray_count = None;
    }
}
