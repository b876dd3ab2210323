//! Shows a notification on macOS and Windows.

use super::Notification;

pub struct Shown(notify_rust::NotificationHandle);

pub fn show(notification: &Notification) -> notify_rust::error::Result<Shown> {
    let mut native = notify_rust::Notification::new();
    native.appname("Dripfeed").summary(&notification.title).body(&notification.text);
    native.action("default", t!("tray-open")).show().map(Shown)
}

impl Shown {
    /// False if it is closed first.
    pub fn wait_for_click(self) -> bool {
        let mut is_clicked = false;
        self.0.wait_for_action(|action| is_clicked = action == "default");
        is_clicked
    }
}
