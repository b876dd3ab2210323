//! What the window and `watch` ask of the desktop around them.

mod dialogs;
mod interface;
mod launch;
mod login;
#[cfg(target_os = "linux")]
mod mpris;
mod notification;
#[cfg_attr(target_os = "linux", path = "notify_bus.rs")]
#[cfg_attr(not(target_os = "linux"), path = "notify_native.rs")]
mod notify;
mod system;
#[cfg(target_os = "linux")]
mod tray;
#[cfg(target_os = "linux")]
mod tray_icon;

pub use dialogs::{Picked, Wanted};
pub use interface::{Desktop, MediaCommand, MediaControls, Tray, TrayCommand};
pub use launch::{Launch, article_in};
pub use notification::Notification;
pub use system::SystemDesktop;
