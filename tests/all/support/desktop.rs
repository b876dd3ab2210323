use dripfeed::desktop::{Desktop, Launch, MediaControls, MediaWish, Notification, Picked, Tray, TrayWish, Wanted};
use dripfeed::import::UserFolders;
use parking_lot::Mutex;
use std::path::{Path, PathBuf};
use std::sync::Arc;

type OnWish = Box<dyn Fn(TrayWish) + Send>;

/// It records what it is asked for. Its clones share that.
#[derive(Clone, Default)]
pub struct FakeDesktop {
    pub home: PathBuf,
    pub record: Arc<Mutex<Record>>,
}

#[derive(Default)]
pub struct Record {
    pub opened: Vec<String>,
    pub notified: Vec<Notification>,
    pub launched: Vec<Launch>,
    /// While the icon is shown.
    pub tray_count: Option<u64>,
    pub starts_at_login: bool,
    pub media_title: String,
    pub on_media_wish: Option<Box<dyn Fn(MediaWish) + Send + Sync>>,
    on_wish: Option<OnWish>,
}

impl FakeDesktop {
    pub fn choose_in_tray(&self, wish: TrayWish) {
        self.record.lock().on_wish.as_ref().unwrap()(wish);
    }
}

impl Desktop for FakeDesktop {
    fn user_folders(&self) -> Option<UserFolders> {
        Some(UserFolders { home: self.home.clone(), ..UserFolders::default() })
    }

    fn pick(&self, _: &str, _: Wanted, _: Option<PathBuf>, then: Box<dyn FnOnce(Picked) + Send>) {
        then(Picked::NoDialog);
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

    fn show_tray(&self, on_wish: OnWish) -> Box<dyn Tray> {
        self.record.lock().on_wish = Some(on_wish);
        Box::new(FakeTray(self.record.clone()))
    }

    fn show_media_controls(&self, on_wish: Box<dyn Fn(MediaWish) + Send + Sync>) -> Box<dyn MediaControls> {
        self.record.lock().on_media_wish = Some(on_wish);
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
