//! Shows a notification through the freedesktop.org service on the session bus.

use super::Notification;
use std::collections::HashMap;
use zbus::blocking::proxy::SignalIterator;
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::Value;

const SERVICE: &str = "org.freedesktop.Notifications";
const USUAL_TIMEOUT: i32 = -1;

pub struct Shown {
    id: u32,
    signals: SignalIterator<'static>,
}

pub fn show(notification: &Notification) -> zbus::Result<Shown> {
    let service = Proxy::new(&Connection::session()?, SERVICE, "/org/freedesktop/Notifications", SERVICE)?;
    let signals = service.receive_all_signals()?;
    // Desktops read the text as markup.
    let text = quick_xml::escape::partial_escape(&notification.text);
    let actions = vec!["default", t!("tray-open")];
    let hints = HashMap::<&str, Value>::new();
    let arguments = ("Dripfeed", 0_u32, "dripfeed", &notification.title, &*text, actions, hints, USUAL_TIMEOUT);
    Ok(Shown { id: service.call("Notify", &arguments)?, signals })
}

impl Shown {
    /// False if it is closed first.
    pub fn wait_for_click(mut self) -> bool {
        let outcome = self.signals.find_map(|signal| match signal.header().member()?.as_str() {
            "ActionInvoked" => (signal.body().deserialize::<(u32, &str)>().ok()?.0 == self.id).then_some(true),
            "NotificationClosed" => (signal.body().deserialize::<(u32, u32)>().ok()?.0 == self.id).then_some(false),
            _ => None,
        });
        outcome.unwrap_or(false)
    }
}
