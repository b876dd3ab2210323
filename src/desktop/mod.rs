//! What the window and `watch` ask of the desktop around them.

mod dialogs;
mod interface;
mod launch;
mod login;
#[cfg(target_os = "linux")]
mod mpris;
mod notification;
mod system;
#[cfg(target_os = "linux")]
mod tray;
#[cfg(target_os = "linux")]
mod tray_icon;

pub use dialogs::{Picked, Wanted};
pub use interface::{Desktop, MediaControls, MediaWish, Tray, TrayWish};
pub use launch::{Launch, article_in};
pub use notification::Notification;
pub use system::SystemDesktop;
