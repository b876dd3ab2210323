//! The tray icon on Linux: a StatusNotifierItem on the session bus.

use super::interface::{Tray, TrayCommand};
use super::tray_icon;
use ksni::blocking::TrayMethods;
use ksni::menu::StandardItem;
use std::sync::mpsc::{self, Sender};

/// It has a thread of its own, since the bus may be slow to answer.
pub struct StatusIcon(Sender<u64>);

impl StatusIcon {
    pub fn show(on_command: Box<dyn Fn(TrayCommand) + Send>) -> Self {
        let (sender, counts) = mpsc::channel();
        std::thread::spawn(move || {
            let Ok(unread) = counts.recv() else { return };
            // At login, the panel may start after us.
            let Ok(handle) = (Item { unread, on_command }).assume_sni_available(true).spawn() else { return };
            for unread in counts {
                handle.update(|item| item.unread = unread);
            }
            handle.shutdown().wait();
        });
        Self(sender)
    }
}

impl Tray for StatusIcon {
    fn show_unread(&mut self, count: u64) {
        // This fails where there is no session bus.
        let _ = self.0.send(count);
    }
}

struct Item {
    unread: u64,
    on_command: Box<dyn Fn(TrayCommand) + Send>,
}

impl ksni::Tray for Item {
    fn id(&self) -> String {
        "dripfeed".to_owned()
    }

    fn title(&self) -> String {
        t!("tray-title", count = self.unread)
    }

    fn tool_tip(&self) -> ksni::ToolTip {
        ksni::ToolTip { title: self.title(), ..ksni::ToolTip::default() }
    }

    fn icon_pixmap(&self) -> Vec<ksni::Icon> {
        let icon = |side| {
            let mut pixels = tray_icon::with_count(self.unread, side).ok()?;
            pixels.rgba.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel.rotate_right(1));
            Some(ksni::Icon { width: pixels.size[0] as i32, height: pixels.size[1] as i32, data: pixels.rgba })
        };
        [24, 48].into_iter().filter_map(icon).collect()
    }

    fn activate(&mut self, _: i32, _: i32) {
        (self.on_command)(TrayCommand::Open);
    }

    fn menu(&self) -> Vec<ksni::MenuItem<Self>> {
        let item = |(label, command): (&str, TrayCommand)| {
            let activate = Box::new(move |item: &mut Self| (item.on_command)(command));
            StandardItem { label: label.to_owned(), activate, ..StandardItem::default() }.into()
        };
        let commands = [
            (t!("tray-open"), TrayCommand::Open),
            (t!("action-refresh"), TrayCommand::Refresh),
            (t!("action-quit"), TrayCommand::Quit),
        ];
        commands.into_iter().map(item).collect()
    }
}
